//! How each piece moves, as tables built at compile time.

use super::{Bitboard, Color, Kind, Piece, Square};

/// A step in files and ranks, as Black sees it: rank -1 is forward.
pub(crate) type Step = (i8, i8);

/// The first four run toward higher square indices, and the last four are their opposites.
const DIRECTIONS: [Step; 8] = [
    (0, 1),
    (1, 0),
    (1, 1),
    (1, -1),
    (0, -1),
    (-1, 0),
    (-1, -1),
    (-1, 1),
];
const STRAIGHT: &[Step] = &[(0, -1), (1, 0), (-1, 0), (0, 1)];
const DIAGONAL: &[Step] = &[(1, -1), (-1, -1), (1, 1), (-1, 1)];

/// The single steps and jumps of a kind.
pub(crate) const fn steps(kind: Kind) -> &'static [Step] {
    match kind {
        Kind::Pawn => &[(0, -1)],
        Kind::Knight => &[(1, -2), (-1, -2)],
        Kind::Silver => &[(0, -1), (1, -1), (-1, -1), (1, 1), (-1, 1)],
        Kind::Lance | Kind::Bishop | Kind::Rook => &[],
        Kind::King => &DIRECTIONS,
        Kind::Horse => STRAIGHT,
        Kind::Dragon => DIAGONAL,
        _ => &[(0, -1), (1, -1), (-1, -1), (1, 0), (-1, 0), (0, 1)],
    }
}

/// The directions in which a kind moves any distance.
pub(crate) const fn slides(kind: Kind) -> &'static [Step] {
    match kind {
        Kind::Lance => &[(0, -1)],
        Kind::Bishop | Kind::Horse => DIAGONAL,
        Kind::Rook | Kind::Dragon => STRAIGHT,
        _ => &[],
    }
}

/// The squares reached by repeating each step up to `times` times, turned round if `sign` is -1.
const fn walk(from: usize, steps: &[Step], sign: i8, times: u8) -> u128 {
    let (mut reached, mut index) = (0, 0);
    while index < steps.len() {
        let (files, ranks) = steps[index];
        let (mut square, mut left) = (Square::from_index(from), times);
        while let (1.., Some(next)) = (left, square.offset(files * sign, ranks * sign)) {
            reached |= 1 << next.index();
            (square, left) = (next, left - 1);
        }
        index += 1;
    }
    reached
}

/// By square first, so that the entries for the king's square share cache lines.
static REACH: [[[Bitboard; 14]; 2]; 81] = {
    let mut table = [[[Bitboard::EMPTY; 14]; 2]; 81];
    let mut entry = 0;
    while entry < 81 * 28 {
        let (from, color, kind) = (entry / 28, entry / 14 % 2, Kind::ALL[entry % 14]);
        let sign = if color == Color::Black as usize {
            1
        } else {
            -1
        };
        table[from][color][kind as usize] =
            Bitboard(walk(from, steps(kind), sign, 1) | walk(from, slides(kind), sign, 8));
        entry += 1;
    }
    table
};

static RAYS: [[u128; 8]; 81] = {
    let mut table = [[0; 8]; 81];
    let mut entry = 0;
    while entry < 81 * 8 {
        table[entry / 8][entry % 8] = walk(entry / 8, &[DIRECTIONS[entry % 8]], 1, 8);
        entry += 1;
    }
    table
};

/// Which of `DIRECTIONS` leads from one square to another; 8 if none does.
static DIRECTION: [[u8; 81]; 81] = {
    let mut table = [[8; 81]; 81];
    let mut entry = 0;
    while entry < 81 * 8 {
        let mut ray = RAYS[entry / 8][entry % 8];
        while ray != 0 {
            table[entry / 8][ray.trailing_zeros() as usize] = (entry % 8) as u8;
            ray &= ray - 1;
        }
        entry += 1;
    }
    table
};

static BETWEEN: [[Bitboard; 81]; 81] = {
    let mut table = [[Bitboard::EMPTY; 81]; 81];
    let mut entry = 0;
    while entry < 81 * 81 {
        let (from, to) = (entry / 81, entry % 81);
        let direction = DIRECTION[from][to] as usize;
        if direction < 8 {
            table[from][to] = Bitboard(RAYS[from][direction] & RAYS[to][direction ^ 4]);
        }
        entry += 1;
    }
    table
};

