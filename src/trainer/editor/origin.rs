//! The puzzle that the editor's position was taken from.

use super::{turned, usual_problem, without_the_rest};
use crate::content::pack::{Pack, Puzzle, theme_ids};
use crate::content::{FileError, Source};
use crate::platform::Location;
use crate::solver::Rules;

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) puzzle: Puzzle,
    /// The pack in which it can be changed.
    pub(crate) pack: Option<Location>,
}

impl Origin {
    /// Each good puzzle of these packs, and what is wrong with the others.
    pub(crate) fn in_packs(
        files: impl IntoIterator<Item = Result<Location, FileError>>,
    ) -> (Vec<Origin>, Vec<FileError>) {
        let (mut origins, mut faults) = (Vec::new(), Vec::new());
        for file in files {
            match file.and_then(|path| Ok((Pack::read(&Source::read(&path)?), path))) {
                Ok(((pack, found), path)) => {
                    faults.extend(found);
                    origins.extend(pack.puzzles.into_iter().map(|puzzle| Origin {
                        puzzle,
                        pack: Some(path.clone()),
                    }));
                }
                Err(fault) => faults.push(fault),
            }
        }
        (origins, faults)
    }

    /// Its rules, if `rules` or `literal_hands` make it another problem than its position usually is.
    pub(super) fn unusual_rules(&self) -> Option<Rules> {
        let (position, rules) = (self.puzzle.position(), self.puzzle.problem.rules());
        let kind = self.puzzle.kind;
        let usual = usual_problem(&without_the_rest(turned(position.setup(), kind)), kind).ok()?;
        (usual.position() != position || usual.rules() != rules).then_some(rules)
    }

    /// What takes its place in the pack, now that the editor holds `solved`.
    pub(crate) fn successor(&self, solved: &Puzzle) -> Puzzle {
        let old = &self.puzzle;
        if old.derived_id() == solved.derived_id() {
            return Puzzle {
                unproved: solved.unproved,
                ..old.clone()
            };
        }
        let has_own_id = old.id != old.derived_id();
        let own_themes = old
            .themes
            .iter()
            .filter(|id| theme_ids().all(|ours| ours != *id));
        Puzzle {
            id: if has_own_id { &old.id } else { &solved.id }.clone(),
            themes: own_themes.chain(&solved.themes).cloned().collect(),
            ..solved.clone()
        }
    }
}
