//! How a composer would judge a sound puzzle: much from little, by moves that look wrong.

use super::appeal::{Distractions, variations, worth};
use super::line::{Line, Turn};
use super::style::from_edge;
use crate::shogi::{Color, Kind, Move, Piece, Position, Square};
use crate::solver::{Search, Stopped};

/// A defence holds, for all that a person sees, if these nodes find no mate.
const NODES_FOR_TRY: u64 = 40;

/// The marks that need no search: for the moves, less the cost of the diagram.
/// The line is judged as the end of a puzzle of `plies`, whose first move may be still to come.
pub(super) fn form(line: &Line, plies: u16) -> i32 {
    let turns = line.turns();
    let play: i32 = turns
        .map(|turn| marks(line, turn, turn.left == plies))
        .sum();
    play - cost(line.start(), plies)
}

fn marks(line: &Line, turn: Turn, is_first: bool) -> i32 {
    let others = Distractions::at(turn);
    let mut marks = match (is_first, turn.left) {
        (true, _) => 3 * others.likelier.min(3) + 2 * others.all.min(8),
        (_, 1) => others.all.min(8) / 2,
        _ => 2 * others.likelier.min(2) + others.all.min(7),
    };
    if turn.reply.is_some() {
        marks += 7 * (variations(turn) - 1).min(2);
        // With nothing else to try, a move finds itself.
        marks -= if is_first { 12 } else { 4 } * i32::from(others.all == 0);
    }
    let takes_block = turn.ply >= 2 && line.moves()[turn.ply - 1].is_drop();
    if turn.is_sacrifice() {
        marks += sacrifice_marks(line, turn);
    } else if turn.captures() && !takes_block {
        marks -= if is_first { 50 } else { 18 };
    } else if turn.reply.is_some() && others.likelier == 0 {
        // Pushing the king along with the check that anyone would play.
        marks -= 5;
    }
    marks + 3 * i32::from(turn.is_discovered()) + 2 * i32::from(turn.declines_promotion())
}

fn sacrifice_marks(line: &Line, turn: Turn) -> i32 {
    let earlier = line.turns().take(turn.ply / 2).filter(Turn::is_sacrifice);
    let is_like =
        |other: &Turn| other.piece() == turn.piece() || other.check.to() == turn.check.to();
    let given = turn.piece().map_or(0, worth).min(8);
    // Putting a defender on the wrong square is subtler than pulling the king about.
    let subtlety = if turn.king_replies() { 0 } else { 4 };
    10 + given + subtlety - 7 * earlier.filter(is_like).count() as i32
}

/// What the diagram costs: too many pieces or too few, far ones, and ones that no game would put there.
fn cost(position: &Position, plies: u16) -> i32 {
    let Some(king) = position.king(Color::White) else {
        return 0;
    };
    let mut cost = 0;
    for square in position.occupied() {
        if let Some(piece) = position.piece_at(square) {
            let reach = if piece.kind.is_slider() { 4 } else { 3 };
            let beyond = i32::from(square.distance(king).saturating_sub(reach));
            cost += 4 * beyond * beyond + oddness(piece, square);
        }
    }
    let attackers = position.side(Color::Black).len() as i32;
    let guards = position.side(Color::White).len() as i32 - 1;
    let ample = 8 + i32::from(plies.min(11) + 1) / 4;
    cost + attackers
        + 7 * (attackers - 3).max(0)
        + 9 * (2 - guards).max(0)
        + 5 * (1 + attackers + guards - ample).max(0)
        + 8 * (i32::from(position.hand(Color::Black).total()) - 4).max(0)
}

/// Black attacks.
fn oddness(piece: Piece, square: Square) -> i32 {
    let (from_edge, rank) = (from_edge(square), square.rank());
    match (piece.color, piece.kind) {
        (Color::White, Kind::Lance) => i32::from(from_edge > 1) * 7 + i32::from(rank > 2) * 3,
        (Color::White, Kind::Knight) => match (from_edge, rank) {
            (2, 1) | (3 | 1, 3) => 0,
            (_, 1) => 2,
            _ => 6,
        },
        (Color::White, Kind::Tokin) if rank < 5 => 8,
        (Color::Black, Kind::Tokin) if rank > 4 => 5,
        (Color::Black, Kind::Gold) if rank == 1 => 3,
        (Color::Black, Kind::Lance) if rank == 2 => 3,
        _ => 0,
    }
}

/// Marks for first moves that fail to a single defence, less some for a choice of last moves.
pub(super) fn marks_for_tries(search: &mut Search, line: &Line) -> Result<i32, Stopped> {
    let (first, last) = (line.first_turn(), line.last_turn());
    let tries = search.filter_moves(first.other_checks(), |search, check| {
        is_try(search, first, check)
    })?;
    let other_mates = search.filter_moves(last.other_checks(), |search, check| {
        search.is_lost(&last.before.after(check), 0)
    })?;
    let marks = 5 * first.ideas(tries).len().min(3) as i32;
    Ok(marks - 14 * i32::from(!other_mates.is_empty()))
}

/// Does this wrong check fail to just one defence? In a mate in 1, any answer is a defence.
fn is_try(search: &mut Search, turn: Turn, check: Move) -> Result<bool, Stopped> {
    let checked = turn.before.after(check);
    let mut defences = checked.legal_moves();
    defences.dedup_by_key(|defence| (defence.origin(), defence.to()));
    // A piece that can only be taken, for nothing, tempts nobody.
    if matches!(defences[..], [only] if only.to() == check.to() && only.origin() == turn.king()) {
        return Ok(false);
    }
    let mut holding = 0;
    for defence in defences {
        let next = checked.after(defence);
        if holding < 2 && (turn.left == 1 || search.probe_mate(&next, NODES_FOR_TRY)? != Some(true))
        {
            holding += 1;
        }
    }
    Ok(holding == 1)
}
