use super::*;
use crate::app::view::Paint;
use crate::progress::Event;
use crate::shogi::{Bitboard, Move, Square};
use crate::text::{Wording, quiz as words};
use crate::trainer::quiz::{Answer, Drill, DropRule, Question, Quiz, ROUND, Rule, Task};

/// The first question of some seed that is of the wanted kind.
pub(crate) fn question_on(rule: DropRule, wanted: impl Fn(&Question) -> bool) -> (Route, Question) {
    let rules = vec![Rule::Drop(rule)];
    let first = |seed| Quiz::new(seed, &rules, None).question().clone();
    let seed = (0..).find(|&seed| wanted(&first(seed))).unwrap();
    (Route::Quiz(rules.clone(), Some(seed)), first(seed))
}

fn give(learner: &mut Learner, question: &Question, answer: &Answer) {
    match answer {
        Answer::Squares(squares) => squares.fold(learner, Learner::selects).does(&[Done]),
        &Answer::Square(square) => learner.selects(square),
        &Answer::Drop { kind, to } => learner.act(Action::Play(Move::Drop { kind, to })),
        Answer::Choices(_) if matches!(question.task, Task::StopCheck { .. }) => {
            learner.does(&[Done])
        }
        Answer::Choices(chosen) => {
            let rows = question
                .choices()
                .into_iter()
                .enumerate()
                .filter(|(_, it)| chosen.contains(it));
            rows.fold(learner, |learner, (row, _)| {
                learner.act(Action::Choose(row))
            })
            .act(Done.into())
        }
    };
}

fn wrong_answer(question: &Question) -> Answer {
    let occupied = question.position.occupied();
    let answers: Vec<_> = match question.task {
        Task::MarkDrops { .. } | Task::MarkMoves => {
            vec![Answer::Squares(
                question
                    .markable()
                    .filter(|it| it.rank() <= 2 || it.file() == 5)
                    .collect(),
            )]
        }
        Task::FindPiece | Task::FindSquare => occupied.map(Answer::Square).collect(),
        Task::StopCheck { key } => (!occupied)
            .map(|to| Answer::Drop { kind: key, to })
            .collect(),
        _ => question.choices().into_iter().map(Answer::choice).collect(),
    };
    answers
        .into_iter()
        .find(|answer| !question.judge(answer.clone()).correct)
        .unwrap()
}

/// Answers half of a round of each drill rightly, and gives `look` each question, feedback and summary.
pub(crate) fn take_every_drill(mut look: impl FnMut(&mut Learner)) {
    for drill in Drill::ALL {
        let (mut learner, mut twin) = (
            Learner::at(Route::Quiz(drill.rules(), Some(2))),
            Quiz::new(2, &drill.rules(), None),
        );
        for number in 0..ROUND {
            let (question, is_right) = (twin.question().clone(), number % 2 == 0);
            let answer = if is_right {
                question.solution()
            } else {
                wrong_answer(&question)
            };
            look(&mut learner);
            give(&mut learner, &question, &answer);
            learner.sees(&Wording::default().quiz_prompt(&question));
            look(learner.sees(&words::verdict(Wording::default(), is_right)));
            let recorded = learner
                .context()
                .journal()
                .entries()
                .last()
                .map(|entry| entry.event.clone());
            assert_eq!(recorded, twin.answer(answer));
            learner.does(&[Next]);
            twin.advance();
        }
        learner
            .sees("5 of 10 right.")
            .sees("To remember")
            .does(&[Again])
            .sees("Question 1 of 10");
    }
}

/// Gives `look` the longest feedback there is: on a marking question of each rule, with every square wrong.
pub(crate) fn mark_everything_wrong(mut look: impl FnMut(&mut Learner)) {
    for (rule, seed) in DropRule::ALL
        .into_iter()
        .flat_map(|rule| (0..12).map(move |seed| (rule, seed)))
    {
        let rules = vec![Rule::Drop(rule)];
        let question = Quiz::new(seed, &rules, None).question().clone();
        if let Task::MarkDrops { .. } = question.task {
            let mut learner = Learner::at(Route::Quiz(rules, Some(seed)));
            let mut wrong = question.markable() ^ question.solution().squares();
            // One right square, so that its sign is explained too.
            wrong |= Bitboard::from_iter(question.solution().squares().first());
            give(&mut learner, &question, &Answer::Squares(wrong));
            for _ in question.wrong_squares(&Answer::Squares(wrong)) {
                look(learner.does(&[NextItem]));
            }
        }
    }
}

