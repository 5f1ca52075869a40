//! Proof that a lesson can be completed, and that what it states is true.

use std::ops::Range;

use super::phrase::Problem;
use super::{Choice, Fact, Goal, Hunt, Lesson, Route, Step, Task, file};
use crate::content::{FileError, Source};
use crate::shogi::{Piece, Position};
use crate::solver::{self, Limits, Outcome, Solver};
use crate::tsume::composition::study;

/// In nodes, so that the result is the same on every machine.
const MATE_BUDGET: u64 = 5_000_000;

pub(crate) struct Report {
    pub(crate) id: String,
    pub(crate) flaws: Vec<FileError>,
}

/// Whether a TOML file means to be a lesson, even a broken one.
pub(crate) fn is_lesson(source: &Source) -> bool {
    let mut lines = source.text().lines();
    lines.any(|line| line.replace(' ', "").starts_with("[[step"))
}

pub(crate) fn verify(source: &Source) -> Report {
    match file::read(source, |_| false) {
        Ok(lesson) => Report {
            flaws: (lesson.steps.iter())
                .flat_map(|step| flaws(&lesson, step))
                .map(|(span, problem)| source.error(span, problem.cause).help(problem.help))
                .collect(),
            id: lesson.id,
        },
        Err(flaws) => Report {
            id: file::file_stem(source),
            flaws,
        },
    }
}

/// The length of the shortest mate by the side to move, if it has one.
pub(super) fn shortest_mate(position: &Position) -> Result<Option<u16>, Problem> {
    let problem = solver::Problem::new(position.clone(), None)
        .map_err(|cause| Problem::new(cause, "add the king to mate"))?;
    let limits = Limits::none().nodes(MATE_BUDGET);
    match Solver::new().shortest(&problem, &limits).outcome {
        Outcome::Mate {
            line,
            shortest: true,
        } => Ok(Some(line.len() as u16)),
        Outcome::NoMate => Ok(None),
        _ => Err(Problem::new(
            "the solver could not settle this position",
            "choose a simpler one",
        )),
    }
}

type Flaw = (Range<usize>, Problem);

fn flaws(lesson: &Lesson, step: &Step) -> Vec<Flaw> {
    let at_step =
        |problem: Option<Problem>| Vec::from_iter(problem.map(|p| (step.span.clone(), p)));
    let mut flaws = match &step.task {
        Task::Read => Vec::new(),
        Task::Mark { goal, within } => {
            let none = (goal.squares & within.unwrap_or(goal.squares)).is_empty();
            let help = "change the position, or ask with a `choose` step";
            at_step(none.then(|| Problem::new("there is no square to mark", help)))
        }
        Task::Stars { hunt, par } => at_step(hunt_problem(hunt, *par)),
        Task::Move(goal) => move_flaws(lesson, step, goal),
        Task::Mate { length } => {
            at_step(mate_problem(&step.position, *length).or_else(|| theme_problem(step)))
        }
        Task::Choose(choices) => choices
            .iter()
            .filter_map(|c| choice_flaw(step, c))
            .collect(),
        Task::Place { pieces, goal } => at_step(place_problem(&step.position, pieces, goal)),
    };
    let help = "mend the position or the fact, and the sentence that rests on it";
    flaws.extend((step.facts.iter()).filter_map(|fact| fact_flaw(step, fact, true, help)));
    flaws
}

fn fact_flaw(step: &Step, fact: &Fact, expected: bool, help: &str) -> Option<Flaw> {
    let problem = match fact.holds(&step.position, step.last_move) {
        Ok(holds) if holds == expected => return None,
        Ok(holds) => Problem::new(format!("`{}` is {holds} here", fact.text), help),
        Err(problem) => problem,
    };
    Some((fact.span.clone(), problem))
}

fn choice_flaw(step: &Step, choice: &Choice) -> Option<Flaw> {
    let help = "a right option's fact must be true, and a wrong option's false";
    fact_flaw(step, choice.fact.as_ref()?, choice.right, help)
}

fn hunt_problem(hunt: &Hunt, par: Option<usize>) -> Option<Problem> {
    match (hunt.route(), par) {
        (Route::Found(route), _) if route.is_empty() => Some(Problem::new(
            "there is no star",
            "name their squares in `stars`",
        )),
        (Route::Found(route), Some(par)) if route.len() != par => {
            let moves: Vec<_> = route.iter().map(ToString::to_string).collect();
            let cause = format!("par is {par}, but the best route is {}", moves.join(" "));
            Some(Problem::new(
                cause,
                format!("write `par = {}`", route.len()),
            ))
        }
        (Route::Found(_), _) => None,
        (Route::Impossible, _) => Some(Problem::new(
            "no route collects every star",
            "move a star, or a piece that is in the way",
        )),
        (Route::Unknown, _) => Some(Problem::new(
            "there are too many routes to find the best",
            "use fewer pieces or fewer stars",
        )),
    }
}

fn move_flaws(lesson: &Lesson, step: &Step, goal: &Goal) -> Vec<Flaw> {
    let solutions = goal.solutions(&step.position, lesson.promotion);
    if solutions.is_empty() {
        let help = "change the position or the goal, and check whose turn it is";
        return vec![(
            step.span.clone(),
            Problem::new("no legal move meets the goal", help),
        )];
    }
    let wronged = solutions.iter().find_map(|&mv| {
        let cause = format!("{mv} meets the goal, but this trap calls it a mistake");
        let problem = Problem::new(cause, "narrow the trap or the goal");
        Some((step.trap_for_move(mv)?.span.clone(), problem))
    });
    Vec::from_iter(wronged)
}

fn mate_problem(position: &Position, length: u16) -> Option<Problem> {
    match shortest_mate(position) {
        Ok(Some(found)) if found == length => None,
        Ok(Some(found)) => Some(Problem::new(
            format!("this is a mate in {found}, not in {length}"),
            format!("write `length = {found}`, or change the position"),
        )),
        Ok(None) => Some(Problem::new(
            "there is no mate",
            "without your own king, a defender with an empty hand gets all the other pieces",
        )),
        Err(problem) => Some(problem),
    }
}

fn theme_problem(step: &Step) -> Option<Problem> {
    step.themes.first()?;
    let problem = solver::Problem::new(step.position.clone(), None).ok()?;
    let found = study(&problem, &[], &Limits::none().nodes(MATE_BUDGET));
    let shown = found.map(|study| study.theme_ids()).unwrap_or_default();
    let absent = step.themes.iter().find(|theme| !shown.contains(theme))?;
    let cause = format!("the solution does not show the theme `{absent}`");
    Some(Problem::new(cause, format!("its themes are {shown:?}")))
}

fn place_problem(position: &Position, pieces: &[Piece], goal: &Position) -> Option<Problem> {
    let short_of_room = |&&piece: &&Piece| {
        let room = goal.squares_of(piece).without(position.occupied()).len();
        pieces.iter().filter(|&&other| other == piece).count() > room as usize
    };
    let Piece { color, kind } = pieces.iter().find(short_of_room)?;
    let cause = format!("the goal has no empty square left for {color:?}'s {kind:?}");
    let help = "in `place`, a capital is Black's piece and a small letter White's";
    Some(Problem::new(cause, help))
}
