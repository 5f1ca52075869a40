use crate::shogi::{Color, Position};
use crate::text::Wording;
use crate::tsume::Verdict;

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
    ];
    let said = mates.map(|sfen| {
        let position = sfen.parse().unwrap();
        Wording::default()
            .net(&position, Color::White, true)
            .join("\n")
    });
    insta::assert_snapshot!(said.join("\n\n"));
}