#[test]
fn the_screen_opens_on_a_sparse_board_unless_a_seed_is_given() {
    let pieces = |seed| {
        let learner = Learner::at(Route::Quiz(Drill::Moves.rules(), seed));
        learner
            .view()
            .board
            .as_ref()
            .unwrap()
            .setup
            .pieces()
            .count()
    };
    assert!(pieces(None) <= 10 && pieces(Some(1)) >= 27);
}

#[test]
fn a_round_of_each_drill_is_judged_and_recorded() {
    take_every_drill(|_| {});
}

#[test]
fn squares_are_marked_by_line_by_drag_and_by_name() {
    let (route, question) = question_on(DropRule::DeadPiece, |it| {
        matches!(it.task, Task::MarkDrops { .. })
    });
    let (mut learner, empty) = (Learner::at(route), question.markable());
    let marked = |learner: &mut Learner, wanted: &dyn Fn(&Square) -> bool| {
        let paints = learner.view().board.as_ref().unwrap().marks.paints;
        let chosen = Square::all().filter(|square| paints[square.index()] == Some(Paint::Chosen));
        assert_eq!(Vec::from_iter(chosen), Vec::from_iter(empty.filter(wanted)));
    };
    let start = empty.min_by_key(|it| it.distance(square("5e"))).unwrap();
    marked(learner.does(&[Invert, MarkRank, MarkFile]), &|it| {
        it.rank() != start.rank() && it.file() != start.file()
    });
    marked(learner.does(&[Undo; 3]), &|_| false);
    let rank: Bitboard = Square::all().filter(|square| square.rank() == 5).collect();
    learner.act(Action::Press(Spot::Square(rank.first().unwrap())));
    rank.chain(rank)
        .for_each(|square| _ = learner.act(Action::Drag(square)));
    marked(learner.act(Action::Release(None)), &|it| it.rank() == 5);
    marked(learner.act(Action::SelectLine(rank)), &|_| false);
    marked(learner.enters(&start.to_string()), &|&it| it == start);
    learner.enters("5z").sees("\"5z\" is not a square");
    marked(learner.does(&[Cancel]), &|_| false);
}

#[test]
fn a_slip_while_stopping_a_check_costs_nothing() {
    let (route, question) = question_on(DropRule::KingInCheck, |it| {
        matches!(it.task, Task::StopCheck { .. })
    });
    let (Task::StopCheck { key: kind }, position) = (question.task, &question.position) else {
        panic!()
    };
    let (mut learner, to) = (Learner::at(route), position.king(position.turn()).unwrap());
    learner
        .act(Action::Play(Move::Drop { kind, to }))
        .sees("A drop needs an empty square");
    learner
        .enters(&format!("{to}{}", question.point))
        .sees("This question asks for a drop");
    assert_eq!(learner.context().summary().quiz_answers(), 0);
}

#[test]
fn nothing_gives_away_a_kanji_or_a_square() {
    let mut learner = Learner::at(Route::Quiz(vec![Rule::FindSquare], Some(1)));
    assert_eq!(learner.enters("5e").context().summary().quiz_answers(), 0);
    assert!(learner.view().prompt.is_none());
    let learner = Learner::at(Route::Quiz(Drill::Kanji.rules(), Some(1)));
    let board = learner.view().board.as_ref().unwrap();
    assert!(board.is_diagram && !board.names_pieces);
    let mut learner = Learner::new(|context| {
        context.settings.ascii = true;
        vec![Route::Quiz(Drill::Kanji.rules(), None)]
    });
    learner.sees("needs kanji");
}

#[test]
fn the_menu_knows_from_the_journal_what_was_missed() {
    let mut learner = Learner::new(|context| {
        context.record(Event::Quiz {
            drill: "drops".into(),
            rules: ["two-pawns".into(), "a-rule-of-a-later-release".into()].into(),
            missed: ["two-pawns".into()].into(),
            correct: false,
        });
        vec![Route::Drills]
    });
    learner
        .sees("often: two pawns.")
        .chooses("Promotion")
        .sees("Can it promote?");
}
