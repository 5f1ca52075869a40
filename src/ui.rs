//! The screens. Each draws on a [`Frame`] and answers an [`Input`]; only `terminal` knows cursive.

mod app;
mod board;
mod canvas;
pub(crate) mod course;
mod frame;
mod help;
mod input;
mod menu;
mod palette;
mod panel;
pub(crate) mod quiz;
mod screen;
mod shell;
mod terminal;
#[cfg(test)]
mod testing;
mod worker;

pub(crate) use app::{App, World};
use board::{BoardEvent, BoardView, Marks, Mode, Paint, Scene};
use canvas::{Canvas, Point, Rect};
use frame::{Frame, Size};
use input::{Input, KeyHint};
use menu::{Item, Menu, MenuEvent};
use palette::{Palette, Shade, Style, Tone};
use panel::Panel;
use screen::{Response, Screen};
use worker::{Job, Pause};

use crate::trainer::quiz::Rule;

/// The screen that a command opens. Home lies beneath it.
pub(crate) enum Start {
    Home,
    /// The menu of drills, or a round at once if rules or a seed are given.
    Quiz {
        focus: Vec<Rule>,
        seed: Option<u64>,
    },
}

pub(crate) fn run(mut app: App, start: Start) -> std::io::Result<()> {
    let screens: Vec<Box<dyn Screen>> = match start {
        Start::Home => vec![Box::new(help::Help { keys: Vec::new() })],
        Start::Quiz { focus, seed: None } if focus.is_empty() => vec![quiz::open(&mut app)],
        Start::Quiz { focus, seed } => {
            vec![quiz::open(&mut app), quiz::start(&mut app, &focus, seed)]
        }
    };
    terminal::run(&mut shell::Shell::new(app, screens, Palette::detect()))
}
