//! The letter keys. Each has one meaning, whichever screen offers it.

use super::Input::{self, Char};

pub(crate) const HELP: Input = Char('?');
pub(crate) const BACK: Input = Char('q');
pub(crate) const GUIDE: Input = Char('g');
pub(crate) const FACES: Input = Char('t');
pub(crate) const FLIP: Input = Char('f');

/// As the arrows, in lists and texts.
pub(crate) const UP: Input = Char('k');
pub(crate) const DOWN: Input = Char('j');

pub(crate) const NEXT: Input = Char('n');
pub(crate) const PREVIOUS: Input = Char('p');
pub(crate) const DONE: Input = Char('d');
pub(crate) const UNDO: Input = Char('u');
pub(crate) const AGAIN: Input = Char('r');
pub(crate) const GIVE_UP: Input = Char('x');

pub(crate) const HINT: Input = Char('h');
pub(crate) const SOLUTION: Input = Char('s');
pub(crate) const WHY: Input = Char('w');
pub(crate) const PLAY_ON: Input = Char('o');
pub(crate) const BLOCK: Input = Char('b');
pub(crate) const EXAMINE: Input = Char('e');
pub(crate) const MODE: Input = Char('m');
pub(crate) const ADD: Input = Char('a');
pub(crate) const LEVEL: Input = Char('l');
pub(crate) const CALENDAR: Input = Char('c');

pub(crate) const INVERT: Input = Char('i');
pub(crate) const RANK: Input = Char('-');
pub(crate) const FILE: Input = Char('|');
pub(crate) const TO_HAND: Input = Char('*');
pub(crate) const PASTE: Input = Char('v');

pub(crate) const YES: Input = Char('y');
/// Shares its letter with [`NEXT`], which no screen offers while it asks a question.
pub(crate) const NO: Input = Char('n');

/// Every key, as the help screen lists them.
pub(super) const MEANINGS: [(&[Input], &str); 25] = {
    use crate::ui::text::help::keys as means;
    [
        (&[HELP], means::HELP),
        (&[Input::Esc, BACK], means::BACK),
        (&[GUIDE], means::GUIDE),
        (&[FACES], means::FACES),
        (&[FLIP], means::FLIP),
        (&[NEXT, PREVIOUS], means::NEXT_AND_PREVIOUS),
        (&[DONE], means::DONE),
        (&[UNDO], means::UNDO),
        (&[AGAIN], means::AGAIN),
        (&[HINT], means::HINT),
        (&[SOLUTION], means::SOLUTION),
        (&[WHY], means::WHY),
        (&[PLAY_ON], means::PLAY_ON),
        (&[BLOCK], means::BLOCK),
        (&[EXAMINE], means::EXAMINE),
        (&[MODE], means::MODE),
        (&[ADD], means::ADD),
        (&[GIVE_UP], means::GIVE_UP),
        (&[LEVEL, CALENDAR], means::LEVEL_AND_CALENDAR),
        (&[INVERT], means::INVERT),
        (&[RANK, FILE], means::RANK_AND_FILE),
        (&[TO_HAND, PASTE], means::TO_HAND_AND_PASTE),
        (&[YES, NO], means::YES_AND_NO),
        (&[DOWN, UP], means::DOWN_AND_UP),
        (&[Input::PageUp, Input::PageDown], means::SCROLL),
    ]
};
