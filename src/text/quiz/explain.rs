//! Why an answer in the quiz is what it is.

use std::collections::BTreeSet;

use crate::shogi::{Color, Illegal, Kind, Move, Position, Square};
use crate::text::pieces::{movement, name};
use crate::text::{Wording, capitalised, list, side};
use crate::trainer::quiz::{DropRule, Finding, NearMiss, Passage, Question, Rule, Unstoppable};

impl Wording {
    pub(crate) fn quiz_drop_heading(self, kind: Kind, to: Square, legal: bool) -> String {
        let verdict = if legal { "legal" } else { "illegal" };
        format!(
            "{} on {}: {verdict}",
            capitalised(name(kind)),
            self.square(to)
        )
    }

    /// Why this drop is legal or not.
    pub(crate) fn quiz_drop(self, position: &Position, kind: Kind, to: Square) -> String {
        let drop = Move::Drop { kind, to };
        let on = |square| self.piece_on(position, square);
        let square = self.square(to);
        match Finding::of(position, kind, to) {
            Finding::Forbidden(illegal) => self.illegal(position, drop, illegal),
            Finding::PinnedCapturer {
                capturer, pinner, ..
            } => format!(
                "A dropped pawn may not mate, and this is mate: the {} cannot take it, being pinned by your {}.",
                on(capturer),
                on(pinner)
            ),
            Finding::DoubleCheck { other } => {
                format!(
                    "It is a double check. That blocks one, but the {} still checks.",
                    on(other)
                )
            }
            Finding::Plain => format!("No rule forbids a {} on {square}.", name(kind)),
            Finding::NearMiss(near) => match near {
                NearMiss::Blocks { checker } => {
                    format!(
                        "A {} on {square} blocks the check from the {}.",
                        name(kind),
                        on(checker)
                    )
                }
                NearMiss::PawnCheck { answer } => {
                    let way_out = match answer.origin() {
                        Some(from) if answer.to() == to => format!("the {} can take it", on(from)),
                        _ => format!("the king can go to {}", self.square(answer.to())),
                    };
                    format!("A dropped pawn may give check. This is not mate: {way_out}.")
                }
                NearMiss::Mate { .. } => format!(
                    "A {} on {square} is mate, and that is allowed: only a pawn may not be dropped to mate.",
                    name(kind)
                ),
                NearMiss::PromotedPawn { tokin } => format!(
                    "Your pawn on {} is promoted, so it does not count: file {} is free for a pawn.",
                    self.square(tokin),
                    self.file(tokin)
                ),
                NearMiss::TheirPawn { pawn } => format!(
                    "The pawn on {} is the other side's. Only your own counts, so file {} is free for a pawn.",
                    self.square(pawn),
                    self.file(pawn)
                ),
                NearMiss::OneMoveLeft => format!(
                    "A {} on {square} still has room to move. It is barred from the last {} only.",
                    name(kind),
                    if kind == Kind::Knight {
                        "two ranks"
                    } else {
                        "rank"
                    }
                ),
                NearMiss::CanTurnBack => format!(
                    "A {} can move backward, so it may be dropped even on the last rank.",
                    name(kind)
                ),
            },
        }
    }

    /// The answer to a mark-the-squares question, for print.
    pub(crate) fn quiz_key(self, question: &Question, kind: Kind) -> String {
        let legal = question.solution().squares();
        let forbidden = question.forbidden(kind).into_iter().map(|(rule, squares)| {
            let lines = |noun: &str, label: &dyn Fn(Square) -> char| {
                let labels: BTreeSet<_> = squares.map(label).collect();
                let plural = if labels.len() > 1 { "s" } else { "" };
                format!("on {noun}{plural} {}", list(labels, "and"))
            };
            let place = match rule {
                DropRule::DeadPiece => lines("rank", &|square| self.rank(square)),
                DropRule::TwoPawns => lines("file", &|square| self.file(square)),
                _ => self.squares(squares),
            };
            format!(
                "{place} ({})",
                super::rule_title(Rule::Drop(rule)).to_lowercase()
            )
        });
        let forbidden: Vec<_> = forbidden.collect();
        let squares = match (legal.is_empty(), forbidden.is_empty()) {
            (true, _) => "No square.".into(),
            (_, true) => "Every empty square.".into(),
            _ if question.position.in_check() => format!("Only {}.", self.squares(legal)),
            _ => format!("Every empty square, except {}.", forbidden.join("; ")),
        };
        let lesson = self.quiz_drop(&question.position, kind, question.point);
        format!(
            "{squares}\nLook at {}. {lesson}",
            self.square(question.point)
        )
    }

