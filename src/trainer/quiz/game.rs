//! Positions that look like real games, because they are played: two castles, then a quick fight.

use super::random::Random;
use crate::shogi::attacks::attacks;
use crate::shogi::{Bitboard, Color, Kind, Move, Piece, Position, Setup, Square};

/// Black's four home ranks and hand at the end of a standard opening. Each has all twenty pieces.
const FORMATIONS: [(&str, &str); 12] = [
    ("2PPP1PP1/PPSG1PS1P/1KGB3R1/LN5NL", "-"),    // Yagura
    ("2PP4P/PPBSPPPP1/3RG1SK1/LN3G1NL", "-"),     // Mino, fourth-file rook
    ("P1PPPPP1P/1P2SGNP1/1BR3SK1/LN3G2L", "-"),   // High Mino, third-file rook
    ("2PPPPPPP/PPBS1GNS1/1R4GK1/LN6L", "-"),      // Silver crown, opposing rook
    ("2PPP1PP1/PPBGSP2P/LS5R1/KNG4NL", "-"),      // Anaguma, static rook
    ("2PSP4/PPBP1PPPP/4R1GSL/LN4GNK", "-"),       // Anaguma, central rook
    ("P1P1P1PP1/1P1PSP2P/1BK1G2R1/LNSG3NL", "-"), // Boat
    ("P1PPSPPPP/1PS1P1N2/2G2G3/LNK4RL", "B"),     // Bishop exchange, reclining silver
    ("2PPPPPP1/PPBS1SN1P/2G1G2R1/LN1K4L", "-"),   // Snow roof
    ("P1PPP1PP1/1PB1SP2P/1KS1G2R1/LN1G3NL", "-"), // Left Mino
    ("P1P3PRP/1P1PPPN2/1BGSKSG2/LN6L", "P"),      // Central house, floating rook
    ("2P1P2PP/PP1P1PPS1/1BGSG2R1/LN1K3NL", "-"),  // Crab, climbing silver
];

/// Before this many plies the hands are still empty and many games look alike.
const OPENING_PLIES: usize = 14;
const MOST_PLIES: usize = 64;
/// A real game seldom has a barer board, or more pawns in one hand.
const FEWEST_ON_BOARD: u32 = 27;
const MOST_PAWNS_IN_HAND: u8 = 6;
/// How much a move's score is blurred, so that no two games go the same way.
const NOISE: usize = 70;

/// Plays games until `find` makes something of one of their positions.
pub(super) fn search<T>(
    random: &mut Random,
    mut find: impl FnMut(&Position, &mut Random) -> Option<T>,
) -> T {
    loop {
        let mut positions = play(random);
        random.shuffle(&mut positions);
        if let Some(found) = positions.iter().find_map(|position| find(position, random)) {
            return found;
        }
    }
}

/// The middle game and ending of one game, short of mate.
fn play(random: &mut Random) -> Vec<Position> {
    let mut position = opening(random);
    let mut positions = Vec::new();
    for ply in 0..MOST_PLIES {
        let mut moves = position.legal_moves();
        // The generator's own order is no promise.
        moves.sort_unstable();
        let threatened = threatened(&position);
        let blurred = |&mv: &Move| score(&position, mv, threatened) + random.below(NOISE) as i32;
        let Some(mv) = moves.into_iter().max_by_key(blurred) else {
            break;
        };
        if ply >= OPENING_PLIES && is_plausible(&position) {
            positions.push(position.clone());
        }
        position.apply(mv);
    }
    positions
}

fn is_plausible(position: &Position) -> bool {
    let pawns = Color::ALL.map(|color| position.hand(color).count(Kind::Pawn));
    position.occupied().len() >= FEWEST_ON_BOARD && pawns[0].max(pawns[1]) <= MOST_PAWNS_IN_HAND
}

fn opening(random: &mut Random) -> Position {
    loop {
        let mut setup = formation(random.one_of(&FORMATIONS));
        let white = formation(random.one_of(&FORMATIONS)).swapped();
        for (square, piece) in white.pieces() {
            setup.set(square, Some(piece));
        }
        setup.set_hand(Color::White, white.hand(Color::White));
        setup.set_turn(random.one_of(&Color::ALL));
        if let Ok(position) = setup.validate() {
            return position;
        }
    }
}

