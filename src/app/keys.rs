//! Which key stands for which action, in either shell. A letter has one meaning, whichever screen offers it.

use std::fmt;

use super::action::{Action, Command, Direction};
use super::view::{Face, Mode, Offer, Typed, View, say};
use crate::shogi::Kind;

const PAGE_OF_ROWS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Del,
    Arrow(Direction),
    Home,
    End,
    PageUp,
    PageDown,
}

use Key::*;

const UP: Key = Arrow(Direction::Up);
const DOWN: Key = Arrow(Direction::Down);
const LEFT: Key = Arrow(Direction::Left);
const RIGHT: Key = Arrow(Direction::Right);

/// Each command goes by its first key. Where two that are on offer share a key, the earlier has it.
const KEYS: &[(Command, &[Key])] = &[
    (Command::Yes, &[Char('y'), Char('Y'), Char('+')]),
    (Command::No, &[Char('n'), Char('N'), Char('=')]),
    (Command::Cancel, &[Esc]),
    (Command::Back, &[Esc, Char('q')]),
    (Command::Help, &[Char('?')]),
    (Command::Reference, &[Char('g')]),
    (Command::NextFaces, &[Char('t')]),
    (Command::Flip, &[Char('f')]),
    (Command::Next, &[Char('n')]),
    (Command::Previous, &[Char('p')]),
    (Command::Done, &[Char('d')]),
    (Command::Undo, &[Char('u')]),
    (Command::Erase, &[Backspace, Del]),
    (Command::Again, &[Char('r')]),
    (Command::GiveUp, &[Char('x')]),
    (Command::Hint, &[Char('h')]),
    (Command::Solution, &[Char('s')]),
    (Command::Why, &[Char('w')]),
    (Command::PlayOn, &[Char('o')]),
    (Command::TryBlock, &[Char('b')]),
    (Command::ThinkLonger, &[Char('z')]),
    (Command::Examine, &[Char('e')]),
    (Command::SwitchMode, &[Char('m')]),
    (Command::Save, &[Char('a')]),
    (Command::NextLevel, &[Char('l')]),
    (Command::Browse, &[Char('c')]),
    (Command::Invert, &[Char('i')]),
    (Command::MarkRank, &[Char('-')]),
    (Command::MarkFile, &[Char('|')]),
    (Command::ToHand, &[Char('*')]),
    (Command::AskForText, &[Char('v')]),
    (Command::Share, &[Char('@')]),
    (Command::Forward, &[RIGHT, Char(' '), Char('n')]),
    (Command::Backward, &[LEFT, Char('u'), Char('p')]),
    (Command::First, &[Home]),
    (Command::Last, &[End]),
    (Command::NextItem, &[Tab]),
    (Command::PreviousItem, &[BackTab]),
    (Command::NextValue, &[RIGHT]),
    (Command::PreviousValue, &[LEFT]),
    (Command::Expand, &[RIGHT]),
    (Command::Collapse, &[LEFT]),
    (Command::NextMonth, &[PageDown]),
    (Command::PreviousMonth, &[PageUp]),
    (Command::Proceed, &[Enter, Char(' ')]),
];

impl Key {
    pub(crate) fn of(action: &Action) -> Key {
        let keys = KEYS.iter().find(|(it, _)| *action == Action::Do(*it));
        keys.map_or(Enter, |(_, keys)| keys[0])
    }
}

/// What is printed on it.
impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Char(letter) => write!(out, "{letter}"),
            Arrow(way) => out.write_str(["↑", "↓", "←", "→"][way as usize]),
            PageUp => out.write_str("PgUp"),
            PageDown => out.write_str("PgDn"),
            Backspace => out.write_str("Del"),
            BackTab => out.write_str("Shift-Tab"),
            key => write!(out, "{key:?}"),
        }
    }
}

impl View {
    /// Enter also takes the square or the row in focus.
    pub(crate) fn offer_for(&self, key: Key) -> Option<&Offer> {
        let mut commands = KEYS.iter().filter(|(_, keys)| keys.contains(&key));
        let in_focus =
            |it: &&Offer| matches!(key, Enter | Char(' ')) && !matches!(it.action, Action::Do(_));
        (commands.find_map(|&(command, _)| self.offer_of(command)))
            .or_else(|| self.offers.iter().find(in_focus))
    }

