//! What was wrong with an answer in a lesson.

use crate::content::lesson::{Condition, Rule, Selection, Task};
use crate::shogi::{Bitboard, Color, Illegal, Move, Piece, Position, Square};
use crate::text::pieces::{movement, name};
use crate::text::{Wording, count, list, side};
use crate::trainer::lesson::{Exercise, Mistake};

/// Wording, and the position that the sentence is about.
#[derive(Clone, Copy)]
struct Speaker<'a> {
    wording: Wording,
    position: &'a Position,
}

impl Wording {
    /// What the rules say of the exercise's mistake, then what the teacher foresaw.
    pub(crate) fn mistake(self, exercise: &Exercise) -> Option<String> {
        let speaker = Speaker {
            wording: self,
            position: exercise.position(),
        };
        let foreseen = exercise.foreseen().map(|text| self.taught(text));
        let said = match (exercise.mistake()?, &exercise.step().task) {
            (Mistake::Missed(..) | Mistake::Choice(_), _) if foreseen.is_some() => return foreseen,
            (Mistake::Illegal(mv, reason), _) => speaker.illegal(mv, reason),
            (Mistake::Missed(mv, condition), _) => speaker.missed(mv, condition),
            (Mistake::Captured(mv, reply), _) => speaker.captured(mv, reply),
            (Mistake::Stranded(_, stars), _) => speaker.stranded(stars),
            (Mistake::Marks { wrong, missing }, Task::Mark { goal, .. }) => {
                let position = &goal.position;
                Speaker {
                    position,
                    ..speaker
                }
                .marks(goal, wrong, missing)
            }
            (Mistake::Misplaced(piece, square), Task::Place { goal, .. }) => {
                speaker.misplaced(piece, square, goal)
            }
            _ => "Not that one. Look at the board again, and try another.".into(),
        };
        Some(
            [Some(said), foreseen]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

impl Speaker<'_> {
    fn square(self, square: Square) -> String {
        self.wording.square(square)
    }

    /// "gold on 5e".
    fn on(self, square: Square) -> String {
        let piece = self.position.kind_at(square).map_or("piece", name);
        format!("{piece} on {}", self.square(square))
    }

    /// The learner is Black, so a rule that White would break must not speak of "your" pieces.
    fn illegal(self, mv: Move, reason: Illegal) -> String {
        let to = self.square(mv.to());
        match (self.position.turn(), reason) {
            (_, Illegal::CannotReach) if mv.origin() == Some(mv.to()) => {
                format!("The {} stands there already.", self.on(mv.to()))
            }
            (Color::White, Illegal::KingInCheck { checker }) => format!(
                "After a move to {to}, the {} would attack White's king.",
                self.on(checker)
            ),
            (Color::White, Illegal::OwnPiece) => {
                format!("White's own {} is in the way.", self.on(mv.to()))
            }
            (Color::White, Illegal::TwoPawns { other }) => {
                format!("White already has a {}, on that file.", self.on(other))
            }
            _ => self.wording.illegal(self.position, mv, reason),
        }
    }

    fn captured(self, mv: Move, reply: Move) -> String {
        let position = &self.position.after(mv);
        let after = Speaker { position, ..self };
        let capturer = after.on(reply.origin().unwrap_or(reply.to()));
        format!("The {capturer} could capture your {}.", after.on(mv.to()))
    }

    fn stranded(self, stars: Bitboard) -> String {
        match stars.first() {
            Some(star) => format!(
                "After that move, nothing can reach the star on {}.",
                self.square(star)
            ),
            None => "After that move, you cannot collect every star.".into(),
        }
    }

    fn missed(self, mv: Move, condition: Condition) -> String {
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

    fn marks(self, goal: &Selection, wrong: Bitboard, missing: Bitboard) -> String {
        match (wrong.first(), missing.first()) {
            (Some(square), _) => self.wrongly_marked(goal, square),
            (_, Some(square)) if missing.has_several() => {
                let more = count(missing.len() as usize, "square");
                format!(
                    "You missed {more}, ringed on the board. {}",
                    self.unmarked(goal.rule, square)
                )
            }
            (_, Some(square)) => format!("One is missing. {}", self.unmarked(goal.rule, square)),
            _ => String::new(),
        }
    }

    fn wrongly_marked(self, goal: &Selection, square: Square) -> String {
        let rule = goal.rule;
        let (at, there) = (self.square(square), self.position.piece_at(square));
        if let Some(mv) = rule.claim(self.position, square) {
            return match (self.position.play(mv), rule) {
                (Err(reason), _) => self.illegal(mv, reason),
                (_, Rule::Captures(_)) => {
                    format!("It can move to {at}, but there is nothing there to capture.")
                }
                _ => {
                    format!("From {at} it could still move, so there it does not have to promote.")
                }
            };
        }
        match (rule, there) {
            (Rule::Named, _) => {
                let (file, rank) = (self.wording.file(square), self.wording.rank(square));
                // Names only what is wrong: files are taught before ranks, and both before squares.
                match goal.squares.first().filter(|_| !goal.squares.has_several()) {
                    Some(wanted) if wanted.rank() == square.rank() => {
                        format!("You marked a square on file {file}.")
                    }
                    Some(wanted) if wanted.file() == square.file() => {
                        format!("You marked a square on rank {rank}.")
                    }
                    _ => format!("You marked {at}, which is on file {file} and rank {rank}."),
                }
            }
            (Rule::Zone(color), _) => format!(
                "{at} is not on the three ranks furthest from {}.",
                side(color)
            ),
            (_, None) => "You marked an empty square. Pick it again to clear it.".into(),
            (Rule::Kind(kind), Some(piece)) => {
                let (is, wanted) = (self.wording.piece(piece.kind), self.wording.piece(kind));
                format!("On {at} is a {is}. Look for a {wanted}.")
            }
            (Rule::Attackers(target), Some(piece)) if piece.color != self.position.turn() => {
                let mut setup = self.position.setup();
                setup.set(target, None);
                setup.set_turn(piece.color);
                let (from, to, promote) = (square, target, false);
                match setup
                    .validate()
                    .map(|turned| turned.play(Move::Board { from, to, promote }))
                {
                    Ok(Err(Illegal::Blocked { blocker })) => {
                        format!(
                            "The {} is in the way of the {}.",
                            self.on(blocker),
                            self.on(square)
                        )
                    }
                    _ => format!(
                        "The {} does not reach {}: it moves {}.",
                        self.on(square),
                        self.square(target),
                        movement(piece.kind)
                    ),
                }
            }
            (_, Some(piece)) => owner("crossed", piece.color),
        }
    }

    fn unmarked(self, rule: Rule, square: Square) -> String {
        let at = self.square(square);
        let mover = |from| self.position.kind_at(from).map_or("piece", name);
        match rule {
            Rule::Named | Rule::Zone(_) => format!("Square {at} is not marked yet."),
            Rule::Side(color) => owner("ringed", color),
            Rule::Kind(kind) => format!("On {at} is a {}.", self.wording.piece(kind)),
            Rule::Moves(from) | Rule::Captures(from) if self.position.occupied().has(square) => {
                format!("The {} can capture the {}.", mover(from), self.on(square))
            }
            Rule::Moves(from) | Rule::Captures(from) => {
                format!("The {} can move to {at}.", mover(from))
            }
            Rule::Promotions(from) => {
                format!(
                    "The move to {at} starts or ends in the zone, so the {} may promote.",
                    mover(from)
                )
            }
            Rule::Forced(from) => format!(
                "Unpromoted on {at}, the {} could never move again.",
                mover(from)
            ),
            Rule::Drops(kind) => format!("No rule forbids dropping the {} on {at}.", name(kind)),
            Rule::Attackers(target) => {
                format!("The {} attacks {}.", self.on(square), self.square(target))
            }
        }
    }

    fn misplaced(self, piece: Piece, square: Square, goal: &Position) -> String {
        let (at, placing) = (self.square(square), name(piece.kind));
        match goal.piece_at(square) {
            Some(there) if there == piece => format!("There is a {placing} on {at} already."),
            Some(there) if there.color == piece.color => {
                format!(
                    "Square {at} is for a {}, not for the {placing}.",
                    name(there.kind)
                )
            }
            Some(there) => format!("Square {at} is for one of {}'s pieces.", side(there.color)),
            None => format!("Square {at} stays empty: the {placing} belongs elsewhere."),
        }
    }
}

/// Said before squares have names, so it goes by the sign on the board.
fn owner(sign: &str, color: Color) -> String {
    match color {
        Color::Black => format!("A {sign} piece points up, so it is yours."),
        Color::White => format!("A {sign} piece points at you, so it is White's."),
    }
}
