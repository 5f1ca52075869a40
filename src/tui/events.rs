//! Reading the terminal. Cursive's own reader panics on a paste and on F13, so it is not used.

use std::io;
use std::time::Duration;

use crossterm::event::{self as terminal, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};
use cursive::Vec2;
use cursive::event::{Event, Key, MouseButton, MouseEvent};

/// Nobody types so many characters without a break.
const LEAST_PASTE: usize = 32;
/// The breaks that end a run of keys, and a paste.
const BREAK: Duration = Duration::from_millis(1);
const END_OF_PASTE: Duration = Duration::from_millis(100);

pub(super) enum Input {
    Event(Event),
    Paste(String),
    Resize(Vec2),
}

/// Waits for input. A terminal that does not mark a paste sends it as keys, and those come all at once.
pub(super) fn read() -> io::Result<Vec<Input>> {
    let (mut inputs, mut text, mut length) = (Vec::new(), String::new(), 0);
    loop {
        let event = terminal::read()?;
        let input = translate(event.clone());
        let symbol = match input {
            Some(Input::Event(Event::Char(symbol))) => Some(symbol),
            Some(Input::Event(Event::Key(Key::Enter))) if is_line_feed(&event) => Some('\n'),
            Some(Input::Event(Event::Key(Key::Enter))) => Some('\r'),
            Some(Input::Event(Event::Key(Key::Tab))) => Some('\t'),
            _ => None,
        };
        length += usize::from(symbol.is_some());
        text.extend(symbol);
        if length < LEAST_PASTE {
            let is_other = symbol.is_none() && input.is_some();
            inputs.extend(input);
            if is_other || !terminal::poll(BREAK)? {
                return Ok(inputs);
            }
        } else if !terminal::poll(END_OF_PASTE)? {
            return Ok(vec![Input::Paste(text)]);
        }
    }
}

fn is_line_feed(event: &terminal::Event) -> bool {
    matches!(event, terminal::Event::Key(key) if key.code == KeyCode::Char('j'))
}

fn translate(event: terminal::Event) -> Option<Input> {
    let event = match event {
        terminal::Event::Paste(text) => return Some(Input::Paste(text)),
        terminal::Event::Resize(width, height) => {
            return Some(Input::Resize((width, height).into()));
        }
        terminal::Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
            // With Alt it is AltGr, which some keyboards need for + and |.
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
                'j' => Key::Enter.into(),
                'h' => Key::Backspace.into(),
                _ => Event::CtrlChar(letter),
            },
            KeyCode::Char(symbol) if symbol.is_control() => return None,
            KeyCode::Char(symbol) => Event::Char(symbol),
            KeyCode::BackTab => Event::Shift(Key::Tab),
            code => Event::Key(match code {
                KeyCode::Enter => Key::Enter,
                KeyCode::Esc => Key::Esc,
                KeyCode::Tab => Key::Tab,
                KeyCode::Backspace => Key::Backspace,
                KeyCode::Delete => Key::Del,
                KeyCode::Up => Key::Up,
                KeyCode::Down => Key::Down,
                KeyCode::Left => Key::Left,
                KeyCode::Right => Key::Right,
                KeyCode::Home => Key::Home,
                KeyCode::End => Key::End,
                KeyCode::PageUp => Key::PageUp,
                KeyCode::PageDown => Key::PageDown,
                _ => return None,
            }),
        },
        terminal::Event::Mouse(mouse) => Event::Mouse {
            offset: Vec2::zero(),
            position: (mouse.column, mouse.row).into(),
            event: match mouse.kind {
                MouseEventKind::Down(terminal::MouseButton::Left) => {
                    MouseEvent::Press(MouseButton::Left)
                }
                MouseEventKind::Drag(terminal::MouseButton::Left) => {
                    MouseEvent::Hold(MouseButton::Left)
                }
                MouseEventKind::Up(terminal::MouseButton::Left) => {
                    MouseEvent::Release(MouseButton::Left)
                }
                MouseEventKind::ScrollUp => MouseEvent::WheelUp,
                MouseEventKind::ScrollDown => MouseEvent::WheelDown,
                _ => return None,
            },
        },
        _ => return None,
    };
    Some(Input::Event(event))
}
