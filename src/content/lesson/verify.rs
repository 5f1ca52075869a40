//! Proof that a lesson can be completed, and that what it states is true.

use std::collections::HashMap;

use super::{Aim, Choice, Fact, Hunt, Lesson, MoveGoal, Plan, StarRoute, Step, Task, file, phrase};
use crate::content::assessment::Surveyed;
use crate::content::error::{Fault, Mistake};
use crate::content::{FileError, Source};
use crate::engine::{Budget, Judgement, best_line, clearly_better_move};
use crate::shogi::{Piece, Position};
use crate::solver::{self, Limits, Outcome, Solver};
use crate::tsume::composition::{Theme, annotate};
use crate::tsume::endgame::EndgameFlaw;

/// In nodes, so that the result is the same on every machine.
const MATE_BUDGET: u64 = 5_000_000;
/// For sifting out the moves of a line that deserve a real search.
const SIFTING_NODES: u64 = 1_000;

const CHANGE_THE_GOAL: &str = "change the position or the goal, and check whose turn it is";
const UNSETTLED: &str = "the solver could not settle this position";

pub(crate) struct Report {
    pub(crate) id: String,
    pub(crate) flaws: Vec<FileError>,
}

/// `id_is_taken` says that another lesson, which would be loaded first, has its [`file::id_of`].
pub(crate) fn verify(source: &Source, id_is_taken: bool) -> Report {
    let id = file::id_of(source);
    let lesson = match file::read(source, |_| id_is_taken) {
        Ok(lesson) => lesson,
        Err(flaws) => return Report { id, flaws },
    };
    let mut found = Vec::new();
    for step in &lesson.steps {
        let faults = flaws(&lesson, step).into_iter();
        found.extend(faults.map(|fault| source.fault_in(step.start, fault)));
        if let Err(last) = source.room_for_faults(&found) {
            found.push(last);
            break;
        }
    }
    Report { id, flaws: found }
}

/// The length of the shortest mate by the side to move, if it has one.
pub(super) fn shortest_mate(position: &Position) -> Result<Option<u16>, Mistake> {
    let problem = solver::Problem::new(position.clone(), None)
        .map_err(|cause| Mistake::new(cause, "add the king to mate"))?;
    let limits = Limits::none().nodes(MATE_BUDGET);
    match Solver::new().shortest(&problem, &limits).outcome {
        Outcome::Mate {
            line,
            shortest: true,
        } => Ok(Some(line.len() as u16)),
        Outcome::NoMate => Ok(None),
        _ => Err(Mistake::new(UNSETTLED, "choose a simpler one")),
    }
}

fn flaws(lesson: &Lesson, step: &Step) -> Vec<Fault> {
    let in_task = |mistake: Option<Mistake>| mistake.map(|it| it.at(step.task_span.clone()));
    let mut flaws = Vec::from_iter(match &step.task {
        Task::Read | Task::Practice(_) | Task::Choose(_) => None,
        Task::Plan(plan) => in_task(plan_mistake(step, plan)),
        Task::Mark { goal, within } => {
            let none = (goal.squares & within.unwrap_or(goal.squares)).is_empty();
            let help = "change the position, or ask with a `choose` step";
            in_task(none.then(|| Mistake::new("there is no square to mark", help)))
        }
        Task::Stars { hunt, par } => in_task(hunt_mistake(hunt, *par)),
        Task::Move(goal) => move_flaw(lesson, step, goal),
        Task::Mate { length } => in_task(mate_mistake(&step.position, *length))
            .or_else(|| Some(theme_mistake(step)?.at(step.themes_span.clone()))),
        Task::Endgame(_) => in_task(endgame_mistake(step)),
        Task::Place { pieces, goal } => in_task(place_mistake(&step.position, pieces, goal)),
    });
    if let Task::Choose(choices) = &step.task {
        flaws.extend(choices.iter().filter_map(|it| choice_flaw(step, it)));
    }
    let help = "mend the position or the fact, and the sentence that rests on it";
    flaws.extend((step.facts.iter()).filter_map(|fact| fact_flaw(step, fact, true, help)));
    flaws
}

fn fact_flaw(step: &Step, fact: &Fact, expected: bool, help: &str) -> Option<Fault> {
    let mistake = match fact.holds(&step.position, step.last_move) {
        Ok(holds) if holds == expected => return None,
        Ok(holds) => Mistake::new(format!("`{}` is {holds} here", fact.text), help),
        Err(mistake) => mistake,
    };
    Some(mistake.at(fact.span.clone()))
}

fn choice_flaw(step: &Step, choice: &Choice) -> Option<Fault> {
    let help = "a right option's fact must be true, and a wrong option's false";
    fact_flaw(step, choice.fact.as_ref()?, choice.right, help)
}

fn hunt_mistake(hunt: &Hunt, par: Option<usize>) -> Option<Mistake> {
    let (cause, help) = match hunt.route() {
        StarRoute::Found(route) if route.is_empty() => {
            ("there is no star", "name their squares in `stars`")
        }
        StarRoute::Found(route) => {
            let par = par.filter(|&par| par != route.len())?;
            let moves: Vec<_> = route.iter().map(ToString::to_string).collect();
            let cause = format!("par is {par}, but the best route is {}", moves.join(" "));
            let help = format!("write `par = {}`", route.len());
            return Some(Mistake::new(cause, help));
        }
        StarRoute::Impossible => (
            "no route collects every star",
            "move a star, or a piece that is in the way",
        ),
        StarRoute::Unknown => (
            "there are too many routes to find the best",
            "use fewer pieces or fewer stars",
        ),
    };
    Some(Mistake::new(cause, help))
}

