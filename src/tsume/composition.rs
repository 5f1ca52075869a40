//! Puzzles as works: whether one is sound, what it shows, how hard it is, and how to make more.

mod annotation;
mod appeal;
mod beauty;
mod composer;
mod endgame_pack;
mod line;
mod mining;
mod parallel;
mod rating;
mod soundness;
mod style;
mod theme;
mod variety;

pub(crate) use annotation::{Annotation, annotate};
pub(crate) use composer::endgames::Aim;
pub(crate) use composer::near_miss::with_near_misses;
pub(crate) use composer::{Composition, Request, compose};
pub(crate) use endgame_pack::{Endgame, EndgameRequest};
pub(crate) use mining::{GameMate, mine};
pub(crate) use parallel::in_order;
pub(crate) use soundness::{Dispute, Examiner, Flaw, Query, Report};
pub(crate) use style::looks_like_a_game;
pub(crate) use theme::Theme;
pub(crate) use variety::Variety;

/// The ids of the themes of mates, and of the shapes of brinkmates and defences.
pub(crate) fn theme_ids() -> impl Iterator<Item = &'static str> {
    let shapes = super::endgame::Shape::all().map(|shape| shape.id());
    Theme::ALL.map(Theme::id).into_iter().chain(shapes)
}
