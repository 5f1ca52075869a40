mod endings;
mod jkf;
mod other_programs;
mod round_trip;

use super::text::MOST_LINES;
use super::*;
use crate::shogi::Color;

const HEAD_GOLD: &str = "4k4/9/4P4/9/9/9/9/9/9 b G 1";

/// The diagram of [`HEAD_GOLD`] with these hands.
fn diagram(white: &str, black: &str) -> String {
    let empty = |rank| format!("|{}|{rank}\n", " ・".repeat(9));
    format!(
        "後手の持駒：{white}
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・v玉 ・ ・ ・ ・|一
{}| ・ ・ ・ ・ 歩 ・ ・ ・ ・|三
{}+---------------------------+
先手の持駒：{black}
",
        empty('二'),
        "四五六七八九".chars().map(empty).collect::<String>()
    )
}

fn all(text: &str) -> Vec<Record> {
    let readings = Record::read_all(text);
    readings.map(|reading| reading.unwrap().record).collect()
}

#[track_caller]
fn one(text: &str) -> Record {
    let [record] = all(text).try_into().unwrap();
    record
}

#[track_caller]
fn notices(text: &str) -> Vec<Notice> {
    let reading = Record::read_all(text).next().unwrap().unwrap();
    reading.notices.into_iter().map(|(_, it)| it).collect()
}

/// The formats that hold more than the moves.
const RICH: [Format; 4] = [Format::Kif, Format::Ki2, Format::Csa, Format::Jkf];

#[track_caller]
fn through(format: Format, record: &Record) -> Record {
    one(&format.write(record, Encoding::Utf8))
}

fn usi(branch: &Branch) -> String {
    let moves: Vec<_> = branch.steps.iter().map(|it| it.mv.to_string()).collect();
    moves.join(" ")
}

/// "line: cause" of the first record.
#[track_caller]
fn refusal(text: &str) -> String {
    let error = Record::read_all(text).next().unwrap().unwrap_err();
    format!(
        "{}: {error}",
        text[..error.span.start].matches('\n').count() + 1
    )
}

#[test]
fn a_diagram_overrides_the_handicap_whatever_that_says() {
    for name in ["詰将棋", "平手　　", "その他", "香落ち"] {
        let record = one(&format!("手合割：{name}\n{}", diagram("なし", "金")));
        assert_eq!(record.start.to_string(), HEAD_GOLD);
    }
    assert!(refusal("手合割：詰将棋\n").starts_with("1: this is no standard handicap"));
}

#[test]
fn a_wish_to_turn_the_display_changes_nothing() {
    let record = one(&format!("盤面反転\n{}1 ５二金打", diagram("", "金")));
    assert_eq!(record.start.to_string(), HEAD_GOLD);
    assert_eq!(usi(&record.main), "G*5b");
}

#[test]
fn a_comment_may_stand_among_the_headers() {
    let record = one("先手：甲\n*note: first\n後手：乙\n手合割：角落ち\n1 ６二銀(71)");
    assert_eq!(record.main.notes, [Note::Comment("note: first".into())]);
    assert_eq!(record.players.0, [Some("甲".into()), Some("乙".into())]);
    assert_eq!(Handicap::of(&record.start), Some(Handicap::Bishop));
}

#[test]
fn kif_moves_may_say_what_the_format_leaves_unsaid() {
    let record = one("1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角不成(88)\n4 同銀(31)\n5 ３三角打(00)");
    assert_eq!(usi(&record.main), "7g7f 3c3d 8h2b 3a2b B*3c");
}

#[test]
fn hands_are_read_however_they_are_spaced_and_counted() {
    for (white, black, hands) in [
        ("なし", "飛歩", "RP"),
        ("角二　歩十七　", "", "2b17p"),
        ("金二歩十", "銀 銀、桂２", "2S2N2g10p"),
        ("残り全部", "金", "G2r2b3g4s4n4l17p"),
    ] {
        let start = one(&diagram(white, black)).start;
        assert_eq!(start.to_string(), HEAD_GOLD.replace('G', hands));
    }
}

#[test]
fn a_variation_leaves_the_line_that_was_read_last() {
    let record = one(
        "▲７六歩△３四歩▲２六歩△８四歩▲２五歩△８五歩▲７八金△３二金▲２四歩△同歩▲同飛
変化：   10手
△８六歩 ▲同　歩 △同　飛
変化：11手
▲２三歩成
変化：10手
△同　歩
変化：2手
△８四歩",
    );
    let variations = record.variations.iter().map(|it| (it.after, usi(it)));
    let expected = [
        (9, "8e8f 8g8f 8b8f"),
        (10, "2d2c+"),
        (9, "2c2d"),
        (1, "8c8d"),
    ];
    assert!(variations.eq(expected.map(|(after, moves)| (after, moves.to_owned()))));
    let kif = Format::Kif.write(&record, Encoding::Utf8);
    assert_eq!(one(&kif), record);
    insta::assert_snapshot!(kif);
}

