//! A piece: a five-sided tile that points at the opponent, drawn in a square of 100.

use yew::prelude::*;

use crate::app::view::{Face, Faces, PieceSet};
use crate::shogi::attacks::{slides, steps};
use crate::shogi::{Kind, Piece};

const OUTLINE: &str = "M50 4 80 17 91 95H9L20 17Z";

/// As in a real set, the stronger pieces are the larger.
fn size(kind: Kind) -> f32 {
    match kind.unpromoted() {
        Kind::King => 1.0,
        Kind::Rook | Kind::Bishop => 0.98,
        Kind::Gold | Kind::Silver => 0.95,
        Kind::Pawn => 0.88,
        _ => 0.91,
    }
}

impl PieceSet {
    /// The king, for the program's name.
    pub(super) fn emblem(mut self) -> Html {
        (self.faces, self.is_diagram) = (Faces::Kanji, true);
        self.draw(Piece::new(self.learner, Kind::King))
    }

    pub(super) fn draw(self, piece: Piece) -> Html {
        let (kind, points_up) = (piece.kind, self.points_up(piece));
        let shade = if piece.color == self.learner {
            "pale"
        } else {
            "dark"
        };
        let turn = if points_up { "" } else { "rotate(180 50 50)" };
        let scale = format!("translate(50 50) scale({}) translate(-50 -50)", size(kind));
        let write = |class: &'static str, y: u8, text: String| html! { <text {class} x="50" y={y.to_string()}>{ text }</text> };
        let letters = Face(kind).letters().to_owned();
        let kanji = Face(kind).kanji(self.wording);
        // Kanji turn with the tile, as on a real one. Letters stay upright, to be read.
        let is_turned = matches!(self.faces, Faces::Moves | Faces::Kanji);
        let face = match self.faces {
            Faces::Moves => pictogram(kind),
            Faces::Kanji if self.is_diagram => write("kanji", 58, kanji),
            Faces::Kanji => {
                let [top, foot] = Face(kind).full_kanji(self.wording).map(String::from);
                html! { <>{ write("kanji half", 37, top) }{ write("kanji half", 74, foot) }{ write("kanji alone", 58, kanji) }</> }
            }
            Faces::Letters => write("letters", if points_up { 59 } else { 44 }, letters),
            Faces::Both => {
                let [small, large] = if points_up { [29, 66] } else { [73, 34] };
                html! { <>{ write("letters small", small, letters) }{ write("kanji beside", large, kanji) }</> }
            }
        };
        html! {
            <svg class={classes!("piece", shade, kind.is_promoted().then_some("promoted"))} viewBox="0 0 100 100" lang="ja" aria-hidden="true">
                <g transform={scale}>
                    <g transform="translate(1.5 3.5)"><path class="edge" d={OUTLINE} transform={turn} /></g>
                    <g transform={turn}><path class="tile" d={OUTLINE} />if is_turned { { face.clone() } }</g>
                    if !is_turned { { face } }
                </g>
            </svg>
        }
    }
}

/// A dot for each step and an arrow for each slide. A promoted piece has a plus in the middle.
fn pictogram(kind: Kind) -> Html {
    let middle = if kind == Kind::Knight { 74.0 } else { 57.0 };
    let dots = steps(kind).iter().map(|&(files, ranks)| {
        let x = 50.0 - 21.0 * f32::from(files);
        let y = middle + 21.0 * f32::from(ranks);
        html! { <circle class="step" cx={x.to_string()} cy={y.to_string()} r="7" /> }
    });
    let arrows = slides(kind).iter().map(|&(files, ranks)| {
        let degrees = f32::from(-files).atan2(f32::from(-ranks)).to_degrees();
        let far = if files * ranks == 0 { 29 } else { 34 };
        let transform = format!("translate(50 {middle}) rotate({degrees})");
        html! { <path class="slide" d={format!("M0-10V-{far}m-7 8 7-8 7 8")} {transform} /> }
    });
    let centre = match kind.is_promoted() {
        true => html! { <path class="slide" d={format!("M44 {middle}h12m-6-6v12")} /> },
        false => html! { <circle class="origin" cx="50" cy={middle.to_string()} r="5" /> },
    };
    dots.chain(arrows).chain([centre]).collect()
}
