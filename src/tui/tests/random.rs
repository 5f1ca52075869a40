//! Random keys, clicks, pastes and resizes on every screen.
//!
//! `KOMADAI_WALKS=100 cargo test random_input` takes so many walks from each, instead of two.

use cursive::event::Key;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::routes::{ROUTES, by_keyboard, by_mouse, follow};
use super::*;
use crate::app::view::{Colours, Faces, Prominence};
use crate::trainer::settings::{Coordinates, Notation};
use crate::tui::keys::{self, ESC};

const ACTIONS: usize = 50;
/// Each Esc closes a screen, or cancels one of the few things that can be under way on it.
const MOST_ESCAPES_A_SCREEN: usize = 6;
const KEYS: [Key; 14] = {
    use Key::*;
    [
        Enter, Enter, Esc, Tab, Backspace, Del, Up, Down, Left, Right, Home, End, PageUp, PageDown,
    ]
};
const TEXTS: [&str; 14] = [
    "7g7f\n",
    "P-2f\n",
    "g*2b\n",
    "+B-2d\n",
    "▲同　銀成\n",
    "5e 5f, 1a\n",
    ":c3c4\n",
    "K5a P5c G*\n",
    "8k/9/8P/9/9/9/9/9/9 b 2G\n",
    "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 99999999999\n",
    "手合割：平手\n1 ７六歩(77)\n\t",
    "\u{1b}[31m\u{7}\u{0}\u{9b}2J\u{7f}\r",
    "E\u{301}\u{200b}\u{202e}👩\u{200d}👧\u{fe0f}ﷺ\u{2028}\n",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍",
];
/// Tiny, huge, and on either side of each change of layout.
const WIDTHS: [usize; 14] = [0, 1, 49, 50, 50, 60, 67, 68, 75, 76, 80, 109, 110, 200];
const HEIGHTS: [usize; 14] = [0, 15, 16, 16, 17, 19, 20, 23, 24, 25, 34, 35, 38, 60];

struct Walk {
    window: Window,
    rng: ChaCha8Rng,
    /// Printed if anything fails.
    history: Vec<String>,
}

