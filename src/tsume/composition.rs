//! Puzzles as works: whether one is sound, what it shows, how hard it is, and how to make more.

mod appeal;
mod beauty;
mod composer;
mod line;
mod parallel;
mod rating;
mod soundness;
mod study;
mod theme;
mod variety;

pub(crate) use composer::{Brief, Composition, compose};
pub(crate) use parallel::in_order;
pub(crate) use soundness::{Dispute, Examiner, Flaw, Question, Report};
pub(crate) use study::{Study, study};
pub(crate) use theme::Theme;
pub(crate) use variety::Variety;
