//! The help screen.

use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Block, Offer, Prominence, Tone, View, say};

const FAULTS_SHOWN: usize = 100;

pub(super) struct Help {
    /// Those of the screen beneath, some of which it may have had no room for.
    pub offers: Vec<Offer>,
}

impl Screen for Help {
    fn view(&self, view: &mut View, context: &Context) {
        use Command::*;
        let (wording, text) = (view.wording, &mut view.text);
        if !context.faults().is_empty() {
            let faults = context
                .faults()
                .iter()
                .take(FAULTS_SHOWN)
                .map(ToString::to_string);
            text.heading(say!(wording, "help-faults"))
                .each(Tone::Bad, faults)
                .gap();
        }
        text.heading(say!(wording, "help-here"));
        for (index, offer) in self.offers.iter().enumerate() {
            if offer.prominence != Prominence::Hidden && offer.action != Help.into() {
                text.push(Block::Keys(
                    vec![offer.action.clone()],
                    offer.label.clone(),
                    Some(Action::TakeUp(index)),
                ));
            }
        }
        text.gap()
            .heading(say!(wording, "help-moving"))
            .term(
                say!(wording, "help-mouse"),
                say!(wording, "help-mouse-about"),
            )
            .term(
                say!(wording, "help-arrows"),
                say!(wording, "help-arrows-about"),
            )
            .term(
                say!(wording, "help-typing"),
                say!(wording, "help-typing-about"),
            )
            .term("s*2b", say!(wording, "help-small-letters-about"));
        text.gap()
            .heading(say!(wording, "help-board"))
            .term(
                say!(wording, "help-sides"),
                say!(wording, "help-sides-about"),
            )
            .term(
                say!(wording, "help-squares"),
                say!(wording, "help-squares-about"),
            )
            .term(say!(wording, "help-hand"), say!(wording, "help-hand-about"))
            .term("+", say!(wording, "help-promoted-about"))
            .term(say!(wording, "help-dots"), say!(wording, "help-dots-about"))
            .term(
                say!(wording, "help-cursor"),
                say!(wording, "help-cursor-about"),
            )
            .term(
                say!(wording, "help-last-move"),
                say!(wording, "help-last-move-about"),
            )
            .term(say!(wording, "help-lit"), say!(wording, "help-lit-about"))
            .term("!", say!(wording, "help-check-about"));
        text.gap()
            .heading(say!(wording, "help-tsume"))
            .term(say!(wording, "help-goal"), say!(wording, "help-goal-about"))
            .term(
                say!(wording, "help-length"),
                say!(wording, "help-length-about"),
            )
            .term(
                say!(wording, "help-defender"),
                say!(wording, "help-defender-about"),
            )
            .term(
                say!(wording, "help-rating"),
                say!(wording, "help-rating-about"),
            );
        text.gap().heading(say!(wording, "help-keys"));
        let meanings: [(&[Command], _); _] = [
            (&[Help], say!(wording, "help-key-help")),
            (&[Back], say!(wording, "help-key-back")),
            (&[Reference], say!(wording, "help-key-reference")),
            (&[NextFaces], say!(wording, "help-key-faces")),
            (&[Flip], say!(wording, "help-key-flip")),
            (&[Next, Previous], say!(wording, "help-key-next")),
            (&[Done], say!(wording, "help-key-done")),
            (&[Undo], say!(wording, "help-key-undo")),
            (&[Again], say!(wording, "help-key-again")),
            (&[Hint], say!(wording, "help-key-hint")),
            (&[Solution], say!(wording, "help-key-solution")),
            (&[Why], say!(wording, "help-key-why")),
            (&[PlayOn], say!(wording, "help-key-play-on")),
            (&[TryBlock], say!(wording, "help-key-block")),
            (&[ThinkLonger], say!(wording, "help-key-think")),
            (&[Examine], say!(wording, "help-key-examine")),
            (&[SwitchMode], say!(wording, "help-key-mode")),
            (&[Save], say!(wording, "help-key-save")),
            (&[GiveUp], say!(wording, "help-key-give-up")),
            (&[NextLevel, Calendar], say!(wording, "help-key-level")),
            (&[Invert], say!(wording, "help-key-invert")),
            (&[MarkRank, MarkFile], say!(wording, "help-key-rank")),
            (&[ToHand, AskForText], say!(wording, "help-key-editor")),
            (&[Yes, No], say!(wording, "help-key-yes")),
        ];
        for (commands, meaning) in meanings {
            text.push(Block::Keys(
                commands.iter().map(|&it| it.into()).collect(),
                meaning,
                None,
            ));
        }
        text.term("j k", say!(wording, "help-key-down"));
        match context.is_in_a_browser() {
            true => text.push(Block::Keys(
                vec![Share.into()],
                say!(wording, "help-key-share"),
                None,
            )),
            false => text
                .term("PgUp PgDn", say!(wording, "help-key-scroll"))
                .term("Ctrl-Z", say!(wording, "help-key-suspend"))
                .term("Ctrl-C", say!(wording, "help-key-quit")),
        };
        view.title = say!(wording, "help-title");
        view.offer(Reference, say!(wording, "action-reference"));
        view.allow([Help, Proceed]);
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Response {
        match action {
            Action::Do(Command::Reference) => Response::Replace(Route::Reference),
            Action::Do(_) => Response::Back,
            Action::TakeUp(index) => (self.offers.get(index))
                .map_or(Response::Stay, |it| Response::BackWith(it.action.clone())),
            _ => Response::Stay,
        }
    }
}
