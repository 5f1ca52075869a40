//! One go at one puzzle, whatever its goal. It searches nothing itself: it gives a [`Submission`] and takes the verdict.

mod reading;
#[cfg(test)]
mod tests;
mod wrong_answer;

pub(crate) use wrong_answer::WrongAnswer;

use super::goal::{Effect, Goal, Judged, Ruling, Study, Submission};
use super::hints::Hints;
use crate::content::pack::Puzzle;
use crate::platform::Time;
use crate::progress::{self, Daily, Event, Outcome};
use crate::shogi::{Move, Position, Square};

/// So that a line of the journal stays short: how many wrong answers it holds, and of how many plies.
const WRONG_ANSWERS_KEPT: usize = 5;
const LONGEST_KEPT: usize = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Solving,
    /// The last move fails. It stays on the board, with its refutation, until it is taken back.
    Refuted,
    Solved,
    GaveUp,
}

pub(crate) struct Attempt<G: Goal> {
    puzzle: Puzzle,
    daily: Option<Daily>,
    began: Time,
    /// Both sides' moves from the puzzle's position.
    line: Vec<Move>,
    phase: Phase,
    latest: Option<Judged<G>>,
    study: Option<Study>,
    misses: u32,
    wrong: Vec<WrongAnswer>,
    /// The move that led to its position from that of the puzzle with its id.
    pub(crate) lead_in: Option<Move>,
    own_hint_seen: bool,
    /// The latest, which apply while their position is on the board.
    hints: Option<Hints<G>>,
    hints_taken: u32,
    insight_seen: bool,
    /// A move has been played or a hint taken, so leaving is no longer a free skip.
    begun: bool,
    /// It may move the learner's rating.
    rated: bool,
    /// In reading mode, the moves after the line that are not judged yet.
    draft: Vec<Move>,
    /// The reply in the draft was not a best one, so the line has another.
    reply_replaced: bool,
}

impl<G: Goal> Attempt<G> {
    pub(crate) fn new(puzzle: Puzzle, daily: Option<Daily>, rated: bool, now: Time) -> Attempt<G> {
        Attempt {
            puzzle,
            daily,
            began: now,
            line: Vec::new(),
            phase: Phase::Solving,
            latest: None,
            study: None,
            misses: 0,
            wrong: Vec::new(),
            lead_in: None,
            own_hint_seen: false,
            hints: None,
            hints_taken: 0,
            insight_seen: false,
            begun: false,
            rated,
            draft: Vec::new(),
            reply_replaced: false,
        }
    }

    /// A new attempt at the same puzzle.
    pub(crate) fn begin_again(&mut self, now: Time) {
        *self = Attempt {
            study: self.study.take(),
            lead_in: self.lead_in,
            ..Attempt::new(self.puzzle.clone(), self.daily, self.rated, now)
        };
    }

