//! How good a position is, without looking ahead. A pawn is 100.

use super::static_exchange::{in_hand, on_board};
use crate::shogi::attacks::{attacks, neighbours};
use crate::shogi::{Bitboard, Color, Kind, Piece, Position, Square};

const TEMPO: i32 = 25;
/// By the king's file. Each step toward a castle pays.
const KING_FILE: [i32; 9] = [120, 185, 150, 80, 0, 80, 150, 185, 120];
/// By the king's rank, the far one first.
const KING_RANK: [i32; 9] = [120, 120, 80, -80, -160, -140, -60, 15, 0];
/// By a general's distance from its own king.
const DEFENDING: [i32; 9] = [0, 75, 55, 22, 0, -10, -20, -25, -30];
/// By the distance of a general or a promoted piece from the other king.
const ATTACKING: [i32; 9] = [0, 90, 110, 65, 30, 12, 0, 0, 0];
/// By rank, the far one first.
const SILVER_RANK: [i32; 9] = [-40, -10, 15, 25, 30, 28, 22, 10, -15];
const KNIGHT_RANK: [i32; 9] = [0, 0, 0, 10, -5, 0, 5, 0, 0];
const PAWN_RANK: [i32; 9] = [0, 20, 25, 22, 12, 6, 0, -15, -25];

/// What one side has, and what it attacks.
#[derive(Default)]
struct SideTerms {
    score: i32,
    /// The squares that its pieces attack, the king aside.
    attacked: Bitboard,
    /// How many attacks fall next to the other king.
    king_attacks: i32,
    /// What its hand could add to an attack.
    hand_attackers: i32,
}

/// From the side of the player to move.
pub(super) fn evaluate(position: &Position) -> i32 {
    let us = position.turn();
    let (ours, theirs) = (side_terms(position, us), side_terms(position, !us));
    TEMPO + ours.score - theirs.score - danger(position, us, &ours, &theirs)
        + danger(position, !us, &theirs, &ours)
}

fn by_rank(table: &[i32; 9], square: Square, color: Color) -> i32 {
    table[usize::from(square.rank_for(color) - 1)]
}

fn by_distance(table: &[i32; 9], square: Square, king: Option<Square>) -> i32 {
    king.map_or(0, |king| table[usize::from(square.distance(king))])
}

fn side_terms(position: &Position, us: Color) -> SideTerms {
    let (king, their_king) = (position.king(us), position.king(!us));
    let (occupied, own) = (position.occupied(), position.side(us));
    let target = their_king.map_or(Bitboard::EMPTY, neighbours);
    let mut terms = SideTerms::default();
    for square in own {
        let Some(kind) = position.kind_at(square).filter(|&kind| kind != Kind::King) else {
            continue;
        };
        let attacked = attacks(Piece::new(us, kind), square, occupied);
        terms.attacked |= attacked;
        if attacked.meets(target) {
            terms.king_attacks += (attacked & target).len() as i32;
        }
        let mobility = || attacked.without(own).len() as i32;
        let defending = || by_distance(&DEFENDING, square, king);
        let attacking = || by_distance(&ATTACKING, square, their_king);
        terms.score += on_board(kind)
            + match kind {
                Kind::Pawn => by_rank(&PAWN_RANK, square, us),
                Kind::Lance => 2 * i32::from(square.rank_for(us)) - 18,
                Kind::Knight => by_rank(&KNIGHT_RANK, square, us),
                Kind::Silver => by_rank(&SILVER_RANK, square, us) + defending().max(attacking()),
                Kind::Bishop => 4 * mobility(),
                Kind::Rook => 5 * mobility() + rook_placement(position, square, us),
                Kind::Horse => 5 * mobility() + defending().max(attacking()) / 2,
                Kind::Dragon => 4 * mobility() + attacking() / 2,
                _ => (defending() + attacking()) - i32::from(square.rank_for(us) < 7) * 20,
            };
    }
    for (kind, count) in position.hand(us).iter() {
        let count = i32::from(count);
        terms.score += count * in_hand(kind);
        match kind {
            // The first pawn in hand is worth much more than the fifth.
            Kind::Pawn => terms.score += 25 - 25 * (count - 2).max(0),
            Kind::Lance | Kind::Knight => terms.hand_attackers += count,
            _ => terms.hand_attackers += 2 * count,
        }
    }
    terms.score += king.map_or(0, |king| shelter(position, king, us));
    terms
}

/// A rook wants the pawn in front of it pushed or traded, and its own king elsewhere.
fn rook_placement(position: &Position, rook: Square, us: Color) -> i32 {
    let pawn = (position.pawns(us) & Bitboard::file_of(rook)).first();
    let file = pawn.map_or(45, |pawn| {
        15 * (7 - i32::from(pawn.rank_for(us))).clamp(0, 3)
    });
    let apart = (position.king(us)).map_or(4, |king| king.file().abs_diff(rook.file()));
    file - 30 * (4 - i32::from(apart)).max(0) * i32::from(!rook.in_zone(us))
}

fn shelter(position: &Position, king: Square, us: Color) -> i32 {
    let forward = if us == Color::Black { -1 } else { 1 };
    let shield = (-1..=1).filter(|&file| {
        let mut above = (1..=2).map(|ranks| king.offset(file, ranks * forward));
        above.any(|square| square.is_none_or(|square| position.side(us).has(square)))
    });
    KING_FILE[usize::from(king.file() - 1)]
        + by_rank(&KING_RANK, king, us)
        + 22 * shield.count() as i32
}

/// Attacks next to a king count for more where only the king guards, and with pieces in hand to follow.
fn danger(position: &Position, us: Color, ours: &SideTerms, theirs: &SideTerms) -> i32 {
    let Some(king) = position.king(us) else {
        return 0;
    };
    let ring = neighbours(king);
    let unguarded = ring.without(ours.attacked);
    let holes = unguarded.without(position.side(us)).len() as i32;
    let weak_squares = (unguarded & theirs.attacked).len() as i32;
    let flights = ring.without(position.side(us) | theirs.attacked).len() as i32;
    let cramped = (3 - flights).max(0) * i32::from(theirs.king_attacks > 0);
    let pressure = (2 * theirs.king_attacks + 3 * weak_squares + 2 * cramped).min(30);
    let hand_attackers = theirs.hand_attackers.min(10);
    pressure * (pressure + 20) * (4 + hand_attackers) / 16 + 3 * holes * hand_attackers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shogi::testing::{random_game, seeded};

    #[test]
    fn neither_colour_nor_wing_is_favoured() {
        for position in random_game(&mut seeded(3), 200) {
            for twin in [position.setup().mirrored(), position.setup().swapped()] {
                let twin = twin.validate().unwrap();
                assert_eq!(evaluate(&twin), evaluate(&position), "{position}");
            }
        }
    }
}