fn move_flaw(lesson: &Lesson, step: &Step, goal: &MoveGoal) -> Option<Fault> {
    let solutions = goal.solutions(&step.position, lesson.promotion);
    if solutions.is_empty() {
        let mistake = Mistake::new("no legal move meets the goal", CHANGE_THE_GOAL);
        return Some(mistake.at(step.task_span.clone()));
    }
    solutions.iter().find_map(|&mv| {
        let trap = step.trap_for_move(mv)?;
        let cause = format!("{mv} meets the goal, but this trap calls it a mistake");
        Some(Mistake::new(cause, "narrow the trap or the goal").at(trap.span.clone()))
    })
}

fn plan_mistake(step: &Step, plan: &Plan) -> Option<Mistake> {
    let (start, line, stop) = (&step.position, plan.moves(), &Default::default());
    let goal = match &plan.aim {
        Aim::PlayOn(play) => {
            let cause = "the engine itself does not meet this goal within 60 moves";
            return (!play.demonstrate(start, stop).1)
                .then(|| Mistake::new(cause, CHANGE_THE_GOAL));
        }
        Aim::GoodMove(goal) => goal.as_ref(),
        Aim::Follow => None,
    };
    if goal.is_some_and(|goal| goal.unmet(start, line[0]).is_some()) {
        let cause = format!("{} does not meet the goal", line[0]);
        return Some(Mistake::new(cause, CHANGE_THE_GOAL));
    } else if step.trap_for_move(line[0]).is_some() {
        let cause = format!("a trap calls {} a mistake", line[0]);
        return Some(Mistake::new(cause, "narrow the trap"));
    }
    (0..line.len()).step_by(2).find_map(|ply| {
        let (position, mv) = (start.after_all(&line[..ply]), line[ply]);
        let better = clearly_better_move(&position, mv, Budget::nodes(SIFTING_NODES, stop))?;
        let [best, played] = [better, mv].map(|mv| {
            let budget = Budget::nodes(Budget::VERDICT, stop);
            -best_line(position.after(mv), budget).score
        });
        let cause = format!("the engine estimates that {mv} is a blunder, and prefers {better}");
        (Judgement::of(best, played) == Some(Judgement::Blunder))
            .then(|| Mistake::new(cause, "change the line or the position"))
    })
}

fn mate_mistake(position: &Position, length: u16) -> Option<Mistake> {
    match shortest_mate(position) {
        Ok(Some(found)) if found == length => None,
        Ok(Some(found)) => Some(Mistake::new(
            format!("this is a mate in {found}, not in {length}"),
            format!("write `length = {found}`, or change the position"),
        )),
        Ok(None) => Some(Mistake::new(
            "there is no mate",
            "without your own king, a defender with an empty hand gets all the other pieces",
        )),
        Err(mistake) => Some(mistake),
    }
}

/// Several answers are no flaw in a lesson, since each is accepted.
fn endgame_mistake(step: &Step) -> Option<Mistake> {
    let surveyed = Surveyed::of(&step.puzzle()?, &Limits::none().nodes(MATE_BUDGET));
    let cause = surveyed.flaws.iter().find_map(|flaw| match flaw {
        EndgameFlaw::HasMate => Some("there is a mate already"),
        EndgameFlaw::NoBrinkmate(_) => Some("there is no brinkmate in 1 or in 3"),
        EndgameFlaw::Safe => Some("the side to move is not in check, and no mate is threatened"),
        EndgameFlaw::Lost => Some("there is a mate after every move"),
        EndgameFlaw::NoCheck => Some("there is no check"),
        EndgameFlaw::Unproved => Some(UNSETTLED),
        _ => None,
    });
    let help = "change the position; a lone king with an empty hand gets all the other pieces";
    let mistake = cause.map(|cause| Mistake::new(cause, help));
    mistake.or_else(|| absent_theme(step, &surveyed.puzzle.themes))
}

fn absent_theme(step: &Step, shown: &[String]) -> Option<Mistake> {
    let absent = step.themes.iter().find(|theme| !shown.contains(theme))?;
    let cause = format!("the solution does not show the theme `{absent}`");
    Some(Mistake::new(cause, format!("its themes are {shown:?}")))
}

fn theme_mistake(step: &Step) -> Option<Mistake> {
    step.themes.first()?;
    let ids = Theme::ALL.map(Theme::id);
    if let Some(typed) = (step.themes.iter()).find(|id| Theme::from_id(id).is_none()) {
        return Some(phrase::unknown_name("theme", typed, &ids));
    }
    let problem = solver::Problem::new(step.position.clone(), None).ok()?;
    let found = annotate(&problem, &[], &Limits::none().nodes(MATE_BUDGET));
    let shown = found
        .map(|annotation| annotation.theme_ids())
        .unwrap_or_default();
    absent_theme(step, &shown)
}

fn place_mistake(position: &Position, pieces: &[Piece], goal: &Position) -> Option<Mistake> {
    let mut placed = HashMap::new();
    let &piece = pieces.iter().find(|&&piece| {
        let count = placed.entry(piece).or_insert(0);
        *count += 1;
        *count > goal.squares_of(piece).without(position.occupied()).len()
    })?;
    let cause = format!(
        "the goal has no empty square left for {}'s {}",
        piece.color, piece.kind
    );
    let help = "in `place`, a capital is Black's piece and a small letter White's";
    Some(Mistake::new(cause, help))
}