    /// Is the task all that there is to say?
    pub(crate) fn is_untouched(&self) -> bool {
        self.phase == Phase::Solving
            && self.line.is_empty()
            && self.latest.is_none()
            && self.draft.is_empty()
            && self.hints.is_none()
            && !self.own_hint_seen
            && self.study != Some(Study::Unsolvable)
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

    /// Counts a miss or hints that came with no move, and so begins it.
    pub(crate) fn charge(&mut self, miss: Option<WrongAnswer>, hints: u32) {
        miss.into_iter().for_each(|it| self.count_miss(it));
        (self.hints_taken, self.begun) = (self.hints_taken + hints, true);
    }

    fn count_miss(&mut self, answer: WrongAnswer) {
        self.misses += 1;
        let is_long = matches!(&answer, WrongAnswer::Line(line) if line.len() > LONGEST_KEPT);
        if !is_long && self.wrong.len() < WRONG_ANSWERS_KEPT && !self.wrong.contains(&answer) {
            self.wrong.push(answer);
        }
    }

    /// The line and then this move, as they would be played in the puzzle as it is stored.
    fn as_stored(&self, mv: Move) -> Vec<Move> {
        let line = self.lead_in.iter().chain(&self.line).chain([&mv]);
        Vec::from_iter(line.map(|&mv| match self.puzzle.is_mirrored {
            true => mv.map_squares(Square::mirrored),
            false => mv,
        }))
    }

    /// The author's hint, once it has been asked for and until the first move.
    pub(crate) fn own_hint(&self) -> Option<&str> {
        let is_shown = self.own_hint_seen && self.line.is_empty() && !self.is_over();
        self.puzzle.hint.as_deref().filter(|_| is_shown)
    }

    /// It comes before the solver's. Tells whether it was there to give.
    pub(crate) fn give_own_hint(&mut self) -> bool {
        let is_due = self.puzzle.hint.is_some() && self.line.is_empty() && !self.own_hint_seen;
        if is_due {
            (self.own_hint_seen, self.latest) = (true, None);
            self.charge(None, 1);
        }
        is_due
    }

    pub(crate) fn hints(&self) -> Option<&Hints<G>> {
        let hints = self.hints.as_ref()?;
        (hints.position == self.line_end() && !self.is_over()).then_some(hints)
    }

    /// The rest of the studied solution, if the line has kept to it.
    pub(crate) fn rest_of_solution(&self) -> Option<Vec<Move>> {
        let Some(Study::Solution(solution)) = &self.study else {
            return None;
        };
        Some(solution.strip_prefix(&self.line[..])?.to_vec())
    }

    /// Gives the first hint of these, which are for the end of the line.
    pub(crate) fn begin_hints(&mut self, hints: Hints<G>) {
        self.hints = Some(hints);
        self.next_hint();
    }

    pub(crate) fn next_hint(&mut self) {
        if self.hints.as_mut().is_some_and(Hints::give) {
            self.charge(None, 1);
            self.latest = None;
        }
    }

    /// While the puzzle is open, the first look at what the goal can show of the position is a hint.
    pub(crate) fn see_insight(&mut self) {
        if !self.is_over() && !std::mem::replace(&mut self.insight_seen, true) {
            self.charge(None, 1);
        }
    }

    pub(crate) fn line(&self) -> &[Move] {
        &self.line
    }

    /// The last move judged, unless it was taken back.
    pub(crate) fn latest(&self) -> Option<&Judged<G>> {
        self.latest.as_ref()
    }

    /// The position after so many moves of the line.
    pub(crate) fn position_at(&self, ply: usize) -> Position {
        let played = &self.line[..ply.min(self.line.len())];
        self.puzzle.position().after_all(played)
    }

    fn line_end(&self) -> Position {
        self.position_at(self.line.len())
    }

    pub(crate) fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// Takes the study, and the puzzle as [`Goal::study`] left it. Tells whether the solution is a new one.
    pub(crate) fn take_study(&mut self, study: Study, puzzle: Puzzle) -> bool {
        let is_new = self.study.as_ref() != Some(&study);
        (self.study, self.puzzle) = (Some(study), puzzle);
        self.show_solution();
        is_new
    }

    /// Is the mate, or its length, still to be proved?
    pub(crate) fn study_is_open(&self) -> bool {
        match self.study {
            Some(Study::Solution(_)) | None => self.puzzle.length_is_unproved(),
            Some(Study::TooHard) => true,
            Some(Study::Unsolvable) => false,
        }
    }

    /// Might more time change the latest verdict?
    pub(crate) fn verdict_is_open(&self) -> bool {
        let is_provisional = |judged: &Judged<G>| judged.verdict.is_provisional();
        !self.is_over() && self.draft.is_empty() && self.latest.as_ref().is_some_and(is_provisional)
    }

    /// The latest move for the judge again, if its verdict is open. It stays on the board until the new verdict comes.
    pub(crate) fn resubmission(&self) -> Option<Submission> {
        let latest = self.latest.as_ref().filter(|_| self.verdict_is_open())?;
        Some(Submission::new(latest.position.clone(), latest.mv))
    }

    fn show_solution(&mut self) {
        if let (Phase::GaveUp, Some(Study::Solution(solution))) = (self.phase, &self.study) {
            self.line.clone_from(solution);
        }
    }

    /// The plies of the solution: as the solver proved, or until it has looked as the pack says.
    pub(crate) fn length(&self) -> Option<usize> {
        match &self.study {
            _ if self.puzzle.length_is_unproved() => None,
            Some(Study::Solution(solution)) if self.puzzle.kind.is_mate() => Some(solution.len()),
            Some(Study::Unsolvable | Study::TooHard) => None,
            _ => self.puzzle.length(),
        }
    }

    /// A move from the end of the line.
    pub(crate) fn submission(&self, mv: Move) -> Submission {
        let stored = self.puzzle.solution.strip_prefix(&self.line[..]);
        Submission {
            position: self.line_end(),
            mv,
            preferred_reply: stored.and_then(|rest| rest.strip_prefix(&[mv])?.first().copied()),
        }
    }

    /// Plays the move and its reply, if the verdict lets it stand. A first solution gives an event to record.
    pub(crate) fn take_verdict(&mut self, judged: Judged<G>, now: Time) -> Option<Event> {
        let (mv, effect, reply) = (judged.mv, judged.verdict.effect(), judged.verdict.reply());
        // A new verdict on the latest move takes the place of the old.
        if judged.position != self.line_end() {
            self.line.truncate(self.line.len().saturating_sub(2));
        }
        self.follow_draft(&judged.verdict);
        self.latest = Some(judged);
        let phase = match effect {
            Effect::Void => return None,
            Effect::Best | Effect::Slower => Phase::Solving,
            Effect::Fails => Phase::Refuted,
            Effect::Solves => Phase::Solved,
        };
        if phase == Phase::Refuted && !self.is_over() {
            self.count_miss(WrongAnswer::Line(self.as_stored(mv)));
        }
        self.line.extend([mv].into_iter().chain(reply));
        if self.is_over() {
            return None;
        }
        (self.phase, self.begun) = (phase, true);
        (phase == Phase::Solved).then(|| self.event(Outcome::Solved, now))
    }

    /// Takes back the learner's last move and its reply, if there is one and the puzzle is not over.
    pub(crate) fn take_back(&mut self) {
        self.reply_replaced = false;
        if self.draft.pop().is_some() {
            self.latest = None;
        } else if !self.is_over() {
            self.line
                .truncate(self.line.len().saturating_sub(1) / 2 * 2);
            (self.phase, self.latest) = (Phase::Solving, None);
        }
    }

    /// See [`Ruling::sequel`].
    pub(crate) fn sequel(&self) -> Option<(Move, Move)> {
        self.latest.as_ref()?.verdict.sequel()
    }

    /// Plays its reply. The answer goes to the judge like any move, since it may have a sequel too.
    pub(crate) fn play_sequel(&mut self) -> Option<Submission> {
        let (reply, answer) = self.sequel()?;
        self.line.push(reply);
        self.latest = None;
        Some(self.submission(answer))
    }

    /// The line becomes the solution. A puzzle that has none is nobody's miss.
    pub(crate) fn give_up(&mut self, now: Time) -> Option<Event> {
        if self.is_over() || self.study == Some(Study::Unsolvable) {
            return None;
        }
        (self.phase, self.latest, self.line) = (Phase::GaveUp, None, Vec::new());
        self.draft.clear();
        self.show_solution();
        Some(self.event(Outcome::GaveUp, now))
    }

    /// Would leaving be recorded?
    pub(crate) fn is_at_stake(&self) -> bool {
        self.begun && !self.is_over() && self.study != Some(Study::Unsolvable)
    }

    pub(crate) fn on_leaving(&self, now: Time) -> Option<Event> {
        self.is_at_stake().then(|| self.event(Outcome::Left, now))
    }

    fn event(&self, outcome: Outcome, now: Time) -> Event {
        let millis = (now - self.began).num_milliseconds().max(0);
        let (kind, is_mate) = (self.puzzle.kind.id(), self.puzzle.kind.is_mate());
        let plies = self.length().filter(|_| is_mate);
        Event::Attempt(progress::Attempt {
            kind: (!is_mate).then(|| kind.to_owned()),
            puzzle: self.puzzle.id.clone(),
            outcome,
            misses: self.misses,
            wrong: Vec::from_iter(self.wrong.iter().map(WrongAnswer::to_string)),
            hints: self.hints_taken,
            millis: millis.try_into().unwrap_or(u32::MAX),
            rating: self.puzzle.rating.filter(|_| self.rated),
            plies: plies.and_then(|plies| plies.try_into().ok()),
            themes: self.puzzle.themes.as_slice().into(),
            daily: self.daily,
            began: Some(self.began.date_naive()).filter(|&began| began != now.date_naive()),
        })
    }
}
