//! The quiz's words: what its drills and rules are called, and what it asks.

mod explain;

use super::pieces::name;
use super::{Wording, capitalised};
use crate::shogi::{Color, Kind, Square};
use crate::trainer::quiz::{Choice, Drill, DropRule, Promotion, Question, ROUND, Rule, Task};

pub(crate) const NEEDS_KANJI: &str = "The kanji drill needs kanji, and ASCII only is switched on.";

pub(crate) const TITLE: &str = "Quiz";
pub(crate) const DEALING: &str = "Setting up the next question…";
pub(crate) const ONE_RULE: &str = "One drop rule at a time";
pub(crate) const MISSED_LATELY: &str = "missed lately";
pub(crate) const MARKING_TIP: &str = "Quickest: press i to mark them all, then clear a rank with - and a file with |, or click its label.";
pub(crate) const MOVES_TIP: &str = "Captures count too.";
pub(crate) const LABELS_HIDDEN: &str =
    "Three right in a row, so the labels are off until you answer.";
pub(crate) const ONLY_A_DROP: &str = "This question asks for a drop: take a piece from your hand, or press d if no drop can stop the check.";
pub(crate) const PICK_A_PIECE: &str = "That square is empty. Pick a piece.";
pub(crate) const KANJI_ONLY: &str = "This drill shows the kanji alone.";
pub(crate) const TOO_MANY: &str = "Marked, but illegal";
pub(crate) const LEGAL: &str = "Legal";
pub(crate) const LEFT_OUT: &str = "Legal, but left out";
pub(crate) const YOU_CHOSE: &str = "You chose:";
pub(crate) const REMEMBER: &str = "To remember";
pub(crate) const ANSWERS: &str = "Answers";

pub(crate) fn sheet_title(seed: u64) -> String {
    format!("{}, seed {seed}", drill_title(Drill::Drops))
}

pub(crate) fn drill_title(drill: Drill) -> &'static str {
    match drill {
        Drill::Drops => "Drop quiz",
        Drill::Moves => "Piece moves",
        Drill::Promotion => "Promotion",
        Drill::Kanji => "Kanji",
        Drill::Coordinates => "Coordinates",
    }
}

pub(crate) fn drill_about(drill: Drill) -> &'static str {
    match drill {
        Drill::Drops => {
            "A captured piece may be dropped on any empty square, unless one of four rules forbids it. Spot them, and the drops that only look wrong."
        }
        Drill::Moves => {
            "Mark where a piece can go in a crowded position, from either side of the board."
        }
        Drill::Promotion => "One move at a time: may the piece promote, must it, or can it not?",
        Drill::Kanji => "Name the pieces by their kanji alone, the promoted faces too.",
        Drill::Coordinates => "Find a square by its name, and name a square.",
    }
}

pub(crate) fn rule_title(rule: Rule) -> String {
    match rule {
        Rule::Drop(DropRule::DeadPiece) => "Dead piece".into(),
        Rule::Drop(DropRule::TwoPawns) => "Two pawns".into(),
        Rule::Drop(DropRule::KingInCheck) => "King in check".into(),
        Rule::Drop(DropRule::PawnDropMate) => "Pawn-drop mate".into(),
        Rule::Moves(kind) | Rule::Kanji(kind) => capitalised(name(kind)),
        Rule::Promotion(Promotion::May) => "May promote".into(),
        Rule::Promotion(Promotion::Must) => "Must promote".into(),
        Rule::Promotion(Promotion::Cannot) => "Cannot promote".into(),
        Rule::FindSquare => "Finding a square".into(),
        Rule::NameSquare => "Naming a square".into(),
    }
}

/// The letter painted on a square that this rule forbids.
pub(crate) fn rule_label(rule: DropRule) -> char {
    match rule {
        DropRule::DeadPiece => 'D',
        DropRule::TwoPawns => '2',
        DropRule::KingInCheck => 'C',
        DropRule::PawnDropMate => 'M',
    }
}

pub(crate) fn side_to_play(color: Color, flipped: bool) -> String {
    let way = if flipped { "down" } else { "up" };
    format!("You are {}, moving {way}.", super::side(color))
}

pub(crate) fn progress(number: usize, score: usize) -> String {
    format!("Question {number} of {ROUND} · {score} right")
}

/// Of all the learner's answers; nothing before the first.
pub(crate) fn record(right: usize, asked: usize) -> String {
    match asked {
        0 => String::new(),
        _ => format!("{} right", tally(right, asked)),
    }
}

pub(crate) fn tally(right: usize, asked: usize) -> String {
    format!("{right} of {asked}")
}

pub(crate) fn coming_more_often(rules: &[Rule]) -> String {
    let titles = rules.iter().map(|&rule| rule_title(rule).to_lowercase());
    format!(
        "Missed lately, so asked more often: {}.",
        super::list(titles, "and")
    )
}

pub(crate) fn marked(squares: u32) -> String {
    format!("{} marked", super::count(squares as usize, "square"))
}

