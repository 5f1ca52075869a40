//! What `import` says of each problem, and of them all.

use std::path::Path;

use super::{Wording, count, list};
use crate::content::assessment::Mate;
use crate::content::pack::Puzzle;

pub(crate) const DEFAULT_PACK: &str = "Imported";
pub(crate) const KNOWN: &str = "skipped, since you have it already";
pub(crate) const NO_MATE: &str = "left out, since it has no mate by checks";
pub(crate) const UNKNOWN: &str =
    "left out, since it was not solved in time; try a longer --time-limit";

/// The file, and the problem's own name unless that only repeats it.
pub(crate) fn name(file: &str, title: Option<&String>) -> String {
    match title {
        Some(title) if Path::new(file).file_stem() != Some(title.as_ref()) => {
            format!("{file} ({title})")
        }
        _ => file.to_owned(),
    }
}

/// "mate in 5, sound".
pub(crate) fn standing(mate: &Mate) -> String {
    let plies = mate.puzzle.solution.len();
    match (mate.proved_flaws().count(), mate.flaws.len()) {
        _ if !mate.is_shortest => {
            format!("a mate of unproved length; the answer shows {plies} plies")
        }
        (0, 0) => format!("mate in {plies}, sound"),
        (0, _) => format!("mate in {plies}; no flaw found, but not proved sound"),
        (flaws, _) => format!("mate in {plies}, with {}", count(flaws, "flaw")),
    }
}

/// What is wrong with the solution that `brought` came with, and with the puzzle itself.
pub(crate) fn flaws(brought: &Puzzle, mate: &Mate, wording: Wording) -> Vec<String> {
    let (start, solution) = (brought.position(), &mate.puzzle.solution);
    let refuted = mate.refuted.map(|flaw| {
        let why = wording.flaw(start, &brought.solution, flaw);
        format!("the solver's answer replaces the file's, which has a fault ({why})")
    });
    let own = mate
        .proved_flaws()
        .map(|flaw| wording.flaw(start, solution, flaw));
    refuted.into_iter().chain(own).collect()
}

pub(crate) fn got_the_rest(problems: usize) -> String {
    format!(
        "in {}, {}",
        count(problems, "problem"),
        super::record::GOT_THE_REST
    )
}

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) imported: usize,
    pub(crate) flawed: usize,
    pub(crate) got_the_rest: usize,
    pub(crate) known: usize,
    pub(crate) no_mate: usize,
    pub(crate) unknown: usize,
    pub(crate) unreadable: usize,
}

impl Tally {
    pub(crate) fn summary(&self, pack: &Path) -> String {
        let mut lines = vec![match (self.imported, self.flawed) {
            (0, _) => "Nothing was imported.".to_owned(),
            (all, 0) => format!("Imported {} into {}", count(all, "puzzle"), pack.display()),
            (all, flawed) => {
                let all = count(all, "puzzle");
                format!(
                    "Imported {all}, {flawed} with flaws, into {}",
                    pack.display()
                )
            }
        }];
        let others = [
            (self.known, "already there"),
            (self.no_mate, "with no mate"),
            (self.unknown, "not solved in time"),
            (self.unreadable, "unreadable"),
        ];
        let others = others.iter().filter(|(number, _)| *number > 0);
        let others = list(others.map(|(number, why)| format!("{number} {why}")), "and");
        lines.extend((!others.is_empty()).then(|| format!("Left out: {others}.")));
        lines.extend((self.imported > 0).then(|| "To train on them: komadai puzzles".into()));
        format!("\n{}", lines.join("\n"))
    }
}
