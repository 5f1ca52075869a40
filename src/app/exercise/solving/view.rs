//! What is shown of an attempt, and what can be done with it.

use super::Solving;
use crate::app::action::Command;
use crate::app::context::{Context, Pause};
use crate::app::exercise::coach::{Coach, Insight};
use crate::app::exercise::interface::Purpose;
use crate::app::game_view;
use crate::app::view::{Board, Marks, Mode, MoveList, Paint, Sign, Text, Tone, View, Wording, say};
use crate::content::lesson::Aim;
use crate::content::pack::PuzzleKind;
use crate::shogi::game::Game;
use crate::shogi::{Color, Position};
use crate::text::{practice, puzzle as words};
use crate::trainer::attempt::Phase;
use crate::trainer::goal::{Effect, Judged, Ruling, Study};
use crate::trainer::hints::Hint;

impl<G: Coach> Solving<G> {
    pub(super) fn show(&self, view: &mut View, context: &Context) {
        let (wording, mut board) = (view.wording, self.board());
        let is_coached = self.purpose != Purpose::TimedRun;
        let insight = (is_coached && !self.stands_still())
            .then(|| G::insight(&self.attempt, self.ply, wording));
        let insight = insight.flatten();
        self.tell_status(view.text.gap(), &mut board.marks, wording);
        self.tell_doubt(view.text.gap(), wording);
        self.tell_notes(view, &mut board.marks);
        self.tell_hints(view.text.gap(), &mut board.marks, wording);
        match self.attempt.puzzle().plan.as_ref().map(|it| &it.aim) {
            Some(Aim::PlayOn(_)) => view.moves = Some(self.game_moves(wording)),
            _ => self.tell_moves(view.text.gap(), wording),
        }
        if self.attempt.is_over() && is_coached && self.pause.is_none() {
            self.tell_afterword(view.text.gap(), wording, context);
        }
        self.offer(view, insight.as_ref());
        if let Some(insight) = insight.filter(|it| self.shows_insight || it.shows_unasked) {
            board.marks.add(&insight.marks);
            if self.shows_insight {
                (view.text, board.marks.arrows) = (insight.text, insight.marks.arrows);
            }
            view.text.gap().each(Tone::Dim, insight.legend);
        }
        view.board = Some(board);
        view.is_waiting = self.is_thinking();
        view.refresh = Pause::refresh(self.pause, view.refresh, context);
    }

    /// For the moves from a position of the attempt.
    fn wording_at(&self, position: &Position, wording: Wording) -> Wording {
        let line = [self.attempt.line(), self.attempt.draft()].concat();
        wording.along(self.attempt.puzzle().position(), &line, position)
    }

    fn is_thinking(&self) -> bool {
        self.judging.is_some() || self.hinting.is_some()
    }

    /// In reading mode: have moves been made that the board does not show?
    fn stands_still(&self) -> bool {
        self.is_reading() && !(self.attempt.line().is_empty() && self.attempt.draft().is_empty())
    }

    fn may_switch_mode(&self) -> bool {
        let attempt = &self.attempt;
        let is_unmoved =
            attempt.line().is_empty() && attempt.draft().is_empty() && !attempt.is_over();
        self.purpose.allows_reading(attempt.puzzle()) && is_unmoved && attempt.length() != Some(1)
    }

    /// Where the moves that play a failed one out begin, if they are on the board and follow a pass.
    fn passed(&self) -> Option<Position> {
        let debrief = self.commentary.debrief.as_ref()?;
        (debrief.follows_a_pass && self.commentary.ahead > 0).then_some(())?;
        self.attempt.position_at(self.ply).passed()
    }

    fn board(&self) -> Board {
        let (attempt, puzzle) = (&self.attempt, self.attempt.puzzle());
        let ahead = &self.onward()[..self.commentary.ahead];
        let played = &attempt.line()[..self.ply];
        let mut board = match self.passed() {
            Some(passed) => G::board(&puzzle.at(passed), ahead),
            None => G::board(puzzle, &[played, ahead].concat()),
        };
        if self.stands_still() {
            // It takes the moves of the imagined position, and shows nothing that would give that away.
            board = G::board(puzzle, &[attempt.line(), attempt.draft()].concat());
            (board.setup, board.marks) = (puzzle.position().setup(), Marks::default());
            (board.shows_destinations, board.names_pieces) = (false, false);
            board.holds_the_rest &= attempt.draft().len().is_multiple_of(2);
            let imagined = attempt.imagined();
            Color::ALL
                .into_iter()
                .for_each(|it| board.setup.set_hand(it, imagined.hand(it)));
        }
        let judged = self
            .submitted
            .filter(|_| self.judging.is_some() && !self.is_reading());
        board.marks.arrow(judged, Tone::Dim);
        board.mode = match attempt.phase() {
            Phase::Solving if self.judging.is_some() || self.pause.is_some() => Mode::Wait,
            Phase::Solving => Mode::Move,
            Phase::Refuted => Mode::Retry,
            Phase::Solved | Phase::GaveUp => Mode::Look,
        };
        board
    }

