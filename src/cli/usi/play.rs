//! `go`: a move within the time given.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{info, remark, say};
use crate::engine::{Budget, Choice, Score, SkillLevel, decide, time_for_a_move};
use crate::notation::sfen::Line;
use crate::shogi::game::Game;
use crate::shogi::{ByColor, Color};

/// For a `go` that names no limit.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// The options that `go` plays by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) level: SkillLevel,
    pub(super) seed: Option<u64>,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            level: SkillLevel::BEST,
            seed: None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Go {
    /// The GUI's clock has been running since.
    received: Instant,
    left: ByColor<Option<Duration>>,
    increment: ByColor<Option<Duration>>,
    byoyomi: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u8>,
    endless: bool,
}

impl Go {
    /// A term that is not understood is passed over, since the GUI waits for a move regardless.
    pub(super) fn parse(terms: &[&str]) -> Go {
        let number = |name| {
            let at = terms.iter().position(|&term| term == name)?;
            let number: i64 = terms.get(at + 1)?.parse().ok()?;
            Some(number.max(0).unsigned_abs())
        };
        let time = |name| number(name).map(Duration::from_millis);
        Go {
            received: Instant::now(),
            left: ByColor([time("btime"), time("wtime")]),
            increment: ByColor([time("binc"), time("winc")]),
            byoyomi: time("movetime").or(time("byoyomi")),
            nodes: number("nodes"),
            depth: number("depth").map(|depth| depth.try_into().unwrap_or(u8::MAX)),
            endless: terms.contains(&"infinite") || terms.contains(&"ponder"),
        }
    }

    pub(super) fn is_endless(self) -> bool {
        self.endless
    }

    pub(super) fn time(self, turn: Color) -> Option<Duration> {
        let [left, increment, byoyomi] = [self.left[turn], self.increment[turn], self.byoyomi];
        if self.endless {
            return None;
        } else if left.or(increment).or(byoyomi).is_none() {
            return (self.nodes.is_none() && self.depth.is_none()).then_some(USUAL_TIME);
        }
        // GUIs differ on whether the increment is already in the time left, so it is never overdrawn.
        let (left, increment) = (left.unwrap_or_default(), increment.unwrap_or_default());
        let bonus = increment.min(if left.is_zero() { increment } else { left / 2 });
        Some(time_for_a_move(left, bonus + byoyomi.unwrap_or_default()))
    }

    pub(super) fn answer(self, line: Option<Line>, style: Style, stop: Arc<AtomicBool>) {
        let Some(line) = line else {
            remark("there is no position to play from");
            return say("bestmove resign");
        };
        let game = Game::after(line.start, &line.moves);
        let budget = Budget {
            time: (self.time(game.turn())).map(|time| time.saturating_sub(self.received.elapsed())),
            nodes: self.nodes,
            depth: self.depth,
            stop: stop.clone(),
        };
        let decision = decide(
            &game,
            style.level,
            style.seed.unwrap_or_else(rand::random),
            budget,
        );
        let score = match decision.score {
            Score::Points(points) => format!("cp {points}"),
            Score::Winning => "mate +".into(),
            Score::Losing => "mate -".into(),
        };
        let (best, line) = match decision.choice {
            Choice::Move(mv) => (mv.to_string(), format!(" pv {mv}")),
            Choice::Declare => ("win".into(), String::new()),
            Choice::Resign => ("resign".into(), String::new()),
        };
        let info = info(decision.nodes, self.received.elapsed());
        say(format!(
            "{info} depth {} score {score}{line}",
            decision.depth
        ));
        while self.endless && !stop.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(2));
        }
        say(format!("bestmove {best}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_plans_for_less_time_than_its_own_clock_has() {
        for (terms, least, most) in [
            ("btime 9999 wtime 0 byoyomi 100", 70, 99),
            ("movetime 1000", 900, 999),
            ("btime 1 wtime 600000", 5_000, 30_000),
            ("btime 60000 wtime 400 binc 5000 winc 5000", 100, 399),
            ("wtime -20 byoyomi 0", 0, 0),
        ] {
            let go = Go::parse(&terms.split(' ').collect::<Vec<_>>());
            let millis = go.time(Color::White).unwrap().as_millis();
            assert!((least..=most).contains(&millis), "{terms}: {millis}");
        }
        assert_eq!(Go::parse(&["nodes", "5"]).time(Color::Black), None);
    }
}
