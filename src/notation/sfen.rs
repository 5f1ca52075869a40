//! SFEN, alone or as the argument of USI's `position` command.

use std::fmt::{self, Write};
use std::str::FromStr;

use thiserror::Error;

use super::usi::{UsiError, kind_of, letters};
use crate::shogi::{
    Color, Fault, Hand, Illegal, Impossible, Kind, Move, Piece, Position, Setup, Square,
};

/// Why text does not give a position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The board, the turn or the hands are missing.
    #[error(
        "a SFEN needs a board, the side to move and the hands, as in \"4k4/9/4P4/9/9/9/9/9/9 b G\""
    )]
    Incomplete,
    /// The board has this many ranks, not nine.
    #[error("the board needs 9 ranks with / between them, but has {0}")]
    RankCount(usize),
    /// A text diagram has this many rows, not nine.
    #[error("the diagram needs 9 rows of squares, but has {0}")]
    RowCount(usize),
    /// A rank does not have nine squares.
    #[error("rank {rank} needs 9 squares, but has {squares}")]
    RankWidth {
        /// The rank's letter.
        rank: char,
        /// How many squares it has.
        squares: usize,
    },
    /// This text on the board names no piece.
    #[error("{0:?} is not a piece: use P L N S G B R K, with + before a promoted one")]
    Piece(String),
    /// This text names no player.
    #[error("the side to move must be b or w, not {0:?}")]
    Turn(String),
    /// This text is no list of pieces in hand.
    #[error("{0:?} is not a list of pieces in hand, such as G2Pr, or - for none")]
    Hands(String),
    /// This word follows a complete position.
    #[error("unexpected {0:?} after the position; moves follow the word \"moves\"")]
    Trailing(String),
    /// The text reads well, but no such position can be.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// A word after `moves` is no move.
    #[error(transparent)]
    Move(#[from] UsiError),
    /// A move after `moves` breaks a rule.
    #[error("move {number}, {mv}, is illegal: {}", reason.id())]
    IllegalMove {
        /// Its place in the list, from 1.
        number: usize,
        /// The move.
        mv: Move,
        /// The position in which it was tried.
        position: Box<Position>,
        /// The rule.
        reason: Illegal,
    },
}

fn piece_of(letter: char, promoted: bool) -> Option<Piece> {
    let color = if letter.is_ascii_uppercase() {
        Color::Black
    } else {
        Color::White
    };
    let kind = kind_of(letter)?;
    Some(Piece::new(
        color,
        if promoted { kind.promoted()? } else { kind },
    ))
}

fn read_rank(text: &str, rank: u8, setup: &mut Setup) -> Result<(), PositionError> {
    let mut cells = Vec::new();
    let mut symbols = text.chars();
    while let Some(symbol) = symbols.next() {
        if let Some(empty @ 1..) = symbol.to_digit(10) {
            cells.extend((0..empty).map(|_| None));
            continue;
        }
        let second = if symbol == '+' { symbols.next() } else { None };
        let piece = piece_of(second.unwrap_or(symbol), symbol == '+');
        let written = || PositionError::Piece([symbol].into_iter().chain(second).collect());
        cells.push(Some(piece.ok_or_else(written)?));
    }
    if cells.len() != 9 {
        return Err(PositionError::RankWidth {
            rank: char::from(b'a' + rank - 1),
            squares: cells.len(),
        });
    }
    for (square, piece) in (1..=9)
        .rev()
        .filter_map(|file| Square::new(file, rank))
        .zip(cells)
    {
        setup.set(square, piece);
    }
    Ok(())
}

fn read_hands(text: &str, setup: &mut Setup) -> Result<(), PositionError> {
    let unreadable = || PositionError::Hands(text.to_owned());
    for item in text
        .split_inclusive(|symbol: char| !symbol.is_ascii_digit())
        .filter(|_| text != "-")
    {
        let mut symbols = item.chars();
        let piece = symbols
            .next_back()
            .and_then(|letter| piece_of(letter, false));
        let Piece { color, kind } = piece
            .filter(|piece| piece.kind != Kind::King)
            .ok_or_else(unreadable)?;
        let added: u16 = match symbols.as_str() {
            "" => 1,
            digits => digits.parse().map_err(|_| unreadable())?,
        };
        let count = u32::from(added) + u32::from(setup.hand(color).count(kind));
        if count > u32::from(Hand::capacity(kind)) {
            return Err(Impossible(vec![Fault::TooMany { kind, count }]).into());
        }
        setup.set_hand(color, setup.hand(color).with(kind, count as u8));
    }
    Ok(())
}

/// Reads `[position] [sfen] SFEN` or `[position] startpos`, and returns the words that follow.
fn read_setup<'a>(words: &'a [&'a str]) -> Result<(Setup, &'a [&'a str]), PositionError> {
    let words = words.strip_prefix(&["position"]).unwrap_or(words);
    let (board, turn, hands, rest) = match words.strip_prefix(&["sfen"]).unwrap_or(words) {
        ["startpos", rest @ ..] => return Ok((Position::start().setup(), rest)),
        [board, turn, hands, rest @ ..] => (board, turn, hands, rest),
        _ => return Err(PositionError::Incomplete),
    };
    let mut setup = Setup::default();
    let ranks: Vec<_> = board.split('/').collect();
    if ranks.len() != 9 {
        return Err(PositionError::RankCount(ranks.len()));
    }
    for (rank, text) in (1..).zip(ranks) {
        read_rank(text, rank, &mut setup)?;
    }
    setup.set_turn(match *turn {
        "b" => Color::Black,
        "w" => Color::White,
        other => return Err(PositionError::Turn(other.to_owned())),
    });
    read_hands(hands, &mut setup)?;
    match rest {
        [number, rest @ ..] if number.bytes().all(|byte| byte.is_ascii_digit()) => {
            Ok((setup, rest))
        }
        _ => Ok((setup, rest)),
    }
}

/// A starting position and legal moves from it: `[position] [sfen] SFEN|startpos [moves …]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
}

