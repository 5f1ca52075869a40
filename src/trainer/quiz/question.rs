//! A question, and the judging of an answer. Nothing is stored: the rules core is asked each time.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::legality::Legality;
use super::passage::Passage;
use super::rule::{DropRule, Promotion, Rule};
use crate::shogi::{Bitboard, Illegal, Kind, Move, Position, Square};

/// The learner plays the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub(crate) position: Position,
    /// What it was made to test. It may test other rules as well.
    pub(crate) rule: Rule,
    pub(crate) task: Task,
    /// The square that is asked about, or else the one where the lesson lies.
    pub(crate) point: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// Mark every square where this may be dropped.
    MarkDrops {
        kind: Kind,
    },
    /// May this be dropped on the point, and if not, why?
    JudgeDrop {
        kind: Kind,
    },
    /// Which pieces in hand may be dropped on the point? The lesson lies in `key`.
    ChoosePieces {
        key: Kind,
    },
    /// Stop the check with a drop, or say that none can.
    StopCheck {
        key: Kind,
    },
    /// Mark every square that the piece on the point may move to.
    MarkMoves,
    /// May the piece on the point promote as it makes this move?
    Promote {
        to: Square,
    },
    NamePiece {
        options: [Kind; 4],
    },
    /// Find a piece like the one on the point.
    FindPiece,
    NameSquare {
        options: [Square; 4],
    },
    FindSquare,
}

/// An answer that is offered in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Choice {
    Legal,
    Breaks(DropRule),
    NoDrop,
    Piece(Kind),
    Promotion(Promotion),
    Square(Square),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Squares(Bitboard),
    Square(Square),
    Choices(BTreeSet<Choice>),
    Drop { kind: Kind, to: Square },
}

/// An answer, judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Graded {
    pub(crate) answer: Answer,
    pub(crate) correct: bool,
    pub(crate) tested: BTreeSet<Rule>,
    pub(crate) missed: BTreeSet<Rule>,
}

impl Answer {
    pub(crate) fn choice(choice: Choice) -> Answer {
        Answer::Choices(BTreeSet::from([choice]))
    }

    pub(crate) fn includes(&self, choice: Choice) -> bool {
        matches!(self, Answer::Choices(chosen) if chosen.contains(&choice))
    }

    pub(crate) fn squares(&self) -> Bitboard {
        match *self {
            Answer::Squares(squares) => squares,
            Answer::Square(to) | Answer::Drop { to, .. } => Bitboard::of(to),
            Answer::Choices(_) => Bitboard::EMPTY,
        }
    }
}

impl Question {
    pub(crate) fn legality(&self, kind: Kind, to: Square) -> Legality {
        Legality::of(&self.position, kind, to)
    }

    /// The squares that can be marked: none unless the task is to mark.
    pub(crate) fn markable(&self) -> Bitboard {
        match self.task {
            Task::MarkDrops { .. } => !self.position.occupied(),
            Task::MarkMoves => !Bitboard::of(self.point),
            _ => Bitboard::EMPTY,
        }
    }

    /// The empty squares where this may not be dropped, by the first rule that each breaks.
    pub(crate) fn forbidden(&self, kind: Kind) -> BTreeMap<DropRule, Bitboard> {
        let mut forbidden = BTreeMap::<DropRule, Bitboard>::new();
        for to in !self.position.occupied() {
            if let Some(rule) = self.legality(kind, to).illegal().and_then(DropRule::behind) {
                *forbidden.entry(rule).or_default() |= Bitboard::of(to);
            }
        }
        forbidden
    }

    pub(crate) fn choices(&self) -> Vec<Choice> {
        match self.task {
            Task::JudgeDrop { .. } => {
                let faults = DropRule::ALL.map(Choice::Breaks);
                [Choice::Legal].into_iter().chain(faults).collect()
            }
            Task::ChoosePieces { .. } => self.in_hand().map(Choice::Piece).collect(),
            Task::StopCheck { .. } => vec![Choice::NoDrop],
            Task::Promote { .. } => Promotion::ALL.map(Choice::Promotion).into(),
            Task::NamePiece { options } => options.map(Choice::Piece).into(),
            Task::NameSquare { options } => options.map(Choice::Square).into(),
            _ => Vec::new(),
        }
    }

