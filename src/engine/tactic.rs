//! What a line of play wins, and by which means. The search finds the line; all that is said of it here is read off the board.

mod exercise;
pub(crate) mod mining;
mod motif;
#[cfg(test)]
mod tests;

pub(crate) use exercise::{Exercise, TacticTheme, is_clearly_best};
pub(crate) use motif::{Motif, saved_piece};

use serde::{Deserialize, Serialize};

use super::static_exchange::{best_capture, capture_gain, material, material_gain, piece_at_stake};
use crate::shogi::{Bitboard, Kind, Move, Position, Square};

/// More than two pawns and less than a lance, counted twice as every capture is.
pub(crate) const A_PIECE: i32 = 450;
/// What a bishop gains by promoting, or more.
const A_PROMOTION: i32 = 250;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tactic {
    /// None if the line wins material by no means that has a name.
    pub(crate) motif: Option<Motif>,
    /// The index of the move that the motif is about.
    pub(crate) key: usize,
    /// It ends when the gain is on the board, and the captures on that square are over.
    pub(crate) line: Vec<Move>,
    /// The material gained, where a pawn is 100.
    pub(crate) gain: i32,
}

/// What the player to move has gained by an odd number of moves, if the other then takes what can be taken.
fn gain(start: &Position, line: &[Move]) -> i32 {
    let end = start.after_all(line);
    -material(&end) - material(start) - best_capture(&end)
}

fn wins_a_piece_at_once(position: &Position, mv: Move) -> bool {
    let taken = position.kind_at(mv.to());
    taken.is_some_and(|kind| kind != Kind::Pawn) && capture_gain(position, mv) >= A_PIECE
}

/// Is the piece on this square taken in the line, wherever it has gone by then?
fn is_taken(mut square: Square, line: &[Move]) -> bool {
    line.iter().any(|mv| {
        let is_hit = mv.to() == square;
        if mv.origin() == Some(square) {
            square = mv.to();
        }
        is_hit
    })
}

impl Tactic {
    /// The first gain of a piece by the player to move within so many plies of a legal line, or else of a promotion.
    pub(crate) fn in_line(start: &Position, line: &[Move], plies: usize) -> Option<Tactic> {
        let ends = || (1..=plies.min(line.len())).step_by(2);
        let ending_at = |end: usize, found: Option<(usize, Motif)>| {
            let recaptures = line[end..].iter();
            let more = recaptures.take_while(|mv| mv.to() == line[end - 1].to());
            Tactic {
                motif: found.map(|(_, motif)| motif),
                key: found.map_or(0, |(key, _)| key),
                line: line[..end + more.count()].to_vec(),
                gain: gain(start, &line[..end]),
            }
        };
        let piece = ends().find(|&end| gain(start, &line[..end]) >= A_PIECE);
        let piece = piece.map(|end| ending_at(end, motif_of(start, &line[..end])));
        let promotion = ends().find_map(|end| {
            let (mv, after) = (line[end - 1], start.after_all(&line[..end]));
            let is_safe = mv.promotes() && piece_at_stake(&after, mv.to()) == 0;
            (is_safe && gain(start, &line[..end]) >= A_PROMOTION)
                .then(|| ending_at(end, Some((end - 1, Motif::Promotion(mv.to())))))
        });
        [piece, promotion]
            .into_iter()
            .flatten()
            .min_by_key(|it| it.motif.is_none())
    }

    /// The pieces that its first move aims at.
    pub(crate) fn squares(&self) -> Bitboard {
        let motif = self.motif.filter(|_| self.key == 0);
        motif.into_iter().flat_map(Motif::targets).collect()
    }

    /// A fork, a pin or the like that wins a piece against every reply, leaving aside checks that only put it off.
    pub(crate) fn forced_by(position: &Position, mv: Move) -> Option<Tactic> {
        let mut motifs = Motif::all_of(position, mv).into_iter();
        let motif = motifs.find(|motif| !matches!(motif, Motif::Attack(_)))?;
        let (after, mut least) = (position.after(mv), None::<i32>);
        for reply in after.legal_moves() {
            let next = after.after(reply);
            let matters = after.in_check()
                || after.kind_at(reply.to()).is_some()
                || (reply.origin()).is_some_and(|from| motif.targets().contains(&from));
            if matters || !next.in_check() {
                let gain = material_gain(position, mv) - material_gain(&after, reply)
                    + best_capture(&next);
                least = Some(gain.min(least.unwrap_or(gain)));
                (gain >= A_PIECE).then_some(())?;
            }
        }
        Some(Tactic {
            motif: Some(motif),
            key: 0,
            line: vec![mv],
            gain: least?,
        })
    }
}

/// The first motif in a line that ends on a gain, if one of its targets is then taken.
fn motif_of(start: &Position, line: &[Move]) -> Option<(usize, Motif)> {
    if wins_a_piece_at_once(start, line[0]) {
        return Some((0, Motif::Capture(line[0].to())));
    }
    let all = (0..line.len()).step_by(2).flat_map(|key| {
        let motifs = Motif::all_of(&start.after_all(&line[..key]), line[key]).into_iter();
        let wins = move |it: &Motif| {
            it.targets()
                .into_iter()
                .any(|at| is_taken(at, &line[key + 1..]))
        };
        // A piece that is simply taken was a sacrifice, whatever it attacked.
        let taker = (line.get(key + 1)).filter(|reply| reply.to() == line[key].to());
        let taker = taker.and_then(|reply| reply.origin());
        let stands = move |it: &Motif| {
            matches!(it, Motif::Discovery { .. })
                || taker.is_none_or(|from| {
                    it.targets().contains(&from) && is_taken(from, &line[key + 1..])
                })
        };
        motifs
            .filter(wins)
            .filter(stands)
            .map(move |motif| (key, motif))
    });
    all.min_by_key(|(_, motif)| matches!(motif, Motif::Attack(_)))
}

/// The pieces that the player to move takes in a legal line, and those that the other takes. Like cancels like.
pub(crate) fn trade(start: &Position, line: &[Move]) -> [Vec<Kind>; 2] {
    let (mut taken, mut position) = ([Vec::new(), Vec::new()], start.clone());
    for (ply, &mv) in line.iter().enumerate() {
        if let Some(kind) = position.kind_at(mv.to()) {
            let other: &mut Vec<Kind> = &mut taken[1 - ply % 2];
            match other.iter().position(|&it| it == kind) {
                Some(index) => _ = other.remove(index),
                None => taken[ply % 2].push(kind),
            }
        }
        position.apply(mv);
    }
    taken
}
