//! Words, squares and moves, as the learner has chosen to see them.

use chrono::{Datelike, NaiveDate};

use fluent_bundle::FluentArgs;

use super::{Argument, Language, argument, message, say};
use crate::notation::western::{self, MoveError};
use crate::notation::{japanese, read_move};
use crate::shogi::game::Game;
use crate::shogi::{Hand, Move, Position, Square};
use crate::trainer::settings::{Coordinates, Faces, Notation, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    language: Language,
    /// None is the language's own.
    notation: Option<Notation>,
    coordinates: Coordinates,
    ascii: bool,
    is_browser: bool,
    /// The key of a position, and where the move that led to it ended.
    last_move: Option<(u64, Square)>,
}

impl Wording {
    pub(crate) fn new(settings: &Settings) -> Wording {
        Wording {
            language: Language::default(),
            notation: match settings.ascii {
                true => Some(Notation::Western),
                false => settings.notation,
            },
            coordinates: settings.coordinates,
            ascii: settings.ascii,
            is_browser: false,
            last_move: None,
        }
    }

    pub(crate) fn language(self) -> Language {
        self.language
    }

    pub(crate) fn in_language(self, language: Language) -> Wording {
        // Its lessons name files and ranks in a way that could not be put into a chess board's.
        let coordinates = if language.has_kanji() {
            Coordinates::Standard
        } else {
            self.coordinates
        };
        Wording {
            language,
            coordinates,
            ..self
        }
    }

    pub(crate) fn notation(self) -> Notation {
        self.notation.unwrap_or(match self.language.has_kanji() {
            true => Notation::Japanese,
            false => Notation::Western,
        })
    }

    pub(crate) fn faces(self, settings: &Settings) -> Faces {
        settings.faces.unwrap_or(match self.language.has_kanji() {
            true => Faces::Kanji,
            false => Faces::Both,
        })
    }

    /// As ７六. Whoever has to learn the numerals has only moves written with them.
    pub(super) fn has_japanese_squares(self) -> bool {
        self.language.has_kanji() && self.notation() == Notation::Japanese
    }

    /// A pawn's move, a square and a pawn's drop, as they may be typed.
    pub(super) fn examples(self) -> [&'static str; 3] {
        match self.coordinates {
            _ if self.has_japanese_squares() => ["76歩", "76", "55歩打"],
            Coordinates::Standard => ["P-7f", "7f", "P*5e"],
            Coordinates::Chess => ["P-c4", ":c4", "P*e5"],
        }
    }

    /// There a message's attribute `.browser` takes its place, if it has one.
    pub(crate) fn for_browser(self, is_browser: bool) -> Wording {
        Wording { is_browser, ..self }
    }

    /// Called by [`say!`].
    pub(crate) fn message(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let args = argument::for_fluent(self, arguments);
        let has_own = self.is_browser && self.language.has_attribute(id, "browser");
        self.language
            .format(id, has_own.then_some("browser"), &args)
    }

    /// What a message gets from `PIECE($id, form: …)` and its like.
    pub(super) fn noun(self, family: &str, id: impl Argument, form: Option<&str>) -> String {
        let id = format!("{family}-{}", message::text_of(Some(&id.value(self))));
        self.language.format(&id, form, &FluentArgs::new())
    }

    pub(crate) fn short_date(self, date: NaiveDate) -> String {
        let (day, month, year) = (date.day(), date.month(), date.year());
        say!(self, "date-short", day, month, year)
    }

    /// From Monday.
    pub(crate) fn weekdays(self) -> Vec<String> {
        Vec::from_iter((1..=7).map(|weekday| say!(self, "date-weekday-short", weekday)))
    }

    pub(crate) fn square(self, square: Square) -> String {
        match self.has_japanese_squares() {
            true => japanese::square(square),
            false => self.coordinates.name(square),
        }
    }

    /// "5a, 5b and 5c".
    pub(crate) fn squares(self, squares: impl IntoIterator<Item = Square>) -> String {
        self.and(squares.into_iter().map(|square| self.square(square)))
    }

    pub(crate) fn file(self, square: Square) -> char {
        self.coordinates.file_label(square)
    }

    pub(crate) fn rank(self, square: Square) -> char {
        match self.has_japanese_squares() {
            true => japanese::rank_numeral(square),
            false => self.coordinates.rank_label(square),
        }
    }

    /// The rank's numeral, for a learner who needs it beside the letter: to read moves, or lessons.
    pub(crate) fn japanese_rank(self, square: Square) -> Option<String> {
        ((self.notation() == Notation::Japanese) != self.language.has_kanji())
            .then(|| japanese::rank_numeral(square).to_string())
    }

    /// "a gold and 2 pawns".
    pub(crate) fn hand(self, hand: Hand) -> String {
        let held = |(piece, count)| say!(self, "held-pieces", piece, count);
        match hand.is_empty() {
            true => say!(self, "held-nothing"),
            false => self.and(hand.iter().map(held)),
        }
    }

    /// Knows the move that led to a position, so that a recapture there is written with 同.
    pub(crate) fn after(self, last: Option<Move>, position: &Position) -> Wording {
        let last_move = last.map(|mv| (position.key(), mv.to()));
        Wording { last_move, ..self }
    }

    /// For the move of a game that has this number.
    pub(crate) fn in_game(self, game: &Game, ply: usize) -> Wording {
        self.after(
            game.moves()[..ply - 1].last().copied(),
            &game.positions()[ply - 1],
        )
    }

    /// The same, with the move of a legal line that last led to the position.
    pub(crate) fn along(self, start: &Position, line: &[Move], position: &Position) -> Wording {
        let mut reached = start.clone();
        let arrivals = line.iter().copied().filter(|&mv| {
            reached.apply(mv);
            reached.key() == position.key()
        });
        self.after(arrivals.last(), position)
    }

    /// A move of the player to move.
    pub(crate) fn mv(self, position: &Position, mv: Move) -> String {
        self.mv_after(position, mv, None)
    }

    fn mv_after(self, position: &Position, mv: Move, previous: Option<Square>) -> String {
        let known = self.last_move.filter(|&(key, _)| key == position.key());
        let previous = previous.or(known.map(|(_, square)| square));
        match self.notation() {
            Notation::Western => western::write(position, mv, self.coordinates),
            Notation::Japanese => japanese::write(position, mv, previous),
        }
    }

    /// The other side's answer to a move.
    pub(super) fn answer(self, position: &Position, mv: Move, answer: Move) -> String {
        self.mv_after(&position.after(mv), answer, Some(mv.to()))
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
                let coordinates = match self.coordinates {
                    Coordinates::Standard => "standard",
                    Coordinates::Chess => "chess",
                };
                let text: String = crate::content::plain(text).chars().take(20).collect();
                say!(self, "typed-unreadable", text, coordinates)
            }
            MoveError::NoSuchPiece { kind } if position.hand(position.turn()).has(kind) => {
                let letter = crate::notation::usi::letters(kind);
                say!(self, "typed-piece-in-hand", piece = kind, letter)
            }
            MoveError::NoSuchPiece { kind } => say!(self, "typed-no-such-piece", piece = kind),
            MoveError::NoneReaches { kind, to } => {
                say!(self, "typed-none-reaches", piece = kind, to)
            }
            MoveError::Ambiguous { candidates } => {
                let moves = self.or(candidates.iter().map(|&mv| self.mv(position, mv)));
                say!(self, "typed-ambiguous", moves)
            }
        })
    }
}
