//! The editor: a position to set up, as a puzzle or as the start of a game.

mod answer;
mod dialogue;
mod open;
mod picture;
mod save;
mod status;
#[cfg(test)]
mod tests;
mod text_entry;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use dialogue::Dialogue;
use open::Open;
use picture::tray_pieces;
use save::{Save, Saved};
use status::Status;
use text_entry::TextEntry;

use super::puzzle::PuzzleScreen;
use super::{App, BoardEvent, BoardView, Frame, Input, KeyHint, Response, Screen, keys};
use crate::content::assessment::Assessment;
use crate::content::pack::Puzzle;
use crate::content::toml_files;
use crate::shogi::Position;
use crate::trainer::editor::{Editor, Held, Origin};
use crate::trainer::library::{Set, Topic};
use crate::ui::text::editor as words;

/// The keys that change the position. None of them can begin a pasted SFEN.
const TOOLS: [(Input, &str); 8] = [
    (keys::INVERT, "turn over"),
    (keys::TO_HAND, "into hand"),
    (Input::Backspace, "remove"),
    (keys::UNDO, "undo"),
    (keys::MODE, "who moves"),
    (keys::PASTE, "paste"),
    (keys::GIVE_UP, "clear"),
    (keys::EXAMINE, "open"),
];
/// The keys for a position that has a mate.
const USES: [(Input, &str); 3] = [
    (keys::ADD, "save"),
    (keys::WHY, "answer"),
    (keys::PLAY_ON, "try it"),
];

/// Where the editor leaves a position for the screen beneath.
pub(super) type Handover = Rc<Cell<Option<Position>>>;

enum Purpose {
    Puzzle,
    Game(Handover),
}

impl Purpose {
    fn title(&self) -> &'static str {
        match self {
            Purpose::Puzzle => words::TITLE,
            Purpose::Game(_) => words::GAME_TITLE,
        }
    }
}

pub(super) struct EditorScreen {
    purpose: Purpose,
    editor: Editor,
    board: BoardView,
    status: Status,
    dialogue: Option<Dialogue>,
    saved: Saved,
    /// The last key asked to leave with the position unsaved.
    warned: bool,
}

impl EditorScreen {
    pub(super) fn new(editor: Editor) -> EditorScreen {
        EditorScreen::with_purpose(editor, Purpose::Puzzle)
    }

    pub(super) fn for_game(start: &Position, handover: Handover) -> EditorScreen {
        EditorScreen::with_purpose(Editor::for_game(start.setup()), Purpose::Game(handover))
    }

    fn with_purpose(editor: Editor, purpose: Purpose) -> EditorScreen {
        EditorScreen {
            status: Status::of(&editor, &purpose),
            purpose,
            board: BoardView::default(),
            dialogue: None,
            saved: Saved::new(editor.setup().clone()),
            warned: false,
            editor,
        }
    }

    /// Begins by asking which of these puzzles to open, if there are any.
    pub(super) fn offering(mut self, origins: Vec<Origin>) -> EditorScreen {
        self.offer(origins);
        self
    }

    fn offer(&mut self, origins: Vec<Origin>) {
        self.dialogue = Open::new(origins).map(Box::new).map(Dialogue::Open);
    }

    /// Runs something that may change the position, and has the solver follow it.
    fn changing<T>(&mut self, act: impl FnOnce(&mut EditorScreen) -> T) -> T {
        let before = (self.editor.setup().clone(), self.editor.puzzle());
        let result = act(self);
        if before != (self.editor.setup().clone(), self.editor.puzzle()) {
            self.status = Status::of(&self.editor, &self.purpose);
        }
        result
    }

