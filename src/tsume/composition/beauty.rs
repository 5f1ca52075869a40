//! How a composer would judge a sound puzzle: much from little, by moves that look wrong.

use super::appeal::{Distractions, variations, worth};
use super::line::{Line, Turn};
use crate::shogi::{Color, Kind, Piece, Position, Square};
use crate::solver::{Search, Stopped};

/// The most that [`temptation`] adds.
pub(super) const MOST_TEMPTATION: i32 = 18;

/// The marks that need no search: for the moves, less the cost of the diagram.
pub(super) fn form(line: &Line) -> i32 {
    let play: i32 = line.turns().map(|turn| marks(line, turn)).sum();
    play - cost(line.start(), line.plies())
}

fn marks(line: &Line, turn: Turn) -> i32 {
    let others = Distractions::at(turn);
    let mut marks = match (turn.ply, turn.left) {
        (0, _) => 4 * others.likelier.min(3) + 2 * others.all.min(4),
        (_, 1) => 0,
        _ => 2 * others.likelier.min(3),
    };
    if turn.reply.is_some() {
        marks += 3 * (variations(turn) - 1).min(2);
        // With nothing else to try, a move finds itself.
        marks -= 10 * i32::from(others.all == 0);
    }
    if turn.is_sacrifice() {
        let repeats = (line.turns().take(turn.ply / 2))
            .any(|earlier| earlier.is_sacrifice() && earlier.piece() == turn.piece());
        let given = turn.piece().map_or(0, worth);
        marks += if repeats { 10 } else { 18 + given.min(8) };
        marks += 4 * i32::from(!turn.check.is_drop());
    } else if turn.captures() {
        marks -= if turn.ply == 0 { 36 } else { 10 };
    } else if turn.reply.is_some() && others.likelier == 0 {
        // Pushing the king along with the check that anyone would play.
        marks -= 6;
    }
    marks + 4 * i32::from(turn.is_discovered()) + 4 * i32::from(turn.declines_promotion())
}

/// What the diagram costs: many pieces, heavy ones, far ones, and ones that no game would put there.
pub(super) fn cost(position: &Position, plies: u16) -> i32 {
    let Some(king) = position.king(Color::White) else {
        return 0;
    };
    let (mut cost, mut majors) = (0, 0);
    for square in position.occupied() {
        if let Some(piece) = position.piece_at(square) {
            let reach = if piece.kind.is_slider() { 3 } else { 2 };
            let beyond = i32::from(square.distance(king).saturating_sub(reach));
            cost += 3 + 3 * beyond * beyond + oddness(piece, square);
            majors += i32::from(is_major(piece.kind));
        }
    }
    let hand = position.hand(Color::Black);
    majors += i32::from(hand.count(Kind::Rook) + hand.count(Kind::Bishop));
    let pieces = position.occupied().len() as i32;
    let ample = 6 + i32::from(plies.min(9) + 1) / 4;
    cost + 6 * (pieces - ample).max(0)
        + 7 * (majors - 2).max(0)
        + 8 * (i32::from(hand.total()) - 3).max(0)
        + 4 * i32::from(king.rank().saturating_sub(3))
}

fn is_major(kind: Kind) -> bool {
    matches!(kind.unpromoted(), Kind::Rook | Kind::Bishop)
}

/// Black attacks. The home squares of White's lance and knight cost less than nothing.
fn oddness(piece: Piece, square: Square) -> i32 {
    let (from_edge, rank) = (square.file().min(10 - square.file()), square.rank());
    match (piece.color, piece.kind) {
        (Color::White, Kind::Lance) if from_edge == 1 && rank <= 2 => -2,
        (Color::White, Kind::Knight) if from_edge == 2 && rank == 1 => -2,
        (Color::White, Kind::Pawn) => [8, 2, -1, -1, 0][usize::from(rank.min(5) - 1)],
        (Color::White, Kind::Horse | Kind::Dragon) => 5,
        (Color::White, Kind::Lance | Kind::Bishop | Kind::Rook) => 2,
        (Color::White, Kind::Gold | Kind::Silver | Kind::Knight) if rank > 4 => 2,
        (Color::Black, Kind::Tokin) if rank > 4 => 4,
        (Color::Black, Kind::Tokin | Kind::Horse | Kind::Dragon) => 1,
        _ => 0,
    }
}

/// Marks for first moves that fail to a single defence, less some for a choice of last moves.
pub(super) fn temptation(search: &mut Search, line: &Line) -> Result<i32, Stopped> {
    let (first, last) = (line.first_turn(), line.last_turn());
    let tries = search.those(first.other_checks(), |search, check| {
        let checked = first.before.after(check);
        let mut defences = checked.legal_moves();
        defences.dedup_by_key(|defence| (defence.origin(), defence.to()));
        let choices = defences.len();
        let holding = search.those(defences, |search, defence| {
            Ok(first.left == 1 || !search.has_mate(&checked.after(defence))?)
        })?;
        // A piece that can only be taken, for nothing, tempts nobody.
        Ok(matches!(holding[..], [only] if choices > 1 || only.to() != check.to()))
    })?;
    let other_mates = search.those(last.other_checks(), |search, check| {
        search.is_lost(&last.before.after(check), 0)
    })?;
    let marks = (6 * first.ideas(tries).len() as i32).min(MOST_TEMPTATION);
    Ok(marks - 14 * i32::from(!other_mates.is_empty()))
}