fn formation((ranks, hand): (&str, &str)) -> Setup {
    format!("9/9/9/9/9/{ranks} b {hand} 1")
        .parse()
        .expect("the formations are valid SFEN")
}

fn value(kind: Kind) -> i32 {
    match kind {
        Kind::Pawn => 100,
        Kind::Lance => 300,
        Kind::Knight => 350,
        Kind::Silver => 500,
        Kind::Gold => 550,
        Kind::Bishop => 750,
        Kind::Rook => 900,
        Kind::King => 5000,
        promoted => value(promoted.unpromoted()) + 150,
    }
}

/// What a piece on `square` stands to lose to the cheapest capture, if only `occupied` were there.
pub(super) fn risk(position: &Position, piece: Piece, square: Square, occupied: Bitboard) -> i32 {
    let attackers = |color| position.attackers_through(square, color, occupied) & occupied;
    let cheapest = attackers(!piece.color)
        .filter_map(|from| position.kind_at(from))
        .map(value)
        .min();
    match cheapest {
        None => 0,
        Some(_) if attackers(piece.color).is_empty() => value(piece.kind),
        Some(taker) => (value(piece.kind) - taker).max(0),
    }
}

/// The mover's pieces that the opponent could take with profit.
fn threatened(position: &Position) -> Bitboard {
    let at_risk = |&square: &Square| {
        position.piece_at(square).is_some_and(|piece| {
            piece.kind != Kind::King && risk(position, piece, square, position.occupied()) > 0
        })
    };
    position.side(position.turn()).filter(at_risk).collect()
}

/// How much a hasty club player would like a move: win material, keep the castle, go for the king.
fn score(position: &Position, mv: Move, threatened: Bitboard) -> i32 {
    let (us, to) = (position.turn(), mv.to());
    let (Some(kind), Some(home), Some(target)) = (
        position.moved_kind(mv),
        position.king(us),
        position.king(!us),
    ) else {
        return 0;
    };
    let piece = Piece::new(us, kind);
    let lifted = mv.origin().map_or(Bitboard::EMPTY, Bitboard::of);
    let occupied = position.occupied().without(lifted);
    let gain = position.kind_at(to).map_or(0, value);
    let material = gain - risk(position, piece, to, occupied);
    let victims = attacks(piece, to, occupied) & position.side(!us);
    let pressure = 20 * victims.len().min(2) as i32;
    let nearness = |square: Square, king| 4 - i32::from(square.distance(king).min(4));

    let plan = match mv {
        Move::Drop { .. } if kind == Kind::Pawn => {
            let spare = i32::from(position.hand(us).count(kind));
            let idle = if to.rank_for(us) >= 8 { 90 } else { 45 };
            15 * spare + 10 * nearness(to, target).max(nearness(to, home)) - idle
        }
        Move::Drop { .. } => 25 * nearness(to, target) - 60,
        Move::Board { from, promote, .. } => {
            let rescue = match threatened.has(from) {
                true => risk(position, piece, from, position.occupied()) * 3 / 4,
                false => 0,
            };
            let advance = i32::from(from.rank_for(us)) - i32::from(to.rank_for(us));
            let purpose = match kind {
                Kind::King => -80,
                _ if from.distance(home) <= 2 && !kind.is_slider() => -60,
                Kind::Lance => -40,
                Kind::Pawn if from.file().abs_diff(home.file()) <= 1 => -20,
                Kind::Pawn => 35,
                _ => 15 * advance.signum() + 20 * (nearness(to, target) - nearness(from, target)),
            };
            rescue + purpose + 140 * i32::from(promote)
        }
    };
    material + pressure + plan
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_formation_is_one_whole_army() {
        for ranks in FORMATIONS {
            let setup = formation(ranks);
            assert!(setup.validate().unwrap().king(Color::Black).is_some());
            for kind in Kind::IN_HAND {
                assert_eq!(setup.unused().count(kind), kind.in_set() / 2, "{ranks:?}");
            }
        }
    }
}
