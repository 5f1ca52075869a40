//! Judging one move toward a brinkmate, or one defence, from the position on the board.

use std::cmp::Reverse;

use super::{Attack, EndgameSolver, EndgameVerdict, Oversight, Try};
use crate::shogi::{Move, Position};
use crate::solver::{Search, Stopped};
use crate::tsume::defence;
use crate::tsume::explain::mating_line;
use crate::tsume::moves::{after_check, most_natural_first, most_tempting_first};

/// The nodes spent on seeing whether a move that is too slow works all the same.
const NODES_FOR_A_SLOWER_WAY: u64 = 20_000;
/// The nodes spent on seeing whether a move threatens, before the replies are tried.
const NODES_FOR_A_THREAT: u64 = 50_000;
/// The nodes spent on a more natural reply than the one that is proved to hold.
const NODES_FOR_A_NATURAL_REPLY: u64 = 30_000;
/// The nodes spent on a detail that the verdict can do without.
const DETAIL: u64 = 200_000;
/// The nodes to see whether one answer to a try fails.
const NODES_FOR_A_TRAP: u64 = 2_000;

impl EndgameSolver {
    /// Of a legal move by an attacker who has no mate, with `plies` left for the brinkmate.
    /// `preferred` is the reply if it is as stubborn as any.
    pub(crate) fn judge_attack(
        &mut self,
        after: &Position,
        plies: u16,
        preferred: Option<Move>,
    ) -> Result<EndgameVerdict, Stopped> {
        // That there is no threat can be far harder to prove than that some reply holds.
        let known = self.within(NODES_FOR_A_THREAT, |this| this.threat(after))?;
        if known == Some(None) {
            return Ok(EndgameVerdict::NoThreat);
        }
        let mut is_slower = false;
        let attack = self.settle(|it| it.attack(after, plies))?;
        if attack != Attack::Brinkmate {
            let proved = match attack {
                Attack::Parried(reply) => Some(reply),
                _ if after.in_check() => None,
                _ => return Ok(EndgameVerdict::NoThreat),
            };
            let works = |this: &mut Self| this.settle(|it| it.is_brinkmate(after, plies + 2));
            let slower = self.within(NODES_FOR_A_SLOWER_WAY, works)?;
            is_slower = slower == Some(true);
            if !is_slower {
                let mut holds =
                    |nodes, plies| self.within(nodes, |it| it.reply_that_holds(after, plies, None));
                // A reply that also holds against the slower way is the more convincing.
                let mut reply = match slower {
                    Some(_) => holds(NODES_FOR_A_SLOWER_WAY, plies + 1)?.flatten(),
                    None => None,
                };
                if reply.is_none() {
                    let nodes = proved.map_or(u64::MAX, |_| NODES_FOR_A_NATURAL_REPLY);
                    reply = holds(nodes, plies - 1)?.flatten();
                }
                return Ok(EndgameVerdict::Parried {
                    threat: known.flatten().unwrap_or_default(),
                    reply: reply.or(proved).ok_or(Stopped)?,
                    plies: plies.saturating_sub(2),
                });
            }
        }
        let threat = match known.flatten() {
            Some(threat) => threat,
            None => self.threat(after)?.ok_or(Stopped)?,
        };
        Ok(match self.reply_that_holds(after, 0, preferred)? {
            Some(reply) => EndgameVerdict::Forcing {
                threat,
                reply,
                plies: if is_slower { plies } else { plies - 2 },
                is_slower,
            },
            None => {
                let (reply, mate) = self.most_stubborn(after, &threat)?;
                EndgameVerdict::Brinkmate {
                    threat,
                    reply,
                    mate,
                }
            }
        })
    }

    /// Of a legal defence. If it `may_go_on`, the attacker looks for a check that sets another trap.
    pub(crate) fn judge_defence(
        &mut self,
        position: &Position,
        mv: Move,
        may_go_on: bool,
    ) -> Result<EndgameVerdict, Stopped> {
        let after = position.after(mv);
        let first_threat = (self.threat(position)?).and_then(|mate| mate.first().copied());
        if self.search.has_mate(&after)? {
            let mate = self.mate(&after)?;
            let oversight = Oversight::of(&mut self.search, position, mv, &mate, first_threat);
            return Ok(EndgameVerdict::Mated { mate, oversight });
        }
        let trap = if may_go_on { self.trap(&after)? } else { None };
        let mut checks = most_tempting_first(&after);
        checks.sort_by_key(|&check| Some(check) != first_threat);
        let best_try = match trap.or(checks.first().copied()) {
            Some(check) => self.within(DETAIL, |this| this.refuted(&after, check))?,
            None => None,
        };
        let goes_on = trap.is_some() && best_try.is_some();
        Ok(EndgameVerdict::Holds { best_try, goes_on })
    }

