//! What a move of a mating line is for, shown by what goes wrong without it.

use serde::{Deserialize, Serialize};

use super::{covering, mates};
use crate::shogi::attacks::{between, neighbours};
use crate::shogi::{Bitboard, Kind, Move, Position, Square};
use crate::solver::Search;
use crate::tsume::moves::{dropped, plainest_first, touches};

const NODES_FOR_A_CONTRAST: u64 = 20_000;
/// A move is explained by one of the next five checks, or not at all.
const HORIZON: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aim {
    /// The reply puts a defender on the king's way out.
    BlockExit { exit: Square },
    /// The reply takes the defender on `guard` away from its work.
    Deflect { guard: Square },
    /// The move takes that defender.
    RemoveGuard { guard: Square },
    /// The reply stands in that defender's line.
    CutOff { guard: Square },
    /// The piece stays, as the only guard of the later check on `square`.
    Support { square: Square },
    /// The piece stays, and at the later check it alone covers the king's way out.
    CoverExit { exit: Square },
    /// The move takes a piece that is dropped later. Without that there is no mate.
    Gain { kind: Kind },
    /// The move or its reply empties a square that the later check needs.
    Clear { square: Square },
    /// The next check takes the piece that replies.
    Target,
    /// The next check is by the same piece, which could not get there in one move.
    Approach,
    /// The next check works only with the king where the reply puts it.
    MoveKing,
    /// The same for the defender that leaves `guard`, where no plainer reason is found.
    MoveDefender { guard: Square },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Purpose {
    pub(crate) aim: Aim,
    /// The check that it prepares, as an index in the line that begins with the move.
    pub(crate) later: usize,
    /// Played in place of the move: up to that check, and then a defence that is proved to hold. It is empty where the
    /// rules alone show the aim.
    pub(crate) contrast: Vec<Move>,
}

impl Aim {
    /// The name in JSON.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Aim::BlockExit { .. } => "block-exit",
            Aim::Deflect { .. } => "deflect",
            Aim::RemoveGuard { .. } => "remove-guard",
            Aim::CutOff { .. } => "cut-off",
            Aim::Support { .. } => "support",
            Aim::CoverExit { .. } => "cover-exit",
            Aim::Gain { .. } => "gain",
            Aim::Clear { .. } => "clear",
            Aim::Target => "target",
            Aim::Approach => "approach",
            Aim::MoveKing => "move-king",
            Aim::MoveDefender { .. } => "move-defender",
        }
    }

    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Aim::BlockExit { exit } | Aim::CoverExit { exit } => Some(exit),
            Aim::Deflect { guard }
            | Aim::RemoveGuard { guard }
            | Aim::CutOff { guard }
            | Aim::MoveDefender { guard } => Some(guard),
            Aim::Support { square } | Aim::Clear { square } => Some(square),
            _ => None,
        }
    }
}

/// A mating line of at least three plies, of which the first is to be explained.
struct Line<'a> {
    start: &'a Position,
    moves: &'a [Move],
    check: Move,
    reply: Move,
}

impl Purpose {
    fn by_rules(aim: Aim, later: usize) -> Purpose {
        Purpose {
            aim,
            later,
            contrast: Vec::new(),
        }
    }

    /// Of the first move of a mating line, unless that is the mate.
    pub(super) fn find(search: &mut Search, start: &Position, moves: &[Move]) -> Option<Purpose> {
        let &[check, reply, _, ..] = moves else {
            return None;
        };
        let line = Line {
            start,
            moves,
            check,
            reply,
        };

        let is_prevented =
            |later| line.too_early(search, later, |at, it| line.prevention(later, at, it));
        let moves_king = line.moves_the_king().then_some(Aim::MoveKing);
        (line.later_checks().find_map(is_prevented))
            .or_else(|| line.gain(search))
            .or_else(|| line.clearance())
            .or_else(|| line.covered_square(2))
            .or_else(|| line.too_early(search, 2, |_, _| moves_king))
            .or_else(|| {
                line.later_checks()
                    .find_map(|later| line.covered_square(later))
            })
            .or_else(|| line.next_check().map(|aim| Purpose::by_rules(aim, 2)))
            .or_else(|| line.opened_line())
            .or_else(|| {
                let guard = reply.origin().filter(|_| !line.moves_the_king())?;
                line.too_early(search, 2, |_, _| Some(Aim::MoveDefender { guard }))
            })
    }
}

