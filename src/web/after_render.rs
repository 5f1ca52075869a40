//! What can only be done once a view is on the page: measuring, scrolling and moving the focus.

use gloo::utils::{document, document_element};
use web_sys::Element;

use super::dom::{GRID, element, first, set_prompt};
use super::local::{Focus, Local};
use crate::app::view::{Theme, View, say};

/// Lets the board take its room back.
pub(super) fn release_panel() {
    (element("side").into_iter()).for_each(|side| side.style().set_css_text(""));
}

/// Scrolls the list that holds it, and nothing else.
fn reveal(inner: &Element, outer: &Element) {
    let item = inner.get_bounding_client_rect();
    let frame = outer.get_bounding_client_rect();
    let is_hidden = item.top() < frame.top()
        || item.bottom() > frame.bottom()
        || item.left() < frame.left()
        || item.right() > frame.right();
    if is_hidden {
        let right = item.left() - frame.left() - (frame.width() - item.width()) / 2.0;
        let down = item.top() - frame.top() - (frame.height() - item.height()) / 2.0;
        outer.scroll_by_with_x_and_y(right, down);
    }
}

pub(super) fn adjust(view: &View, local: &mut Local) {
    let (root, title, home) = (document_element(), &view.title, view.is_home);
    let theme = match view.settings.theme {
        Theme::Auto => "auto",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    for (attribute, value) in [
        ("data-theme", theme),
        ("lang", view.wording.language().tag()),
    ] {
        if root.get_attribute(attribute).as_deref() != Some(value) {
            let _ = root.set_attribute(attribute, value);
        }
    }
    document().set_title(&say!(view.wording, "web-title", title, home));
    if std::mem::take(&mut local.is_new_screen) {
        release_panel();
        if let Some(page) = element("page") {
            page.set_scroll_top(0);
        }
    }
    if let Some((panel, side)) = element("panel").zip(element("side")) {
        if std::mem::take(&mut local.is_new_text) {
            panel.set_scroll_top(0);
        }
        // On a phone the board yields to a long text. It does not grow again, or it would jump with every move.
        let _ = side
            .style()
            .set_property("--least", &format!("{}px", side.offset_height()));
    }
    for (item, list) in [(".record .current", ".record"), (".row.focus", ".list")] {
        if let Some((item, list)) = first(item).zip(first(list)) {
            reveal(&item, &list);
        }
    }
    let target = match local.focus.take() {
        None => return,
        Some(Focus::Prompt) => {
            set_prompt(local.typed.as_deref().unwrap_or_default());
            element("prompt")
        }
        Some(Focus::Main) => first("#question button")
            .or_else(|| first(".focus:not(.row), .without-board .row.focus"))
            .or_else(|| element(GRID))
            .or_else(|| element("page")),
    };
    let _ = target.map(|it| it.focus());
}
