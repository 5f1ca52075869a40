//! What is said of an answer.

use super::answering::Answering;
use super::marks::{self, Focus};
use crate::app::action::Command;
use crate::app::view::{Text, Tone, View, Wording, say};
use crate::shogi::{Kind, Square};
use crate::text::quiz as words;
use crate::trainer::quiz::{Answer, Choice, Graded, Question, Rule, Task, Unstoppable};

impl Answering {
    /// The drop that is explained now, and whose cause is lit.
    fn drop_in_focus(&self, answer: &Answer) -> Option<(Kind, Square)> {
        let question = self.quiz.question();
        match (
            question.task,
            answer,
            question.solution(),
            question.choices().get(self.focus),
        ) {
            (Task::MarkDrops { kind }, ..) => Some((kind, self.control.cursor())),
            (Task::JudgeDrop { kind }, ..)
            | (Task::ChoosePieces { .. }, .., Some(&Choice::Piece(kind))) => {
                Some((kind, question.point))
            }
            (_, &Answer::Drop { kind, to }, ..) | (_, _, Answer::Drop { kind, to }, _) => {
                Some((kind, to))
            }
            _ => None,
        }
    }

    pub(super) fn show_feedback(&self, view: &mut View, result: &Graded, has_colour: bool) {
        let (wording, question, mut board) =
            (view.wording, self.quiz.question(), self.board(view.wording));
        let focus = Focus {
            drop: self.drop_in_focus(&result.answer),
            square: self.control.cursor(),
            has_colour,
        };
        marks::feedback(&mut board.marks, question, result, focus, wording);
        view.board = Some(board);
        view.offer(Command::Proceed, say!(wording, "action-next"));
        if self.next_mistake().is_some() {
            view.offer(Command::NextItem, say!(wording, "action-next-mistake"));
        }
        let text = view.text.toned(
            Tone::of(result.correct),
            words::verdict(wording, result.correct),
        );
        text.plain(wording.quiz_prompt(question));
        match question.task {
            Task::MarkDrops { .. } | Task::MarkMoves => {
                marking(text, question, result, has_colour, wording)
            }
            _ => choices(text.gap(), question, result, wording),
        }
        if let Some((kind, to)) = focus.drop {
            tell_drop(text.gap(), question, kind, to, wording);
        }
        explain(text.gap(), question, result, focus.square, wording);
        match question.task {
            Task::ChoosePieces { .. } => view.focus = Some(self.focus),
            Task::MarkDrops { .. } | Task::MarkMoves => {
                _ = text.dim(say!(wording, "quiz-point-for-why"))
            }
            _ => {}
        }
    }
}

fn tell_drop(text: &mut Text, question: &Question, kind: Kind, to: Square, wording: Wording) {
    text.heading(wording.quiz_drop_heading(kind, to, question.legality(kind, to).is_legal()));
    text.plain(wording.quiz_drop(&question.position, kind, to));
}

fn explain(
    text: &mut Text,
    question: &Question,
    result: &Graded,
    square: Square,
    wording: Wording,
) {
    let rule = || wording.quiz_rule(question.rule);
    match question.task {
        Task::StopCheck { key } => stopping(text, question, result, key, wording),
        Task::MarkMoves => _ = text.plain(wording.quiz_move(question, square)),
        Task::Promote { to } => _ = text.plain(wording.quiz_promotion(question, to)),
        Task::NamePiece { .. } | Task::FindPiece => {
            text.plain(rule()).gap();
            if let Some(kind) = question.mistaken_for(&result.answer) {
                text.dim(say!(wording, "quiz-you-chose"))
                    .plain(wording.quiz_rule(Rule::Kanji(kind)));
            }
        }
        Task::NameSquare { .. } | Task::FindSquare => {
            let picked = result.answer.squares().first().filter(|_| !result.correct);
            text.each(
                Tone::Plain,
                picked.map(|square| wording.quiz_picked(square)),
            );
            text.plain(wording.quiz_square(question.point))
                .gap()
                .each(Tone::Dim, (!result.correct).then(rule));
        }
        _ => {}
    }
}

/// How many squares are wrong, and what the signs on the board mean.
fn marking(
    text: &mut Text,
    question: &Question,
    result: &Graded,
    has_colour: bool,
    wording: Wording,
) {
    let (given, right) = (result.answer.squares(), question.solution().squares());
    let (extra, missing) = (given.without(right), right.without(given));
    text.each(
        Tone::Bad,
        (!result.correct).then(|| words::marking_errors(wording, extra.len(), missing.len())),
    );
    if given.meets(right) {
        text.term("✓", say!(wording, "quiz-legal"));
    }
    if !missing.is_empty() {
        text.term("○", say!(wording, "quiz-left-out"));
    }
    if !extra.is_empty() && (question.task == Task::MarkMoves || !has_colour) {
        text.term("✗", say!(wording, "quiz-too-many"));
    }
    if let Task::MarkDrops { kind } = question.task {
        for rule in question.forbidden(kind).into_keys() {
            text.term(
                words::rule_label(wording, rule),
                words::rule_title(wording, Rule::Drop(rule)),
            );
        }
    }
}

/// The truth about each piece in hand; or the right choice, and the learner's if it was wrong.
fn choices(text: &mut Text, question: &Question, result: &Graded, wording: Wording) {
    for choice in question.choices() {
        let (is_right, is_given) = (
            question.solution().includes(choice),
            result.answer.includes(choice),
        );
        if let (Task::ChoosePieces { .. }, Choice::Piece(kind)) = (question.task, choice) {
            text.choice(words::piece_result(wording, kind, is_right, is_given));
        } else if is_right || is_given {
            let sign = if is_right { '✓' } else { '✗' };
            text.toned(
                Tone::of(is_right),
                format!("{sign} {}", wording.quiz_choice(choice)),
            );
        }
    }
}

/// What would have stopped the check, or why nothing does, or the trap that the learner avoided.
fn stopping(text: &mut Text, question: &Question, result: &Graded, key: Kind, wording: Wording) {
    let (position, point) = (&question.position, question.point);
    match (
        Unstoppable::of(position),
        &result.answer,
        question.solution(),
    ) {
        (Some(why), ..) => _ = text.plain(wording.quiz_unstoppable(position, why)),
        (_, Answer::Drop { .. }, Answer::Drop { kind, to }) if !result.correct => {
            _ = text.plain(wording.quiz_drop(position, kind, to))
        }
        _ if position.check_gap().has(point) && !question.legality(key, point).is_legal() => {
            tell_drop(text, question, key, point, wording)
        }
        _ => {}
    }
}