#[test]
fn horses_are_told_apart_by_comparing_them_with_each_other() {
    let start: Position = "k8/9/9/9/5+B+B2/9/9/9/9 b -".parse().unwrap();
    let head = Format::Ki2.write(&Record::new(start, &[]), Encoding::Utf8);
    assert_eq!(usi(&one(&format!("{head}▲３四馬左")).main), "4e3d");
    assert_eq!(usi(&one(&format!("{head}▲３四馬右")).main), "3e3d");
    assert!(refusal(&format!("{head}▲３四馬")).contains("more than one piece"));
}

#[test]
fn every_handicap_has_its_pieces_and_white_moves_first() {
    let back_ranks = Handicap::ALL.map(|handicap| {
        let record = one(&format!("手合割：{}", handicap.japanese()));
        let rest = "/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL";
        format!("{} {}", handicap.japanese(), record.start).replace(rest, "")
    });
    insta::assert_snapshot!(back_ranks.join("\n"));
}

#[test]
fn csa_takes_pieces_off_the_start() {
    let record = one("PI82HI22KA\n-\n-3334FU,T12,'one, two\n+7776FU\nT0.25\n%TORYO");
    assert_eq!(record.start, Handicap::TwoPieces.position());
    assert_eq!(
        record.main.steps[0].notes,
        [Note::Comment("one, two".into())]
    );
    assert_eq!(record.main.steps[1].time, Some(Duration::from_millis(250)));
    assert_eq!(record.main.ending, Some(Ending::Resigned));
    assert_eq!(refusal("PI82KA\n-"), "1: that piece is not on 8b");
}

#[test]
fn csa_rows_may_have_lost_their_spaces() {
    let empty: String = (4..=9)
        .map(|rank| format!("P{rank} * * * * * * * * *\n"))
        .collect();
    let rows = format!("P1 * * * * -OU * * * *\nP2*********\nP3 * * * *+FU * * * *\n{empty}");
    let record = one(&format!("{rows}P-00AL\nP+00KI\n+\n+5352TO"));
    assert_eq!(
        record.start.to_string(),
        HEAD_GOLD.replace('G', "G2r2b3g4s4n4l17p")
    );
    assert_eq!(usi(&record.main), "5c5b+");
}

#[test]
fn a_game_that_ends_on_an_illegal_move_keeps_the_moves_before_it() {
    for text in [
        "1 ７六歩(77)\n2 ３四歩(33)\n3 ２四飛(28)\n4 反則勝ち",
        "▲７六歩 △３四歩 ▲２四飛\nまで3手で後手の反則勝ち",
        "PI\n+\n+7776FU\n-3334FU\n+2824HI\n%ILLEGAL_MOVE",
        "position startpos moves 7g7f 3c3d 2h2d",
    ] {
        let reading = Record::read_all(text).next().unwrap().unwrap();
        assert_eq!(usi(&reading.record.main), "7g7f 3c3d");
        assert_eq!(reading.record.main.ending, Some(Ending::Foul(Color::Black)));
        assert_eq!(
            reading.illegal[0].to_string(),
            "move 3, 2h2d, is illegal: blocked"
        );
    }
}

#[test]
fn times_are_read_in_each_spelling() {
    for time in [
        "( 1:16/00:01:16)",
        "(1:16/0:1:16)+",
        "(01:16 / 00:01:16)",
        "(1:16/0:1:16)(0:0/0:0:0)",
    ] {
        let record = one(&format!("1 ７六歩(77) {time}"));
        assert_eq!(record.main.steps[0].time, Some(Duration::from_secs(76)));
    }
}

#[test]
fn a_diagram_in_mid_game_may_number_its_moves_either_way() {
    let head = diagram("金", "") + "手数＝41  ▲５三歩  まで\n後手番\n";
    for first in [1, 42] {
        let text = format!("{head}{first} ５二金打\n変化：{first}手\n{first} ４一玉(51)");
        let record = one(&text);
        assert_eq!(
            [usi(&record.main), usi(&record.variations[0])],
            ["G*5b", "5a4a"]
        );
    }
}

