//! Random keys, clicks, pastes and resizes on every screen.
//!
//! `KOMADAI_WALKS=100 cargo test random_input` takes so many walks from each, instead of two.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use unicode_width::UnicodeWidthChar;

use super::keys::assert_keys_keep_their_meanings;
use super::routes::{ROUTES, by_keyboard, by_mouse, follow};
use crate::trainer::settings::{Colours, Coordinates, Faces, Notation};
use crate::ui::testing::Harness;
use crate::ui::{Input, Point};

const ACTIONS: usize = 60;
/// Each Esc closes a screen, or cancels one of the few things that can be under way on it.
const MOST_ESCAPES_A_SCREEN: usize = 5;

const KEYS: [Input; 16] = {
    use Input::*;
    [
        Enter, Enter, Esc, Tab, BackTab, Backspace, Up, Down, Left, Right, Home, End, PageUp,
        PageDown, WheelUp, WheelDown,
    ]
};

const PASTES: [&str; 14] = [
    "7g7f\n",
    "P-2f\n",
    "G*2b\n",
    "+B-2d\n",
    "▲同　銀成\n",
    "5e 5f, 1a\n",
    ":c3c4\n",
    "K5a P5c G*\n",
    "8k/9/8P/9/9/9/9/9/9 b 2G\n",
    "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 99999999999\n",
    "手合割：平手\n1 ７六歩(77)\n\t",
    "\u{1b}[31m\u{7}\u{0}\u{9b}2J\u{7f}\r",
    "E\u{301}\u{200b}\u{202e}👩\u{200d}👧\u{fe0f}ﷺ\n",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍",
];

/// Tiny, huge, and on either side of each change of layout.
const WIDTHS: [usize; 14] = [0, 1, 49, 50, 50, 60, 67, 68, 75, 76, 80, 109, 110, 400];
const HEIGHTS: [usize; 14] = [0, 15, 16, 16, 17, 19, 20, 23, 24, 25, 34, 35, 38, 120];

struct Walk {
    harness: Harness,
    rng: ChaCha8Rng,
    /// Printed if anything fails.
    trail: Vec<String>,
}

