//! Composing brinkmates and defences: random positions and changes, toward a shape. Black attacks.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::Composition;
use super::mutation::{changed, lengthened, mutated, scatter};
use super::retraction::{undo_checks, undo_defences};
use crate::shogi::{Color, Hand, Kind, Move, Position, Square};
use crate::solver::{Limits, Problem, Rules, Stopped};
use crate::tsume::composition::endgame_pack::Endgame;
use crate::tsume::composition::style::pieces_at_home;
use crate::tsume::endgame::{EndgameSolver, Shape};

/// No variation of a composed exercise has a longer mate.
pub(crate) const LONGEST_MATE: u16 = 7;
/// The random positions that one attempt looks at, and the changes that it tries on a defence.
const SCATTERS: usize = 200;
const SCATTERS_FOR_A_BRINKMATE: usize = 3_000;
const STEPS: usize = 400;
const NODES_FOR_A_GLANCE: u64 = 200;
/// The nodes to see that there is no mate, to survey a defence, and to survey a brinkmate in 1 and in 3.
/// They keep every verdict on the exercise quick.
const NODES_FOR_NO_MATE: u64 = 1_000;
const NODES_FOR_A_DEFENCE: u64 = 12_000;
const NODES_FOR_A_BRINKMATE: [u64; 2] = [70_000, 600_000];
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

struct Walk<'a> {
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
    let mut walk = Walk { solver, rng };
    let mut work = match aim {
        Aim::Brinkmate(_) => walk.brinkmate(wanted)?,
        Aim::Defence => walk.defence(wanted)?,
    };
    work = walk.stripped(work);
    if aim == Aim::Brinkmate(3) {
        work = walk.extended(&work)?;
        work = walk.stripped(work);
    }
    let is_wanted = shape.is_none_or(|it| work.survey.shapes.contains(&it));
    is_wanted.then(|| work.as_printed()).flatten()
}

/// One change away from a sound mate, with as many pieces and no mate. The old first move is still the best try.
pub(crate) fn near_miss(
    mate: &Composition,
    solver: &mut EndgameSolver,
    rng: &mut ChaCha8Rng,
) -> Option<Position> {
    let (start, key) = (&mate.position, *mate.annotation.solution.first()?);
    let counts = |it: &Position| (it.occupied().len(), it.hand(Color::Black).total());
    (0..SCATTERS).find_map(|_| {
        let other = changed(start, rng).filter(|it| counts(it) == counts(start))?;
        other.checks().contains(&key).then_some(())?;
        let problem = Problem::literal(other.clone(), Rules::Tsume).ok()?;
        solver.clear();
        solver.turn_to(&problem, &Limits::none().nodes(3 * NODES_FOR_A_DEFENCE));
        let is_near = !solver.has_mate(&other).ok()? && solver.trap(&other).ok()? == Some(key);
        (is_near && solver.all_defences(&other.after(key)).is_ok()).then_some(other)
    })
}

