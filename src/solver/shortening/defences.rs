//! The defender's half of shortening.

use std::cmp::Reverse;

use super::{Next, REPETITION, Score, Shortener};
use crate::shogi::{Move, Position};
use crate::solver::Stopped;
use crate::solver::futility::recaptures;

/// The nodes for showing that the mate still works with a captured block handed back.
const FUTILITY_NODES: u64 = 500;

impl Shortener<'_> {
    /// The score of the longest defence. It stops early on finding one that is `too_long`.
    pub(super) fn defend(
        &mut self,
        position: &Position,
        enough: Score,
        too_long: Score,
    ) -> Result<Score, Stopped> {
        let key = position.key();
        if let Some(memo) = self
            .memos
            .get(&key)
            .filter(|memo| memo.finished || memo.score <= enough)
        {
            return Ok(memo.score);
        }
        if !self.path.insert(key) {
            return Ok(REPETITION);
        }
        let (score, next) = self.longest_defence(position, enough, too_long)?;
        self.path.remove(&key);
        if score < too_long {
            self.store(key, score, next, enough);
        }
        Ok(score)
    }

    pub(super) fn longest_defence(
        &mut self,
        position: &Position,
        enough: Score,
        too_long: Score,
    ) -> Result<(Score, Next), Stopped> {
        self.search.tick()?;
        // The defence that was hardest to mate is most likely the main line.
        let mut defences = Vec::new();
        for defence in position.legal_moves() {
            let (_, work) = self.prove_again(&position.after(defence))?;
            defences.push((
                position.check_gap().has(defence.to()),
                Reverse(work),
                defence,
            ));
        }
        defences.sort_unstable();
        let (mut longest, mut next) = (self.final_score(position), Next::Mated);
        let mut blocks = Vec::new();
        for (is_block, _, defence) in defences {
            let bound = longest.max(enough);
            if is_block && self.is_futile(position, defence, bound)? {
                continue;
            }
            let score = self.attack(&position.after(defence), bound - 1)? + 1;
            if is_block && score - 2 < too_long {
                blocks.push((score, defence));
            } else if score > longest || next == Next::Mated {
                (longest, next) = (score, Next::Move(defence));
            }
            if longest >= too_long {
                return Ok((longest, next));
            }
        }
        // A real block raises the length at which the next one is tested.
        blocks.sort_unstable();
        for (score, block) in blocks {
            if (score > longest || next == Next::Mated)
                && !self.is_futile(position, block, longest.max(enough))?
            {
                (longest, next) = (score, Next::Move(block));
            }
        }
        Ok((longest, next))
    }

    fn is_futile(
        &mut self,
        position: &Position,
        block: Move,
        bound: Score,
    ) -> Result<bool, Stopped> {
        for (_, next) in recaptures(position, block, self.search.futility) {
            let nodes = if self.is_spent() {
                FUTILITY_NODES / 25
            } else {
                FUTILITY_NODES
            };
            if let Some((estimate, _)) = self.try_to_prove(&next, nodes)?
                && (estimate <= bound
                    || !self.is_spent() && self.defend(&next, bound, bound + 1)? <= bound)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
