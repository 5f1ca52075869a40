//! Makes the questions on piece moves, promotion, kanji and coordinates.

use std::collections::BTreeSet;

use super::game::search;
use super::passage::Passage;
use super::question::{Question, Task, destinations};
use super::random::Random;
use super::rule::{Promotion, Rule};
use crate::shogi::{Bitboard, Kind, Piece, Position, Square};

pub(super) fn moves(kind: Kind, random: &mut Random) -> Question {
    let fewest = match kind {
        Kind::Pawn => 1,
        Kind::Lance | Kind::Knight => 2,
        _ => 3,
    };
    search(random, |position, random| {
        let (position, from) = with_piece(position, kind, random)?;
        let pinned = position.shields(position.turn()).has(from);
        (!pinned && destinations(&position, from).len() >= fewest).then_some(Question {
            position,
            rule: Rule::Moves(kind),
            task: Task::MarkMoves,
            point: from,
        })
    })
}

pub(super) fn promotion(answer: Promotion, random: &mut Random) -> Question {
    let mut passages = Passage::ALL.to_vec();
    passages.retain(|passage| passage.promotion() == answer);
    let passage = random.one_of(&passages);
    // Left to the games, nearly every forced promotion would be a pawn's.
    let forced = random.one_of(&[Kind::Pawn, Kind::Lance, Kind::Knight]);
    search(random, |position, random| {
        let us = position.turn();
        // A move far from the zone would tempt nobody.
        let farthest = if passage == Passage::Outside { 4 } else { 3 };
        let examples = position.legal_moves().into_iter().filter_map(|mv| {
            let (from, to) = (mv.origin()?, mv.to());
            let near = from.rank_for(us).min(to.rank_for(us)) <= farthest;
            let piece = position.piece_at(from)?;
            let wanted = passage != Passage::DeadEnd || piece.kind == forced;
            (near && wanted && Passage::of(piece, from, to) == passage).then_some((from, to))
        });
        let (from, to) = random.pick(examples.collect::<BTreeSet<_>>())?;
        (!position.in_check()).then(|| Question {
            position: position.clone(),
            rule: Rule::Promotion(answer),
            task: Task::Promote { to },
            point: from,
        })
    })
}

pub(super) fn kanji(kind: Kind, random: &mut Random) -> Question {
    let (position, point) = search(random, |position, random| {
        with_piece(position, kind, random)
    });
    let task = if random.one_in(3) {
        Task::FindPiece
    } else {
        let mut options = look_alikes(kind);
        random.shuffle(&mut options);
        Task::NamePiece { options }
    };
    Question {
        position,
        rule: Rule::Kanji(kind),
        task,
        point,
    }
}

pub(super) fn coordinates(rule: Rule, random: &mut Random) -> Question {
    let position = search(random, |position, _| {
        (!position.in_check()).then(|| position.clone())
    });
    let point = Square::from_index(random.below(81));
    let task = match rule {
        Rule::NameSquare => Task::NameSquare {
            options: mistakable(point, random),
        },
        _ => Task::FindSquare,
    };
    Question {
        position,
        rule,
        task,
        point,
    }
}

/// One of the mover's pieces of this kind. A plain piece that has come far enough may be turned over.
fn with_piece(position: &Position, kind: Kind, random: &mut Random) -> Option<(Position, Square)> {
    let us = position.turn();
    let piece = Piece::new(us, kind);
    let plain = position.squares_of(Piece::new(us, kind.unpromoted()));
    let advanced: Bitboard = plain.filter(|square| square.rank_for(us) <= 4).collect();
    let square = random.pick(position.squares_of(piece) | advanced)?;
    let mut setup = position.setup();
    setup.set(square, Some(piece));
    let position = setup.validate().ok()?;
    (!position.in_check()).then_some((position, square))
}

/// The kind, and three whose kanji are taken for it.
fn look_alikes(kind: Kind) -> [Kind; 4] {
    use Kind::*;
    match kind {
        King | Gold | Silver => [King, Gold, Silver, PromotedSilver],
        Pawn | Lance | Knight => [Pawn, Lance, Knight, Silver],
        Bishop | Rook | Horse | Dragon => [Bishop, Rook, Horse, Dragon],
        _ => [Tokin, PromotedLance, PromotedKnight, PromotedSilver],
    }
}

/// The square, and three that come of counting from the wrong edge or of being one out.
fn mistakable(square: Square, random: &mut Random) -> [Square; 4] {
    let mut slip = |line: u8| match line {
        5 => random.one_of(&[4, 6]),
        _ => 10 - line,
    };
    let (file, rank) = (square.file(), square.rank());
    let (other_file, other_rank) = (slip(file), slip(rank));
    let mut options = [
        (file, rank),
        (other_file, rank),
        (file, other_rank),
        (other_file, other_rank),
    ]
    .map(|(file, rank)| Square::new(file, rank).unwrap_or(square));
    random.shuffle(&mut options);
    options
}
