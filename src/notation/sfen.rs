//! SFEN, alone or as the argument of USI's `position` command.

use std::fmt::{self, Write};
use std::iter::Peekable;
use std::str::{FromStr, SplitWhitespace};

use super::error::play_numbered;
use super::usi::{kind_of, letters};
use super::{PositionError, excerpt};
use crate::shogi::{Color, Kind, Move, Piece, Position, Setup, Square};

pub(crate) fn piece_of(letter: char, promoted: bool) -> Option<Piece> {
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
    let (mut symbols, mut squares) = (text.chars(), 0);
    while let Some(symbol) = symbols.next() {
        if let Some(empty @ 1..) = symbol.to_digit(10) {
            squares += empty as usize;
            continue;
        }
        let second = if symbol == '+' { symbols.next() } else { None };
        let written = || PositionError::Piece([symbol].into_iter().chain(second).collect());
        let piece = piece_of(second.unwrap_or(symbol), symbol == '+').ok_or_else(written)?;
        if let Some(square) = Square::row(rank).nth(squares) {
            setup.set(square, Some(piece));
        }
        squares += 1;
    }
    let rank = char::from(b'a' + rank - 1);
    match squares {
        9 => Ok(()),
        _ => Err(PositionError::RankWidth { rank, squares }),
    }
}

fn read_hands(text: &str, setup: &mut Setup) -> Result<(), PositionError> {
    let unreadable = || PositionError::Hands(excerpt(text));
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
        let added = match symbols.as_str() {
            "" => 1,
            digits => digits.parse().map_err(|_| unreadable())?,
        };
        setup.set_hand(color, setup.hand(color).adding(kind, added)?);
    }
    Ok(())
}

/// Reads `[position] [sfen] SFEN` or `[position] startpos`, and leaves the words that follow.
fn read_setup(words: &mut Peekable<SplitWhitespace>) -> Result<Setup, PositionError> {
    words.next_if_eq(&"position");
    words.next_if_eq(&"sfen");
    if words.next_if_eq(&"startpos").is_some() {
        return Ok(Position::start().setup());
    }
    let (Some(board), Some(turn), Some(hands)) = (words.next(), words.next(), words.next()) else {
        return Err(PositionError::Incomplete);
    };
    let ranks = board.split('/').count();
    if ranks != 9 {
        return Err(PositionError::RankCount(ranks));
    }
    let mut setup = Setup::default();
    for (rank, text) in (1..).zip(board.split('/')) {
        read_rank(text, rank, &mut setup)?;
    }
    setup.set_turn(match turn {
        "b" => Color::Black,
        "w" => Color::White,
        other => return Err(PositionError::Turn(excerpt(other))),
    });
    read_hands(hands, &mut setup)?;
    words.next_if(|move_number| move_number.bytes().all(|byte| byte.is_ascii_digit()));
    Ok(setup)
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
        let text = super::normalised(text);
        let mut words = text.split_whitespace().peekable();
        let mut line = Line::from(read_setup(&mut words)?.validate()?);
        if let Some(word) = words.next().filter(|&word| word != "moves") {
            return Err(PositionError::Trailing(excerpt(word)));
        }
        if words.clone().next_back() == Some("resign") {
            words.next_back();
        }
        let mut position = line.start.clone();
        for (number, word) in (1..).zip(words) {
            let mv = word.parse()?;
            position = play_numbered(&position, number, mv)?;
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
        let text = super::normalised(text);
        let mut words = text.split_whitespace().peekable();
        let setup = read_setup(&mut words)?;
        match words.next() {
            None => Ok(setup),
            Some(word) => Err(PositionError::Trailing(excerpt(word))),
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
            let cells: Vec<_> = Square::row(rank)
                .map(|square| self.piece_at(square))
                .collect();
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
    use crate::shogi::Fault;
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
        assert!(error("9/9/9/9/9/9/9/9/9 b 200P").contains("200 pawns, but a set has 18"));
        assert!(error(&format!("startpos {}", "x".repeat(1000))).len() < 200);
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
