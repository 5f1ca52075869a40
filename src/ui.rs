//! The screens. Each draws on a [`Frame`] and answers an [`Input`]; only `terminal` knows cursive.

mod app;
mod board;
mod browse;
mod calendar;
mod canvas;
pub(crate) mod course;
mod editor;
mod frame;
mod help;
mod home;
mod input;
mod keys;
mod menu;
mod palette;
mod panel;
mod play;
mod puzzle;
pub(crate) mod quiz;
mod run;
mod screen;
mod settings;
mod shell;
mod stats;
mod terminal;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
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

use crate::content::FileError;
use crate::notation::record::Record;
use crate::progress::Daily;
use crate::shogi::Position;
use crate::trainer::editor::{Editor, Origin};
use crate::trainer::library::Set;
use crate::trainer::play::Terms;
use crate::trainer::quiz::Rule;

/// The screen that a command opens. Home lies beneath it.
pub(crate) enum Start {
    Home,
    Daily(Daily),
    Learn,
    Puzzles,
    /// Puzzles from files outside the library, and what was wrong with the others.
    Files(Set, Vec<FileError>),
    Stats,
    Train,
    /// A new game from this position, or else the unfinished one, or else the lobby.
    Play(Option<Box<(Position, Terms)>>),
    Review(Box<Record>),
    /// With the puzzles to choose from first, if any.
    Editor(Box<Editor>, Vec<Origin>),
    /// The menu of drills, or a round at once if rules or a seed are given.
    Quiz {
        focus: Vec<Rule>,
        seed: Option<u64>,
    },
}

pub(crate) fn run(mut app: App, start: Start) -> std::io::Result<()> {
    let mut screens: Vec<Box<dyn Screen>> = match start {
        Start::Home => Vec::new(),
        Start::Daily(daily) => vec![Box::new(puzzle::PuzzleScreen::daily(daily, &app))],
        Start::Learn => vec![course::open(&mut app)],
        Start::Puzzles => vec![Box::new(browse::Sets::default())],
        Start::Files(set, faults) => {
            app.report(&faults);
            let (first, set) = (set.next_from(0, app.summary()), std::sync::Arc::new(set));
            vec![Box::new(puzzle::PuzzleScreen::in_set(&set, first, &app))]
        }
        Start::Editor(start, origins) => vec![Box::new(
            editor::EditorScreen::new(*start).offering(origins),
        )],
        Start::Train => Vec::from_iter(
            puzzle::PuzzleScreen::training(None, None, &mut app)
                .map(|screen| Box::new(screen) as _),
        ),
        Start::Play(asked) => play::open(asked.map(|asked| *asked), &mut app),
        Start::Review(record) => vec![Box::new(play::ReviewScreen::new(*record))],
        Start::Stats => vec![Box::new(stats::Stats::new(&mut app))],
        Start::Quiz { focus, seed: None } if focus.is_empty() => vec![quiz::open()],
        Start::Quiz { focus, seed } => {
            vec![quiz::open(), quiz::start(&mut app, &focus, seed)]
        }
    };
    screens.insert(0, Box::new(home::Home::default()));
    terminal::run(&mut shell::Shell::new(app, screens, Palette::detect()))
}
