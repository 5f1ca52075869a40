//! One step being worked on: the board as it stands, and what was wrong with the last answer.

mod hint;

pub(crate) use hint::StepHint;

use std::rc::Rc;

use crate::content::lesson::{Condition, Hunt, Lesson, Slip, StarRoute, Step, Task, recapture};
use crate::shogi::{Bitboard, Illegal, Move, Piece, Position, Setup, Square};
use crate::trainer::marking::Marking;

/// What was wrong with an answer. Moves start from [`StepAttempt::position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Illegal(Move, Illegal),
    /// Legal, but not what was asked.
    Missed(Move, Condition),
    /// The second move would capture the piece that made the first.
    Captured(Move, Move),
    /// The move puts these stars out of reach; or, with none named, all of them together.
    Stranded(Move, Bitboard),
    Marks {
        wrong: Bitboard,
        missing: Bitboard,
    },
    /// The index of a wrong option.
    Choice(usize),
    Misplaced(Piece, Square),
}

pub(crate) struct StepAttempt {
    lesson: Rc<Lesson>,
    index: usize,
    /// The moves of a star hunt that stand, each with the hunt after it.
    moves: Vec<(Move, Hunt)>,
    answer: Option<Move>,
    /// The squares of the pieces placed so far, in the step's order.
    placed: Vec<Square>,
    marking: Marking,
    mistake: Option<Mistake>,
    hint: Option<StepHint>,
    solved: bool,
}

impl StepAttempt {
    pub(super) fn new(lesson: &Rc<Lesson>, index: usize) -> StepAttempt {
        let markable = match lesson.steps[index].task {
            Task::Mark { within, .. } => within.unwrap_or(Bitboard::ALL),
            _ => Bitboard::EMPTY,
        };
        StepAttempt {
            lesson: Rc::clone(lesson),
            index,
            moves: Vec::new(),
            answer: None,
            placed: Vec::new(),
            marking: Marking::new(markable),
            mistake: None,
            hint: None,
            solved: false,
        }
    }

    pub(crate) fn step(&self) -> &Step {
        &self.lesson.steps[self.index]
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.solved
    }

    pub(crate) fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    pub(crate) fn hint(&self) -> Option<StepHint> {
        self.hint
    }

    pub(crate) fn marking(&self) -> &Marking {
        &self.marking
    }

    pub(crate) fn marked(&self) -> Bitboard {
        self.marking.marked()
    }

    pub(crate) fn hunt(&self) -> Option<&Hunt> {
        match &self.step().task {
            Task::Stars { hunt, .. } => Some(self.moves.last().map_or(hunt, |(_, hunt)| hunt)),
            _ => None,
        }
    }

    /// How many moves the star hunt has taken.
    pub(crate) fn moves_made(&self) -> usize {
        self.moves.len()
    }

    /// Where the learner's next move starts from.
    pub(crate) fn position(&self) -> &Position {
        self.hunt()
            .map_or(&self.step().position, |hunt| &hunt.position)
    }

    /// A legal but mistaken move, which stands on the board until it is taken back.
    pub(crate) fn misstep(&self) -> Option<Move> {
        match self.mistake? {
            Mistake::Missed(mv, _) | Mistake::Captured(mv, _) | Mistake::Stranded(mv, _) => {
                Some(mv)
            }
            _ => None,
        }
    }

    /// What is on the board now, and the move that led to it.
    pub(crate) fn board(&self) -> (Setup, Option<Move>) {
        if let Some(mv) = self.misstep().or(self.answer) {
            return (self.position().after(mv).setup(), Some(mv));
        }
        let mut setup = self.position().setup();
        if let Task::Place { pieces, .. } = &self.step().task {
            for (&piece, &square) in pieces.iter().zip(&self.placed) {
                setup.set(square, Some(piece));
            }
        }
        let last = self.moves.last().map(|&(mv, _)| mv);
        (setup, last.or(self.step().last_move))
    }

    /// The piece that waits to be placed.
    pub(crate) fn to_place(&self) -> Option<Piece> {
        match &self.step().task {
            Task::Place { pieces, .. } => pieces.get(self.placed.len()).copied(),
            _ => None,
        }
    }

    /// The squares that a marking step wants.
    pub(crate) fn wanted(&self) -> Bitboard {
        match &self.step().task {
            Task::Mark { goal, within } => goal.squares & within.unwrap_or(Bitboard::ALL),
            _ => Bitboard::EMPTY,
        }
    }

    /// On the piece that the step is about, if that is plain. Otherwise on an empty square that is no part of the answer.
    pub(crate) fn starting_cursor(&self) -> Option<Square> {
        let position = self.position();
        let own = position.side(position.turn());
        let only_piece = own.first().filter(|_| !own.has_several());
        let (subject, answer) = match &self.step().task {
            Task::Mark { goal, .. } => (goal.rule.origin(), self.wanted()),
            Task::Move(goal) => {
                let moves = goal.solutions(position, self.lesson.promotion);
                let mover = only_piece.filter(|_| moves.iter().all(|mv| !mv.is_drop()));
                (mover, moves.into_iter().map(Move::to).collect())
            }
            Task::Stars { hunt, .. } => (only_piece, hunt.stars),
            _ => (None, self.homes()),
        };
        let neutral = (!position.occupied()).without(answer);
        let from_middle = |at: &Square| at.file().abs_diff(5) + at.rank().abs_diff(5);
        subject.or_else(|| neutral.min_by_key(from_middle))
    }

