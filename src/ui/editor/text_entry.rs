//! Text that is typed or pasted into the editor: a line at the prompt, or a page of them.

use crate::content::plain;
use crate::trainer::editor::{Editor, starts_a_record};
use crate::ui::text::editor as words;
use crate::ui::{App, Frame, Input, KeyHint, Panel, Pause, Tone};

const MOST_BYTES: usize = 1 << 20;
/// In bytes. Nobody types so much without a break.
const LEAST_PASTE: usize = 20;

pub(super) struct TextEntry {
    text: String,
    is_page: bool,
    /// While keys have come without a break, as those of a paste do: the pause that would be one.
    unbroken: Option<Pause>,
}

pub(super) fn draw_prompt(frame: &mut Frame, text: &str, tone: Tone) {
    let line = frame.prompt_line();
    frame.canvas.put(line.x, line.y, ">", Tone::Accent);
    frame.canvas.put_within(line.skip(2, 0), text, tone);
}

/// As much of the end of a line as fits, with a cursor after it.
pub(super) fn tail(frame: &Frame, line: &str, width: usize) -> String {
    let starts = line.char_indices().rev().map(|(at, _)| at);
    let fitting = starts.take_while(|&at| frame.canvas.width_of(&line[at..]) < width);
    format!("{}_", &line[fitting.last().unwrap_or(line.len())..])
}

impl TextEntry {
    pub(super) fn line(first: char, app: &App) -> TextEntry {
        let text = Some(first).filter(|&first| first != ':');
        TextEntry {
            text: String::from_iter(text),
            is_page: false,
            unbroken: Some(app.pause()),
        }
    }

    pub(super) fn page() -> TextEntry {
        TextEntry {
            text: String::new(),
            is_page: true,
            unbroken: None,
        }
    }

    pub(super) fn is_page(&self) -> bool {
        self.is_page
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn is_arriving(&self) -> bool {
        self.unbroken.is_some()
    }

    /// True once, at the first break in the keys, if a whole page of them came before it.
    pub(super) fn paste_has_ended(&mut self) -> bool {
        let is_over = self.unbroken.take_if(|pause| pause.is_over()).is_some();
        is_over && self.is_page && self.text.len() >= LEAST_PASTE
    }

    pub(super) fn keys(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::new(
                if self.is_page {
                    Input::Tab
                } else {
                    Input::Enter
                },
                "set up",
            ),
            KeyHint::new(Input::Backspace, "erase"),
            KeyHint::new(Input::Esc, "cancel"),
        ]
    }

    /// The entry, unless this input ends it.
    pub(super) fn handle(
        mut self,
        input: Input,
        editor: &mut Editor,
        app: &mut App,
    ) -> Option<Self> {
        let is_pasting = self.is_page && self.is_arriving();
        if self.is_arriving() || self.is_empty() {
            self.unbroken = Some(app.pause());
        }
        match input {
            Input::Tab if is_pasting => self.text.push(' '),
            Input::Backspace => self
                .text
                .pop()
                .filter(|_| self.is_page || !self.text.is_empty())
                .map(drop)?,
            Input::Char(sign) if self.text.len() < MOST_BYTES => self.text.push(sign),
            Input::Enter if self.is_page || starts_a_record(&self.text) => {
                self.is_page = true;
                self.text.push('\n');
            }
            Input::Enter | Input::Tab => match editor.take(plain(&self.text).trim_end()) {
                Ok(()) => return None,
                Err(unread) => app.notice(words::unread(&unread, app.wording())),
            },
            _ => {}
        }
        Some(self)
    }

    pub(super) fn draw_line(&self, frame: &mut Frame) {
        let shown = tail(frame, &self.text, frame.prompt_line().width - 3);
        frame.typing = true;
        draw_prompt(frame, &shown, Tone::Strong);
    }

    pub(super) fn draw_page(&self, frame: &mut Frame) {
        let (area, (heading, how)) = (frame.inner(), words::PASTE);
        let lead = Panel::new().heading(heading).text(how);
        frame.panel(area, &lead);
        let area = area.skip(0, frame.rows_of(&lead, area.width) + 1);
        let mut lines: Vec<_> = self
            .text
            .rsplit('\n')
            .take(area.height)
            .map(plain)
            .collect();
        if let Some(last) = lines.first_mut() {
            *last = tail(frame, last, area.width);
        }
        for (row, line) in lines.iter().rev().enumerate() {
            frame.canvas.put_within(area.row(row), line, Tone::Plain);
        }
    }
}
