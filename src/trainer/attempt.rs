//! One go at one puzzle. It searches nothing itself: it asks a [`Question`] and takes the verdict.

mod reading;
mod study;
#[cfg(test)]
mod tests;

pub(crate) use study::Study;

use super::hints::Hints;
use crate::content::pack::Puzzle;
use crate::progress::{self, Daily, Event, Outcome, Time};
use crate::shogi::{Move, Position};
use crate::solver::Limits;
use crate::tsume::{Judge, Verdict};

/// A move for the judge, which may take it to another thread.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    position: Position,
    mv: Move,
    stored_reply: Option<Move>,
}

impl Question {
    pub(super) fn new(position: Position, mv: Move) -> Question {
        Question {
            position,
            mv,
            stored_reply: None,
        }
    }

    pub(crate) fn put_to(self, judge: &mut Judge, limits: &Limits) -> Judged {
        Judged {
            verdict: judge.judge_preferring(&self.position, self.mv, self.stored_reply, limits),
            position: self.position,
            mv: self.mv,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Judged {
    /// Before the move.
    pub(crate) position: Position,
    pub(crate) mv: Move,
    pub(crate) verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Solving,
    /// The last check fails. It stays on the board, with its refutation, until it is taken back.
    Refuted,
    Solved,
    GaveUp,
}

#[derive(Debug)]
pub(crate) struct Attempt {
    puzzle: Puzzle,
    daily: Option<Daily>,
    began: Time,
    /// Both sides' moves from the puzzle's position.
    line: Vec<Move>,
    phase: Phase,
    latest: Option<Judged>,
    study: Option<Study>,
    misses: u32,
    /// The latest, which apply while their position is on the board.
    hints: Option<Hints>,
    hints_taken: u32,
    cover_seen: bool,
    /// A check has been played or a hint taken, so leaving is no longer a free skip.
    begun: bool,
    /// It may move the learner's rating.
    pub(crate) rated: bool,
    /// In reading mode, the moves after the line that are not judged yet.
    draft: Vec<Move>,
    /// The defence in the draft was not a longest one, so the line has another.
    defence_replaced: bool,
}

impl Attempt {
    pub(crate) fn new(puzzle: Puzzle, daily: Option<Daily>, now: Time) -> Attempt {
        Attempt {
            puzzle,
            daily,
            began: now,
            line: Vec::new(),
            phase: Phase::Solving,
            latest: None,
            study: None,
            misses: 0,
            hints: None,
            hints_taken: 0,
            cover_seen: false,
            begun: false,
            rated: true,
            draft: Vec::new(),
            defence_replaced: false,
        }
    }

    /// A new attempt at the same puzzle.
    pub(crate) fn begin_again(&mut self, now: Time) {
        *self = Attempt {
            study: self.study.take(),
            ..Attempt::new(self.puzzle.clone(), self.daily, now)
        };
    }

    /// Is the task all that there is to say?
    pub(crate) fn is_untouched(&self) -> bool {
        self.phase == Phase::Solving
            && self.line.is_empty()
            && self.latest.is_none()
            && self.draft.is_empty()
            && self.hints.is_none()
            && self.study != Some(Study::NoMate)
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::GaveUp)
    }

    pub(crate) fn misses(&self) -> u32 {
        self.misses
    }

    pub(crate) fn hints_taken(&self) -> u32 {
        self.hints_taken
    }

    pub(crate) fn hints(&self) -> Option<&Hints> {
        let position = self.position_at(self.line.len());
        self.hints
            .as_ref()
            .filter(|hints| hints.position == position && !self.is_over())
    }

    /// The rest of the studied solution, if the line has kept to it.
    pub(crate) fn known_mate(&self) -> Option<Vec<Move>> {
        let Some(Study::Mate(solution)) = &self.study else {
            return None;
        };
        Some(solution.strip_prefix(&self.line[..])?.to_vec())
    }

    /// Gives the first hint on a mate from the end of the line.
    pub(crate) fn begin_hints(&mut self, mate: &[Move]) {
        self.hints = Hints::new(self.position_at(self.line.len()), mate);
        self.next_hint();
    }

    pub(crate) fn next_hint(&mut self) {
        if self.hints.as_mut().is_some_and(Hints::give) {
            (self.hints_taken, self.begun) = (self.hints_taken + 1, true);
            self.latest = None;
        }
    }

    /// While the puzzle is open, the first look at the cover of the king's squares is a hint.
    pub(crate) fn see_cover(&mut self) {
        if !self.is_over() && !std::mem::replace(&mut self.cover_seen, true) {
            (self.hints_taken, self.begun) = (self.hints_taken + 1, true);
        }
    }

    pub(crate) fn line(&self) -> &[Move] {
        &self.line
    }

    /// The last move judged, unless it was taken back.
    pub(crate) fn latest(&self) -> Option<&Judged> {
        self.latest.as_ref()
    }

    /// The position after so many moves of the line.
    pub(crate) fn position_at(&self, ply: usize) -> Position {
        let played = &self.line[..ply.min(self.line.len())];
        self.puzzle.position().after_all(played)
    }

    pub(crate) fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// Takes the study, and the puzzle as [`Study::complete`] left it.
    pub(crate) fn take_study(&mut self, study: Study, puzzle: Puzzle) {
        (self.study, self.puzzle) = (Some(study), puzzle);
        self.show_solution();
    }

    fn show_solution(&mut self) {
        if let (Phase::GaveUp, Some(Study::Mate(solution))) = (self.phase, &self.study) {
            self.line.clone_from(solution);
        }
    }

    /// The plies of the mate: as the solver found, or until then as the pack says.
    pub(crate) fn length(&self) -> Option<usize> {
        match &self.study {
            Some(Study::Mate(solution)) => Some(solution.len()),
            Some(Study::NoMate) => None,
            Some(Study::TooHard) | None => {
                Some(self.puzzle.main_line().len()).filter(|plies| plies % 2 == 1)
            }
        }
    }

    /// What to ask the judge about a move from the end of the line.
    pub(crate) fn question(&self, mv: Move) -> Question {
        let stored = self.puzzle.solution.strip_prefix(&self.line[..]);
        Question {
            position: self.position_at(self.line.len()),
            mv,
            stored_reply: stored.and_then(|rest| rest.strip_prefix(&[mv])?.first().copied()),
        }
    }

    /// Plays the move and its reply, if the verdict lets it stand. A first mate gives an event to record.
    pub(crate) fn take_verdict(&mut self, judged: Judged, now: Time) -> Option<Event> {
        let Judged { mv, verdict, .. } = *self.latest.insert(judged);
        let was_over = self.is_over();
        self.follow_draft(verdict);
        let phase = match verdict {
            Verdict::Illegal(_) | Verdict::NotCheck | Verdict::Unknown => return None,
            Verdict::OnTrack { .. } | Verdict::Slower { .. } => Phase::Solving,
            Verdict::Wrong { .. } | Verdict::NotShortest { .. } => Phase::Refuted,
            Verdict::Solved { .. } => Phase::Solved,
        };
        self.line.push(mv);
        self.line.extend(verdict.reply());
        if was_over {
            return None;
        }
        (self.phase, self.begun) = (phase, true);
        self.misses += u32::from(phase == Phase::Refuted);
        (phase == Phase::Solved).then(|| self.event(Outcome::Solved, now))
    }

    /// Takes back the attacker's last move and its reply, if there is one and the puzzle is not over.
    pub(crate) fn take_back(&mut self) {
        self.defence_replaced = false;
        if self.draft.pop().is_some() {
            self.latest = None;
        } else if !self.is_over() {
            self.line
                .truncate(self.line.len().saturating_sub(1) / 2 * 2);
            (self.phase, self.latest) = (Phase::Solving, None);
        }
    }

    /// The futile block that remains after the mate, and its capture.
    pub(crate) fn futile_block(&self) -> Option<(Move, Move)> {
        match self.latest.as_ref()?.verdict {
            Verdict::Solved { futile } => futile,
            _ => None,
        }
    }

    /// Plays that block. The capture goes to the judge like any move, since more blocks may remain.
    pub(crate) fn play_futile_block(&mut self) -> Option<Question> {
        let (block, capture) = self.futile_block()?;
        self.line.push(block);
        self.latest = None;
        Some(self.question(capture))
    }

    /// The line becomes the solution. A puzzle that has none is nobody's miss.
    pub(crate) fn give_up(&mut self, now: Time) -> Option<Event> {
        if self.is_over() || self.study == Some(Study::NoMate) {
            return None;
        }
        (self.phase, self.latest, self.line) = (Phase::GaveUp, None, Vec::new());
        self.draft.clear();
        self.show_solution();
        Some(self.event(Outcome::GaveUp, now))
    }

    /// What to record if the learner leaves now.
    pub(crate) fn on_leaving(&self, now: Time) -> Option<Event> {
        let counts = self.begun && !self.is_over() && self.study != Some(Study::NoMate);
        counts.then(|| self.event(Outcome::Left, now))
    }

    fn event(&self, outcome: Outcome, now: Time) -> Event {
        let millis = (now - self.began).num_milliseconds().max(0);
        Event::Attempt(progress::Attempt {
            puzzle: self.puzzle.id.clone(),
            outcome,
            misses: self.misses,
            hints: self.hints_taken,
            millis: millis.try_into().unwrap_or(u32::MAX),
            rating: self.puzzle.rating.filter(|_| self.rated),
            plies: self.length().and_then(|plies| plies.try_into().ok()),
            themes: self.puzzle.themes.clone(),
            daily: self.daily,
            began: Some(self.began.date_naive()).filter(|&began| began != now.date_naive()),
        })
    }
}
