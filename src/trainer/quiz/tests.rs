use std::collections::BTreeSet;

use shogi_core::{PartialPosition, ToUsi};
use shogi_usi_parser::FromUsi;

use super::*;
use crate::shogi::{Bitboard, Color, Kind, Move, Position, Square};

fn generate(seed: u64, rules: &[Rule], history: &History, count: usize) -> Vec<Question> {
    let mut generator = Generator::new(seed, rules);
    (0..count).map(|_| generator.generate(history)).collect()
}

fn drill(drill: Drill, count: usize) -> Vec<Question> {
    generate(3, &drill.rules(), &History::default(), count)
}

/// Each question in full, and at its easiest.
fn both_tiers(of: Drill, count: usize) -> Vec<Question> {
    let tiers = |question: Question| [question.clone().thinned(6), question];
    drill(of, count).into_iter().flat_map(tiers).collect()
}

/// The legal moves according to another program.
fn oracle(position: &Position) -> BTreeSet<Move> {
    let position = PartialPosition::from_usi(&format!("sfen {position}")).unwrap();
    let moves = shogi_legality_lite::all_legal_moves_partial(&position);
    moves
        .iter()
        .map(|mv| mv.to_usi_owned().parse().unwrap())
        .collect()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn question(sfen: &str, rule: DropRule, task: Task, point: &str) -> Question {
    Question {
        position: sfen.parse().unwrap(),
        rule: Rule::Drop(rule),
        task,
        point: square(point),
    }
}

fn accepted_choices(question: &Question) -> Vec<Choice> {
    let accepted = |&choice: &Choice| question.judge(Answer::choice(choice)).correct;
    question.choices().into_iter().filter(accepted).collect()
}

#[test]
fn every_verdict_on_a_drop_agrees_with_the_oracle() {
    let mut forms = std::collections::HashSet::new();
    for question in both_tiers(Drill::Drops, 120) {
        let (position, point) = (&question.position, question.point);
        let legal = oracle(position);
        let allowed = |kind, to| legal.contains(&Move::Drop { kind, to });
        let correct = |answer| question.judge(answer).correct;
        let hand = position.hand(position.turn());
        match question.task {
            Task::MarkDrops { kind } => {
                let squares: Bitboard = Square::all().filter(|&to| allowed(kind, to)).collect();
                assert!(correct(Answer::Squares(squares)), "{position}");
                let result = question.judge(Answer::Squares(squares ^ Bitboard::of(point)));
                assert_eq!(result.missed, [question.rule].into(), "{position}");
            }
            Task::JudgeDrop { kind } => {
                let Rule::Drop(rule) = question.rule else {
                    panic!()
                };
                let expected = if allowed(kind, point) {
                    Choice::Legal
                } else {
                    Choice::Breaks(rule)
                };
                assert_eq!(accepted_choices(&question), [expected], "{position}");
            }
            Task::ChoosePieces { key } => {
                let kinds = Kind::IN_HAND
                    .into_iter()
                    .filter(|&kind| allowed(kind, point));
                let chosen: BTreeSet<_> = kinds.map(Choice::Piece).collect();
                assert!(!correct(Answer::Choices(
                    &chosen ^ &[Choice::Piece(key)].into()
                )));
                assert!(correct(Answer::Choices(chosen)), "{position}");
            }
            Task::StopCheck { .. } => {
                for ((kind, _), to) in hand
                    .iter()
                    .flat_map(|held| Square::all().map(move |to| (held, to)))
                {
                    assert_eq!(
                        correct(Answer::Drop { kind, to }),
                        allowed(kind, to),
                        "{position}"
                    );
                }
                let none = !legal.iter().any(|mv| mv.is_drop());
                assert_eq!(correct(Answer::choice(Choice::NoDrop)), none, "{position}");
                assert_eq!(Unstoppable::of(position).is_some(), none, "{position}");
            }
            other => panic!("{other:?}"),
        }
        forms.insert(std::mem::discriminant(&question.task));
    }
    assert_eq!(forms.len(), 4);
}

#[test]
fn moves_and_promotions_agree_with_the_oracle() {
    for question in both_tiers(Drill::Moves, 56) {
        let from = question.point;
        let legal = oracle(&question.position).into_iter();
        let squares: Bitboard = legal
            .filter(|mv| mv.origin() == Some(from))
            .map(Move::to)
            .collect();
        assert_eq!(
            question.position.kind_at(from).map(Rule::Moves),
            Some(question.rule)
        );
        assert!(question.judge(Answer::Squares(squares)).correct);
        for to in question.markable() {
            assert_eq!(question.move_to(to).1.is_none(), squares.has(to));
        }
    }
    for question in both_tiers(Drill::Promotion, 42) {
        let Task::Promote { to } = question.task else {
            panic!()
        };
        let (from, legal) = (question.point, oracle(&question.position));
        let expected =
            match [false, true].map(|promote| legal.contains(&Move::Board { from, to, promote })) {
                [true, true] => Promotion::May,
                [false, true] => Promotion::Must,
                [true, false] => Promotion::Cannot,
                [false, false] => panic!("an illegal move in {}", question.position),
            };
        assert_eq!(accepted_choices(&question), [Choice::Promotion(expected)]);
        assert_eq!(question.rule, Rule::Promotion(expected));
    }
}

#[test]
fn kanji_and_squares_have_one_right_choice_and_any_like_piece_is_found() {
    for question in [
        both_tiers(Drill::Kanji, 42),
        both_tiers(Drill::Coordinates, 20),
    ]
    .concat()
    {
        let found = |square| question.judge(Answer::Square(square)).correct;
        let right = match question.rule {
            Rule::Kanji(kind) => Choice::Piece(kind),
            _ => Choice::Square(question.point),
        };
        match question.task {
            Task::FindPiece => assert!(Square::all().all(|square| {
                found(square)
                    == (question.position.kind_at(square).map(Choice::Piece) == Some(right))
            })),
            Task::FindSquare => {
                assert!(Square::all().all(|square| found(square) == (square == question.point)))
            }
            _ => {
                assert_eq!(BTreeSet::from_iter(question.choices()).len(), 4);
                assert_eq!(accepted_choices(&question), [right]);
            }
        }
    }
}

#[test]
fn positions_are_whole_games_and_near_misses_are_as_common_as_faults() {
    let mut generator = Generator::new(11, &[]).marking_only();
    let (mut near_misses, mut as_white) = (0, 0);
    let mut seen = BTreeSet::new();
    for _ in 0..160 {
        let question = generator.generate(&History::default());
        let position = &question.position;
        assert!(position.setup().unused().is_empty(), "{position}");
        assert!(
            Color::ALL
                .iter()
                .all(|&color| position.king(color).is_some())
        );
        assert!(
            position.occupied().len() >= 23 && !position.is_checkmate(),
            "{position}"
        );
        let Task::MarkDrops { kind } = question.task else {
            panic!()
        };
        let legality = question.legality(kind, question.point);
        assert_eq!(legality.rule().map(Rule::Drop), Some(question.rule));
        near_misses += usize::from(legality.is_legal());
        as_white += usize::from(position.turn() == Color::White);
        seen.insert(match legality {
            Legality::NearMiss(NearMiss::PromotedPawn { .. }) => "promoted pawn",
            Legality::NearMiss(NearMiss::TheirPawn { .. }) => "their pawn",
            Legality::NearMiss(NearMiss::PawnCheck { .. }) => "pawn check",
            Legality::NearMiss(NearMiss::OneMoveLeft) if kind == Kind::Lance => "lance",
            Legality::PinnedCapturer { .. } => "pinned capturer",
            _ => continue,
        });
    }
    assert_eq!(near_misses, 80);
    assert!((50..110).contains(&as_white), "{as_white}");
    assert_eq!(seen.len(), 5, "{seen:?}");
}

#[test]
fn a_pinned_capturer_and_its_pinner_are_lit() {
    let pinned: Position = "R5gk1/9/6G1G/9/9/9/9/9/K8 b P".parse().unwrap();
    let legality = Legality::of(&pinned, Kind::Pawn, square("2b"));
    assert_eq!(legality.rule(), Some(DropRule::PawnDropMate));
    assert!(legality.is_legal(), "the king still has 1a");

    let mate: Position = "R5gkl/9/6G1G/9/9/9/9/9/K8 b P".parse().unwrap();
    let legality = Legality::of(&mate, Kind::Pawn, square("2b"));
    assert!(!legality.is_legal());
    assert_eq!(
        legality.causes(),
        ["9a", "3a", "2a"].map(square).into_iter().collect()
    );
}

#[test]
fn each_wrong_square_is_blamed_on_its_own_rule() {
    let task = Task::MarkDrops { kind: Kind::Pawn };
    let question = question("k8/9/9/9/9/9/4P4/9/K8 b P", DropRule::DeadPiece, task, "1a");
    let marked = question.solution().squares() | Bitboard::of(square("5e"));
    let result = question.judge(Answer::Squares(marked));
    assert_eq!(result.missed, [Rule::Drop(DropRule::TwoPawns)].into());
    assert!(result.tested.contains(&Rule::Drop(DropRule::DeadPiece)));
}

#[test]
fn a_round_is_ten_questions_and_then_a_summary_by_rule() {
    let focus = [Rule::Kanji(Kind::Gold), Rule::FindSquare];
    let mut quiz = Quiz::new(1, &focus, None);
    for number in 1..=ROUND {
        assert_eq!((quiz.stage(), quiz.number()), (Stage::Asking, number));
        let answer = match quiz.question().rule {
            Rule::FindSquare => Answer::Squares(Bitboard::EMPTY),
            _ => quiz.question().solution(),
        };
        assert!(quiz.answer(answer).is_some());
        assert_eq!(quiz.answer(quiz.question().solution()), None);
        quiz.advance();
    }
    assert_eq!((quiz.stage(), quiz.score()), (Stage::Summary, 5));
    let tally = |right| Tally { right, asked: 5 };
    assert_eq!(
        quiz.tallies(),
        [(focus[0], tally(5)), (focus[1], tally(0))].into()
    );
    quiz.advance();
    assert_eq!(
        (quiz.stage(), quiz.number(), quiz.score()),
        (Stage::Asking, 1, 0)
    );
}

#[test]
fn a_missed_rule_comes_more_often_until_it_is_learnt() {
    let rule = Rule::Drop(DropRule::DeadPiece);
    let result = |correct: bool| Event::Quiz {
        drill: "drops".into(),
        rules: [rule.id().into()].into(),
        missed: (!correct).then(|| rule.id().into()).into_iter().collect(),
        correct,
    };
    let share = |history: &History| {
        let questions = generate(5, &[rule, Rule::Drop(DropRule::TwoPawns)], history, 24);
        questions
            .iter()
            .filter(|question| question.rule == rule)
            .count()
    };
    let mut history = History::default();
    history.add(&result(false));
    history.add(&result(false));
    assert_eq!(share(&history), 18);
    (0..6).for_each(|_| history.add(&result(true)));
    assert_eq!(share(&history), 12);
}

#[test]
fn a_seed_always_gives_the_same_questions_and_ids_never_change() {
    let questions = Drill::ALL.into_iter().flat_map(|each| drill(each, 4));
    let described =
        questions.map(|q| format!("{} {:?} {} {}\n", q.rule.id(), q.task, q.point, q.position));
    let ids: Vec<_> = Rule::all().map(Rule::id).collect();
    assert!(Rule::all().all(|rule| Rule::from_id(rule.id()) == Some(rule)));
    insta::assert_snapshot!(described.collect::<String>() + &ids.join(" "));
}

#[test]
fn a_miss_counts_within_the_same_sitting() {
    let times_asked = |history| {
        let mut quiz = Quiz::new(1, &Drill::Coordinates.rules(), history);
        for _ in 0..ROUND {
            quiz.answer(match quiz.question().rule {
                Rule::FindSquare => Answer::Squares(Bitboard::EMPTY),
                _ => quiz.question().solution(),
            });
            quiz.advance();
        }
        quiz.tallies()[&Rule::FindSquare].asked
    };
    assert_eq!(times_asked(None), 5);
    assert!(times_asked(Some(History::default())) >= 7);
}

#[test]
fn boards_start_sparse_and_fill_with_right_answers_drill_by_drill() {
    let pieces = |quiz: &Quiz| quiz.question().position.occupied().len();
    for drill in Drill::ALL {
        let easy = Vec::from_iter(both_tiers(drill, 24).into_iter().step_by(2));
        assert!(easy.iter().all(|it| it.position.turn() == Color::Black));
        let mut sizes = Vec::from_iter(easy.iter().map(|it| it.position.occupied().len()));
        sizes.sort_unstable();
        assert!(sizes[12] == 6 && sizes[23] <= 14, "{drill:?} {sizes:?}");
    }
    let mut history = History::default();
    let mut quiz = Quiz::new(1, &[Rule::FindSquare], Some(history.clone()));
    let mut sizes = Vec::new();
    for is_right in [false, true, true, false].into_iter().chain([true; 20]) {
        sizes.push(pieces(&quiz));
        let wrong = Answer::Squares(Bitboard::EMPTY);
        let answer = if is_right {
            quiz.question().solution()
        } else {
            wrong
        };
        history.add(&quiz.answer(answer).unwrap());
        while quiz.stage() != Stage::Asking {
            quiz.advance();
        }
    }
    assert_eq!(sizes[..6], [6, 6, 8, 10, 8, 10]);
    let opens_with = |rule, history| pieces(&Quiz::new(1, &[rule], history));
    let full = opens_with(Rule::NameSquare, None);
    assert!(full >= 27 && opens_with(Rule::NameSquare, Some(history.clone())) == full);
    assert_eq!(opens_with(Rule::Kanji(Kind::Gold), Some(history)), 6);
}
