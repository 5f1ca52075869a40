//! Drives screens without a terminal.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;

use super::app::World;
use super::shell::Shell;
use super::{App, Frame, Input, Palette, Point, Screen};
use crate::progress::Time;
use crate::shogi::Square;
use crate::trainer::folder::DataFolder;
use crate::trainer::settings::{Faces, Settings};

pub(super) fn app_in(folder: &Path, world: World) -> App {
    let settings = Settings {
        faces: Faces::Letters,
        ..Settings::default()
    };
    App::new(
        DataFolder::new(Some(folder.into())).unwrap(),
        settings,
        world,
    )
}

/// A trainer on an empty data folder. It has letters and no colour, so that every mark shows as text.
pub(crate) struct Harness {
    pub(super) shell: Shell,
    pub(super) size: (usize, usize),
    pub(super) frame: Frame,
    now: Rc<Cell<Time>>,
    _folder: TempDir,
}

impl Harness {
    pub(crate) fn new(
        width: usize,
        height: usize,
        open: impl FnOnce(&mut App) -> Box<dyn Screen>,
    ) -> Harness {
        let folder = tempfile::tempdir().unwrap();
        let now = Rc::new(Cell::new("2027-03-10T09:30:00+09:00".parse().unwrap()));
        let clock = Rc::clone(&now);
        let world = World {
            clock: Box::new(move || clock.get()),
            seed: 1,
            pace: Duration::ZERO,
        };
        let mut app = app_in(folder.path(), world);
        let screens = vec![open(&mut app)];
        let mut shell = Shell::new(app, screens, Palette::None);
        let mut harness = Harness {
            frame: shell.draw(width, height),
            shell,
            size: (width, height),
            now,
            _folder: folder,
        };
        harness.settle();
        harness
    }

    pub(crate) fn app(&mut self) -> &mut App {
        &mut self.shell.app
    }

    /// Has the first screen been closed?
    pub(crate) fn is_closed(&self) -> bool {
        !self.shell.is_running()
    }

    pub(crate) fn set_time(&mut self, time: &str) -> &mut Harness {
        self.now.set(time.parse().unwrap());
        self.settle()
    }

    pub(crate) fn resize(&mut self, width: usize, height: usize) -> &mut Harness {
        self.size = (width, height);
        self.settle()
    }

    /// Waits for jobs and pauses, and draws.
    pub(crate) fn settle(&mut self) -> &mut Harness {
        self.shell.tick();
        while self.shell.busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.shell.tick();
        }
        self.draw()
    }

    /// Draws, whatever is still under way.
    pub(super) fn draw(&mut self) -> &mut Harness {
        self.frame = self.shell.draw(self.size.0, self.size.1);
        self
    }

    pub(crate) fn press(&mut self, input: Input) -> &mut Harness {
        self.shell.handle(input);
        self.settle()
    }

    /// A line end is Enter, and a tab is Tab.
    pub(crate) fn type_text(&mut self, text: &str) -> &mut Harness {
        for symbol in text.chars() {
            self.press(match symbol {
                '\n' => Input::Enter,
                '\t' => Input::Tab,
                other => Input::Char(other),
            });
        }
        self
    }

    pub(crate) fn click(&mut self, point: Point) -> &mut Harness {
        self.press(Input::Press(point)).press(Input::Release(point))
    }

    pub(crate) fn click_square(&mut self, square: Square) -> &mut Harness {
        self.click(self.point_of(square))
    }

    /// Clicks the last place where the text stands.
    pub(crate) fn click_text(&mut self, text: &str) -> &mut Harness {
        let screen = self.screen();
        let places = screen.lines().enumerate().filter_map(|(y, line)| {
            let x = self.frame.canvas.width_of(&line[..line.rfind(text)?]);
            Some(Point { x, y })
        });
        let point = places
            .last()
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.click(point)
    }

    /// Clicks the row of a list that begins with the text.
    pub(super) fn click_row(&mut self, text: &str) -> &mut Harness {
        let screen = self.screen();
        let begins = |line: &str| line.trim_start_matches([' ', '▸']).starts_with(text);
        let y = screen.lines().skip(1).position(begins).expect(&screen) + 1;
        self.click(Point { x: 5, y })
    }

    pub(crate) fn point_of(&self, square: Square) -> Point {
        let area = self.frame.squares[square.index()];
        Point {
            x: area.x + 1,
            y: area.y,
        }
    }

    pub(crate) fn screen(&self) -> String {
        let rows = self.frame.canvas.rows().iter().map(|row| {
            let text: String = row.iter().map(|cell| cell.text.as_str()).collect();
            text.trim_end().to_owned()
        });
        rows.collect::<Vec<_>>().join("\n")
    }

    /// The words beside the board, or on the whole screen if there is none, without their line breaks.
    pub(crate) fn words(&self) -> String {
        let left = self
            .frame
            .squares
            .iter()
            .map(|area| area.right() + 3)
            .max()
            .unwrap_or(0);
        let cells = self.frame.canvas.rows().iter().flat_map(|row| {
            let texts = row.iter().skip(left).map(|cell| cell.text.as_str());
            texts.chain([" "])
        });
        cells
            .collect::<String>()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Fails unless the text is on the screen, in one line or wrapped in the panel.
    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Harness {
        let screen = self.screen();
        assert!(
            screen.contains(text) || self.words().contains(text),
            "no {text:?} in\n{screen}"
        );
        self
    }
}