    fn edit(&mut self, input: Input, app: &mut App) -> Response {
        if let Some(dialogue) = self.dialogue.take() {
            return self.converse(dialogue, input, app);
        }
        let cursor = self.board.cursor();
        let (held, editor) = (self.editor.held, &mut self.editor);
        let meant = held.unwrap_or(Held::From(cursor));
        match input {
            keys::INVERT => editor.turn_over(match meant {
                Held::From(square) => square,
                Held::New(_) => cursor,
            }),
            keys::TO_HAND => editor.put_in_hand(meant, None),
            Input::Backspace => editor.remove(meant),
            keys::UNDO => editor.undo(),
            keys::MODE => editor.switch_turn(),
            keys::GIVE_UP => editor.clear(),
            keys::PASTE => self.dialogue = Some(Dialogue::Text(TextEntry::page())),
            keys::EXAMINE => {
                let (origins, faults) = Origin::in_packs(toml_files(&app.folder.puzzles()));
                app.report(&faults);
                if origins.is_empty() {
                    app.notice(words::NOTHING_TO_OPEN);
                }
                self.offer(origins);
            }
            keys::ADD | keys::WHY | keys::PLAY_ON => return self.put_to_use(input, app),
            keys::HELP | keys::FACES | keys::FLIP | keys::BACK => return Response::Ignored,
            // A pasted diagram may begin with spaces.
            Input::Char(' ') => {}
            Input::Char(first) => self.dialogue = Some(Dialogue::Text(TextEntry::line(first, app))),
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

    fn put_to_use(&mut self, key: Input, app: &mut App) -> Response {
        match (&self.purpose, &self.status) {
            (_, Status::Known(Assessment::Mate(mate))) => {
                return self.use_puzzle(mate.puzzle.clone(), key, app);
            }
            (Purpose::Puzzle, _) => app.notice(words::NEEDS_A_MATE),
            (Purpose::Game(_), _) if key != keys::PLAY_ON => {}
            (Purpose::Game(handover), Status::Playable) => {
                handover.set(self.editor.start_of_game().ok());
                return Response::Back;
            }
            (Purpose::Game(_), _) => app.notice(words::NOT_PLAYABLE),
        }
        Response::Handled
    }

    fn use_puzzle(&mut self, puzzle: Puzzle, key: Input, app: &mut App) -> Response {
        match key {
            keys::WHY => Response::open(answer::Answer::new(puzzle)),
            keys::ADD => {
                let save = Save::new(puzzle, &self.editor, &self.saved, app);
                self.dialogue = Some(Dialogue::Save(Box::new(save)));
                Response::Handled
            }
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
        *setup != self.saved.setup && setup.pieces().next().is_some()
    }
}

impl Screen for EditorScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        match &mut self.dialogue {
            Some(Dialogue::Text(entry)) if entry.is_page() => {
                frame.title(self.purpose.title(), "");
                entry.draw_page(frame);
            }
            Some(Dialogue::Open(open)) => open.draw(frame),
            Some(Dialogue::Save(save)) => save.draw(frame),
            _ => self.draw_editor(frame, app),
        }
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        match &self.dialogue {
            Some(Dialogue::Text(entry)) => return entry.keys(),
            Some(Dialogue::Open(_)) => return Open::keys(),
            Some(Dialogue::Save(save)) => return save.keys(),
            None => {}
        }
        let mut keys = match self.editor.held {
            Some(_) => vec![
                KeyHint::new(Input::Enter, "put down"),
                KeyHint::new(Input::Esc, "cancel"),
            ],
            None => vec![KeyHint::new(Input::Enter, "pick")],
        };
        let hint = |(key, action)| KeyHint::new(key, action);
        match self.status {
            Status::Known(Assessment::Mate(_)) => keys.extend(USES.map(hint)),
            Status::Playable => keys.push(KeyHint::new(keys::PLAY_ON, "play from here")),
            _ => {}
        }
        keys.push(KeyHint::new(Input::Tab, "new piece"));
        keys.extend(TOOLS.map(hint));
        keys
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        let response = self.changing(|screen| screen.edit(input, app));
        let leaves = matches!(
            (&response, input),
            (Response::Ignored, Input::Esc | keys::BACK)
        );
        if !matches!(input, Input::Release(_) | Input::Drag(_)) {
            self.warned = leaves && !self.warned && self.has_unsaved_work();
            if self.warned {
                app.notice(match self.purpose {
                    Purpose::Puzzle => words::UNSAVED,
                    Purpose::Game(_) => words::UNUSED,
                });
                return Response::Handled;
            }
        }
        response
    }

    fn busy(&self) -> bool {
        let is_pasting = matches!(&self.dialogue, Some(Dialogue::Text(it)) if it.is_arriving());
        is_pasting || matches!(self.status, Status::Solving(_))
    }

    fn tick(&mut self, app: &mut App) {
        if let Some(Dialogue::Text(entry)) = &mut self.dialogue
            && entry.paste_has_ended()
        {
            self.changing(|screen| screen.edit(Input::Tab, app));
        }
        if let Status::Solving(job) = &mut self.status
            && let Some(assessment) = job.poll()
        {
            self.status = Status::Known(assessment);
        }
    }
}
