//! The editor: a position to set up, and what the solver says of it.

mod answer;
mod picture;
mod save;
#[cfg(test)]
mod tests;
mod text_entry;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use picture::tray_pieces;
use text_entry::TextEntry;

use super::puzzle::PuzzleScreen;
use super::{App, BoardEvent, BoardView, Frame, Input, Job, KeyHint, Response, Screen};
use crate::content::assessment::{Assessment, Assessor};
use crate::content::pack::Puzzle;
use crate::text::editor as words;
use crate::trainer::editor::{Editor, Held, Obstacle};
use crate::trainer::library::{Set, Topic};

const TIME_TO_SOLVE: Duration = Duration::from_secs(10);

/// The keys that change the position. None of them can begin a pasted SFEN.
const TOOLS: [(char, &str); 7] = [
    ('o', "turn over"),
    ('i', "into hand"),
    ('x', "remove"),
    ('u', "undo"),
    ('m', "who moves"),
    ('v', "paste"),
    ('c', "clear"),
];
const USES: [(char, &str); 3] = [('w', "save"), ('a', "answer"), ('d', "try it")];

enum Status {
    Blocked(Obstacle),
    Solving(Job<Assessment>),
    Known(Assessment),
}

impl Status {
    fn of(editor: &Editor) -> Status {
        match editor.puzzle() {
            Err(obstacle) => Status::Blocked(obstacle),
            Ok(puzzle) => Status::Solving(Job::spawn(move |cancelled| {
                Assessor::new(TIME_TO_SOLVE, cancelled).assess(&puzzle)
            })),
        }
    }
}

pub(super) struct EditorScreen {
    editor: Editor,
    board: BoardView,
    status: Status,
    entry: Option<TextEntry>,
    /// Shared with the screen that saves.
    saved: Rc<RefCell<save::Saved>>,
    /// The last key asked to leave with the position unsaved.
    warned: bool,
}

impl EditorScreen {
    pub(super) fn new(editor: Editor) -> EditorScreen {
        EditorScreen {
            status: Status::of(&editor),
            board: BoardView::default(),
            entry: None,
            saved: Rc::new(RefCell::new(save::Saved::new(editor.setup().clone()))),
            warned: false,
            editor,
        }
    }

    fn edit(&mut self, input: Input, app: &mut App) -> Response {
        if let Some(entry) = self.entry.take() {
            self.entry = entry.handle(input, &mut self.editor, app);
            return Response::Handled;
        }
        let cursor = self.board.cursor();
        let (held, editor) = (self.editor.held, &mut self.editor);
        let meant = held.unwrap_or(Held::From(cursor));
        match input {
            Input::Char('o') => editor.turn_over(match meant {
                Held::From(square) => square,
                Held::New(_) => cursor,
            }),
            Input::Char('i') => editor.put_in_hand(meant, None),
            Input::Char('x') | Input::Backspace => editor.remove(meant),
            Input::Char('u') => editor.undo(),
            Input::Char('m') => editor.switch_turn(),
            Input::Char('c') => editor.clear(),
            Input::Char('v') => self.entry = Some(TextEntry::page()),
            Input::Char(key @ ('a' | 'd' | 'w')) => return self.put_to_use(key, app),
            Input::Char('?' | 't' | 'f' | 'q') => return Response::Ignored,
            // A pasted diagram may begin with spaces.
            Input::Char(' ') => {}
            Input::Char(first) => self.entry = Some(TextEntry::line(first)),
            Input::Esc if held.is_some() => editor.held = None,
            Input::Tab | Input::BackTab => self.step_through_tray(input == Input::Tab),
            Input::Choose(index) => {
                let chosen = tray_pieces().get(index).copied().map(Held::New);
                editor.held = chosen.filter(|_| chosen != held);
            }
            _ => return self.point(input, app),
        }
        Response::Handled
    }

