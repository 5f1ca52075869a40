use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::progress::Event;
use crate::shogi::testing::seeded;
use crate::shogi::{Move, Square};
use crate::trainer::quiz::{Answer, DropRule, Question, ROUND, Task};
use crate::ui::Point;
use crate::ui::testing::Harness;
use crate::ui::text::board::MORE_BELOW;

/// A round on screen, and a twin of its quiz that knows the questions.
fn sit(size: (usize, usize), focus: &[Rule], seed: u64) -> (Harness, Quiz) {
    let harness = Harness::new(size.0, size.1, |app| start(app, focus, Some(seed)));
    (harness, Quiz::new(seed, focus, None))
}

/// The first question of some seed that is of the wanted kind.
fn sit_at(rule: DropRule, wanted: impl Fn(&Question) -> bool) -> (Harness, Question) {
    let focus = [Rule::Drop(rule)];
    let seed = (0..).find(|&seed| wanted(Quiz::new(seed, &focus, None).question()));
    let (harness, quiz) = sit((80, 24), &focus, seed.unwrap());
    (harness, quiz.question().clone())
}

fn give(harness: &mut Harness, question: &Question, answer: &Answer) {
    match answer {
        Answer::Squares(squares) => {
            squares.for_each(|square| _ = harness.click_square(square));
            harness.type_text("d")
        }
        &Answer::Square(square) => harness.click_square(square),
        &Answer::Drop { kind, to } => harness.type_text(&format!("{}\n", Move::Drop { kind, to })),
        Answer::Choices(_) if matches!(question.task, Task::StopCheck { .. }) => {
            harness.type_text("d")
        }
        Answer::Choices(chosen) => {
            let rows = question.choices().into_iter().enumerate();
            for (row, _) in rows.filter(|(_, choice)| chosen.contains(choice)) {
                harness.type_text(&(row + 1).to_string());
            }
            let ticked = matches!(question.task, Task::ChoosePieces { .. });
            harness.type_text(if ticked { "d" } else { "" })
        }
    };
}

fn wrong_answer(question: &Question) -> Answer {
    let squares = Square::all().filter(|&square| question.position.occupied().has(square));
    let mut answers: Vec<_> = match question.task {
        Task::MarkDrops { .. } | Task::MarkMoves => {
            let upper_half = question
                .markable()
                .filter(|square| square.rank() <= 2 || square.file() == 5);
            vec![Answer::Squares(upper_half.collect())]
        }
        Task::FindPiece | Task::FindSquare => squares.map(Answer::Square).collect(),
        Task::StopCheck { key } => (!question.position.occupied())
            .map(|to| Answer::Drop { kind: key, to })
            .collect(),
        _ => question.choices().into_iter().map(Answer::choice).collect(),
    };
    answers.retain(|answer| !question.judge(answer.clone()).correct);
    answers.swap_remove(0)
}

#[test]
fn a_round_of_each_drill_fits_the_screen_and_is_recorded() {
    for drill in Drill::ALL {
        let (mut harness, mut quiz) = sit((80, 24), &drill.rules(), 2);
        for number in 0..ROUND {
            let (question, right) = (quiz.question().clone(), number % 2 == 0);
            let answer = if right {
                question.solution()
            } else {
                wrong_answer(&question)
            };
            assert!(
                !harness.screen().contains(MORE_BELOW),
                "{}",
                harness.screen()
            );
            give(&mut harness, &question, &answer);
            harness.shows(words::verdict(right));
            assert!(
                !harness.screen().contains(MORE_BELOW),
                "{}",
                harness.screen()
            );
            let recorded = harness
                .app()
                .journal()
                .entries()
                .last()
                .map(|entry| entry.event.clone());
            assert_eq!(recorded, quiz.answer(answer));
            harness.type_text("n");
            quiz.advance();
        }
        harness.shows("5 of 10 right.").shows("To remember");
        harness.type_text("r").shows("Question 1 of 10");
    }
}

#[test]
fn a_forgotten_file_is_explained_with_its_pawn_lit() {
    let (mut harness, _) = sit_at(DropRule::TwoPawns, |question| {
        let Task::MarkDrops { kind } = question.task else {
            return false;
        };
        !question.position.in_check() && !question.finding(kind, question.point).is_legal()
    });
    let asked = harness.screen();
    harness
        .type_text("id")
        .shows("You already have a pawn on file");
    insta::assert_snapshot!(format!("{asked}\n\n{}", harness.screen()));
}

