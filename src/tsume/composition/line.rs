//! A solution, played out on the board.

use crate::shogi::attacks::ray;
use crate::shogi::{Hand, Kind, Move, Position, Square};
use crate::tsume::moves::other_version;

/// Legal moves that begin and end with the attacker's, each of which checks.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// One more than the moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

/// One of the attacker's moves and the answer to it.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    /// Counted from 0.
    pub(super) ply: usize,
    /// The plies to the mate, this one included.
    pub(super) left: u16,
    pub(super) before: &'a Position,
    pub(super) check: Move,
    pub(super) after: &'a Position,
    pub(super) reply: Option<Move>,
}

impl Line {
    /// `None` unless the moves make such a line.
    pub(super) fn new(start: &Position, moves: &[Move]) -> Option<Line> {
        let mut positions = Vec::with_capacity(moves.len() + 1);
        positions.push(start.clone());
        for (ply, &mv) in moves.iter().enumerate() {
            let next = positions[ply].play(mv).ok()?;
            if ply % 2 == 0 && !next.in_check() {
                return None;
            }
            positions.push(next);
        }
        (moves.len() % 2 == 1 && moves.len() <= usize::from(u16::MAX)).then(|| Line {
            positions,
            moves: moves.to_vec(),
        })
    }

    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub(super) fn plies(&self) -> u16 {
        self.moves.len() as u16
    }

    pub(super) fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub(super) fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// What the attacker still holds at the end.
    pub(super) fn left_over(&self) -> Hand {
        self.end().hand(self.start().turn())
    }

    pub(super) fn turns(&self) -> impl DoubleEndedIterator<Item = Turn<'_>> + Clone {
        (0..self.moves.len()).step_by(2).map(|ply| self.turn(ply))
    }

    pub(super) fn first_turn(&self) -> Turn<'_> {
        self.turn(0)
    }

    pub(super) fn last_turn(&self) -> Turn<'_> {
        self.turn(self.moves.len() - 1)
    }

    fn turn(&self, ply: usize) -> Turn<'_> {
        Turn {
            ply,
            left: self.plies() - ply as u16,
            before: &self.positions[ply],
            check: self.moves[ply],
            after: &self.positions[ply + 1],
            reply: self.moves.get(ply + 1).copied(),
        }
    }
}

impl Turn<'_> {
    /// The defender's king, which every check is aimed at.
    pub(super) fn king(&self) -> Option<Square> {
        self.after.king(self.after.turn())
    }

    /// The piece that the attacker lifts, before any promotion.
    pub(super) fn piece(&self) -> Option<Kind> {
        self.before.moved_kind(self.check)
    }

    pub(super) fn captures(&self) -> bool {
        self.before.kind_at(self.check.to()).is_some()
    }

    /// Is the piece that moved captured at once?
    pub(super) fn is_taken(&self) -> bool {
        self.reply.is_some_and(|it| it.to() == self.check.to())
    }

    pub(super) fn is_sacrifice(&self) -> bool {
        self.is_taken() && !self.captures()
    }

    pub(super) fn king_replies(&self) -> bool {
        self.reply
            .is_some_and(|reply| reply.origin() == self.king())
    }

    pub(super) fn is_discovered(&self) -> bool {
        self.after.checkers().any(|from| from != self.check.to())
    }

    pub(super) fn is_blocked(&self) -> bool {
        let gap = self.after.check_gap();
        self.reply.is_some_and(|reply| gap.has(reply.to()))
    }

    /// Could the piece have promoted, and did not?
    pub(super) fn declines_promotion(&self) -> bool {
        !self.check.promotes() && other_version(self.before, self.check).is_some()
    }

    /// Do two checks differ at most in promoting, or in how far away a slider is dropped?
    pub(super) fn same_idea(&self, a: Move, b: Move) -> bool {
        match (a, b, self.king()) {
            (Move::Drop { kind, to }, Move::Drop { kind: other, .. }, Some(king))
                if kind.is_slider() =>
            {
                kind == other && ray(king, to).has(b.to())
            }
            (Move::Board { from, to, .. }, ..) => b.origin() == Some(from) && b.to() == to,
            _ => a == b,
        }
    }

    /// Every check that is not a version of the solution's.
    pub(super) fn other_checks(&self) -> Vec<Move> {
        let mut checks = self.before.checks();
        checks.retain(|&other| !self.same_idea(self.check, other));
        checks
    }

    /// The first version of each idea among some checks.
    pub(super) fn ideas(&self, checks: impl IntoIterator<Item = Move>) -> Vec<Move> {
        let mut ideas = Vec::new();
        for check in checks {
            if !ideas.iter().any(|&idea| self.same_idea(idea, check)) {
                ideas.push(check);
            }
        }
        ideas
    }
}

/// The position with one board piece put into the defender's hand, if that is a possible one.
pub(super) fn without(position: &Position, square: Square) -> Option<Position> {
    let kind = position
        .kind_at(square)
        .filter(|&kind| kind != Kind::King)?;
    let (mut setup, defender) = (position.setup(), !position.turn());
    setup.set(square, None);
    setup.set_hand(defender, setup.hand(defender).plus(kind.unpromoted()));
    setup.validate().ok()
}
