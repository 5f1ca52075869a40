//! What a puzzle looks like, and how often published problems look so. Black attacks.

use super::line::{Line, Turn};
use super::theme::Theme;
use crate::shogi::attacks::neighbours;
use crate::shogi::{Color, Kind, Move, Piece, Position, Square};

use Kind::{Bishop, Dragon, Gold, Horse, Knight, Lance, Pawn, Rook, Silver, Tokin};

/// Something that a puzzle has, perhaps several times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Trait {
    /// The fifth stands for all beyond it.
    KingRank(u8),
    /// Counted from the nearer edge, and the fourth stands for the fifth too.
    KingFile(u8),
    OnBoard(Piece),
    /// From the second, which stands for the first too, to the sixth, which stands for the rest.
    PawnRank(Color, u8),
    /// The defender's, on the edge file and the third or fourth rank.
    EdgePawn,
    /// The defender's lance or knight on its starting square.
    AtHome(Kind),
    /// A piece three squares or more from the king.
    Far(Color),
    AttackerBehindKing,
    /// A square that the king could step to.
    Flight,
    GameLike,
    DefendingMajor,
    /// One of the first four pieces in hand. Unlike the size of the hand, it counts in a shorter draft too.
    InHand,
    /// Four stands for more.
    HandSize(u8),
    /// Eight or more wrong first checks.
    ManyChecks,
    FirstMoveTaken,
    FirstMoveDropped,
    /// A move on the board, before the last.
    Moved(Kind),
    /// A drop before the last move.
    Dropped(Kind),
    Capture,
    /// The king answers without taking anything.
    KingFlees,
    /// An answer by any piece but the king.
    GuardReplies,
    DistantCheck,
    MajorGivenAway,
    DroppedBlock,
    MatingDrop(Kind),
    MatingMove(Kind),
    /// Where the king is mated, as for `KingRank`.
    MateRank(u8),
    Shows(Theme),
}

/// On the board in a hundred problems: the attacker's and the defender's.
pub(super) const ON_BOARD: [(Kind, [i32; 2]); 10] = [
    (Pawn, [47, 130]),
    (Lance, [13, 50]),
    (Knight, [22, 42]),
    (Silver, [38, 45]),
    (Gold, [18, 33]),
    (Tokin, [22, 10]),
    (Bishop, [38, 19]),
    (Rook, [30, 20]),
    (Horse, [33, 13]),
    (Dragon, [27, 9]),
];

/// Of a hundred pieces in the attacker's hand.
pub(super) const IN_HAND: [(Kind, i32); 7] = [
    (Pawn, 5),
    (Lance, 4),
    (Knight, 14),
    (Silver, 17),
    (Gold, 30),
    (Bishop, 14),
    (Rook, 16),
];

pub(super) const KING_RANKS: [(u8, i32); 5] = [(1, 21), (2, 33), (3, 21), (4, 13), (5, 12)];
pub(super) const KING_FILES: [(u8, i32); 4] = [(1, 38), (2, 38), (3, 16), (4, 8)];

/// Of a hundred moves before the last, those on the board and those dropped; likewise of last moves.
const MOVES: [(Kind, [i32; 4]); 10] = [
    (Pawn, [1, 4, 1, 0]),
    (Lance, [1, 2, 1, 3]),
    (Knight, [3, 7, 3, 4]),
    (Silver, [6, 10, 6, 5]),
    (Gold, [3, 12, 4, 24]),
    (Tokin, [2, 0, 2, 0]),
    (Bishop, [9, 8, 9, 2]),
    (Rook, [10, 9, 9, 3]),
    (Horse, [7, 0, 12, 0]),
    (Dragon, [7, 0, 12, 0]),
];

/// The themes that chance gives too seldom for a learner to practise them.
const RARE_THEMES: [Theme; 6] = [
    Theme::Pin,
    Theme::DiscoveredCheck,
    Theme::DoubleCheck,
    Theme::Interposition,
    Theme::NonPromotion,
    Theme::Clearance,
];

