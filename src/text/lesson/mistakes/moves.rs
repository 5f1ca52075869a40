//! Why a legal move is not the one that was asked for.

use super::Speaker;
use crate::content::lesson::Condition;
use crate::shogi::{Bitboard, Move};
use crate::text::list;
use crate::text::pieces::name;

impl Speaker<'_> {
    pub(super) fn captured(self, mv: Move, reply: Move) -> String {
        let position = &self.position.after(mv);
        let after = Speaker { position, ..self };
        let capturer = after.on(reply.origin().unwrap_or(reply.to()));
        format!("The {capturer} could capture your {}.", after.on(mv.to()))
    }

    pub(super) fn stranded(self, stars: Bitboard) -> String {
        match stars.first() {
            Some(star) => format!(
                "After that move, nothing can reach the star on {}.",
                self.square(star)
            ),
            None => "After that move, you cannot collect every star.".into(),
        }
    }

    pub(super) fn missed(self, mv: Move, condition: Condition) -> String {
        let position = &self.position.after(mv);
        let after = Speaker { position, ..self };
        let (to, moved) = (self.square(mv.to()), after.on(mv.to()));
        let piece = self.position.moved_kind(mv).map_or("piece", name);
        match condition {
            Condition::Legal | Condition::Safe => format!("The {moved} is not safe there."),
            Condition::Is(_) => {
                format!(
                    "That move is {}. Read the move again.",
                    self.wording.mv(self.position, mv)
                )
            }
            Condition::Piece(kind) => format!("That was the {piece}. Use the {}.", name(kind)),
            Condition::From(squares) => match (squares.first(), squares.has_several()) {
                (Some(from), false) => format!("Move the {} instead.", self.on(from)),
                _ => format!("The {piece} may go there, but another piece is wanted."),
            },
            Condition::To(squares) if !squares.has_several() => {
                format!(
                    "That is {to}. Go to {} instead.",
                    self.wording.squares(squares)
                )
            }
            Condition::To(_) => {
                format!("The {piece} may go to {to}, but that is not what was asked.")
            }
            Condition::Drop => {
                "That moves a piece on the board. Drop one from your hand instead.".into()
            }
            Condition::Capture(_) if self.position.occupied().has(mv.to()) => {
                format!(
                    "That takes the {}, which is not the piece to go for.",
                    self.on(mv.to())
                )
            }
            Condition::Capture(_) => format!("That captures nothing: {to} was empty."),
            Condition::Promote => match mv
                .origin()
                .zip(mv.origin().and_then(|from| self.position.piece_at(from)))
            {
                Some((from, mover)) if mover.may_promote(from, mv.to()) => format!(
                    "The {piece} could have promoted, but did not. Say yes when asked, or end a typed move with +."
                ),
                _ => format!("The {piece} cannot promote on that move."),
            },
            Condition::Decline => {
                format!("Find a move on which the {piece} could promote, and decline.")
            }
            Condition::Mate if position.in_check() => after.way_out(),
            Condition::DiscoveredCheck if position.in_check() => {
                format!("The {moved} gives that check itself. Uncover another piece instead.")
            }
            Condition::DoubleCheck if position.in_check() => "Only one piece gives check.".into(),
            Condition::DiscoveredCheck => format!("Moving the {piece} to {to} uncovers no check."),
            Condition::Check | Condition::Mate | Condition::DoubleCheck => {
                format!("The {moved} does not attack the enemy king, so that is not check.")
            }
            Condition::Block => {
                "That is legal, but it puts nothing between the king and the check.".into()
            }
            Condition::Attack(squares) => {
                let missed = squares.without(position.attacks_from(mv.to()));
                let targets = missed.map(|square| format!("the {}", after.on(square)));
                format!("The {moved} does not reach {}.", list(targets, "or"))
            }
            Condition::Guarded => format!("Nothing of yours guards the {moved}."),
            Condition::Fork => {
                let attacked = position.attacks_from(mv.to()) & position.side(position.turn());
                let attacked = attacked
                    .first()
                    .map_or("nothing".into(), |at| format!("only the {}", after.on(at)));
                format!("The {moved} attacks {attacked}. A fork needs two targets.")
            }
            Condition::Pin => format!(
                "The {moved} pins nothing: a pin needs one enemy piece between it and the king."
            ),
            Condition::Skewer if position.in_check() => {
                "That is check, but no piece stands behind the king on that line.".into()
            }
            Condition::Skewer => {
                format!("The {moved} does not check the king, so it need not step away.")
            }
        }
    }

    /// How the side in check gets out of it: by a capture if it can, else by flight, else by a block.
    fn way_out(self) -> String {
        let (position, mut replies) = (self.position, self.position.legal_moves());
        let flees = |reply: &Move| reply.origin() == position.king(position.turn());
        replies.sort_by_key(|reply| (!position.checkers().has(reply.to()), !flees(reply)));
        let way = match replies.first() {
            Some(&Move::Board { from, to, .. }) if position.checkers().has(to) => {
                format!("the {} can capture your {}", self.on(from), self.on(to))
            }
            Some(reply) if flees(reply) => {
                format!("the king can step to {}", self.square(reply.to()))
            }
            Some(&reply) => {
                let piece = position.moved_kind(reply).map_or("piece", name);
                format!("a {piece} can block on {}", self.square(reply.to()))
            }
            None => return "That is mate.".into(),
        };
        format!("That is check, but not mate: {way}.")
    }
}