    /// A right answer. Only stopping a check and finding a piece can have others.
    pub(crate) fn solution(&self) -> Answer {
        let legal = |kind, to| self.legality(kind, to).is_legal();
        match self.task {
            Task::MarkDrops { kind } => {
                Answer::Squares(self.markable().filter(|&to| legal(kind, to)).collect())
            }
            Task::JudgeDrop { kind } => {
                let illegal = self.legality(kind, self.point).illegal();
                let broken = illegal.and_then(DropRule::behind);
                Answer::choice(broken.map_or(Choice::Legal, Choice::Breaks))
            }
            Task::ChoosePieces { .. } => {
                let allowed = self.in_hand().filter(|&kind| legal(kind, self.point));
                Answer::Choices(allowed.map(Choice::Piece).collect())
            }
            Task::StopCheck { .. } => match self.legal_drops().min() {
                Some(Move::Drop { kind, to }) => Answer::Drop { kind, to },
                _ => Answer::choice(Choice::NoDrop),
            },
            Task::MarkMoves => Answer::Squares(destinations(&self.position, self.point)),
            Task::Promote { to } => {
                let promotion = self.passage(to).map(Passage::promotion);
                Answer::Choices(promotion.into_iter().map(Choice::Promotion).collect())
            }
            Task::NamePiece { .. } => {
                let kind = self.position.kind_at(self.point);
                Answer::Choices(kind.into_iter().map(Choice::Piece).collect())
            }
            Task::NameSquare { .. } => Answer::choice(Choice::Square(self.point)),
            Task::FindPiece | Task::FindSquare => Answer::Square(self.point),
        }
    }

    pub(crate) fn legal_drops(&self) -> impl Iterator<Item = Move> {
        let moves = self.position.legal_moves().into_iter();
        moves.filter(|mv| mv.is_drop())
    }

    pub(crate) fn passage(&self, to: Square) -> Option<Passage> {
        let piece = self.position.piece_at(self.point)?;
        Some(Passage::of(piece, self.point, to))
    }

    /// The move of the piece on the point to a square, and what forbids it, if anything does.
    pub(crate) fn move_to(&self, to: Square) -> (Move, Option<Illegal>) {
        let from = self.point;
        let promote = self
            .position
            .piece_at(from)
            .is_some_and(|piece| piece.is_dead_on(to));
        let mv = Move::Board { from, to, promote };
        (mv, self.position.play(mv).err())
    }

    /// What makes this drop no answer at all: the piece is not in hand, or the square is taken.
    pub(crate) fn slip(&self, kind: Kind, to: Square) -> Option<Illegal> {
        let illegal = self.legality(kind, to).illegal();
        illegal.filter(|&illegal| DropRule::behind(illegal).is_none())
    }

    /// The piece that a wrong answer on kanji named or pointed at.
    pub(crate) fn mistaken_for(&self, answer: &Answer) -> Option<Kind> {
        let named = Kind::ALL
            .into_iter()
            .find(|&kind| answer.includes(Choice::Piece(kind)));
        let chosen = named.or_else(|| self.position.kind_at(answer.squares().first()?));
        chosen.filter(|&kind| Some(kind) != self.position.kind_at(self.point))
    }

    /// The marked squares that should not be, and the unmarked ones that should.
    pub(crate) fn wrong_squares(&self, answer: &Answer) -> Bitboard {
        (answer.squares() ^ self.solution().squares()) & self.markable()
    }

    pub(crate) fn judge(&self, answer: Answer) -> Graded {
        let solution = self.solution();
        let correct = match (self.task, &answer) {
            (Task::StopCheck { .. }, &Answer::Drop { kind, to }) => {
                self.legality(kind, to).is_legal()
            }
            (Task::FindPiece, &Answer::Square(square)) => {
                self.position.kind_at(square) == self.position.kind_at(self.point)
            }
            _ => answer == solution,
        };
        let mut tested = BTreeSet::from([self.rule]);
        let mut missed = BTreeSet::new();
        for (legality, right) in self.parts(&answer, &solution) {
            let rule = legality.rule().map(Rule::Drop);
            tested.extend(rule);
            missed.extend(rule.filter(|_| !right));
        }
        if !correct && missed.is_empty() {
            missed.insert(self.rule);
        }
        Graded {
            answer,
            correct,
            tested,
            missed,
        }
    }

    /// Each drop that the answer takes a view on, and whether that view is right.
    fn parts(&self, answer: &Answer, solution: &Answer) -> Vec<(Legality, bool)> {
        match (self.task, answer) {
            (Task::MarkDrops { kind }, _) => {
                let wrong = answer.squares() ^ solution.squares();
                let part = |to| (self.legality(kind, to), !wrong.has(to));
                self.markable().map(part).collect()
            }
            (Task::ChoosePieces { .. }, _) => {
                let agree = |choice| answer.includes(choice) == solution.includes(choice);
                let part = |kind| (self.legality(kind, self.point), agree(Choice::Piece(kind)));
                self.in_hand().map(part).collect()
            }
            (Task::StopCheck { .. }, &Answer::Drop { kind, to }) => {
                let legality = self.legality(kind, to);
                vec![(legality, legality.is_legal())]
            }
            (Task::StopCheck { .. }, _) => match *solution {
                Answer::Drop { kind, to } => vec![(self.legality(kind, to), false)],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    pub(crate) fn in_hand(&self) -> impl Iterator<Item = Kind> + use<> {
        let hand = self.position.hand(self.position.turn());
        hand.iter().map(|(kind, _)| kind)
    }
}

/// Where the piece on `from` may legally go.
pub(super) fn destinations(position: &Position, from: Square) -> Bitboard {
    let moves = position.legal_moves().into_iter();
    moves
        .filter(|mv| mv.origin() == Some(from))
        .map(Move::to)
        .collect()
}
