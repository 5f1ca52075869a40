//! The editor: a position to set up, as a puzzle or as the start of a game.

mod answer;
mod open;
mod save;
mod status;

use std::sync::Arc;

use crate::app::action::{Action, Address, Command, Spot};
use crate::app::context::Context;
use crate::app::control::Control;
use crate::app::exercise;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{
    Board, Field, HandName, Mode, Paint, Prominence, Prompt, Tray, Typed, View, say,
};
use crate::content::pack::{Pack, Puzzle};
use crate::content::{plain, toml_files};
use crate::notation::record::Record;
use crate::shogi::{Color, Kind, Move, Piece, Position, Setup};
use crate::text::editor as words;
use crate::trainer::editor::{Editor, Held, Origin};
use crate::trainer::library::Set;
use open::Open;
use save::{LastSave, Save};
use status::Status;

/// What takes the place of the board.
enum Dialogue {
    /// Several lines, for a terminal that cannot paste them in one piece.
    Lines(String),
    Open(Open),
    Save(Box<Save>),
}

pub(super) struct EditorScreen {
    is_for_game: bool,
    editor: Editor,
    control: Control,
    /// What is said of the position, and what it was said of.
    status: Option<(Status, Setup, Option<Puzzle>)>,
    dialogue: Option<Dialogue>,
    last_save: LastSave,
    /// The last action asked to leave with the position unsaved.
    is_warned: bool,
}

/// White's row, then Black's, each from the king down.
fn tray() -> [Piece; 16] {
    std::array::from_fn(|index| {
        let kind = (index % 8).checked_sub(1).map(|at| Kind::IN_HAND[at]);
        Piece::new(
            [Color::White, Color::Black][index / 8],
            kind.unwrap_or(Kind::King),
        )
    })
}

/// A puzzle after these moves, as its composer sees it.
fn board_of(puzzle: &Puzzle, line: &[Move]) -> Board {
    let mut board = exercise::board(puzzle, line);
    board.hand_names = [HandName::Attackers, HandName::Defenders];
    if board.viewpoint != puzzle.problem.attacker() {
        board.hand_names.reverse();
    }
    board
}

impl EditorScreen {
    /// Begins by asking which of `origins` to open, if there are any.
    pub(super) fn for_puzzles(editor: Editor, origins: Vec<Origin>) -> EditorScreen {
        EditorScreen {
            is_for_game: false,
            control: Control::default(),
            status: None,
            dialogue: Open::new(origins).map(Dialogue::Open),
            last_save: LastSave::new(editor.setup().clone()),
            is_warned: false,
            editor,
        }
    }

    pub(super) fn for_game(start: &Position) -> EditorScreen {
        let editor = Editor::for_game(start.setup());
        EditorScreen {
            is_for_game: true,
            ..EditorScreen::for_puzzles(editor, Vec::new())
        }
    }

    fn status(&self) -> Option<&Status> {
        self.status.as_ref().map(|(status, ..)| status)
    }

    fn board(&self) -> Board {
        let (setup, holds_the_rest) = self.editor.as_played();
        let mut board = match self.is_for_game {
            true => Board::of_setup(self.editor.setup().clone())
                .seen_by(Color::Black, Color::ALL.map(HandName::Of)),
            false => Board {
                holds_the_rest,
                hand_names: [HandName::Attackers, HandName::Defenders],
                ..Board::of_setup(setup)
            },
        };
        (board.mode, board.bottom, board.names_pieces) = (Mode::Pick, Color::Black, false);
        board.marks.paint(
            self.status().map(Status::squares).unwrap_or_default(),
            Paint::Lit,
        );
        match self.editor.held {
            Some(Held::From(square)) => board.marks.paint([square], Paint::Chosen),
            Some(Held::New(piece)) => board.marks.preview = Some((self.control.cursor(), piece)),
            None => {}
        }
        board
    }