/// How often each trait is wanted in a hundred puzzles of this length. The figures are rounded counts
/// over published problems, but for the themes.
pub(super) fn usual(plies: u16) -> Vec<(Trait, i32)> {
    let by_length = |shares: [i32; 6]| shares[usize::from(plies.min(11) / 2)];
    let guards = by_length([90, 92, 92, 98, 104, 120]);
    let hand_sizes = [
        by_length([56, 33, 8, 8, 6, 2]),
        by_length([44, 49, 38, 24, 18, 15]),
        by_length([0, 18, 48, 38, 34, 24]),
        by_length([0, 0, 6, 26, 30, 31]),
        by_length([0, 0, 0, 4, 12, 28]),
    ];
    let held = (0..)
        .zip(hand_sizes)
        .map(|(size, share)| size * share)
        .sum();
    let mut usual = vec![
        (Trait::InHand, held),
        (Trait::EdgePawn, 26),
        (Trait::AtHome(Lance), 28),
        (Trait::AtHome(Knight), 24),
        (Trait::Far(Color::Black), 90),
        (
            Trait::Far(Color::White),
            by_length([45, 48, 48, 65, 72, 110]),
        ),
        (Trait::AttackerBehindKing, 74),
        (Trait::Flight, by_length([100, 122, 146, 190, 195, 220])),
        (Trait::Capture, by_length([6, 0, 1, 8, 21, 55])),
        (Trait::KingFlees, by_length([0, 25, 56, 102, 142, 235])),
        (Trait::GameLike, 31),
        (Trait::DefendingMajor, 51),
        (Trait::ManyChecks, 62),
        (Trait::FirstMoveTaken, by_length([0, 63, 68, 57, 53, 47])),
        (Trait::FirstMoveDropped, by_length([44, 42, 56, 66, 70, 76])),
        (Trait::GuardReplies, by_length([0, 58, 88, 114, 144, 175])),
        (Trait::DistantCheck, by_length([20, 44, 44, 62, 76, 110])),
        (Trait::MajorGivenAway, by_length([0, 42, 68, 70, 72, 82])),
        (Trait::DroppedBlock, by_length([0, 4, 5, 8, 10, 15])),
    ];
    usual.extend(KING_RANKS.map(|(rank, share)| (Trait::KingRank(rank), share)));
    usual.extend(KING_FILES.map(|(file, share)| (Trait::KingFile(file), share)));
    usual.extend((1..).map(Trait::MateRank).zip([25, 22, 22, 17, 14]));
    usual.extend((0..).map(Trait::HandSize).zip(hand_sizes));
    for (color, scale, pawn_ranks) in [
        (Color::Black, 100, [3, 7, 9, 15, 13]),
        (Color::White, guards, [18, 47, 40, 17, 8]),
    ] {
        let pieces = ON_BOARD.map(|(kind, shares)| {
            let share = shares[usize::from(color == Color::White)];
            (Trait::OnBoard(Piece::new(color, kind)), share)
        });
        let pawns = (2..).map(|rank| Trait::PawnRank(color, rank));
        let shares = pieces.into_iter().chain(pawns.zip(pawn_ranks));
        usual.extend(shares.map(|(wanted, share)| (wanted, share * scale / 100)));
    }
    for (kind, [moved, dropped, moved_last, dropped_last]) in MOVES {
        usual.push((Trait::Moved(kind), moved * i32::from(plies / 2)));
        usual.push((Trait::Dropped(kind), dropped * i32::from(plies / 2)));
        usual.push((Trait::MatingMove(kind), moved_last));
        usual.push((Trait::MatingDrop(kind), dropped_last));
    }
    let possible = RARE_THEMES
        .into_iter()
        .filter(|it| it.fewest_plies() <= plies);
    usual.extend(possible.map(|theme| (Trait::Shows(theme), 6)));
    usual
}

