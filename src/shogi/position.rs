use std::hash::{Hash, Hasher};

use super::attacks::{attacks, between, reach};
use super::{Bitboard, ByColor, Color, Hand, Kind, Move, Piece, Setup, Square, zobrist};

/// A possible position: the board, both hands and the player to move. Either king may be absent.
///
/// It is written and parsed as SFEN, and has no history. A move makes a new position.
///
/// ```
/// use komadai::shogi::{Color, Kind, Position};
///
/// let before: Position = "startpos moves 7g7f 3c3d".parse()?;
/// let after = before.play("8h2b+".parse()?)?;
/// assert_eq!(after.hand(Color::Black).count(Kind::Bishop), 1);
/// assert_eq!(after.turn(), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    board_key: u64,
    hands: ByColor<Hand>,
    sides: ByColor<Bitboard>,
    by_movement: [Bitboard; 8],
    checkers: Bitboard,
    board: [Option<Kind>; 81],
    kings: ByColor<Option<Square>>,
    turn: Color,
}

/// The unpromoted kind that a piece moves like. A horse and a dragon also move like the king.
#[inline(always)]
const fn movement(kind: Kind) -> Kind {
    match kind {
        Kind::Horse => Kind::Bishop,
        Kind::Dragon => Kind::Rook,
        _ if kind.is_promoted() => Kind::Gold,
        _ => kind,
    }
}

impl Position {
    /// The starting position of an even game.
    pub fn start() -> Position {
        use Kind::{Bishop, Gold, King, Knight, Lance, Pawn, Rook, Silver};
        let back_rank = [
            Lance, Knight, Silver, Gold, King, Gold, Silver, Knight, Lance,
        ];
        let mut setup = Setup::default();
        for square in Square::all() {
            let kind = match (square.file(), square.rank()) {
                (file, 9) => back_rank[usize::from(file - 1)],
                (2, 8) => Rook,
                (8, 8) => Bishop,
                (_, 7) => Pawn,
                _ => continue,
            };
            setup.set(square, Some(Piece::new(Color::Black, kind)));
            setup.set(square.rotated(), Some(Piece::new(Color::White, kind)));
        }
        Position::unchecked(&setup)
    }

    pub(super) fn unchecked(setup: &Setup) -> Position {
        let mut position = Position {
            board_key: if setup.turn() == Color::White {
                zobrist::WHITE_TO_MOVE
            } else {
                0
            },
            hands: ByColor(Color::ALL.map(|color| setup.hand(color))),
            sides: ByColor::default(),
            by_movement: [Bitboard::EMPTY; 8],
            checkers: Bitboard::EMPTY,
            board: [None; 81],
            kings: ByColor::default(),
            turn: setup.turn(),
        };
        for (square, piece) in setup.pieces() {
            position.put(piece, square);
        }
        position.find_checkers();
        position
    }

