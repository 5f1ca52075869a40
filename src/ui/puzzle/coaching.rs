//! The pane's help for the learner: hints, the cover of the king's squares, and sparring.

use std::time::Duration;

use super::Pane;
use super::counsel::{PATIENCE, STUDY_TIME};
use super::sparring::SparringScreen;
use crate::trainer::attempt::{Phase, Study};
use crate::trainer::sparring::Sparring;
use crate::ui::keys::{HINT, PLAY_ON, WHY};
use crate::ui::text::coach::NO_HINT;
use crate::ui::{App, Input, KeyHint, Response};

impl Pane {
    /// The keys of this file that work now.
    pub(super) fn coaching_keys(&self) -> [Option<KeyHint>; 3] {
        let (attempt, phase) = (&self.attempt, self.attempt.phase());
        let more = attempt.hints().is_none_or(|hints| hints.has_more()) || phase == Phase::Refuted;
        let open = !attempt.is_over()
            && attempt.draft().is_empty()
            && attempt.study() != Some(&Study::NoMate);
        let why = match self.showing_cover {
            true => "hide",
            false if self.shows_mate() => "why",
            false if attempt.is_over() => "cover",
            false => "cover hint",
        };
        let spar = match phase {
            Phase::Refuted => "play on",
            _ => "defend",
        };
        let keys = [
            (open && more).then_some((HINT, "hint")),
            (!self.stands_still()).then_some((WHY, why)),
            self.sparring().map(|_| (PLAY_ON, spar)),
        ];
        let idle = self.coached && self.judging.is_none();
        keys.map(|key| {
            key.filter(|_| idle)
                .map(|(input, action)| KeyHint::new(input, action))
        })
    }

    pub(super) fn coach(&mut self, input: Input, app: &mut App) -> Option<Response> {
        let mut keys = self.coaching_keys().into_iter().flatten();
        keys.find(|key| key.input == Some(input))?;
        match input {
            HINT => self.hint(app),
            WHY => {
                self.showing_cover = !self.showing_cover;
                self.attempt.see_cover();
            }
            _ => {
                self.studying = None;
                let problem = self.attempt.puzzle().problem.clone();
                let (counsel, board) = (self.counsel.clone(), self.board.clone());
                return Some(Response::open(SparringScreen::new(
                    problem,
                    self.sparring()?,
                    counsel,
                    board,
                )));
            }
        }
        Some(Response::Handled)
    }

    /// On from a failed check; or, afterwards, from the defender's turn nearest the position shown.
    fn sparring(&self) -> Option<Sparring> {
        let (start, line) = (self.attempt.puzzle().position(), self.attempt.line());
        let from = |ply: usize| Some(Sparring::new(start.clone(), line.get(..ply)?.to_vec()));
        match self.attempt.phase() {
            Phase::Solving => None,
            Phase::Refuted => from(line.len()).filter(|on| !on.defends() && on.goes_on()),
            Phase::Solved | Phase::GaveUp => {
                let turns = (1..=self.ply.max(1)).rev().filter(|ply| ply % 2 == 1);
                turns.filter_map(from).find(Sparring::goes_on)
            }
        }
    }

    fn hint(&mut self, app: &mut App) {
        self.showing_cover = false;
        if self.attempt.phase() == Phase::Refuted {
            self.take_back();
        }
        if self.attempt.hints().is_some() {
            self.attempt.next_hint();
        } else if let Some(mate) = self.attempt.known_mate() {
            self.attempt.begin_hints(&mate);
        } else if self.hinting.is_none() {
            let position = self.attempt.position_at(self.ply);
            self.studying = None;
            self.hinting = Some((self.counsel).consult(STUDY_TIME, move |judge, limits| {
                judge.best_line(&position, limits)
            }));
            self.take_hint(PATIENCE, app);
        }
    }

    pub(super) fn take_hint(&mut self, patience: Duration, app: &mut App) {
        if let Some(found) = self.hinting.as_mut().and_then(|job| job.wait(patience)) {
            self.hinting = None;
            match found {
                Some(mate) => self.attempt.begin_hints(&mate),
                None => app.notice(NO_HINT),
            }
        }
    }
}