impl Walk {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        *items.choose(&mut self.rng).unwrap()
    }

    fn change_settings(&mut self, ascii: bool) {
        let mut settings = self.harness.app().settings;
        settings.faces = self.pick(&[Faces::Letters, Faces::Both, Faces::Kanji, Faces::Moves]);
        settings.colours = self.pick(&[Colours::Full, Colours::None, Colours::None]);
        settings.notation = self.pick(&[Notation::Western, Notation::Japanese]);
        settings.coordinates = self.pick(&[Coordinates::Standard, Coordinates::Chess]);
        (settings.flip, settings.ascii) = (self.rng.random(), ascii);
        self.trail.push(format!("{settings:?}"));
        self.harness.app().settings = settings;
        self.check();
    }

    /// A cell whose text is wanted, if there is one, or else any point in or near the window.
    fn point(&mut self, wanted: fn(&str) -> bool) -> Point {
        let rows = self.harness.frame.canvas.rows().iter().enumerate();
        let points = rows.flat_map(|(y, row)| {
            let cells = row
                .iter()
                .enumerate()
                .filter(|(_, cell)| wanted(&cell.text));
            cells.map(move |(x, _)| Point { x, y })
        });
        let points: Vec<_> = points.collect();
        points
            .choose(&mut self.rng)
            .copied()
            .unwrap_or_else(|| Point {
                x: self.rng.random_range(0..self.harness.size.0 + 2),
                y: self.rng.random_range(0..self.harness.size.1 + 2),
            })
    }

    fn click(&mut self, wanted: fn(&str) -> bool) {
        let point = self.point(wanted);
        self.give([Input::Press(point), Input::Release(point)]);
    }

    fn act(&mut self) {
        let hints = self.harness.shell.keys().iter();
        let offered: Vec<_> = hints
            .filter_map(|hint| hint.input)
            .chain([Input::Enter])
            .collect();
        match self.rng.random_range(0..20) {
            0 => {
                self.harness.size = (self.pick(&WIDTHS), self.pick(&HEIGHTS));
                self.trail.push(format!("{:?}", self.harness.size));
                self.check();
            }
            1 => {
                let keys = self.pick(&PASTES).chars().map(|symbol| match symbol {
                    '\n' => Input::Enter,
                    '\t' => Input::Tab,
                    other => Input::Char(other),
                });
                self.give(keys)
            }
            2 => {
                let [from, by, to] = [(); 3].map(|()| self.point(|_| false));
                self.give([Input::Press(from), Input::Drag(by), Input::Release(to)])
            }
            3 => self.click(|_| false),
            4..6 => self.click(|text| text != " "),
            // A piece, and then one of the dots that show its moves.
            6..9 => {
                self.click(|text| text.len() == 1 && "PLNSGBRK".contains(text));
                self.click(|text| matches!(text, "•" | "▂" | "o"));
            }
            9..11 => {
                let key = Input::Char(self.rng.random_range(' '..='~'));
                self.give([key])
            }
            11..15 => {
                let key = self.pick(&KEYS);
                self.give([key])
            }
            _ => {
                let key = self.pick(&offered);
                self.give([key])
            }
        }
        // Some inputs find a worker done, and some find it still at work.
        for _ in 0..self.pick(&[0, 20, 20]) {
            if self.harness.shell.busy() {
                std::thread::sleep(Duration::from_millis(1));
                self.harness.shell.tick();
            }
        }
        self.check();
    }

    fn give(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.trail.push(format!("{input:?}"));
            self.harness.shell.handle(input);
            self.harness.shell.tick();
            self.check();
        }
    }

    fn check(&mut self) {
        let ascii = self.harness.draw().app().settings.ascii;
        let harness = &self.harness;
        for row in harness.frame.canvas.rows() {
            let symbols = row.iter().flat_map(|cell| cell.text.chars());
            let is_fit = |symbol: char| !symbol.is_control() && (symbol.is_ascii() || !ascii);
            assert!(symbols.clone().all(is_fit), "{:?}", harness.screen());
            let width: usize = symbols.filter_map(UnicodeWidthChar::width).sum();
            assert_eq!(width, harness.size.0, "{}", harness.screen());
        }
        assert_keys_keep_their_meanings(harness.shell.keys());
    }

    fn escape_home(&mut self) {
        while let depth @ 2.. = self.harness.shell.stack().len() {
            let left = (0..MOST_ESCAPES_A_SCREEN).any(|_| {
                self.give([Input::Esc]);
                self.harness.shell.stack().len() < depth
            });
            assert!(left, "Esc does not leave\n{}", self.harness.screen());
        }
        assert!(matches!(self.harness.shell.stack()[..], ["Home"] | []));
    }
}

impl Drop for Walk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("after {}", self.trail.join(" "));
        }
    }
}

/// Odd walks come by mouse and go on in ASCII.
#[test]
fn random_input_breaks_no_screen_and_esc_leads_home() {
    let walks = std::env::var("KOMADAI_WALKS").map_or(2, |walks| walks.parse().unwrap());
    let all =
        (0..walks).flat_map(|walk: usize| ROUTES.iter().map(move |route| (walk % 2 == 1, route)));
    for (seed, (odd, (screen, steps))) in (0..).zip(all) {
        let mut walk = Walk {
            harness: follow(screen, steps, if odd { by_mouse } else { by_keyboard }),
            rng: ChaCha8Rng::seed_from_u64(seed),
            trail: vec![format!("{screen}, seed {seed}:")],
        };
        walk.change_settings(odd);
        for _ in 0..ACTIONS {
            if !walk.harness.is_closed() {
                walk.act();
            }
        }
        walk.escape_home();
    }
}
