//! One attempt at a puzzle. It finds a mate in 1 by chance and grows it backwards, two plies at a
//! time. At each length it changes pieces at random, and keeps what raises the score.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::draft::{Draft, Drafter, Score};
use super::effort::Effort;
use super::mending::plain_flaw;
use super::mutation::{guarded, mutated, scatter};
use super::pasts::{Past, focal_versions, pasts};
use super::taste::Taste;
use super::{Brief, Composition};
use crate::shogi::{Color, Square};
use crate::solver::Search;
use crate::tsume::composition::beauty::{form, temptation};
use crate::tsume::composition::line::Line;
use crate::tsume::composition::soundness::{is_flawless, stripped};
use crate::tsume::composition::{Examiner, Study, Theme};

/// The nodes for examining the finished puzzle, all questions together. This is far below what
/// `verify` gives to one, so that a change to the solver leaves the puzzle decided.
const FINAL_NODES: u64 = Examiner::NODES / 20;
/// The nodes, out of those, to decide whether any one check mates.
const NODES_FOR_VERDICT: u64 = 10_000;
/// The random positions looked at for a mate in 1.
const SCATTERS: u32 = 200;
/// The promise below which a new start is better than any draft.
const SPENT: i32 = -20;
/// On one visit: the random changes made, and the pasts refined.
const CHANGES: u32 = 25;
const PASTS: usize = 12;
/// The nodes, for each ply, to see whether an extra guard spoils a draft.
const NODES_FOR_GUARD: u64 = 100;
/// What a hole is reckoned to cost in marks.
const HOLE: i32 = 8;

struct Workshop<'a> {
    brief: &'a Brief,
    effort: Effort,
    drafter: Drafter<'a>,
}

/// The result depends on the brief and the number alone.
pub(super) fn attempt(brief: &Brief, number: u64, search: &mut Search) -> Option<Composition> {
    let mut rng = ChaCha8Rng::seed_from_u64(brief.seed);
    rng.set_stream(u64::from(brief.plies) << 48 | number);
    let taste = Taste::new(brief, &mut rng);
    let mut workshop = Workshop {
        brief,
        effort: Effort::of(brief),
        drafter: Drafter { search, rng, taste },
    };
    let draft = workshop.grow()?;
    let draft = workshop.climb(draft);
    workshop.finish(&draft.line)
}

