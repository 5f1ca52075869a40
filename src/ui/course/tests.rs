use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::content::lesson::{Audience, Route, Step, Task};
use crate::shogi::testing::seeded;
use crate::shogi::{Bitboard, Move, Position, Square};
use crate::solver::{Limits, Rules};
use crate::trainer::lesson::Run;
use crate::trainer::settings::Faces;
use crate::tsume::Judge;
use crate::ui::testing::Harness;
use crate::ui::text::board::MORE_BELOW;
use crate::ui::{Input, Point};

fn at(id: &str, step: &str) -> Harness {
    let mut skips = 0;
    let mut harness = Harness::new(80, 24, |app| {
        let course = app.course();
        let lesson = Rc::clone(
            course
                .listed(Audience::Beginners)
                .into_iter()
                .find(|it| it.id == id)
                .unwrap(),
        );
        skips = lesson.steps.iter().position(|it| it.id == step).unwrap();
        Box::new(lesson::LessonScreen::new(
            course,
            Audience::Beginners,
            lesson,
            app,
        ))
    });
    harness.type_text(&"n".repeat(skips));
    harness
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The attacker's moves, against the replies that the screen's own judge will give.
fn mating_moves(start: &Position) -> Vec<Move> {
    let (mut judge, limits) = (Judge::new(Rules::default_for(start)), Limits::none());
    let line = judge.best_line(start, &limits).unwrap();
    let (mut position, mut moves) = (start.clone(), vec![line[0]]);
    while let Some(reply) = judge
        .judge(&position, moves[moves.len() - 1], &limits)
        .reply()
    {
        position = position.after(moves[moves.len() - 1]).after(reply);
        moves.push(judge.best_line(&position, &limits).unwrap()[0]);
    }
    moves
}

fn solve(harness: &mut Harness, lesson: &Lesson, step: &Step) {
    let typed = |moves: &[Move]| moves.iter().map(|mv| format!("{mv}\n")).collect::<String>();
    let keys = match &step.task {
        Task::Read => String::new(),
        Task::Mark { goal, within } => {
            for square in goal.squares & within.unwrap_or(Bitboard::ALL) {
                harness.click_square(square);
            }
            "d".into()
        }
        Task::Stars { hunt, .. } => match hunt.route() {
            Route::Found(route) => typed(&route),
            none => panic!("{none:?}"),
        },
        Task::Move(goal) => typed(&goal.solutions(&step.position, lesson.promotion)[..1]),
        Task::Mate { .. } => typed(&mating_moves(&step.position)),
        Task::Choose(choices) => "j".repeat(choices.iter().position(|it| it.right).unwrap()) + "\n",
        Task::Place { pieces, goal } => {
            let mut free = !step.position.occupied();
            for &piece in pieces {
                let home = (goal.squares_of(piece) & free).first().unwrap();
                free ^= Bitboard::of(home);
                harness.click_square(home);
            }
            String::new()
        }
    };
    harness.type_text(&keys);
}

#[track_caller]
fn assert_fits_in_every_face(harness: &mut Harness) {
    for faces in [Faces::Both, Faces::Kanji, Faces::Moves, Faces::Letters] {
        harness.app().settings.faces = faces;
        let screen = harness.settle().screen();
        assert!(!screen.contains(MORE_BELOW), "{screen}");
    }
}

#[test]
fn the_whole_course_can_be_played_and_every_step_fits_80_by_24() {
    let mut harness = Harness::new(80, 24, open);
    let course = harness.app().course();
    for (row, lesson) in course.listed(Audience::Beginners).into_iter().enumerate() {
        harness.press(Input::Choose(row + 2));
        for step in &lesson.steps {
            assert_fits_in_every_face(harness.shows(&step.text));
            solve(&mut harness, lesson, step);
            assert_fits_in_every_face(harness.shows("Enter next"));
            harness.press(Input::Enter);
        }
        harness.shows("Lesson done").press(Input::Esc);
    }
    let steps: usize = course
        .listed(Audience::Beginners)
        .into_iter()
        .map(|lesson| lesson.steps.len())
        .sum();
    assert!(course.listed(Audience::Beginners).len() >= 30 && steps >= 200);
    assert_eq!(
        harness.app().journal().entries().len(),
        steps + course.listed(Audience::Beginners).len()
    );
    assert!(next(harness.app()).is_none());
}

/// The longest explanation of any one wrong move, square or option of each step, put on the screen.
#[test]
fn every_mistake_is_explained_and_the_longest_explanation_fits() {
    let mut harness = Harness::new(80, 24, open);
    let course = harness.app().course();
    for (row, lesson) in course.listed(Audience::Beginners).into_iter().enumerate() {
        let wording = scene::wording(lesson, harness.app());
        let mut run = Run::resume(Rc::clone(lesson), harness.app().summary());
        harness.press(Input::Choose(row + 2));
        for (index, step) in lesson.steps.iter().enumerate() {
            let mut said = Vec::new();
            let mut attempt =
                |keys: String, act: &dyn Fn(&mut crate::trainer::lesson::Exercise)| {
                    run.go_to(index);
                    act(&mut run.exercise);
                    said.extend(wording.mistake(&run.exercise).map(|text| (text, keys)));
                };
            for to in Square::all() {
                match &step.task {
                    Task::Move(_) => {
                        let position = &step.position;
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
                            .for_each(|mv| attempt(format!("{mv}\n"), &|it| it.play(mv)));
                    }
                    Task::Mark { .. } | Task::Place { .. } => attempt(format!("{to}\nd"), &|it| {
                        it.mark(|marking| marking.toggle(to));
                        it.place(&[to]);
                        it.submit();
                    }),
                    Task::Choose(_) => {
                        attempt("j".repeat(to.index()) + "\n", &|it| it.choose(to.index()))
                    }
                    _ => {}
                }
            }
            if let Some((text, keys)) = said.iter().max_by_key(|(text, _)| text.len()) {
                let screen = harness.type_text(keys).shows(text).screen();
                assert!(!screen.contains(MORE_BELOW), "{screen}");
            }
            harness.type_text("n");
        }
        harness.press(Input::Esc);
    }
}

#[test]
fn a_wrong_move_stands_on_the_board_until_it_is_taken_back() {
    let mut harness = at("capturing", "free");
    harness
        .click_square(square("5f"))
        .click_square(square("5d"));
    insta::assert_snapshot!(harness.screen());
    harness
        .click_text("Try again")
        .type_text("Rx8f\n")
        .shows("A silver for nothing.");
}

#[test]
fn wrong_marks_are_explained_and_then_missing_ones() {
    let mut harness = at("king", "danger");
    harness.type_text("1f 2f 2g\nd");
    insta::assert_snapshot!(harness.screen());
    harness
        .click_square(square("2f"))
        .shows("You missed 2 squares");
    harness.type_text("1h 2h\nd").shows("Right.");
}

#[test]
fn a_wrong_file_is_explained_without_the_ranks_that_come_later() {
    let mut harness = at("squares", "find-file");
    harness
        .type_text("7e\nd")
        .shows("You marked a square on file 7.");
    assert!(!harness.screen().contains("rank"));
}

#[test]
fn promotion_is_not_offered_before_it_is_taught() {
    for (lesson, step, from, to, asked) in [
        ("rook", "stars", "2h", "2a", false),
        ("zone", "enter", "5d", "5c", true),
    ] {
        let mut harness = at(lesson, step);
        harness.click_square(square(from)).click_square(square(to));
        assert_eq!(harness.screen().contains("Promote the"), asked);
    }
}

#[test]
fn the_map_shows_what_is_done_and_resumes_at_the_step() {
    let mut harness = Harness::new(80, 24, open);
    harness.type_text("\n\n\n").press(Input::Esc);
    insta::assert_snapshot!(harness.screen());
    harness
        .type_text("\n")
        .shows("Step 3 of 5")
        .press(Input::Esc);
    harness
        .click_text("I play chess")
        .shows("Old and new pieces");
    assert!(!harness.screen().contains("The pawn"));
}

#[test]
fn the_reference_has_every_piece_and_the_rules_on_one_page() {
    let mut harness = Harness::new(80, 24, |_| reference());
    for _ in crate::shogi::Kind::ALL {
        assert_fits_in_every_face(harness.press(Input::Down));
    }
    harness.click_text("Horse").shows("like a bishop");
    assert_fits_in_every_face(harness.press(Input::Tab).shows("sennichite"));
}

#[test]
fn no_key_click_or_size_breaks_a_lesson() {
    let mut rng = seeded(3);
    let mut harness = Harness::new(80, 24, open);
    let keys = [
        Input::Enter,
        Input::Enter,
        Input::Tab,
        Input::Up,
        Input::Down,
        Input::Left,
        Input::End,
    ];
    for _ in 0..40 {
        harness.press(Input::Choose(rng.random_range(0..50)));
        harness.resize(rng.random_range(45..130), rng.random_range(14..45));
        for _ in 0..60 {
            let point = Point {
                x: rng.random_range(0..70),
                y: rng.random_range(0..22),
            };
            match rng.random_range(0..3) {
                0 => harness.press(*keys.choose(&mut rng).unwrap()),
                1 => harness.press(Input::Char(
                    (*b"nnnpduhsrtf5eG*".choose(&mut rng).unwrap()).into(),
                )),
                _ => harness.click(point),
            };
        }
        while !harness.is_closed() && !harness.resize(80, 24).screen().starts_with(" The course") {
            harness.press(Input::Esc);
        }
    }
}

#[test]
fn a_mate_step_names_its_own_theme_and_no_other() {
    let mut harness = at("gold-mates", "head");
    harness.type_text("G*7b\n").shows("Solved!").shows("Theme");
    let mut harness = at("tsume", "three");
    let course = harness.app().course();
    let lessons = course.listed(Audience::Beginners);
    let lesson = lessons.iter().find(|it| it.id == "tsume").unwrap();
    solve(&mut harness, lesson, lesson.steps.last().unwrap());
    harness.shows("Solved!");
    assert!(!harness.screen().contains("Theme"), "{}", harness.screen());
}

#[test]
fn the_prompt_suggests_notation_once_it_has_been_taught() {
    let mut harness = at("goal", "first-move");
    assert!(!harness.shows("> click").screen().contains("P-7f"));
    let lesson = "western".into();
    harness
        .app()
        .record(crate::progress::Event::Lesson { lesson });
    harness.settle().shows("P-7f");
}

#[test]
fn marks_and_options_take_the_keys_of_the_quiz() {
    at("king", "danger")
        .type_text("1f 2g 1h 2h 2f\nud")
        .shows("Right.");
    at("pawn", "blocked").type_text("3").shows("Right.");
}
