//! How a click on one of cursive's views becomes an action.

use cursive::event::{Event, EventResult, MouseButton, MouseEvent};
use cursive::views::{Canvas, LastSizeView};
use cursive::{Cursive, View};

use crate::app::Action;

/// Leaves the action for the shell, which takes it once cursive has handled the event.
pub(super) fn send(cursive: &mut Cursive, action: &Action) {
    cursive.set_user_data(action.clone());
}

pub(super) fn clickable(view: impl View, action: Option<Action>) -> impl View {
    let can_focus = action.is_some();
    Canvas::wrap(LastSizeView::new(view))
        .with_take_focus(move |_, _| {
            (can_focus.then(EventResult::consumed)).ok_or(cursive::view::CannotFocus)
        })
        .with_on_event(move |view, event| match (event, action.clone()) {
            (
                Event::Mouse {
                    offset,
                    position,
                    event: MouseEvent::Press(MouseButton::Left),
                },
                Some(action),
            ) if position.fits_in_rect(offset, view.size) => {
                EventResult::with_cb(move |cursive| send(cursive, &action))
            }
            _ => EventResult::Ignored,
        })
}
