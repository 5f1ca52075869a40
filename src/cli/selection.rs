//! Choosing puzzles for a sheet or for homework: from the library, or from a teacher's files.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::workers::progress_bar;
use super::{Context, Status, report_faults, values};
use crate::content::assessment::Assessor;
use crate::content::collection;
use crate::content::pack::{self, Pack, Puzzle, PuzzleKind};
use crate::notation::normalised;
use crate::solver::{Limits, Rules};
use crate::text::{say, worksheet as words};

const USUAL_COUNT: usize = 12;
const TIME_FOR_EACH: Duration = Duration::from_secs(10);
/// How far from a single rating a puzzle's may be.
const NEAR: u32 = 100;

#[derive(clap::Args)]
pub(super) struct Selection {
    /// Packs, records, folders or the title of homework [default: a choice of the built-in composed puzzles]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only puzzles of this kind [default: all of yours, or built-in mates]
    #[arg(long, value_parser = values::kind())]
    kind: Option<PuzzleKind>,
    /// Only mates or brinkmates of this many plies
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// Only puzzles with this theme
    #[arg(long, value_parser = values::theme())]
    theme: Option<String>,
    /// Only puzzles with such an estimated rating: 600-900, -900, 600-, or 750 for within 100 of that
    #[arg(long, value_name = "FROM-TO", value_parser = ratings, allow_hyphen_values = true)]
    rating: Option<RangeInclusive<u32>>,
    /// How many [default: all of yours, or 12 built-in ones]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    /// Choose at random with this seed [default: yours in order, built-in ones afresh each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn ratings(typed: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let text = normalised(typed).replace("..", "-");
    let bound = |text: &str, open| match text.trim() {
        "" => Some(open),
        number => number.parse().ok(),
    };
    let range = match text.split_once(['-', '–', '—', '−', '~', '〜', 'ー', '+']) {
        Some((low, high)) => bound(low, 0).zip(bound(high, u32::MAX)),
        None => (text.trim().parse::<u32>().ok())
            .map(|it| (it.saturating_sub(NEAR), it.saturating_add(NEAR))),
    };
    let range = range.ok_or("give whole numbers, such as 600-900")?;
    Ok(range.0.min(range.1)..=range.0.max(range.1))
}

impl Selection {
    pub(super) fn count(&self) -> usize {
        self.count.map_or(USUAL_COUNT, usize::from)
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    /// At least one puzzle, each with its solution. Of the built-in ones, only those that are `fresh`.
    pub(super) fn pack(
        &self,
        fresh: impl Fn(&Puzzle) -> bool,
        context: &Context,
    ) -> anyhow::Result<(Pack, Status)> {
        let (pack, status) = match self.paths.is_empty() {
            true => (self.built_in(fresh, context), Status::Done),
            false => self.in_files(context),
        };
        match (pack.puzzles.len(), self.count) {
            (0, _) if status != Status::Done => {
                bail!(say!(context.wording(), "worksheet-none-read"))
            }
            (0, _) => bail!(say!(context.wording(), "worksheet-none-fits")),
            (found, Some(asked)) if found < asked.get() => {
                context.notice(say!(context.wording(), "worksheet-only", count = found))
            }
            _ => {}
        }
        Ok((pack, status))
    }

    fn fits(&self, puzzle: &Puzzle) -> bool {
        self.length
            .is_none_or(|plies| puzzle.length() == Some(plies))
            && self.kind.is_none_or(|kind| puzzle.kind == kind)
            && (self.theme.as_ref()).is_none_or(|theme| puzzle.themes.contains(theme))
            && (self.rating.as_ref())
                .is_none_or(|range| puzzle.rating.is_some_and(|it| range.contains(&it)))
    }

    /// A random choice, the easiest first.
    fn built_in(&self, fresh: impl Fn(&Puzzle) -> bool, context: &Context) -> Pack {
        // A shape belongs to one kind, so it needs no `--kind`.
        let is_wanted =
            |it: &Puzzle| self.kind.is_some() || self.theme.is_some() || it.kind.is_mate();
        let is_composed =
            |it: &Puzzle| it.problem.rules() == Rules::Tsume || it.kind == PuzzleKind::Tactic;
        let all = pack::built_in().flat_map(|source| Pack::read(&source).0.puzzles);
        let mut puzzles =
            Vec::from_iter(all.filter(|it| is_composed(it) && is_wanted(it) && self.fits(it)));
        puzzles.shuffle(&mut ChaCha8Rng::seed_from_u64(self.seed()));
        // After the shuffle, so that a seed's choice changes no more than it must.
        puzzles.retain(fresh);
        puzzles.truncate(self.count());
        puzzles.sort_by_key(|puzzle| (puzzle.length(), puzzle.rating));
        let kind = puzzles.first().map(|it| it.kind).unwrap_or_default();
        let title = words::title(context.wording(), kind, self.length, self.theme.as_deref());
        Pack::new(title, puzzles)
    }

    /// The user's puzzles, each with an answer that the solver has checked.
    fn in_files(&self, context: &Context) -> (Pack, Status) {
        let paths = Vec::from_iter(self.paths.iter().map(|it| context.path_or_homework(it)));
        let found = collection::read(&paths);
        context.tell_of_reading(&found.assumed);
        context.notices(found.notices);
        let (mut pack, status) = (found.pack, report_faults(found.faults));
        if let Some(seed) = self.seed {
            pack.puzzles.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        }
        let mut assessor = Assessor::new(TIME_FOR_EACH, Arc::default());
        let bar = progress_bar(say!(context.wording(), "cli-solving"), pack.puzzles.len());
        let solved = pack.puzzles.iter().filter_map(|puzzle| {
            let assessment = assessor.assess(puzzle);
            bar.inc(1);
            let name = puzzle.title.as_ref().unwrap_or(&puzzle.id);
            if let Some(notice) = puzzle.rules_notice(Limits::none()) {
                bar.suspend(|| context.tell_of_rules(Some(name), notice));
            }
            if let Some(remark) = words::remark(puzzle, &assessment, context.wording()) {
                bar.suspend(|| context.notice(remark));
            }
            // An empty answer that is unproved would be printed as "no mate".
            assessment
                .puzzle()
                .filter(|it| !(it.unproved && it.solution.is_empty()))
                .cloned()
        });
        let fitting = solved.filter(|puzzle| self.fits(puzzle));
        pack.puzzles = fitting
            .take(self.count.map_or(usize::MAX, usize::from))
            .collect();
        bar.finish_and_clear();
        (pack, status)
    }
}

#[test]
fn ratings_are_read_as_people_type_them() {
    for typed in [
        "600-900",
        "600 – 900",
        "900-600",
        "600..900",
        "６００〜９００",
    ] {
        assert_eq!(ratings(typed), Ok(600..=900), "{typed}");
    }
    let open = ["-900", "600-", "600+", "750"].map(|it| ratings(it).unwrap());
    assert_eq!(open, [0..=900, 600..=u32::MAX, 600..=u32::MAX, 650..=850]);
    assert!(
        ["", "easy", "1.200", "1-2-3"]
            .iter()
            .all(|it| ratings(it).is_err())
    );
}
