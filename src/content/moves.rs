//! The moves of a pack or a lesson, which a teacher may write in any notation.

use super::error::Mistake;
use crate::notation::read_move;
use crate::notation::western::{self, Coordinates, MoveError};
use crate::shogi::{Move, Position};

fn whose_move(position: &Position) -> String {
    format!("it is {}'s move in {position}", position.turn())
}

/// The move that was meant, which may be illegal. `last` is the move before it.
pub(super) fn read(word: &str, position: &Position, last: Option<Move>) -> Result<Move, Mistake> {
    read_move(position, word, last.map(Move::to)).map_err(|cause| {
        let help = match &cause {
            MoveError::Ambiguous { candidates } => {
                let write = |&mv| western::write(position, mv, Coordinates::Standard);
                let written: Vec<_> = candidates.iter().map(write).collect();
                format!("write {}", written.join(" or "))
            }
            MoveError::Unreadable => "write a move as 7g7f, 8h2b+ or G*5b".into(),
            _ => whose_move(position),
        };
        Mistake::new(format!("`{word}`: {cause}"), help)
    })
}

/// A legal move, and the position after it.
pub(super) fn play(
    word: &str,
    position: &Position,
    last: Option<Move>,
) -> Result<(Move, Position), Mistake> {
    let mv = read(word, position, last)?;
    let after = position.play(mv).map_err(|reason| {
        let cause = format!("{word} is illegal: {}", reason.id());
        Mistake::new(cause, whose_move(position))
    })?;
    Ok((mv, after))
}
