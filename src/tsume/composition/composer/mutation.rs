//! Random positions, and small random changes to one. Black attacks.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::castle;
use crate::shogi::attacks::{attacking, between, neighbours};
use crate::shogi::{Bitboard, Color, Hand, Kind, Piece, Position, Setup, Square};
use crate::tsume::composition::style::{IN_HAND, KING_FILES, KING_RANKS, ON_BOARD};

/// The promoted lance, knight and silver would only be golds that are harder to read.
pub(super) fn may_stand(kind: Kind) -> bool {
    ON_BOARD.iter().any(|&(usual, _)| usual == kind)
}

/// The position, if it is a possible one, with every spare piece in White's hand.
pub(super) fn completed(mut setup: Setup) -> Option<Position> {
    setup.set_hand(Color::White, Hand::EMPTY);
    setup.set_hand(Color::White, setup.unused());
    setup.validate().ok()
}

/// A king, alone or in what is left of a castle, with a few pieces round it and perhaps one in Black's hand.
pub(super) fn scatter(
    has_castle: bool,
    shield: Option<Color>,
    rng: &mut ChaCha8Rng,
) -> Option<Position> {
    let (mut setup, king) = match has_castle {
        true => castle::remains(rng)?,
        false => lone_king(rng)?,
    };
    let guards = if has_castle { 0..=1 } else { 1..=4 };
    if let Some(color) = shield {
        line_up(&mut setup, color, king, rng)?;
    }
    for (color, count) in [(Color::Black, 2..=4), (Color::White, guards)] {
        for _ in u8::from(shield.is_some())..rng.random_range(count) {
            add(&mut setup, color, king, rng);
        }
    }
    if rng.random_ratio(1, 4) {
        add_to_hand(&mut setup, rng)?;
    }
    completed(setup)
}

/// Aims one of Black's sliders at the king, with a piece of `shield`'s between.
fn line_up(setup: &mut Setup, shield: Color, king: Square, rng: &mut ChaCha8Rng) -> Option<()> {
    let slider =
        (0..8).find_map(|_| any_piece(Color::Black, rng).filter(|it| it.kind.is_slider()))?;
    let posts = attacking(slider, king, Bitboard::EMPTY);
    let post = (posts.filter(|post| (2..=4).contains(&post.distance(king)))).choose(rng)?;
    setup.set(post, Some(slider));
    setup.set(
        between(post, king).choose(rng)?,
        Some(any_piece(shield, rng)?),
    );
    Some(())
}

fn lone_king(rng: &mut ChaCha8Rng) -> Option<(Setup, Square)> {
    let rank = match by_share(&KING_RANKS, rng)? {
        5 => rng.random_range(5..=8),
        rank => rank,
    };
    let file = match by_share(&KING_FILES, rng)? {
        4 => rng.random_range(4..=5),
        file => file,
    };
    let (mut setup, king) = (Setup::default(), Square::new(file, rank)?);
    setup.set(king, Some(Piece::new(Color::White, Kind::King)));
    Some((setup, king))
}

fn by_share<T: Copy>(shares: &[(T, i32)], rng: &mut ChaCha8Rng) -> Option<T> {
    let chosen = shares.choose_weighted(rng, |&(_, share)| share);
    Some(chosen.ok()?.0)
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

/// The position with just one change.
pub(super) fn changed(position: &Position, rng: &mut ChaCha8Rng) -> Option<Position> {
    let mut setup = position.setup();
    change(&mut setup, rng)?;
    completed(setup)
}

/// The position with a change, and often with one more piece in hand for it.
pub(super) fn lengthened(position: &Position, rng: &mut ChaCha8Rng) -> Option<Position> {
    let mut setup = mutated(position, rng)?.setup();
    if rng.random_bool(0.5) {
        add_to_hand(&mut setup, rng)?;
    }
    completed(setup)
}

fn add_to_hand(setup: &mut Setup, rng: &mut ChaCha8Rng) -> Option<()> {
    let hand = setup.hand(Color::Black).plus(by_share(&IN_HAND, rng)?);
    setup.set_hand(Color::Black, hand);
    Some(())
}

/// The position with one more of White's pieces near the king.
pub(super) fn guarded(position: &Position, rng: &mut ChaCha8Rng) -> Option<Position> {
    let mut setup = position.setup();
    let king = position.king(Color::White)?;
    let square = match rng.random_ratio(2, 3) {
        true => neighbours(king).without(position.occupied()).choose(rng)?,
        false => empty_near(&setup, king, rng)?,
    };
    setup.set(square, Some(any_piece(Color::White, rng)?));
    completed(setup)
}

fn change(setup: &mut Setup, rng: &mut ChaCha8Rng) -> Option<()> {
    let pieces: Vec<_> = setup.pieces().collect();
    let &(king, _) = pieces.iter().find(|(_, piece)| piece.kind == Kind::King)?;
    let &(square, piece) = pieces.choose(rng)?;
    let hand = setup.hand(Color::Black);
    let color = *[Color::Black, Color::White, Color::White].choose(rng)?;
    match rng.random_range(0..21) {
        0..4 => add(setup, color, king, rng)?,
        4..6 if square != king => setup.set(square, None),
        6..10 if square != king => setup.set(square, Some(any_piece(piece.color, rng)?)),
        10 => {
            let (held, _) = hand.iter().choose(rng)?;
            setup.set_hand(
                Color::Black,
                hand.minus(held).plus(by_share(&IN_HAND, rng)?),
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
            add(setup, color, king, rng)?;
        }
        _ => {
            let to = empty_near(setup, square, rng)?;
            setup.set(square, None);
            setup.set(to, Some(piece));
        }
    }
    Some(())
}

fn add(setup: &mut Setup, color: Color, king: Square, rng: &mut ChaCha8Rng) -> Option<()> {
    let piece = any_piece(color, rng)?;
    setup.set(empty_near(setup, king, rng)?, Some(piece));
    Some(())
}

pub(super) fn any_piece(color: Color, rng: &mut ChaCha8Rng) -> Option<Piece> {
    let shares = ON_BOARD.map(|(kind, shares)| (kind, shares[usize::from(color == Color::White)]));
    Some(Piece::new(color, by_share(&shares, rng)?))
}

fn empty_near(setup: &Setup, centre: Square, rng: &mut ChaCha8Rng) -> Option<Square> {
    const STEPS: [i8; 14] = [-3, -2, -2, -1, -1, -1, 0, 0, 1, 1, 1, 2, 2, 3];
    (0..8).find_map(|_| {
        let square = centre.offset(*STEPS.choose(rng)?, *STEPS.choose(rng)?)?;
        setup.piece_at(square).is_none().then_some(square)
    })
}
