use crate::shogi::{Color, Kind, Square};

/// What a reader passed over or had to assume. None costs a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// Lines that are no part of the format, and are kept as comments.
    UnknownLines { first: String, count: usize },
    /// Such a line at the top, which is kept as the title.
    Title(String),
    /// An ending in words that the format does not define.
    EndingWord { word: String, winner: Option<Color> },
    /// A handicap diagram did not say who moves.
    WhiteMovesFirst,
    /// The defender began with an empty hand, and blocks with a piece that is nowhere else.
    DefenderHoldsTheRest,
    /// The first move has this number.
    NumberedFrom(usize),
    /// A handicap's name leaves open which of two pieces is removed.
    Removed {
        name: String,
        kind: Kind,
        square: Square,
    },
}
