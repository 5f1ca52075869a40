//! Stepping through a game, with the mates that were missed or walked into.

use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::control::Control;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Paint, Row, Tone, View, Wording, say};
use std::sync::Arc;

use crate::app::game_view;
use crate::app::saved_games::save_mates;
use crate::content::pack::Puzzle;
use crate::content::plain;
use crate::notation::record::{Note, Record};
use crate::platform::Job;
use crate::shogi::Color;
use crate::shogi::game::Game;
use crate::text::play::review as words;
use crate::trainer::game_review::{GameReview, Oversight};
use crate::trainer::library::Set;

pub(super) struct GameReviewScreen {
    record: Record,
    game: Game,
    /// How many moves are on the board.
    plies: usize,
    control: Control,
    searching: Option<Job<GameReview>>,
    review: GameReview,
    /// The oversight that the board stands before.
    chosen: Option<usize>,
    /// Its mate is hidden at first, for the learner to look for.
    shows_mate: bool,
}

impl GameReviewScreen {
    pub(super) fn new(record: Record, plies: usize, context: &Context) -> GameReviewScreen {
        let (copy, game) = (
            record.clone(),
            Game::after(record.start.clone(), &record.moves()),
        );
        GameReviewScreen {
            plies: plies.min(game.moves().len()),
            game,
            record,
            control: Control::default(),
            searching: Some(context.start(move |stop| GameReview::of(&copy, stop))),
            review: GameReview::default(),
            chosen: None,
            shows_mate: false,
        }
    }

    fn oversight(&self) -> Option<&Oversight> {
        self.review.oversights.get(self.chosen?)
    }

    fn go_to(&mut self, plies: usize) {
        (self.plies, self.shows_mate) = (plies, false);
        self.chosen = self
            .review
            .oversights
            .iter()
            .position(|it| it.ply == plies + 1);
    }

    fn choose(&mut self, index: usize) {
        self.go_to(self.review.oversights[index].ply - 1);
        self.chosen = Some(index);
    }

    fn choose_next(&mut self, is_back: bool) {
        let all = &self.review.oversights;
        let passed = self
            .chosen
            .unwrap_or_else(|| all.partition_point(|it| it.ply <= self.plies));
        let step = if is_back {
            all.len() - 1
        } else {
            usize::from(self.chosen.is_some())
        };
        self.choose((passed + step) % all.len());
    }

    fn puzzles(&self, wording: Wording) -> Vec<Puzzle> {
        words::puzzles(wording, &self.record, &self.review.oversights)
    }

    fn save(&self, context: &mut Context) {
        let (wording, puzzles) = (context.wording(), self.puzzles(context.wording()));
        if puzzles.is_empty() {
            return context.notice(say!(wording, "play-nothing-to-save"));
        }
        match save_mates(&context.folder, &puzzles, wording) {
            Err(fault) => context.notice(fault),
            Ok((_, appended, events)) => {
                context.notice(words::saved(wording, appended.added));
                context.pack_changed(appended.backup);
                events.into_iter().for_each(|event| context.record(event));
            }
        }
    }
}

impl Screen for GameReviewScreen {
    fn view(&self, view: &mut View, _context: &Context) {
        let (wording, position, line) = (
            view.wording,
            &self.game.positions()[self.plies],
            &self.record.main,
        );
        // In a game against the computer only the computer is named.
        let viewpoint = if matches!(self.record.players.0, [Some(_), None]) {
            Color::White
        } else {
            Color::Black
        };
        let mut board = game_view::board(&self.game, self.plies, viewpoint);
        (view.title, view.standing) = (
            words::title(wording, &self.record),
            words::place(wording, self.plies, self.game.moves().len()),
        );
        view.offer_steps();
        let summary = words::summary(wording, &self.review);
        for oversight in &self.review.oversights {
            view.list
                .push(Row::new(words::headline(wording, oversight), ""));
        }
        match (&self.searching, view.list.first_mut()) {
            (Some(_), _) => _ = view.text.dim(say!(wording, "play-searching")),
            (None, None) => {
                view.text.heading(summary);
                view.allow([Command::Save]);
            }
            (None, Some(_)) => {
                view.text.heading(summary);
                view.offer(Command::Next, say!(wording, "action-next"));
                view.offer(Command::Save, say!(wording, "action-save-all"));
                view.allow([Command::Previous, Command::NextItem, Command::PreviousItem]);
                view.allow(self.chosen.is_none().then_some(Command::Proceed));
            }
        }
        if let Some(oversight) = self.oversight() {
            let last = self.game.moves()[..self.plies].last().copied();
            let wording = wording.after(last, position);
            view.text
                .gap()
                .plain(wording.oversight(position, oversight));
            view.text.each(
                Tone::Good,
                self.shows_mate.then(|| wording.mating_line(oversight)),
            );
            board
                .marks
                .paint(oversight.played.map(|mv| mv.to()), Paint::Bad);
            board
                .marks
                .paint(oversight.played.and_then(|mv| mv.origin()), Paint::Lit);
            view.offer(Command::Proceed, say!(wording, "action-solve"));
            view.offer(Command::Solution, say!(wording, "action-show-mate"));
        }
        let ending = line.ending.filter(|_| self.plies == line.steps.len());
        view.text.gap().each(
            Tone::Strong,
            ending.map(|ending| words::result(wording, ending, position.turn())),
        );
        let notes = line.steps[..self.plies]
            .last()
            .map_or(&line.notes, |step| &step.notes);
        view.text
            .each(Tone::Dim, notes.iter().filter_map(Note::comment).map(plain));
        view.offer(Command::PlayOn, say!(wording, "action-play-from-here"));
        (view.board, view.focus) = (Some(board), self.chosen);
        view.moves = Some(game_view::moves(&self.game, self.plies, wording));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        let (wording, position) = (context.wording(), &self.game.positions()[self.plies]);
        match (action, self.chosen) {
            (Action::Focus(index), _) => self.choose(index),
            (Action::Do(Command::Proceed), Some(index)) => {
                let puzzles = self.puzzles(wording).into_iter().map(Arc::new).collect();
                return Response::Open(Route::in_set(
                    Set::titled(words::players(wording, &self.record), puzzles),
                    index,
                    false,
                ));
            }
            (Action::Do(Command::Proceed | Command::Next | Command::NextItem), _) => {
                self.choose_next(false)
            }
            (Action::Do(Command::Previous | Command::PreviousItem), _) => self.choose_next(true),
            (Action::Do(Command::Solution), _) => self.shows_mate = !self.shows_mate,
            (Action::Do(Command::Save), _) => self.save(context),
            (Action::Do(Command::PlayOn), _) if position.has_both_kings() => {
                return Response::Open(Route::Lobby(Some(Box::new(position.clone()))));
            }
            (Action::Do(Command::PlayOn), _) => context.notice(say!(wording, "play-needs-kings")),
            (Action::Do(step), _) => self.go_to(
                step.step(self.plies, self.game.moves().len())
                    .unwrap_or(self.plies),
            ),
            _ => {}
        }
        Response::Stay
    }

    fn control(&mut self) -> Option<&mut Control> {
        Some(&mut self.control)
    }

    fn tick(&mut self, _context: &mut Context) {
        if let Some(review) = Job::finished(&mut self.searching) {
            self.review = review;
            self.go_to(self.plies);
        }
    }
}