    /// The empty squares where the waiting piece belongs.
    fn homes(&self) -> Bitboard {
        let (Task::Place { goal, .. }, Some(piece)) = (&self.step().task, self.to_place()) else {
            return Bitboard::EMPTY;
        };
        let (board, _) = self.board();
        let free = |&square: &Square| board.piece_at(square).is_none();
        goal.squares_of(piece).filter(free).collect()
    }

    fn answered(&mut self, outcome: Result<bool, Mistake>) {
        (self.solved, self.mistake, self.hint) = (outcome == Ok(true), outcome.err(), None);
    }

    /// A step that is only to be read has been, or the judge has found its puzzle solved.
    pub(crate) fn pass(&mut self) {
        if self.step().task.is_only_read() || self.step().puzzle().is_some() {
            self.answered(Ok(true));
        }
    }

    pub(crate) fn play(&mut self, mv: Move) {
        if self.solved {
            return;
        }
        let mv = match self.lesson.promotion {
            true => mv,
            false => self.position().unless_optional(mv),
        };
        let outcome = match &self.step().task {
            Task::Move(goal) => match (self.position().play(mv), goal.unmet(self.position(), mv)) {
                (Err(reason), _) => Err(Mistake::Illegal(mv, reason)),
                (Ok(after), Some(Condition::Safe)) => Err(recapture(&after, mv)
                    .map_or(Mistake::Missed(mv, Condition::Safe), |reply| {
                        Mistake::Captured(mv, reply)
                    })),
                (Ok(_), Some(unmet)) => Err(Mistake::Missed(mv, unmet)),
                (Ok(_), None) => {
                    self.answer = Some(mv);
                    Ok(true)
                }
            },
            _ => self.carry_on_hunt(mv),
        };
        self.answered(outcome);
    }

    fn carry_on_hunt(&mut self, mv: Move) -> Result<bool, Mistake> {
        let Some(hunt) = self.hunt() else {
            return Ok(false);
        };
        let next = hunt.after(mv).map_err(|slip| match slip {
            Slip::Illegal(reason) => Mistake::Illegal(mv, reason),
            Slip::Captured(reply) => Mistake::Captured(mv, reply),
            Slip::Stranded => Mistake::Stranded(mv, Bitboard::EMPTY),
        })?;
        if next.route() == StarRoute::Impossible {
            return Err(Mistake::Stranded(mv, next.out_of_reach()));
        }
        let finished = next.stars.is_empty();
        self.moves.push((mv, next));
        Ok(finished)
    }

    /// Changes the marks. What was pointed out about them stays on show until it is mended.
    pub(crate) fn mark<T>(&mut self, change: impl FnOnce(&mut Marking) -> T) -> T {
        let changed = change(&mut self.marking);
        if let Some(Mistake::Marks { wrong, missing }) = self.mistake {
            self.mistake = Mistake::in_marks(wrong & self.marked(), missing.without(self.marked()));
        }
        changed
    }

    /// Puts the waiting piece on this square.
    pub(crate) fn place(&mut self, square: Square) {
        let Some(piece) = self.to_place() else { return };
        if !self.homes().has(square) {
            return self.answered(Err(Mistake::Misplaced(piece, square)));
        }
        self.placed.push(square);
        self.answered(Ok(self.to_place().is_none()));
    }

    /// The learner says that the marks are complete.
    pub(crate) fn submit(&mut self) {
        if matches!(self.step().task, Task::Mark { .. }) {
            let (wanted, marked) = (self.wanted(), self.marked());
            let mistake = Mistake::in_marks(marked.without(wanted), wanted.without(marked));
            self.answered(mistake.map_or(Ok(true), Err));
        }
    }

    pub(crate) fn choose(&mut self, index: usize) {
        if let (Task::Choose(choices), false) = (&self.step().task, self.solved)
            && let Some(choice) = choices.get(index)
        {
            self.answered(choice.right.then_some(true).ok_or(Mistake::Choice(index)));
        }
    }

    /// Takes back a mistaken move, or else the last move of a star hunt. Tells whether there was one.
    pub(crate) fn take_back(&mut self) -> bool {
        let taken = self.misstep().is_some() || self.moves.pop().is_some();
        if taken {
            self.answered(Ok(false));
        }
        taken
    }

    /// The teacher's own words for the present mistake, if it was foreseen.
    pub(crate) fn foreseen(&self) -> Option<&str> {
        let (step, mistake) = (self.step(), self.mistake?);
        let trap = match (mistake, &step.task) {
            (Mistake::Choice(index), Task::Choose(choices)) => {
                return choices[index].why.as_deref();
            }
            (Mistake::Illegal(mv, _) | Mistake::Missed(mv, _) | Mistake::Captured(mv, _), _) => {
                step.trap_for_move(mv)
            }
            (Mistake::Marks { wrong, missing }, _) => {
                step.trap_for_square(wrong.first().or(missing.first())?)
            }
            (Mistake::Misplaced(_, square), _) => step.trap_for_square(square),
            _ => None,
        };
        trap.map(|trap| trap.text.as_str())
    }
}

impl Mistake {
    fn in_marks(wrong: Bitboard, missing: Bitboard) -> Option<Mistake> {
        (!(wrong | missing).is_empty()).then_some(Mistake::Marks { wrong, missing })
    }
}
