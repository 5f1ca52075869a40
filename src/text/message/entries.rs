//! A translated message is headed by the fingerprint of the English that it was made from: `# en: 3fa9c2`.

use crate::content::fingerprint;

pub(super) const STAMP: &str = "# en: ";

/// A message as it stands in its file.
pub(super) struct Entry<'a> {
    pub id: &'a str,
    pub stamp: Option<&'a str>,
    pub text: &'a str,
}

impl Entry<'_> {
    pub(super) fn fingerprint(&self) -> String {
        fingerprint([self.text])
    }
}

/// Found without parsing: a message begins with a letter in the first column, and ends at the next, or at a comment.
pub(super) fn entries(file: &str) -> Vec<Entry<'_>> {
    let is_start =
        |&at: &usize| file[at..].starts_with(|it: char| it.is_ascii_alphabetic() || it == '#');
    let starts = Vec::from_iter(
        file.match_indices('\n')
            .map(|(at, _)| at + 1)
            .filter(is_start)
            .chain([file.len()]),
    );
    let (mut all, mut stamp) = (Vec::new(), None);
    for text in starts.windows(2).map(|pair| &file[pair[0]..pair[1]]) {
        match text.split_once(" =").filter(|_| !text.starts_with('#')) {
            Some((id, _)) => all.push(Entry {
                id,
                stamp: stamp.take(),
                text,
            }),
            None => stamp = text.strip_prefix(STAMP).map(str::trim),
        }
    }
    all
}

/// Without the messages whose English has changed since.
pub(crate) fn up_to_date(translated: &str, english: &str) -> String {
    let english = entries(english);
    let is_current = |own: &&Entry| {
        let source = english.iter().find(|it| it.id == own.id);
        own.stamp
            .zip(source)
            .is_none_or(|(stamp, source)| stamp == source.fingerprint())
    };
    entries(translated)
        .iter()
        .filter(is_current)
        .map(|it| it.text)
        .collect()
}

#[test]
fn a_message_whose_english_has_changed_is_left_out() {
    let english = "### About\n\na = One\n    .b = { $c ->\n *[d] e\n}\n# Why\nf = Two\n";
    let stamps = Vec::from_iter(entries(english).iter().map(Entry::fingerprint));
    let translated = format!(
        "###\n{STAMP}{}\na = Een\n{STAMP}{}\nf = Twee\nown-g = Drie\n",
        stamps[0], stamps[1]
    );
    assert_eq!(
        up_to_date(&translated, &english.replace('\n', "\r\n")),
        "a = Een\nf = Twee\nown-g = Drie\n"
    );
    assert_eq!(
        up_to_date(&translated, &english.replace("] e", "] h")),
        "f = Twee\nown-g = Drie\n"
    );
}
