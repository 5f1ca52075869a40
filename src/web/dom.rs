//! Finding things on the page.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlElement, HtmlInputElement, SvgElement};

use crate::app::Spot;
use crate::shogi::{Color, Kind, Piece, Square};

pub(super) const FILE_INPUT: &str = "files";

pub(super) const GRID: &str = "grid";

/// The square, the piece in hand or the hand that an element is part of.
pub(super) fn spot_of(element: web_sys::Element) -> Option<Spot> {
    let id = element.closest(".square, .held, .hand").ok()??.id();
    spots().find(|&spot| id_of(spot) == id)
}

fn spots() -> impl Iterator<Item = Spot> {
    let held = Color::ALL
        .into_iter()
        .flat_map(|color| Kind::IN_HAND.map(|kind| Spot::InHand(Piece::new(color, kind))));
    Square::all()
        .map(Spot::Square)
        .chain(held)
        .chain(Color::ALL.map(Spot::Hand))
}

/// Of its element.
pub(super) fn id_of(spot: Spot) -> String {
    match spot {
        Spot::Square(square) => format!("square-{square}"),
        Spot::InHand(Piece { color, kind }) => format!("{}-{}", color.id(), kind.name()),
        Spot::Hand(color) => format!("{}-hand", color.id()),
    }
}

pub(super) fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
}

pub(super) fn first(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub(super) fn matches(media: &str) -> bool {
    matches!(window().match_media(media), Ok(Some(list)) if list.matches())
}

/// Not with every view, since the field itself may be ahead of what the shell has heard.
pub(super) fn set_prompt(typed: &str) {
    let prompt = element("prompt").map(HtmlElement::unchecked_into::<HtmlInputElement>);
    prompt.iter().for_each(|it| it.set_value(typed));
}

pub(super) fn piece_on(spot: Spot) -> Option<SvgElement> {
    let found = document().query_selector(&format!("#{} .piece", id_of(spot)));
    found.ok()??.dyn_into().ok()
}

pub(super) fn pasted_text(event: &Event) -> Option<String> {
    let data = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    data.get_data("text").ok()
}
