use serde::Deserialize;

use super::*;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Form {
    title: String,
    count: u32,
    item: Vec<Form>,
}

/// Each table's titles, or its fault.
fn read(text: &str) -> Vec<String> {
    let source = Source::new("a.toml", text);
    let said = |table: Result<Table<Form>, FileError>| match table {
        Ok(table) => table.value.item.into_iter().map(|it| it.title).collect(),
        Err(fault) => fault.to_string(),
    };
    source.tables().unwrap().map(said).collect()
}

#[test]
fn a_heading_within_a_string_is_text_and_an_open_string_hides_no_table() {
    let closed = "[[item]]\ntitle = '''a\n[[item]]\nb'''\n[[item.item]]\n[[item]]\ntitle = 'c'";
    assert_eq!(read(closed), ["a\n[[item]]\nb", "c"]);
    let open = read("[[item]]\ntitle = '''a\n[[item]]\ntitle = '''\nb'''\n[[item]]\ntitle = 'c'");
    assert!(open[0].starts_with("a.toml:"), "{open:?}");
    assert_eq!(open[1..], ["b", "c"]);
}

#[test]
fn strings_lose_stray_spaces_and_escaped_control_characters() {
    let typed = r#"item = [{ title = " a\u001b[2J\u009b\u202e b " }]"#;
    assert_eq!(read(typed), ["a[2J b"]);
}

#[test]
fn a_table_that_is_huge_or_deep_is_refused_alone() {
    for value in ["1,".repeat(1 << 20), "[".repeat(100_000)] {
        let read = read(&format!("[[item]]\na = [{value}]\n[[item]]\ntitle = 'b'"));
        assert!(read[0].starts_with("a.toml:") && read[0].len() < 100);
        assert_eq!(read[1..], ["b"]);
    }
}

#[test]
fn a_mistyped_key_gets_its_line_and_the_nearest_right_one() {
    let source = Source::new("a.toml", "# 詰将棋\ntitel = 1\n");
    insta::assert_snapshot!(source.parse::<Form>().unwrap_err().report(), @r"
    error: unknown key `titel`
     --> a.toml:2:1
      |
    2 | titel = 1
      | ^^^^^
      |
      = help: did you mean `title`?
    ");
}

#[test]
fn the_usual_slips_are_told_how_to_be_mended() {
    let slips = [
        "fromat = 1",
        "format = 2\nnew = true",
        "format = '1'",
        "zebra = 1",
        "title = “Club”",
        "title ＝ 'Club'",
        "count = １",
        r#"title = "C:\shogi""#,
        r#"title = "C:\Users""#,
        "title = 7",
        "title = Club",
        "title = 'a'\ntitle = 'b'",
        "count = '7'",
        "count = -7",
        "item = 'a b'",
        "[item]",
    ];
    let said = slips.map(|text| {
        let fault = Source::new("a.toml", text).parse::<Form>().unwrap_err();
        format!("{text}\n    {fault}")
    });
    insta::assert_snapshot!(said.join("\n"));
}
