use std::rc::Rc;

use super::*;
use crate::app::view::Paint;
use crate::content::lesson::{self, Aim, Audience, Lesson, Step, Task};
use crate::progress::Event;
use crate::shogi::{Bitboard, Move, Position, Square};
use crate::solver::{Limits, Rules};
use crate::text::{Wording, say};
use crate::trainer::lesson::{LessonRun, StepAttempt, settings_for};
use crate::tsume::Judge;

pub(crate) fn route(id: &str, step: &str, context: &crate::app::Context) -> Route {
    let lessons = context.course().listed(Audience::Beginners);
    let lesson = lessons.into_iter().find(|it| it.id == id).unwrap();
    let step = lesson.steps.iter().position(|it| it.id == step).unwrap();
    Route::Lesson(Rc::clone(lesson), Audience::Beginners, Some(step))
}

pub(super) fn at(id: &str, step: &str) -> Learner {
    Learner::new(|context| vec![route(id, step, context)])
}

/// The attacker's moves, against the replies that the app's own judge will give.
fn mating_moves(start: &Position) -> Vec<Move> {
    let (mut judge, limits) = (Judge::new(Rules::default_for(start)), Limits::none());
    let (mut position, mut moves) = (
        start.clone(),
        vec![judge.best_line(start, &limits).unwrap()[0]],
    );
    while let Some(reply) = judge
        .judge(&position, moves[moves.len() - 1], &limits)
        .reply()
    {
        position = position.after(moves[moves.len() - 1]).after(reply);
        moves.push(judge.best_line(&position, &limits).unwrap()[0]);
    }
    moves
}

pub(crate) fn solve<'a>(learner: &'a mut Learner, lesson: &Lesson, step: &Step) -> &'a mut Learner {
    let played = |moves: &[Move]| moves.iter().map(|&mv| Action::Play(mv)).collect();
    let select = |square| Action::Select(Spot::Square(square));
    let actions: Vec<_> = match &step.task {
        Task::Read | Task::Practice(_) => Vec::new(),
        Task::Plan(plan) => {
            let line = match &plan.aim {
                Aim::PlayOn(play) => play.demonstrate(&step.position, &Default::default()).0,
                _ => plan.moves(),
            };
            played(&Vec::from_iter(line.into_iter().step_by(2)))
        }
        Task::Mark { goal, within } => (goal.squares & within.unwrap_or(Bitboard::ALL))
            .map(select)
            .chain([Done.into()])
            .collect(),
        Task::Stars { hunt, .. } => match hunt.route() {
            lesson::StarRoute::Found(route) => played(&route),
            none => panic!("{none:?}"),
        },
        Task::Move(goal) => played(&goal.solutions(&step.position, lesson.promotion)[..1]),
        Task::Mate { .. } => played(&mating_moves(&step.position)),
        Task::Endgame(_) => return super::endgame::solve(learner, &step.puzzle().unwrap()),
        Task::Choose(choices) => vec![Action::Choose(
            choices.iter().position(|it| it.right).unwrap(),
        )],
        Task::Place { pieces, goal } => {
            let mut free = !step.position.occupied();
            let place = |&piece| {
                let home = (goal.squares_of(piece) & free).first().unwrap();
                free ^= Bitboard::of(home);
                select(home)
            };
            pieces.iter().map(place).collect()
        }
    };
    actions.into_iter().fold(learner, Learner::act)
}

/// Takes every step, and gives `look` each before and after it is solved, and with its longest mistake.
pub(crate) fn take_the_course(mut learner: Learner, mut look: impl FnMut(&mut Learner)) -> Learner {
    let course = Rc::clone(learner.context().course());
    for (row, lesson) in course.listed(Audience::Beginners).into_iter().enumerate() {
        let wording = Wording::new(&settings_for(lesson, learner.context().settings))
            .in_language(learner.context().language());
        let mut run = LessonRun::resume(Rc::clone(lesson), learner.context().summary());
        learner.act(Action::Choose(row + 2));
        for (index, step) in lesson.steps.iter().enumerate() {
            look(learner.sees(&step.text));
            if let Some((said, actions)) = longest_mistake(&mut run, index, wording) {
                look(
                    actions
                        .into_iter()
                        .fold(&mut learner, Learner::act)
                        .sees(&said),
                );
                learner.act(Again.into());
            }
            look(solve(&mut learner, lesson, step));
            let is_practice = matches!(step.task, Task::Practice(_));
            learner.does(&[if is_practice { Next } else { Proceed }]);
        }
        let ending = match lesson.is_a_test() {
            true => say!(wording, "lesson-test-over"),
            false => say!(wording, "lesson-done", title = lesson.title),
        };
        look(learner.sees(&ending));
        learner.does(&[Back]);
    }
    learner
}

/// Of any one wrong move, square or option. Each must have an explanation, or this panics.
fn longest_mistake(
    run: &mut LessonRun,
    index: usize,
    wording: Wording,
) -> Option<(String, Vec<Action>)> {
    let (step, mut said) = (run.lesson().steps[index].clone(), Vec::new());
    let mut attempt = |actions: Vec<Action>, act: &dyn Fn(&mut StepAttempt)| {
        run.go_to(index);
        act(&mut run.attempt);
        said.extend(wording.mistake(&run.attempt).map(|text| (text, actions)));
    };
    for to in Square::all() {
        let position = &step.position;
        match step.task {
            Task::Move(_) => {
                let pushes = position.side(position.turn()).map(|from| Move::Board {
                    from,
                    to,
                    promote: false,
                });
                let drops = position
                    .hand(position.turn())
                    .iter()
                    .map(|(kind, _)| Move::Drop { kind, to });
                pushes
                    .chain(drops)
                    .for_each(|mv| attempt(vec![Action::Play(mv)], &|it| it.play(mv)));
            }
            Task::Mark { .. } | Task::Place { .. } => {
                attempt(vec![Action::Select(Spot::Square(to)), Done.into()], &|it| {
                    it.mark(|marking| marking.toggle(to));
                    it.place(to);
                    it.submit();
                })
            }
            Task::Choose(_) => attempt(vec![Action::Choose(to.index())], &|it| {
                it.choose(to.index())
            }),
            _ => {}
        }
    }
    said.into_iter().max_by_key(|(text, _)| text.len())
}

