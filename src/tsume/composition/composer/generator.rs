//! One attempt at a puzzle. It finds mates in 1 by chance and makes them longer in two ways: by putting
//! a check and a defence before them, and by changing pieces at random until the solver finds a longer mate.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::balance::Balance;
use super::draft::{Draft, Drafter, Score};
use super::extension::{Extension, extensions, focal_versions};
use super::mending::plain_flaw;
use super::mutation::{guarded, lengthened, mutated, scatter};
use super::objective::Objective;
use super::tuning::Tuning;
use super::{Composition, Request};
use crate::shogi::{Color, Square};
use crate::solver::Search;
use crate::tsume::composition::beauty::{form, marks_for_tries};
use crate::tsume::composition::line::Line;
use crate::tsume::composition::soundness::is_flawless;
use crate::tsume::composition::{Annotation, Examiner, Theme};

/// The nodes for examining the finished puzzle, all questions together. This is far below what
/// `verify` gives to one, so that a change to the solver leaves the puzzle decided.
const FINAL_NODES: u64 = Examiner::NODES / 10;
/// The nodes, out of those, to decide whether any one check mates.
const NODES_FOR_VERDICT: u64 = 30_000;
/// The random positions looked at for each mate in 1.
const SCATTERS: usize = 300;
/// The visits to each draft, if they give enough longer ones and if they do not.
const FEWEST_VISITS: usize = 2;
const MOST_VISITS: usize = 4;
/// How much less than a draft a longer one may score, for each visit so far.
const TOLERANCE: i32 = 10;
/// On one visit: the random changes tried for a longer mate and for a better one, and the extensions refined.
const LENGTHENINGS: u32 = 160;
const CHANGES: u32 = 25;
const EXTENSIONS: usize = 12;
/// The nodes, for each ply, to see whether an extra guard spoils a draft.
const NODES_FOR_GUARD: u64 = 100;
/// What an escape is reckoned to cost in marks.
const ESCAPE_COST: i32 = 8;

struct Generator<'a> {
    request: &'a Request,
    tuning: Tuning,
    drafter: Drafter<'a>,
    /// By length, and each the best first.
    drafts: BTreeMap<u16, Vec<Draft>>,
}

/// The result depends on the request, the balance and the number alone.
pub(super) fn attempt(
    request: &Request,
    balance: &Balance,
    number: u64,
    search: &mut Search,
) -> Option<Composition> {
    search.clear();
    let mut rng = ChaCha8Rng::seed_from_u64(request.seed);
    rng.set_stream(u64::from(request.plies) << 48 | number);
    let objective = Objective::new(request, balance, &mut rng);
    let mut generator = Generator {
        request,
        tuning: Tuning::of(request),
        drafter: Drafter {
            search,
            rng,
            objective,
        },
        drafts: BTreeMap::new(),
    };
    let draft = generator.grow()?;
    let draft = generator.hill_climb(draft);
    generator.finish(&draft.line)
}

