//! What the learner can do with keyboard and mouse.

use super::canvas::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Char(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    WheelUp,
    WheelDown,
    Press(Point),
    Drag(Point),
    Release(Point),
    /// A click on the menu item or choice with this index.
    Choose(usize),
}

impl Input {
    /// A digit, as a click on the row of that number, if there are so many rows.
    pub(super) fn or_row(self, rows: usize) -> Input {
        let digit = |row: usize| char::from_digit(row as u32 + 1, 10).map(Input::Char);
        let row = (0..rows).find(|&row| digit(row) == Some(self));
        row.map_or(self, Input::Choose)
    }

    /// What the key is called on the screen.
    pub(super) fn name(self) -> String {
        match self {
            Input::Char(' ') => "Space".into(),
            Input::Char(key) => key.into(),
            Input::Left => "←".into(),
            Input::Right => "→".into(),
            Input::Up => "↑".into(),
            Input::Down => "↓".into(),
            Input::PageUp => "PgUp".into(),
            Input::PageDown => "PgDn".into(),
            named => format!("{named:?}"),
        }
    }
}

/// A key that works now, for the bottom line. A click on it presses the key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeyHint {
    pub(super) input: Option<Input>,
    pub(super) key: String,
    pub(super) action: String,
}

impl KeyHint {
    pub(crate) fn new(input: Input, action: impl Into<String>) -> KeyHint {
        KeyHint {
            input: Some(input),
            key: input.name(),
            action: action.into(),
        }
    }

    /// For several keys at once, such as "arrows".
    pub(crate) fn group(keys: &str, action: &str) -> KeyHint {
        KeyHint {
            input: None,
            key: keys.into(),
            action: action.into(),
        }
    }
}
