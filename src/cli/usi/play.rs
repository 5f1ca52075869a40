//! `go`: a move within the time given.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{info, remark, say};
use crate::cli::in_usi;
use crate::engine::{Analysis, Budget, Choice, Score, SkillLevel, decide_among, time_for_a_move};
use crate::notation::sfen::Line;
use crate::shogi::game::Game;
use crate::shogi::{ByColor, Color, Move, Position};

/// For a `go` that names no limit.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// The terms of `go`, one of which may follow the moves of `searchmoves`.
const TERMS: [&str; 11] = [
    "btime",
    "wtime",
    "binc",
    "winc",
    "byoyomi",
    "movetime",
    "movestogo",
    "nodes",
    "depth",
    "infinite",
    "ponder",
];

/// The options that `go` plays by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) level: SkillLevel,
    pub(super) seed: Option<u64>,
    /// Name the reply to ponder on.
    pub(super) ponder: bool,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            level: SkillLevel::BEST,
            seed: None,
            ponder: false,
        }
    }
}

fn number(terms: &[&str], name: &str) -> Option<u64> {
    let at = terms.iter().position(|&term| term == name)?;
    let number: i64 = terms.get(at + 1)?.parse().ok()?;
    Some(number.max(0).unsigned_abs())
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Clocks {
    left: ByColor<Option<Duration>>,
    increment: ByColor<Option<Duration>>,
    byoyomi: Option<Duration>,
}

impl Clocks {
    pub(super) fn parse(terms: &[&str]) -> Clocks {
        let time = |name| number(terms, name).map(Duration::from_millis);
        Clocks {
            left: ByColor([time("btime"), time("wtime")]),
            increment: ByColor([time("binc"), time("winc")]),
            byoyomi: time("movetime").or(time("byoyomi")),
        }
    }

    /// How long to think, if this player has a clock.
    pub(super) fn time(self, turn: Color) -> Option<Duration> {
        let [left, increment, byoyomi] = [self.left[turn], self.increment[turn], self.byoyomi];
        left.or(increment).or(byoyomi)?;
        // GUIs differ on whether the increment is already in the time left, so it is never overdrawn.
        let (left, increment) = (left.unwrap_or_default(), increment.unwrap_or_default());
        let bonus = increment.min(if left.is_zero() { increment } else { left / 2 });
        Some(time_for_a_move(left, bonus + byoyomi.unwrap_or_default()))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Go {
    /// The GUI's clock has been running since.
    received: Instant,
    clocks: Clocks,
    pub(super) nodes: Option<u64>,
    depth: Option<u8>,
    searchmoves: Vec<String>,
    pub(super) infinite: bool,
    pub(super) ponder: bool,
}

/// How the thread that listens to the GUI steers one search.
#[derive(Default)]
pub(super) struct Signals {
    pub(super) stop: Arc<AtomicBool>,
    /// No `bestmove` is due before `stop`, even if the search is over.
    pub(super) withhold: AtomicBool,
}

impl Go {
    /// A term that is not understood is passed over, since the GUI waits for a move regardless.
    pub(super) fn parse(terms: &[&str]) -> Go {
        let listed = terms.iter().skip_while(|&&term| term != "searchmoves");
        let listed = listed.skip(1).take_while(|term| !TERMS.contains(term));
        Go {
            received: Instant::now(),
            clocks: Clocks::parse(terms),
            nodes: number(terms, "nodes"),
            depth: number(terms, "depth").map(|depth| depth.try_into().unwrap_or(u8::MAX)),
            searchmoves: listed.map(|&word| word.into()).collect(),
            infinite: terms.contains(&"infinite"),
            ponder: terms.contains(&"ponder"),
        }
    }

    /// How long to think once its own clock runs.
    pub(super) fn time(&self, turn: Color) -> Option<Duration> {
        let usual = (self.nodes.is_none() && self.depth.is_none()).then_some(USUAL_TIME);
        self.clocks.time(turn).or(usual).filter(|_| !self.infinite)
    }

    fn legal_searchmoves(&self, position: &Position) -> Vec<Move> {
        let legal = |word: &String| {
            let mv = word.parse().ok().filter(|&mv| position.play(mv).is_ok());
            if mv.is_none() {
                remark(format!("searchmoves: {word:.40} is no legal move here"));
            }
            mv
        };
        self.searchmoves.iter().filter_map(legal).collect()
    }

    pub(super) fn answer(&self, line: Option<Line>, style: Style, signals: &Signals) {
        let best = match line {
            Some(line) => self.search(&Game::after(line.start, &line.moves), style, signals),
            None => {
                remark("there is no position to play from");
                "resign".into()
            }
        };
        while signals.withhold.load(Ordering::Relaxed) && !signals.stop.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(2));
        }
        say(format!("bestmove {best}"));
    }

    /// The words after `bestmove`.
    fn search(&self, game: &Game, style: Style, signals: &Signals) -> String {
        let time = self.time(game.turn()).filter(|_| !self.ponder);
        let budget = Budget {
            time: time.map(|time| time.saturating_sub(self.received.elapsed())),
            nodes: self.nodes,
            depth: self.depth,
            stop: signals.stop.clone(),
        };
        let only = self.legal_searchmoves(game.position());
        let seed = style.seed.unwrap_or_else(rand::random);
        let report = |result: &Analysis| self.report(result);
        let result = decide_among(&only, game, style.level, seed, budget, &report);
        report(&result);
        match (result.choice(), result.best().moves.get(1)) {
            (Choice::Move(mv), Some(reply)) if style.ponder => format!("{mv} ponder {reply}"),
            (Choice::Move(mv), _) => mv.to_string(),
            (Choice::Declare, _) => "win".into(),
            (Choice::Resign, _) => "resign".into(),
        }
    }

    fn report(&self, result: &Analysis) {
        let score = match result.best().score {
            Score::Points(points) => format!("cp {points}"),
            Score::Winning => "mate +".into(),
            Score::Losing => "mate -".into(),
        };
        let line = match &result.best().moves[..] {
            [] => String::new(),
            moves => format!(" pv {}", in_usi(moves).join(" ")),
        };
        let info = info(result.nodes, self.received.elapsed());
        say(format!("{info} depth {} score {score}{line}", result.depth));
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
