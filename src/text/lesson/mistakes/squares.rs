//! Why a square should or should not have been picked.

use crate::content::lesson::{Rule, Selection};
use crate::shogi::{Bitboard, Color, Illegal, Move, Piece, Position, Square};
use crate::text::argument::PieceOn;
use crate::text::{Wording, on, say};

fn attacker(position: &Position, square: Square, side: Color) -> Option<PieceOn> {
    let first = position.attackers(square, side).first()?;
    Some(on(position, first))
}

impl Wording {
    pub(super) fn marks(self, goal: &Selection, wrong: Bitboard, missing: Bitboard) -> String {
        match (wrong.first(), missing.first()) {
            (Some(square), _) => self.wrongly_marked(goal, square),
            (_, Some(square)) => self.sentences([
                say!(self, "mistake-missing", count = missing.len()),
                self.unmarked(goal, square),
            ]),
            _ => String::new(),
        }
    }

    fn wrongly_marked(self, goal: &Selection, square: Square) -> String {
        let (position, rule) = (&goal.position, goal.rule);
        if let Some(mv) = rule.claim(position, square) {
            return match (position.play(mv), rule) {
                (Err(reason), _) => self.illegal_in_lesson(position, mv, reason),
                (_, Rule::Captures(_)) => say!(self, "mistake-nothing-to-capture", square),
                _ => say!(self, "mistake-not-forced", square),
            };
        }
        match (rule, position.piece_at(square)) {
            (Rule::Named, _) => {
                let (file, rank) = (self.file(square), self.rank(square));
                // Names only what is wrong: files are taught before ranks, and both before squares.
                match goal.squares.first().filter(|_| !goal.squares.has_several()) {
                    Some(wanted) if wanted.rank() == square.rank() => {
                        say!(self, "mistake-other-file", file)
                    }
                    Some(wanted) if wanted.file() == square.file() => {
                        say!(self, "mistake-other-rank", rank)
                    }
                    _ => say!(self, "mistake-other-name", square, file, rank),
                }
            }
            (Rule::Zone(side), _) => say!(self, "mistake-outside-zone", square, side),
            (Rule::Uncovered(side), None) => {
                let piece = attacker(position, square, side);
                say!(self, "mistake-covered", piece, square)
            }
            (Rule::Uncovered(_), Some(_)) => say!(self, "mistake-not-empty", square),
            (_, None) => say!(self, "mistake-marked-empty"),
            (Rule::Hanging(side), Some(piece)) if piece.color == side => {
                let is_attacked = !position.attackers(square, !side).is_empty();
                let guard = attacker(position, square, side).filter(|_| is_attacked);
                let piece = on(position, square);
                say!(self, "mistake-not-hanging", piece, guard)
            }
            (Rule::Guards(target), Some(piece))
                if square != target && position.side(piece.color).has(target) =>
            {
                self.out_of_reach(position, square, target)
            }
            (Rule::Kind(wanted), Some(piece)) => self.sentences([
                say!(self, "mistake-piece-is", square, piece = piece.kind),
                say!(self, "mistake-look-for", piece = wanted),
            ]),
            (Rule::Attackers(target), Some(piece)) if piece.color != position.turn() => {
                self.out_of_reach(position, square, target)
            }
            (_, Some(piece)) => say!(self, "mistake-crossed-piece", side = piece.color),
        }
    }

    /// Why the piece on `from` does not bear on `target`.
    fn out_of_reach(self, position: &Position, from: Square, target: Square) -> String {
        let mut setup = position.setup();
        setup.set(target, None);
        setup.set_turn(
            position
                .piece_at(from)
                .map_or(position.turn(), |it| it.color),
        );
        let (to, promote) = (target, false);
        let attack = |turned: Position| turned.play(Move::Board { from, to, promote });
        let piece = on(position, from);
        match setup.validate().map(attack) {
            Ok(Err(Illegal::Blocked { blocker })) => {
                let blocker = on(position, blocker);
                say!(self, "mistake-in-the-way", blocker, piece)
            }
            _ => say!(self, "mistake-does-not-reach", piece, target),
        }
    }

    fn unmarked(self, goal: &Selection, square: Square) -> String {
        let there = on(&goal.position, square);
        let mover = |from| goal.position.kind_at(from);
        match goal.rule {
            Rule::Named | Rule::Zone(_) => say!(self, "mistake-not-marked", square),
            Rule::Side(side) => say!(self, "mistake-ringed-piece", side),
            Rule::Kind(piece) => say!(self, "mistake-piece-is", square, piece),
            Rule::Moves(from) | Rule::Captures(from) => {
                let (piece, taken) = (mover(from), there);
                say!(self, "mistake-could-move", piece, taken)
            }
            Rule::Promotions(from) => {
                say!(self, "mistake-may-promote", square, piece = mover(from))
            }
            Rule::Forced(from) => say!(self, "mistake-must-promote", square, piece = mover(from)),
            Rule::Drops(piece) => say!(self, "mistake-may-drop", piece, square),
            Rule::Guards(target) => say!(self, "mistake-guards", piece = there, target),
            Rule::Uncovered(side) => say!(self, "mistake-uncovered", side, square),
            Rule::Hanging(side) => {
                let attacker = attacker(&goal.position, square, !side);
                say!(self, "mistake-hanging", piece = there, attacker)
            }
            Rule::Attackers(target) => say!(self, "mistake-attacks", piece = there, target),
        }
    }

    pub(super) fn misplaced(self, placed: Piece, square: Square, goal: &Position) -> String {
        let piece = placed.kind;
        match goal.piece_at(square) {
            Some(there) if there == placed => say!(self, "mistake-placed-already", piece, square),
            Some(Piece {
                color,
                kind: wanted,
            }) if color == placed.color => {
                say!(self, "mistake-for-other-piece", square, wanted, piece)
            }
            Some(there) => say!(self, "mistake-for-other-side", square, side = there.color),
            None => say!(self, "mistake-stays-empty", square, piece),
        }
    }
}
