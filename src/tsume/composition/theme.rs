//! The ideas that a puzzle can show, each computed from the position and the solution.

#[cfg(test)]
mod tests;

use super::line::{Line, Turn, without};
use super::soundness::is_second_solution;
use crate::shogi::attacks::{attacks, neighbours};
use crate::shogi::{Bitboard, Kind, Move, Square};
use crate::solver::{Search, Stopped};
use crate::tsume::explain::{covering, pawn_drop_mate};
use crate::tsume::moves::{dropped, other_version, touches};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Theme {
    HeadGold,
    ShoulderGold,
    BellyGold,
    TailGold,
    KnightMate,
    GoldLast,
    Promotion,
    NonPromotion,
    DistantMate,
    Pin,
    DiscoveredCheck,
    DoubleCheck,
    LuringSacrifice,
    EscapeBlock,
    Deflection,
    FocalSacrifice,
    Clearance,
    ExactDrop,
    PawnDropMate,
    Interposition,
}

impl Theme {
    /// From the first that a learner meets to the last.
    pub(crate) const ALL: [Theme; 20] = [
        Theme::HeadGold,
        Theme::ShoulderGold,
        Theme::BellyGold,
        Theme::TailGold,
        Theme::KnightMate,
        Theme::GoldLast,
        Theme::Promotion,
        Theme::NonPromotion,
        Theme::DistantMate,
        Theme::Pin,
        Theme::DiscoveredCheck,
        Theme::DoubleCheck,
        Theme::LuringSacrifice,
        Theme::EscapeBlock,
        Theme::Deflection,
        Theme::FocalSacrifice,
        Theme::Clearance,
        Theme::ExactDrop,
        Theme::PawnDropMate,
        Theme::Interposition,
    ];

    /// The name in packs, in lessons and on the command line.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Theme::HeadGold => "head-gold",
            Theme::ShoulderGold => "shoulder-gold",
            Theme::BellyGold => "belly-gold",
            Theme::TailGold => "tail-gold",
            Theme::KnightMate => "knight-mate",
            Theme::GoldLast => "gold-last",
            Theme::Promotion => "promotion",
            Theme::NonPromotion => "non-promotion",
            Theme::DistantMate => "distant-mate",
            Theme::Pin => "pin",
            Theme::DiscoveredCheck => "discovered-check",
            Theme::DoubleCheck => "double-check",
            Theme::LuringSacrifice => "luring-sacrifice",
            Theme::EscapeBlock => "escape-block",
            Theme::Deflection => "deflection",
            Theme::FocalSacrifice => "focal-sacrifice",
            Theme::Clearance => "clearance",
            Theme::ExactDrop => "exact-drop",
            Theme::PawnDropMate => "pawn-drop-mate",
            Theme::Interposition => "interposition",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.id() == id)
    }

    /// The plies of the shortest sound puzzle that can show it.
    pub(crate) const fn fewest_plies(self) -> u16 {
        match self {
            Theme::GoldLast
            | Theme::LuringSacrifice
            | Theme::EscapeBlock
            | Theme::Deflection
            | Theme::FocalSacrifice
            | Theme::Clearance
            | Theme::Interposition => 3,
            // The pawn has to be dropped later on, and not as the last move.
            Theme::PawnDropMate => 5,
            _ => 1,
        }
    }

    pub(super) fn is_in(self, search: &mut Search, line: &Line) -> Result<bool, Stopped> {
        let mut turns = line.turns();
        let end = line.end();
        Ok(match self {
            Theme::HeadGold => gold_mates_from(line, 0, 1),
            Theme::ShoulderGold => gold_mates_from(line, 1, 1),
            Theme::BellyGold => gold_mates_from(line, 1, 0),
            Theme::TailGold => gold_mates_from(line, 0, -1),
            Theme::KnightMate => mating(line, Kind::Knight).is_some(),
            Theme::GoldLast => keeps_gold_for_last(search, line)?,
            Theme::Promotion => needs_version(search, line, true)?,
            Theme::NonPromotion => needs_version(search, line, false)?,
            Theme::DistantMate => !end.check_gap().is_empty(),
            Theme::Pin => turns.any(uses_pin),
            Theme::DiscoveredCheck => turns.any(|turn| !turn.after.checkers().has(turn.check.to())),
            Theme::DoubleCheck => turns.any(|turn| turn.after.checkers().has_several()),
            Theme::LuringSacrifice => turns.any(|turn| turn.is_sacrifice() && turn.king_replies()),
            Theme::EscapeBlock => turns.any(|turn| blocks_escape(line, turn)),
            Theme::Deflection => turns.any(|turn| deflects(line, turn)),
            Theme::FocalSacrifice => turns.any(is_focal),
            Theme::Clearance => has_piece_in_the_way(search, line)?,
            Theme::ExactDrop => has_exact_drop(search, line)?,
            Theme::PawnDropMate => turns.any(|turn| pawn_drop_mate(turn.before).is_some()),
            Theme::Interposition => turns.any(|turn| turn.is_blocked()),
        })
    }
}

