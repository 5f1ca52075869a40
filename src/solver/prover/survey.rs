//! Combining the numbers of a node's children, and choosing the next one to search.

use super::node::{Child, Numbers};
use crate::solver::table::MAX_NUMBER;

/// The constants of one player's nodes. They were tuned together with those of `estimate`.
struct Style {
    /// What each child but the hardest adds, and how many sixteenths of its own number besides.
    per_child: u32,
    share: u32,
    /// What a child adds for the moves that wait behind it.
    per_queue: u32,
    /// How far a child is searched past the runner-up: a fixed amount, and sixty-fourths of its number.
    margin: u32,
    margin_share: u32,
    /// How many eighths harder a child seems while another thread is in it.
    busy_share: u32,
}

const ATTACKER: Style = Style {
    per_child: 8,
    share: 3,
    per_queue: 0,
    margin: 11,
    margin_share: 13,
    busy_share: 2,
};
const DEFENDER: Style = Style {
    per_child: 10,
    share: 5,
    per_queue: 11,
    margin: 19,
    margin_share: 1,
    busy_share: 4,
};
/// No child's share is taken of more than this.
const SHARED_UP_TO: u32 = 600;
const BUSY_PENALTY: u32 = 16;

#[inline(always)]
fn style(attacking: bool) -> Style {
    if attacking { ATTACKER } else { DEFENDER }
}

pub(super) struct Survey {
    pub(super) numbers: Numbers,
    pub(super) best: usize,
    /// The number at which the best child should make way for another.
    turn_over: u32,
    largest_lose: u32,
}

impl Survey {
    /// A plain sum would count twice the branches that rejoin, and grow without bound in a long
    /// problem. So the hardest child counts in full, and each other one for a limited part.
    #[inline(always)]
    pub(super) fn of(children: &[Child], attacking: bool) -> Survey {
        let style = style(attacking);
        let part = |lose: u32| style.per_child + lose.min(SHARED_UP_TO) * style.share / 16;
        let (mut largest_lose, mut parts) = (0, 0);
        for child in children {
            largest_lose = largest_lose.max(child.numbers.lose);
            parts +=
                part(child.numbers.lose) + u32::from(!child.waiting.is_empty()) * style.per_queue;
        }
        let lose = (largest_lose + parts)
            .saturating_sub(part(largest_lose))
            .min(MAX_NUMBER);
        let (best, win, second) = two_least(children.iter().map(|child| child.numbers.win));
        Survey {
            numbers: Numbers { win, lose },
            best,
            turn_over: past(second, attacking),
            largest_lose,
        }
    }

    /// Chooses again, shunning the children that another thread is in, as far as `limit` allows.
    pub(super) fn shun(
        &mut self,
        children: &[Child],
        attacking: bool,
        limit: Numbers,
        is_busy: impl Fn(&Child) -> bool,
    ) {
        let (best, _, second) = two_least(children.iter().map(|child| match child.numbers.win {
            win if win >= limit.win => u32::MAX,
            win if is_busy(child) => win + win * style(attacking).busy_share / 8 + BUSY_PENALTY,
            win => win,
        }));
        (self.best, self.turn_over) = (best, past(second, attacking));
    }

    /// How far the best child may be searched before the node must look again.
    #[inline(always)]
    pub(super) fn limit_for_best(&self, limit: Numbers) -> Numbers {
        Numbers {
            win: limit.win.min(self.turn_over),
            lose: limit.lose - (self.numbers.lose - self.largest_lose),
        }
    }
}

/// Going a little past the runner-up saves switching back and forth between the two.
#[inline(always)]
fn past(second: u32, attacking: bool) -> u32 {
    let style = style(attacking);
    second.saturating_add(second.min(MAX_NUMBER) * style.margin_share / 64 + style.margin)
}

/// The index of the least, the least, and the next.
#[inline(always)]
fn two_least(numbers: impl Iterator<Item = u32>) -> (usize, u32, u32) {
    let (mut best, mut least, mut second) = (0, u32::MAX, u32::MAX);
    for (index, number) in numbers.enumerate() {
        second = second.min(number.max(least));
        if number < least {
            (best, least) = (index, number);
        }
    }
    (best, least, second)
}
