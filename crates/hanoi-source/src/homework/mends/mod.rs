//! Small edits that may mend a wrong program. They are only guesses, in a useful order: a run of the
//! edited program is what proves one.

mod characters;
mod habits;
mod names;
mod shape;
mod tokens;

use super::recursion::{Recursion, Roles, recursions};
use crate::{Edit, Node, Source, Sources, Syntax};

pub struct Mend {
    /// The place of the source among the others.
    pub file: usize,
    pub line: usize,
    pub edits: Vec<Edit>,
    /// What was wrong, if it proves right.
    pub slip: Slip,
    pub likelihood: Likelihood,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    /// The code is at odds with its language or with the puzzle, whatever its wording.
    Evident,
    /// It changes a condition, or how a move is printed.
    Likely,
    Possible,
}

/// What a program calls the number of disks and the pegs.
#[derive(Clone, PartialEq)]
pub struct Cast {
    pub height: String,
    pub from: String,
    /// Empty for a function that works the spare out.
    pub spare: String,
    pub to: String,
}

/// Each `String` is a piece of the student's own code.
#[derive(Clone, PartialEq)]
pub enum Slip {
    /// A call takes its disks between other pegs than it should.
    Call {
        cast: Cast,
        is_first: bool,
        from: String,
        to: String,
    },
    MissingCall {
        cast: Cast,
        is_first: bool,
    },
    Height {
        height: String,
        given: String,
    },
    Move(Cast),
    MissingMove(Cast),
    MisplacedMove(Cast),
    NoBaseCase {
        height: String,
    },
    BaseCase {
        height: String,
    },
    MissingReturn,
    EarlyReturn,
    OutsideTheBranch,
    /// The call that starts the recursion names a peg twice.
    SamePegs,
    /// It passes something else than the n that was read.
    IgnoredInput,
    Assignment,
    EmptyBranch,
    Format,
    Address(String),
    StringForCharacter,
    QuotedName(String),
    Placeholders,
    CharacterSum,
    TextForNumber,
    NotGlobal(String),
    NotStatic(String),
    Uncounted(String),
    CountedByValue(String),
    LocalCounter(String),
    Total(String),
    Mistyped(String),
    NumberForText(String),
    Loop,
    /// One that no compiler takes, or one that is missing.
    Character,
    Variable(String),
    Constant(String),
    Operator(String),
    Arguments,
    Order,
}

impl Recursion<'_> {
    pub fn cast(&self, roles: Roles) -> Cast {
        let name = |place| self.name(place).to_string();
        let spare = roles.spare.map(name).unwrap_or_default();
        Cast { height: name(self.height), from: name(roles.from), spare, to: name(roles.to) }
    }
}

/// The likeliest first.
pub fn mends(sources: &Sources) -> Vec<Mend> {
    let (recursions, mut all) = (recursions(sources), Vec::new());
    for (file, source) in sources.files.iter().enumerate() {
        let mut found = Found { source, file, mends: &mut all };
        let own = Vec::from_iter(recursions.iter().filter(|it| it.file == file));
        characters::find(&mut found);
        names::find(&mut found);
        habits::find(&mut found, &own);
        own.iter().for_each(|recursion| shape::find(&mut found, recursion));
        tokens::find(&mut found, &recursions);
    }
    all.sort_by_key(|mend| mend.likelihood);
    all
}

/// The mends of one source.
struct Found<'a, 'b> {
    source: &'a Source,
    file: usize,
    mends: &'b mut Vec<Mend>,
}

impl Found<'_, '_> {
    /// `at` is the node to point at.
    fn add(
        &mut self,
        likelihood: Likelihood,
        slip: Slip,
        at: Node,
        edits: impl IntoIterator<Item = Edit>,
    ) {
        let changes = |edit: &Edit| self.source.text[edit.bytes.clone()] != edit.text;
        let edits = Vec::from_iter(edits.into_iter().filter(changes));
        if !edits.is_empty() {
            self.mends.push(Mend { file: self.file, line: at.line(), edits, slip, likelihood });
        }
    }

    fn evident(&mut self, slip: Slip, at: Node, edits: impl IntoIterator<Item = Edit>) {
        self.add(Likelihood::Evident, slip, at, edits)
    }

    /// One mend for a habit, which its author will have had wherever there was room for it.
    fn everywhere<'n>(&mut self, slip: Slip, places: impl IntoIterator<Item = (Node<'n>, String)>) {
        let source = self.source;
        let places =
            Vec::from_iter(places.into_iter().filter(|(node, new)| source.of(*node) != new));
        if let Some(&(first, _)) = places.first() {
            self.evident(
                slip,
                first,
                places.into_iter().map(|(node, new)| Edit::replace(node, new)),
            );
        }
    }

    fn exchange(&self, one: Node, other: Node) -> [Edit; 2] {
        [Edit::replace(one, self.source.of(other)), Edit::replace(other, self.source.of(one))]
    }
}
