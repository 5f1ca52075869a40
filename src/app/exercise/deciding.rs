//! Mate or not: the learner decides, and then shows it in an exercise of the other goals.

use super::coach::Coach;
use super::interface::{Exercise, Purpose, Status};
use super::judge::study_limits;
use super::solving::Solving;
use super::tree::TreeScreen;
use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::control::Control;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Tone, View, say};
use crate::content::pack::Puzzle;
use crate::platform::{Job, task};
use crate::solver::Stopped;
use crate::trainer::attempt::{Phase, WrongAnswer};
use crate::trainer::goal::{Endgame, Mate};
use crate::tsume::endgame::{DecidingCheck, EndgameSolver};

pub(super) struct Deciding {
    puzzle: Puzzle,
    purpose: Purpose,
    control: Control,
    solving: Option<Job<Result<Option<DecidingCheck>, Stopped>>>,
    /// The solver ran out of time, or found no check to decide on.
    is_void: bool,
    /// The answer, and the exercise that shows it. That keeps the score from the start.
    proof: Option<(DecidingCheck, Box<dyn Exercise>)>,
    /// Whether the learner says that there is a mate.
    claim: Option<bool>,
    focus: usize,
    hints: usize,
}

impl Deciding {
    pub(super) fn new(puzzle: Puzzle, purpose: Purpose, context: &Context) -> Deciding {
        let problem = puzzle.problem.clone();
        let solve = task!([problem], |stop| {
            EndgameSolver::on(&problem, &study_limits(stop)).deciding_check(problem.position())
        });
        Deciding {
            solving: Some(context.start(solve)),
            puzzle,
            purpose,
            control: Control::default(),
            is_void: false,
            proof: None,
            claim: None,
            focus: 0,
            hints: 0,
        }
    }

    /// The exercise, once it has the board.
    fn shown(&self) -> Option<(DecidingCheck, &dyn Exercise)> {
        let (deciding_check, exercise) = self.proof.as_ref()?;
        let is_shown = self.claim.is_some() || exercise.status().phase != Phase::Solving;
        is_shown.then_some((*deciding_check, &**exercise))
    }

    fn ask(&self, view: &mut View) {
        let (wording, own) = (view.wording, std::mem::take(&mut view.offers));
        view.board = Some(Mate::board(&self.puzzle, &[]));
        view.is_waiting = self.solving.is_some();
        if let Some((deciding_check, _)) = self.proof {
            let text = view.text.gap();
            text.numbered_choice(say!(wording, "endgame-say-mate"));
            text.numbered_choice(say!(wording, "endgame-say-no-mate"))
                .gap();
            let solvers = wording.deciding_check_hints(self.puzzle.position(), deciding_check);
            let mut hints = self.puzzle.hint.clone().into_iter().chain(solvers);
            (hints.by_ref().take(self.hints)).for_each(|hint| _ = text.term("★", hint));
            view.focus_on(self.focus, say!(wording, "action-answer"));
            if hints.next().is_some() {
                view.offer(Command::Hint, say!(wording, "action-hint"));
            }
            view.offer(Command::Solution, say!(wording, "action-solution"))
                .warning = Some(self.purpose.warning(wording));
        } else if self.is_void {
            view.text
                .gap()
                .toned(Tone::Bad, say!(wording, "endgame-nothing-to-decide"));
        } else {
            view.text.gap().dim(say!(wording, "puzzle-thinking"));
        }
        view.offers.extend(own);
    }
}

impl Screen for Deciding {
    fn view(&self, view: &mut View, context: &Context) {
        let Some((deciding_check, exercise)) = self.shown() else {
            return self.ask(view);
        };
        let (wording, status, mates) = (view.wording, exercise.status(), deciding_check.mates);
        let check = wording.mv(self.puzzle.position(), deciding_check.check);
        if status.is_untouched {
            let right = self.claim.is_none_or(|claim| claim == mates);
            (view.text.gap())
                .toned(
                    Tone::of(right),
                    say!(wording, "endgame-decided", right, mates),
                )
                .plain(say!(wording, "endgame-show-it", mates, check));
        } else if status.phase == Phase::GaveUp {
            view.text
                .gap()
                .plain(say!(wording, "endgame-the-truth", mates, check));
        }
        exercise.view(view, context);
        if let Some(board) = view
            .board
            .as_mut()
            .filter(|_| !mates && status.is_untouched)
        {
            board.marks.last_move(deciding_check.check);
            board.previous = Some(deciding_check.check.to());
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        let is_shown = self.shown().is_some();
        let Some((deciding_check, exercise)) = &mut self.proof else {
            return Response::Stay;
        };
        match action {
            // What there is to explain is why every check fails.
            Action::Do(Command::NextItem) if !deciding_check.mates => {
                let puzzle = self.puzzle.at(self.puzzle.position().clone());
                return TreeScreen::open::<Mate>(&puzzle, context);
            }
            action if is_shown => return exercise.act(action, context),
            Action::Focus(index) => self.focus = index,
            Action::Choose(index) => {
                let mates = *self.claim.insert(index == 0);
                let miss = (mates != deciding_check.mates).then_some(WrongAnswer::Claim { mates });
                exercise.charge(miss, 0);
            }
            Action::Do(Command::Hint) => {
                self.hints += 1;
                exercise.charge(None, 1);
            }
            Action::Do(Command::Solution) => exercise.give_up(context),
            _ => {}
        }
        Response::Stay
    }

    fn part(&mut self) -> Option<&mut dyn Screen> {
        Some(&mut *self.proof.as_mut()?.1)
    }

    fn control(&mut self) -> Option<&mut Control> {
        match self.shown().is_some() {
            true => self.part()?.control(),
            false => Some(&mut self.control),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        match Job::finished(&mut self.solving) {
            Some(Ok(Some(deciding_check))) => {
                let (mut puzzle, purpose) = (self.puzzle.clone(), self.purpose);
                // The author's hint is for the decision.
                puzzle.hint = None;
                let exercise: Box<dyn Exercise> = match deciding_check.mates {
                    true => Box::new(Solving::<Mate>::new(puzzle, purpose, context)),
                    false => Box::new(Solving::<Endgame>::after(
                        deciding_check.check,
                        &puzzle,
                        purpose,
                        context,
                    )),
                };
                self.proof = Some((deciding_check, exercise));
            }
            Some(_) => self.is_void = true,
            None => {}
        }
        self.part().into_iter().for_each(|part| part.tick(context));
    }
}

impl Exercise for Deciding {
    fn status(&self) -> Status<'_> {
        let status = self.proof.as_ref().map(|(_, exercise)| exercise.status());
        Status {
            puzzle: &self.puzzle,
            phase: status.as_ref().map_or(Phase::Solving, |it| it.phase),
            length: None,
            has_slipped: self.hints > 0 || status.as_ref().is_some_and(|it| it.has_slipped),
            is_untouched: self.shown().is_none(),
            is_at_stake: status.is_some_and(|it| it.is_at_stake),
        }
    }

    fn charge(&mut self, miss: Option<WrongAnswer>, hints: u32) {
        if let Some((_, exercise)) = &mut self.proof {
            exercise.charge(miss, hints);
        }
    }

    fn give_up(&mut self, context: &mut Context) {
        (self.proof.iter_mut()).for_each(|(_, exercise)| exercise.give_up(context));
    }
}
