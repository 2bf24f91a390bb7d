//! A problem as the judge that someone asked for sets it.

use crate::judge::Judge;
use crate::limits::StatedLimits;
use crate::problem::{Listing, Problem};
use hanoi_messages::say;
use itertools::Itertools;

#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub problem: &'a Problem,
    pub judge: Option<&'a Judge>,
    pub(crate) listing: Option<&'a Listing>,
}

impl<'a> Asked<'a> {
    pub(crate) fn new(problem: &'a Problem, listing: Option<&'a Listing>) -> Asked<'a> {
        Asked { problem, judge: listing.map(|listing| &listing.judge), listing }
    }

    /// The limits of the listing that was asked for.
    pub fn limits(&self) -> StatedLimits {
        self.listing.map_or(self.problem.limits, |listing| listing.limits)
    }

    /// Which problem was taken, for a person: the judge, its number and title there, and our id.
    pub fn name(&self) -> String {
        let id = &self.problem.id;
        let Some(listing) = self.listing else { return id.clone() };
        let name = [&*listing.translated_source()].into_iter().chain(self.title()).join(" ");
        say!("problem-name", name = name.replace(char::is_control, " "), id = id)
    }

    /// One word that asks for the same again.
    pub fn id(&self) -> String {
        match self.other_listing() {
            Some(Listing { judge, number: Some(number), .. }) => {
                format!("{}-{number}", judge.id).replace(|it: char| !it.is_alphanumeric(), "-")
            }
            _ => self.problem.id.clone(),
        }
    }

    pub(crate) fn title(&self) -> Option<&'a str> {
        self.listing?.title.as_deref().or(self.problem.title())
    }

    /// The listing, unless it is the problem's first.
    pub(crate) fn other_listing(&self) -> Option<&'a Listing> {
        self.listing.filter(|&listing| !std::ptr::eq(listing, &self.problem.listings[0]))
    }
}

impl<'a> From<&'a Problem> for Asked<'a> {
    /// The problem on its own judge.
    fn from(problem: &'a Problem) -> Asked<'a> {
        Asked::new(problem, problem.listings.first())
    }
}
