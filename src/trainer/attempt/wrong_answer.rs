//! A miss, as the journal keeps it for a teacher.

use std::fmt;

use crate::shogi::{Move, Position};

const CLAIMS: [&str; 2] = ["no-mate", "mate"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WrongAnswer {
    /// Both sides' moves from the puzzle's position. The last is the wrong one.
    Line(Vec<Move>),
    /// In a mate-or-not.
    Claim { mates: bool },
}

impl WrongAnswer {
    /// None unless it can be played from there.
    pub(crate) fn read(text: &str, start: &Position) -> Option<WrongAnswer> {
        if let Some(index) = CLAIMS.iter().position(|&claim| claim == text) {
            return Some(WrongAnswer::Claim { mates: index == 1 });
        }
        let line: Option<Vec<Move>> = text.split(' ').map(|mv| mv.parse().ok()).collect();
        let play = |position: Position, &mv| position.play(mv).ok();
        line.as_ref()?.iter().try_fold(start.clone(), play)?;
        line.map(WrongAnswer::Line)
    }
}

impl fmt::Display for WrongAnswer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            WrongAnswer::Line(line) => {
                out.write_str(&Vec::from_iter(line.iter().map(Move::to_string)).join(" "))
            }
            WrongAnswer::Claim { mates } => out.write_str(CLAIMS[usize::from(*mates)]),
        }
    }
}