impl Generator<'_> {
    /// A beam search: the best drafts of each length are worked on in turn, to give longer ones.
    fn grow(&mut self) -> Option<Draft> {
        let (width, plies) = (self.tuning.width, self.request.plies);
        self.find_mates_in_1();
        loop {
            let (length, mut drafts) = self.drafts.pop_first()?;
            if length == plies {
                return drafts.into_iter().next();
            }
            let count = drafts.len();
            for visit in 0..MOST_VISITS * width {
                if visit >= FEWEST_VISITS * width && self.bar(length + 2).is_some() {
                    break;
                }
                let draft = &mut drafts[visit % count];
                let least = draft.score.marks - TOLERANCE * (1 + visit / width) as i32;
                self.develop(draft, visit >= count, Score::of(least));
            }
        }
    }

    /// The score to beat, once there are enough drafts of this length.
    fn bar(&self, plies: u16) -> Option<Score> {
        Some(self.drafts.get(&plies)?.get(self.tuning.width - 1)?.score)
    }

    /// Keeps the line if it makes one of the best drafts of its length, with one for each solution.
    fn consider(&mut self, line: Line, least: Score) {
        let plies = line.plies();
        if let Some(draft) = self.drafter.refine(line, self.bar(plies).unwrap_or(least)) {
            let (drafts, mut seen) = (self.drafts.entry(plies).or_default(), HashSet::new());
            drafts.push(draft);
            drafts.sort_by_key(|draft| Reverse(draft.score.total()));
            drafts.retain(|draft| seen.insert(draft.line.moves().to_vec()));
            drafts.truncate(self.tuning.width);
        }
    }

    fn find_mates_in_1(&mut self) {
        for _ in 0..SCATTERS * self.tuning.width {
            let Drafter { objective, rng, .. } = &mut self.drafter;
            if let Some(start) = scatter(objective.has_castle, objective.shield(), rng)
                && let Some(line) = self.drafter.solve(&start, 1..=1)
            {
                self.consider(line, Score::LOWEST);
            }
        }
    }

    /// Looks for the longer drafts that this one leads to. The draft itself is changed on the way:
    /// if it is `stale`, even for the worse, so that this visit differs from the last.
    fn develop(&mut self, draft: &mut Draft, mut stale: bool, least: Score) {
        let low = Score::of(draft.score.marks - self.tuning.stale_cost);
        let longer = draft.line.plies() + 2..=self.request.plies;
        for _ in 0..LENGTHENINGS {
            if let Some(start) = lengthened(draft.line.start(), &mut self.drafter.rng)
                && let Some(line) = self.drafter.solve(&start, longer.clone())
            {
                self.consider(line, least);
            }
        }
        for _ in 0..CHANGES {
            let bar = if stale { low } else { draft.score };
            if let Some(line) = self.varied(&draft.line)
                && let Some(other) = self.drafter.refine(line, bar)
            {
                stale &= other.line.start() == draft.line.start();
                *draft = other;
            }
        }
        for extension in self.extensions(&draft.line).into_iter().take(EXTENSIONS) {
            // Mending is by chance, and is worth a second go.
            self.consider(extension.line.clone(), least);
            self.consider(extension.line, least);
        }
    }

    /// The line after each check and defence that could have come before it, the most promising first.
    fn extensions(&mut self, line: &Line) -> Vec<Extension> {
        self.drafter.begin(line.start(), u64::MAX);
        let Drafter {
            search,
            rng,
            objective,
        } = &mut self.drafter;
        let mut found = extensions(search, line, line.start().side(Color::White));
        // A guard that the new first move draws away is idle in the shorter puzzle.
        let nodes = NODES_FOR_GUARD * u64::from(line.plies());
        for _ in 0..self.tuning.guards {
            if let Some(start) = guarded(line.start(), rng)
                && let Some(guarded) = Line::new(&start, line.moves())
                && search.try_within(nodes, |search| plain_flaw(search, &guarded)) == Some(None)
            {
                let guard = start.occupied() ^ line.start().occupied();
                found.extend(extensions(search, &guarded, guard));
            }
        }
        let with_shortcut = Vec::from_iter(found.extract_if(.., |it| it.shortcut.is_some()));
        if self.request.theme == Some(Theme::FocalSacrifice) {
            for extension in &with_shortcut {
                found.extend(focal_versions(search, extension, nodes));
            }
        }
        found.sort_by_cached_key(|extension| {
            // A demanded theme is too rare among the extensions to be taken on trust.
            let score = search.try_within(nodes, |it| objective.score(it, &extension.line));
            ESCAPE_COST * extension.escapes
                - score.unwrap_or_else(|| objective.upper_bound(&extension.line))
        });
        found
    }

    /// Keeps each random change that raises the score.
    fn hill_climb(&mut self, mut draft: Draft) -> Draft {
        for _ in 0..self.tuning.last_changes {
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
            false => self.drafter.solve(&start, line.plies()..=line.plies())?,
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
        self.drafter.search.clear();
        self.drafter.begin(line.start(), FINAL_NODES);
        let is_economical = self.drafter.is_economical(&line).ok()?;
        let (search, start, request) = (&mut *self.drafter.search, line.start(), self.request);
        // Whichever check a learner tries, the last move's included, the verdict must come at once.
        for turn in line.turns() {
            for check in turn.before.checks() {
                let next = turn.before.after(check);
                search.probe_mate(&next, NODES_FOR_VERDICT).ok()??;
            }
        }
        let is_sound = is_economical && is_flawless(search, &line).ok()?;
        let beauty = form(&line, line.plies()) + marks_for_tries(search, &line).ok()?;
        let annotation = Annotation::of(search, &line);
        // A theme is missing if the nodes ran out.
        search.tick().ok()?;
        let is_wanted = beauty >= self.tuning.least_beauty
            && request
                .theme
                .is_none_or(|theme| annotation.themes.contains(&theme))
            && request
                .max_rating
                .is_none_or(|most| annotation.rating <= most);
        (is_sound && is_wanted).then(|| Composition {
            position: start.clone(),
            annotation,
        })
    }
}

fn mirrored(line: &Line) -> Option<Line> {
    let start = line.start().setup().mirrored().validate().ok()?;
    let moves = line
        .moves()
        .iter()
        .map(|mv| mv.map_squares(Square::mirrored));
    Line::new(&start, &moves.collect::<Vec<_>>())
}
