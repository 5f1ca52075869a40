//! The app's text, as cursive's text views.

use std::cmp::Ordering;

use cursive::style::ColorStyle;
use cursive::utils::markup::StyledString;
use cursive::view::Resizable;
use cursive::views::{DummyView, Layer, LinearLayout, TextView};
use cursive::{Vec2, View};
use unicode_width::UnicodeWidthStr;

use super::clicks::clickable;
use super::pen::{Column, padded};
use super::theme::Theme;
use super::{charts, keys};
use crate::app::view::{Block, MoveList, Tone, unbreakable};
use crate::app::{Action, Key};

/// No line ends beside it.
const WORD_JOINER: char = '\u{2060}';
const MOVE_WIDTH: usize = 10;

impl Column {
    pub(super) fn rows_of(self, view: &mut impl View) -> usize {
        view.required_size(Vec2::new(self.width, usize::MAX / 2)).y
    }

    /// The blocks, and the index among them of the choice that is in focus.
    pub(super) fn lay_out(
        self,
        blocks: &[Block],
        focus: Option<usize>,
    ) -> (LinearLayout, Option<usize>) {
        let (mut column, mut focused, mut choices) = (LinearLayout::vertical(), None, 0);
        for group in blocks.chunk_by(|a, b| self.term(a).is_some() && self.term(b).is_some()) {
            let terms = group.iter().filter_map(|block| self.term(block));
            let indent = terms.map(|term| term.width()).max().unwrap_or(0);
            let indent = (indent + 1 + usize::from(indent > 1)).min(self.width / 2);
            for block in group {
                let term = self.term(block).unwrap_or_default();
                match block {
                    Block::Gap => column.add_child(DummyView),
                    Block::Paragraph(spans) => column.add_child(self.paragraph(spans)),
                    Block::Term(_, meaning) => {
                        column.add_child(self.hanging(term, indent, meaning))
                    }
                    Block::Keys(_, meaning, click) => {
                        let row = self.hanging(term, indent, &(Tone::Plain, meaning.clone()));
                        column.add_child(clickable(row, click.clone()));
                    }
                    Block::Choice { text, is_numbered } => {
                        let number = is_numbered.then(|| format!("{}  ", choices + 1));
                        let is_chosen = focus == Some(choices);
                        focused = is_chosen.then_some(column.len()).or(focused);
                        let row = self.choice(&number.unwrap_or_default(), text, is_chosen);
                        column.add_child(clickable(row, Some(Action::Choose(choices))));
                        choices += 1;
                    }
                    &Block::Button(command, ref label) => {
                        let key = keys::name(&command.into());
                        let is_default = Key::of(&command.into()) == Key::Enter;
                        focused = is_default.then_some(column.len()).or(focused);
                        let row = self.choice("", &format!("{label} ({key})"), is_default);
                        column.add_child(clickable(row, Some(command.into())));
                    }
                    Block::Moves(list) => column.add_child(self.moves(list, usize::MAX)),
                    Block::Chart(chart) => {
                        let height = self.height.saturating_sub(self.rows_of(&mut column));
                        for line in charts::lines(chart, Column { height, ..self }) {
                            column.add_child(TextView::new(line).no_wrap());
                        }
                    }
                }
            }
        }
        (column, focused)
    }

    fn term(self, block: &Block) -> Option<StyledString> {
        match block {
            Block::Term((tone, term), _) => Some(self.theme.span(*tone, term)),
            Block::Keys(actions, ..) => {
                let names: Vec<_> = actions.iter().map(keys::name).collect();
                Some(self.theme.span(Tone::Strong, &names.join(" ")))
            }
            _ => None,
        }
    }

    pub(super) fn paragraph(self, spans: &[(Tone, String)]) -> TextView {
        let span = |(tone, text): &(Tone, String)| {
            // A move stays on one line, and so does any word with a hyphen.
            let shown = self.theme.shown(text);
            let japanese = unbreakable(&shown).into_iter().map(|(part, is_whole)| {
                match is_whole && !part.is_ascii() {
                    true => Vec::from_iter(part.chars().map(String::from))
                        .join(&WORD_JOINER.to_string()),
                    false => part.into(),
                }
            });
            let joined = String::from_iter(japanese).replace('-', &format!("-{WORD_JOINER}"));
            // It is ASCII already where it must be, but for the joiners.
            let theme = Theme {
                ascii: false,
                ..self.theme
            };
            theme.span(*tone, &joined.replace(&format!("{WORD_JOINER} "), " "))
        };
        TextView::new(StyledString::concatenate(spans.iter().map(span)))
    }

    fn hanging(self, lead: StyledString, indent: usize, text: &(Tone, String)) -> LinearLayout {
        let text = self.paragraph(std::slice::from_ref(text));
        LinearLayout::horizontal()
            .child(TextView::new(lead).fixed_width(indent))
            .child(text.fixed_width(self.width.saturating_sub(indent)))
    }

    fn choice(self, number: &str, text: &str, is_chosen: bool) -> impl View {
        let lead = format!("{} {number}", if is_chosen { '▸' } else { '·' });
        let lead = self.theme.span(Tone::Strong, &lead);
        let row = self.hanging(lead, 2 + number.len(), &(Tone::Plain, text.into()));
        match is_chosen {
            true => Layer::with_color(row, self.theme.raised().color),
            false => Layer::with_color(row, ColorStyle::inherit_parent()),
        }
    }

    /// A move and its reply to a row, or one move in a narrow column: at most `rows`, around the current one.
    pub(super) fn moves(self, list: &MoveList, rows: usize) -> TextView {
        let digits = (list.first + list.moves.len() - 1).to_string().len();
        let across = (self.width.saturating_sub(digits + 2) / MOVE_WIDTH).clamp(1, 2);
        let numbered: Vec<_> = (list.first..).zip(&list.moves).collect();
        let all: Vec<_> = numbered.chunks(across).collect();
        let current = (list.current + 1)
            .saturating_sub(list.first)
            .div_ceil(across);
        let end = current.saturating_add(rows / 2).max(rows).min(all.len());
        let mut text = StyledString::new();
        for row in &all[end.saturating_sub(rows)..end] {
            let line_end = if text.is_empty() { "" } else { "\n" };
            let number = format!("{line_end}{:>digits$}. ", row[0].0);
            text.append(self.theme.span(Tone::Dim, &number));
            for (number, mv) in *row {
                let tone = match number.cmp(&list.current) {
                    Ordering::Less => Tone::Plain,
                    Ordering::Equal => Tone::Accent,
                    Ordering::Greater => Tone::Dim,
                };
                let width = MOVE_WIDTH.max(mv.width() + 1);
                text.append(self.theme.span(tone, &padded(mv, width, self.theme)));
            }
        }
        TextView::new(text).no_wrap()
    }
}
