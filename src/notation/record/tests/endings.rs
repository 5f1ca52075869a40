use super::round_trip::ENDINGS;
use super::*;
use Color::{Black, White};

const KIF: &str = "手合割：平手\n手数----指手---------消費時間--\n1 ５六歩(57)\n2 ８四歩(83)\n";
const KI2: &str = "▲５六歩 △８四歩\n";
const CSA: &str = "PI\n+\n+5756FU\n-8384FU\n";

#[track_caller]
fn ending(text: &str) -> Option<Ending> {
    let record = one(text);
    assert_eq!(usi(&record.main), "5g5f 8c8d");
    record.main.ending
}

#[track_caller]
fn survives_every_pair(record: &Record) {
    for first in RICH {
        for second in RICH {
            let copy = through(second, &through(first, record));
            assert_eq!(copy.main, record.main, "{first:?} {second:?}");
        }
    }
}

#[test]
fn every_ending_survives_every_pair_of_formats() {
    for moves in ["", "5g5f", "5g5f 8c8d"] {
        let mut record = one(&format!("startpos moves {moves}"));
        for ending in ENDINGS {
            record.main.ending = Some(ending);
            survives_every_pair(&record);
        }
    }
}

#[test]
fn a_word_outside_the_standard_is_understood_kept_and_noticed() {
    for (word, meant) in [
        ("反則手", Ending::Foul(Black)),
        ("後手 反則負け", Ending::Foul(White)),
        ("27点宣言勝ち", Ending::Declared),
        ("詰", Ending::Mated),
        ("トライ", Ending::Try),
        ("トライ!", Ending::Try),
        ("接続切れ", Ending::Disconnected),
        ("時間切れ", Ending::OutOfTime),
        ("打ち歩詰め", Ending::Foul(Black)),
        ("連続王手の千日手", Ending::PerpetualCheck(Black)),
        ("反則負け 二歩", Ending::Foul(Black)),
        ("後手 投了", Ending::Won(Black)),
        ("24点法", Ending::Unknown),
        ("停電", Ending::Unknown),
        ("Abandoned", Ending::Unknown),
    ] {
        let text = format!("{KIF}3 {word} ( 0:03/00:00:09)");
        assert_eq!(ending(&text), Some(meant), "{word}");
        let (record, winner) = (one(&text), meant.winner(Black));
        let written = Format::Kif.write(&record, Encoding::Utf8);
        assert!(written.contains(&format!("\n   3 {word}\n")), "{written}");
        let word = word.to_owned();
        assert_eq!(notices(&text), [Notice::EndingWord { word, winner }]);
        survives_every_pair(&record);
    }
    assert_eq!(notices(&format!("{KIF}3 投了\nまで2手で後手の勝ち")), []);
}

#[test]
fn a_summary_gives_the_winner_however_it_is_worded() {
    for (summary, meant) in [
        ("で後手の勝ち", Ending::Resigned),
        ("で先手の勝ち", Ending::Won(Black)),
        ("で先手の反則勝ち", Ending::Foul(White)),
        ("で後手の反則負け", Ending::Foul(White)),
        ("で後手の反則により先手の勝ち", Ending::Foul(White)),
        ("で時間切れにより後手の勝ち", Ending::OutOfTime),
        ("で先手の時間切れ負け", Ending::OutOfTime),
        ("で先手の入玉勝ち", Ending::Declared),
        (
            "で後手の反則負け（連続王手の千日手）",
            Ending::PerpetualCheck(White),
        ),
        ("詰", Ending::Mated),
        ("で指し掛け", Ending::Unknown),
    ] {
        let text = format!("{KI2}まで2手{summary}");
        assert_eq!(ending(&text), Some(meant), "{summary}");
        survives_every_pair(&one(&text));
    }
    assert_eq!(ending(&format!("{KI2}まで2手")), None);
    for (summary, meant) in [
        ("先手の勝ち", Ending::Won(Black)),
        ("中断", Ending::Interrupted),
    ] {
        let text = format!("{KIF}3 停電\nまで2手で{summary}");
        assert_eq!(ending(&text), Some(meant));
        survives_every_pair(&one(&text));
    }
    let explained = format!("{KIF}3 反則手\nまで2手で先手の反則勝ち");
    assert_eq!(ending(&explained), Some(Ending::Foul(White)));
}

/// They take 反則負け and 反則勝ち to be said of the player to move, whoever is named.
#[test]
fn a_foul_is_written_as_other_programs_read_it() {
    for (word, summary, code) in [
        ("反則負け", "先手の反則負け", "%ILLEGAL_MOVE"),
        ("後手 反則負け", "先手の反則勝ち", "%-ILLEGAL_ACTION"),
    ] {
        let record = one(&format!("{KIF}3 {word}"));
        let written = |format: Format| format.write(&record, Encoding::Utf8);
        assert!(written(Format::Ki2).ends_with(&format!("まで2手で{summary}\n")));
        assert!(written(Format::Csa).ends_with(&format!("{code}\n")));
    }
}

#[test]
fn servers_and_people_tell_the_ending_in_their_own_ways() {
    for (text, meant) in [
        (format!("{CSA}#TIME_UP"), Ending::OutOfTime),
        (format!("{CSA}#JISHOGI"), Ending::Declared),
        (format!("{CSA}%KACHI\n#ILLEGAL_MOVE"), Ending::Foul(Black)),
        (
            format!("{CSA}'summary:time up:a lose:b win"),
            Ending::OutOfTime,
        ),
        (
            format!("{CSA}'summary:uchifuzume:a win:b lose"),
            Ending::Foul(White),
        ),
        (format!("{CSA}%POWER_CUT"), Ending::Unknown),
        (format!("{KIF}*時間切れにて終局"), Ending::OutOfTime),
        (format!("{KIF}3 投了 0:03"), Ending::Resigned),
        ("▲５六歩 △８四歩 投了".into(), Ending::Resigned),
        ("▲５六歩 △８四歩 ▲停電".into(), Ending::Unknown),
        (format!("{KIF}投了"), Ending::Resigned),
        (
            "startpos moves 5g5f 8c8d rep_draw".into(),
            Ending::Repetition,
        ),
    ] {
        assert_eq!(ending(&text), Some(meant), "{text}");
        survives_every_pair(&one(&text));
    }
    assert_eq!(ending(&format!("{KIF}*22時にて終局")), None);
    let unknown = one(&format!("{CSA}%POWER_CUT"));
    assert!((Format::Csa.write(&unknown, Encoding::Utf8)).ends_with("FU\n%POWER_CUT\n"));
}

#[test]
fn a_damaged_move_is_never_taken_for_an_ending_or_a_remark() {
    let moves = [
        "７六象(77)",
        "７六",
        "７",
        "七六歩",
        "六歩",
        "同",
        "歩打",
        "7g7f",
        "P-76",
        "７六歩(77) 投了",
    ];
    for damaged in moves {
        assert!(
            refusal(&format!("{KIF}3 {damaged}")).starts_with("5: "),
            "{damaged}"
        );
    }
    for damaged in [
        "７六歩(77)",
        "3７六歩(77)",
        "同　歩",
        "▲７六",
        "▲７六歩 ３四歩",
        "3 パス\n4 ３四歩(33)",
    ] {
        refusal(&format!("{KIF}{damaged}"));
    }
    for damaged in ["7776FU", "+7776", "+7776XX", "+X776FU", "+"] {
        assert!(
            refusal(&format!("{CSA}{damaged}")).starts_with("5: "),
            "{damaged}"
        );
    }
}