/// Where a piece of this kind gives the mate.
fn mating(line: &Line, kind: Kind) -> Option<Square> {
    let end = line.end();
    end.checkers().find(|&from| end.kind_at(from) == Some(kind))
}

/// `ahead` counts ranks the way that the king faces.
fn gold_mates_from(line: &Line, aside: u8, ahead: i8) -> bool {
    let attacker = line.start().turn();
    let squares = mating(line, Kind::Gold).zip(line.last_turn().king());
    squares.is_some_and(|(gold, king)| {
        gold.file().abs_diff(king.file()) == aside
            && Some(gold.rank_for(attacker)) == king.rank_for(attacker).checked_add_signed(ahead)
    })
}

fn keeps_gold_for_last(search: &mut Search, line: &Line) -> Result<bool, Stopped> {
    let mut others = line
        .turns()
        .filter(|turn| dropped(turn.check).is_some_and(|kind| kind != Kind::Gold));
    let Some(first) = others.next() else {
        return Ok(false);
    };
    if dropped(line.last_turn().check) != Some(Kind::Gold)
        || others.any(|turn| turn.piece() != first.piece())
    {
        return Ok(false);
    }
    let mut gold_first = first.before.checks();
    gold_first.retain(|&check| dropped(check) == Some(Kind::Gold));
    all_fail(search, line, first, gold_first)
}

/// Are there such moves to play instead, and does none of them mate?
fn all_fail(
    search: &mut Search,
    line: &Line,
    turn: Turn,
    instead: Vec<Move>,
) -> Result<bool, Stopped> {
    for &mv in &instead {
        if turn.before.after(mv).in_check() && is_second_solution(search, line, turn, mv)? {
            return Ok(false);
        }
    }
    Ok(!instead.is_empty())
}

fn needs_version(search: &mut Search, line: &Line, promoting: bool) -> Result<bool, Stopped> {
    for turn in line.turns() {
        let instead = Vec::from_iter(other_version(turn.before, turn.check));
        if turn.check.promotes() == promoting && all_fail(search, line, turn, instead)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn has_exact_drop(search: &mut Search, line: &Line) -> Result<bool, Stopped> {
    for turn in line.turns().filter(|turn| turn.check.is_drop()) {
        let mut distances = turn.before.checks();
        distances.retain(|&other| other != turn.check && turn.same_idea(turn.check, other));
        if all_fail(search, line, turn, distances)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn uses_pin(turn: Turn) -> bool {
    let (checked, defender) = (turn.after, turn.after.turn());
    let answers = checked.checkers() | checked.check_gap();
    let mut pinned = checked.shields(defender) & checked.side(defender);
    !checked.checkers().has_several()
        && pinned.any(|from| checked.attacks_from(from).meets(answers))
}

/// The squares from and to which a defender other than the king captures in reply.
fn capture(turn: Turn) -> Option<(Square, Square)> {
    let reply = turn.reply.filter(|_| !turn.king_replies())?;
    turn.after.kind_at(reply.to())?;
    Some((reply.origin()?, reply.to()))
}

fn blocks_escape(line: &Line, turn: Turn) -> bool {
    let (Some((_, to)), Some(king)) = (capture(turn), line.last_turn().king()) else {
        return false;
    };
    let (end, later) = (line.end(), &line.moves()[turn.ply + 2..]);
    let stays = !later.iter().any(|&mv| touches(mv, to));
    stays && neighbours(king).has(to) && covering(end, to, end.turn()).is_empty()
}

fn deflects(line: &Line, turn: Turn) -> bool {
    let end = line.end();
    let (Some((from, to)), Some(mating)) = (capture(turn), end.checkers().first()) else {
        return false;
    };
    // A guard that the later moves would have shut out anyway was not worth deflecting.
    let would_guard = |guard| attacks(guard, from, end.occupied().without(Bitboard::of(to)));
    to != mating
        && !end.checkers().has_several()
        && turn.before.attacks_from(from).has(mating)
        && (turn.before.piece_at(from)).is_some_and(|guard| would_guard(guard).has(mating))
        && !line.positions()[turn.ply + 2].attacks_from(to).has(mating)
}

fn is_focal(turn: Turn) -> bool {
    let mut capturers = Bitboard::EMPTY;
    turn.after.each_board_evasion(|defence| {
        if defence.to() == turn.check.to() && defence.origin() != turn.king() {
            capturers |= Bitboard::from_iter(defence.origin());
        }
    });
    turn.is_sacrifice() && capturers.has_several()
}

fn has_piece_in_the_way(search: &mut Search, line: &Line) -> Result<bool, Stopped> {
    let start = line.start();
    let own = start.side(start.turn());
    for lighter in own.filter_map(|square| without(start, square)) {
        let sooner = line.plies().saturating_sub(2);
        if search.shortest_within(&lighter, sooner)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
