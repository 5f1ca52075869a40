//! Browsing puzzles: the sets, and the puzzles of one set.

use std::sync::Arc;
use std::time::Duration;

use super::puzzle::{PuzzleScreen, scene_of};
use super::{
    App, BoardView, Frame, Input, Item, KeyHint, Menu, MenuEvent, Mode, Panel, Rect, Response,
    Screen, Tone, keys,
};
use crate::trainer::library::Set;
use crate::ui::text::puzzle as words;

#[derive(Default)]
pub(super) struct Sets {
    /// Empty until the packs are read, for which the first frame does not wait.
    sets: Vec<Arc<Set>>,
    menu: Menu,
}

impl Screen for Sets {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let mut items = Vec::new();
        let group = |set: &Set| words::topic_group(&set.topic);
        for sets in self.sets.chunk_by(|a, b| group(a) == group(b)) {
            items.push(Item::header(group(&sets[0])));
            items.extend(sets.iter().map(|set| {
                let (solved, total) = (set.solved(app.summary()), set.puzzles.len());
                Item::new(words::topic(&set.topic))
                    .detail(format!("{solved} / {total}"))
                    .done(solved == total)
            }));
        }
        let about = self.sets.get(self.menu.selected).map(|set| {
            Panel::new()
                .heading(words::topic(&set.topic))
                .text(words::about_topic(&set.topic))
                .gap()
                .toned(
                    Tone::Dim,
                    words::tally(set.solved(app.summary()), set.puzzles.len()),
                )
        });
        let reading = || Panel::new().toned(Tone::Dim, words::READING);
        frame.title("Puzzles", "");
        frame.menu(&mut self.menu, &items, &about.unwrap_or_else(reading));
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        let mut keys = Menu::keys("solve the next");
        keys.push(KeyHint::new(Input::Right, "list them"));
        keys
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        if self.busy() && !matches!(input, Input::Esc | keys::BACK | keys::HELP) {
            self.sets.clone_from(&app.library().sets);
        }
        let event = self.menu.handle(input, self.sets.len());
        let Some(set) = self.sets.get(self.menu.selected) else {
            return Response::Ignored;
        };
        let next = set.next_from(0, app.summary());
        match (event, input) {
            (_, Input::Right | Input::Choose(_)) => Response::open(Listing {
                set: Arc::clone(set),
                menu: Menu::at(next),
                board: BoardView::default(),
            }),
            (MenuEvent::Chosen(_), _) => Response::open(PuzzleScreen::in_set(set, next, app)),
            (MenuEvent::Moved, _) => Response::Handled,
            (MenuEvent::Ignored, _) => Response::Ignored,
        }
    }

    fn busy(&self) -> bool {
        self.sets.is_empty()
    }

    fn tick(&mut self, app: &mut App) {
        if let Some(library) = app.library_within(Duration::ZERO) {
            self.sets.clone_from(&library.sets);
        }
    }
}

struct Listing {
    set: Arc<Set>,
    menu: Menu,
    board: BoardView,
}

impl Screen for Listing {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let (summary, puzzles) = (app.summary(), &self.set.puzzles);
        let digits = puzzles.len().to_string().len();
        let items: Vec<_> = (1..)
            .zip(puzzles)
            .map(|(number, puzzle)| {
                let plies = Some(puzzle.main_line().len()).filter(|plies| plies % 2 == 1);
                let name = puzzle.title.clone().unwrap_or_else(|| words::goal(plies));
                let solved = summary.solved(&puzzle.id);
                let tried = if summary.attempted(&puzzle.id) && !solved {
                    "tried "
                } else {
                    ""
                };
                let rating = puzzle
                    .rating
                    .map(|rating| rating.to_string())
                    .unwrap_or_default();
                Item::new(format!("{number:>digits$} {name}"))
                    .detail(format!("{tried}{rating}"))
                    .done(solved)
            })
            .collect();
        let tally = words::tally(self.set.solved(summary), puzzles.len());
        frame.title(words::topic(&self.set.topic), tally);
        let problem = &puzzles[self.menu.selected].problem;
        let mut scene = scene_of(problem, problem.position());
        scene.mode = Mode::Look;
        let beside = self.board.draw_alone(frame, &scene);
        frame.list(
            Rect {
                width: beside.width - 1,
                ..beside
            },
            &mut self.menu,
            &items,
        );
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        let mut keys = Menu::keys("solve");
        keys.push(KeyHint::group("PgUp PgDn", "page"));
        keys
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match self.menu.handle(input, self.set.puzzles.len()) {
            MenuEvent::Chosen(index) => Response::open(PuzzleScreen::in_set(&self.set, index, app)),
            MenuEvent::Moved => Response::Handled,
            MenuEvent::Ignored if input == Input::Left => Response::Back,
            MenuEvent::Ignored => Response::Ignored,
        }
    }
}
