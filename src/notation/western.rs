//! Western notation. It is written in Hodges' style (`P-7f`, `Bx2b+`, `S*3d`, `G6i-5h`); Hosking's
//! (`P76`, `S'34`), plain USI and chess-board squares are read too.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::usi::{letters, read_kind};
use crate::shogi::{Illegal, Kind, Move, Piece, Position, Square};

/// How squares are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Coordinates {
    /// `7g`: the file's number, then the rank's letter.
    #[default]
    Standard,
    /// `c3`: a1 to i9 from Black's left.
    Chess,
}

impl Coordinates {
    pub(crate) fn file_label(self, square: Square) -> char {
        match self {
            Coordinates::Standard => char::from(b'0' + square.file()),
            Coordinates::Chess => square.rotated().file().wrapping_add(b'a' - 1).into(),
        }
    }

    pub(crate) fn rank_label(self, square: Square) -> char {
        match self {
            Coordinates::Standard => square.rank_letter(),
            Coordinates::Chess => char::from(b'0' + square.rotated().rank()),
        }
    }

    pub(crate) fn name(self, square: Square) -> String {
        String::from_iter([self.file_label(square), self.rank_label(square)])
    }
}

/// Why written text does not name one move.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum MoveError {
    #[error("this is not a move such as P-7f, 7g7f or G*5b")]
    Unreadable,
    /// The player has no such piece on the board, or not on the stated square.
    #[error("there is no such {kind} to move")]
    NoSuchPiece { kind: Kind },
    /// The player has several, and none moves that way.
    #[error("no {kind} can reach {to}")]
    NoneReaches { kind: Kind, to: Square },
    #[error("more than one piece can make that move")]
    Ambiguous { candidates: Vec<Move> },
}

/// Writes a move of the player to move. The origin appears only when two like pieces could make it.
pub(crate) fn write(position: &Position, mv: Move, coordinates: Coordinates) -> String {
    let to = coordinates.name(mv.to());
    let (from, promote) = match mv {
        Move::Drop { kind, .. } => return format!("{}*{to}", letters(kind)),
        Move::Board { from, promote, .. } => (from, promote),
    };
    let Some(piece) = position.piece_at(from) else {
        return format!("{}{to}", coordinates.name(from));
    };
    let can_move = |from| {
        let to = mv.to();
        let is_legal = |promote| position.play(Move::Board { from, to, promote }).is_ok();
        is_legal(false) || is_legal(true)
    };
    let rivalled = (position.squares_of(piece)).any(|other| other != from && can_move(other));
    let origin = if rivalled {
        coordinates.name(from)
    } else {
        String::new()
    };
    let action = if position.occupied().has(mv.to()) {
        'x'
    } else {
        '-'
    };
    let suffix = match promote {
        true => "+",
        false if piece.may_promote(from, mv.to()) => "=",
        false => "",
    };
    format!("{}{origin}{action}{to}{suffix}", letters(piece.kind))
}

/// Reads a square in any of its spellings: `7g`, `77` or `c3`.
pub(crate) fn read_square(text: &str) -> Option<Square> {
    match *text.to_ascii_lowercase().as_bytes() {
        [file @ b'1'..=b'9', rank @ b'1'..=b'9'] => Square::new(file - b'0', rank - b'0'),
        [file @ b'1'..=b'9', rank @ b'a'..=b'i'] => Square::new(file - b'0', rank - b'a' + 1),
        [file @ b'a'..=b'i', rank @ b'1'..=b'9'] => {
            Square::new(file - b'a' + 1, rank - b'0').map(Square::rotated)
        }
        _ => None,
    }
}

/// A move as written, before it meets a position.
struct Written {
    kind: Option<Kind>,
    from: Option<Square>,
    drop: bool,
    to: Square,
    promote: bool,
}

/// Works from the end, since only there is it certain that two characters are a square.
fn parse(text: &str) -> Option<Written> {
    fn last_square(text: &str) -> Option<(&str, Square)> {
        let (rest, square) = text.split_at_checked(text.len().checked_sub(2)?)?;
        Some((rest, read_square(square)?))
    }
    let text = text.trim_end_matches(['!', '?', '#']);
    let (rest, to) = last_square(text.strip_suffix(['+', '=']).unwrap_or(text))?;
    let drop = rest.ends_with(['*', '\'', '’', '@']);
    let rest = rest
        .strip_suffix(['*', '\'', '’', '@', '-', 'x', 'X'])
        .unwrap_or(rest);
    let (rest, from) = last_square(rest).map_or((rest, None), |(rest, from)| (rest, Some(from)));
    let kind = match rest {
        "" => None,
        _ => Some(read_kind(rest)?),
    };
    Some(Written {
        kind,
        from,
        drop,
        to,
        promote: text.ends_with('+'),
    })
}

