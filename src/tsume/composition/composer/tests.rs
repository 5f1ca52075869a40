use super::mutation::scatter;
use super::retraction::{undo_checks, undo_defences};
use super::*;
use crate::shogi::Color;
use crate::shogi::testing::seeded;
use crate::solver::tests::oracle::Oracle;
use crate::solver::{FutilityRule, Problem, Rules};
use crate::tsume::composition::Examiner;
use crate::tsume::composition::style::pieces_at_home;

fn request(plies: u16, count: usize) -> Request {
    Request {
        plies,
        count,
        seed: 7,
        theme: None,
        max_rating: None,
    }
}

fn pack(request: Request, threads: usize) -> Vec<Composition> {
    compose(&request, Variety::default(), threads, |_| ())
}

#[test]
fn a_seed_gives_the_same_sound_pack_on_any_number_of_threads() {
    let works = pack(request(3, 3), 1);
    assert_eq!(works.len(), 3);
    assert_eq!(works, pack(request(3, 3), 3));
    assert!(works.is_sorted_by_key(|work| work.annotation.rating));
    for Composition {
        position,
        annotation,
    } in works
    {
        assert_eq!(
            Oracle::new(FutilityRule::Wide).length(&position, 3),
            Some(3)
        );
        let problem = Problem::literal(position, Rules::Tsume).unwrap();
        let report = Examiner::new(Examiner::NODES).examine(&problem, &annotation.solution);
        assert_eq!(report.flaws, []);
        let at_home = Vec::from_iter(pieces_at_home(problem.position()).map(|(square, _)| square));
        assert!(report.idle.len() <= 3 && report.idle.iter().all(|it| at_home.contains(it)));
    }
}

#[test]
fn another_seed_gives_other_puzzles() {
    let usual = request(1, 4);
    assert_ne!(pack(usual, 1), pack(Request { seed: 8, ..usual }, 1));
}

#[test]
fn a_theme_and_a_rating_are_kept_to() {
    let wanted = Request {
        theme: Some(Theme::KnightMate),
        max_rating: Some(520),
        ..request(1, 4)
    };
    let works = pack(wanted, 1);
    assert_eq!(works.len(), 4);
    for Composition { annotation, .. } in works {
        assert!(annotation.themes.contains(&Theme::KnightMate) && annotation.rating <= 520);
    }
}

#[test]
fn known_puzzles_do_not_come_again_even_mirrored() {
    let (known, mut variety) = (pack(request(1, 4), 1), Variety::default());
    for work in &known {
        variety.add(&work.position.setup().mirrored().validate().unwrap(), &[]);
    }
    let others = compose(&request(1, 4), variety, 1, |_| ());
    assert_eq!(others.len(), 4);
    assert!(others.iter().all(|work| !known.contains(work)));
}

#[test]
fn a_retracted_check_and_defence_play_forward_to_the_same_position() {
    let (mut rng, mut played, mut illegal) = (seeded(2), 0, 0);
    for later in (0..30).filter_map(|_| scatter(false, None, &mut rng)) {
        for (checked, defence) in undo_defences(&later, later.side(Color::White)) {
            for (earlier, check) in undo_checks(&checked) {
                // Pawn drops have rules of their own, which are left to the replay.
                let Ok(next) = earlier.play(check) else {
                    illegal += 1;
                    continue;
                };
                assert_eq!(next, checked, "{earlier} {check}");
                assert_eq!(next.play(defence), Ok(later.clone()), "{next} {defence}");
                played += 1;
            }
        }
    }
    assert!(played > 1000 && illegal < played / 100);
}
