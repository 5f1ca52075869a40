use super::Stage;
use crate::shogi::{Color, Position};
use crate::solver::{Limits, Problem};
use crate::text::Wording;
use crate::tsume::Verdict;
use crate::tsume::explain::Explainer;

#[test]
fn each_cause_of_failure_is_put_in_words() {
    let cases = [
        ("4k4/9/9/9/9/9/9/9/9 b G", "G*5b", "5a5b"),
        ("4k4/9/4P4/9/9/9/9/9/9 b S", "S*5b", "5a4b"),
        ("8k/9/6G1P/9/9/9/9/9/9 b -", "1c1b", "1a2a"),
        ("9/5S1k1/9/9/9/9/9/9/9 b -", "4b3c", "2b3a"),
        ("8k/8g/8+R/9/9/9/9/9/9 b -", "1c2b", "1b2b"),
        ("9/R8/8k/9/9/9/9/9/9 b S", "S*2b", "1c1b"),
        ("5s3/4k4/9/9/9/9/9/9/9 b G", "G*4b", "5b6a"),
        ("4ks3/9/4P4/9/9/9/9/9/9 b G", "G*5b", "4a5b"),
        ("7gk/9/9/9/9/9/9/9/9 b Lp", "L*1e", "P*1b"),
        ("8k/9/9/9/9/9/9/9/9 b Lp", "L*1e", "P*1d"),
        ("9/4k4/9/4P4/9/9/9/9/9 b GS", "G*5c", "5b5a"),
        ("7l1/8k/9/7G1/9/9/9/9/9 b PN", "2d2c", "1b1a"),
    ];
    let said = cases.map(|(sfen, check, reply)| {
        let position: Position = sfen.parse().unwrap();
        let (check, reply) = (check.parse().unwrap(), reply.parse().unwrap());
        assert!(position.play(check).unwrap().play(reply).is_ok(), "{sfen}");
        let unproved = Verdict::NotShortest {
            reply: Some(reply),
            shortest: 3,
        };
        Wording::default().verdict(&position, check, unproved)
    });
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn a_mate_names_cover_guard_pin_and_futile_block() {
    let mates = [
        "R4gk2/6G2/6P2/9/9/9/9/9/9 w -",
        "7l1/7pk/9/7+P1/9/9/9/9/8L w g",
        "7nk/7np/7N1/9/9/9/9/9/9 w -",
        "8k/7S1/7+Pg/9/9/9/9/9/9 w -",
    ];
    let said = mates.map(|sfen| {
        let position = sfen.parse().unwrap();
        Wording::default()
            .king_cover(&position, Color::White, true)
            .join("\n")
    });
    insta::assert_snapshot!(said.join("\n\n"));
}

#[test]
fn a_solution_is_put_in_words_with_its_variations_and_tries() {
    let cases = [
        ("7lk/9/6p2/8P/9/9/9/9/9 b G2S", "S*1b 1a1b G*1c 1b1a S*1b"),
        ("6g2/6gkP/9/7S1/9/9/9/9/9 b 2S", "S*1c 2b2a 1b1a+ 2a1a S*1b"),
        ("3gk4/3bp1G2/5r3/5B3/9/9/9/9/9 b G", "4d3c+ 4c3c G*4a"),
    ];
    let said = cases.map(|(sfen, line)| {
        let problem = Problem::new(sfen.parse().unwrap(), None).unwrap();
        let line = Vec::from_iter(line.split(' ').map(|mv| mv.parse().unwrap()));
        let (start, wording) = (problem.position(), Wording::default());
        let explained = Explainer::new(problem.rules(), &Limits::none()).explain(start, &line, 3);
        let mut said = wording.notes(start, &line, &explained.purposes);
        said.extend(
            explained
                .variations
                .iter()
                .map(|it| wording.variation(start, &line, it)),
        );
        said.extend(
            explained
                .tries
                .iter()
                .map(|it| wording.refutation(start, it, Stage::Over)),
        );
        said.join("\n")
    });
    insta::assert_snapshot!(said.join("\n\n"));
}

#[test]
fn the_other_choice_about_promotion_is_named_only_once_the_puzzle_is_over() {
    let position: Position = "7k1/9/6S2/9/9/9/9/9/9 b -".parse().unwrap();
    let [check, reply] = ["3c2b", "2a1b"].map(|mv| mv.parse().unwrap());
    let said = |stage| Wording::default().failure(&position, check, reply, None, stage);
    assert!(said(Stage::Over).contains("had it promoted") && !said(Stage::Open).contains("promot"));
}