/// By square: those at most this many files and ranks away.
const fn boxes(files: u8, ranks: u8) -> [Bitboard; 81] {
    let mut table = [Bitboard::EMPTY; 81];
    let mut entry = 0;
    while entry < 81 * 81 {
        let (centre, other) = (
            Square::from_index(entry / 81),
            Square::from_index(entry % 81),
        );
        if centre.file().abs_diff(other.file()) <= files
            && centre.rank().abs_diff(other.rank()) <= ranks
        {
            table[centre.index()].0 |= 1 << other.index();
        }
        entry += 1;
    }
    table
}

/// The squares within three steps.
#[inline(always)]
pub(crate) fn vicinity(square: Square) -> Bitboard {
    static TABLE: [Bitboard; 81] = boxes(3, 3);
    TABLE[square.index()]
}

/// The squares exactly two steps away.
#[inline(always)]
pub(crate) fn ring(square: Square) -> Bitboard {
    static TABLE: [Bitboard; 81] = boxes(2, 2);
    TABLE[square.index()].without(neighbours(square) | Bitboard::of(square))
}

/// The squares that a piece attacks on an empty board.
#[inline(always)]
pub(crate) const fn reach(piece: Piece, from: Square) -> Bitboard {
    REACH[from.index()][piece.color as usize][piece.kind as usize]
}

/// The squares next to this one.
#[inline(always)]
pub(crate) const fn neighbours(square: Square) -> Bitboard {
    reach(Piece::new(Color::Black, Kind::King), square)
}

/// The squares strictly between two squares of one line; none if they share no line.
#[inline(always)]
pub(crate) fn between(a: Square, b: Square) -> Bitboard {
    BETWEEN[a.index()][b.index()]
}

/// The squares from `from` (not included) through `through` to the edge; none if they share no line.
#[inline(always)]
pub(crate) fn ray(from: Square, through: Square) -> Bitboard {
    let direction = DIRECTION[from.index()][through.index()];
    Bitboard(*RAYS[from.index()].get(usize::from(direction)).unwrap_or(&0))
}

#[inline(always)]
fn slide_up(ray: u128, occupied: Bitboard) -> u128 {
    let blockers = ray & occupied.0;
    ray & (blockers ^ blockers.wrapping_sub(1))
}

#[inline(always)]
fn slide_down(ray: u128, occupied: Bitboard) -> u128 {
    let nearest = ((ray & occupied.0) | 1).ilog2();
    ray & (u128::MAX << nearest)
}

/// Both ways along two of the first four `DIRECTIONS`, starting at `first`.
#[inline(always)]
fn cross(from: Square, first: usize, occupied: Bitboard) -> Bitboard {
    let rays = &RAYS[from.index()];
    let line = |d: usize| slide_up(rays[d], occupied) | slide_down(rays[d + 4], occupied);
    Bitboard(line(first) | line(first + 1))
}

/// The squares that a piece attacks, up to and including the first occupied one in each direction.
#[inline(always)]
pub(crate) fn attacks(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match (piece.kind, piece.color) {
        (Kind::Lance, Color::Black) => Bitboard(slide_down(RAYS[from.index()][4], occupied)),
        (Kind::Lance, Color::White) => Bitboard(slide_up(RAYS[from.index()][0], occupied)),
        (Kind::Rook, _) => cross(from, 0, occupied),
        (Kind::Bishop, _) => cross(from, 2, occupied),
        (Kind::Dragon, _) => cross(from, 0, occupied) | neighbours(from),
        (Kind::Horse, _) => cross(from, 2, occupied) | neighbours(from),
        _ => reach(piece, from),
    }
}

/// The squares from which this piece would attack `target`.
#[inline(always)]
pub(crate) fn attacking(piece: Piece, target: Square, occupied: Bitboard) -> Bitboard {
    attacks(Piece::new(!piece.color, piece.kind), target, occupied)
}