    fn tell_status(&self, text: &mut Text, marks: &mut Marks, wording: Wording) {
        let attempt = &self.attempt;
        match (attempt.phase(), attempt.study()) {
            (_, Some(Study::Unsolvable)) => text
                .toned(
                    Tone::Bad,
                    say!(wording, "puzzle-unsolvable", kind = attempt.puzzle().kind),
                )
                .gap(),
            (Phase::GaveUp, Some(Study::TooHard)) => text,
            (Phase::GaveUp, None) => text.dim(say!(wording, "puzzle-thinking")),
            (Phase::GaveUp, _) => {
                let how = (attempt.line().len() > 1).then(|| say!(wording, "puzzle-step-through"));
                (text.toned(Tone::Strong, say!(wording, "puzzle-solution"))).each(Tone::Plain, how)
            }
            (Phase::Solved, _) => text.toned(
                Tone::Strong,
                words::solved(wording, attempt.misses(), attempt.hints_taken()),
            ),
            _ => text,
        };
        // A verdict waits until the moves that it speaks of are on the board.
        let verdict = attempt
            .latest()
            .filter(|_| self.ply == attempt.line().len());
        if self.is_thinking() {
            text.dim(say!(wording, "puzzle-thinking"));
        } else if let Some(judged) = verdict {
            self.tell_verdict(judged, text, marks, wording);
        } else if attempt.is_untouched() {
            let reading = self.may_switch_mode().then(|| match self.reads_ahead {
                true => say!(wording, "practice-reading"),
                false => say!(wording, "practice-offer-reading"),
            });
            text.each(Tone::Dim, reading)
                .gap()
                .each(Tone::Dim, G::remark(attempt.puzzle(), wording));
        }
    }

    /// What the solver has not proved of the puzzle, and whether it is still at work on it.
    fn tell_doubt(&self, text: &mut Text, wording: Wording) {
        let attempt = &self.attempt;
        if attempt.study_is_open() && (attempt.is_untouched() || attempt.is_over()) {
            let (mates, searching) = (attempt.puzzle().estimated, self.is_studying_further());
            text.dim(match attempt.puzzle().kind {
                PuzzleKind::Brinkmate | PuzzleKind::Defend => say!(wording, "puzzle-endgame-doubt"),
                _ => say!(wording, "puzzle-doubt", mates, searching),
            });
        }
    }

    fn tell_verdict(
        &self,
        judged: &Judged<G>,
        text: &mut Text,
        marks: &mut Marks,
        wording: Wording,
    ) {
        let wording = self.wording_at(&judged.position, wording);
        let (tone, advice) = match judged.verdict.effect() {
            _ if self.attempt.reply_replaced() => {
                (Tone::Plain, Some(say!(wording, "practice-better-defence")))
            }
            Effect::Solves | Effect::Best => (Tone::Good, None),
            Effect::Slower => (Tone::Plain, Some(say!(wording, "puzzle-play-on"))),
            Effect::Fails if self.purpose == Purpose::TimedRun => (Tone::Bad, None),
            Effect::Fails => (Tone::Bad, Some(say!(wording, "puzzle-try-again"))),
            Effect::Void => (Tone::Plain, None),
        };
        let unmarked = &mut Marks::default();
        let marks = if self.shows_insight { unmarked } else { marks };
        let Some(debrief) = &self.commentary.debrief else {
            text.toned(tone, G::comment(judged, wording, marks))
                .each(Tone::Dim, advice);
            return;
        };
        // The other side's next move, unless the learner makes the first as if after a pass.
        let (ahead, mine) = (
            self.commentary.ahead,
            self.attempt.line().len().is_multiple_of(2),
        );
        let is_theirs = ahead.is_multiple_of(2) != (mine || debrief.follows_a_pass);
        marks.arrow(
            debrief.onward.get(ahead).copied().filter(|_| is_theirs),
            Tone::Bad,
        );
        match self.commentary.ahead {
            0 => marks.paint(debrief.lit, Paint::Lit),
            ahead if ahead == debrief.onward.len() => {
                marks.paint(debrief.lit_at_the_end, Paint::Missed)
            }
            _ => {}
        }
        let steps = (!debrief.onward.is_empty()).then(|| say!(wording, "coach-step-through"));
        text.toned(tone, G::comment(judged, wording, &mut Marks::default()));
        (debrief.tell)(text, wording);
        text.dim(wording.sentences(steps.into_iter().chain(advice)));
    }