    /// What a key means while nothing is being typed: for the cursor, an offer, the tabs or the rows.
    pub(crate) fn action_for(&self, key: Key) -> Option<Action> {
        let mode = self.board.as_ref().map_or(Mode::Look, |board| board.mode);
        let has_cursor = mode.has_cursor() || self.month.is_some();
        if let (Arrow(direction), true, None) = (key, has_cursor, &self.confirmation) {
            return Some(Action::Point(direction));
        } else if let Some(offer) = self.offer_for(key) {
            return Some(offer.action.clone());
        } else if let (Some(tabs), RIGHT | Tab | LEFT | BackTab) = (&self.tabs, key) {
            let count = tabs.names.len();
            let step = if matches!(key, RIGHT | Tab) {
                1
            } else {
                count - 1
            };
            return Some(Action::OpenTab((tabs.open + step) % count));
        }
        let (count, has_items) = (
            self.focusable(),
            !self.list.is_empty() || self.graph.is_some(),
        );
        Some(match (key, self.focus.filter(|_| count > 0)) {
            (Char(digit @ '1'..='9'), _) if self.text.has_numbers() => {
                Action::Choose(usize::from(digit as u8 - b'1'))
            }
            (UP | Char('k') | BackTab, Some(at)) => Action::Focus((at + count - 1) % count),
            (DOWN | Char('j') | Tab, Some(at)) => Action::Focus((at + 1) % count),
            (PageUp, Some(at)) => Action::Focus(at.saturating_sub(PAGE_OF_ROWS)),
            (PageDown, Some(at)) => Action::Focus((at + PAGE_OF_ROWS).min(count - 1)),
            (Home, Some(_)) => Action::Focus(0),
            (End, Some(_)) => Action::Focus(count - 1),
            (UP | Char('k'), None) if has_items => Command::PreviousItem.into(),
            (DOWN | Char('j'), None) if has_items => Command::NextItem.into(),
            _ => return None,
        })
    }

    /// The line that this character begins at the prompt, if it begins one.
    pub(crate) fn line_begun_by(&self, first: char) -> Option<String> {
        let capital = first.to_uppercase().to_string();
        let is_piece = Kind::ALL.iter().any(|&it| Face(it).letters() == capital);
        let begins = match self.prompt.as_ref()?.asks_for {
            // A question has a use for y and n.
            Typed::Move | Typed::Position if is_piece && self.confirmation.is_none() => true,
            Typed::Position => self.offer_for(Char(first)).is_none(),
            _ => {
                first.is_ascii_digit()
                    || first.is_ascii_uppercase()
                    || ":+".contains(first)
                    || !first.is_ascii()
            }
        };
        begins.then(|| String::from_iter(Some(first).filter(|&first| first != ':')))
    }

    /// A piece's small letter may begin a move or a position, so on a board the action of that key waits for Enter.
    /// This is that action, if just such a letter is typed, and the question to show meanwhile.
    pub(crate) fn awaited(&self, typed: &str) -> Option<(&Offer, String)> {
        let letter: char = typed.parse().ok()?;
        let is_piece =
            self.prompt.as_ref()?.asks_for != Typed::Squares && letter.is_ascii_lowercase();
        let offer = self.offer_for(Char(letter)).filter(|_| is_piece)?;
        let wording = self.wording;
        let question = match &offer.warning {
            Some(warning) => say!(wording, "key-warned-or-move", warning, letter),
            None => say!(wording, "key-action-or-move", action = &offer.label, letter),
        };
        Some((offer, question))
    }

    /// That question, or else the notice.
    pub(crate) fn notice_while(&self, typed: Option<&str>) -> Option<String> {
        let awaited = typed.and_then(|it| self.awaited(it));
        awaited
            .map(|(_, question)| question)
            .or(self.notice.clone())
    }

    /// What is done, if this key ends the typed line. While the other side thinks, a move waits at the prompt.
    pub(crate) fn line_ended_by(&self, key: Key, typed: &str) -> Option<Vec<Action>> {
        let Some((offer, _)) = self.awaited(typed) else {
            let waits = self.board.as_ref().is_some_and(|it| it.mode == Mode::Wait);
            return (key == Enter && !waits).then(|| vec![Action::Enter(typed.into())]);
        };
        // Any warning has been shown with the question, and is answered with it.
        let confirms = |letter| [Enter, Char('y'), Char(letter)].contains(&key);
        let yes = offer.warning.as_ref().map(|_| Command::Yes.into());
        (typed.chars().any(confirms))
            .then(|| [offer.action.clone()].into_iter().chain(yes).collect())
    }
}
