use super::*;
use crate::notation::sfen::Line;
use crate::shogi::testing::{random_skirmish, seeded};
use crate::solver::tests::oracle::Oracle;

/// The verdict on the last of the moves.
fn verdict(sfen: &str, moves: &str) -> Verdict {
    let (before, last) = moves.rsplit_once(' ').unwrap_or(("", moves));
    let position = format!("{sfen} moves {before}")
        .parse::<Line>()
        .unwrap()
        .end();
    Judge::new(Rules::default_for(&position)).judge(
        &position,
        last.parse().unwrap(),
        &Limits::none(),
    )
}

#[test]
fn verdicts_that_are_easy_to_get_wrong() {
    let lance = "7l1/7pk/9/9/8+P/9/9/9/8L b 2r2b4g4s4n2l16p 1";
    for (sfen, moves, expected, point) in [
        (
            "9/5g3/4L2k1/9/6+R2/9/9/9/9 b BGSrb2g3s4n3l18p 1",
            "B*4e",
            "on-track",
            "mate in 5; the blocks are futile",
        ),
        (
            "9/5g3/4L2k1/9/6+R2/9/9/9/9 b RBGSb2g3s4n3l18p 1",
            "B*4e",
            "slower",
            "with a rook more in hand a block becomes real, and this move takes 7",
        ),
        (lance, "1e2d", "solved", "only futile blocks remain"),
        (
            lance,
            "1e2d P*1c 1i1c",
            "solved",
            "a futile block played out, past the stated length",
        ),
        (
            "5+R3/9/6kpG/9/9/4G4/5+R3/9/9 b SP2b2g3s4n4l16p 1",
            "4a4d",
            "slower",
            "a detour is not wrong",
        ),
        (
            "8b/8k/7R1/5+LR2/5B3/9/9/9/9 b 2G2g4s4n3l18p 1",
            "3d3b+",
            "solved",
            "a moved block that frees a square the king cannot use is futile",
        ),
        (lance, "1e1d", "not-check", "a quiet move"),
        (lance, "1i1d", "illegal", "the lance cannot jump"),
    ] {
        assert_eq!(verdict(sfen, moves).id(), expected, "{point}");
    }
}

#[test]
fn a_slower_mate_says_how_much_slower() {
    let found = verdict("9/5g3/4L2k1/9/6+R2/9/9/9/9 b RBGSb2g3s4n3l18p 1", "B*4e");
    assert!(
        matches!(
            found,
            Verdict::Slower {
                length: Some(7),
                shortest: Some(..7),
                ..
            }
        ),
        "{found:?}"
    );
}

#[test]
fn a_futile_block_is_offered_with_its_capture() {
    let found = verdict("7l1/7pk/9/9/8+P/9/9/9/8L b 2r2b4g4s4n2l16p 1", "1e2d");
    let Verdict::Solved {
        futile: Some((block, capture)),
    } = found
    else {
        panic!("{found:?}")
    };
    assert_eq!(
        (block.to_string(), capture.to()),
        ("P*1c".to_owned(), block.to())
    );
}

#[test]
fn every_check_is_judged_as_a_full_width_search_judges_it() {
    let mut rng = seeded(11);
    let mut seen = std::collections::BTreeMap::<_, u32>::new();
    for round in 0..500 {
        let position = random_skirmish(&mut rng, round % 2 == 0);
        let rules = Rules::default_for(&position);
        let (mut judge, mut oracle) = (Judge::new(rules), Oracle::new(rules.into()));
        let Some(shortest) = oracle.length(&position, 3) else {
            continue;
        };
        for check in position.checks() {
            let verdict = judge.judge(&position, check, &Limits::none().nodes(20_000));
            let after = position.after(check);
            let length = oracle.lasts(&after, 4).map(|plies| plies + 1);
            let after_reply = verdict
                .reply()
                .map(|reply| oracle.length(&after.play(reply).unwrap(), 3));
            let agrees = match verdict {
                Verdict::Solved { .. } => length == Some(1),
                Verdict::OnTrack { length: stated, .. } => {
                    length == Some(shortest)
                        && stated == length
                        && after_reply == Some(Some(shortest - 2))
                }
                Verdict::Slower {
                    length: stated,
                    shortest: best,
                    ..
                } => {
                    best == Some(shortest)
                        && length != best
                        && length == stated.filter(|&plies| plies <= 5)
                }
                Verdict::Wrong { .. } => length.is_none() && after_reply == Some(None),
                Verdict::NotShortest { shortest: best, .. } => {
                    best == shortest && length != Some(shortest)
                }
                _ => false,
            };
            assert!(
                agrees,
                "{position} {check}: {verdict:?}, but it takes {length:?} and the best {shortest}"
            );
            *seen.entry(verdict.id()).or_default() += 1;
        }
    }
    for id in ["solved", "on-track", "slower", "wrong"] {
        assert!(seen[id] > 20, "{seen:?}");
    }
}

#[test]
fn running_out_of_nodes_never_turns_a_good_move_wrong() {
    let position: Position = "9/5g3/4L2k1/9/6+R2/9/9/9/9 b BGSrb2g3s4n3l18p 1"
        .parse()
        .unwrap();
    let verdicts = [0, 1, 10, 30, 100, 300, 1000, 100_000].map(|nodes| {
        Judge::new(Rules::Tsume).judge(
            &position,
            "B*4e".parse().unwrap(),
            &Limits::none().nodes(nodes),
        )
    });
    assert!(
        verdicts
            .iter()
            .all(|verdict| matches!(verdict, Verdict::Unknown | Verdict::OnTrack { .. }))
    );
    assert!(matches!(
        verdicts,
        [
            Verdict::Unknown,
            ..,
            Verdict::OnTrack {
                length: Some(5),
                ..
            }
        ]
    ));
}

#[test]
fn with_no_length_known_a_detour_is_still_slower_and_the_only_way_on_track() {
    let mut rng = seeded(12);
    let (mut search, mut seen) = (Search::new(1 << 20), std::collections::BTreeSet::new());
    for _ in 0..900 {
        let before = random_skirmish(&mut rng, false);
        search.begin(&before, FutilityRule::Wide, &Limits::none().nodes(30_000));
        let Ok(Some(shortest)) = search.shortest_within(&before, 5) else {
            continue;
        };
        for check in before.checks() {
            let played = PlayedCheck {
                before: &before,
                check,
                after: before.after(check),
                preferred: None,
            };
            if search.within(500, |search| search.has_mate(&played.after)) == Ok(Some(true))
                && let Ok(Some(Some(verdict))) =
                    search.within(2000, |search| played.without_lengths(search, check))
                && let Ok(is_best) = search.is_lost(&played.after, shortest - 1)
            {
                assert_eq!(
                    verdict.id(),
                    if is_best { "on-track" } else { "slower" },
                    "{before} {check}"
                );
                seen.insert(verdict.id());
            }
        }
    }
    assert_eq!(seen.len(), 2);
}
