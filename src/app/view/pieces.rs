//! How pieces are drawn, and what is written on them.

use unicode_width::UnicodeWidthStr;

use super::{Faces, View, Wording, say};
use crate::notation::usi::letters;
use crate::shogi::{Color, Kind, Piece};
use crate::text::{board::full_kanji, pieces};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PieceSet {
    pub wording: Wording,
    pub faces: Faces,
    pub is_diagram: bool,
    /// Has the light tiles.
    pub learner: Color,
    bottom: Color,
}

impl PieceSet {
    pub(crate) fn of(view: &View) -> PieceSet {
        let board = view.board.as_ref();
        let is_diagram = board.is_some_and(|board| board.is_diagram);
        PieceSet {
            wording: view.wording,
            faces: if is_diagram { Faces::Kanji } else { view.faces },
            is_diagram,
            learner: board.map_or(Color::Black, |board| board.viewpoint),
            bottom: board.map_or(Color::Black, |board| board.bottom),
        }
    }

    /// With a picture of its moves on each piece, and the learner's pointing up.
    pub(crate) fn pictograms(mut self) -> PieceSet {
        (self.faces, self.is_diagram, self.bottom) = (Faces::Moves, false, self.learner);
        self
    }

    pub(crate) fn points_up(self, piece: Piece) -> bool {
        piece.color == self.bottom
    }
}

/// All that can be written on or about a piece.
#[derive(Clone, Copy)]
pub(crate) struct Face(pub Kind);

impl Face {
    pub(crate) fn letters(self) -> &'static str {
        letters(self.0)
    }

    pub(crate) fn kanji(self, wording: Wording) -> String {
        pieces::kanji(wording, self.0)
    }

    /// The two characters on a real piece, top first.
    pub(crate) fn full_kanji(self, wording: Wording) -> [char; 2] {
        full_kanji(wording, self.0)
    }

    /// Its name; or, if that is wider than this, the name of its other face, marked as promoted where there is room.
    pub(crate) fn short_name(self, wording: Wording, width: usize) -> String {
        let (piece, other) = (self.0, self.0.unpromoted());
        let fitting = |name: String| (name.width() <= width).then_some(name);
        fitting(say!(wording, "board-piece-name", piece))
            .or_else(|| fitting(say!(wording, "board-promoted-name", piece = other)))
            .unwrap_or_else(|| say!(wording, "board-piece-name", piece = other))
    }

    /// Its name as a heading, what it is called in Japanese, and how it moves.
    pub(crate) fn card(self, wording: Wording) -> [String; 3] {
        [
            say!(wording, "board-card-name", piece = self.0),
            say!(wording, "board-card-japanese", piece = self.0),
            say!(wording, "board-card-moves", piece = self.0),
        ]
    }
}

#[test]
fn a_promoted_piece_is_not_named_as_a_plain_one() {
    let name = |kind| Face(kind).short_name(Wording::default(), 7);
    assert_eq!(name(Kind::PromotedKnight), "+knight");
    assert_eq!(
        [name(Kind::Knight), name(Kind::Dragon)],
        ["knight", "dragon"]
    );
}
