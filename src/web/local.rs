//! What the shell knows and the app does not.

use crate::app::view::View;

/// Where the keyboard's focus is to go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Focus {
    Prompt,
    /// The question that is open, the row or field in focus, or the board.
    Main,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Local {
    /// The prompt's line, once it is begun.
    pub typed: Option<String>,
    pub has_menu: bool,
    /// The last input was a key, so the cursor is shown.
    pub uses_keys: bool,
    pub focus: Option<Focus>,
    /// For a screen reader.
    pub announcement: String,
    pub is_new_screen: bool,
    pub is_new_text: bool,
}

impl Local {
    pub(super) fn follow(&mut self, old: &View, new: &View) {
        let announcement = new.announcement_after(old);
        self.is_new_text = !announcement.is_empty();
        if self.is_new_text {
            self.announcement = announcement;
        }
        self.is_new_screen = (&old.title, &old.tabs) != (&new.title, &new.tabs);
        self.is_new_screen |= new.graph.is_some() && old.list.is_empty() != new.list.is_empty();
        // Another puzzle or step, as against a move or one taken back.
        let most_changes = if old.standing == new.standing { 6 } else { 2 };
        let boards = old.board.as_ref().zip(new.board.as_ref());
        self.is_new_screen |=
            boards.is_some_and(|(old, new)| old.differences(new).len() > most_changes);
        self.typed = self.typed.take().filter(|_| new.prompt.is_some());
        let has_new_form = old.form.is_empty() && !new.form.is_empty();
        if has_new_form
            || self.uses_keys && (self.is_new_screen || old.confirmation != new.confirmation)
        {
            self.focus.get_or_insert(Focus::Main);
        }
    }
}
