//! What `import` says of each problem, and of them all.

use std::path::Path;

use super::{Wording, say};
use crate::content::assessment::Mate;
use crate::content::pack::{Puzzle, RulesNotice};

pub(crate) fn rules_notice(wording: Wording, notice: RulesNotice) -> String {
    match notice {
        RulesNotice::TwoKings => say!(wording, "import-two-kings"),
        RulesNotice::AsTsume(plies) => say!(wording, "import-as-tsume", plies),
    }
}

/// The file, and the problem's own name unless that only repeats it.
pub(crate) fn name(wording: Wording, file: &str, title: Option<&String>) -> String {
    match title {
        Some(title) if Path::new(file).file_stem() != Some(title.as_ref()) => {
            say!(wording, "import-name", file, title)
        }
        _ => file.to_owned(),
    }
}

/// "mate in 5, sound".
pub(crate) fn standing(wording: Wording, mate: &Mate) -> String {
    let plies = mate.length();
    match (mate.proved_flaws().count(), mate.flaws.len()) {
        _ if mate.puzzle.estimated => say!(wording, "import-length-unproved", plies),
        (0, 0) => say!(wording, "import-sound", plies),
        (0, _) => say!(wording, "import-soundness-unproved", plies),
        (flaws, _) => say!(wording, "import-flawed", plies, flaws),
    }
}

/// What is wrong with the solution that `brought` came with, and with the puzzle itself.
pub(crate) fn flaws(brought: &Puzzle, mate: &Mate, wording: Wording) -> Vec<String> {
    let (start, solution) = (brought.position(), &mate.puzzle.solution);
    let refuted = mate.refuted.map(|flaw| {
        let flaw = wording.flaw(start, &brought.solution, flaw);
        say!(wording, "import-refuted", flaw)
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
        say!(
            wording,
            "import-files-line",
            line = line(&mate.puzzle.solution)
        ),
        say!(wording, "import-solvers-line", line = line(other)),
    ]
}

/// What is worth knowing, and no flaw.
pub(crate) fn remarks(brought: &Puzzle, mate: &Mate, wording: Wording) -> Vec<String> {
    let given = brought.solution.len();
    let is_played_out = mate.refuted.is_none() && (1..mate.puzzle.solution.len()).contains(&given);
    let played_out = is_played_out.then(|| say!(wording, "import-played-out", number = given));
    let idle = (mate.idle.iter()).map(|&square| wording.idle_piece(brought.position(), square));
    played_out.into_iter().chain(idle).collect()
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
    pub(crate) fn summary(&self, wording: Wording, pack: &Path) -> String {
        let (count, pack) = (self.imported, pack.display());
        let imported = match self.flawed {
            0 => say!(wording, "import-imported", count, pack),
            flawed => say!(wording, "import-imported-with-flaws", count, flawed, pack),
        };
        let counts = wording.counts([
            ("import-count-known", self.known),
            ("import-count-no-mate", self.no_mate),
            ("import-count-unreadable", self.unreadable),
        ]);
        let if_any = |id, count: usize| (count > 0).then(|| say!(wording, id, count));
        let lines = [
            Some(imported),
            if_any("import-count-unproved", self.unproved),
            if_any("import-count-settled", self.settled),
            (!counts.is_empty()).then(|| say!(wording, "import-left-out", counts)),
            if_any("import-interrupted", self.not_reached),
            (count > 0).then(|| say!(wording, "import-to-train")),
        ];
        String::from_iter(lines.into_iter().flatten().map(|line| format!("\n{line}")))
    }
}