    /// An editable copy.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::default();
        for square in self.occupied() {
            setup.set(square, self.piece_at(square));
        }
        for color in Color::ALL {
            setup.set_hand(color, self.hands[color]);
        }
        setup.set_turn(self.turn);
        setup
    }

    /// The player to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// A player's hand.
    #[inline(always)]
    pub fn hand(&self, color: Color) -> Hand {
        self.hands[color]
    }

    /// What stands on a square.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.sides[Color::Black].has(square) {
            Color::Black
        } else {
            Color::White
        };
        Some(Piece::new(color, self.kind_at(square)?))
    }

    /// Where a player's king stands, if it is on the board.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Option<Square> {
        self.kings[color]
    }

    /// Is the player to move in check?
    #[inline(always)]
    pub fn in_check(&self) -> bool {
        !self.checkers.is_empty()
    }

    /// The pieces that check the player to move.
    #[inline(always)]
    pub(crate) fn checkers(&self) -> Bitboard {
        self.checkers
    }

    #[inline(always)]
    pub(crate) fn kind_at(&self, square: Square) -> Option<Kind> {
        self.board[square.index()]
    }

    /// The kind that a move lifts from the board or the hand, before any promotion.
    #[inline(always)]
    pub(crate) fn moved_kind(&self, mv: Move) -> Option<Kind> {
        match mv {
            Move::Board { from, .. } => self.kind_at(from),
            Move::Drop { kind, .. } => Some(kind),
        }
    }

    /// Does a pawn, bishop or rook stay unpromoted? That only gives up moves, and so can matter only
    /// through a pawn-drop mate.
    #[inline(always)]
    pub(crate) fn declines_for_nothing(&self, mv: Move) -> bool {
        matches!(mv, Move::Board { from, to, promote: false }
            if matches!(self.kind_at(from), Some(Kind::Pawn | Kind::Bishop | Kind::Rook))
                && (from.in_zone(self.turn) || to.in_zone(self.turn)))
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.sides[Color::Black] | self.sides[Color::White]
    }

    /// The squares of a player's pieces.
    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> Bitboard {
        self.sides[color]
    }

    /// Both players' pieces that have at least the moves of an unpromoted kind.
    #[inline(always)]
    pub(crate) fn moving_like(&self, kind: Kind) -> Bitboard {
        self.by_movement[kind as usize & 7]
    }

    /// Both players' pieces that can move any distance.
    #[inline(always)]
    pub(crate) fn sliders(&self) -> Bitboard {
        self.moving_like(Kind::Lance)
            | self.moving_like(Kind::Bishop)
            | self.moving_like(Kind::Rook)
    }

    /// A player's unpromoted pawns.
    #[inline(always)]
    pub(crate) fn pawns(&self, color: Color) -> Bitboard {
        self.moving_like(Kind::Pawn) & self.sides[color]
    }

    pub(crate) fn squares_of(&self, piece: Piece) -> Bitboard {
        (self.moving_like(movement(piece.kind)) & self.sides[piece.color])
            .only(|square| self.kind_at(square) == Some(piece.kind))
    }

    /// The squares that the piece on `from` attacks, its own side's included.
    pub(crate) fn attacks_from(&self, from: Square) -> Bitboard {
        self.piece_at(from).map_or(Bitboard::EMPTY, |piece| {
            attacks(piece, from, self.occupied())
        })
    }

    /// A player's pieces that attack a square, pinned or not.
    #[inline(always)]
    pub(crate) fn attackers(&self, target: Square, by: Color) -> Bitboard {
        self.attackers_through(target, by, self.occupied())
    }

    /// The same, if only `occupied` could stop a slider.
    #[inline(always)]
    pub(crate) fn attackers_through(
        &self,
        target: Square,
        by: Color,
        occupied: Bitboard,
    ) -> Bitboard {
        let of = |kind| reach(Piece::new(!by, kind), target) & self.moving_like(kind);
        let steppers =
            of(Kind::Pawn) | of(Kind::Knight) | of(Kind::Silver) | of(Kind::Gold) | of(Kind::King);
        let mut found = steppers & self.sides[by];
        for slider in self.sliders_aimed_at(target, by) {
            if !between(target, slider).meets(occupied) {
                found |= Bitboard::of(slider);
            }
        }
        found
    }

    /// A player's sliders that would attack a square on an empty board.
    #[inline(always)]
    pub(crate) fn sliders_aimed_at(&self, target: Square, by: Color) -> Bitboard {
        let of = |kind| reach(Piece::new(!by, kind), target) & self.moving_like(kind);
        (of(Kind::Lance) | of(Kind::Bishop) | of(Kind::Rook)) & self.sides[by]
    }

    /// The pieces of either player that stand alone between this player's king and an enemy slider.
    #[inline(always)]
    pub(crate) fn shields(&self, color: Color) -> Bitboard {
        let mut found = Bitboard::EMPTY;
        if let Some(king) = self.kings[color] {
            for slider in self.sliders_aimed_at(king, !color) {
                let blockers = between(king, slider) & self.occupied();
                if !blockers.has_several() {
                    found |= blockers;
                }
            }
        }
        found
    }

    /// A hash of the board and the turn, without the hands.
    #[inline(always)]
    pub(crate) fn board_key(&self) -> u64 {
        self.board_key
    }

    /// A hash of the whole position.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        let [black, white] = self.hands.0.map(|hand| u64::from(hand.bits()));
        self.board_key ^ zobrist::mix(!(black << 32 | white))
    }

    /// The [`Position::board_key`] after a legal move, without making it.
    #[inline(always)]
    pub(crate) fn board_key_after(&self, mv: Move) -> u64 {
        let of = |color, kind, square| zobrist::piece(Piece::new(color, kind), square);
        let change = match mv {
            Move::Drop { kind, to } => of(self.turn, kind, to),
            Move::Board { from, to, promote } => {
                let moved = self.kind_at(from).map_or(0, |kind| {
                    of(self.turn, kind, from) ^ of(self.turn, kind.promoted_if(promote), to)
                });
                moved ^ self.kind_at(to).map_or(0, |kind| of(!self.turn, kind, to))
            }
        };
        self.board_key ^ zobrist::WHITE_TO_MOVE ^ change
    }

    /// The position after a move that is known to be legal. [`Position::play`] checks first.
    #[inline(always)]
    #[must_use]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let mut next = self.clone();
        next.apply(mv);
        next
    }

    /// The same position with the other player to move, which shows what that player threatens.
    pub(crate) fn passed(&self) -> Option<Position> {
        (!self.in_check()).then(|| Position {
            turn: !self.turn,
            board_key: self.board_key ^ zobrist::WHITE_TO_MOVE,
            ..self.clone()
        })
    }

    /// A game needs them, and a mate problem does not.
    pub(crate) fn has_both_kings(&self) -> bool {
        Color::ALL.iter().all(|&color| self.king(color).is_some())
    }

    /// The position after a line of moves that are known to be legal.
    #[must_use]
    pub(crate) fn after_all(&self, line: &[Move]) -> Position {
        line.iter()
            .fold(self.clone(), |position, &mv| position.after(mv))
    }

    /// Makes a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn apply(&mut self, mv: Move) {
        let us = self.turn;
        match mv {
            Move::Drop { kind, to } => {
                self.hands[us] = self.hands[us].minus(kind);
                self.put(Piece::new(us, kind), to);
            }
            Move::Board { from, to, promote } => {
                if let Some(captured) = self.lift(!us, to) {
                    self.hands[us] = self.hands[us].plus(captured.unpromoted());
                }
                if let Some(kind) = self.lift(us, from) {
                    self.put(Piece::new(us, kind.promoted_if(promote)), to);
                }
            }
        }
        self.turn = !us;
        self.board_key ^= zobrist::WHITE_TO_MOVE;
        self.find_checkers();
    }

    /// Replaces a hand. The caller sees to it that the set has that many pieces.
    pub(crate) fn set_hand(&mut self, color: Color, hand: Hand) {
        self.hands[color] = hand;
    }

    /// Passes one piece of an unpromoted kind from a hand that holds it to the other hand.
    #[inline(always)]
    pub(crate) fn hand_over(&mut self, giver: Color, kind: Kind) {
        self.hands[giver] = self.hands[giver].minus(kind);
        self.hands[!giver] = self.hands[!giver].plus(kind);
    }

    #[inline(always)]
    fn find_checkers(&mut self) {
        self.checkers = match self.kings[self.turn] {
            Some(king) => self.attackers(king, !self.turn),
            None => Bitboard::EMPTY,
        };
    }

    #[inline(always)]
    fn put(&mut self, piece: Piece, square: Square) {
        self.board[square.index()] = Some(piece.kind);
        if piece.kind == Kind::King {
            self.kings[piece.color] = Some(square);
        }
        self.toggle(piece, square);
    }

    #[inline(always)]
    fn lift(&mut self, owner: Color, square: Square) -> Option<Kind> {
        let kind = self.board[square.index()].take()?;
        self.toggle(Piece::new(owner, kind), square);
        Some(kind)
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, square: Square) {
        let bit = Bitboard::of(square);
        self.sides[piece.color] ^= bit;
        self.by_movement[movement(piece.kind) as usize & 7] ^= bit;
        if matches!(piece.kind, Kind::Horse | Kind::Dragon) {
            self.by_movement[Kind::King as usize] ^= bit;
        }
        self.board_key ^= zobrist::piece(piece, square);
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key());
    }
}