    pub(crate) fn quiz_unstoppable(self, position: &Position, why: Unstoppable) -> String {
        let checkers = position
            .checkers()
            .map(|square| format!("the {}", self.piece_on(position, square)));
        let checkers = list(checkers, "and");
        match why {
            Unstoppable::Double => {
                format!("Both {checkers} check. No drop blocks two checks: the king must move.")
            }
            Unstoppable::Jump => format!(
                "{} jumps, so its check cannot be blocked.",
                capitalised(&checkers)
            ),
            Unstoppable::Contact => {
                format!(
                    "{} touches your king, so there is no square between them.",
                    capitalised(&checkers)
                )
            }
            Unstoppable::Forbidden { kind, to } => format!(
                "Nothing in your hand may be dropped in between. {}",
                self.quiz_drop(position, kind, to)
            ),
        }
    }

    /// Why the piece in question may go to a square or not.
    pub(crate) fn quiz_move(self, question: &Question, to: Square) -> String {
        let position = &question.position;
        let piece = position.kind_at(question.point).unwrap_or(Kind::Pawn);
        let moves = format!("A {} moves {}.", name(piece), movement(piece));
        match question.move_to(to) {
            _ if to == question.point => moves,
            (mv, Some(illegal)) => self.illegal(position, mv, illegal),
            _ if position.occupied().has(to) => {
                format!(
                    "It can capture the {}. {moves}",
                    self.piece_on(position, to)
                )
            }
            _ => format!("It can go to {}. {moves}", self.square(to)),
        }
    }

    pub(crate) fn quiz_promotion(self, question: &Question, to: Square) -> String {
        let position = &question.position;
        let piece = position.kind_at(question.point).map_or("piece", name);
        let refused = Move::Board {
            from: question.point,
            to,
            promote: true,
        };
        let can_move = format!("Unpromoted, the {piece} could still move, so you may choose.");
        match question.passage(to) {
            Some(Passage::Enters) => format!("The move ends in your zone, the three far ranks. {can_move}"),
            Some(Passage::Inside) => format!("Each move inside your zone is a new chance to promote. {can_move}"),
            Some(Passage::Leaves) => {
                "The move starts in your zone, the three far ranks. That is enough, even on the way out.".into()
            }
            Some(Passage::DeadEnd) => {
                format!("A {piece} on {} could never move again, so it must promote.", self.square(to))
            }
            _ => self.illegal(position, refused, Illegal::CannotPromote),
        }
    }

    /// "5c is on file 5 and rank c."
    pub(crate) fn quiz_square(self, square: Square) -> String {
        let (file, rank) = (self.file(square), self.rank(square));
        format!("{} is on file {file} and rank {rank}.", self.square(square))
    }

    pub(crate) fn quiz_picked(self, square: Square) -> String {
        format!("You picked {}.", self.square(square))
    }

    pub(super) fn how_squares_are_named(self) -> String {
        let (first, last) = (Square::from_index(0), Square::from_index(80));
        format!(
            "The file comes first: {} at {black}'s left to {} at the right. Then the rank: {} on {}'s side to {} on {black}'s.",
            self.file(last),
            self.file(first),
            self.rank(first),
            side(Color::White),
            self.rank(last),
            black = side(Color::Black),
        )
    }
}

/// Something in the shape to remember it by.
pub(super) fn kanji_clue(kind: Kind) -> &'static str {
    match kind {
        Kind::Pawn => "\"step\". Its last stroke sweeps away like a trailing foot.",
        Kind::Lance => "\"incense\". A stalk of grain stands on a box.",
        Kind::Knight => "\"katsura tree\". The tree (木) is its left half.",
        Kind::Silver => "it has two halves, and the left one is a narrow gold (金).",
        Kind::Gold => "one wide roof covers it all. The silver (銀) has a second half.",
        Kind::Bishop => "\"horn\". A small horn sits on a grid.",
        Kind::Rook => "\"fly\". The two hooks on its right are wings.",
        Kind::King => "\"jewel\". Three bars, a post and a dot, and no roof.",
        Kind::Tokin => "the promoted pawn, in two quick strokes.",
        Kind::PromotedLance => "a simpler form of the lance (香), still on a box.",
        Kind::PromotedKnight => "the right half of the knight (桂).",
        Kind::PromotedSilver => "a gold (金) without its two dots.",
        Kind::Horse => "the promoted bishop. The four dots are its legs.",
        Kind::Dragon => "the promoted rook, and the densest kanji on the board.",
    }
}