impl Workshop<'_> {
    /// Works on the most promising draft so far, again and again, until one is long and good enough.
    /// A draft that leads nowhere wears out, and the work goes back to a shorter one.
    fn grow(&mut self) -> Option<Draft> {
        let (plies, Effort { haste, wear, .. }) = (self.brief.plies, self.effort);
        let promise = |(draft, visits): &(Draft, i32)| {
            draft.score.marks + haste * i32::from(draft.line.plies()) - wear * visits
        };
        let (mut drafts, mut best) = (Vec::new(), None::<Draft>);
        for _ in 0..self.effort.visits * plies {
            let chosen = drafts.iter_mut().max_by_key(|entry| promise(entry));
            let found = match chosen.filter(|entry| promise(entry) > SPENT) {
                Some((draft, visits)) => {
                    *visits += 1;
                    self.develop(draft, *visits > 1)
                }
                None => Vec::from_iter(self.first_mate()),
            };
            for draft in found {
                let is_twin = |(other, _): &(Draft, i32)| other.line.moves() == draft.line.moves();
                if draft.line.plies() < plies && !drafts.iter().any(is_twin) {
                    drafts.push((draft, 0));
                } else if draft.line.plies() == plies
                    && draft.score.marks > score_of(best.as_ref(), Score::LOWEST).marks
                {
                    best = Some(draft);
                }
            }
            let will_do =
                |best: &Draft| plies == 1 || form(&best.line, plies) >= self.effort.ambition;
            if best.as_ref().is_some_and(will_do) {
                break;
            }
        }
        best
    }

    /// The best of those that chance gives.
    fn first_mate(&mut self) -> Option<Draft> {
        let (drafter, mut best) = (&mut self.drafter, None);
        for _ in 0..SCATTERS {
            if let Some(start) = scatter(&mut drafter.rng)
                && let Some(line) = drafter.solve(&start, 1)
            {
                best = (drafter.refine(line, score_of(best.as_ref(), Score::LOWEST))).or(best);
            }
        }
        best
    }

    /// Longer drafts that this one leads to, each better than the last. The draft itself is changed
    /// on the way: if it is `stale`, even for the worse, so that this visit differs from the last.
    fn develop(&mut self, draft: &mut Draft, mut stale: bool) -> Vec<Draft> {
        let low = Score::of(draft.score.marks - self.effort.setback);
        for _ in 0..CHANGES {
            let bar = if stale { low } else { draft.score };
            if let Some(line) = self.varied(&draft.line)
                && let Some(other) = self.drafter.refine(line, bar)
            {
                stale &= other.line.start() == draft.line.start();
                *draft = other;
            }
        }
        let mut found = Vec::new();
        for past in self.pasts(&draft.line).into_iter().take(PASTS) {
            // Mending is by chance, and is worth a second go.
            for line in [past.line.clone(), past.line] {
                found.extend(self.drafter.refine(line, score_of(found.last(), low)));
            }
        }
        found
    }

    /// The line after each check and defence that could have come before it, the most hopeful first.
    fn pasts(&mut self, line: &Line) -> Vec<Past> {
        self.drafter.begin(line.start(), u64::MAX);
        let Drafter { search, rng, taste } = &mut self.drafter;
        let mut found = pasts(search, line, line.start().side(Color::White));
        // A guard that the new first move draws away is idle in the shorter puzzle.
        let nodes = NODES_FOR_GUARD * u64::from(line.plies());
        for _ in 0..self.effort.guards {
            if let Some(start) = guarded(line.start(), rng)
                && let Some(guarded) = Line::new(&start, line.moves())
                && search.within(nodes, |search| plain_flaw(search, &guarded)) == Ok(Some(None))
            {
                let guard = start.occupied() ^ line.start().occupied();
                found.extend(pasts(search, &guarded, guard));
            }
        }
        let (mut found, shortcut): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|past| past.shortcut.is_none());
        if self.brief.theme == Some(Theme::FocalSacrifice) {
            found.extend(
                shortcut
                    .iter()
                    .flat_map(|past| focal_versions(search, past, nodes)),
            );
        }
        found.sort_by_cached_key(|past| {
            // A demanded theme is too rare among the pasts to be taken on trust.
            let score = (self.brief.theme).and_then(|_| {
                search
                    .within(nodes, |search| taste.score(search, &past.line))
                    .ok()?
            });
            HOLE * past.holes - score.unwrap_or_else(|| taste.hope(&past.line))
        });
        found
    }

    /// Keeps each random change that raises the score.
    fn climb(&mut self, mut draft: Draft) -> Draft {
        for _ in 0..self.effort.last_changes {
            if let Some(line) = self.varied(&draft.line) {
                draft = self.drafter.refine(line, draft.score).unwrap_or(draft);
            }
        }
        draft
    }

    /// A slightly different position, with the same moves or with as many of its own.
    fn varied(&mut self, line: &Line) -> Option<Line> {
        let start = mutated(line.start(), &mut self.drafter.rng)?;
        let varied = match self.drafter.rng.random_ratio(2, 3) {
            true => Line::new(&start, line.moves())?,
            false => self.drafter.solve(&start, line.plies())?,
        };
        let only_adds = varied.moves() == line.moves()
            && start.occupied().len() > line.start().occupied().len();
        (!only_adds).then_some(varied)
    }

    /// Examines the puzzle afresh, with the king on the right as is the custom.
    fn finish(&mut self, line: &Line) -> Option<Composition> {
        let line = match line.start().king(Color::White)?.file() > 5 {
            true => mirrored(line)?,
            false => line.clone(),
        };
        self.drafter.begin(line.start(), FINAL_NODES);
        let (search, start, brief) = (&mut *self.drafter.search, line.start(), self.brief);
        // Whichever check a learner tries, the last move's included, the verdict must come at once.
        for turn in line.turns() {
            for next in turn
                .before
                .checks()
                .into_iter()
                .map(|check| turn.before.after(check))
            {
                search
                    .within(NODES_FOR_VERDICT, |search| search.has_mate(&next))
                    .ok()??;
            }
        }
        let mut is_sound = is_flawless(search, &line).ok()?;
        for square in start.occupied() {
            is_sound &= stripped(search, &line, square).ok()?.is_none();
        }
        let beauty = form(&line, line.plies()) + temptation(search, &line).ok()?;
        let study = Study::of(search, &line);
        // A theme is missing if the nodes ran out.
        search.tick().ok()?;
        let is_wanted = beauty >= self.effort.least_beauty
            && brief
                .theme
                .is_none_or(|theme| study.themes.contains(&theme))
            && brief.max_rating.is_none_or(|most| study.rating <= most);
        (is_sound && is_wanted).then(|| Composition {
            position: start.clone(),
            study,
        })
    }
}

fn score_of(draft: Option<&Draft>, otherwise: Score) -> Score {
    draft.map_or(otherwise, |draft| draft.score)
}

fn mirrored(line: &Line) -> Option<Line> {
    let start = line.start().setup().mirrored().validate().ok()?;
    let moves = line
        .moves()
        .iter()
        .map(|mv| mv.map_squares(Square::mirrored));
    Line::new(&start, &moves.collect::<Vec<_>>())
}
