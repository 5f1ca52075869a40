//! The help screen.

use crate::app::action::Action;
use crate::app::action::Command::{self, *};
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Block, Offer, Prominence, Text, Tone, View, say};

const FAULTS_SHOWN: usize = 100;

/// The messages of each term and its meaning.
const MOVING: [[&str; 2]; 3] = [
    ["help-mouse", "help-mouse-about"],
    ["help-arrows", "help-arrows-about"],
    ["help-typing", "help-typing-about"],
];
const BOARD: [[&str; 2]; 7] = [
    ["help-sides", "help-sides-about"],
    ["help-squares", "help-squares-about"],
    ["help-hand", "help-hand-about"],
    ["help-dots", "help-dots-about"],
    ["help-cursor", "help-cursor-about"],
    ["help-last-move", "help-last-move-about"],
    ["help-lit", "help-lit-about"],
];
const TSUME: [[&str; 2]; 4] = [
    ["help-goal", "help-goal-about"],
    ["help-length", "help-length-about"],
    ["help-defender", "help-defender-about"],
    ["help-rating", "help-rating-about"],
];
const KEYS: &[(&[Command], &str)] = &[
    (&[Help], "help-key-help"),
    (&[Back], "help-key-back"),
    (&[Reference], "help-key-reference"),
    (&[NextFaces], "help-key-faces"),
    (&[Flip], "help-key-flip"),
    (&[Next, Previous], "help-key-next"),
    (&[Done], "help-key-done"),
    (&[Undo], "help-key-undo"),
    (&[Again], "help-key-again"),
    (&[Hint], "help-key-hint"),
    (&[Solution], "help-key-solution"),
    (&[Why], "help-key-why"),
    (&[PlayOn], "help-key-play-on"),
    (&[TryBlock], "help-key-block"),
    (&[ThinkLonger], "help-key-think"),
    (&[Examine], "help-key-examine"),
    (&[SwitchMode], "help-key-mode"),
    (&[Save], "help-key-save"),
    (&[GiveUp], "help-key-give-up"),
    (&[NextLevel], "help-key-level"),
    (&[Browse], "help-key-browse"),
    (&[Invert], "help-key-invert"),
    (&[MarkRank, MarkFile], "help-key-rank"),
    (&[ToHand, AskForText], "help-key-editor"),
    (&[Share], "help-key-share"),
    (&[Yes, No], "help-key-yes"),
];

pub(super) struct HelpScreen {
    /// Those of the screen beneath, some of which it may have had no room for.
    pub offers: Vec<Offer>,
}

impl Screen for HelpScreen {
    fn view(&self, view: &mut View, context: &Context) {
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
        let cancels = self.offers.iter().any(|it| it.action == Cancel.into());
        for (index, offer) in self.offers.iter().enumerate() {
            // Cancelling has the key for going back.
            let has_no_key = cancels && offer.action == Back.into();
            if offer.prominence != Prominence::Hidden && offer.action != Help.into() && !has_no_key
            {
                let (action, label) = (offer.action.clone(), offer.label.clone());
                text.push(Block::Keys(
                    vec![action],
                    label,
                    Some(Action::TakeUp(index)),
                ));
            }
        }
        let explain = |text: &mut Text, heading, terms: &[[&str; 2]]| {
            text.gap().heading(say!(wording, heading));
            for &[term, meaning] in terms {
                text.term(say!(wording, term), say!(wording, meaning));
            }
        };
        explain(text, "help-moving", &MOVING);
        text.term("s*2b", say!(wording, "help-small-letters-about"));
        explain(text, "help-board", &BOARD);
        text.term("+", say!(wording, "help-promoted-about"));
        text.term("!", say!(wording, "help-check-about"));
        explain(text, "help-tsume", &TSUME);
        text.gap().heading(say!(wording, "help-keys"));
        let in_a_browser = context.is_in_a_browser();
        for &(commands, meaning) in KEYS.iter().filter(|it| in_a_browser || it.0 != [Share]) {
            let actions = Vec::from_iter(commands.iter().map(|&it| it.into()));
            text.push(Block::Keys(actions, say!(wording, meaning), None));
        }
        text.term("j k", say!(wording, "help-key-down"));
        if !in_a_browser {
            text.term("PgUp PgDn", say!(wording, "help-key-scroll"))
                .term("Ctrl-Z", say!(wording, "help-key-suspend"))
                .term("Ctrl-C", say!(wording, "help-key-quit"));
        }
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
