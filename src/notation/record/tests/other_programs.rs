//! What real programs write beyond the formats' rules, and what they need of ours.

use super::*;
use crate::shogi::Kind;

const BELOW: &str = "/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL";

fn comments(record: &Record) -> Vec<&str> {
    let on_moves = record.main.steps.iter().flat_map(|step| &step.notes);
    let notes = record.main.notes.iter().chain(on_moves);
    notes.filter_map(Note::comment).collect()
}

/// A diagram with White's name for a handicap game, and no turn line.
fn unturned(start: &Position) -> String {
    let mut setup = start.setup();
    setup.set_turn(Color::Black);
    let record = Record::new(setup.validate().unwrap(), &[]);
    let text = Format::Kif.write(&record, Encoding::Utf8);
    text.replace("先手番\n", "")
        .replace("後手", "上手")
        .replace("先手", "下手")
}

#[test]
fn the_lines_that_81dojo_adds_to_csa_are_kept() {
    for turn in ["+\n", ""] {
        let text = format!(
            "To_Move:+\nN+Black\nN-White\nPI\n{turn}I+1500\nI-1400\n+5756FU,T3\n-8384FU,T2\n%TORYO\n#RESIGN\n"
        );
        let record = one(&text);
        assert_eq!(usi(&record.main), "5g5f 8c8d");
        assert_eq!(record.main.ending, Some(Ending::Resigned));
        for format in RICH {
            let kept = ["To_Move:+", "I+1500", "I-1400", "#RESIGN"];
            assert_eq!(comments(&through(format, &record)), kept);
        }
        let (first, count) = ("To_Move:+".to_owned(), 4);
        assert_eq!(notices(&text), [Notice::UnknownLines { first, count }]);
    }
}

#[test]
fn an_unknown_line_costs_no_move_wherever_it_stands() {
    let unknown = [
        "ここで休憩",
        "Played at the club, 2027",
        "1998年の対局",
        "2027 春の大会",
        "-----",
        "▲山田 △田中",
        "https://example.org/1",
        "PIANO",
        "までの手順",
        "二枚飛車",
        "Time for tea",
    ];
    for lines in [
        &[
            "手合割：平手",
            "手数----指手--",
            "1 ７六歩(77)",
            "2 ３四歩(33)",
            "3 投了",
        ][..],
        &["手合割：平手", "▲７六歩", "△３四歩", "まで2手で後手の勝ち"],
        &["V2.2", "PI", "+", "+7776FU", "-3334FU", "%TORYO"],
    ] {
        for (at, line) in (1..=lines.len()).flat_map(|at| unknown.map(|line| (at, line))) {
            let text = [&lines[..at], &[line], &lines[at..]].concat().join("\n");
            let record = one(&text);
            assert_eq!(usi(&record.main), "7g7f 3c3d", "{text}");
            assert_eq!(record.winner(), Some(Color::White), "{text}");
            assert_eq!(
                (comments(&record), notices(&text).len()),
                (vec![line], 1),
                "{text}"
            );
        }
    }
    assert_eq!(comments(&one("▲７六歩 △３四歩 以下略")), ["以下略"]);
    assert_eq!(usi(&one("▲７六歩\n解説：角道\n△３四歩").main), "7g7f 3c3d");
    assert_eq!(
        usi(&one("1 ７六歩(77)\n2 休憩\n2 ３四歩(33)").main),
        "7g7f 3c3d"
    );
}

#[test]
fn a_bare_first_line_is_the_title() {
    let gold = diagram("残り全部", "金");
    let text = format!(
        "第３問\n\n{gold}1 ５二金打\n2 詰\n\n第４問\n{gold}第５問\n{gold}▲５二金\n6 手筋\n"
    );
    let records = all(&text);
    let seen: Vec<_> = records
        .iter()
        .map(|it| (it.header(Record::TITLE), usi(&it.main)))
        .collect();
    let titled = |title, moves: &str| (Some(title), moves.to_owned());
    assert_eq!(
        seen,
        [
            titled("第３問", "G*5b"),
            titled("第４問", ""),
            titled("第５問", "G*5b")
        ]
    );
    assert_eq!(notices(&text)[0], Notice::Title("第３問".into()));
    assert_eq!(
        one("名人戦\n▲７六歩").header(Record::HEADING),
        Some("名人戦")
    );
    assert_eq!(
        one(&format!("第３問\n作品名：頭金\n{gold}")).title(),
        Some("頭金")
    );
}

#[test]
fn a_hand_without_its_colon_is_still_a_hand() {
    let text = diagram("なし", "金").replace("先手の持駒：", "先手の持駒 ");
    assert_eq!(one(&text).start.to_string(), HEAD_GOLD);
}

