//! A board on which either side's moves are tried, with a record's variations and the engine's lines beside it.

mod thinking;

use std::cell::OnceCell;

use crate::app::action::{Action, Address, Command};
use crate::app::context::Context;
use crate::app::control::Control;
use crate::app::game_view;
use crate::app::route::Route;
use crate::app::saved_games::AnalysisFile;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Field, Mode, Row, Tone, View, say};
use crate::content::{plain, salvage};
use crate::engine::Analyst;
use crate::notation::record::Record;
use crate::shogi::Move;
use crate::text::play::{self, review};
use crate::trainer::analysis::MoveTree;
use crate::trainer::play::choices::Engines;
use thinking::Thinking;

pub(super) struct AnalysisBoard {
    tree: MoveTree,
    /// How it stood before each change.
    earlier: Vec<MoveTree>,
    /// As it was opened, or last saved.
    saved: Record,
    file: AnalysisFile,
    thinking: Thinking,
    /// The engine's line that is in focus, if it is none of the record's moves.
    engine_line: Option<usize>,
    /// The arrows move the cursor, and no longer step through the moves.
    is_moving: bool,
    comment: Option<String>,
    control: Control,
    /// The last action asked to leave with something unsaved.
    is_warned: bool,
    /// It packs the whole record, and a browser asks for it after every tick and drag.
    address: OnceCell<Address>,
}

impl AnalysisBoard {
    pub(super) fn new(record: Record, plies: usize) -> AnalysisBoard {
        AnalysisBoard {
            saved: record.clone(),
            tree: MoveTree::new(record, plies),
            earlier: Vec::new(),
            file: AnalysisFile::default(),
            thinking: Thinking::default(),
            engine_line: None,
            is_moving: false,
            comment: None,
            control: Control::default(),
            is_warned: false,
            address: OnceCell::new(),
        }
    }

