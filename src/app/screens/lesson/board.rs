//! The board of a step, with its marks.

use crate::app::view::{Board, HandName, Marks, Mode, Paint, Sign, Tone};
use crate::content::lesson::{Condition, Lesson, Rule, Task};
use crate::shogi::{Bitboard, Color};
use crate::trainer::lesson::{Mistake, StepAttempt, StepHint};

pub(super) fn of(lesson: &Lesson, attempt: &StepAttempt) -> Board {
    let (step, (setup, last_move)) = (attempt.step(), attempt.board());
    let is_open = !attempt.is_solved() && attempt.misstep().is_none();
    let is_tsume = setup.unused().is_empty() && step.position.king(Color::Black).is_none();
    // A lit king would answer "Is this check?", and warn of what the learner is to notice.
    let board = match setup
        .validate()
        .ok()
        .filter(|_| !is_open || step.task.is_only_read())
    {
        Some(position) => Board::of(&position, None),
        None => Board::of_setup(setup),
    };
    let mut board = board.seen_by(Color::Black, [HandName::Yours, HandName::Of(Color::White)]);
    board.mode = match step.task {
        _ if attempt.misstep().is_some() => Mode::Retry,
        Task::Mark { .. } if is_open => Mode::Mark,
        Task::Move(_) | Task::Stars { .. } if is_open => Mode::Move,
        Task::Place { .. } if is_open => Mode::Pick,
        _ => Mode::Look,
    };
    (board.holds_the_rest, board.asks_promotion, board.is_diagram) =
        (is_tsume, lesson.promotion, lesson.kanji);
    // Dots would steer the learner round a trap, and a piece's card would do the marking or reading for them.
    board.shows_destinations = step.traps.is_empty();
    board.names_pieces = !is_open
        || !(lesson.kanji || !step.traps.is_empty() || matches!(step.task, Task::Mark { .. }));
    mark_step(&mut board.marks, attempt);
    mark_mistake(&mut board.marks, attempt);
    match attempt.hint() {
        Some(StepHint::Mover(mv)) => board.marks.mover(mv, attempt.position().turn()),
        Some(StepHint::Move(mv)) => {
            board.marks.mover(mv, attempt.position().turn());
            board.marks.paint([mv.to()], Paint::Lit);
            board.marks.arrow(Some(mv), Tone::Good);
        }
        Some(StepHint::Squares(squares)) => board
            .marks
            .paint(squares.without(attempt.marked()), Paint::Missed),
        Some(StepHint::Count(_)) | None => {}
    }
    board.after(last_move)
}

pub(super) fn mark_step(marks: &mut Marks, attempt: &StepAttempt) {
    let step = attempt.step();
    let has_moved = attempt.board().0 != step.position.setup();
    for shown in &step.show {
        match shown.rule {
            Rule::Zone(color) => marks.zone |= Bitboard::zone(color),
            _ if has_moved => {}
            Rule::Moves(_) | Rule::Drops(_) => marks.sign(shown.squares, Sign::Dot),
            _ => marks.paint(shown.squares, Paint::Lit),
        }
    }
    if let (
        &Task::Mark {
            within: Some(within),
            ..
        },
        false,
    ) = (&step.task, attempt.is_solved())
    {
        marks.paint(within, Paint::Lit);
    }
    marks.paint(attempt.marked(), Paint::Chosen);
    if attempt.is_solved() || attempt.mistake().is_some() {
        marks.paint(attempt.marked() & attempt.wanted(), Paint::Good);
    }
    marks.sign(
        attempt.hunt().map_or(Bitboard::EMPTY, |hunt| hunt.stars),
        Sign::Star,
    );
}

fn mark_mistake(marks: &mut Marks, attempt: &StepAttempt) {
    let (bad, cause) = match attempt.mistake() {
        Some(Mistake::Illegal(mv, reason)) => {
            return marks.illegal(mv, reason, attempt.position().turn());
        }
        Some(Mistake::Missed(mv, Condition::Attack(targets))) => (mv.to(), targets),
        Some(Mistake::Missed(mv, _)) => (mv.to(), Bitboard::EMPTY),
        Some(Mistake::Captured(mv, reply)) => (mv.to(), Bitboard::from_iter(reply.origin())),
        Some(Mistake::Stranded(mv, stars)) => (mv.to(), stars),
        Some(Mistake::Misplaced(_, square)) => (square, Bitboard::EMPTY),
        Some(Mistake::Marks { wrong, missing }) => {
            if let (Task::Mark { goal, .. }, Some(square)) = (&attempt.step().task, wrong.first()) {
                let claim = goal.rule.claim(&goal.position, square);
                let cause = claim.and_then(|mv| goal.position.play(mv).err()?.cause());
                marks.paint(
                    Bitboard::from_iter(cause).without(attempt.marked()),
                    Paint::Lit,
                );
            }
            marks.paint(wrong, Paint::Bad);
            // One thing at a time: the missing squares wait until the wrong ones are gone.
            return marks.paint(missing.filter(|_| wrong.is_empty()), Paint::Missed);
        }
        Some(Mistake::Choice(_)) | None => return,
    };
    marks.paint(cause, Paint::Lit);
    marks.paint([bad], Paint::Bad);
}
