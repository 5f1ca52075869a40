//! What the quiz paints on the board.

use super::panels::Focus;
use super::round::Draft;
use crate::notation::usi::letters;
use crate::shogi::{Bitboard, Illegal, Kind, Piece};
use crate::trainer::quiz::{Choice, Question, Review, Task};
use crate::ui::text::quiz::rule_label;
use crate::ui::{Marks, Paint};

/// Lights what the question is about.
pub(super) fn subject(marks: &mut Marks, question: &Question) {
    if let Task::MarkDrops { kind } | Task::JudgeDrop { kind } = question.task {
        marks.light_hand(Piece::new(question.position.turn(), kind));
    }
    match question.task {
        Task::MarkDrops { .. } | Task::StopCheck { .. } | Task::FindPiece | Task::FindSquare => {}
        Task::Promote { to } => {
            _ = marks
                .paint(question.point, Paint::Lit)
                .paint(to, Paint::Lit)
                .star(to)
        }
        Task::JudgeDrop { kind } => {
            _ = marks
                .paint(question.point, Paint::Lit)
                .label(question.point, letter(kind))
        }
        Task::MarkMoves | Task::NamePiece { .. } => _ = marks.paint(question.point, Paint::Lit),
        _ => {
            _ = marks
                .paint(question.point, Paint::Lit)
                .label(question.point, '?')
        }
    }
}

pub(super) fn draft(marks: &mut Marks, question: &Question, draft: &Draft) {
    marks.paint_all(draft.marking.marked(), Paint::Chosen);
    for &choice in &draft.ticked {
        if let Choice::Piece(kind) = choice {
            marks.light_hand(Piece::new(question.position.turn(), kind));
        }
    }
}

pub(super) fn review(marks: &mut Marks, question: &Question, review: &Review, focus: Focus) {
    let position = &question.position;
    let (given, right) = (review.answer.squares(), question.solution().squares());
    match question.task {
        Task::StopCheck { .. } => marks.paint_all(position.checkers(), Paint::Lit),
        Task::Promote { .. } => _ = marks.zone(position.turn()),
        _ => {}
    }
    if let Some((kind, to)) = focus.drop {
        marks.light_hand(Piece::new(position.turn(), kind));
        if question.markable().is_empty() {
            marks.label(to, letter(kind));
        }
    }
    if review.correct {
        marks.paint_all(given, Paint::Good);
    } else {
        marks.paint_all(right, Paint::Missed);
        marks.paint_all(given, Paint::Bad);
        marks.paint_all(given & right & question.markable(), Paint::Good);
    }
    if let Task::MarkDrops { kind } = question.task {
        for (rule, squares) in question.forbidden(kind) {
            for square in squares.filter(|&square| focus.colour || !given.has(square)) {
                marks.label(square, rule_label(rule));
            }
        }
    }
    let causes = match (focus.drop, question.task) {
        (Some((kind, to)), _) => question.finding(kind, to).causes(),
        (_, Task::MarkMoves) => question
            .move_to(focus.square)
            .1
            .and_then(Illegal::cause)
            .into_iter()
            .collect(),
        _ => Bitboard::EMPTY,
    };
    marks.paint_all(causes, Paint::Lit);
}

fn letter(kind: Kind) -> char {
    letters(kind).chars().next().unwrap_or('?')
}
