//! How a composer would judge a sound puzzle: much from little, by moves that look wrong.

use super::appeal::{Distractions, variations, worth};
use super::line::{Line, Turn};
use crate::shogi::{Color, Kind, Move, Piece, Position, Square};
use crate::solver::{Search, Stopped};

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
        (true, _) => 4 * others.likelier.min(3) + 2 * others.all.min(4),
        (_, 1) => 0,
        _ => 2 * others.likelier.min(3),
    };
    if turn.reply.is_some() {
        marks += 4 * (variations(turn) - 1).min(2);
        // With nothing else to try, a move finds itself.
        marks -= if is_first { 12 } else { 4 } * i32::from(others.all == 0);
    }
    if turn.is_sacrifice() {
        marks += sacrifice_marks(line, turn);
    } else if turn.captures() {
        marks -= if is_first { 36 } else { 8 };
    } else if turn.reply.is_some() && others.likelier == 0 {
        // Pushing the king along with the check that anyone would play.
        marks -= 6;
    }
    // Drops are what sets shogi apart.
    marks
        + 5 * i32::from(turn.check.is_drop())
        + 3 * i32::from(turn.is_discovered())
        + 2 * i32::from(turn.declines_promotion())
}

fn sacrifice_marks(line: &Line, turn: Turn) -> i32 {
    let earlier = line.turns().take(turn.ply / 2).filter(Turn::is_sacrifice);
    let is_like =
        |other: &Turn| other.piece() == turn.piece() || other.check.to() == turn.check.to();
    let given = turn.piece().map_or(0, worth).min(8);
    // Putting a defender on the wrong square is subtler than pulling the king about.
    let subtlety = if turn.king_replies() { 0 } else { 6 };
    14 + given + subtlety - 7 * earlier.filter(is_like).count() as i32
}

/// What the diagram costs: many pieces, heavy ones, far ones, and ones that no game would put there.
/// A king with some guards against a thin attack looks hardest to mate, so attackers cost more.
fn cost(position: &Position, plies: u16) -> i32 {
    let Some(king) = position.king(Color::White) else {
        return 0;
    };
    let hand = position.hand(Color::Black);
    let mut majors = i32::from(hand.count(Kind::Rook) + hand.count(Kind::Bishop));
    let mut cost = 0;
    for square in position.occupied() {
        if let Some(piece) = position.piece_at(square) {
            let reach = if piece.kind.is_slider() { 3 } else { 2 };
            let beyond = i32::from(square.distance(king).saturating_sub(reach));
            cost += 3 * beyond * beyond + oddness(piece, square);
            majors += i32::from(is_major(piece.kind));
            let twins = position.squares_of(piece).filter(|&other| other < square);
            cost += 2 * twins.count() as i32 * i32::from(piece.kind != Kind::Pawn);
        }
    }
    let attackers = position.side(Color::Black).len() as i32;
    let guards = position.side(Color::White).len() as i32 - 1;
    let ample = 7 + i32::from(plies.min(9) + 1) / 4;
    cost + 3 * attackers
        + 5 * (attackers - 2).max(0)
        + 6 * (attackers - 3).max(0)
        + 4 * (2 - guards).max(0)
        + 2 * (guards - 3).max(0)
        + 6 * (1 + attackers + guards - ample).max(0)
        + 2 * majors
        + 5 * (majors - 2).max(0)
        + 8 * (i32::from(hand.total()) - 3).max(0)
        + 5 * i32::from(king.rank().saturating_sub(3))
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
        (Color::White, Kind::Knight) if from_edge == 3 && rank == 3 => 0,
        (Color::White, Kind::Knight) => 3,
        (Color::White, Kind::Pawn) => [8, 2, -1, -1, 0][usize::from(rank.min(5) - 1)],
        (Color::White, Kind::Horse | Kind::Dragon) => 5,
        (Color::White, Kind::Lance | Kind::Bishop | Kind::Rook) => 2,
        (Color::White, Kind::Gold | Kind::Silver) if rank > 3 => 2,
        (Color::Black, Kind::Tokin) if rank > 4 => 4,
        (Color::Black, Kind::Gold) if rank == 1 => 3,
        (Color::Black, Kind::Pawn | Kind::Lance) if rank == 2 => 3,
        (Color::Black, Kind::Tokin | Kind::Horse | Kind::Dragon) => 1,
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
        if holding < 2 && (turn.left == 1 || !search.has_mate(&checked.after(defence))?) {
            holding += 1;
        }
    }
    Ok(holding == 1)
}
