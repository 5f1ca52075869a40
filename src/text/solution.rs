//! The solver's answer.

use std::time::Duration;

use indicatif::HumanCount;

use super::{Wording, count};
use crate::solver::{Outcome, Problem, Solution};

pub(crate) fn progress(nodes: u64, elapsed: Duration) -> String {
    format!(
        "Solving: {} positions in {} s",
        HumanCount(nodes),
        elapsed.as_secs()
    )
}

impl Wording {
    pub(crate) fn solution(
        self,
        problem: &Problem,
        solution: &Solution,
        elapsed: Duration,
    ) -> String {
        let answer = match &solution.outcome {
            Outcome::NoMate => "No mate: the defender escapes every run of checks.".to_owned(),
            Outcome::Unknown => {
                "Unknown: the time ran out. A longer --time-limit may settle it.".to_owned()
            }
            Outcome::Mate { line, shortest } => {
                let mut answer = match shortest {
                    true => format!("Mate in {}, the shortest there is.\n", line.len()),
                    false => format!(
                        "Mate, by a line of {} plies that is not proved to be the shortest.\n",
                        line.len()
                    ),
                };
                let moves = self.moves(problem.position(), line);
                let numbered = (1..)
                    .zip(moves)
                    .map(|(ply, mv)| format!("{ply:>3}. {}", padded(&mv)));
                for row in numbered.collect::<Vec<_>>().chunks(4) {
                    answer += &format!("\n{}", row.concat().trim_end());
                }
                let end = problem.position().after_all(line);
                if !end.is_checkmate() {
                    answer += "\n\nThe blocks that remain are futile: each is captured, and it is mate again.";
                }
                answer + "\n"
            }
        };
        let nodes = match solution.nodes {
            few @ ..1000 => count(few as usize, "position"),
            many => format!("{} positions", HumanCount(many)),
        };
        format!(
            "{answer}\n({} rules; {nodes} in {:.3} s)",
            problem.rules(),
            elapsed.as_secs_f64()
        )
    }
}

fn padded(mv: &str) -> String {
    let width = unicode_width::UnicodeWidthStr::width(mv);
    format!("{mv}{}", " ".repeat(13usize.saturating_sub(width)))
}