    fn show_board(&self, view: &mut View, context: &Context) {
        let (wording, turn, held) = (view.wording, self.editor.setup().turn(), self.editor.held);
        view.standing = match self.is_for_game {
            true => say!(wording, "editor-first-to-move", side = turn),
            false => words::attacker(wording, turn, self.editor.kind()),
        };
        view.board = Some(self.board());
        self.status()
            .into_iter()
            .for_each(|status| status.tell(&mut view.text, wording));
        let piece = held.and_then(|held| self.editor.piece_of(held));
        let from_tray = piece.filter(|_| matches!(held, Some(Held::New(_))));
        view.tray = Some(Tray {
            caption: words::tray(wording, piece),
            pieces: tray(),
            held: from_tray,
        });
        view.prompt = Some(Prompt {
            asks_for: Typed::Position,
            hint: say!(wording, "editor-prompt"),
        });
        if held.is_some() {
            view.offer(
                Action::Select(Spot::Square(self.control.cursor())),
                say!(wording, "action-put-down"),
            );
            view.offer(Command::Cancel, say!(wording, "action-cancel"));
        }
        // A phone has room for few, and these are what a piece was picked up for.
        let is_picked_up = context.is_in_a_browser() && matches!(held, Some(Held::From(_)));
        let prominence = if is_picked_up {
            Prominence::Main
        } else {
            Prominence::Minor
        };
        view.offer(Command::Invert, say!(wording, "action-turn-over"))
            .prominence = prominence;
        view.offer(Command::Erase, say!(wording, "action-remove"))
            .prominence = prominence;
        match self.status() {
            Some(Status::Known(assessment)) if assessment.puzzle().is_some() => {
                view.offer(Command::Save, say!(wording, "action-save"))
                    .leads_on = true;
                view.offer(Command::Solution, say!(wording, "action-solution"));
                view.offer(Command::PlayOn, say!(wording, "action-try-it"));
            }
            Some(Status::Playable) => {
                _ = view.offer(Command::PlayOn, say!(wording, "action-play-from-here"))
            }
            _ => view.allow([Command::Save, Command::PlayOn]),
        }
        view.offer(Command::NextItem, say!(wording, "action-new-piece"))
            .is_for_keys = true;
        view.allow([Command::PreviousItem]);
        if !self.is_for_game {
            view.offer(Command::NextLevel, say!(wording, "action-kind"));
        }
        view.offer_minor(Command::ToHand, say!(wording, "action-into-hand"));
        view.offer_minor(Command::Undo, say!(wording, "action-undo"));
        view.offer_minor(Command::SwitchMode, say!(wording, "action-who-moves"));
        view.offer_minor(Command::AskForText, say!(wording, "action-paste"));
        view.offer_minor(Command::GiveUp, say!(wording, "action-clear"))
            .warning = Some(say!(wording, "warning-clear"));
        view.offer_minor(Command::Examine, say!(wording, "action-analysis-board"));
        view.offer_minor(Command::Browse, say!(wording, "action-open"));
        let setup = self.editor.setup();
        if !self.is_warned && *setup != self.last_save.setup && setup.pieces().next().is_some() {
            view.offer(Command::Back, say!(wording, "action-back"));
        }
    }

    /// Tells whether the text was understood.
    fn take_text(&mut self, text: &str, context: &mut Context) -> bool {
        let taken = self.editor.take(plain(text).trim_end());
        let is_taken = taken.is_ok();
        for unread in taken.unwrap_or_else(|fault| vec![fault]) {
            context.notice(words::unread(&unread, context.wording()));
        }
        is_taken
    }

