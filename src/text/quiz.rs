//! The quiz's words: what its drills and rules are called, and what it asks.

mod explain;

use super::{Wording, pieces, say};
use crate::shogi::{Kind, Square};
use crate::trainer::quiz::{Choice, Drill, DropRule, Promotion, Question, ROUND, Rule, Task};

pub(crate) fn drill_title(wording: Wording, drill: Drill) -> String {
    match drill {
        Drill::Drops => say!(wording, "quiz-drill-drops"),
        Drill::Moves => say!(wording, "quiz-drill-moves"),
        Drill::Promotion => say!(wording, "quiz-drill-promotion"),
        Drill::Kanji => say!(wording, "quiz-drill-kanji"),
        Drill::Coordinates => say!(wording, "quiz-drill-coordinates"),
    }
}

pub(crate) fn drill_about(wording: Wording, drill: Drill) -> String {
    match drill {
        Drill::Drops => say!(wording, "quiz-drill-drops-about"),
        Drill::Moves => say!(wording, "quiz-drill-moves-about"),
        Drill::Promotion => say!(wording, "quiz-drill-promotion-about"),
        Drill::Kanji => say!(wording, "quiz-drill-kanji-about"),
        Drill::Coordinates => say!(wording, "quiz-drill-coordinates-about"),
    }
}

/// As in the middle of a sentence.
fn rule_name(wording: Wording, rule: Rule) -> String {
    match rule {
        Rule::Drop(DropRule::DeadPiece) => say!(wording, "quiz-dead-piece"),
        Rule::Drop(DropRule::TwoPawns) => say!(wording, "quiz-two-pawns"),
        Rule::Drop(DropRule::KingInCheck) => say!(wording, "quiz-king-in-check"),
        Rule::Drop(DropRule::PawnDropMate) => say!(wording, "quiz-pawn-drop-mate"),
        Rule::Moves(kind) | Rule::Kanji(kind) => pieces::name(wording, kind),
        Rule::Promotion(Promotion::May) => say!(wording, "quiz-may-promote"),
        Rule::Promotion(Promotion::Must) => say!(wording, "quiz-must-promote"),
        Rule::Promotion(Promotion::Cannot) => say!(wording, "quiz-cannot-promote"),
        Rule::FindSquare => say!(wording, "quiz-find-square"),
        Rule::NameSquare => say!(wording, "quiz-name-square"),
    }
}

pub(crate) fn rule_title(wording: Wording, rule: Rule) -> String {
    say!(wording, "as-heading", text = rule_name(wording, rule))
}

/// The letter painted on a square that this rule forbids.
pub(crate) fn rule_label(wording: Wording, rule: DropRule) -> char {
    let label = match rule {
        DropRule::DeadPiece => say!(wording, "quiz-dead-piece-label"),
        DropRule::TwoPawns => say!(wording, "quiz-two-pawns-label"),
        DropRule::KingInCheck => say!(wording, "quiz-king-in-check-label"),
        DropRule::PawnDropMate => say!(wording, "quiz-pawn-drop-mate-label"),
    };
    label.chars().next().unwrap_or('?')
}

pub(crate) fn progress(wording: Wording, number: usize, right: usize) -> String {
    say!(wording, "quiz-progress", number, asked = ROUND, right)
}

/// Of all the learner's answers; nothing before the first.
pub(crate) fn record(wording: Wording, right: usize, asked: usize) -> String {
    match asked {
        0 => String::new(),
        _ => say!(wording, "quiz-record", right, asked),
    }
}

pub(crate) fn coming_more_often(wording: Wording, rules: &[Rule]) -> String {
    let rules = wording.and(rules.iter().map(|&rule| rule_name(wording, rule)));
    say!(wording, "quiz-coming-more-often", rules)
}

pub(crate) fn piece_result(wording: Wording, piece: Kind, legal: bool, ticked: bool) -> String {
    match legal == ticked {
        true => say!(wording, "quiz-piece-right", piece, legal),
        false => say!(wording, "quiz-piece-wrong", piece, legal),
    }
}

pub(crate) fn verdict(wording: Wording, correct: bool) -> String {
    say!(wording, "quiz-verdict", correct)
}