    /// The move of the row in focus.
    fn next_move(&self) -> Option<Move> {
        match self.engine_line {
            Some(index) => self.thinking.first_move(index),
            None => {
                (self.tree.continuations().iter()).find_map(|it| it.is_followed.then_some(it.mv))
            }
        }
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut MoveTree) -> T) -> T {
        let before = self.tree.clone();
        let outcome = change(&mut self.tree);
        if before.record() != self.tree.record() {
            self.earlier.push(before);
        }
        outcome
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        self.is_moving = false;
        if let Err(reason) = self.change(|tree| tree.play(mv)) {
            context.notice(
                context
                    .wording()
                    .illegal(self.tree.game().position(), mv, reason),
            );
        }
    }

    /// Once the engine's line is followed, so is the best one after it.
    fn go_forward(&mut self, context: &mut Context) {
        if let Some(mv) = self.next_move() {
            self.play(mv, context);
            self.engine_line = self.engine_line.map(|_| 0);
        }
    }

    fn focus(&mut self, index: usize) {
        let continuations = self.tree.continuations();
        self.engine_line = index.checked_sub(continuations.len());
        (continuations.get(index).into_iter()).for_each(|&it| self.tree.follow(it));
    }

    fn switch_engine(&mut self, context: &mut Context) {
        let (engines, faults) = salvage::<Engines>(&context.folder.settings());
        context.report(&faults);
        let names = Vec::from_iter(engines.all.iter().map(|it| it.name()));
        if names.is_empty() {
            context.notice(say!(context.wording(), "analysis-no-other-engine"));
        }
        let next = Command::NextItem.after(context.analyst.name().map(String::from), names);
        let next = next.and_then(|name| engines.named(&name));
        context.analyst = next.map_or_else(Analyst::default, |entry| entry.analyst());
        self.thinking = Thinking::default();
    }

    fn save(&mut self, context: &mut Context) {
        let (wording, record) = (context.wording(), self.tree.record());
        match self
            .file
            .save(record, &context.folder.games(), context.now())
        {
            Ok(file) => {
                context.notice(play::saved(wording, file.path()));
                self.saved = record.clone();
            }
            Err(fault) => context.notice(play::not_saved(wording, &fault)),
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Response {
        let game = self.tree.game();
        match command {
            Command::Proceed => self.is_moving = true,
            Command::Cancel => self.is_moving = false,
            Command::Forward => self.go_forward(context),
            Command::NextItem | Command::PreviousItem => self.engine_line = Some(0),
            Command::AskForText => self.comment = Some(String::new()),
            Command::Save => self.save(context),
            Command::SwitchMode => self.switch_engine(context),
            Command::ThinkLonger => self.thinking.think_longer(),
            Command::PlayOn => {
                let route = Route::playing_on(game.position(), context.wording());
                return Response::open_or_tell(route, context);
            }
            _ => {
                match command {
                    Command::Undo => self.tree = self.earlier.pop().unwrap_or(self.tree.clone()),
                    Command::Erase => self.tree.leave_variation(),
                    step => self
                        .tree
                        .go_to(step.step(self.tree.ply(), usize::MAX).unwrap_or(0)),
                }
                self.engine_line = None;
            }
        }
        Response::Stay
    }

    fn show_board(&self, view: &mut View, context: &Context) {
        let (line, game, ply) = (self.tree.line(), self.tree.game(), self.tree.ply());
        let wording = (view.wording).after(game.moves().last().copied(), game.position());
        let viewpoint = self.tree.record().unnamed_side().unwrap_or_default();
        let mut board = game_view::board(&line, ply, viewpoint);
        board.mode = if self.is_moving {
            Mode::Move
        } else {
            Mode::Retry
        };
        let best = self.thinking.first_move(self.engine_line.unwrap_or(0));
        board.marks.arrow(best, Tone::Accent);
        (view.board, view.moves) = (Some(board), Some(game_view::moves(&line, ply, wording)));
        view.standing = match self.tree.is_on_the_main_line() {
            true => review::place(wording, ply, self.tree.record().main.steps.len()),
            false => say!(wording, "analysis-in-variation", ply),
        };
        let continuations = self.tree.continuations();
        for it in &continuations {
            let kind = match it.is_main {
                true => say!(wording, "analysis-main-line"),
                false => say!(wording, "analysis-variation"),
            };
            view.list
                .push(Row::new(wording.mv(game.position(), it.mv), kind));
        }
        self.thinking.show(view, &game, wording, context);
        view.focus = match self.engine_line {
            Some(index) => Some(continuations.len() + index).filter(|&row| row < view.list.len()),
            None => continuations.iter().position(|it| it.is_followed),
        };
        view.text.each(
            Tone::Strong,
            game.end().map(|end| play::ending(wording, &game, end)),
        );
        view.text
            .gap()
            .each(Tone::Accent, self.tree.comments().into_iter().map(plain));
    }

    fn offer(&self, view: &mut View, context: &Context) {
        let wording = view.wording;
        if self.is_moving {
            view.offer(Command::Cancel, say!(wording, "action-cancel"));
            view.focus = None;
            return;
        }
        view.offer_steps();
        view.offer(Command::Proceed, say!(wording, "action-move"))
            .is_for_keys = true;
        view.offer(Command::AskForText, say!(wording, "action-comment"));
        view.offer(Command::Save, say!(wording, "action-save"));
        if !self.earlier.is_empty() {
            view.offer(Command::Undo, say!(wording, "action-undo"));
        }
        if !self.tree.is_on_the_main_line() {
            view.offer(Command::Erase, say!(wording, "action-leave-variation"));
        }
        view.offer_minor(Command::ThinkLonger, say!(wording, "action-think-longer"));
        if !context.is_in_a_browser() {
            view.offer_minor(Command::SwitchMode, say!(wording, "action-engine"));
        }
        view.offer_minor(Command::PlayOn, say!(wording, "action-play-from-here"));
        view.allow([Command::NextItem, Command::PreviousItem]);
    }
}

impl Screen for AnalysisBoard {
    fn view(&self, view: &mut View, context: &Context) {
        let wording = view.wording;
        view.title = say!(wording, "analysis-board");
        if let Some(value) = &self.comment {
            view.ask_for(Field::new(say!(wording, "analysis-comment"), value));
            view.text.dim(say!(wording, "analysis-comment-about"));
            view.offer(Command::Proceed, say!(wording, "action-done"));
            view.offer(Command::Cancel, say!(wording, "action-cancel"));
        } else {
            self.show_board(view, context);
            self.offer(view, context);
        }
        if !self.is_warned && *self.tree.record() != self.saved {
            view.offer(Command::Back, say!(wording, "action-back"));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        self.address.take();
        self.is_warned = action == Command::Back.into();
        if self.is_warned {
            context.notice(say!(context.wording(), "analysis-unsaved"));
            return Response::Stay;
        }
        match (action, self.comment.take()) {
            (Action::Edit(text), Some(_)) => self.comment = Some(text),
            (Action::Do(Command::Proceed), Some(text)) => self.change(|it| it.add_comment(&text)),
            (Action::Do(Command::Cancel), Some(_)) => {}
            (Action::Do(command), None) => return self.command(command, context),
            (Action::BeginMove, None) => self.is_moving = true,
            (Action::Play(mv), None) => {
                self.engine_line = None;
                self.play(mv, context);
            }
            (Action::Focus(index), None) => self.focus(index),
            (Action::Choose(_), None) => self.go_forward(context),
            (_, comment) => self.comment = comment,
        }
        Response::Stay
    }

    fn control(&mut self) -> Option<&mut Control> {
        self.comment.is_none().then_some(&mut self.control)
    }

    fn tick(&mut self, context: &mut Context) {
        self.thinking.follow(self.tree.game(), context);
    }

    fn address(&self, _: &Context) -> Option<Address> {
        let pack = || Address::analysis(self.tree.record(), self.tree.ply());
        Some(self.address.get_or_init(pack).clone())
    }

    fn link(&self, context: &Context) -> Option<Address> {
        self.address(context)
    }
}
