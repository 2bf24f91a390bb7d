//! A submission and a task in, one report out. It prints nothing, and is not a stable interface.
//!
//! [`judge`] holds a program to a problem as its judge would. [`homework`] needs no problem: it
//! replays the moves that a program prints. Both give a [`Report`], and share [`causes`].

pub mod causes;
pub mod function;
pub mod handin;
pub mod homework;
pub mod judge;

mod recipe;
mod remark;
mod repair;
mod report;

pub use remark::Remark;
pub use report::{Change, Findings, Report};