pub(crate) fn hand_in(ticked: usize) -> &'static str {
    if ticked == 0 { "None of them" } else { "Done" }
}

pub(crate) fn piece_result(kind: Kind, legal: bool, ticked: bool) -> String {
    let word = |yes| if yes { "yes" } else { "no" };
    let truth = format!("{}: {}", capitalised(name(kind)), word(legal));
    match legal == ticked {
        true => truth,
        false => format!("{truth} ✗ you said {}", word(ticked)),
    }
}

pub(crate) fn verdict(correct: bool) -> &'static str {
    if correct { "Right!" } else { "Not quite." }
}

/// What is wrong with a marking.
pub(crate) fn marking_errors(extra: u32, missing: u32) -> String {
    let squares = |count: u32| super::count(count as usize, "square");
    match (extra, missing) {
        (_, 0) => format!("{} too many.", squares(extra)),
        (0, _) => format!("{} left out.", squares(missing)),
        _ => format!("{} too many, and {missing} left out.", squares(extra)),
    }
}

pub(crate) fn round_result(score: usize) -> String {
    match score {
        ROUND => format!("All {ROUND} right!"),
        _ => format!("{score} of {ROUND} right."),
    }
}

impl Wording {
    /// The rule in a sentence or two, to read before a round or after a miss.
    pub(crate) fn quiz_rule(self, rule: Rule) -> String {
        match rule {
            Rule::Drop(DropRule::DeadPiece) => "A dropped piece must be able to move: no pawn or lance on the last rank, no knight on the last two.".into(),
            Rule::Drop(DropRule::TwoPawns) => "No pawn may be dropped on a file where you have an unpromoted pawn. A promoted pawn does not count, nor does the other side's.".into(),
            Rule::Drop(DropRule::KingInCheck) => "In check, a drop is legal only between your king and the checking piece.".into(),
            Rule::Drop(DropRule::PawnDropMate) => "A dropped pawn may give check, but not mate. Any other piece may be dropped to mate.".into(),
            Rule::Moves(kind) => format!("A {} moves {}.", name(kind), super::pieces::movement(kind)),
            Rule::Promotion(Promotion::May) => "A piece may promote on a move that starts or ends in the three far ranks.".into(),
            Rule::Promotion(Promotion::Must) => "A pawn or lance must promote on the last rank, and a knight on the last two.".into(),
            Rule::Promotion(Promotion::Cannot) => "A gold, a king and a promoted piece never promote, and no piece does on a move that stays outside the three far ranks.".into(),
            Rule::Kanji(kind) => format!("{}: {}", capitalised(&self.piece(kind)), explain::kanji_clue(kind)),
            Rule::FindSquare | Rule::NameSquare => self.how_squares_are_named(),
        }
    }

    pub(crate) fn quiz_prompt(self, question: &Question) -> String {
        let point = self.square(question.point);
        let piece = name(
            question
                .position
                .kind_at(question.point)
                .unwrap_or(Kind::Pawn),
        );
        match question.task {
            Task::MarkDrops { kind } => {
                format!("Mark every square where you may drop a {}.", name(kind))
            }
            Task::JudgeDrop { kind } => format!("May you drop a {} on {point}?", name(kind)),
            Task::ChoosePieces { .. } => {
                format!("Which of your pieces in hand may be dropped on {point}?")
            }
            Task::StopCheck { .. } => {
                "Your king is in check. Stop the check with a drop, if you can.".into()
            }
            Task::MarkMoves => {
                format!("Mark every square that your {piece} on {point} may move to.")
            }
            Task::Promote { to } => {
                format!(
                    "Your {piece} moves from {point} to {}. Can it promote?",
                    self.square(to)
                )
            }
            Task::NamePiece { .. } => format!("What is the piece on {point}?"),
            Task::FindPiece => format!("Find a {piece}, of either side."),
            Task::NameSquare { .. } => "Which square is lit?".into(),
            Task::FindSquare => format!("Find the square {point}."),
        }
    }

    pub(crate) fn quiz_how_to_drop(self) -> String {
        let square = self.square(Square::from_index(40));
        format!(
            "Take a piece from your hand with the mouse or Tab, or type a drop like P*{square}."
        )
    }

    pub(crate) fn quiz_choice(self, choice: Choice) -> String {
        match choice {
            Choice::Legal => "Yes, it is legal".into(),
            Choice::Breaks(rule) => format!("No: {}", rule_title(Rule::Drop(rule)).to_lowercase()),
            Choice::NoDrop => "No drop can stop it".into(),
            Choice::Piece(kind) => capitalised(name(kind)),
            Choice::Promotion(Promotion::May) => "It may, or may decline".into(),
            Choice::Promotion(Promotion::Must) => "It must".into(),
            Choice::Promotion(Promotion::Cannot) => "It cannot".into(),
            Choice::Square(square) => self.square(square),
        }
    }
}
