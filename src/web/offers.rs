//! The actions on offer, as a row of buttons and a menu; a question; and the line for typing.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::blocks;
use super::dom::pasted_text;
use super::icons::{EARLIER, LATER, icon};
use super::local::Focus;
use super::message::Message;
use super::page::Page;
use crate::app::view::{Confirmation, Offer, Prominence, Prompt, say};
use crate::app::{Action, Command};

/// On a phone, where the two steps along a line take the room of one. The rest are in the menu.
const BUTTONS_IN_A_ROW: usize = 4;
const STEPS: [Command; 2] = [Command::Backward, Command::Forward];

fn is_one_of(offer: &Offer, commands: &[Command]) -> bool {
    commands.iter().any(|&it| offer.action == it.into())
}

impl Page<'_> {
    /// Those for the row, of which the first so many fit a phone; and those that are only ever in the menu.
    fn sorted_offers(&self) -> (Vec<&Offer>, usize, Vec<&Offer>) {
        let mut named = Vec::<&Offer>::new();
        for offer in &self.view.offers {
            let is_shown = offer.prominence != Prominence::Hidden && !offer.is_for_keys;
            let has_its_own_place = is_one_of(offer, &[Command::Back]) || is_one_of(offer, &STEPS);
            if is_shown && !has_its_own_place && named.iter().all(|it| it.action != offer.action) {
                named.push(offer);
            }
        }
        let everywhere = [
            Command::Help,
            Command::NextFaces,
            Command::Flip,
            Command::Reference,
        ];
        let is_in_the_row = |it: &&Offer| {
            let is_editing = self.view.tray.is_some() && !is_one_of(it, &[Command::Share]);
            (it.prominence == Prominence::Main || is_editing) && !is_one_of(it, &everywhere)
        };
        let (row, menu) = named.into_iter().partition(is_in_the_row);
        let forward = self.view.offer_of(Command::Forward);
        let has_steps = forward.is_some_and(|it| it.prominence == Prominence::Main);
        (row, BUTTONS_IN_A_ROW - usize::from(has_steps), menu)
    }

    fn button(&self, offer: &Offer, class: Classes) -> Html {
        let key = blocks::key(&offer.action);
        html! { <button {class} onclick={self.send(offer.action.clone())}><span class="caption">{ &offer.label }</span>if let Some(key) = key { <kbd aria-hidden="true">{ key }</kbd> }</button> }
    }

    pub(super) fn action_row(&self) -> Html {
        if let Some(question) = &self.view.confirmation
            && question.promotion.is_none()
        {
            return self.question(question);
        }
        let (wording, (row, fitting, _)) = (self.view.wording, self.sorted_offers());
        let row = row.into_iter().filter(|_| self.view.confirmation.is_none());
        let buttons = row.enumerate().map(|(index, offer)| {
            let primary = offer.leads_on.then_some("primary");
            let wide_only = (index >= fitting).then_some("wide-only");
            self.button(offer, classes!(primary, wide_only))
        });
        let steps = STEPS.into_iter().zip([
            (EARLIER, say!(wording, "web-step-back")),
            (LATER, say!(wording, "web-step-on")),
        ]);
        let steps = steps.filter(|_| fitting < BUTTONS_IN_A_ROW).map(|(command, (path, label))| html! {
            <button class="step" aria-label={label} onclick={self.send(command.into())}>{ icon(path) }</button>
        });
        html! { <div class="actions">{ for steps }{ for buttons }</div> }
    }

    fn question(&self, question: &Confirmation) -> Html {
        let answers = [Command::No, Command::Yes]
            .into_iter()
            .filter_map(|it| self.view.offer_of(it));
        html! {
            <div id="question" class="actions question" role="alertdialog" aria-label={question.text.clone()}>
                <p>{ &question.text }</p>
                { for answers.map(|it| self.button(it, Classes::new())) }
            </div>
        }
    }

    pub(super) fn menu(&self) -> Html {
        let (wording, (row, fitting, menu)) = (self.view.wording, self.sorted_offers());
        let spilled = row
            .into_iter()
            .skip(fitting)
            .map(|it| self.button(it, classes!("narrow-only")));
        let type_a_move = self.change(|it| {
            (it.has_menu, it.typed, it.focus) = (false, Some(String::new()), Some(Focus::Prompt))
        });
        html! {
            <>
                <div class="backdrop" onclick={self.change(|it| it.has_menu = false)} />
                <div id="menu" role="group" aria-label={say!(wording, "web-menu")}>
                    { for spilled }
                    if self.view.prompt.is_some() {
                        <button class="narrow-only" onclick={type_a_move}><span class="caption">{ say!(wording, "web-type") }</span></button>
                    }
                    { for menu.into_iter().map(|it| self.button(it, Classes::new())) }
                </div>
            </>
        }
    }

    pub(super) fn prompt(&self, prompt: &Prompt) -> Html {
        let oninput = self.sender.on(|event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            Message::Change(Box::new(|it| it.typed = Some(typed)))
        });
        // A line would lose the breaks of a pasted record.
        let takes_positions = self.view.takes_positions();
        let onpaste = self.sender.on_any(move |event: Event| {
            let text =
                pasted_text(&event).filter(|it| takes_positions && it.trim().contains('\n'))?;
            event.prevent_default();
            Some(Action::Paste(text).into())
        });
        html! {
            <input id="prompt" class={classes!(self.local.typed.is_none().then_some("wide-only"))} {oninput} {onpaste}
                placeholder={prompt.hint.clone()} aria-label={say!(self.view.wording, "web-type")}
                autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" />
        }
    }
}
