//! The terminal shell. It lays out the app's [`View`](crate::app::view::View) with cursive, and turns keys
//! and clicks into actions.

mod blocks;
mod board;
mod calendar;
mod charts;
mod clicks;
mod dialog;
mod events;
mod form;
mod keys;
mod list;
mod page;
mod pen;
mod screen;
mod shell;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

pub(crate) use terminal::{is_dumb, is_utf8, run};
