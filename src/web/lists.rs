//! What is chosen from or filled in: tabs, rows, a month, the editor's pieces, and a form.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::blocks::class_of;
use super::icons::{DONE, icon};
use super::page::Page;
use crate::app::Action;
use crate::app::view::{Board, Field, Month, PieceSet, Row, Tabs, Tray, say};

impl Page<'_> {
    pub(super) fn tabs(&self, tabs: &Tabs) -> Html {
        let buttons = tabs.names.iter().enumerate().map(|(index, name)| html! {
            <button aria-current={(index == tabs.open).then_some("page")} onclick={self.send(Action::OpenTab(index))}>{ name }</button>
        });
        html! { <nav class="tabs" aria-label={say!(self.view.wording, "web-places")}>{ for buttons }</nav> }
    }

    pub(super) fn list(&self, rows: &[Row]) -> Html {
        // The mouse shows what a row is, as the arrows do. Beside a board that would move the pieces.
        let follows_mouse =
            self.view.board.is_none() && self.view.offers.iter().all(|it| it.warning.is_none());
        let done = say!(self.view.wording, "web-done");
        let row = |(index, row): (usize, &Row)| {
            let is_in_focus = self.view.focus == Some(index);
            let hover = (follows_mouse && !is_in_focus).then(|| {
                self.sender.on_any(move |event: PointerEvent| {
                    (event.pointer_type() == "mouse").then(|| Action::Focus(index).into())
                })
            });
            html! {
                <>
                    if let Some(header) = &row.header { <h2>{ header }</h2> }
                    <button class={classes!("row", is_in_focus.then_some("focus"))} aria-current={is_in_focus.then_some("true")}
                        onclick={self.send(Action::Choose(index))} onpointermove={hover}>
                        <span class="label">
                            { &row.label }
                            if row.done { <span class="done" role="img" aria-label={done.clone()}>{ icon(DONE) }</span> }
                        </span>
                        <span class="detail">{ &row.detail }</span>
                        if !row.about.is_empty() { <span class="about">{ &row.about }</span> }
                    </button>
                </>
            }
        };
        html! { <div class="list">{ for rows.iter().enumerate().map(row) }</div> }
    }

    pub(super) fn month(&self, month: &Month) -> Html {
        let days = month.days.iter().enumerate().map(|(index, &(sign, tone))| html! {
            <button class={classes!(class_of(tone), (index == month.chosen).then_some("focus"))} onclick={self.send(Action::Choose(index))}>
                { index + 1 }<small>{ sign.map(String::from).unwrap_or_default() }</small>
            </button>
        });
        html! {
            <div class="month">
                <h2>{ &month.name }</h2>
                { for month.weekdays.iter().map(|name| html! { <span>{ name }</span> }) }
                { for (0..month.first).map(|_| html! { <span /> }) }
                { for days }
            </div>
        }
    }

    pub(super) fn tray(&self, tray: &Tray, board: &Board) -> Html {
        let pieces = tray.pieces.into_iter().enumerate().map(|(index, piece)| html! {
            <button aria-pressed={(tray.held == Some(piece)).to_string()} onclick={self.send(Action::Choose(index))}>
                { PieceSet::of(self.view).draw(piece) }
                <span class="unseen">{ board.piece_in_words(piece, self.view.wording) }</span>
            </button>
        });
        html! { <div class="tray" role="group" aria-label={tray.caption.clone()}>{ for pieces }<p class="dim">{ &tray.caption }</p></div> }
    }

    pub(super) fn form(&self, fields: &[Field]) -> Html {
        let field = |(index, field): (usize, &Field)| {
            let (value, is_suggested, has_lines) =
                (field.value.clone(), field.is_suggested, field.has_lines);
            let onfocus = self.sender.on(move |event: FocusEvent| {
                if is_suggested {
                    event.target_unchecked_into::<HtmlInputElement>().select();
                }
                Action::Focus(index)
            });
            let oninput = self.sender.on(move |event: InputEvent| {
                Action::Edit(match has_lines {
                    true => event.target_unchecked_into::<HtmlTextAreaElement>().value(),
                    false => event.target_unchecked_into::<HtmlInputElement>().value(),
                })
            });
            let class = classes!((self.view.focus == Some(index)).then_some("focus"));
            html! {
                <label>
                    { &field.label }
                    if has_lines {
                        <textarea {class} {value} {onfocus} {oninput} rows="10" spellcheck="false" aria-label={self.view.title.clone()} />
                    } else {
                        <input {class} {value} {onfocus} {oninput} />
                    }
                </label>
            }
        };
        html! { <div class="form">{ for fields.iter().enumerate().map(field) }</div> }
    }
}
