use super::*;
use crate::content::pack::testing::{FUTILE, TWO_GOLDS, puzzle};
use crate::solver::Limits;
use crate::trainer::goal::Mate;
use crate::tsume::Verdict;

fn now() -> Time {
    "2027-03-10T09:30:00Z".parse().unwrap()
}

fn attempt_at(puzzle: Puzzle) -> Attempt<Mate> {
    Attempt::new(puzzle, None, true, now())
}

fn judged(attempt: &Attempt<Mate>, submission: Submission) -> Judged<Mate> {
    submission.judged_by(&mut Mate::new(attempt.puzzle()), &Limits::none())
}

fn play(attempt: &mut Attempt<Mate>, mv: &str) -> Option<Event> {
    attempt.take_verdict(
        judged(attempt, attempt.submission(mv.parse().unwrap())),
        now(),
    )
}

fn study(puzzle: &Puzzle) -> Study {
    Mate::new(puzzle).study(&mut puzzle.clone(), &Limits::none())
}

fn outcome(event: Option<Event>) -> Option<(Outcome, u32)> {
    match event? {
        Event::Attempt(attempt) => Some((attempt.outcome, attempt.misses)),
        other => panic!("{other:?}"),
    }
}

#[test]
fn only_a_failed_check_is_a_miss() {
    let mut attempt = attempt_at(puzzle(TWO_GOLDS, ""));
    play(&mut attempt, "S*5c");
    play(&mut attempt, "G*1i");
    assert_eq!((attempt.line(), attempt.on_leaving(now())), (&[][..], None));

    play(&mut attempt, "G*5a");
    assert_eq!((attempt.phase(), attempt.line().len()), (Phase::Refuted, 2));
    assert_eq!(outcome(attempt.on_leaving(now())), Some((Outcome::Left, 1)));

    attempt.take_back();
    play(&mut attempt, "G*5c");
    let king = attempt.line()[1].to();
    let mate = play(&mut attempt, &format!("G*{}b", king.file()));
    assert_eq!(outcome(mate), Some((Outcome::Solved, 1)));
    assert_eq!(
        (attempt.on_leaving(now()), attempt.give_up(now())),
        (None, None)
    );
}

#[test]
fn the_stored_line_chooses_among_equal_defences() {
    for reply in ["5b4a", "5b5a", "5b6a"] {
        let mut attempt = attempt_at(puzzle(TWO_GOLDS, &format!("G*5c {reply}")));
        play(&mut attempt, "G*5c");
        assert_eq!(attempt.line()[1].to_string(), reply);
    }
}

#[test]
fn a_wrong_stored_solution_is_never_shown() {
    let right = puzzle(TWO_GOLDS, "G*5c 5b6a G*6b");
    assert_eq!(study(&right), Study::Solution(right.solution.clone()));
    for stored in ["", "G*5c", "G*5c 5b6a G*5a", "G*5a 5b5a G*5b"] {
        let Study::Solution(line) = study(&puzzle(TWO_GOLDS, stored)) else {
            panic!("no mate after {stored}");
        };
        let end = right.position().after_all(&line);
        assert!(line.len() == 3 && end.is_checkmate(), "{stored}");
    }
    assert_eq!(
        study(&puzzle("4k4/9/9/9/9/9/9/9/9 b G", "G*5b")),
        Study::Unsolvable
    );
}

#[test]
fn a_length_that_the_study_could_not_prove_is_no_fact() {
    let mut studied = puzzle("9/9/9/4k4/9/4P4/9/9/9 b 4G", "");
    let (mut goal, mut attempt) = (Mate::new(&studied), attempt_at(studied.clone()));
    let guess = goal.solve(&mut studied, 0, &Limits::none());
    attempt.take_study(guess, studied.clone());
    assert!(attempt.study_is_open() && attempt.length().is_none());
    let proof = goal.study_further(&mut studied, &Limits::none());
    attempt.take_study(proof, studied);
    assert!(!attempt.study_is_open() && attempt.length() == Some(7));
}

#[test]
fn a_verdict_with_no_length_gives_way_to_a_later_one() {
    let mut attempt = attempt_at(puzzle(TWO_GOLDS, ""));
    let mut hurried = judged(&attempt, attempt.submission("G*5c".parse().unwrap()));
    let reply = hurried.verdict.reply().unwrap();
    hurried.verdict = Verdict::OnTrack {
        reply,
        length: None,
    };
    attempt.take_verdict(hurried, now());
    let again = attempt.resubmission().unwrap();
    attempt.take_verdict(judged(&attempt, again), now());
    assert_eq!((attempt.line().len(), attempt.misses()), (2, 0));
    assert!(attempt.resubmission().is_none());
}

#[test]
fn playing_out_futile_blocks_ends_in_mate_and_records_nothing_more() {
    let mut attempt = attempt_at(puzzle(FUTILE, ""));
    assert_eq!(
        outcome(play(&mut attempt, "1e2d")),
        Some((Outcome::Solved, 0))
    );
    while let Some(capture) = attempt.play_sequel() {
        assert_eq!(attempt.take_verdict(judged(&attempt, capture), now()), None);
    }
    assert!(attempt.line().len() >= 3);
    assert!(attempt.position_at(usize::MAX).is_checkmate());
}

#[test]
fn a_composers_slower_line_is_kept_and_judged_like_any_other() {
    let mut kept = puzzle("8k/9/7G1/9/9/9/9/9/9 b GP", "P*1b 1a2a G*2b");
    kept.shortest = vec!["G*2b".parse().unwrap()];
    let mut attempt = attempt_at(kept.clone());
    assert_eq!(attempt.length(), Some(1));
    let mut completed = kept.clone();
    let studied = Mate::new(&kept).study(&mut completed, &Limits::none());
    assert_eq!(studied, Study::Solution(kept.shortest.clone()));
    assert_eq!(completed.solution, kept.solution);

    play(&mut attempt, "P*1b");
    assert!(matches!(
        attempt.latest().unwrap().verdict,
        crate::tsume::Verdict::Slower { .. }
    ));
    assert_eq!(attempt.misses(), 0);
}
