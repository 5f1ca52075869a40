//! Composing brinkmates and defences: random positions and changes, toward a shape. Black attacks.

use std::collections::HashSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::mutation::{completed, lengthened, mutated, scatter};
use super::retraction::{undo_checks, undo_defences};
use crate::shogi::{Color, Hand, Kind, Move, Position, Setup};
use crate::solver::{Limits, Problem, Rules, Stopped};
use crate::tsume::composition::endgame_pack::Endgame;
use crate::tsume::composition::style::pieces_at_home;
use crate::tsume::endgame::{EndgameSolver, MOST_DEFENCES, Shape};
use crate::tsume::moves::{after_check, most_natural_first};

/// No variation of a composed exercise has a longer mate.
const LONGEST_MATE: u16 = 7;
/// The random positions that one attempt looks at.
const SCATTERS: usize = 5_000;
/// The changes that it tries on one: for a defence, and for a brinkmate in 1 and in 3.
const STEPS_FOR_A_DEFENCE: usize = 400;
const STEPS_FOR_A_BRINKMATE: [usize; 2] = [1_200, 6_000];
/// The checks before a brinkmate in 1, of which the most promising is chosen.
const OPENINGS: usize = 8;
/// The pieces that the changes may add to it. Each costs a survey to take off again.
const MOST_ADDED: u32 = 3;
const MOST_DEFENCES_AT_FIRST: usize = 12;
const NODES_FOR_A_PROBE: u64 = 200;
/// The nodes to rule out a mate and a shorter brinkmate, to survey a defence, and to survey a brinkmate in 1 and in 3.
/// They keep every verdict on the exercise quick.
const NODES_FOR_NO_MATE: u64 = 1_000;
const NODES_FOR_NO_SHORTER: u64 = 10_000;
const NODES_FOR_A_DEFENCE: u64 = 12_000;
const NODES_FOR_A_BRINKMATE: [u64; 2] = [70_000, 1_200_000];
/// The idle pieces that may stay at home, so that it looks like a game.
const MOST_IDLE: usize = 3;
/// What a rating loses with one piece, if the exercise is otherwise as hard.
const CLUTTER: u32 = 30;

/// What to compose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// In 1 or in 3 plies.
    Brinkmate(u16),
    Defence,
}

/// A position's key, and how many defences hold.
#[derive(Clone, Copy)]
struct Score {
    key: Move,
    defences: usize,
}

struct Composer<'a> {
    solver: &'a mut EndgameSolver,
    rng: ChaCha8Rng,
}

/// The result depends on the arguments alone. Without a `shape`, the number chooses one to try for.
pub(crate) fn attempt(
    aim: Aim,
    shape: Option<Shape>,
    (seed, number): (u64, usize),
    solver: &mut EndgameSolver,
) -> Option<Endgame> {
    solver.clear();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(number as u64);
    let shapes: &[Shape] = match aim {
        Aim::Brinkmate(_) => &Shape::OF_BRINKMATES[1..],
        Aim::Defence => &Shape::OF_DEFENCES,
    };
    let wanted = shape.filter(|it| shapes.contains(it));
    let wanted = wanted.unwrap_or(shapes[number % shapes.len()]);
    let mut composer = Composer { solver, rng };
    let (start, key) = composer.narrowed(wanted)?;
    let mut work = composer
        .sound(start, &[key])
        .map(|it| composer.stripped(it))?;
    if aim == Aim::Brinkmate(3) {
        let longer = composer.extended(work.problem.position(), wanted)?;
        work = composer.stripped(longer);
    }
    let is_wanted = |work: &Endgame| shape.is_none_or(|it| work.survey.shapes.contains(&it));
    work.into_printed(solver).filter(is_wanted)
}