/// Reads a move of the player to move. The move may be illegal: it is the one that was meant, so
/// that [`Position::play`] can say what is wrong with it.
pub(crate) fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    let text = super::packed(text);
    let Written {
        kind,
        from,
        drop,
        to,
        promote,
    } = parse(&text).ok_or(MoveError::Unreadable)?;
    match (kind, from, drop) {
        (Some(kind), None, true) if !promote => Ok(Move::Drop { kind, to }),
        (Some(kind), None, false) => find_mover(position, kind, to, promote),
        (Some(kind), Some(from), false)
            if position.kind_at(from).is_some_and(|there| there != kind) =>
        {
            Err(MoveError::NoSuchPiece { kind })
        }
        (_, Some(from), false) => Ok(Move::Board { from, to, promote }),
        _ => Err(MoveError::Unreadable),
    }
}

/// The move by the piece of this kind that comes nearest to making it legally.
fn find_mover(
    position: &Position,
    kind: Kind,
    to: Square,
    promote: bool,
) -> Result<Move, MoveError> {
    const UNREACHABLE: u8 = 4;
    let objection = |mv: &Move| match position.play(*mv) {
        Ok(_) => 0,
        Err(Illegal::MustPromote | Illegal::CannotPromote) => 1,
        Err(Illegal::Blocked { .. }) => 3,
        Err(Illegal::CannotReach) => UNREACHABLE,
        Err(_) => 2,
    };
    let origins = position.squares_of(Piece::new(position.turn(), kind));
    let mut candidates: Vec<_> = origins
        .map(|from| Move::Board { from, to, promote })
        .collect();
    let least = candidates
        .iter()
        .map(objection)
        .min()
        .ok_or(MoveError::NoSuchPiece { kind })?;
    candidates.retain(|mv| objection(mv) == least);
    match (&candidates[..], least) {
        ([_, _, ..], 0) => Err(MoveError::Ambiguous { candidates }),
        ([_, _, ..], UNREACHABLE) => Err(MoveError::NoneReaches { kind, to }),
        _ => Ok(candidates[0]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shogi::testing::{random_game, seeded};

    fn position(text: &str) -> Position {
        text.parse().unwrap()
    }

    #[test]
    fn every_written_move_reads_back() {
        for position in random_game(&mut seeded(4), 250) {
            for mv in position.legal_moves() {
                for coordinates in [Coordinates::Standard, Coordinates::Chess] {
                    let text = write(&position, mv, coordinates);
                    assert_eq!(read(&position, &text), Ok(mv), "{text} in {position}");
                }
                assert_eq!(read(&position, &mv.to_string()), Ok(mv));
            }
        }
    }

    #[test]
    fn moves_are_written_in_hodges_style() {
        let opening = position("startpos moves 7g7f 3c3d");
        for (usi, written) in [
            ("2g2f", "P-2f"),
            ("8h2b+", "Bx2b+"),
            ("8h3c", "B-3c="),
            ("6i5h", "G6i-5h"),
        ] {
            assert_eq!(
                write(&opening, usi.parse().unwrap(), Coordinates::Standard),
                written
            );
        }
        assert_eq!(
            write(&opening, "2g2f".parse().unwrap(), Coordinates::Chess),
            "P-h4"
        );
    }

    #[test]
    fn other_spellings_are_read() {
        let start = Position::start();
        for text in [
            "P76",
            "P-76",
            "p7f",
            "7776",
            "7g-7f",
            "c3c4",
            "Ｐ－７ｆ",
            " P - 7F! ",
        ] {
            assert_eq!(read(&start, text), Ok("7g7f".parse().unwrap()), "{text}");
        }
        assert_eq!(read(&start, "S'34"), Ok("S*3d".parse().unwrap()));
    }

    #[test]
    fn an_illegal_move_is_read_as_it_was_meant() {
        let start = Position::start();
        assert_eq!(read(&start, "L-1e"), Ok("1i1e".parse().unwrap()));
        assert!(matches!(
            read(&start, "G-5h"),
            Err(MoveError::Ambiguous { .. })
        ));
        assert!(matches!(
            read(&start, "P-7e"),
            Err(MoveError::NoneReaches { .. })
        ));
        assert!(matches!(
            read(&start, "+R-7e"),
            Err(MoveError::NoSuchPiece { .. })
        ));
        for text in ["", "7f", "歩歩", "*5e", "+G-5h", "P*5e+"] {
            assert_eq!(read(&start, text), Err(MoveError::Unreadable), "{text}");
        }
    }
}
