//! Where each part of a view goes. `web/style.css` fits them to the window.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::dom::FILE_INPUT;
use super::icons::{BACK, CLOSE, MENU, icon};
use super::local::Local;
use super::message::{Message, Sender};
use super::{charts, requests};
use crate::app::view::{Board, Face, PieceSet, View, say};
use crate::app::{Action, Command};
use crate::shogi::{Kind, Piece};

pub(super) struct Page<'a> {
    pub view: &'a View,
    pub local: &'a Local,
    pub sender: &'a Sender,
}

impl Page<'_> {
    pub(super) fn send(&self, action: Action) -> Callback<MouseEvent> {
        self.sender.on(move |_| action.clone())
    }

    pub(super) fn change(&self, change: fn(&mut Local)) -> Callback<MouseEvent> {
        self.sender.on(move |_| Message::Change(Box::new(change)))
    }

    pub(super) fn draw(&self) -> Html {
        let (view, local, sender) = (self.view, self.local, self.sender.clone());
        let onchange = Callback::from(move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(files) = input.files() {
                sender.when_done(requests::read(files));
            }
            // So that the same file can be picked again.
            input.set_value("");
        });
        let class = classes!("app", local.uses_keys.then_some("keys"));
        html! {
            <div {class}>
                { self.header() }
                { view.tabs.as_ref().map(|it| self.tabs(it)).unwrap_or_default() }
                if let Some(board) = &view.board { { self.beside_a_board(board) } } else { { self.without_a_board() } }
                <div class="notices" role="status">
                    if let Some(notice) = view.notice_while(local.typed.as_deref()) {
                        <div class="notice">
                            <p>{ notice }</p>
                            <button aria-label={say!(view.wording, "web-close")} onclick={self.send(Action::Dismiss)}>{ icon(CLOSE) }</button>
                        </div>
                    }
                </div>
                <div id="announcement" class="unseen" role="status">{ &local.announcement }</div>
                <input id={FILE_INPUT} type="file" multiple=true hidden=true {onchange} />
            </div>
        }
    }

    fn header(&self) -> Html {
        let (view, has_menu) = (self.view, self.local.has_menu);
        let back = view.offer_of(Command::Back).map(|offer| html! {
            <button aria-label={Some(offer.label.clone()).filter(|it| !it.is_empty()).unwrap_or_else(|| say!(view.wording, "action-back"))} onclick={self.send(offer.action.clone())}>{ icon(BACK) }</button>
        });
        let emblem = || html! { <span class="emblem">{ PieceSet::of(view).emblem() }</span> };
        html! {
            <header>
                { back.unwrap_or_else(emblem) }
                <div class="titles"><h1>{ &view.title }</h1><p class="standing">{ &view.standing }</p></div>
                <button aria-label={say!(view.wording, "web-menu")} aria-expanded={has_menu.to_string()}
                    onclick={self.change(|it| it.has_menu ^= true)}>{ icon(MENU) }</button>
                if has_menu { { self.menu() } }
            </header>
        }
    }

    fn beside_a_board(&self, board: &Board) -> Html {
        let view = self.view;
        html! {
            <main key="board" class="with-board">
                { self.table(board) }
                <div id="side" class="side">
                    <section id="panel" tabindex="0" aria-label={say!(view.wording, "web-explanation")}>
                        { view.graph.as_ref().map(charts::graph).unwrap_or_default() }
                        { view.tray.as_ref().map(|it| self.tray(it, board)).unwrap_or_default() }
                        if !view.list.is_empty() { { self.list(&view.list) } }
                        <div class="text">{ self.text(&view.text) }</div>
                        if let Some(moves) = view.moves.as_ref().filter(|it| !it.moves.is_empty()) {
                            <div class="record" tabindex="0" role="group" aria-label={say!(view.wording, "web-moves")}>{ self.moves(moves) }</div>
                        }
                        <div class="text aside wide-only">{ self.text(&view.aside) }</div>
                        if board.names_pieces && view.list.is_empty() { { self.legend(board) } }
                    </section>
                    { view.prompt.as_ref().map(|it| self.prompt(it)).unwrap_or_default() }
                    { self.action_row() }
                </div>
            </main>
        }
    }

    /// The piece that is touched, or else each kind in view, with a picture of its moves.
    fn legend(&self, board: &Board) -> Html {
        let (wording, set) = (self.view.wording, PieceSet::of(self.view).pictograms());
        let draw = |kind: Kind| set.draw(Piece::new(board.viewpoint, kind));
        let shown = match board.card.map(|it| (it.kind, Face(it.kind).card(wording))) {
            Some((kind, [name, japanese, moves])) => html! {
                <div class="card">{ draw(kind) }<p><b>{ name }</b>{ " " }<span class="accent">{ japanese }</span><br />{ moves }</p></div>
            },
            None => html! {
                <ul>{ for board.kinds().into_iter().map(|kind| html! { <li>{ draw(kind) }{ Face(kind).short_name(wording, 8) }</li> }) }</ul>
            },
        };
        html! { <div class="legend wide-only"><h2>{ say!(wording, "board-legend") }</h2>{ shown }</div> }
    }

    fn without_a_board(&self) -> Html {
        let view = self.view;
        let explains_itself = view.list.iter().any(|row| !row.about.is_empty());
        let has_list = !view.list.is_empty() || view.month.is_some();
        html! {
            <main key="page" class={classes!("without-board", has_list.then_some("has-list"), explains_itself.then_some("explained"))}>
                <div id="page" tabindex="0" role="group" aria-label={view.title.clone()}>
                    if !view.list.is_empty() { { self.list(&view.list) } }
                    { view.month.as_ref().map(|it| self.month(it)).unwrap_or_default() }
                    if !view.form.is_empty() { { self.form(&view.form) } }
                    <div class="about-it">
                        if !explains_itself { <div class="text">{ self.text(&view.text) }</div> }
                        <div class="text aside">{ self.text(&view.aside) }</div>
                    </div>
                </div>
                { self.action_row() }
            </main>
        }
    }
}