    /// The note on the move that is on the board. At the end of the line, all the others, where there is room.
    fn tell_notes(&self, view: &mut View, marks: &mut Marks) {
        let (notes, is_the_end) = (
            &self.commentary.notes,
            self.ply == self.attempt.line().len(),
        );
        if self.pause.is_some() || self.shows_insight {
        } else if is_the_end && self.attempt.latest().is_some() {
            view.aside_comes_first = true;
            let earlier = notes.iter().take(self.ply / 2);
            earlier.for_each(|note| _ = view.aside.gap().plain((note.words)(view.wording)));
        } else if let Some(note) = self.ply.checked_sub(1).and_then(|ply| notes.get(ply / 2)) {
            marks.paint(note.lit, Paint::Lit);
            view.text.gap().plain((note.words)(view.wording));
        }
    }

    fn tell_hints(&self, text: &mut Text, marks: &mut Marks, wording: Wording) {
        if let Some(hint) = self.attempt.own_hint() {
            text.term("★", hint.into());
        }
        let Some(hints) = self.attempt.hints() else {
            return;
        };
        let (position, mv) = (&hints.position, hints.first_move);
        let wording = self.wording_at(position, wording);
        for &hint in hints.given() {
            match hint {
                _ if !self.attempt.draft().is_empty() => {}
                Hint::Piece => marks.mover(mv, position.turn()),
                Hint::Square => marks.sign([mv.to()], Sign::Star),
                Hint::Move => marks.arrow(Some(mv), Tone::Good),
                Hint::Idea => {}
            }
            let told = wording.move_hint(position, mv, hint);
            text.term(
                "★",
                told.unwrap_or_else(|| G::tell_idea(&hints.idea, wording)),
            );
        }
    }

    /// For a line that may be as long as a game.
    fn game_moves(&self, wording: Wording) -> MoveList {
        let (attempt, ahead) = (&self.attempt, &self.onward()[..self.commentary.ahead]);
        let shown = self.pause.map_or(attempt.line().len(), |_| self.ply);
        let line = [&attempt.line()[..shown], ahead].concat();
        let game = Game::after(attempt.puzzle().position().clone(), &line);
        game_view::moves(
            &game,
            (self.ply + ahead.len()).min(game.moves().len()),
            wording,
        )
    }

    fn tell_moves(&self, text: &mut Text, wording: Wording) {
        let attempt = &self.attempt;
        let played = self
            .pause
            .map_or(attempt.line(), |_| &attempt.line()[..self.ply]);
        let ahead = &self.onward()[..self.commentary.ahead];
        let (start, line) = (
            attempt.puzzle().position(),
            [played, attempt.draft(), ahead].concat(),
        );
        let written = match self.passed() {
            Some(passed) => {
                let pass = vec![say!(wording, "endgame-pass")];
                [
                    wording.moves(start, played),
                    pass,
                    wording.moves(&passed, ahead),
                ]
                .concat()
            }
            None => wording.moves(start, &line),
        };
        let current = written.len() - (played.len() - self.ply);
        text.moves(written, current);
        if self.stands_still() && self.judging.is_none() {
            text.gap().dim(say!(
                wording,
                "practice-reading-turn",
                attacks = line.len().is_multiple_of(2)
            ));
        }
    }

