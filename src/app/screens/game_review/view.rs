//! What is shown of a game's analysis, and what can be done with it.

use super::{GameReviewScreen, Subject};
use crate::app::action::Command;
use crate::app::context::Context;
use crate::app::game_view;
use crate::app::view::{Board, Graph, Paint, Row, Tone, View, Wording, say};
use crate::content::plain;
use crate::engine::{Judgement, Score};
use crate::notation::record::Note;
use crate::shogi::Color;
use crate::shogi::game::Game;
use crate::text::analysis::{self as words, percent};
use crate::text::play::review;
use crate::trainer::analysis::{Cause, Mistake};

impl GameReviewScreen {
    pub(super) fn show(&self, view: &mut View, context: &Context) {
        let (wording, count) = (view.wording, self.game.moves().len());
        view.title = review::title(wording, &self.record);
        view.standing = review::place(wording, self.plies, count);
        view.graph = (count > 0).then(|| self.graph(wording));
        let mut board = game_view::board(&self.game, self.plies, self.viewpoint());
        let mut moves = game_view::moves(&self.game, self.plies, wording);
        for (ply, written) in (moves.first..).zip(&mut moves.moves) {
            *written += self
                .report()
                .mistake(ply)
                .map_or("", |it| words::mark(it.judgement));
        }
        view.moves = Some(moves);
        self.tell_progress(view, context);
        match (&self.subject, self.mistake()) {
            (&Subject::Line { is_better, shown }, Some(mistake)) => {
                board = self.show_line(view, mistake, is_better, shown);
            }
            (Subject::Summary(focus), _) => self.show_summary(view, *focus, context),
            _ => self.show_move(view, &mut board),
        }
        view.board = Some(board);
        if view.offer_of(Command::Forward).is_none() {
            view.offer_steps();
        }
        if self.analysing.is_running() && view.offer_of(Command::Cancel).is_none() {
            view.offer(Command::Cancel, say!(wording, "action-stop"));
        }
        view.offer(Command::Examine, say!(wording, "action-analysis-board"));
        match self.report().mistakes(self.side).next() {
            Some(_) => _ = view.offer(Command::Save, say!(wording, "action-save-all")),
            None => view.allow([Command::Save]),
        }
        view.offer(Command::PlayOn, say!(wording, "action-play-from-here"));
        view.offer_minor(Command::SwitchMode, say!(wording, "action-whose-mistakes"));
        view.allow([Command::Previous]);
    }

    fn viewpoint(&self) -> Color {
        self.side.unwrap_or_default()
    }

    /// For the side at the bottom, after so many moves.
    fn score(&self, plies: usize) -> Option<Score> {
        let before_the_next = self.report().get(plies + 1).map(|it| it.best.score);
        let score = before_the_next.or(self.report().get(plies).map(|it| -it.score_after))?;
        let is_to_move = self.game.positions()[plies].turn() == self.viewpoint();
        Some(if is_to_move { score } else { -score })
    }

    fn graph(&self, wording: Wording) -> Graph {
        let mistakes = self.report().mistakes(self.side);
        let marked = mistakes.filter(|(_, it)| it.judgement > Judgement::Inaccuracy);
        Graph {
            caption: say!(wording, "analysis-graph", side = self.viewpoint()),
            key: say!(wording, "analysis-graph-key"),
            shares: Vec::from_iter(
                (0..=self.game.moves().len()).map(|it| self.score(it).map(Score::chances)),
            ),
            marks: Vec::from_iter(
                marked.map(|(ply, it)| (ply, it.judgement == Judgement::Blunder)),
            ),
            current: self.plies,
        }
    }

    fn tell_progress(&self, view: &mut View, context: &Context) {
        let (wording, done, count) = (view.wording, self.report().len(), self.game.moves().len());
        if self.analysing.is_running() {
            view.standing = say!(wording, "analysis-progress", done, count);
        } else if self.analysing.is_stopped() {
            let name = context.analyst.name().unwrap_or_default();
            let failure = self.analysing.failure.as_ref();
            let failure = failure.map(|it| wording.engine_failure(name, self.game.start(), it));
            view.text.each(Tone::Bad, failure);
            view.text
                .dim(say!(wording, "analysis-stopped", done, count));
            view.offer(Command::ThinkLonger, say!(wording, "action-resume"));
        }
    }

