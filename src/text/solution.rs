//! The solver's answer.

use std::time::Duration;

use super::{Wording, padded, say};
use crate::shogi::Position;
use crate::solver::{Outcome, Problem, Solution};
use crate::tsume::endgame::{Analysis, Finding};

/// "1,234,567".
fn grouped(wording: Wording, number: u64) -> String {
    match (number / 1000, number % 1000) {
        (0, rest) => rest.to_string(),
        (thousands, rest) => say!(
            wording,
            "join-digits",
            first = grouped(wording, thousands),
            second = format!("{rest:03}")
        ),
    }
}

pub(crate) fn progress(wording: Wording, nodes: u64, elapsed: Duration) -> String {
    let (nodes, seconds) = (grouped(wording, nodes), elapsed.as_secs());
    say!(wording, "solution-progress", nodes, seconds)
}

pub(crate) fn analysis(wording: Wording, position: &Position, analysis: &Analysis) -> String {
    let moves = wording.and(analysis.moves.iter().map(|&mv| wording.mv(position, mv)));
    let count = analysis.moves.len();
    match analysis.finding {
        Finding::Brinkmate => say!(wording, "solution-brinkmate", count, moves),
        Finding::NoBrinkmate => say!(
            wording,
            "solution-no-brinkmate",
            has_king = position.king(position.turn()).is_some()
        ),
        Finding::Mate => say!(wording, "solution-mate-already"),
        Finding::Defence => say!(wording, "solution-defence", count, moves),
        Finding::Lost => say!(wording, "solution-lost"),
        Finding::Safe => say!(wording, "solution-safe"),
        Finding::Unknown if count == 0 => say!(wording, "solution-unknown"),
        Finding::Unknown => say!(wording, "solution-some-moves", moves),
    }
}

impl Wording {
    pub(crate) fn solution(
        self,
        problem: &Problem,
        solution: &Solution,
        elapsed: Duration,
    ) -> String {
        let answer = match &solution.outcome {
            Outcome::NoMate => say!(self, "solution-no-mate"),
            Outcome::Unknown => say!(self, "solution-unknown"),
            Outcome::Mate { line, shortest } => {
                let mut answer = say!(self, "solution-mate", plies = line.len(), shortest) + "\n";
                let moves = self.moves(problem.position(), line);
                let numbered = (1..)
                    .zip(moves)
                    .map(|(ply, mv)| format!("{ply:>3}. {}", padded(&mv, 13)));
                for row in numbered.collect::<Vec<_>>().chunks(4) {
                    answer += &format!("\n{}", row.concat().trim_end());
                }
                let end = problem.position().after_all(line);
                if !end.is_checkmate() {
                    answer += &format!("\n\n{}", say!(self, "solution-futile-blocks"));
                }
                answer + "\n"
            }
        };
        let (count, nodes) = (solution.nodes, grouped(self, solution.nodes));
        let (rules, seconds) = (problem.rules(), format!("{:.3}", elapsed.as_secs_f64()));
        let effort = say!(self, "solution-effort", rules, count, nodes, seconds);
        format!("{answer}\n{effort}")
    }
}
