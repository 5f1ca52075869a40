//! What the solver makes of a puzzle that a user brings. Its stored solution is only a claim.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::pack::Puzzle;
use crate::shogi::{Move, Position};
use crate::solver::{Limits, Outcome, Solver};
use crate::tsume::composition::{Examiner, Flaw, Question, Report, Theme, study};

/// For each question about soundness. `verify` takes ten times as many, and longer.
const NODES: u64 = 300_000;
const TABLE_MIB: usize = 128;

#[derive(Clone, Debug)]
pub(crate) enum Assessment {
    NoMate,
    /// Time ran out.
    Unknown,
    Mate(Box<Mate>),
}

#[derive(Clone, Debug)]
pub(crate) struct Mate {
    /// With a solution that the solver stands by, its themes and a rating.
    pub(crate) puzzle: Puzzle,
    /// Those of the puzzle with that solution.
    pub(crate) flaws: Vec<Flaw>,
    /// What was wrong with the stored solution.
    pub(crate) refuted: Option<Flaw>,
    /// Is the length proved, or might there be a shorter mate?
    pub(crate) is_shortest: bool,
}

impl Mate {
    /// The flaws that are proved, without the questions left open.
    pub(crate) fn proved_flaws(&self) -> impl Iterator<Item = Flaw> {
        let flaws = self.flaws.iter().copied();
        flaws.filter(|flaw| !matches!(flaw, Flaw::Unknown(_)))
    }
}

pub(crate) struct Assessor {
    solver: Solver,
    examiner: Examiner,
    limits: Limits,
}

/// Is it proof against the moves given as the solution, rather than against the position?
fn refutes_the_line(flaw: &Flaw) -> bool {
    !matches!(
        flaw,
        Flaw::ReadingsDiffer
            | Flaw::LeftInHand(_)
            | Flaw::SecondSolution { .. }
            | Flaw::IdlePiece(_)
            | Flaw::Unknown(_)
    )
}

fn leaves_the_length_open(flaw: &Flaw) -> bool {
    matches!(flaw, Flaw::Unknown(Question::Length | Question::Rest))
}

fn traps_the_king(start: &Position, line: &[Move]) -> bool {
    let end = start.after_all(line);
    end.in_check() && !end.can_flee_or_capture()
}

impl Assessor {
    /// `time` is for finding each mate.
    pub(crate) fn new(time: Duration, cancelled: Arc<AtomicBool>) -> Assessor {
        Assessor {
            solver: Solver::with_hash(TABLE_MIB),
            examiner: Examiner::new(NODES).cancelled_by(Arc::clone(&cancelled)),
            limits: Limits::none().time(time).cancelled_by(cancelled),
        }
    }

    pub(crate) fn assess(&mut self, puzzle: &Puzzle) -> Assessment {
        let problem = &puzzle.problem;
        let (found, proved) = match self.solver.shortest(problem, &self.limits).outcome {
            Outcome::Mate { line, shortest, .. } => (line, shortest),
            Outcome::NoMate => return Assessment::NoMate,
            Outcome::Unknown => return Assessment::Unknown,
        };
        let stored =
            (!puzzle.solution.is_empty()).then(|| self.examiner.examine(problem, &puzzle.solution));
        let mut doubts = stored.iter().flat_map(|report| &report.flaws).copied();
        let refuted = doubts.find(refutes_the_line);
        // Where no length is proved, the solver's line may have a weaker defence than the author's.
        let may_stand = |report: &Report| match proved {
            true => {
                report.solution.len() == found.len()
                    && !report.flaws.iter().any(leaves_the_length_open)
            }
            false => traps_the_king(problem.position(), &report.solution),
        };
        let mut report = match stored {
            Some(report) if refuted.is_none() && may_stand(&report) => report,
            _ => self.examiner.examine(problem, &found),
        };
        let is_shortest = proved
            || !report
                .flaws
                .iter()
                .any(|it| leaves_the_length_open(it) || refutes_the_line(it));
        if !is_shortest {
            // What is wrong with a line that nobody vouches for is no flaw of the puzzle.
            report.flaws = vec![Flaw::Unknown(Question::Length)];
        }
        let mut puzzle = puzzle.clone();
        let studied = study(problem, &report.solution, &self.limits);
        // Themes of the teacher's own are not the solver's to judge.
        puzzle.themes.retain(|id| Theme::from_id(id).is_none());
        (puzzle.themes).extend(studied.iter().flat_map(|it| it.theme_ids()));
        puzzle.rating = puzzle.rating.or(studied.map(|it| it.rating));
        puzzle.solution = report.solution;
        Assessment::Mate(Box::new(Mate {
            puzzle,
            is_shortest,
            flaws: report.flaws,
            refuted,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::record::Record;

    fn assess(line: &str) -> Assessment {
        let record = Record::read_all(line).next().unwrap().unwrap().record;
        let mut assessor = Assessor::new(Duration::from_secs(600), Arc::default());
        assessor.assess(&Puzzle::from_record(&record).unwrap())
    }

    fn mate(line: &str) -> (String, Mate) {
        let Assessment::Mate(mate) = assess(line) else {
            panic!("no mate in {line}");
        };
        let moves: Vec<_> = mate
            .puzzle
            .solution
            .iter()
            .map(|mv| mv.to_string())
            .collect();
        (moves.join(" "), *mate)
    }

    #[test]
    fn a_wrong_stored_solution_gives_way_to_the_solvers() {
        for stored in ["G*4b", "G*9i", "5c5b+ 5a5b"] {
            let (solution, mate) = mate(&format!("4k4/9/4P4/9/9/9/9/9/9 b G moves {stored}"));
            assert_eq!(solution, "G*5b");
            assert_eq!(mate.puzzle.themes, ["head-gold"]);
            assert!(mate.refuted.is_some() && mate.flaws.is_empty() && mate.is_shortest);
        }
        let claimed = assess("4k4/9/9/9/9/9/9/9/9 b G moves G*5b");
        assert!(matches!(claimed, Assessment::NoMate));
    }

    #[test]
    fn a_right_stored_solution_chooses_among_equals() {
        for stored in ["G*1b", "G*2b"] {
            let (solution, mate) = mate(&format!("8k/9/7G1/9/9/9/9/9/9 b G moves {stored}"));
            assert_eq!((solution.as_str(), mate.refuted), (stored, None));
            assert!(matches!(mate.flaws[0], Flaw::SecondSolution { .. }));
        }
    }
}
