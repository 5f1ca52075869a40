//! What is to be shown, as plain data: no cells, colours or keys.

mod board;
mod chart;
mod pieces;
mod speech;
mod text;

pub(crate) use board::{Arrow, Board, HandName, Marks, Mode, Paint, Sign};
pub(crate) use chart::{Bar, Chart, Graph};
pub(crate) use pieces::{Face, PieceSet};
pub(crate) use speech::Spoken;
pub(crate) use text::{Block, MoveList, Text, Tone};

use std::time::Duration;

use super::action::{Action, Command};
use crate::shogi::{Piece, Square};
pub(crate) use crate::text::{Language, Wording, ascii, say, unbreakable};
pub(crate) use crate::trainer::settings::{Colours, Faces, Settings, Theme};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct View {
    pub settings: Settings,
    /// Those of the settings or the language, as far as the shell can show them.
    pub faces: Faces,
    /// For the few words that a shell adds, such as the labels of its own keys.
    pub wording: Wording,
    pub title: String,
    /// Where the learner stands, beside the title.
    pub standing: String,
    pub is_home: bool,
    pub tabs: Option<Tabs>,
    pub board: Option<Board>,
    /// Beside the board, above all else.
    pub graph: Option<Graph>,
    pub list: Vec<Row>,
    pub text: Text,
    /// Shown only where there is room.
    pub aside: Text,
    /// The aside matters more than the legend of the pieces.
    pub aside_comes_first: bool,
    /// A game's moves, of which as many are shown as there is room for.
    pub moves: Option<MoveList>,
    pub tray: Option<Tray>,
    pub month: Option<Month>,
    pub form: Vec<Field>,
    /// The row of the list, choice in the text or field of the form.
    pub focus: Option<usize>,
    pub prompt: Option<Prompt>,
    pub confirmation: Option<Confirmation>,
    pub notice: Option<String>,
    /// What works now, the most useful first.
    pub offers: Vec<Offer>,
    /// An answer is being worked out. A shell may wait a moment for it, so that "Thinking" does not flicker.
    pub is_waiting: bool,
    pub refresh: Refresh,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tabs {
    pub names: Vec<String>,
    pub open: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Row {
    /// Begins a new group.
    pub header: Option<String>,
    pub label: String,
    pub detail: String,
    /// What it is for. A shell that shows this for every row can leave out the view's text.
    pub about: String,
    pub done: bool,
}

/// The pieces that the editor can add.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tray {
    pub caption: String,
    pub pieces: [Piece; 16],
    pub held: Option<Piece>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Month {
    pub name: String,
    pub weekdays: Vec<String>,
    /// The weekday of the first, from 0.
    pub first: usize,
    /// Each day's sign, if it has one.
    pub days: Vec<(Option<char>, Tone)>,
    pub chosen: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Field {
    pub label: String,
    pub value: String,
    /// The value is a suggestion, which typing replaces.
    pub is_suggested: bool,
    pub has_lines: bool,
}

/// A line that may be typed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prompt {
    pub asks_for: Typed,
    pub hint: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typed {
    Move,
    Squares,
    Position,
}

/// A question that [`Command::Yes`] and [`Command::No`] answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Confirmation {
    pub text: String,
    /// The piece that may promote, and where it arrives.
    pub promotion: Option<(Piece, Square)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub action: Action,
    pub label: String,
    pub prominence: Prominence,
    /// Asked before the action is taken, since it costs something.
    pub warning: Option<String>,
    /// Whoever points does the same without it.
    pub is_for_keys: bool,
    /// It is the obvious next thing.
    pub leads_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prominence {
    Main,
    /// Seldom wanted, or shown with others of its kind.
    Minor,
    /// Another way to do what is offered already.
    Hidden,
}

/// When the view next changes by itself, and wants an [`Action::Tick`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Refresh {
    #[default]
    Idle,
    Clock,
    After(Duration),
}

impl Refresh {
    pub(crate) fn delay(self) -> Duration {
        match self {
            // Midnight changes an idle screen too.
            Refresh::Idle => Duration::from_secs(20),
            Refresh::Clock => Duration::from_millis(100),
            Refresh::After(delay) => delay,
        }
    }
}

impl Row {
    pub(super) fn new(label: impl Into<String>, detail: impl Into<String>) -> Row {
        Row {
            label: label.into(),
            detail: detail.into(),
            ..Row::default()
        }
    }

    pub(super) fn about(self, about: String) -> Row {
        Row { about, ..self }
    }
}

impl Field {
    pub(super) fn new(label: String, value: impl Into<String>) -> Field {
        Field {
            label,
            value: value.into(),
            ..Field::default()
        }
    }
}

impl View {
    /// Shows a form of one field.
    pub(super) fn ask_for(&mut self, field: Field) {
        (self.form, self.focus) = (vec![field], Some(0));
    }

    /// How many things [`View::focus`] can be on.
    pub(crate) fn focusable(&self) -> usize {
        self.list.len() + self.form.len() + self.text.choices()
    }

    /// How many things [`Action::Choose`] can choose.
    pub(super) fn choosable(&self) -> usize {
        let pieces = self.tray.as_ref().map_or(0, |tray| tray.pieces.len());
        self.focusable() + pieces + self.month.as_ref().map_or(0, |month| month.days.len())
    }

    /// Is a position, typed or pasted, of any use here?
    pub(crate) fn takes_positions(&self) -> bool {
        let at_the_prompt = (self.prompt.as_ref()).is_some_and(|it| it.asks_for == Typed::Position);
        at_the_prompt || self.form.iter().any(|field| field.has_lines)
    }

    pub(crate) fn offer_of(&self, command: Command) -> Option<&Offer> {
        self.offers.iter().find(|it| it.action == command.into())
    }

    pub(super) fn offer(&mut self, action: impl Into<Action>, label: String) -> &mut Offer {
        let action = action.into();
        let is_first = !self.offers.iter().any(|it| it.leads_on);
        self.offers.push(Offer {
            leads_on: is_first && matches!(action, Action::Do(Command::Proceed | Command::Done)),
            is_for_keys: !matches!(action, Action::Do(_)),
            action,
            label,
            prominence: Prominence::Main,
            warning: None,
        });
        let last = self.offers.len() - 1;
        &mut self.offers[last]
    }

    pub(super) fn offer_minor(&mut self, command: Command, label: String) -> &mut Offer {
        let offer = self.offer(command, label);
        offer.prominence = Prominence::Minor;
        offer
    }

    /// Lets these work without naming them.
    pub(super) fn allow(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            let offer = self.offer(command, String::new());
            (offer.prominence, offer.leads_on) = (Prominence::Hidden, false);
        }
    }

    /// Puts the focus on a row or a choice, and says what choosing it does.
    pub(super) fn focus_on(&mut self, index: usize, label: String) {
        self.focus = Some(index);
        self.offer(Action::Choose(index), label);
    }

    /// Asks a question, with the labels of yes and of no. Beginning another move is a no.
    pub(super) fn ask(&mut self, text: String, yes: String, no: String) {
        let promotion = None;
        self.confirmation = Some(Confirmation { text, promotion });
        self.offer_answers(yes, no);
        if let Some(board) = self.board.as_mut().filter(|it| it.mode == Mode::Move) {
            board.mode = Mode::Retry;
        }
    }

    pub(super) fn offer_answers(&mut self, yes: String, no: String) {
        self.offer(Command::Yes, yes);
        self.offer(Command::No, no);
        self.offer(Command::Cancel, say!(self.wording, "action-cancel"));
        self.allow([Command::Erase]);
    }

    /// The way along a line of moves.
    pub(super) fn offer_steps(&mut self) {
        self.offer(Command::Backward, say!(self.wording, "action-step-back"));
        self.offer(Command::Forward, say!(self.wording, "action-step-on"));
        self.offer_minor(Command::First, say!(self.wording, "action-first"));
        self.offer_minor(Command::Last, say!(self.wording, "action-last"));
    }

    /// Gives a header to each row that begins a group.
    pub(super) fn push_row(&mut self, group: String, row: Row) {
        let current = self.list.iter().rev().find_map(|row| row.header.as_ref());
        let header = (current != Some(&group)).then_some(group);
        self.list.push(Row { header, ..row });
    }
}
