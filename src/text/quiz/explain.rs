//! Why an answer in the quiz is what it is.

use std::collections::BTreeSet;

use crate::shogi::{Bitboard, Illegal, Kind, Move, Position, Square};
use crate::text::{Wording, on, say};
use crate::trainer::quiz::{DropRule, Legality, NearMiss, Passage, Question, Rule, Unstoppable};

impl Wording {
    pub(crate) fn quiz_drop_heading(self, piece: Kind, to: Square, legal: bool) -> String {
        say!(self, "quiz-drop-heading", piece, to, legal)
    }

    /// Why this drop is legal or not.
    pub(crate) fn quiz_drop(self, position: &Position, piece: Kind, to: Square) -> String {
        let drop = Move::Drop { kind: piece, to };
        let on = |square| on(position, square);
        match Legality::of(position, piece, to) {
            Legality::Forbidden(illegal) => self.illegal(position, drop, illegal),
            Legality::PinnedCapturer {
                capturer, pinner, ..
            } => {
                let (capturer, pinner) = (on(capturer), on(pinner));
                say!(self, "quiz-pinned-capturer", capturer, pinner)
            }
            Legality::DoubleCheck { other } => say!(self, "quiz-double-check", checker = on(other)),
            Legality::Plain => say!(self, "quiz-plain-drop", piece, to),
            Legality::NearMiss(near) => match near {
                NearMiss::Blocks { checker } => {
                    say!(self, "quiz-drop-blocks", piece, to, checker = on(checker))
                }
                NearMiss::PawnCheck { answer } => match answer.origin() {
                    Some(from) if answer.to() == to => {
                        say!(self, "quiz-pawn-can-be-taken", capturer = on(from))
                    }
                    _ => say!(self, "quiz-king-can-flee", exit = answer.to()),
                },
                NearMiss::Mate { .. } => say!(self, "quiz-drop-mates", piece, to),
                NearMiss::PromotedPawn { tokin: square } => {
                    say!(self, "quiz-promoted-pawn", square, file = self.file(square))
                }
                NearMiss::TheirPawn { pawn: square } => {
                    say!(self, "quiz-their-pawn", square, file = self.file(square))
                }
                NearMiss::OneMoveLeft => say!(self, "quiz-one-move-left", piece, to),
                NearMiss::CanTurnBack => say!(self, "quiz-can-turn-back", piece),
            },
        }
    }

    /// The answer to a mark-the-squares question, for print, and its reason.
    pub(crate) fn quiz_key(self, question: &Question, kind: Kind) -> [String; 2] {
        let (position, legal) = (&question.position, question.solution().squares());
        let forbidden = question.forbidden(kind).into_iter();
        let exceptions =
            self.groups(forbidden.map(|(rule, squares)| self.exception(rule, squares)));
        let squares = match (legal.is_empty(), exceptions.is_empty()) {
            (true, _) => say!(self, "quiz-key-none"),
            (_, true) => say!(self, "quiz-key-all"),
            _ if position.in_check() => say!(self, "quiz-key-only", squares = self.squares(legal)),
            _ => say!(self, "quiz-key-except", exceptions),
        };
        let lesson = self.sentences([
            say!(self, "quiz-key-look", square = question.point),
            self.quiz_drop(position, kind, question.point),
        ]);
        [squares, lesson]
    }

    fn exception(self, broken: DropRule, squares: Bitboard) -> String {
        let rule = super::rule_name(self, Rule::Drop(broken));
        let lines = |id, label: fn(Wording, Square) -> char| {
            let labels: BTreeSet<_> = squares.map(|square| label(self, square)).collect();
            let (count, places) = (labels.len(), self.and(labels));
            say!(self, id, count, places, rule)
        };
        match broken {
            DropRule::DeadPiece => lines("quiz-key-ranks", Wording::rank),
            DropRule::TwoPawns => lines("quiz-key-files", Wording::file),
            _ => say!(
                self,
                "quiz-key-squares",
                places = self.squares(squares),
                rule
            ),
        }
    }

    pub(crate) fn quiz_unstoppable(self, position: &Position, why: Unstoppable) -> String {
        let mut checkers = position.checkers().map(|square| on(position, square));
        let (checker, other) = (checkers.next(), checkers.next());
        match why {
            Unstoppable::Double => say!(self, "quiz-check-double", checker, other),
            Unstoppable::Jump => say!(self, "quiz-check-jumps", checker),
            Unstoppable::Contact => say!(self, "quiz-check-touches", checker),
            Unstoppable::Forbidden { kind, to } => self.sentences([
                say!(self, "quiz-check-no-drop"),
                self.quiz_drop(position, kind, to),
            ]),
        }
    }

    /// Why the piece in question may go to a square or not.
    pub(crate) fn quiz_move(self, question: &Question, to: Square) -> String {
        let position = &question.position;
        let piece = position.kind_at(question.point);
        let moves = say!(self, "quiz-rule-moves", piece);
        match question.move_to(to) {
            _ if to == question.point => moves,
            (mv, Some(illegal)) => self.illegal(position, mv, illegal),
            _ => self.sentences([say!(self, "quiz-can-go", taken = on(position, to)), moves]),
        }
    }

    pub(crate) fn quiz_promotion(self, question: &Question, to: Square) -> String {
        let (position, from, promote) = (&question.position, question.point, true);
        let (piece, refused) = (position.kind_at(from), Move::Board { from, to, promote });
        match question.passage(to) {
            Some(Passage::Enters) => say!(self, "quiz-enters-zone", piece),
            Some(Passage::Inside) => say!(self, "quiz-inside-zone", piece),
            Some(Passage::Leaves) => say!(self, "quiz-leaves-zone"),
            Some(Passage::DeadEnd) => say!(self, "quiz-dead-end", piece, to),
            _ => self.illegal(position, refused, Illegal::CannotPromote),
        }
    }

    /// "5c is on file 5 and rank c."
    pub(crate) fn quiz_square(self, square: Square) -> String {
        let (file, rank) = (self.file(square), self.rank(square));
        say!(self, "quiz-square", square, file, rank)
    }

    pub(crate) fn quiz_picked(self, square: Square) -> String {
        say!(self, "quiz-picked", square)
    }
}