impl Walk {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items.choose(&mut self.rng).unwrap().clone()
    }

    fn change_settings(&mut self, ascii: bool) {
        let mut settings = self.window.context().settings;
        settings.faces = Some(self.pick(&Faces::ALL));
        settings.colours = self.pick(&[Colours::Full, Colours::None, Colours::None]);
        settings.notation = Some(self.pick(&[Notation::Western, Notation::Japanese]));
        settings.coordinates = self.pick(&[Coordinates::Standard, Coordinates::Chess]);
        (settings.flip, settings.ascii) = (self.rng.random(), ascii);
        self.history.push(format!("{settings:?}"));
        self.window.context().settings = settings;
        self.window.settle();
    }

    /// A cell whose text is wanted, if there is one, or else any point in or near the window.
    fn point(&mut self, wanted: fn(&str) -> bool) -> Vec2 {
        let rows = self.window.rows.iter().enumerate();
        let cells = rows.flat_map(|(y, row)| {
            row.iter()
                .enumerate()
                .map(move |(x, cell)| (Vec2::new(x, y), cell))
        });
        let mut points: Vec<_> = cells
            .filter(|(_, cell)| wanted(cell))
            .map(|(point, _)| point)
            .collect();
        points.push(Vec2::new(
            self.rng.random_range(0..125),
            self.rng.random_range(0..42),
        ));
        self.pick(&points)
    }

    fn drag(&mut self, [from, by, to]: [Vec2; 3]) {
        let events = [MouseEvent::Press, MouseEvent::Hold, MouseEvent::Release]
            .map(|it| it(MouseButton::Left));
        self.give(
            events
                .into_iter()
                .zip([from, by, to])
                .map(|(event, at)| mouse(event, at)),
        );
    }

    fn click(&mut self, wanted: fn(&str) -> bool) {
        let point = self.point(wanted);
        self.drag([point; 3]);
    }

    fn act(&mut self) {
        let offers = self.window.shell.view.offers.iter();
        let offered: Vec<_> = offers
            .map(|offer| keys::of(offer.action.clone()))
            .chain([ENTER])
            .collect();
        let (key, text) = (self.pick(&KEYS), self.pick(&TEXTS));
        let events = match self.rng.random_range(0..22) {
            0 => {
                let size = (self.pick(&WIDTHS), self.pick(&HEIGHTS));
                self.history.push(format!("{size:?}"));
                self.window.resize(size);
                return;
            }
            1 => {
                self.history.push(format!("paste {text:?}"));
                return self.window.shell.paste(text.into());
            }
            2 => {
                let points = [(); 3].map(|()| self.point(|_| true));
                return self.drag(points);
            }
            3..6 => return self.click(|text| text != " "),
            // A piece, and then one of the dots that show its moves.
            6..9 => {
                self.click(|text| text.len() == 1 && "PLNSGBRK".contains(text));
                return self.click(|text| matches!(text, "•" | "▂" | "o"));
            }
            9 => text
                .chars()
                .filter(|it| !it.is_control() || *it == '\n')
                .map(key_of)
                .collect(),
            10 => vec![mouse(
                self.pick(&[MouseEvent::WheelUp, MouseEvent::WheelDown]),
                Vec2::new(5, 5),
            )],
            11..13 => vec![Event::Char(self.rng.random_range(' '..='~'))],
            13..17 => vec![key.into()],
            _ => vec![self.pick(&offered)],
        };
        self.give(events);
    }

    fn give(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.history.push(format!("{event:?}"));
            self.window.shell.handle(event);
        }
    }

    fn check(&mut self) {
        let (screen, view) = (self.window.draw().screen(), &self.window.shell.view);
        // What the learner types is shown as it was typed.
        let is_ascii =
            view.settings.ascii && view.form.is_empty() && !screen.contains("Enter enter it");
        assert!(
            screen
                .chars()
                .all(|it| it == '\n' || !it.is_control() && (it.is_ascii() || !is_ascii)),
            "{screen}"
        );
        // A letter that waits for Enter says what for.
        for letter in "bglnprs".chars().map(String::from) {
            let awaited = view.awaited(&letter).map(|(offer, _)| offer);
            assert!(awaited.is_none_or(|it| !it.label.is_empty()), "{awaited:?}");
        }
        // Whatever is named has a key, which does that and nothing else. Esc cancels before it goes back.
        for offer in view
            .offers
            .iter()
            .filter(|it| it.prominence != Prominence::Hidden)
        {
            let key = keys::of(offer.action.clone());
            assert!(
                key == ESC || keys::offer_for(&key, view) == Some(offer),
                "{offer:?} in {:?}",
                view.offers
            );
        }
    }

    fn escape_home(&mut self) {
        while let depth @ 2.. = self.window.shell.app.depth() {
            let has_left = (0..MOST_ESCAPES_A_SCREEN).any(|_| {
                self.give([ESC]);
                self.window.shell.app.depth() < depth
            });
            assert!(
                has_left,
                "Esc does not leave\n{}",
                self.window.draw().screen()
            );
        }
    }
}

impl Drop for Walk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("after {}", self.history.join(" "));
        }
    }
}

/// Odd walks come by mouse and go on in ASCII.
#[test]
fn random_input_breaks_no_screen_and_esc_leads_home() {
    let walks = std::env::var("KOMADAI_WALKS").map_or(2, |walks| walks.parse().unwrap());
    let all =
        (0..walks).flat_map(|walk: usize| ROUTES.iter().map(move |route| (walk % 2 == 1, route)));
    for (seed, (is_odd, (screen, steps))) in (0..).zip(all) {
        let mut walk = Walk {
            window: follow(screen, steps, if is_odd { by_mouse } else { by_keyboard }),
            rng: ChaCha8Rng::seed_from_u64(seed),
            history: vec![format!("{screen}, seed {seed}:")],
        };
        walk.change_settings(is_odd);
        for _ in 0..ACTIONS {
            walk.act();
            // Some inputs find a job done, and some find it still to do.
            if walk.rng.random_bool(0.7) {
                walk.window.settle();
            }
            walk.check();
        }
        walk.escape_home();
    }
}
