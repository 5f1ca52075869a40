//! Lists and paragraphs, joined as the language joins them.

use std::fmt::Display;

use super::{Wording, say};

impl Wording {
    /// "a, b and c".
    pub(crate) fn and(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list("join-and", items)
    }

    /// "a, b or c".
    pub(crate) fn or(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list("join-or", items)
    }

    /// "2 misses and 1 hint": each message with its `$count`, unless that is zero.
    pub(super) fn counts<'a>(self, counts: impl IntoIterator<Item = (&'a str, usize)>) -> String {
        let some = counts.into_iter().filter(|&(_, count)| count > 0);
        self.and(some.map(|(id, count)| say!(self, id, count)))
    }

    /// "a, b, c".
    pub(crate) fn series(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.joined("join-items", &written(items))
    }

    /// "a and b; c".
    pub(super) fn groups(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.joined("join-groups", &written(items))
    }

    /// One after the other, as a paragraph.
    pub(crate) fn sentences(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.joined("join-sentences", &written(items))
    }

    fn list(self, conjunction: &str, items: impl IntoIterator<Item = impl Display>) -> String {
        match written(items).split_last() {
            Some((second, others @ [_, ..])) => {
                let first = self.joined("join-items", others);
                say!(self, conjunction, first, second)
            }
            only => only.map(|(item, _)| item.clone()).unwrap_or_default(),
        }
    }

    /// By halves, since a record may bring a very long list.
    fn joined(self, id: &str, items: &[String]) -> String {
        match items.split_at(items.len() / 2) {
            ([], only) => only.concat(),
            (first, second) => {
                let (first, second) = (self.joined(id, first), self.joined(id, second));
                say!(self, id, first, second)
            }
        }
    }
}

/// Leaves out what is empty.
fn written(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    let items = items.into_iter().map(|item| item.to_string());
    items.filter(|item| !item.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn lists_and_sentences_are_joined_as_the_language_does() {
        let english = Wording::default();
        let lists = [0, 1, 2, 5].map(|length| english.or(1..=length));
        assert_eq!(lists, ["", "1", "1 or 2", "1, 2, 3, 4 or 5"]);
        assert_eq!(english.sentences(["1.", "", "2.", "3."]), "1. 2. 3.");
        let pseudo = english.in_language(Language::PSEUDO);
        assert_eq!(pseudo.sentences(["1.", "2."]), "1.2.");
    }
}