    fn step_through_tray(&mut self, forward: bool) {
        let mut order = tray_pieces().map(Held::New);
        if !forward {
            order.reverse();
        }
        let at = order.iter().position(|&it| Some(it) == self.editor.held);
        self.editor.held = order.get(at.map_or(0, |at| at + 1)).copied();
    }

    /// The mouse and the arrows.
    fn point(&mut self, input: Input, app: &mut App) -> Response {
        if let (Input::Press(point) | Input::Release(point), Some(held)) = (input, self.editor.held)
            && let Some(color) = self.board.hand_at(point)
            && (matches!(input, Input::Press(_)) || matches!(held, Held::From(_)))
        {
            self.editor.put_in_hand(held, Some(color));
            return Response::Handled;
        }
        match (self.board.handle(input, &self.scene(), app), input) {
            (BoardEvent::Picked(squares), _) => {
                squares.into_iter().for_each(|it| self.editor.touch(it))
            }
            (BoardEvent::PickedHand(piece), _) => self.editor.take_from_hand(piece),
            (BoardEvent::Ignored, _) => return Response::Ignored,
            // The end of a drag.
            (_, Input::Release(point)) => match (self.board.square_at(point), self.editor.held) {
                (Some(square), Some(held)) if held != Held::From(square) => {
                    self.editor.touch(square)
                }
                _ => {}
            },
            _ => {}
        }
        Response::Handled
    }

    fn put_to_use(&self, key: char, app: &mut App) -> Response {
        let Status::Known(Assessment::Mate(mate)) = &self.status else {
            app.notice(words::NEEDS_A_MATE);
            return Response::Handled;
        };
        let puzzle: Puzzle = mate.puzzle.clone();
        match key {
            'a' => Response::open(answer::Answer::new(puzzle)),
            'w' => Response::open(save::Save::new(puzzle, &self.editor, &self.saved, app)),
            _ => {
                let title = words::TITLE.into();
                let set = Arc::new(Set {
                    topic: Topic::Pack { title, own: true },
                    puzzles: vec![Arc::new(puzzle)],
                });
                Response::open(PuzzleScreen::in_set(&set, 0, app).recorded(false))
            }
        }
    }

    fn has_unsaved_work(&self) -> bool {
        let setup = self.editor.setup();
        *setup != self.saved.borrow().setup && setup.pieces().next().is_some()
    }
}

impl Screen for EditorScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        self.draw_editor(frame, app);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        if let Some(entry) = &self.entry {
            return entry.keys();
        }
        let mut keys = match self.editor.held {
            Some(_) => vec![
                KeyHint::new(Input::Enter, "put down"),
                KeyHint::new(Input::Esc, "cancel"),
            ],
            None => vec![KeyHint::new(Input::Enter, "pick")],
        };
        let has_mate = matches!(self.status, Status::Known(Assessment::Mate(_)));
        let hint = |(key, action)| KeyHint::new(Input::Char(key), action);
        keys.extend(USES.into_iter().filter(|_| has_mate).map(hint));
        keys.push(KeyHint::new(Input::Tab, "new piece"));
        keys.extend(TOOLS.map(hint));
        keys
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        let before = self.editor.setup().clone();
        let response = self.edit(input, app);
        if *self.editor.setup() != before {
            self.status = Status::of(&self.editor);
        }
        let leaves = matches!(
            (&response, input),
            (Response::Ignored, Input::Esc | Input::Char('q'))
        );
        if !matches!(input, Input::Release(_) | Input::Drag(_)) {
            self.warned = leaves && !self.warned && self.has_unsaved_work();
            if self.warned {
                app.notice(words::UNSAVED);
                return Response::Handled;
            }
        }
        response
    }

    fn busy(&self) -> bool {
        matches!(self.status, Status::Solving(_))
    }

    fn tick(&mut self, _app: &mut App) {
        if let Status::Solving(job) = &mut self.status
            && let Some(assessment) = job.poll()
        {
            self.status = Status::Known(assessment);
        }
    }
}