/// Those of a line that is the end of a puzzle of `plies`, but for its themes.
pub(super) fn traits(line: &Line, plies: u16) -> Vec<Trait> {
    let (start, first, last) = (line.start(), line.first_turn(), line.last_turn());
    let mut traits = diagram_traits(start);
    traits.extend(last.king().map(|king| Trait::MateRank(king.rank().min(5))));
    for turn in line.turns() {
        let is_early = turn.left > 1;
        traits.extend(turn.piece().map(match (is_early, turn.check.is_drop()) {
            (true, true) => Trait::Dropped,
            (true, false) => Trait::Moved,
            (false, true) => Trait::MatingDrop,
            (false, false) => Trait::MatingMove,
        }));
        let takes_nothing = |reply: Move| turn.after.kind_at(reply.to()).is_none();
        let flees = turn.king_replies() && turn.reply.is_some_and(takes_nothing);
        traits.extend(flees.then_some(Trait::KingFlees));
        traits.extend(turn.captures().then_some(Trait::Capture));
        let is_distant = !turn.after.check_gap().is_empty();
        traits.extend(is_distant.then_some(Trait::DistantCheck));
        traits.extend((is_early && !turn.king_replies()).then_some(Trait::GuardReplies));
    }
    let gives_major = |turn: Turn| turn.is_sacrifice() && turn.piece().is_some_and(is_major);
    let drops_block = |turn: Turn| turn.reply.is_some_and(|reply| reply.is_drop());
    traits.extend(
        line.turns()
            .any(gives_major)
            .then_some(Trait::MajorGivenAway),
    );
    traits.extend(line.turns().any(drops_block).then_some(Trait::DroppedBlock));
    if line.plies() == plies {
        let mut checks = start.checks();
        checks.dedup_by_key(|check| (check.origin().ok_or(*check), check.to()));
        traits.push(Trait::HandSize(start.hand(Color::Black).total().min(4)));
        traits.extend(first.is_taken().then_some(Trait::FirstMoveTaken));
        traits.extend(first.check.is_drop().then_some(Trait::FirstMoveDropped));
        traits.extend((checks.len() > 8).then_some(Trait::ManyChecks));
    }
    traits
}

fn diagram_traits(position: &Position) -> Vec<Trait> {
    let Some(king) = position.king(Color::White) else {
        return Vec::new();
    };
    let mut traits = Vec::with_capacity(48);
    traits.push(Trait::KingRank(king.rank().min(5)));
    traits.push(Trait::KingFile(from_edge(king).min(4)));
    let mut has_major = false;
    for square in position.occupied().filter(|&square| square != king) {
        let Some(piece @ Piece { color, kind }) = position.piece_at(square) else {
            continue;
        };
        let is_behind = color == Color::Black && square.rank() < king.rank();
        let is_at_home = color == Color::White && is_starting_square(kind, square, 1);
        has_major |= color == Color::White && is_major(kind);
        traits.push(Trait::OnBoard(piece));
        traits.extend((kind == Pawn).then_some(Trait::PawnRank(color, square.rank().clamp(2, 6))));
        traits.extend((square.distance(king) >= 3).then_some(Trait::Far(color)));
        let is_edge_pawn = piece == Piece::new(Color::White, Pawn) && from_edge(square) == 1;
        traits.extend((is_edge_pawn && matches!(square.rank(), 3 | 4)).then_some(Trait::EdgePawn));
        traits.extend(is_behind.then_some(Trait::AttackerBehindKing));
        traits.extend(is_at_home.then_some(Trait::AtHome(kind)));
    }
    let room = neighbours(king).without(position.side(Color::White));
    let flights = room.filter(|&to| position.attackers(to, Color::Black).is_empty());
    traits.extend(flights.map(|_| Trait::Flight));
    traits.extend((0..position.hand(Color::Black).total().min(4)).map(|_| Trait::InHand));
    traits.extend(has_major.then_some(Trait::DefendingMajor));
    traits.extend(looks_like_a_game(position).then_some(Trait::GameLike));
    traits
}

fn is_major(kind: Kind) -> bool {
    matches!(kind.unpromoted(), Rook | Bishop)
}

pub(super) fn from_edge(square: Square) -> u8 {
    square.file().min(10 - square.file())
}

/// Of a lance or a knight, on the rank that the defender's back rank is.
fn is_starting_square(kind: Kind, square: Square, back_rank: u8) -> bool {
    square.rank() == back_rank && matches!((kind, from_edge(square)), (Lance, 1) | (Knight, 2))
}

/// The defender's lances and knights that have not moved, and the pawns that have moved once at most.
pub(super) fn pieces_at_home(position: &Position) -> impl Iterator<Item = (Square, Kind)> {
    let attacker = position.turn();
    let back_rank = if attacker == Color::Black { 1 } else { 9 };
    let pieces = (position.side(!attacker)).filter_map(|at| Some((at, position.kind_at(at)?)));
    pieces.filter(move |&(square, kind)| match kind {
        Pawn => matches!(square.rank_for(attacker), 3 | 4),
        _ => is_starting_square(kind, square, back_rank),
    })
}

/// The defender has a lance or a knight at home, and a pawn.
pub(crate) fn looks_like_a_game(position: &Position) -> bool {
    let has = |pawn: bool| pieces_at_home(position).any(|(_, kind)| (kind == Pawn) == pawn);
    has(true) && has(false)
}