#[test]
fn the_whole_course_can_be_played_and_each_step_is_recorded_once() {
    let mut learner = take_the_course(Learner::at(Route::Course), |_| {});
    let context = learner.context();
    let lessons = context.course().listed(Audience::Beginners);
    let steps: usize = lessons.iter().map(|lesson| lesson.steps.len()).sum();
    let drills = (lessons.iter().flat_map(|it| &it.steps)).filter(|it| it.drill.is_some());
    assert!(lessons.len() >= 80 && steps >= 400);
    assert_eq!(
        context.journal().entries().len(),
        steps + lessons.len() + drills.count() + 1
    );
    assert!(context.next_lesson(Audience::Beginners).is_none());
}

#[test]
fn a_wrong_move_stands_on_the_board_until_another_is_begun() {
    let mut learner = at("capturing", "free");
    let is_on_5d = |learner: &Learner| {
        learner
            .view()
            .board
            .as_ref()
            .unwrap()
            .setup
            .piece_at(square("5d"))
            .map(|it| it.color)
    };
    let before = is_on_5d(&learner);
    assert_ne!(is_on_5d(learner.plays("5f5d").sees("Try again")), before);
    assert_eq!(is_on_5d(learner.act(Action::BeginMove)), before);
    learner.plays("5f5d Rx8f").sees("A silver for nothing.");
}

#[test]
fn wrong_marks_are_explained_and_then_missing_ones() {
    let mut learner = at("king", "danger");
    learner
        .enters("1f 2f 2g")
        .does(&[Done])
        .sees("✗")
        .sees_no("You missed");
    learner.selects(square("2f")).sees("You missed 2 squares");
    learner.enters("1h 2h").does(&[Done]).sees("Right.");
    at("king", "danger")
        .enters("1f 2g 1h 2h 2f")
        .does(&[Undo, Done])
        .sees("Right.");
    at("king", "danger")
        .enters("5e")
        .does(&[Cancel])
        .enters("1f 2g 1h 2h")
        .does(&[Done])
        .sees("Right.");
}

#[test]
fn a_wrong_file_is_explained_without_the_ranks_that_come_later() {
    at("squares", "find-file")
        .enters("7e")
        .does(&[Done])
        .sees("You marked a square on file 7.")
        .sees_no("rank");
}

#[test]
fn promotion_is_not_offered_before_it_is_taught() {
    for (lesson, step, from, to, is_asked) in [
        ("rook", "stars", "2h", "2a", false),
        ("zone", "enter", "5d", "5c", true),
    ] {
        let mut learner = at(lesson, step);
        learner.selects(square(from)).selects(square(to));
        assert_eq!(learner.view().confirmation.is_some(), is_asked);
    }
}

#[test]
fn the_map_shows_what_is_done_and_resumes_at_the_step() {
    let mut learner = Learner::at(Route::Course);
    learner
        .act(Action::Choose(3))
        .does(&[Proceed, Proceed, Back])
        .sees("2 of 5");
    learner
        .act(Action::Choose(3))
        .sees("Step 3 of 5")
        .does(&[Back]);
    learner
        .chooses("I play chess")
        .sees("Old and new pieces")
        .sees_no("The pawn");
}

#[test]
fn a_mate_step_names_its_own_theme_and_no_other() {
    at("gold-mates", "head")
        .plays("G*7b")
        .sees("Solved!")
        .sees("Theme");
    let mut learner = at("tsume", "three");
    let Route::Lesson(lesson, ..) = route("tsume", "three", learner.context()) else {
        panic!()
    };
    solve(&mut learner, &lesson, lesson.steps.last().unwrap())
        .sees("Solved!")
        .sees_no("Theme");
}

#[test]
fn the_prompt_suggests_notation_once_it_has_been_taught() {
    let mut learner = at("goal", "first-move");
    learner
        .sees("click")
        .sees_no("P-7f")
        .context()
        .record(Event::Lesson {
            lesson: "western".into(),
        });
    learner.settle().sees("P-7f");
}

#[test]
fn a_wrong_recapture_is_written_as_a_recapture() {
    at("japanese", "same")
        .plays("2h8h")
        .sees("That move is ▲同飛.");
    at("japanese", "same")
        .plays("2h7h")
        .sees("That move is ▲７八飛.");
}

#[test]
fn a_trap_is_told_only_of_its_own_move_and_praise_stands_apart_from_the_remark() {
    let mut learner = at("forced", "knight");
    learner.plays("7e7d").sees_no("From rank c");
    learner.plays("7e6c").sees("From rank c");
    learner.plays("3d2b+").sees("Right. A knight must promote");
}

#[test]
fn a_wrong_mark_is_never_shown_as_right_and_skipping_never_leads_on() {
    let mut learner = at("forced", "lance");
    learner.selects(square("5e")).does(&[Done]);
    learner.selects(square("9a")).selects(square("3a"));
    let paints = learner.view().board.as_ref().unwrap().marks.paints;
    let painted = ["5e", "9a", "3a"].map(|it| paints[square(it).index()].unwrap());
    assert_eq!(painted, [Paint::Bad, Paint::Chosen, Paint::Good]);
    let asked = at("forced", "optional");
    assert!(asked.view().offers.iter().all(|it| !it.leads_on));
}