impl Composer<'_> {
    /// From a random position with a move of this shape, by changes that leave no more defences than before.
    fn narrowed(&mut self, shape: Shape) -> Option<(Position, Move)> {
        let attacks = Shape::OF_BRINKMATES.contains(&shape);
        let score = |this: &mut Self, start: &Position, most| match attacks {
            true => this.tightest_threat(start, shape, most),
            false => this.defences(start, shape).filter(|it| it.defences <= most),
        };
        let first = (0..SCATTERS).find_map(|_| {
            let start = self.scattered(shape)?;
            score(self, &start, MOST_DEFENCES_AT_FIRST).map(|found| (start, found))
        })?;
        let (steps, enough) = match attacks {
            true => (STEPS_FOR_A_BRINKMATE[0], 0),
            false => (STEPS_FOR_A_DEFENCE, 1),
        };
        let (start, best) = self.hill_climb(first, enough, steps, score);
        (best.defences <= enough * MOST_DEFENCES).then_some((start, best.key))
    }

    /// Keeps each change that leaves no more defences, until they are few `enough`.
    /// `score` gives none to a position with more defences than the number that it is given.
    fn hill_climb(
        &mut self,
        (mut start, mut best): (Position, Score),
        enough: usize,
        steps: usize,
        score: impl Fn(&mut Self, &Position, usize) -> Option<Score>,
    ) -> (Position, Score) {
        for _ in 0..steps {
            if best.defences <= enough {
                break;
            }
            let next = mutated(&start, &mut self.rng).and_then(|next| match next.turn() {
                Color::Black => Some(next),
                Color::White => holding(next, start.hand(Color::White)),
            });
            if let Some(next) = next
                && let Some(found) = score(self, &next, best.defences)
            {
                (start, best) = (next, found);
            }
        }
        (start, best)
    }

    /// The quiet threat of this shape that leaves the fewest defences in a brief search, if at `most` so many, and how many.
    fn tightest_threat(&mut self, start: &Position, shape: Shape, most: usize) -> Option<Score> {
        let (king, mut best) = (start.king(Color::White)?, None);
        self.begin(start, u64::MAX)?;
        (self.probe(|it| it.has_mate(start)) == Some(false)).then_some(())?;
        for mv in start.legal_moves() {
            let is_quiet = mv.to().distance(king) <= 2 && !start.occupied().has(mv.to());
            let after = start.after(mv);
            if is_quiet
                && self.may_show(shape, start, mv)
                && after.passed().is_some_and(|it| self.has_quick_mate(&it))
            {
                let most = best.map_or(most, |it: Score| it.defences);
                // The drops on one square are one defence, and a shape that is lacking counts as one.
                let (mut held, lacks) =
                    (HashSet::new(), usize::from(!self.shows(shape, start, mv)));
                let is_tight = most_natural_first(&after).into_iter().all(|reply| {
                    let idea = (reply.origin(), reply.to());
                    if !held.contains(&idea) && !self.has_quick_mate(&after.after(reply)) {
                        held.insert(idea);
                    }
                    held.len() + lacks <= most
                });
                let defences = held.len() + lacks;
                best = is_tight.then_some(Score { key: mv, defences }).or(best);
            }
        }
        best
    }

    /// One that holds and has this shape, and how many hold. One of another shape would let the learner miss the idea, so it counts twice.
    fn defences(&mut self, start: &Position, shape: Shape) -> Option<Score> {
        self.begin(start, NODES_FOR_A_DEFENCE / 3)?;
        (start.passed())
            .is_none_or(|it| self.has_quick_mate(&it))
            .then_some(())?;
        let keys = self.solver.all_defences(start).ok()?;
        let shown = Vec::from_iter(keys.iter().filter(|&&key| self.shows(shape, start, key)));
        let (key, defences) = (**shown.first()?, 2 * keys.len() - shown.len());
        Some(Score { key, defences })
    }

    fn begin(&mut self, start: &Position, nodes: u64) -> Option<Problem> {
        let problem = Problem::attacked_by(Color::Black, start.clone(), Rules::Tsume).ok()?;
        self.solver.turn_to(&problem, &Limits::none().nodes(nodes));
        Some(problem)
    }

    fn probe<T>(
        &mut self,
        question: impl FnOnce(&mut EndgameSolver) -> Result<T, Stopped>,
    ) -> Option<T> {
        self.solver.within(NODES_FOR_A_PROBE, question).ok()?
    }

    fn has_quick_mate(&mut self, position: &Position) -> bool {
        self.probe(|it| it.has_mate(position)) == Some(true)
    }

    fn shows(&mut self, shape: Shape, start: &Position, mv: Move) -> bool {
        self.probe(|it| it.shows(shape, start, mv)) == Some(true)
    }

    /// A capture can shut the exit only once it loses, so until then any gift to a guard will do.
    fn may_show(&mut self, shape: Shape, start: &Position, mv: Move) -> bool {
        let after = start.after(mv);
        let mut takers = after.attackers(mv.to(), Color::White);
        match shape {
            Shape::ShutExit => {
                after.attackers(mv.to(), Color::Black).is_empty()
                    && takers.any(|it| Some(it) != after.king(Color::White))
            }
            _ => self.shows(shape, start, mv),
        }
    }

    fn scattered(&mut self, shape: Shape) -> Option<Position> {
        let rng = &mut self.rng;
        let mut start = scatter(rng.random_bool(0.5), None, rng)?;
        while start.hand(Color::Black).is_empty() || rng.random_ratio(1, 3) {
            start = lengthened(&start, rng)?;
        }
        if Shape::OF_BRINKMATES.contains(&shape) {
            return Some(start);
        }
        let is_block = matches!(shape, Shape::DistantBlock | Shape::ChoiceOfBlock);
        let mut checks = Vec::from_iter(start.checks().into_iter().map(|it| start.after(it)));
        checks.retain(|checked| !is_block || !checked.check_gap().is_empty());
        let start = match shape.answers_a_check() {
            true => checks.choose(rng)?.clone(),
            false => start.passed()?,
        };
        // With every piece in hand there would be too many defences.
        let count = rng.random_range(1..=2) + usize::from(shape == Shape::ChoiceOfBlock);
        let kinds = Kind::IN_HAND
            .into_iter()
            .filter(|kind| !kind.is_slider() || *kind == Kind::Lance);
        let held = kinds.sample(rng, count).into_iter();
        holding(start, held.fold(Hand::EMPTY, Hand::plus))
    }

    /// The exercise, if it has no flaw, only short mates, and a key that is no crude capture.
    fn sound(&mut self, start: Position, line: &[Move]) -> Option<Endgame> {
        let plies = line.len().max(1) as u16;
        let attacks = start.turn() == Color::Black;
        let nodes = if attacks {
            NODES_FOR_A_BRINKMATE[line.len() / 2]
        } else {
            NODES_FOR_A_DEFENCE
        };
        let problem = self.begin(&start, nodes)?;
        let mates = |it: &mut EndgameSolver| it.has_mate(&start);
        if attacks && self.solver.within(NODES_FOR_NO_MATE, mates) != Ok(Some(false)) {
            return None;
        }
        if let Some(&key) = line.first().filter(|_| attacks) {
            let works =
                |it: &mut EndgameSolver| it.begins_brinkmate(&start.after(key), plies, None);
            self.solver
                .within(NODES_FOR_A_BRINKMATE[0], works)
                .ok()??
                .then_some(())?;
        }
        let survey = self.solver.survey_within(&start, line, plies).ok()?;
        let key = *survey.solution.first()?;
        let is_sound = survey.flaws.is_empty()
            && survey.longest_mate <= LONGEST_MATE
            && survey.solution.len() == usize::from(plies)
            && !(attacks && start.occupied().has(key.to()));
        let after = start.after(key);
        let mut is_short = || {
            self.solver
                .begins_brinkmate(&after, plies, Some(LONGEST_MATE))
        };
        (is_sound && (!attacks || is_short() == Ok(true))).then_some(Endgame { problem, survey })
    }

    /// Without each piece that changes nothing, but for a few that stand at home.
    fn stripped(&mut self, mut work: Endgame) -> Endgame {
        let start = work.problem.position().clone();
        let home = pieces_at_home(&start).map(|(square, _)| square);
        let kept = Vec::from_iter(home.take(MOST_IDLE).chain(start.king(Color::White)));
        for square in start.occupied().filter(|it| !kept.contains(it)) {
            let mut setup = work.problem.position().setup();
            setup.set(square, None);
            work = self.lighter(&work, setup).unwrap_or(work);
        }
        for (kind, count) in start.hand(Color::Black).iter() {
            for _ in 0..count {
                let mut setup = work.problem.position().setup();
                setup.set_hand(Color::Black, setup.hand(Color::Black).minus(kind));
                work = self.lighter(&work, setup).unwrap_or(work);
            }
        }
        work
    }

    /// The exercise in a `setup` with one piece fewer, if it is still the same exercise.
    fn lighter(&mut self, work: &Endgame, setup: Setup) -> Option<Endgame> {
        let (start, old) = (work.problem.position(), &work.survey);
        let attacks = start.turn() == Color::Black;
        let lighter = match attacks {
            true => completed(setup),
            false => setup.validate().ok(),
        };
        lighter
            .filter(|it| it.in_check() == start.in_check() && plays(it, &old.solution))
            .and_then(|it| self.sound(it, &old.solution))
            .filter(|it| it.survey.shapes.first() == old.shapes.first())
            .filter(|it| attacks || it.survey.rating.map(|it| it + CLUTTER) >= old.rating)
    }

    /// A brinkmate in 3: a check and an answer that lead to this one in 1, and changes until nothing else holds.
    fn extended(&mut self, later: &Position, shape: Shape) -> Option<Endgame> {
        let mut openings = Vec::new();
        for (checked, reply) in undo_defences(later, later.side(Color::White)) {
            let checks = undo_checks(&checked).into_iter();
            openings.extend(checks.map(|(start, check)| (start, [check, reply])));
        }
        openings.shuffle(&mut self.rng);
        let scored = openings.into_iter().filter_map(|(start, opening)| {
            let score = self.score_opening(&start, opening, shape, MOST_DEFENCES_AT_FIRST)?;
            Some(((start, score), opening))
        });
        let (first, opening) = (scored.take(OPENINGS)).min_by_key(|((_, it), _)| it.defences)?;
        let pieces = |it: &Position| it.occupied().len() + u32::from(it.hand(Color::Black).total());
        let most_pieces = pieces(&first.0) + MOST_ADDED;
        let score = |this: &mut Self, it: &Position, most| {
            (pieces(it) <= most_pieces).then(|| this.score_opening(it, opening, shape, most))?
        };
        let (start, best) = self.hill_climb(first, 0, STEPS_FOR_A_BRINKMATE[1], score);
        (best.defences == 0).then(|| self.sound(start, &[opening[0], opening[1], best.key]))?
    }

    /// Counts the other answers to the check that hold, the defences to the key, and a quicker way as one more.
    fn score_opening(
        &mut self,
        start: &Position,
        [check, reply]: [Move; 2],
        shape: Shape,
        most: usize,
    ) -> Option<Score> {
        let checked = after_check(start, check)?;
        let later = checked.play(reply).ok()?;
        self.begin(start, u64::MAX)?;
        let is_open =
            !start.occupied().has(check.to()) && self.probe(|it| it.has_mate(start)) == Some(false);
        let others = is_open.then(|| checked.legal_moves())?.into_iter();
        let escapes = others.filter(|&it| it != reply && !self.has_quick_mate(&checked.after(it)));
        let escapes = escapes.count();
        let mut score = self.tightest_threat(&later, shape, most.checked_sub(escapes)?)?;
        score.defences += escapes;
        if score.defences == 0 {
            self.begin(start, NODES_FOR_NO_SHORTER)?;
            score.defences = usize::from(self.solver.shortest_brinkmates(start, 1) != Ok(None));
        }
        Some(score)
    }
}

fn plays(start: &Position, line: &[Move]) -> bool {
    (line.iter().try_fold(start.clone(), |at, &mv| at.play(mv))).is_ok()
}

/// With just this in White's hand, if there are such pieces to spare.
fn holding(mut position: Position, hand: Hand) -> Option<Position> {
    let spare = position.hand(Color::White);
    position.set_hand(Color::White, hand);
    spare.covers(hand).then_some(position)
}
