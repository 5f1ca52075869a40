use super::*;

/// `77 76 FU` as an element, with any further keys of the element.
fn element(mv: &str, more: &str) -> String {
    let [from, to, piece] = mv.split(' ').collect::<Vec<_>>().try_into().unwrap();
    let place = |it: &str| format!(r#"{{"x":{},"y":{}}}"#, &it[..1], &it[1..]);
    let (from, to) = (place(from), place(to));
    format!(r#"{{"move":{{"from":{from},"to":{to},"piece":"{piece}"}}{more}}}"#)
}

fn game(elements: &[String]) -> String {
    format!(
        "{{\"header\":{{}},\"moves\":[{{}},\n{}]}}",
        elements.join(",\n")
    )
}

#[test]
fn forks_and_comments_are_variations_and_notes() {
    let inner = format!(r#","forks":[[{}]]"#, element("67 66 FU", ""));
    let fork = [element("83 84 FU", ""), element("27 26 FU", &inner)].join(",");
    let forks = format!(r#","forks":[[{fork}],[{{"special":"TORYO"}}]]"#);
    let said = r#","comments":["one\ntwo","&here"],"time":{"now":{"m":1,"s":5}}"#;
    let last = format!(r#","forks":[[{}]]"#, element("17 16 FU", ""));
    let record = one(&game(&[
        element("77 76 FU", said),
        element("33 34 FU", &forks),
        element("88 22 UM", &last),
    ]));
    let kif = "1 ７六歩(77) (1:05/0:1:5)\n*one\n*two\n&here\n2 ３四歩(33)\n3 ２二角成(88)
変化：3手\n3 １六歩(17)\n変化：2手\n2 ８四歩(83)\n3 ２六歩(27)\n変化：3手\n3 ６六歩(67)\n変化：2手\n2 投了";
    assert_eq!(record, one(kif));
    assert_eq!(through(Format::Jkf, &record), record);
}

#[test]
fn it_is_written_with_every_key_that_players_need() {
    let record =
        one("先手：甲\n▲７六歩△３四歩▲２二角不成△同銀▲５八金右△５五角\nまで6手で後手の勝ち");
    let written: serde_json::Value = serde_json::from_str(&record.to_text(Format::Jkf)).unwrap();
    let place = |x, y| serde_json::json!({"x": x, "y": y});
    let expected = serde_json::json!([
        {"move": {"color": 0, "from": place(8, 8), "to": place(2, 2), "piece": "KA", "promote": false, "capture": "KA"}},
        {"move": {"color": 1, "from": place(3, 1), "to": place(2, 2), "piece": "GI", "same": true, "capture": "KA"}},
        {"move": {"color": 0, "from": place(4, 9), "to": place(5, 8), "piece": "KI", "relative": "R"}},
        {"move": {"color": 1, "to": place(5, 5), "piece": "KA"}},
        {"special": "TORYO"},
    ]);
    assert_eq!(
        written["moves"].as_array().unwrap()[3..],
        expected.as_array().unwrap()[..]
    );
    assert_eq!(written["header"], serde_json::json!({"先手": "甲"}));
    assert_eq!(written["initial"], serde_json::json!({"preset": "HIRATE"}));
}

#[test]
fn moves_without_origins_and_headers_of_any_kind_are_read() {
    let record = one(
        r#"{"header": {"棋戦": "a\u001b", "手数": 3, "手合割": "角落ち", "上手": "甲", "変化": "1手", "x": null},
        "moves": [{}, {"move": {"to": {"x": 5, "y": 2}, "piece": "KI", "relative": "R"}},
        {"move": {"to": {"x": 7, "y": 6}, "piece": "FU"}, "forks": null}]}"#,
    );
    assert_eq!(usi(&record.main), "6a5b 7g7f");
    assert_eq!(record.start, Handicap::Bishop.position());
    let names: Vec<_> = record
        .headers
        .iter()
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    assert_eq!(names, ["棋戦=a", "手数=3", "変化=1手"]);
    let copy = through(Format::Kif, &record);
    assert_eq!(
        (copy.moves(), &copy.players),
        (record.moves(), &record.players)
    );
}

#[test]
fn a_fault_gets_one_error_with_its_line() {
    let first = element("77 76 FU", "");
    for (second, expected) in [
        (element("33 34 KI", ""), "3: that piece is not on 3c"),
        (element("33 34 XX", ""), "3: \"XX\" is not a piece"),
        (
            r#"{"move":{"to":{"x":3,"y":4}}}"#.into(),
            "3: this is not JSON Kifu Format: missing field `piece`",
        ),
        (
            "{\n\n,}".into(),
            "5: this is not JSON Kifu Format: key must be a string",
        ),
    ] {
        let text = game(&[first.clone(), second]);
        assert_eq!(
            (refusal(&text), Record::read_all(&text).count()),
            (expected.into(), 1)
        );
    }
    assert_eq!(
        Record::read_all("{\n \"name\": \"x\",\n \"version\": 1\n}").count(),
        1
    );
    assert_eq!(
        usi(&one("{\n \"start\": \"startpos\",\n \"moves\": [\"7g7f\"]\n}").main),
        "7g7f"
    );
}

#[test]
fn forks_too_deep_are_refused_at_once() {
    let levels = 100_000;
    let deep = r#"{"forks":[["#.repeat(levels) + &"]]}".repeat(levels);
    assert!(refusal(&game(&[deep])).contains("limit of 1000"));
}
