use thiserror::Error;

use super::{Bitboard, ByColor, Color, Hand, Kind, Piece, Position, Square};

/// Any arrangement of pieces, possible or not. [`Setup::validate`] makes it a [`Position`].
///
/// ```
/// use komadai::shogi::{Color, Fault, Kind, Piece, Position};
///
/// let mut setup = Position::start().setup();
/// setup.set("2b".parse()?, None);
/// assert!(setup.validate().is_ok());
///
/// setup.set("5e".parse()?, Some(Piece::new(Color::Black, Kind::Pawn)));
/// let impossible = setup.validate().unwrap_err();
/// assert!(matches!(impossible.faults(), [Fault::TooMany { .. }, Fault::TwoPawns { .. }]));
/// # Ok::<(), komadai::notation::UsiError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    board: [Option<Piece>; 81],
    hands: ByColor<Hand>,
    turn: Color,
}

/// One thing that makes a position impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Fault {
    /// Board and hands together hold more of a piece than a set has.
    #[error("{count} {kind}s, but a set has {}", kind.in_set())]
    TooMany {
        /// The piece, unpromoted.
        kind: Kind,
        /// How many there are.
        count: u32,
    },
    /// A player has more than one king.
    #[error("{color} has more than one king")]
    TwoKings {
        /// The player.
        color: Color,
    },
    /// A player has two unpromoted pawns on one file.
    #[error("two unpromoted pawns of one player on {first} and {second}")]
    TwoPawns {
        /// One of the pawns.
        first: Square,
        /// The other.
        second: Square,
    },
    /// A pawn, lance or knight stands where it could never move.
    #[error("the {kind} on {square} could never move")]
    DeadPiece {
        /// The piece.
        kind: Kind,
        /// Where it stands.
        square: Square,
    },
    /// The player who has just moved is in check.
    #[error("the king on {king} is in check from {checker}, but it is the other side's move")]
    OpponentInCheck {
        /// The king.
        king: Square,
        /// A piece that checks it.
        checker: Square,
    },
}

/// Every fault of an impossible position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("impossible position: {}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("; "))]
pub struct Impossible(Vec<Fault>);

impl Hand {
    /// With more of a kind. Reading stops at a count too large to hold; a lesser excess is left to [`Setup::validate`].
    pub(crate) fn adding(self, kind: Kind, added: u16) -> Result<Hand, Impossible> {
        let count = u32::from(added) + u32::from(self.count(kind));
        match u8::try_from(count) {
            Ok(count) if count <= Hand::capacity(kind) => Ok(self.with(kind, count)),
            _ => Err(Impossible(vec![Fault::TooMany { kind, count }])),
        }
    }
}

impl Impossible {
    /// The faults; there is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.0
    }
}

impl Default for Setup {
    /// An empty board and empty hands, with Black to move.
    fn default() -> Setup {
        Setup {
            board: [None; 81],
            hands: ByColor::default(),
            turn: Color::Black,
        }
    }
}

impl Setup {
    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Puts a piece on a square, or clears it.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.board[square.index()] = piece;
    }

    /// A player's hand.
    pub fn hand(&self, color: Color) -> Hand {
        self.hands[color]
    }

    /// Replaces a player's hand.
    pub fn set_hand(&mut self, color: Color, hand: Hand) {
        self.hands[color] = hand;
    }

    /// The player to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Gives the move to a player.
    pub fn set_turn(&mut self, color: Color) {
        self.turn = color;
    }

    /// The position, or every fault that makes it impossible. Either king may be absent.
    pub fn validate(&self) -> Result<Position, Impossible> {
        let position = Position::unchecked(self);
        let (counts, mut faults) = (self.counts(), Vec::new());
        for kind in Kind::IN_HAND {
            let count = counts[kind as usize];
            if count > u32::from(kind.in_set()) {
                faults.push(Fault::TooMany { kind, count });
            }
        }
        for color in Color::ALL {
            if position
                .squares_of(Piece::new(color, Kind::King))
                .has_several()
            {
                faults.push(Fault::TwoKings { color });
            }
            let mut pawns = position.pawns(color);
            while let Some(first) = pawns.next() {
                let second = (pawns & Bitboard::file_of(first)).first();
                faults.extend(second.map(|second| Fault::TwoPawns { first, second }));
            }
        }
        for (square, piece) in self.pieces() {
            if piece.is_dead_on(square) {
                faults.push(Fault::DeadPiece {
                    kind: piece.kind,
                    square,
                });
            }
        }
        if let Some(king) = position.king(!self.turn) {
            let checker = position.attackers(king, self.turn).first();
            faults.extend(checker.map(|checker| Fault::OpponentInCheck { king, checker }));
        }
        if faults.is_empty() {
            Ok(position)
        } else {
            Err(Impossible(faults))
        }
    }

    /// Fills a rank as a diagram lists it. Fails with the number of cells, unless there are nine.
    pub(crate) fn set_row(&mut self, rank: u8, cells: &[Option<Piece>]) -> Result<(), usize> {
        if cells.len() != 9 {
            return Err(cells.len());
        }
        for (square, &piece) in Square::row(rank).zip(cells) {
            self.set(square, piece);
        }
        Ok(())
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        Square::all().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// By unpromoted kind: how many there are, on the board with either face and in both hands.
    fn counts(&self) -> [u32; 8] {
        let held = |color, index: usize| u32::from(self.hand(color).count(Kind::ALL[index]));
        let mut counts =
            std::array::from_fn(|index| held(Color::Black, index) + held(Color::White, index));
        for piece in self.board.iter().flatten() {
            counts[piece.kind.unpromoted() as usize] += 1;
        }
        counts
    }

    /// The pieces of a set that are neither on the board nor in a hand, kings aside.
    pub(crate) fn unused(&self) -> Hand {
        let counts = self.counts();
        Kind::IN_HAND.into_iter().fold(Hand::EMPTY, |hand, kind| {
            let left = u32::from(kind.in_set()).saturating_sub(counts[kind as usize]);
            hand.with(kind, left as u8)
        })
    }

    /// The same arrangement with left and right exchanged.
    pub(crate) fn mirrored(&self) -> Setup {
        let board =
            std::array::from_fn(|index| self.piece_at(Square::from_index(index).mirrored()));
        Setup { board, ..*self }
    }

    /// The same arrangement with the players exchanged and the board turned half a circle.
    pub(crate) fn swapped(&self) -> Setup {
        let board = std::array::from_fn(|index| {
            let piece = self.piece_at(Square::from_index(index).rotated())?;
            Some(Piece::new(!piece.color, piece.kind))
        });
        let hands = ByColor([self.hands[Color::White], self.hands[Color::Black]]);
        Setup {
            board,
            hands,
            turn: !self.turn,
        }
    }
}
