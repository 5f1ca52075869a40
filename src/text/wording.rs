//! Squares and moves, as the learner has chosen to see them.

use super::{list, pieces};
use crate::notation::western::{self, MoveError};
use crate::notation::{japanese, read_move};
use crate::shogi::{Hand, Kind, Move, Position, Square};
use crate::trainer::settings::{Coordinates, Notation, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    notation: Notation,
    coordinates: Coordinates,
    ascii: bool,
}

impl Wording {
    pub(crate) fn new(settings: &Settings) -> Wording {
        Wording {
            notation: match settings.ascii {
                true => Notation::Western,
                false => settings.notation,
            },
            coordinates: settings.coordinates,
            ascii: settings.ascii,
        }
    }

    pub(crate) fn square(self, square: Square) -> String {
        self.coordinates.name(square)
    }

    /// "5a, 5b and 5c".
    pub(crate) fn squares(self, squares: impl IntoIterator<Item = Square>) -> String {
        list(squares.into_iter().map(|square| self.square(square)), "and")
    }

    pub(crate) fn file(self, square: Square) -> char {
        self.coordinates.file_label(square)
    }

    pub(crate) fn rank(self, square: Square) -> char {
        self.coordinates.rank_label(square)
    }

    /// The rank's numeral, for a learner who needs it to read moves.
    pub(crate) fn japanese_rank(self, square: Square) -> Option<String> {
        (self.notation == Notation::Japanese).then(|| japanese::rank_numeral(square).to_string())
    }

    /// "gold (金 kin)".
    pub(crate) fn piece(self, kind: Kind) -> String {
        let (kanji, reading) = (pieces::kanji(kind), pieces::reading(kind));
        let named = format!("{} ({kanji} {reading})", pieces::name(kind));
        match self.ascii {
            true => super::ascii(&named),
            false => named,
        }
    }

    /// "gold on 5e".
    pub(super) fn piece_on(self, position: &Position, square: Square) -> String {
        let piece = position.kind_at(square).map_or("piece", pieces::name);
        format!("{piece} on {}", self.square(square))
    }

    /// "a gold and 2 pawns".
    pub(crate) fn hand(self, hand: Hand) -> String {
        let held = hand.iter().map(|(kind, count)| match count {
            1 => format!("a {}", pieces::name(kind)),
            _ => super::count(count.into(), pieces::name(kind)),
        });
        match hand.is_empty() {
            true => "nothing".into(),
            false => list(held, "and"),
        }
    }

    /// A move of the player to move.
    pub(crate) fn mv(self, position: &Position, mv: Move) -> String {
        self.mv_after(position, mv, None)
    }

    fn mv_after(self, position: &Position, mv: Move, previous: Option<Square>) -> String {
        match self.notation {
            Notation::Western => western::write(position, mv, self.coordinates),
            Notation::Japanese => japanese::write(position, mv, previous),
        }
    }

    /// Each move of a legal line.
    pub(crate) fn moves(self, start: &Position, line: &[Move]) -> Vec<String> {
        let mut position = start.clone();
        let mut previous = None;
        let write = |&mv: &Move| {
            let written = self.mv_after(&position, mv, previous.replace(mv.to()));
            position.apply(mv);
            written
        };
        line.iter().map(write).collect()
    }

    /// A legal line, with spaces between its moves.
    pub(crate) fn line(self, start: &Position, line: &[Move]) -> String {
        self.moves(start, line).join(" ")
    }

    /// Reads a move in any notation, or says why not. `previous` is where the last move arrived.
    pub(crate) fn read(
        self,
        position: &Position,
        text: &str,
        previous: Option<Square>,
    ) -> Result<Move, String> {
        read_move(position, text, previous).map_err(|error| match error {
            MoveError::Unreadable => {
                let examples = match self.coordinates {
                    Coordinates::Standard => "G*5b for a drop, P-7f or 7g7f for a move",
                    Coordinates::Chess => "G*e8 for a drop, P-c4 or :c3c4 for a move",
                };
                let text: String = crate::content::plain(text).chars().take(20).collect();
                format!("\"{text}\" is not a move. Try {examples}.")
            }
            MoveError::NoSuchPiece { kind } if position.hand(position.turn()).has(kind) => {
                let letter = crate::notation::usi::letters(kind);
                let name = pieces::name(kind);
                format!("Your {name} is in hand. To drop it, type {letter}* and the square.")
            }
            MoveError::NoSuchPiece { kind } => {
                format!("You have no {} there to move.", pieces::name(kind))
            }
            MoveError::NoneReaches { kind, to } => {
                format!(
                    "No {} of yours can reach {}.",
                    pieces::name(kind),
                    self.square(to)
                )
            }
            MoveError::Ambiguous { candidates } => {
                let written = candidates.iter().map(|&mv| self.mv(position, mv));
                format!("Which one: {}?", list(written, "or"))
            }
        })
    }
}