#[test]
fn a_file_may_hold_several_records_and_a_bad_one_hides_no_other() {
    let (gold, bad) = (diagram("なし", "金"), diagram("なし", "象"));
    let text = format!(
        "{gold}作者：甲\n\n作品名：二\n{gold}作品名：三\n{bad}1 ５二金打\n作品名：四\n▲７六歩\n先手：丙\n1 ２六歩(27)\n備考：終"
    );
    let seen = Record::read_all(&text).map(|reading| match reading {
        Ok(ParsedRecord { record, .. }) => format!("{:?} {}", record.headers, usi(&record.main)),
        Err(_) => "bad".into(),
    });
    insta::assert_snapshot!(seen.collect::<Vec<_>>().join("\n"), @r#"
    [("作者", "甲")] 
    [("作品名", "二")] 
    bad
    [("作品名", "四")] 7g7f
    [("備考", "終")] 2g2f
    "#);
    assert_eq!(all(&gold.repeat(3)).len(), 3);
    assert_eq!(all("PI\n+\n+7776FU\n/\nV2.2\nPI11KY\n-\n/\n").len(), 2);
}

#[test]
fn what_cannot_be_read_gets_its_line_and_its_cause() {
    let gold = diagram("なし", "金");
    let refusals = [
        gold.replace("v玉 ・", "v玉"),
        gold.replace("v玉", "v象"),
        gold.replace("|一", "|九"),
        gold.replace("９ ８ ７ ６ ５ ４ ３ ２ １", "１ ２ ３ ４ ５ ６ ７ ８ ９"),
        gold.replacen("| ・ ・ ・ ・ 歩 ・ ・ ・ ・|三\n", "", 1),
        gold.replace("先手の", "先てx"),
        diagram("飛三", "と"),
        diagram("飛三", "歩十八"),
        "先手の持駒：金".into(),
        "1 ７六歩(77)\n3 ２六歩(27)".into(),
        "1 ７六歩(77)\n2 ３四歩(3".into(),
        "1 ７六歩(77)\n３四歩(33) ( 0:01/00:00:01)".into(),
        "1 ７六銀(77)".into(),
        "1 ７五歩(77)\n2 ３四歩(33)".into(),
        "1 投了\n2 ７六歩(77)".into(),
        "▲７六歩 ▲２六歩".into(),
        "▲７六歩\n変化：3手\n▲２六歩".into(),
        "PI\n+7776FU".into(),
        "V2.2\n+\n+7776FU".into(),
        "PI\n+\n+7776KI".into(),
        "PI\n+\n+7776".into(),
        "P1 * * * * -OU * * * *\n+".into(),
        "P-51OU51KI\n+".into(),
        "startpos moves 7g7f pass".into(),
        "{\"moves\": []}".into(),
    ];
    insta::assert_snapshot!(refusals.map(|text| refusal(&text)).join("\n"));
}

#[test]
fn the_limits_hold_and_what_is_within_them_is_read() {
    let shuffle = |plies| {
        let moves = ["5i5h", "5a5b", "5h5i", "5b5a"]
            .into_iter()
            .cycle()
            .take(plies);
        format!("startpos moves {}", moves.collect::<Vec<_>>().join(" "))
    };
    assert_eq!(one(&shuffle(10_000)).main.steps.len(), 10_000);
    assert_eq!(
        through(Format::Jkf, &one(&shuffle(10_000))).moves().len(),
        10_000
    );
    assert!(refusal(&shuffle(10_001)).contains("limit of 10000 plies"));
    let nested = |depth| {
        let moves = ["▲５八玉", "△５二玉", "▲５九玉", "△５一玉"];
        let variation = |at: usize| {
            format!(
                "変化：{}手\n{}{}\n",
                at + 1,
                moves[at % 4],
                moves[(at + 1) % 4]
            )
        };
        "▲５八玉\n".to_owned() + &(0..depth).map(variation).collect::<String>()
    };
    assert_eq!(one(&nested(1_000)).variations.len(), 1_000);
    assert_eq!(
        through(Format::Jkf, &one(&nested(1_000))).variations.len(),
        1_000
    );
    assert!(refusal(&nested(1_001)).contains("limit of 1000"));
}

#[test]
fn junk_is_refused_without_an_error_for_each_of_its_lines() {
    assert!(refusal("Dear club,\nsee you").starts_with("1: this is no KIF"));
    assert_eq!(Record::read_all("Dear club,\nsee you").count(), 1);
    let junk = "startpos\n".to_owned() + &"x\n".repeat(20_000);
    let last = Record::read_all(&junk).enumerate().last().unwrap();
    assert_eq!(
        (last.0, last.1.unwrap_err().cause),
        (10_001, Cause::TooManyFaults)
    );
    let comments = "▲７六歩\n".to_owned() + &"*\n".repeat(MOST_LINES);
    assert!(refusal(&"9".repeat(2 << 20)).contains("longer than the limit of 1 MiB"));
    assert!(refusal(&comments).contains("more lines than the limit"));
}

#[test]
fn a_problem_is_told_from_a_game() {
    let is_problem = |text: &str| one(text).is_problem();
    assert!(is_problem("4k4/9/4P4/9/9/9/9/9/9 b G moves G*9i"));
    assert!(is_problem("4k4/9/4P4/9/9/9/9/9/4K4 b G moves G*5b"));
    assert!(!is_problem("4k4/9/4P4/9/9/9/9/9/4K4 b G moves G*9i"));
    assert!(!is_problem("startpos"));
}

#[test]
fn a_declared_kif_is_one_whatever_its_headers_look_like() {
    for name in ["{", "PI82HI", "-4294AB", "startpos x"] {
        let record = one(&format!("手合割：平手\n{name}：値\n1 ７六歩(77)\n"));
        for format in [Format::Kif, Format::Ki2] {
            assert_eq!(one(&format.write(&record, Encoding::Utf8)), record);
        }
    }
}
