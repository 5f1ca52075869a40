//! Every sentence the program composes for a learner.

pub(crate) mod analysis;
mod argument;
pub(crate) mod board;
pub(crate) mod class;
pub(crate) mod coach;
pub(crate) mod composition;
mod diagram;
pub(crate) mod editor;
mod endgame;
mod fitting;
pub(crate) mod home;
mod illegal;
pub(crate) mod import;
mod joining;
mod language;
pub(crate) mod lesson;
pub(crate) mod message;
pub(crate) mod notices;
pub(crate) mod pieces;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod puzzle;
pub(crate) mod quiz;
pub(crate) mod record;
pub(crate) mod solution;
pub(crate) mod stats;
mod verdict;
mod wording;
pub(crate) mod worksheet;

pub(crate) use argument::{Argument, on};
pub(crate) use diagram::diagram;
pub(crate) use fitting::{ascii, padded, unbreakable};
pub(crate) use language::Language;
pub(crate) use message::say;
pub(crate) use wording::Wording;