    /// What the defender, to move, is faced with: a mate after a pass, or no moves for a check. `None` for neither.
    pub(crate) fn threat(&mut self, position: &Position) -> Result<Option<Vec<Move>>, Stopped> {
        match position.passed() {
            None => Ok(Some(Vec::new())),
            Some(passed) if self.search.has_mate(&passed)? => self.mate(&passed).map(Some),
            Some(_) => Ok(None),
        }
    }

    /// There must be one.
    pub(super) fn mate(&mut self, position: &Position) -> Result<Vec<Move>, Stopped> {
        mating_line(&mut self.search, position, Search::LONGEST_EXACT).ok_or(Stopped)
    }

    /// The attacker must have no mate.
    pub(super) fn refuted(&mut self, position: &Position, check: Move) -> Result<Try, Stopped> {
        let reply = defence::plainest_that_holds(&mut self.search, &position.after(check))?;
        Ok(Try { check, reply })
    }

    /// Of the checks of an attacker with no mate, the one to which most answers lose, if any does.
    pub(crate) fn trap(&mut self, position: &Position) -> Result<Option<Move>, Stopped> {
        let mut traps = Vec::new();
        for check in most_tempting_first(position) {
            let (checked, mut answers) = (position.after(check), Vec::new());
            for answer in checked.legal_moves() {
                let next = checked.after(answer);
                let loses = self.search.probe_mate(&next, NODES_FOR_A_TRAP)?;
                // The drops on one square are one idea, or two if some of them lose.
                answers.push((answer.origin(), answer.to(), loses == Some(true)));
            }
            answers.sort_unstable();
            answers.dedup();
            let losing = answers.iter().filter(|(.., loses)| *loses).count();
            if losing > 0 && !position.declines_for_nothing(check) {
                traps.push((check, 100 * losing / answers.len()));
            }
        }
        let best = traps.into_iter().min_by_key(|&(_, share)| Reverse(share));
        Ok(best.map(|(check, _)| check))
    }

    /// The most natural reply after which the attacker does not win within the `plies`, that reply included.
    fn reply_that_holds(
        &mut self,
        position: &Position,
        plies: u16,
        preferred: Option<Move>,
    ) -> Result<Option<Move>, Stopped> {
        let mut open = most_natural_first(position);
        open.sort_by_key(|&reply| Some(reply) != preferred);
        self.settle(|this| {
            for reply in std::mem::take(&mut open) {
                match this.wins(&position.after(reply), plies)? {
                    Some(false) => return Ok(Some(Some(reply))),
                    Some(true) => {}
                    None => open.push(reply),
                }
            }
            Ok(open.is_empty().then_some(None))
        })
    }

    /// The defender's moves that stop the threat as it stands, whether or not another mate is left.
    pub(super) fn parries(
        &mut self,
        position: &Position,
        threat: &[Move],
    ) -> Result<Vec<Move>, Stopped> {
        let (moves, mut found) = (most_natural_first(position), Vec::new());
        let Some((&check, rest)) = threat.split_first() else {
            return Ok(moves);
        };
        let plies = u16::try_from(rest.len()).map_err(|_| Stopped)?;
        for mv in moves {
            match after_check(&position.after(mv), check) {
                Some(checked) if self.search.is_lost(&checked, plies)? => {}
                _ => found.push(mv),
            }
        }
        Ok(found)
    }

    /// In a brinkmate: the reply that leaves the longest mate, as far as a brief search shows, and that mate's plies.
    fn most_stubborn(
        &mut self,
        position: &Position,
        threat: &[Move],
    ) -> Result<(Option<Move>, Option<u16>), Stopped> {
        let mut best = (most_natural_first(position).first().copied(), None);
        self.within(DETAIL, |this| {
            let parries = this.parries(position, threat)?;
            for reply in Vec::from_iter(parries.into_iter().chain(best.0)) {
                let (next, search) = (position.after(reply), &mut this.search);
                match best.1 {
                    Some(plies) if search.mating_check(&next, plies)?.is_some() => {}
                    _ => best = (Some(reply), search.shortest_within(&next, u16::MAX)?),
                }
            }
            Ok(())
        })?;
        Ok(best)
    }
}
