//! A finger or the mouse on the board. The app tells a tap from a drag; the shell only carries the piece along.

use gloo::utils::document;
use web_sys::{PointerEvent, SvgElement};

use super::dom::{piece_on, spot_of};
use crate::app::view::{Board, Mode, Paint, View};
use crate::app::{Action, Spot};
use crate::shogi::Square;

/// In pixels: a finger that moves less has not left its place.
const SLACK: f64 = 5.0;

struct Gesture {
    pointer: i32,
    start: Spot,
    origin: (f64, f64),
    over: Option<Spot>,
}

#[derive(Default)]
pub(super) struct Pointer {
    gesture: Option<Gesture>,
    /// It stays where it was dropped until the app has answered.
    carried: Option<SvgElement>,
    dropped_on: Option<Square>,
}

fn spot_at(x: f64, y: f64) -> Option<Spot> {
    spot_of(document().element_from_point(x as f32, y as f32)?)
}

fn is_held(spot: Spot, board: &Board) -> bool {
    let is_chosen = |square: Square| board.marks.paints[square.index()] == Some(Paint::Chosen);
    board.selected == Some(spot)
        || matches!(spot, Spot::Square(square) if is_chosen(square) && board.mode == Mode::Pick)
}

impl Pointer {
    pub(super) fn read(&mut self, event: &PointerEvent, view: &View) -> Option<Action> {
        let x = f64::from(event.client_x());
        let y = f64::from(event.client_y());
        let kind = event.type_();
        if kind == "pointerdown" {
            let start = spot_at(x, y).filter(|_| event.is_primary() && event.button() == 0)?;
            let (pointer, origin, over) = (event.pointer_id(), (x, y), Some(start));
            self.gesture = Some(Gesture {
                pointer,
                start,
                origin,
                over,
            });
            return Some(Action::Press(start));
        }
        let gesture = self
            .gesture
            .as_mut()
            .filter(|it| it.pointer == event.pointer_id())?;
        let over = spot_at(x, y).filter(|_| kind != "pointercancel");
        if kind != "pointermove" {
            self.gesture = None;
            if let (Some(Spot::Square(square)), Some(_)) = (over, &self.carried) {
                self.dropped_on = Some(square);
            }
            return Some(Action::Release(over));
        }
        let (right, down) = (x - gesture.origin.0, y - gesture.origin.1);
        let board = view.board.as_ref();
        if right.hypot(down) > SLACK && board.is_some_and(|it| is_held(gesture.start, it)) {
            self.carried = self.carried.take().or_else(|| piece_on(gesture.start));
        }
        if let Some(piece) = &self.carried {
            piece.style().set_css_text(&format!(
                "translate: {right}px {down}px; scale: 1.15; z-index: 5"
            ));
        }
        match over {
            Some(Spot::Square(square)) if std::mem::replace(&mut gesture.over, over) != over => {
                Some(Action::Drag(square))
            }
            _ => None,
        }
    }

    /// Once the finger is up, the piece goes where the view has it. Tells where it had been dropped.
    pub(super) fn let_go(&mut self) -> Option<Square> {
        self.gesture.is_none().then_some(())?;
        self.carried.take()?.style().set_css_text("");
        self.dropped_on.take()
    }
}
