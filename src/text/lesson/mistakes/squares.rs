//! Why a square should or should not have been picked.

use super::Speaker;
use crate::content::lesson::{Rule, Selection};
use crate::shogi::{Bitboard, Color, Illegal, Move, Piece, Position, Square};
use crate::text::pieces::{movement, name};
use crate::text::{count, side};

impl Speaker<'_> {
    pub(super) fn marks(self, goal: &Selection, wrong: Bitboard, missing: Bitboard) -> String {
        match (wrong.first(), missing.first()) {
            (Some(square), _) => self.wrongly_marked(goal, square),
            (_, Some(square)) if missing.has_several() => {
                let more = count(missing.len() as usize, "square");
                format!(
                    "You missed {more}, ringed on the board. {}",
                    self.unmarked(goal.rule, square)
                )
            }
            (_, Some(square)) => format!("One is missing. {}", self.unmarked(goal.rule, square)),
            _ => String::new(),
        }
    }

    fn wrongly_marked(self, goal: &Selection, square: Square) -> String {
        let rule = goal.rule;
        let (at, there) = (self.square(square), self.position.piece_at(square));
        if let Some(mv) = rule.claim(self.position, square) {
            return match (self.position.play(mv), rule) {
                (Err(reason), _) => self.illegal(mv, reason),
                (_, Rule::Captures(_)) => {
                    format!("It can move to {at}, but there is nothing there to capture.")
                }
                _ => {
                    format!("From {at} it could still move, so there it does not have to promote.")
                }
            };
        }
        match (rule, there) {
            (Rule::Named, _) => {
                let (file, rank) = (self.wording.file(square), self.wording.rank(square));
                // Names only what is wrong: files are taught before ranks, and both before squares.
                match goal.squares.first().filter(|_| !goal.squares.has_several()) {
                    Some(wanted) if wanted.rank() == square.rank() => {
                        format!("You marked a square on file {file}.")
                    }
                    Some(wanted) if wanted.file() == square.file() => {
                        format!("You marked a square on rank {rank}.")
                    }
                    _ => format!("You marked {at}, which is on file {file} and rank {rank}."),
                }
            }
            (Rule::Zone(color), _) => format!(
                "{at} is not on the three ranks furthest from {}.",
                side(color)
            ),
            (_, None) => "You marked an empty square. Pick it again to clear it.".into(),
            (Rule::Kind(kind), Some(piece)) => {
                let (is, wanted) = (self.wording.piece(piece.kind), self.wording.piece(kind));
                format!("On {at} is a {is}. Look for a {wanted}.")
            }
            (Rule::Attackers(target), Some(piece)) if piece.color != self.position.turn() => {
                let mut setup = self.position.setup();
                setup.set(target, None);
                setup.set_turn(piece.color);
                let (from, to, promote) = (square, target, false);
                match setup
                    .validate()
                    .map(|turned| turned.play(Move::Board { from, to, promote }))
                {
                    Ok(Err(Illegal::Blocked { blocker })) => {
                        format!(
                            "The {} is in the way of the {}.",
                            self.on(blocker),
                            self.on(square)
                        )
                    }
                    _ => format!(
                        "The {} does not reach {}: it moves {}.",
                        self.on(square),
                        self.square(target),
                        movement(piece.kind)
                    ),
                }
            }
            (_, Some(piece)) => owner("crossed", piece.color),
        }
    }

    fn unmarked(self, rule: Rule, square: Square) -> String {
        let at = self.square(square);
        let mover = |from| self.position.kind_at(from).map_or("piece", name);
        match rule {
            Rule::Named | Rule::Zone(_) => format!("Square {at} is not marked yet."),
            Rule::Side(color) => owner("ringed", color),
            Rule::Kind(kind) => format!("On {at} is a {}.", self.wording.piece(kind)),
            Rule::Moves(from) | Rule::Captures(from) if self.position.occupied().has(square) => {
                format!("The {} can capture the {}.", mover(from), self.on(square))
            }
            Rule::Moves(from) | Rule::Captures(from) => {
                format!("The {} can move to {at}.", mover(from))
            }
            Rule::Promotions(from) => {
                format!(
                    "The move to {at} starts or ends in the zone, so the {} may promote.",
                    mover(from)
                )
            }
            Rule::Forced(from) => format!(
                "Unpromoted on {at}, the {} could never move again.",
                mover(from)
            ),
            Rule::Drops(kind) => format!("No rule forbids dropping the {} on {at}.", name(kind)),
            Rule::Attackers(target) => {
                format!("The {} attacks {}.", self.on(square), self.square(target))
            }
        }
    }

    pub(super) fn misplaced(self, piece: Piece, square: Square, goal: &Position) -> String {
        let (at, placing) = (self.square(square), name(piece.kind));
        match goal.piece_at(square) {
            Some(there) if there == piece => format!("There is a {placing} on {at} already."),
            Some(there) if there.color == piece.color => {
                format!(
                    "Square {at} is for a {}, not for the {placing}.",
                    name(there.kind)
                )
            }
            Some(there) => format!("Square {at} is for one of {}'s pieces.", side(there.color)),
            None => format!("Square {at} stays empty: the {placing} belongs elsewhere."),
        }
    }
}

/// Said before squares have names, so it goes by the sign on the board.
fn owner(sign: &str, color: Color) -> String {
    match color {
        Color::Black => format!("A {sign} piece points up, so it is yours."),
        Color::White => format!("A {sign} piece points at you, so it is White's."),
    }
}