impl Line<'_> {
    fn later_checks(&self) -> impl Iterator<Item = usize> + use<> {
        (2..self.moves.len().min(HORIZON)).step_by(2)
    }

    fn after(&self, index: usize) -> Position {
        self.start.after_all(&self.moves[..=index])
    }

    fn moves_the_king(&self) -> bool {
        self.reply.origin() == self.start.king(!self.start.turn())
    }

    /// Does no move in this part of the line leave the square or arrive on it?
    fn leaves_alone(&self, square: Square, part: std::ops::Range<usize>) -> bool {
        !self.moves[part].iter().any(|&mv| touches(mv, square))
    }

    /// Is the later check made from the hand, or by a piece that stands ready now?
    fn is_ready(&self, later: usize) -> bool {
        self.moves[later]
            .origin()
            .is_none_or(|from| self.leaves_alone(from, 0..later))
    }

    /// The move that would put the piece of the later check on its square now, with the same face.
    fn at_once(&self, later: usize) -> Option<Move> {
        let next = self.moves[later];
        if self.is_ready(later) {
            return Some(next);
        } else if later > 2 || next.origin() != Some(self.check.to()) {
            return None;
        }
        let (to, promote) = (next.to(), self.check.promotes() || next.promotes());
        match self.check {
            Move::Board { from, .. } => Some(Move::Board { from, to, promote }),
            Move::Drop { kind, .. } => (!promote).then_some(Move::Drop { kind, to }),
        }
    }

    /// Plays the later check at once, or else the line up to it with the move and its reply left out.
    fn too_early(
        &self,
        search: &mut Search,
        later: usize,
        aim_against: impl Fn(&Position, Move) -> Option<Aim>,
    ) -> Option<Purpose> {
        let at_once = self.at_once(later);
        let at_once = at_once.as_ref().map(std::slice::from_ref);
        let left_out = (later > 2 && self.is_ready(2)).then(|| &self.moves[2..=later]);
        at_once.into_iter().chain(left_out).find_map(|moves| {
            let checked = moves.iter().try_fold(self.start.clone(), |position, &mv| {
                let next = position.play(mv).ok()?;
                (next.in_check() || next.turn() == self.start.turn()).then_some(next)
            })?;
            plainest_first(&checked).into_iter().find_map(|defence| {
                let aim = aim_against(&checked, defence)?;
                let holds = !mates(search, &checked.after(defence), NODES_FOR_A_CONTRAST)?;
                let contrast = [moves, &[defence]].concat();
                holds.then_some(Purpose {
                    aim,
                    later,
                    contrast,
                })
            })
        })
    }

    /// How the move rules out this defence to the later check, if it does.
    fn prevention(&self, later: usize, checked: &Position, defence: Move) -> Option<Aim> {
        let (from, to, prepared) = (defence.origin()?, defence.to(), self.after(later));
        let reply_stays =
            !self.moves_the_king() && self.leaves_alone(self.reply.to(), 2..later + 1);
        if Some(from) == checked.king(checked.turn()) {
            let is_near = prepared
                .king(prepared.turn())
                .is_some_and(|king| king.distance(to) == 1);
            return match reply_stays && to == self.reply.to() {
                true => is_near.then_some(Aim::BlockExit { exit: to }),
                false => self.held_by_the_piece(later, to),
            };
        }
        let guard = from;
        let is_possible = |from| {
            prepared
                .legal_moves()
                .iter()
                .any(|mv| mv.origin() == Some(from) && mv.to() == to)
        };
        if self.start.piece_at(guard) != checked.piece_at(guard) {
            None
        } else if guard == self.check.to() {
            Some(Aim::RemoveGuard { guard })
        } else if Some(guard) == self.reply.origin() {
            (!is_possible(self.reply.to())).then_some(Aim::Deflect { guard })
        } else {
            let is_cut = reply_stays && between(guard, to).has(self.reply.to());
            is_cut.then_some(Aim::CutOff { guard })
        }
    }

    /// At the later check, is the piece that moves now all that keeps the king off this square?
    fn held_by_the_piece(&self, later: usize, square: Square) -> Option<Aim> {
        let (prepared, post) = (self.after(later), self.check.to());
        let defender = prepared.turn();
        let is_exit =
            prepared.king(defender)?.distance(square) == 1 && !prepared.side(defender).has(square);
        let held_before = self
            .check
            .origin()
            .is_some_and(|from| covering(self.start, square, defender).has(from));
        let holds = is_exit
            && !held_before
            && self.leaves_alone(post, 1..later + 1)
            && covering(&prepared, square, defender) == Bitboard::of(post);
        holds.then_some(match square == self.moves[later].to() {
            true => Aim::Support { square },
            false => Aim::CoverExit { exit: square },
        })
    }

    fn covered_square(&self, later: usize) -> Option<Purpose> {
        let prepared = self.after(later);
        let around = neighbours(prepared.king(prepared.turn())?);
        let mut squares = [self.moves[later].to()].into_iter().chain(around);
        let aim = squares.find_map(|square| self.held_by_the_piece(later, square))?;
        Some(Purpose::by_rules(aim, later))
    }

    fn gain(&self, search: &mut Search) -> Option<Purpose> {
        let attacker = self.start.turn();
        let kind = self.start.kind_at(self.check.to())?.unpromoted();
        let is_dropped = |&later: &usize| dropped(self.moves[later]) == Some(kind);
        let mut drops = self.later_checks().filter(is_dropped);
        let later = drops.nth(self.start.hand(attacker).count(kind).into())?;
        let mut without_it = self.after(1);
        without_it.hand_over(attacker, kind);
        let is_needed = !mates(search, &without_it, NODES_FOR_A_CONTRAST)?;
        is_needed.then(|| Purpose::by_rules(Aim::Gain { kind }, later))
    }

    fn clearance(&self) -> Option<Purpose> {
        self.later_checks()
            .filter(|&later| self.is_ready(later))
            .find_map(|later| {
                let mv = self.moves[later];
                let blocks = |&square: &Square| match mv.origin() {
                    // A defender on the square itself could simply be taken.
                    Some(from) => {
                        between(from, mv.to()).has(square)
                            || square == mv.to() && self.check.origin() == Some(square)
                    }
                    None => square == mv.to(),
                };
                let square = self.vacated().find(blocks)?;
                Some(Purpose::by_rules(Aim::Clear { square }, later))
            })
    }

    /// A piece that the move or its reply takes out of the line along which a later check runs to the king.
    fn opened_line(&self) -> Option<Purpose> {
        let mut ready = self.later_checks().filter(|&later| self.is_ready(later));
        ready.find_map(|later| {
            let prepared = self.after(later);
            let king = prepared.king(prepared.turn())?;
            let lines = prepared
                .checkers()
                .flat_map(|checker| between(checker, king));
            let lines: Bitboard = lines.collect();
            let square = self.vacated().find(|&square| lines.has(square))?;
            let checks_now = self.start.checks().contains(&self.moves[later]);
            (!checks_now).then(|| Purpose::by_rules(Aim::Clear { square }, later))
        })
    }

    /// The squares that the move and its reply leave, the king's aside.
    fn vacated(&self) -> impl Iterator<Item = Square> + use<> {
        let replied = self.reply.origin().filter(|_| !self.moves_the_king());
        self.check.origin().into_iter().chain(replied)
    }

    /// What makes the very next check possible, when it is not yet.
    fn next_check(&self) -> Option<Aim> {
        let next = self.moves[2];
        let from = self
            .check
            .origin()
            .filter(|_| next.origin() == Some(self.check.to()));
        let is_the_same = |mv: &Move| {
            mv.to() == next.to()
                && mv.origin() == from.or(next.origin())
                && (!mv.is_drop() || *mv == next)
        };
        let at_once = self.at_once(2);
        let mut checks = self.start.checks().into_iter();
        let is_check_now = checks.any(|mv| is_the_same(&mv) || Some(mv) == at_once);
        let is_in_reach = at_once.is_some_and(|mv| self.start.play(mv).is_ok());
        match self.moves_the_king() {
            false if next.to() == self.reply.to() => Some(Aim::Target),
            _ if is_check_now => None,
            _ if next.origin() == Some(self.check.to()) && !is_in_reach => Some(Aim::Approach),
            true => Some(Aim::MoveKing),
            false => None,
        }
    }
}