    fn edit(&mut self, action: Action, context: &mut Context) -> Response {
        let (cursor, held, editor) = (self.control.cursor(), self.editor.held, &mut self.editor);
        let meant = held.unwrap_or(Held::From(cursor));
        let hand = |spot| match spot {
            Spot::InHand(Piece { color, .. }) | Spot::Hand(color) => Some(color),
            Spot::Square(_) => None,
        };
        match (action, held) {
            (Action::Select(Spot::Square(square)), _) => editor.touch(square),
            // The end of a drag.
            (Action::Release(Some(Spot::Square(square))), Some(held))
                if held != Held::From(square) =>
            {
                editor.touch(square)
            }
            (Action::Select(spot), Some(held))
            | (Action::Release(Some(spot)), Some(held @ Held::From(_)))
                if hand(spot).is_some() =>
            {
                editor.put_in_hand(held, hand(spot))
            }
            (Action::Select(Spot::InHand(piece)), None) => editor.take_from_hand(piece),
            (Action::Choose(index), _) => {
                editor.held = Some(Held::New(tray()[index])).filter(|&it| Some(it) != held)
            }
            (Action::Enter(text) | Action::Paste(text), _) => _ = self.take_text(&text, context),
            (Action::Do(command), _) => match (command, meant) {
                (Command::Invert, Held::From(square)) => editor.turn_over(square),
                (Command::Invert, Held::New(_)) => editor.turn_over(cursor),
                (Command::ToHand, _) => editor.put_in_hand(meant, None),
                (Command::Erase, _) => editor.remove(meant),
                (Command::Undo, _) => editor.undo(),
                (Command::SwitchMode, _) => editor.switch_turn(),
                (Command::NextLevel, _) => editor.switch_kind(),
                (Command::GiveUp, _) => editor.clear(),
                (Command::Cancel, _) => editor.held = None,
                (Command::NextItem | Command::PreviousItem, _) => {
                    editor.held = command.after(held, tray().map(Held::New).into())
                }
                _ => return self.command(command, context),
            },
            _ => {}
        }
        Response::Stay
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Response {
        let wording = context.wording();
        let puzzle = match self.status() {
            Some(Status::Known(assessment)) => assessment.puzzle().cloned(),
            _ => None,
        };
        match (command, puzzle, self.is_for_game) {
            (Command::Back, _, true) => context.notice(say!(wording, "editor-unused")),
            (Command::Back, _, false) => context.notice(say!(wording, "editor-unsaved")),
            (Command::Examine, ..) => match self.board().setup.validate() {
                Ok(start) => {
                    return Response::Open(Route::AnalysisBoard(
                        Box::new(Record::new(start, &[])),
                        0,
                    ));
                }
                Err(_) => context.notice(say!(wording, "analysis-needs-a-position")),
            },
            (Command::AskForText, ..) => self.dialogue = Some(Dialogue::Lines(String::new())),
            (Command::Browse, ..) => {
                let (origins, faults) = Origin::in_packs(toml_files(context.folder.puzzles()));
                context.report(&faults);
                self.dialogue = Open::new(origins).map(Dialogue::Open);
                if self.dialogue.is_none() {
                    context.notice(say!(wording, "editor-nothing-to-open"));
                }
            }
            (Command::Solution, Some(puzzle), _) => {
                return Response::Push(Box::new(answer::Answer {
                    played: puzzle.solution.len().min(1),
                    puzzle,
                }));
            }
            (Command::Save, Some(puzzle), _) => {
                self.dialogue = Some(Dialogue::Save(Box::new(Save::new(
                    puzzle,
                    &self.editor,
                    &self.last_save,
                    context,
                ))));
            }
            (_, Some(puzzle), _) => {
                let set = Set::titled(say!(wording, "editor-title"), vec![Arc::new(puzzle)]);
                return Response::Open(Route::in_set(set, 0, false));
            }
            (Command::PlayOn, _, true) => match self.editor.start_of_game() {
                Ok(start) => return Response::BackWith(Action::StartFrom(Box::new(start))),
                Err(_) => context.notice(say!(wording, "editor-not-playable")),
            },
            (_, _, true) => {}
            (_, _, false) => context.notice(say!(wording, "editor-needs-a-mate")),
        }
        Response::Stay
    }

    /// Tells whether the dialogue is over.
    fn converse(&mut self, dialogue: &mut Dialogue, action: Action, context: &mut Context) -> bool {
        match (dialogue, action) {
            (_, Action::Do(Command::Cancel | Command::Back)) => return true,
            (Dialogue::Lines(lines), Action::Edit(text)) => *lines = text,
            (Dialogue::Lines(lines), Action::Paste(text)) => {
                return self.take_text(&(lines.clone() + &text), context);
            }
            (Dialogue::Lines(lines), Action::Do(_)) => return self.take_text(lines, context),
            (Dialogue::Open(open), Action::Focus(index)) => open.focus = index,
            (Dialogue::Open(open), Action::Choose(index)) => {
                self.editor.open(open.origins.swap_remove(index));
                self.last_save.setup = self.editor.setup().clone();
                return true;
            }
            (Dialogue::Save(save), Action::Do(Command::Proceed)) => {
                return save.store(&mut self.editor, &mut self.last_save, context);
            }
            (Dialogue::Save(save), action) => save.act(action),
            _ => {}
        }
        false
    }
}

impl Screen for EditorScreen {
    fn view(&self, view: &mut View, context: &Context) {
        let wording = view.wording;
        view.title = match self.is_for_game {
            true => say!(wording, "editor-game-title"),
            false => words::title(wording, self.editor.origin()),
        };
        match &self.dialogue {
            None => return self.show_board(view, context),
            Some(Dialogue::Open(open)) => open.show(view),
            Some(Dialogue::Save(save)) => save.show(view),
            Some(Dialogue::Lines(value)) => {
                view.text
                    .heading(say!(wording, "editor-paste"))
                    .plain(say!(wording, "editor-paste-about"));
                view.ask_for(Field {
                    has_lines: true,
                    ..Field::new(String::new(), value)
                });
                view.offer(Command::NextItem, say!(wording, "action-set-up"));
            }
        }
        view.offer(Command::Cancel, say!(wording, "action-cancel"));
        view.allow([Command::Back]);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        if !matches!(action, Action::Release(_)) {
            self.is_warned = action == Command::Back.into() && self.dialogue.is_none();
        }
        let Some(mut dialogue) = self.dialogue.take() else {
            return self.edit(action, context);
        };
        self.dialogue = (!self.converse(&mut dialogue, action, context)).then_some(dialogue);
        Response::Stay
    }

    fn control(&mut self) -> Option<&mut Control> {
        self.dialogue.is_none().then_some(&mut self.control)
    }

    /// The solver follows each change.
    fn tick(&mut self, context: &mut Context) {
        let (setup, puzzle) = (self.editor.setup(), self.editor.puzzle().ok());
        match &mut self.status {
            Some((status, of_setup, of_puzzle))
                if (&*of_setup, &*of_puzzle) == (setup, &puzzle) =>
            {
                status.tick()
            }
            status => {
                *status = Some((
                    Status::of(&self.editor, self.is_for_game, context),
                    setup.clone(),
                    puzzle,
                ))
            }
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        (!self.is_for_game).then(|| Address::editor(self.editor.setup()))
    }

    fn link(&self, context: &Context) -> Option<Address> {
        let puzzle = self.editor.puzzle().ok().filter(|_| !self.is_for_game)?;
        let title = say!(context.wording(), "editor-title");
        Some(Address::pack(&Pack::new(title, vec![puzzle])))
    }
}
