//! Asking a question under another reading of futility, on the same table and budget.

use super::{Reading, Search};

impl Search {
    pub(crate) fn reading(&self) -> Reading {
        self.reading
    }

    pub(crate) fn under<T>(&mut self, reading: Reading, work: impl FnOnce(&mut Search) -> T) -> T {
        let usual = std::mem::replace(&mut self.reading, reading);
        let answer = work(self);
        self.reading = usual;
        answer
    }
}