/// What is wrong with a marking.
pub(crate) fn marking_errors(wording: Wording, extra: u32, missing: u32) -> String {
    match (extra, missing) {
        (_, 0) => say!(wording, "quiz-extra", extra),
        (0, _) => say!(wording, "quiz-missing", missing),
        _ => say!(wording, "quiz-extra-and-missing", extra, missing),
    }
}

pub(crate) fn round_result(wording: Wording, right: usize) -> String {
    match right {
        ROUND => say!(wording, "quiz-all-right", asked = ROUND),
        _ => say!(wording, "quiz-round-result", right, asked = ROUND),
    }
}

impl Wording {
    /// The rule in a sentence or two, to read before a round or after a miss.
    pub(crate) fn quiz_rule(self, rule: Rule) -> String {
        match rule {
            Rule::Drop(DropRule::DeadPiece) => say!(self, "quiz-rule-dead-piece"),
            Rule::Drop(DropRule::TwoPawns) => say!(self, "quiz-rule-two-pawns"),
            Rule::Drop(DropRule::KingInCheck) => say!(self, "quiz-rule-king-in-check"),
            Rule::Drop(DropRule::PawnDropMate) => say!(self, "quiz-rule-pawn-drop-mate"),
            Rule::Moves(piece) => say!(self, "quiz-rule-moves", piece),
            Rule::Promotion(Promotion::May) => say!(self, "quiz-rule-may-promote"),
            Rule::Promotion(Promotion::Must) => say!(self, "quiz-rule-must-promote"),
            Rule::Promotion(Promotion::Cannot) => say!(self, "quiz-rule-cannot-promote"),
            Rule::Kanji(piece) => say!(self, "quiz-rule-kanji", piece),
            Rule::FindSquare | Rule::NameSquare => {
                let (first, last) = (Square::from_index(0), Square::from_index(80));
                let (left, right) = (self.file(last), self.file(first));
                let (far, near) = (self.rank(first), self.rank(last));
                say!(self, "quiz-rule-squares", left, right, far, near)
            }
        }
    }

    pub(crate) fn quiz_prompt(self, question: &Question) -> String {
        let (square, piece) = (question.point, question.position.kind_at(question.point));
        match question.task {
            Task::MarkDrops { kind } => say!(self, "quiz-ask-drops", piece = kind),
            Task::JudgeDrop { kind } => say!(self, "quiz-ask-drop", piece = kind, square),
            Task::ChoosePieces { .. } => say!(self, "quiz-ask-pieces", square),
            Task::StopCheck { .. } => say!(self, "quiz-ask-stop-check"),
            Task::MarkMoves => say!(self, "quiz-ask-moves", piece, square),
            Task::Promote { to } => say!(self, "quiz-ask-promote", piece, square, to),
            Task::NamePiece { .. } => say!(self, "quiz-ask-name-piece", square),
            Task::FindPiece => say!(self, "quiz-ask-find-piece", piece),
            Task::NameSquare { .. } => say!(self, "quiz-ask-name-square"),
            Task::FindSquare => say!(self, "quiz-ask-find-square", square),
        }
    }

    pub(crate) fn quiz_how_to_drop(self) -> String {
        let example = self.examples()[2];
        say!(self, "quiz-how-to-drop", example)
    }

    pub(crate) fn quiz_choice(self, choice: Choice) -> String {
        match choice {
            Choice::Legal => say!(self, "quiz-choice-legal"),
            Choice::Breaks(rule) => {
                let rule = rule_name(self, Rule::Drop(rule));
                say!(self, "quiz-choice-breaks", rule)
            }
            Choice::NoDrop => say!(self, "quiz-choice-no-drop"),
            Choice::Piece(kind) => say!(self, "as-heading", text = pieces::name(self, kind)),
            Choice::Promotion(Promotion::May) => say!(self, "quiz-choice-may"),
            Choice::Promotion(Promotion::Must) => say!(self, "quiz-choice-must"),
            Choice::Promotion(Promotion::Cannot) => say!(self, "quiz-choice-cannot"),
            Choice::Square(square) => self.square(square),
        }
    }
}
