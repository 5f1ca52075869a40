//! A step's position, from a SFEN, a diagram, lists of pieces or the step before.

use toml::Spanned;

use super::{Fault, Side, StepTable, value};
use crate::content::error::Mistake;
use crate::content::lesson::{Step, phrase};
use crate::content::pack::{NO_KING_TO_DEFEND, PuzzleKind};
use crate::notation::diagram;
use crate::shogi::{Color, Hand, Kind, Move, Piece, Position, Setup};

pub(super) fn sfen(text: &str) -> Result<Position, Mistake> {
    let help = "a SFEN looks like \"4k4/9/4P4/9/9/9/9/9/9 b G\"";
    text.parse().map_err(|cause| Mistake::new(cause, help))
}

/// Adds one side's list, such as `K5i +R2b G G`. Tells whether it asks for the `rest`.
fn add_pieces(setup: &mut Setup, color: Color, list: &str) -> Result<bool, Mistake> {
    let words = phrase::list(list);
    for word in words.iter().filter(|&word| word != "rest") {
        let (letters, square) = phrase::placed(word)?;
        let (kind, hand) = (phrase::kind(letters)?, setup.hand(color));
        match square {
            Some(square) if setup.piece_at(square).is_some() => {
                let cause = format!("two pieces stand on {square}");
                return Err(Mistake::new(cause, "move one of them"));
            }
            Some(square) => setup.set(square, Some(Piece::new(color, kind))),
            None if Kind::IN_HAND.contains(&kind) && hand.count(kind) < Hand::capacity(kind) => {
                setup.set_hand(color, hand.plus(kind));
            }
            None => {
                let help = format!("to put it on the board, add its square: {word}5e");
                let cause = format!("a hand cannot hold this {word}");
                return Err(Mistake::new(cause, help));
            }
        }
    }
    Ok(words.iter().any(|word| word == "rest"))
}

impl StepTable {
    pub(in crate::content::lesson) fn sets_position(&self) -> bool {
        let keys = [&self.sfen, &self.diagram, &self.black, &self.white];
        keys.iter().any(|key| key.is_some())
    }

    /// With the move that led to it.
    pub(super) fn position(
        &self,
        previous: Option<&Step>,
    ) -> Result<(Position, Option<Move>), Fault> {
        let previous = previous.filter(|_| !self.sets_position()).map(Step::end);
        let listed = self.black.as_ref().or(self.white.as_ref());
        let mut setup = match (&self.sfen, &self.diagram, listed) {
            (Some(text), None, None) => value(text, sfen)?.setup(),
            (None, Some(text), None) => value(text, |text| {
                let help = "or list the pieces: black = \"G5c P\"";
                diagram::read(text).map_err(|cause| Mistake::new(cause, help))
            })?
            .setup(),
            (None, None, Some(_)) => self.listed_setup()?,
            (None, None, None) => {
                (previous.as_ref()).map_or_else(Setup::default, |(position, _)| position.setup())
            }
            _ => {
                let help = "keep one of `sfen`, `diagram`, or `black` and `white`";
                return Err(self.fault("the step has two positions", help));
            }
        };
        match self.turn {
            Some(Side::Black) => setup.set_turn(Color::Black),
            Some(Side::White) => setup.set_turn(Color::White),
            None => {}
        }
        let mut position = setup.validate().map_err(|cause| {
            let help = "mend the pieces, or say who moves with `turn = \"white\"`";
            Mistake::new(cause, help).at(listed.map_or(self.kind.span(), Spanned::span))
        })?;
        let mut last = previous.and_then(|(_, last)| last);
        if let Some(moves) = &self.after {
            (position, last) = value(moves, |moves| phrase::play(position, last, moves))?;
        }
        if let Some(kind) = self.kind.get_ref().puzzle_kind() {
            let problem = kind.problem(position, None).map_err(|cause| match kind {
                PuzzleKind::Defend => self.fault(NO_KING_TO_DEFEND, "add it"),
                _ => self.fault(cause, "add the king to mate"),
            })?;
            position = problem.with_the_rest().position().clone();
        }
        Ok((position, last))
    }

    fn listed_setup(&self) -> Result<Setup, Fault> {
        let mut setup = Setup::default();
        let mut gets_the_rest = None;
        for (color, list) in [(Color::Black, &self.black), (Color::White, &self.white)] {
            if let Some(list) = list
                && value(list, |list| add_pieces(&mut setup, color, list))?
            {
                gets_the_rest = Some(color);
            }
        }
        if let Some(color) = gets_the_rest {
            setup.set_hand(color, Hand::EMPTY);
            setup.set_hand(color, setup.unused());
        }
        Ok(setup)
    }
}
