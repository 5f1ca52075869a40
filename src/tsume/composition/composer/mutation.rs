//! Random positions, and small random changes to one. Black attacks.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::shogi::{Color, Hand, Kind, Piece, Position, Setup, Square};

use Kind::{Bishop, Dragon, Gold, Horse, King, Knight, Lance, Pawn, Rook, Silver, Tokin};

/// What may stand on the board, as often as it is listed. The promoted lance, knight and silver
/// would only be golds that are harder to read.
const ATTACKERS: [Kind; 14] = [
    Pawn, Pawn, Lance, Knight, Knight, Silver, Silver, Gold, Gold, Tokin, Bishop, Rook, Horse,
    Dragon,
];
const DEFENDERS: [Kind; 16] = [
    Pawn, Pawn, Pawn, Pawn, Lance, Lance, Knight, Knight, Silver, Silver, Gold, Gold, Bishop, Rook,
    Horse, Dragon,
];
/// The king's first square, as file and rank: mostly near the corner, as in a game.
const KING_FILES: [u8; 10] = [1, 1, 1, 2, 2, 2, 3, 3, 4, 5];
const KING_RANKS: [u8; 9] = [1, 1, 1, 2, 2, 2, 3, 3, 4];

pub(super) fn may_stand(piece: Piece) -> bool {
    match piece.color {
        Color::Black => ATTACKERS.contains(&piece.kind),
        Color::White => piece.kind == King || DEFENDERS.contains(&piece.kind),
    }
}

/// The position, if it is a possible one, with every spare piece in White's hand.
pub(super) fn completed(mut setup: Setup) -> Option<Position> {
    setup.set_hand(Color::White, Hand::EMPTY);
    setup.set_hand(Color::White, setup.unused());
    setup.validate().ok()
}

/// A king with a few pieces round it, and perhaps one in Black's hand.
pub(super) fn scatter(rng: &mut ChaCha8Rng) -> Option<Position> {
    let king = Square::new(*KING_FILES.choose(rng)?, *KING_RANKS.choose(rng)?)?;
    let mut setup = Setup::default();
    setup.set(king, Some(Piece::new(Color::White, King)));
    for _ in 0..rng.random_range(3..=7) {
        add(&mut setup, king, rng);
    }
    if rng.random_ratio(2, 5) {
        setup.set_hand(Color::Black, Hand::EMPTY.plus(*Kind::IN_HAND.choose(rng)?));
    }
    completed(setup)
}

/// The position with one change, or sometimes two.
pub(super) fn mutated(position: &Position, rng: &mut ChaCha8Rng) -> Option<Position> {
    let mut setup = position.setup();
    change(&mut setup, rng)?;
    if rng.random_ratio(1, 3) {
        change(&mut setup, rng)?;
    }
    completed(setup).filter(|changed| changed != position)
}

/// The position with one more of White's pieces near the king.
pub(super) fn guarded(position: &Position, rng: &mut ChaCha8Rng) -> Option<Position> {
    let mut setup = position.setup();
    let square = empty_near(&setup, position.king(Color::White)?, rng)?;
    setup.set(square, Some(any_piece(Color::White, rng)?));
    completed(setup)
}

fn change(setup: &mut Setup, rng: &mut ChaCha8Rng) -> Option<()> {
    let pieces: Vec<_> = setup.pieces().collect();
    let &(king, _) = pieces.iter().find(|(_, piece)| piece.kind == King)?;
    let &(square, piece) = pieces.choose(rng)?;
    let hand = setup.hand(Color::Black);
    match rng.random_range(0..21) {
        0..4 => add(setup, king, rng)?,
        4..6 if square != king => setup.set(square, None),
        6..10 if square != king => setup.set(square, Some(any_piece(piece.color, rng)?)),
        10 => {
            let (held, _) = hand.iter().choose(rng)?;
            setup.set_hand(
                Color::Black,
                hand.minus(held).plus(*Kind::IN_HAND.choose(rng)?),
            );
        }
        11 => {
            let (files, ranks) = *[(1, 0), (-1, 0), (0, 1), (0, -1)].choose(rng)?;
            pieces.iter().for_each(|&(from, _)| setup.set(from, None));
            for &(from, piece) in &pieces {
                setup.set(from.offset(files, ranks)?, Some(piece));
            }
        }
        15 if square != king && piece.color == Color::Black => {
            setup.set(square, None);
            setup.set_hand(Color::Black, hand.plus(piece.kind.unpromoted()));
        }
        12..15 if square != king => {
            setup.set(square, None);
            add(setup, king, rng)?;
        }
        _ => {
            let to = empty_near(setup, square, rng)?;
            setup.set(square, None);
            setup.set(to, Some(piece));
        }
    }
    Some(())
}

fn add(setup: &mut Setup, king: Square, rng: &mut ChaCha8Rng) -> Option<()> {
    let color = *[Color::Black, Color::White, Color::White].choose(rng)?;
    let piece = any_piece(color, rng)?;
    setup.set(empty_near(setup, king, rng)?, Some(piece));
    Some(())
}

pub(super) fn any_piece(color: Color, rng: &mut ChaCha8Rng) -> Option<Piece> {
    let kinds: &[Kind] = match color {
        Color::Black => &ATTACKERS,
        Color::White => &DEFENDERS,
    };
    Some(Piece::new(color, *kinds.choose(rng)?))
}

fn empty_near(setup: &Setup, centre: Square, rng: &mut ChaCha8Rng) -> Option<Square> {
    const STEPS: [i8; 14] = [-3, -2, -2, -1, -1, -1, 0, 0, 1, 1, 1, 2, 2, 3];
    (0..8).find_map(|_| {
        let square = centre.offset(*STEPS.choose(rng)?, *STEPS.choose(rng)?)?;
        setup.piece_at(square).is_none().then_some(square)
    })
}