    fn tell_afterword(&self, text: &mut Text, wording: Wording, context: &Context) {
        let puzzle = self.attempt.puzzle();
        let composers = (!puzzle.shortest.is_empty())
            .then(|| wording.line(puzzle.position(), &puzzle.solution));
        text.each(
            Tone::Plain,
            composers.map(|line| say!(wording, "puzzle-composers-line", line)),
        )
        .gap();
        text.each(Tone::Plain, puzzle.note.clone()).gap();
        text.each(Tone::Plain, words::themes(wording, &puzzle.themes))
            .gap();
        text.each(
            Tone::Plain,
            self.rated.map(|rated| {
                practice::rating_change(
                    wording,
                    rated,
                    context.summary().rating_for(puzzle.kind.id()),
                )
            }),
        );
        if self.purpose.is_recorded() {
            text.each(
                Tone::Dim,
                puzzle.rating.map(|rating| words::rating(wording, rating)),
            );
            text.each(
                Tone::Dim,
                practice::comes_back(wording, puzzle, context.summary(), context.today()),
            );
        }
    }

    /// The screen's own offers, which are in the view, take their place among these.
    fn offer(&self, view: &mut View, insight: Option<&Insight>) {
        let (wording, attempt, phase) = (view.wording, &self.attempt, self.attempt.phase());
        let mut own = std::mem::take(&mut view.offers);
        if self.shows_insight || self.is_thinking() && !attempt.is_over() {
            view.offer(Command::Cancel, say!(wording, "action-cancel"))
                .is_for_keys = self.shows_insight;
        }
        let is_coached = self.purpose != Purpose::TimedRun && !self.is_thinking();
        let has_draft = !attempt.draft().is_empty();
        let again = say!(wording, "action-try-again");
        match phase {
            Phase::Solving => {
                if has_draft && self.judging.is_none() {
                    view.offer(Command::Done, say!(wording, "action-done"));
                }
                if has_draft || !attempt.line().is_empty() {
                    view.offer(Command::Undo, say!(wording, "action-undo"));
                    view.offer_minor(Command::Again, say!(wording, "action-start-again"));
                }
            }
            Phase::Refuted => {
                view.offer(Command::Proceed, again);
                view.allow([Command::Undo]);
                view.offer_minor(Command::Again, say!(wording, "action-start-again"));
                if !self.onward().is_empty() {
                    view.offer_steps();
                }
            }
            Phase::GaveUp => {
                // Enter steps to the end of the solution, and then has the learner play it.
                let (shown, other) = match self.ply < attempt.line().len() {
                    true => (Command::Again, Command::Proceed),
                    false => (Command::Proceed, Command::Again),
                };
                view.offer_steps();
                view.offer(shown, again);
                view.allow([other]);
            }
            Phase::Solved => view.offers.append(&mut own),
        }
        view.allow((!attempt.is_over()).then_some(Command::Erase));
        let playout = G::playout(attempt, self.ply, &self.judge, &self.control, wording)
            .filter(|_| is_coached);
        let mut playout = playout.map(|(_, label)| label);
        if let Some(label) = playout.take_if(|_| phase == Phase::Refuted) {
            view.offer(Command::PlayOn, label);
        }
        if is_coached
            && (attempt.verdict_is_open() || attempt.study_is_open() && !self.studies_further)
        {
            view.offer(Command::ThinkLonger, say!(wording, "action-think-longer"));
        }
        if is_coached && !attempt.is_over() && attempt.study() != Some(&Study::Unsolvable) {
            if !has_draft
                && (phase == Phase::Refuted || attempt.hints().is_none_or(|hints| hints.has_more()))
            {
                view.offer(Command::Hint, say!(wording, "action-hint"));
            }
            view.offer(Command::Solution, say!(wording, "action-solution"))
                .warning = Some(self.purpose.warning(wording));
        }
        view.offers.append(&mut own);
        let is_studied = matches!(attempt.study(), Some(Study::Solution(_)));
        if is_coached && attempt.is_over() && is_studied && G::tree(attempt.puzzle(), 0).is_some() {
            view.offer(Command::NextItem, say!(wording, "action-explain"));
        }
        if let Some(insight) = insight.filter(|_| is_coached) {
            let hide = self.shows_insight.then(|| say!(wording, "action-hide"));
            view.offer(Command::Why, hide.unwrap_or_else(|| insight.label.clone()));
        }
        if attempt.sequel().is_some() && self.judging.is_none() {
            view.offer(Command::TryBlock, say!(wording, "action-try-block"));
        }
        if let Some(label) = playout {
            view.offer(Command::PlayOn, label);
        }
        if phase == Phase::Solved {
            view.offer_steps();
            view.offer(Command::Again, say!(wording, "action-try-again"));
        }
        if self.may_switch_mode() {
            view.offer(Command::SwitchMode, say!(wording, "action-reading-mode"));
        }
    }
}
