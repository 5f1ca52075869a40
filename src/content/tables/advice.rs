//! The TOML parser's complaints, in a teacher's words.

/// serde's terms, and ours.
const TERMS: [(&str, &str); 14] = [
    ("unknown field", "unknown key"),
    ("unknown variant", "unknown value"),
    ("missing field", "missing key"),
    ("invalid type: ", "found "),
    ("invalid value: ", "found "),
    ("found sequence", "found a list"),
    ("found map", "found a table"),
    ("expected a sequence", "expected a list"),
    ("expected a boolean", "expected true or false"),
    ("expected u16", "expected a number from 0 to 65535"),
    ("expected u32", "expected a whole number"),
    ("expected usize", "expected a whole number"),
    ("expected i64", "expected a whole number"),
    ("wanted string or table", "expected a string"),
];

/// The cause of an error in this line, and perhaps how to fix it.
pub(super) fn on(message: &str, line: &str) -> (String, Option<String>) {
    let reword = |cause: String, (theirs, ours): &(&str, &str)| cause.replacen(theirs, ours, 1);
    let cause = TERMS.iter().fold(message.to_owned(), reword);
    if let Some((unknown, expected)) = cause.split_once(", expected ")
        && unknown.starts_with("unknown ")
        && let Some(typed) = quoted(unknown).next()
        // No struct has the key `format`, which is checked before them.
        && let Some(name) = nearest(typed, quoted(expected).chain(["format"]))
    {
        return (unknown.into(), Some(format!("did you mean `{name}`?")));
    }
    let help = usual_slip(&cause, line.trim_start()).map(str::to_owned);
    (cause, help)
}

fn usual_slip(cause: &str, line: &str) -> Option<&'static str> {
    let says = |words| cause.contains(words);
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    let is_full_width = |sign| ('！'..='～').contains(&sign);
    Some(match () {
        _ if value.starts_with(['“', '”', '‘', '’', '„', '«', '「', '＂']) => {
            "use straight quotes: \"...\""
        }
        _ if line.split(['"', '\'']).next()?.contains(is_full_width) => {
            "outside quotes, type signs and digits at half width"
        }
        _ if value.contains('\\') && (says("escape") || says("unicode")) => {
            "put text that has a \\ in single quotes: 'C:\\shogi'"
        }
        _ if says("expected a list") && line.starts_with('[') => {
            "this heading needs two brackets at each end"
        }
        _ if says("expected a list") => {
            "put each item in quotes, and all in brackets: [\"a\", \"b\"]"
        }
        _ if says("expected a string") && !value.starts_with(['[', '{']) => "put it in quotes",
        _ if says("found string") && (says("number") || says("true or")) => "leave out the quotes",
        _ if says("duplicate key") => "remove one, or add the [[heading]] that is missing above it",
        _ => return None,
    })
}

fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// The name that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let lower = crate::notation::normalised(typed).to_lowercase();
    // One slip comes first: in a word as short as `id` it leaves little likeness.
    let is_one_slip = |name| strsim::osa_distance(&lower, name) <= 1;
    let others = names.into_iter().filter(|&name| name != typed);
    others
        .map(|name| (is_one_slip(name), strsim::jaro_winkler(&lower, name), name))
        .filter(|&(is_one_slip, likeness, _)| is_one_slip || likeness > 0.75)
        .max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))
        .map(|(.., name)| name)
}
