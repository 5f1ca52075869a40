//! The keys and clicks that mark squares, the same in a lesson and in the quiz.

use super::{BoardEvent, BoardView};
use crate::trainer::marking::Marking;
use crate::ui::keys::{FILE, INVERT, RANK, UNDO};
use crate::ui::{Input, KeyHint};

impl BoardView {
    pub(crate) fn marking_keys() -> Vec<KeyHint> {
        let keys = [
            (INVERT, "invert"),
            (RANK, "rank"),
            (FILE, "file"),
            (UNDO, "undo"),
        ];
        keys.map(|(key, action)| KeyHint::new(key, action)).into()
    }

    /// Carries out `input`, of which the board made `event`. Tells whether either had a use for it.
    pub(crate) fn mark(&self, marking: &mut Marking, input: Input, event: BoardEvent) -> bool {
        match (event, input) {
            (BoardEvent::Picked(squares), Input::Drag(_)) => {
                squares.into_iter().for_each(|to| marking.drag(to))
            }
            (BoardEvent::Picked(line), Input::Press(_)) if line.len() > 1 => {
                marking.toggle_line(line.into_iter().collect())
            }
            (BoardEvent::Picked(squares), _) => {
                squares.into_iter().for_each(|to| marking.toggle(to))
            }
            (BoardEvent::Ignored, INVERT) => marking.invert(),
            (BoardEvent::Ignored, RANK) => marking.toggle_rank(self.cursor),
            (BoardEvent::Ignored, FILE) => marking.toggle_file(self.cursor),
            (BoardEvent::Ignored, UNDO) => marking.undo(),
            (BoardEvent::Ignored, _) => return false,
            _ => {}
        }
        true
    }
}