#[test]
fn squares_are_marked_by_line_by_drag_and_by_name() {
    let (mut harness, question) = sit_at(DropRule::DeadPiece, |question| {
        matches!(question.task, Task::MarkDrops { .. })
    });
    let empty = question.markable();
    let marked = |harness: &mut Harness, wanted: &dyn Fn(&Square) -> bool| {
        harness.shows(&format!(
            " {}",
            words::marked(empty.filter(wanted).count() as u32)
        ));
    };
    let start = empty
        .min_by_key(|square| square.distance("5e".parse().unwrap()))
        .unwrap();
    marked(harness.type_text("i-|"), &|square| {
        square.rank() != start.rank() && square.file() != start.file()
    });
    marked(harness.type_text("uuu"), &|_| false);

    let rank: Vec<_> = Square::all().filter(|square| square.rank() == 5).collect();
    let points: Vec<_> = rank
        .iter()
        .map(|&square| harness.point_of(square))
        .collect();
    harness.press(Input::Press(points[0]));
    points[1..]
        .iter()
        .for_each(|&point| _ = harness.press(Input::Drag(point)));
    marked(harness.press(Input::Release(points[8])), &|square| {
        square.rank() == 5
    });
    let label = Point {
        x: points.iter().map(|point| point.x).max().unwrap() + 5,
        y: points[0].y,
    };
    marked(harness.click(label), &|_| false);

    let first = empty.first().unwrap();
    marked(harness.type_text(&format!("{first}\n")), &|&square| {
        square == first
    });
}

#[test]
fn a_slip_while_stopping_a_check_costs_nothing() {
    let (mut harness, question) = sit_at(DropRule::KingInCheck, |question| {
        matches!(question.task, Task::StopCheck { .. })
    });
    let Task::StopCheck { key: kind } = question.task else {
        panic!()
    };
    let position = &question.position;
    let to = position.king(position.turn()).unwrap();
    harness
        .type_text(&format!("{}\n", Move::Drop { kind, to }))
        .shows("A drop needs an empty square");
    harness
        .type_text(&format!("{to}{}\n", question.point))
        .shows("This question asks for a drop");
    assert_eq!(harness.app().summary().quiz_answers(), 0);
}

#[test]
fn nothing_gives_away_a_kanji_or_a_square() {
    let (mut harness, quiz) = sit((80, 24), &[Rule::FindSquare], 1);
    harness.type_text(&quiz.question().point.to_string());
    assert!(!harness.screen().contains('>'), "{}", harness.screen());

    let (harness, _) = sit((80, 24), &Drill::Kanji.rules(), 1);
    assert!(harness.screen().contains('歩'));
    let mut harness = Harness::new(80, 24, |app| {
        app.settings.ascii = true;
        start(app, &Drill::Kanji.rules(), None)
    });
    harness.shows("needs kanji");
}

#[test]
fn the_legend_survives_in_ascii() {
    let (mut harness, _) = sit((80, 24), &Drill::Moves.rules(), 1);
    harness.app().settings.ascii = true;
    harness.type_text("d").shows("O  Legal, but left out");
    assert!(harness.screen().is_ascii());
}

#[test]
fn the_menu_knows_from_the_journal_what_was_missed() {
    let mut harness = Harness::new(80, 24, |app| {
        app.record(Event::Quiz {
            drill: "drops".into(),
            rules: vec!["two-pawns".into(), "a-rule-of-a-later-release".into()],
            missed: vec!["two-pawns".into()],
            correct: false,
        });
        open()
    });
    harness.shows("often: two pawns.");
    harness.click_text("Promotion").shows("Can it promote?");
}

#[test]
fn random_keys_and_clicks_never_stop_a_round() {
    let mut rng = seeded(4);
    let (mut harness, _) = sit((60, 20), &Rule::all().collect::<Vec<_>>(), 9);
    let keys = [
        Input::Up,
        Input::Down,
        Input::Left,
        Input::Right,
        Input::Tab,
        Input::Enter,
        Input::Backspace,
    ];
    let keys: Vec<_> = "dnix-|up1259P*e:f"
        .chars()
        .map(Input::Char)
        .chain(keys)
        .collect();
    for _ in 0..2500 {
        let point = Point {
            x: rng.random_range(0..60),
            y: rng.random_range(0..19),
        };
        let mouse = [
            Input::Press(point),
            Input::Drag(point),
            Input::Release(point),
        ];
        let inputs: &[Input] = if rng.random_bool(0.3) { &mouse } else { &keys };
        harness.press(*inputs.choose(&mut rng).unwrap());
    }
    assert!(harness.app().summary().quiz_answers() > 2 * ROUND);
}