#[test]
fn white_starts_from_a_handicap_diagram_unless_the_moves_say_otherwise() {
    let eight = unturned(&Handicap::EightPieces.position());
    let text = format!("{eight}1 ３二金(41)\n2 ７六歩(77)");
    assert_eq!(usi(&one(&text).main), "4a3b 7g7f");
    assert_eq!(notices(&text), [Notice::WhiteMovesFirst]);
    assert_eq!(one(&eight).start, Handicap::EightPieces.position());
    assert_eq!(usi(&one(&format!("{eight}1 ７六歩(77)")).main), "7g7f");
    assert_eq!(one(&format!("{eight}下手番")).start.turn(), Color::Black);
    let even_words = eight.replace("上手", "後手").replace("下手", "先手");
    assert_eq!(usi(&one(&format!("{even_words}△３二金")).main), "4a3b");
    // In mid-game the names alone say nothing of the turn.
    let later = unturned(&one(&text).positions().last().unwrap());
    assert_eq!(one(&later).start.turn(), Color::Black);
    assert_eq!(usi(&one(&format!("{later}1 ７二金(61)")).main), "6a7b");
    assert!(refusal(&format!("{text}\n3 ７二象(61)")).contains("move 3 cannot be read"));
}

#[test]
fn moves_may_be_numbered_from_2_when_white_starts() {
    let text = "手合割：角落ち\n2 ６二銀(71)\n3 ７六歩(77)\n変化：3手\n3 ２六歩(27)";
    let record = one(text);
    assert_eq!(usi(&record.main), "7a6b 7g7f");
    assert_eq!(
        (record.variations[0].after, usi(&record.variations[0])),
        (1, "2g2f".into())
    );
    assert_eq!(notices(text), [Notice::NumberedFrom(2)]);
    assert_eq!(
        usi(&one(&format!("{}57 ５二金打", diagram("", "金"))).main),
        "G*5b"
    );
    assert_eq!(refusal("2 ３四歩(33)"), "1: move 1 should come next");
}

#[test]
fn the_handicaps_of_lishogi_are_known_by_name() {
    for (name, white, hands) in [
        ("両香落ち", "1nsgkgsn1/1r5b1/ppppppppp", "-"),
        ("２枚落ち", "lnsgkgsnl/9/ppppppppp", "-"),
        ("七枚落ち", "3gkgs2/9/ppppppppp", "-"),
        ("九枚落ち", "4kg3/9/ppppppppp", "-"),
        ("歩三兵", "4k4/9/9", "3p"),
        ("裸玉", "4k4/9/9", "-"),
        ("トンボ＋桂香", "ln2k2nl/1r5b1/ppppppppp", "-"),
        ("太閤将棋", "lnsgkgsnl/1r5b1/p1ppppppp", "-"),
        ("飛車得", "lnsgkgsnl/7b1/ppppppppp", "R"),
        ("三枚得", "1nsgkgsnl/9/ppppppppp", "RBL"),
        ("八枚得", "3gkg3/9/ppppppppp", "RB2S2N2L"),
    ] {
        let record = one(&format!("手合割：{name}"));
        assert_eq!(
            record.start.to_string(),
            format!("{white}{BELOW} w {hands} 1")
        );
        assert!(record.is_whole_game() && !record.is_problem());
        assert_eq!(through(Format::Kif, &record), record);
    }
}

#[test]
fn the_lance_of_three_pieces_is_named_and_follows_the_evidence() {
    for (rest, square) in [
        ("", "1a"),
        ("場所：https://lishogi.org/x", "9a"),
        ("1 １二香(11)", "9a"),
    ] {
        let text = format!("手合割：三枚落ち\n{rest}");
        let (name, kind, square) = ("三枚落ち".to_owned(), Kind::Lance, square.parse().unwrap());
        assert_eq!(one(&text).start.piece_at(square), None);
        assert_eq!(notices(&text), [Notice::Removed { name, kind, square }]);
    }
}

#[test]
fn a_handicap_that_not_all_programs_know_is_drawn() {
    let mut drawn = Vec::new();
    for handicap in Handicap::ALL {
        let record = Record::new(handicap.position(), &[]);
        let [kif, ki2, _, jkf] = RICH.map(|format| format.write(&record, Encoding::Utf8));
        let is_drawn = kif.contains("上手番");
        assert_eq!(
            [ki2.contains("上手番"), jkf.contains("OTHER")],
            [is_drawn; 2]
        );
        assert_eq!(
            (one(&kif), one(&jkf), notices(&kif)),
            (record.clone(), record, vec![])
        );
        drawn.extend(is_drawn.then_some(handicap.japanese()));
    }
    assert_eq!(
        drawn,
        [
            "三枚落ち",
            "五枚落ち",
            "左五枚落ち",
            "左七枚落ち",
            "右七枚落ち"
        ]
    );
}

#[test]
fn shift_jis_loses_no_character() {
    let odd = "Åsa ¥1 〜 𠮷 &#229; & &#";
    let mut record = one(&format!(
        "先手：{odd}\n棋戦：{odd}\n1 ７六歩(77)\n*{odd}\n2 åter"
    ));
    assert_eq!(record.header("棋戦"), Some(odd));
    record.main.notes.push(Note::Comment("#1 &#10;".into()));
    for format in [Format::Kif, Format::Ki2, Format::Csa] {
        let bytes = record.to_bytes(format, Encoding::ShiftJis);
        let (text, _, is_damaged) = encoding_rs::SHIFT_JIS.decode(&bytes);
        assert!(!is_damaged && text.contains("&#197;sa") && text.ends_with("\r\n"));
        assert_eq!(one(&text), record, "{text}");
    }
    let foreign = one("#KIF version=2.0 encoding=Shift_JIS\n*&#27;&#8238;&#65;&#x;");
    assert_eq!(comments(&foreign), ["&#27;&#65;&#x;"]);
}
