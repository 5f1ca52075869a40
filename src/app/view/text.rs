//! Worded paragraphs, and what stands among them.

use super::Chart;
use crate::app::action::{Action, Command};

/// The part that a piece of text plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Strong,
    Dim,
    Accent,
    Good,
    Bad,
}

impl Tone {
    pub(in crate::app) fn of(right: bool) -> Tone {
        if right { Tone::Good } else { Tone::Bad }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MoveList {
    /// The number of the first, which is odd.
    pub first: usize,
    pub moves: Vec<String>,
    /// The number of the one on the board.
    pub current: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    Gap,
    Paragraph(Vec<(Tone, String)>),
    /// A term and its meaning. Neighbours line up.
    Term((Tone, String), (Tone, String)),
    /// The same, with whatever the shell has for these actions as the term. A click gives the last field.
    Keys(Vec<Action>, String, Option<Action>),
    /// One of the answers that [`Action::Choose`] counts.
    Choice {
        text: String,
        is_numbered: bool,
    },
    Button(Command, String),
    Moves(MoveList),
    Chart(Chart),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Text(Vec<Block>);

impl Text {
    pub(crate) fn blocks(&self) -> &[Block] {
        let trailing = usize::from(self.0.last() == Some(&Block::Gap));
        &self.0[..self.0.len() - trailing]
    }

    pub(super) fn choices(&self) -> usize {
        let is_choice = |block: &&Block| matches!(block, Block::Choice { .. });
        self.0.iter().filter(is_choice).count()
    }

    pub(crate) fn has_numbers(&self) -> bool {
        (self.0.iter()).any(|block| {
            matches!(
                block,
                Block::Choice {
                    is_numbered: true,
                    ..
                }
            )
        })
    }

    pub(crate) fn push(&mut self, block: Block) -> &mut Text {
        self.0.push(block);
        self
    }

    pub(crate) fn toned(&mut self, tone: Tone, text: impl Into<String>) -> &mut Text {
        self.push(Block::Paragraph(vec![(tone, text.into())]))
    }

    pub(crate) fn heading(&mut self, text: impl Into<String>) -> &mut Text {
        self.toned(Tone::Accent, text)
    }

    pub(crate) fn plain(&mut self, text: impl Into<String>) -> &mut Text {
        self.toned(Tone::Plain, text)
    }

    pub(crate) fn dim(&mut self, text: impl Into<String>) -> &mut Text {
        self.toned(Tone::Dim, text)
    }

    /// A paragraph for each, if there are any.
    pub(crate) fn each(
        &mut self,
        tone: Tone,
        texts: impl IntoIterator<Item = String>,
    ) -> &mut Text {
        (texts.into_iter()).fold(self, |all, text| all.toned(tone, text))
    }

    /// An empty line, unless this is the top or there is one already.
    pub(crate) fn gap(&mut self) -> &mut Text {
        match self.0.last() {
            None | Some(Block::Gap) => self,
            Some(_) => self.push(Block::Gap),
        }
    }

    pub(crate) fn term(&mut self, term: impl Into<String>, meaning: String) -> &mut Text {
        self.push(Block::Term(
            (Tone::Strong, term.into()),
            (Tone::Plain, meaning),
        ))
    }

    pub(crate) fn choice(&mut self, text: String) -> &mut Text {
        let is_numbered = false;
        self.push(Block::Choice { text, is_numbered })
    }

    pub(crate) fn numbered_choice(&mut self, text: String) -> &mut Text {
        let is_numbered = true;
        self.push(Block::Choice { text, is_numbered })
    }

    pub(crate) fn button(&mut self, command: Command, label: String) -> &mut Text {
        self.gap().push(Block::Button(command, label))
    }

    /// A line from its start, of which `current` moves are on the board.
    pub(crate) fn moves(&mut self, moves: Vec<String>, current: usize) -> &mut Text {
        match moves.is_empty() {
            true => self,
            false => self.push(Block::Moves(MoveList {
                first: 1,
                moves,
                current,
            })),
        }
    }
}
