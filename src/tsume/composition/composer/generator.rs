//! One attempt at a puzzle. It finds a mate in 1 by chance and grows it backwards, two plies at a
//! time. At each length it changes pieces at random, and keeps what raises the score.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::draft::{Draft, Drafter, Score};
use super::extension::{Extension, extensions, focal_versions};
use super::mending::plain_flaw;
use super::mutation::{guarded, mutated, scatter};
use super::objective::Objective;
use super::tuning::Tuning;
use super::{Composition, Request};
use crate::shogi::{Color, Square};
use crate::solver::Search;
use crate::tsume::composition::beauty::{form, marks_for_tries};
use crate::tsume::composition::line::Line;
use crate::tsume::composition::soundness::{is_flawless, stripped};
use crate::tsume::composition::{Annotation, Examiner, Theme};

/// The nodes for examining the finished puzzle, all questions together. This is far below what
/// `verify` gives to one, so that a change to the solver leaves the puzzle decided.
const FINAL_NODES: u64 = Examiner::NODES / 20;
/// The nodes, out of those, to decide whether any one check mates.
const NODES_FOR_VERDICT: u64 = 10_000;
/// The random positions looked at for a mate in 1.
const SCATTERS: u32 = 200;
/// The priority below which a new start is better than any draft.
const LEAST_PRIORITY: i32 = -20;
/// On one visit: the random changes made, and the extensions refined.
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
}

/// The result depends on the request and the number alone.
pub(super) fn attempt(request: &Request, number: u64, search: &mut Search) -> Option<Composition> {
    let mut rng = ChaCha8Rng::seed_from_u64(request.seed);
    rng.set_stream(u64::from(request.plies) << 48 | number);
    let objective = Objective::new(request, &mut rng);
    let mut generator = Generator {
        request,
        tuning: Tuning::of(request),
        drafter: Drafter {
            search,
            rng,
            objective,
        },
    };
    let draft = generator.grow()?;
    let draft = generator.hill_climb(draft);
    generator.finish(&draft.line)
}

impl Generator<'_> {
    /// Works on the most promising draft so far, again and again, until one is long and good enough.
    /// A draft that leads nowhere loses priority, and the work goes back to a shorter one.
    fn grow(&mut self) -> Option<Draft> {
        let (
            plies,
            Tuning {
                length_bonus,
                visit_penalty,
                ..
            },
        ) = (self.request.plies, self.tuning);
        let priority = |(draft, visits): &(Draft, i32)| {
            draft.score.marks + length_bonus * i32::from(draft.line.plies())
                - visit_penalty * visits
        };
        let (mut drafts, mut best) = (Vec::new(), None::<Draft>);
        for _ in 0..self.tuning.visits * plies {
            let chosen = drafts.iter_mut().max_by_key(|entry| priority(entry));
            let found = match chosen.filter(|entry| priority(entry) > LEAST_PRIORITY) {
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
                |best: &Draft| plies == 1 || form(&best.line, plies) >= self.tuning.target_form;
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
        let low = Score::of(draft.score.marks - self.tuning.tolerance);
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
        for extension in self.extensions(&draft.line).into_iter().take(EXTENSIONS) {
            // Mending is by chance, and is worth a second go.
            for line in [extension.line.clone(), extension.line] {
                found.extend(self.drafter.refine(line, score_of(found.last(), low)));
            }
        }
        found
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
                && search.within(nodes, |search| plain_flaw(search, &guarded)) == Ok(Some(None))
            {
                let guard = start.occupied() ^ line.start().occupied();
                found.extend(extensions(search, &guarded, guard));
            }
        }
        let (mut found, shortcut): (Vec<_>, Vec<_>) = found
            .into_iter()
            .partition(|extension| extension.shortcut.is_none());
        if self.request.theme == Some(Theme::FocalSacrifice) {
            found.extend(
                shortcut
                    .iter()
                    .flat_map(|extension| focal_versions(search, extension, nodes)),
            );
        }
        found.sort_by_cached_key(|extension| {
            // A demanded theme is too rare among the extensions to be taken on trust.
            let score = (self.request.theme).and_then(|_| {
                search
                    .within(nodes, |search| objective.score(search, &extension.line))
                    .ok()?
            });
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
        let (search, start, request) = (&mut *self.drafter.search, line.start(), self.request);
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
