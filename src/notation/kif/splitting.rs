//! Where one record ends and the next begins. KIF has no mark for that.

use std::collections::HashSet;

use super::line::Line;
use crate::notation::japanese::player;
use crate::notation::record::{Span, ending_words, pieces_of};

/// What has been seen of one record.
#[derive(Default)]
struct Seen<'a> {
    names: HashSet<&'a str>,
    rows: usize,
    moves: bool,
    declared: bool,
    /// The line that starts the next record, should there turn out to be one.
    next: Option<usize>,
    /// Is there more reason to expect another record than a line of text among the moves?
    is_over: bool,
}

impl<'a> Seen<'a> {
    /// Takes in the line at `at`, and says where the next record starts if this line shows that one has.
    fn ends(&mut self, text: &'a str, at: usize) -> Option<usize> {
        let line = &Line::of(text);
        let drawn = self.rows >= 9;
        if let Line::Declaration = line {
            let declared = std::mem::replace(&mut self.declared, true);
            return (declared || drawn || self.moves).then_some(at);
        }
        let (name, of_position) = match *line {
            Line::Header(name, _) => (Some(name), false),
            Line::Handicap(_) => (Some("手合割"), true),
            Line::Hand(..) | Line::Row(_) | Line::Border { .. } => (None, true),
            _ => (None, false),
        };
        let is_upper_hand = matches!(line, Line::Hand("後手" | "上手" | "玉方" | "受方", _));
        let name = name.or(is_upper_hand.then_some("後手の持駒"));
        let repeated = name.is_some_and(|name| !self.names.insert(name));
        if self.moves {
            self.is_over |= repeated || name.and_then(player).is_some();
            match line {
                _ if of_position => return Some(self.next.unwrap_or(at)),
                Line::Heading => return Some(self.next.unwrap_or(at)),
                Line::Numbered(1, ..) if self.next.is_some() => return self.next,
                Line::Marked(_) if self.next.is_some() && self.is_over => return self.next,
                Line::Numbered(..) | Line::Marked(_) | Line::Variation(_) => {
                    (self.next, self.is_over) = (None, text.contains("まで"));
                }
                Line::Summary(_) => (self.next, self.is_over) = (None, true),
                Line::Unknown if ending_words::is_known(text) => self.is_over = true,
                Line::Header(..) | Line::Unknown => self.next = self.next.or(Some(at)),
                _ => {}
            }
            return None;
        }
        match line {
            Line::Row(_) if drawn && self.next.is_some() => return self.next,
            Line::Row(_) => self.rows += 1,
            Line::Numbered(..) | Line::Marked(_) | Line::Summary(_) => {
                (self.moves, self.next, self.is_over) = (true, None, text.contains("まで"));
            }
            Line::Skipped | Line::Unknown if drawn => self.next = self.next.or(Some(at)),
            _ if drawn && repeated => self.next = self.next.or(Some(at)),
            // What still belongs to this diagram shows that a gap before it was no border.
            Line::Hand(..) | Line::Turn(_) | Line::Played(..) | Line::Heading if !is_upper_hand => {
                self.next = None;
            }
            _ => {}
        }
        None
    }
}

pub(super) fn records(text: &str) -> impl Iterator<Item = Span> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = start..text.len();
        let mut seen = Seen::default();
        let end = pieces_of(text, rest.clone(), '\n')
            .find_map(|(span, line)| seen.ends(line, span.start));
        start = end.unwrap_or(text.len());
        (!rest.is_empty()).then_some(rest.start..start)
    })
}
