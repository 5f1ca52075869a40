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

/// The screen that a command opens. Home lies beneath it.
pub(crate) enum Start {
    Home,
}

pub(crate) fn run(app: App, start: Start) -> std::io::Result<()> {
    let screens: Vec<Box<dyn Screen>> = match start {
        Start::Home => vec![Box::new(help::Help { keys: Vec::new() })],
    };
    terminal::run(&mut shell::Shell::new(app, screens, Palette::detect()))
}
