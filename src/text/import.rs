//! What `import` says of each problem, and of them all.

use std::path::Path;

use super::{Wording, count, list};
use crate::content::assessment::Mate;
use crate::content::pack::{Puzzle, RulesNotice};
use crate::solver::Rules;

pub(crate) const DEFAULT_PACK: &str = "Imported";
pub(crate) const KNOWN: &str = "skipped, since you have it already";
pub(crate) const NO_MATE: &str = "left out, since it has no mate by checks";
pub(crate) const UNPROVED: &str = "imported as unproved, since no mate was found in time; import it again with a longer --time-limit to settle it";
pub(crate) const STILL_UNPROVED: &str = "you have it already, and it is still unproved";
pub(crate) const NO_MATE_AFTER_ALL: &str =
    "you have it as unproved, and it has no mate by checks; remove it from your pack";
pub(crate) const MARKED_UNPROVED: &str = "it is marked as unproved in its pack";

pub(crate) fn repeated(first: &str) -> String {
    format!("skipped, since the same position came earlier, in {first}")
}

pub(crate) fn known_under(theirs: Rules, wanted: Rules) -> String {
    format!(
        "skipped, since you have it already under {theirs} rules; to change that, write rules = \"{wanted}\" for it in your pack"
    )
}

pub(crate) fn rules_notice(notice: RulesNotice) -> String {
    match notice {
        RulesNotice::TwoKings => "this is taken for a two-king problem, so tsume rules count its length; solve, check, verify and import take --rules game".into(),
        RulesNotice::AsTsume(plies) => format!(
            "game rules count its length, since the attacker has a king; as a two-king problem it is a mate in {plies} (--rules tsume, or rules = \"tsume\" in a pack)"
        ),
    }
}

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
    let plies = mate.length();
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
        format!("the solver's answer replaces the file's, which does not mate ({why})")
    });
    let own = mate
        .proved_flaws()
        .map(|flaw| wording.flaw(start, solution, flaw));
    refuted.into_iter().chain(own).collect()
}

/// The line that is kept and the solver's, if they differ.
pub(crate) fn both_lines(mate: &Mate, wording: Wording) -> Vec<String> {
    let Some(other) = &mate.other_line else {
        return Vec::new();
    };
    let line = |moves| wording.line(mate.puzzle.position(), moves);
    vec![
        format!("the file's answer: {}", line(&mate.puzzle.solution)),
        format!("the solver's answer: {}", line(other)),
    ]
}

/// What is worth knowing, and no flaw.
pub(crate) fn remarks(brought: &Puzzle, mate: &Mate, wording: Wording) -> Vec<String> {
    let given = brought.solution.len();
    let is_played_out = mate.refuted.is_none() && (1..mate.puzzle.solution.len()).contains(&given);
    let played_out = is_played_out.then(|| {
        format!("the file's answer stops after move {given}, and the solver has added the rest")
    });
    let idle = (mate.idle.iter()).map(|&square| wording.idle_piece(brought.position(), square));
    played_out.into_iter().chain(idle).collect()
}

pub(crate) fn remark(remark: &str) -> String {
    format!("remark: {remark}")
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
    /// Those that were in a pack as unproved.
    pub(crate) settled: usize,
    pub(crate) known: usize,
    pub(crate) no_mate: usize,
    pub(crate) unproved: usize,
    pub(crate) unreadable: usize,
    /// Those that an interruption left untried.
    pub(crate) not_reached: usize,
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
        if self.unproved > 0 {
            lines.push(format!("Unproved among them: {}.", self.unproved));
        }
        if self.settled > 0 {
            lines.push(format!(
                "Unproved before, and now proved: {}.",
                self.settled
            ));
        }
        let others = [
            (self.known, "already there or repeated"),
            (self.no_mate, "with no mate"),
            (self.unreadable, "unreadable"),
        ];
        let others = others.iter().filter(|(number, _)| *number > 0);
        let others = list(others.map(|(number, why)| format!("{number} {why}")), "and");
        lines.extend((!others.is_empty()).then(|| format!("Left out: {others}.")));
        if self.not_reached > 0 {
            lines.push(format!(
                "Interrupted, with {} to go. All that is reported above is saved, and the same command goes on from there.",
                count(self.not_reached, "problem")
            ));
        }
        lines.extend((self.imported > 0).then(|| "To train on them: komadai puzzles".into()));
        format!("\n{}", lines.join("\n"))
    }
}
