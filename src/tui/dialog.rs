//! A question that wants a yes or a no.

use cursive::align::HAlign;
use cursive::view::{Margins, Resizable};
use cursive::views::{Dialog, DialogFocus, DummyView, LinearLayout};
use cursive::{Vec2, View};

use super::board::lone_tile;
use super::clicks::{clickable, send};
use super::keys;
use super::page::{Local, Page};
use super::pen::Area;
use super::theme::Shade;
use crate::app::view::{Confirmation, Tone, say};
use crate::app::{Action, Command};
use crate::shogi::Piece;

const ANSWERS: [Command; 2] = [Command::Yes, Command::No];

impl Local {
    /// What Enter says. It promotes; but it agrees to nothing else, having just been pressed for a move.
    pub(super) fn answer(&self, question: &Confirmation) -> Command {
        ANSWERS[usize::from(question.promotion.is_some() == self.is_answer_switched)]
    }
}

impl Page<'_> {
    /// At the foot of `area`; or, for a promotion, on the half of the board away from the move.
    pub(super) fn place_dialog(&mut self, area: Area, question: &Confirmation) {
        let (wording, answer) = (self.view.wording, self.local.answer(question));
        let text = [(Tone::Strong, question.text.clone())];
        let text = self.column(area).paragraph(&text);
        let mut content = LinearLayout::vertical().child(text.h_align(HAlign::Center));
        let promotion = question
            .promotion
            .zip(self.board.as_ref().map(|it| it.geometry));
        if let Some(((piece, to), geometry)) = promotion {
            let [yes, no] =
                ANSWERS.map(|it| self.face(piece, geometry.square(to), it, it == answer));
            let faces = LinearLayout::horizontal().child(yes).child(DummyView);
            content.add_child(faces.child(no));
        }
        let mut dialog = Dialog::around(content)
            .padding(Margins::lr(1, 1))
            .h_align(HAlign::Center);
        let labels = [say!(wording, "key-yes"), say!(wording, "key-no")];
        for (action, label) in ANSWERS.map(Action::Do).into_iter().zip(labels) {
            let label = format!("{} {label}", keys::name(&action));
            let label = self.theme.span(Tone::Strong, &label);
            dialog.add_button(label, move |cursive| send(cursive, &action));
        }
        dialog.set_focus(DialogFocus::Button(usize::from(answer == Command::No)));
        let area = promotion.map_or(area, |(_, geometry)| geometry.squares);
        let size = dialog.required_size(Vec2::new(area.width, area.bottom()));
        let is_low = promotion
            .is_none_or(|((_, to), geometry)| geometry.square(to).y < area.y + area.height / 2);
        let y = if is_low {
            area.bottom().saturating_sub(size.y)
        } else {
            area.y
        };
        let x = area.x + area.width.saturating_sub(size.x) / 2;
        self.dialog = Some((Area::new(x, y, size.x, size.y), dialog));
    }

    /// The piece as it would be after this answer.
    fn face(
        &self,
        piece: Piece,
        square: Area,
        answer: Command,
        is_chosen: bool,
    ) -> impl View + use<> {
        let piece = Piece::new(piece.color, piece.kind.promoted_if(answer == Command::Yes));
        let back = if is_chosen {
            Shade::CURSOR
        } else {
            Shade::WOOD[0]
        };
        let face = lone_tile(piece, square.size(), self.look(), back);
        clickable(face.fixed_size((10, square.height)), Some(answer.into()))
    }
}
