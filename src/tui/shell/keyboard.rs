//! Where a key goes: into a line that is being typed, to an action, or to a list or a text.

use cursive::event::Event::{self, Char};
use cursive::views::{EditView, TextArea};

use super::Shell;
use crate::app::Action;
use crate::tui::keys::{self, *};
use crate::tui::page::INPUT;

impl Shell {
    pub(super) fn key(&mut self, key: Event) {
        let is_taken = match key {
            _ if !self.view.form.is_empty() => self.fill_in(&key),
            _ if self.local.typed.is_some() => self.type_on(&key),
            Char(first) => self.begin_typing(first),
            _ => false,
        };
        if is_taken {
            return;
        }
        let (view, local) = (&self.view, &mut self.local);
        match &view.confirmation {
            Some(question) if [ENTER, Char(' ')].contains(&key) => {
                let answer = local.answer(question);
                self.act(answer.into())
            }
            Some(_) if [LEFT, RIGHT, TAB].contains(&key) => local.is_answer_switched ^= true,
            _ => self.act_or_scroll(key),
        }
    }

    fn act_or_scroll(&mut self, key: Event) {
        // A long text has these keys before any list beside it.
        let way = if key == PAGE_UP { -1 } else { 1 };
        let is_free = [PAGE_UP, PAGE_DOWN].contains(&key) && offer_for(&key, &self.view).is_none();
        if is_free && self.scroll_text(|page| way * page) {
            return;
        }
        match keys::read(&key).and_then(|key| self.view.action_for(key)) {
            Some(action) => self.act(action),
            None => {
                self.scroll_text(|_| match key {
                    UP | Char('k') => -1,
                    DOWN | Char('j') => 1,
                    HOME => -isize::from(i16::MAX),
                    END => i16::MAX.into(),
                    _ => 0,
                });
            }
        }
    }

    fn begin_typing(&mut self, first: char) -> bool {
        let line = self.view.line_begun_by(first);
        line.map(|line| self.set_typed(line)).is_some()
    }

    fn set_typed(&mut self, typed: String) {
        let is_awaited = self.view.awaited(&typed).is_some();
        (self.local.typed, self.local.caret, self.is_stale) = (Some(typed), None, true);
        if !is_awaited {
            self.act(Action::BeginMove);
        }
    }

    fn type_on(&mut self, key: &Event) -> bool {
        let typed = self.local.typed.clone().unwrap_or_default();
        match keys::read(key).and_then(|key| self.view.line_ended_by(key, &typed)) {
            Some(actions) => {
                self.local.typed = None;
                actions.into_iter().for_each(|action| self.act(action));
                // A long line that was not understood stays, to be mended.
                let is_unread = self.view.takes_positions() && self.view.notice.is_some();
                self.local.typed = is_unread.then_some(typed);
            }
            _ if *key == ESC || *key == BACKSPACE && typed.chars().count() <= 1 => {
                self.local.typed = None
            }
            _ if [UP, DOWN, TAB, Char('?')].contains(key) => {
                self.local.typed = None;
                return false;
            }
            None => {
                let was_awaited = self.view.awaited(&typed).is_some();
                self.edit(key);
                if was_awaited {
                    self.act(Action::BeginMove);
                }
            }
        }
        true
    }

    /// Gives a key to the form's field, unless it is for the form.
    fn fill_in(&mut self, key: &Event) -> bool {
        let Some(field) = self.view.focus.and_then(|at| self.view.form.get(at)) else {
            return false;
        };
        let is_for_the_form = match key {
            // A question mark may be part of a title, but no field begins with one.
            Char('?') => field.is_suggested || field.value.is_empty(),
            Char(_) => false,
            _ if field.has_lines => [ESC, TAB].contains(key),
            _ => {
                [UP, DOWN, TAB, BACK_TAB].contains(key)
                    || keys::offer_for(key, &self.view).is_some()
            }
        };
        if !is_for_the_form {
            if field.is_suggested && (matches!(key, Char(_)) || *key == BACKSPACE) {
                self.runner
                    .call_on_name(INPUT, |line: &mut EditView| line.set_content(""));
            }
            self.edit(key);
        }
        !is_for_the_form
    }

    /// One line goes where a move or a field is typed, and is not entered. Anything else is for the app.
    pub(in crate::tui) fn paste(&mut self, text: String) {
        self.draw();
        let line = Some(text.trim_end_matches(['\r', '\n']))
            .filter(|line| line.len() < 200 && !line.contains(char::is_control));
        let field = self.view.focus.and_then(|at| self.view.form.get(at));
        let is_for_the_prompt = self.view.prompt.is_some() && !self.view.takes_positions();
        match (line, field) {
            (Some(line), Some(field)) if !field.has_lines => {
                let mut value = if field.is_suggested { "" } else { &field.value }.to_owned();
                let caret = self.local.caret.filter(|&at| value.is_char_boundary(at));
                value.insert_str(caret.unwrap_or(value.len()), line);
                self.local.caret = caret.map(|at| at + line.len());
                self.act(Action::Edit(value));
            }
            (Some(line), _) if is_for_the_prompt => {
                self.set_typed(self.local.typed.clone().unwrap_or_default() + line.trim())
            }
            _ => {
                (self.local.typed, self.is_stale) = (None, true);
                self.act(Action::Paste(text));
            }
        }
    }

    fn edit(&mut self, key: &Event) {
        self.runner.call_on_name(INPUT, |line: &mut EditView| {
            cursive::View::on_event(line, key.clone())
        });
        self.runner.call_on_name(INPUT, |lines: &mut TextArea| {
            cursive::View::on_event(lines, key.clone())
        });
        self.read_input();
    }

    /// Takes the text and the caret from the view in which they are edited.
    pub(super) fn read_input(&mut self) {
        let of_line = |line: &mut EditView| (line.get_content().to_string(), line.get_cursor());
        let of_lines = |lines: &mut TextArea| (lines.get_content().to_owned(), lines.cursor());
        let input = self.runner.call_on_name(INPUT, of_line);
        if let Some((text, caret)) = input.or_else(|| self.runner.call_on_name(INPUT, of_lines)) {
            self.local.caret = Some(caret).filter(|&caret| caret < text.len());
            match &mut self.local.typed {
                Some(typed) => *typed = text,
                None => self.act(Action::Edit(text)),
            }
        }
    }
}