impl Line {
    /// The position after the last move.
    pub(crate) fn end(&self) -> Position {
        self.start.after_all(&self.moves)
    }
}

impl From<Position> for Line {
    fn from(start: Position) -> Line {
        Line {
            start,
            moves: Vec::new(),
        }
    }
}

impl FromStr for Line {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Line, PositionError> {
        let text = super::plain(text);
        let words: Vec<_> = text.split_whitespace().collect();
        let (setup, rest) = read_setup(&words)?;
        let mut line = Line::from(setup.validate()?);
        let written = match rest {
            [] => rest,
            ["moves", moves @ .., "resign"] | ["moves", moves @ ..] => moves,
            [word, ..] => return Err(PositionError::Trailing((*word).to_owned())),
        };
        let mut position = line.start.clone();
        for (number, word) in (1..).zip(written) {
            let mv = word.parse()?;
            position = position
                .play(mv)
                .map_err(|reason| PositionError::IllegalMove {
                    number,
                    mv,
                    position: Box::new(position.clone()),
                    reason,
                })?;
            line.moves.push(mv);
        }
        Ok(line)
    }
}

/// Reads a SFEN or `startpos`, with or without a leading `position` or `sfen`, and plays any `moves …`.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        Ok(text.parse::<Line>()?.end())
    }
}

/// Reads a SFEN or `startpos` without asking whether the position is possible.
impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Setup, PositionError> {
        let text = super::plain(text);
        match read_setup(&text.split_whitespace().collect::<Vec<_>>())? {
            (setup, []) => Ok(setup),
            (_, [word, ..]) => Err(PositionError::Trailing((*word).to_owned())),
        }
    }
}

/// A piece as SFEN writes it: capital for Black, small for White.
pub(crate) fn symbol(piece: Piece) -> String {
    match piece.color {
        Color::Black => letters(piece.kind).to_owned(),
        Color::White => letters(piece.kind).to_ascii_lowercase(),
    }
}

/// Writes SFEN, with the move number 1.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in 1..=9 {
            let row = (1..=9).rev().filter_map(|file| Square::new(file, rank));
            let cells: Vec<_> = row.map(|square| self.piece_at(square)).collect();
            for run in cells.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => f.write_str(&symbol(piece))?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if rank < 9 { '/' } else { ' ' })?;
        }
        f.write_str(if self.turn() == Color::Black {
            "b "
        } else {
            "w "
        })?;
        for color in Color::ALL {
            for (kind, count) in self.hand(color).iter() {
                if count > 1 {
                    write!(f, "{count}")?;
                }
                f.write_str(&symbol(Piece::new(color, kind)))?;
            }
        }
        let empty_handed = Color::ALL.iter().all(|&color| self.hand(color).is_empty());
        f.write_str(if empty_handed { "- 1" } else { " 1" })
    }
}

/// Writes SFEN, with the move number 1.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shogi::testing::{random_game, seeded};

    fn error(text: &str) -> String {
        text.parse::<Position>().unwrap_err().to_string()
    }

    #[test]
    fn positions_survive_a_round_trip() {
        for position in random_game(&mut seeded(3), 300) {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }

    #[test]
    fn every_spelling_gives_the_same_position() {
        let clean: Position = "4k4/9/4P4/9/9/9/9/9/9 b 2Gp 1".parse().unwrap();
        for text in [
            "sfen 4k4/9/4P4/9/9/9/9/9/9 b pGG",
            " position sfen\t4k4/9/4P4/9/9/9/9/9/9\u{3000}b ２Gp 77 moves\r\n",
            "3k5/9/4P4/9/9/9/9/9/9 w 2Gp moves 6a5a",
        ] {
            assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn bad_text_gets_its_cause() {
        assert!(error("").contains("needs a board"));
        assert!(error("9/9 b -").contains("has 2"));
        assert!(error("9/8/9/9/9/9/9/9/9 b -").contains("rank b needs 9 squares, but has 8"));
        assert!(error("+G8/9/9/9/9/9/9/9/9 b -").contains("\"+G\" is not a piece"));
        assert!(error("9/9/9/9/9/9/9/9/9 x -").contains("b or w"));
        assert!(error("9/9/9/9/9/9/9/9/9 b 2").contains("in hand"));
        assert!(error("9/9/9/9/9/9/9/9/9 b 200P").contains("200 pieces"));
        assert!(error("startpos 7g7f").contains("unexpected"));
        assert!(error("startpos moves 7g7f 7f7e").contains("move 2, 7f7e, is illegal: no-piece"));
    }

    #[test]
    fn an_impossible_position_names_every_fault() {
        let Err(PositionError::Impossible(impossible)) =
            "N3k4/4R4/9/P8/P8/9/9/9/K7K b 2R".parse::<Position>()
        else {
            panic!("it was accepted");
        };
        assert!(matches!(
            impossible.faults(),
            [
                Fault::TooMany {
                    kind: Kind::Rook,
                    count: 3
                },
                Fault::TwoKings {
                    color: Color::Black
                },
                Fault::TwoPawns { .. },
                Fault::DeadPiece {
                    kind: Kind::Knight,
                    ..
                },
                Fault::OpponentInCheck { .. },
            ]
        ));
    }
}