impl Walk<'_> {
    /// Among random positions. A glance at the moves of this shape rules out nearly all of them.
    fn brinkmate(&mut self, shape: Shape) -> Option<Endgame> {
        (0..SCATTERS_FOR_A_BRINKMATE).find_map(|_| {
            let start = self.scattered(shape)?;
            let king = start.king(Color::White)?;
            self.begin(&start, u64::MAX)?;
            (self.glance(|it| it.has_mate(&start)) == Some(false)).then_some(())?;
            let key = start.legal_moves().into_iter().find(|&mv| {
                let after = start.after(mv);
                let is_quiet = mv.to().distance(king) <= 2 && !start.occupied().has(mv.to());
                let works = |it: &mut EndgameSolver| it.begins_brinkmate(&after, 1, None);
                is_quiet
                    && self.shows(shape, &start, mv)
                    && (after.passed()).is_some_and(|it| self.has_quick_mate(&it))
                    && self.solver.within(NODES_FOR_A_BRINKMATE[0] / 2, works) == Ok(Some(true))
            })?;
            self.sound(start, &[key])
        })
    }

    /// From a random position where a move of this shape holds, by changes that leave no more defences than before.
    fn defence(&mut self, shape: Shape) -> Option<Endgame> {
        let (mut start, (mut key, mut count)) = (0..SCATTERS).find_map(|_| {
            let start = self.scattered(shape)?;
            self.defences(&start, shape).map(|found| (start, found))
        })?;
        for _ in 0..STEPS {
            if count == 1 {
                break;
            }
            let next = mutated(&start, &mut self.rng);
            if let Some(next) = next.and_then(|it| holding(it, start.hand(Color::White)))
                && let Some(found) = self.defences(&next, shape).filter(|it| it.1 <= count)
            {
                (start, (key, count)) = (next, found);
            }
        }
        self.sound(start, &[key])
    }

    /// One that holds and has this shape, and how many hold in all.
    fn defences(&mut self, start: &Position, shape: Shape) -> Option<(Move, usize)> {
        self.begin(start, NODES_FOR_A_DEFENCE / 3)?;
        (start.passed())
            .is_none_or(|it| self.has_quick_mate(&it))
            .then_some(())?;
        let keys = self.solver.all_defences(start).ok()?;
        let key = keys.iter().find(|&&key| self.shows(shape, start, key))?;
        Some((*key, keys.len()))
    }

    fn begin(&mut self, start: &Position, nodes: u64) -> Option<Problem> {
        let problem = Problem::attacked_by(Color::Black, start.clone(), Rules::Tsume).ok()?;
        self.solver.turn_to(&problem, &Limits::none().nodes(nodes));
        Some(problem)
    }

    fn glance<T>(
        &mut self,
        question: impl FnOnce(&mut EndgameSolver) -> Result<T, Stopped>,
    ) -> Option<T> {
        self.solver.within(NODES_FOR_A_GLANCE, question).ok()?
    }

    fn has_quick_mate(&mut self, position: &Position) -> bool {
        self.glance(|it| it.has_mate(position)) == Some(true)
    }

    fn shows(&mut self, shape: Shape, start: &Position, mv: Move) -> bool {
        self.glance(|it| it.shows(shape, start, mv)) == Some(true)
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
        holding(
            start,
            kinds
                .sample(rng, count)
                .into_iter()
                .fold(Hand::EMPTY, Hand::plus),
        )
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
        let squares = start.occupied().filter(|it| !kept.contains(it)).map(Ok);
        let held = start.hand(Color::Black).iter();
        let held = held.flat_map(|(kind, count)| (0..count).map(move |_| Err(kind)));
        for spare in Vec::<Result<Square, Kind>>::from_iter(squares.chain(held)) {
            let mut setup = work.problem.position().setup();
            match spare {
                Ok(square) => setup.set(square, None),
                Err(kind) => setup.set_hand(Color::Black, setup.hand(Color::Black).minus(kind)),
            }
            if setup.turn() == Color::Black {
                setup.set_hand(Color::White, Hand::EMPTY);
                setup.set_hand(Color::White, setup.unused());
            }
            let old = &work.survey;
            let lighter = (setup.validate().ok())
                .filter(|it| it.in_check() == start.in_check() && plays(it, &old.solution))
                .and_then(|it| self.sound(it, &old.solution))
                .filter(|it| it.survey.shapes.first() == old.shapes.first())
                .filter(|it| {
                    setup.turn() == Color::Black
                        || it.survey.rating.map(|it| it + CLUTTER) >= old.rating
                });
            work = lighter.unwrap_or(work);
        }
        work
    }

    /// A brinkmate in 3 that leads to this one in 1, by a check whose other answers are mated.
    fn extended(&mut self, work: &Endgame) -> Option<Endgame> {
        let (later, mut lines) = (work.problem.position(), Vec::new());
        for (checked, reply) in undo_defences(later, later.side(Color::White)) {
            for (start, check) in undo_checks(&checked) {
                let line = [&[check, reply], &work.survey.solution[..]].concat();
                if !start.occupied().has(check.to()) && plays(&start, &line) {
                    lines.push((start, line));
                }
            }
        }
        lines.shuffle(&mut self.rng);
        lines.into_iter().find_map(|(start, line)| {
            self.begin(&start, u64::MAX)?;
            let checked = start.after(line[0]);
            let mut others = checked
                .legal_moves()
                .into_iter()
                .filter(|&it| it != line[1]);
            (others.all(|it| self.has_quick_mate(&checked.after(it))))
                .then(|| self.sound(start, &line))?
        })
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