    fn show_summary(&self, view: &mut View, focus: usize, context: &Context) {
        let wording = view.wording;
        for (ply, mistake) in self.report().moments(self.side) {
            let (label, cause) = words::moment(wording.in_game(&self.game, ply), ply, mistake);
            view.push_row(say!(wording, "analysis-moments"), Row::new(label, cause));
        }
        if !view.list.is_empty() {
            view.focus_on(focus.min(view.list.len() - 1), say!(wording, "action-open"));
            view.offer(Command::Next, say!(wording, "action-next-mistake"));
        }
        if self.analysing.is_running() {
            view.text.dim(view.standing.clone());
        }
        let is_telling = !self.analysing.is_running() || !view.list.is_empty();
        for side in self
            .sides()
            .filter(|_| is_telling && self.report().len() > 0)
        {
            let habit = self
                .report()
                .habit(side)
                .map(|it| words::habit(wording, it));
            view.text
                .plain(words::errors(wording, self.report(), side))
                .each(Tone::Strong, habit);
        }
        if let Some(lesson) = self.lesson(context) {
            let label = say!(wording, "analysis-lesson", title = lesson.title);
            view.text.button(Command::NextLevel, label);
            view.offer(Command::NextLevel, say!(wording, "action-open-lesson"))
                .is_for_keys = true;
        }
        let engine = context.analyst.name();
        view.text
            .gap()
            .dim(say!(wording, "analysis-estimated", engine));
        view.moves = None;
    }

    fn show_move(&self, view: &mut View, board: &mut Board) {
        let (wording, line) = (view.wording, &self.record.main);
        let position = &self.game.positions()[self.plies];
        if let Some(mistake) = self.mistake() {
            let wording = wording.in_game(&self.game, self.plies);
            view.text
                .toned(Tone::Bad, wording.mistake_heading(self.plies, mistake));
            view.text
                .dim(wording.chances_lost(mistake))
                .plain(wording.cause(mistake));
            view.text.each(Tone::Dim, wording.punishment(mistake));
            board.marks.paint([mistake.mv().to()], Paint::Bad);
            board
                .marks
                .paint(mistake.cause.iter().flat_map(Cause::squares), Paint::Lit);
            board
                .marks
                .arrow(mistake.played_line().get(1).copied(), Tone::Bad);
            self.offer_for(mistake, view);
        } else {
            let side = self.viewpoint();
            let chances = |score| say!(wording, "analysis-chances", side, percent = percent(score));
            view.text
                .each(Tone::Plain, self.score(self.plies).map(chances));
            view.allow([Command::Proceed]);
        }
        let ending = line.ending.filter(|_| self.plies == line.steps.len());
        let ending = ending.map(|ending| review::result(wording, ending, position.turn()));
        view.text.gap().each(Tone::Strong, ending);
        let notes = line.steps[..self.plies]
            .last()
            .map_or(&line.notes, |step| &step.notes);
        view.text
            .each(Tone::Dim, notes.iter().filter_map(Note::comment).map(plain));
        view.offer(Command::Next, say!(wording, "action-next-mistake"));
        view.offer(Command::Done, say!(wording, "action-summary"))
            .leads_on = false;
        view.allow([Command::NextItem, Command::PreviousItem]);
    }

    fn offer_for(&self, mistake: &Mistake, view: &mut View) {
        view.offer(Command::Proceed, say!(view.wording, "action-try-again"));
        view.allow([Command::Again]);
        view.offer(Command::Solution, say!(view.wording, "action-better-move"));
        if mistake.played_line().len() > 1 {
            view.offer(Command::Why, say!(view.wording, "action-show-line"));
        }
    }

    fn show_line(
        &self,
        view: &mut View,
        mistake: &Mistake,
        is_better: bool,
        shown: usize,
    ) -> Board {
        let wording = view.wording.in_game(&self.game, self.plies);
        let line = match is_better {
            true => {
                view.text.toned(Tone::Good, wording.better(mistake));
                mistake.better_line()
            }
            false => {
                view.text.plain(wording.cause(mistake));
                mistake.played_line()
            }
        };
        let game = Game::after(mistake.position.clone(), line);
        view.text
            .gap()
            .moves(wording.moves(game.start(), line), shown);
        view.offer(Command::Cancel, say!(wording, "action-to-the-game"));
        view.offer_steps();
        self.offer_for(mistake, view);
        view.offer(Command::Next, say!(wording, "action-next-mistake"));
        view.moves = None;
        game_view::board(&game, shown, self.viewpoint())
    }
}
