//! Which positions make a tactic to solve: one move is clearly best, and the board soon shows why.

use serde::{Deserialize, Serialize};

use super::{A_PROMOTION, Motif, Tactic, gain, saved_piece, wins_a_piece_at_once};
use crate::engine::analysis::Score;
use crate::engine::analyst::analyse;
use crate::engine::budget::Budget;
use crate::engine::static_exchange::static_exchange;
use crate::shogi::game::Game;
use crate::shogi::{Move, Position};

const MOST_PLIES: usize = 5;
/// By how much the best move must beat the next, where a pawn is 100.
const MARGIN: i32 = 550;
/// The best move leaves a game worth playing, and the next does not win anyway.
const LEAST_BEST: i32 = -400;
const MOST_BEST: i32 = 3_500;
const MOST_SECOND: i32 = 1_200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum TacticTheme {
    Fork,
    Pin,
    Skewer,
    Discovery,
    Drop,
    Trap,
    Breakthrough,
    Save,
}

impl TacticTheme {
    pub(crate) const ALL: [TacticTheme; 8] = {
        use TacticTheme::*;
        [Fork, Pin, Skewer, Discovery, Drop, Trap, Breakthrough, Save]
    };

    /// Packs and journals store these.
    pub(crate) fn id(self) -> &'static str {
        match self {
            TacticTheme::Fork => "fork",
            TacticTheme::Pin => "pinned-piece",
            TacticTheme::Skewer => "skewer",
            TacticTheme::Discovery => "discovered-attack",
            TacticTheme::Drop => "winning-drop",
            TacticTheme::Trap => "trapped-piece",
            TacticTheme::Breakthrough => "breakthrough",
            TacticTheme::Save => "saving-a-piece",
        }
    }

    /// The id of the lesson that prepares for it.
    pub(crate) fn lesson(self) -> &'static str {
        match self {
            TacticTheme::Fork => "forks",
            TacticTheme::Pin | TacticTheme::Skewer | TacticTheme::Discovery => "pins-and-skewers",
            TacticTheme::Drop | TacticTheme::Trap => "in-hand",
            TacticTheme::Breakthrough => "making-dragons",
            TacticTheme::Save => "attacked",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<TacticTheme> {
        TacticTheme::ALL.into_iter().find(|theme| theme.id() == id)
    }

    fn of(motif: Motif, mv: Move) -> Option<TacticTheme> {
        Some(match motif {
            Motif::Fork(_) => TacticTheme::Fork,
            Motif::Pin(_) => TacticTheme::Pin,
            Motif::Skewer(_) => TacticTheme::Skewer,
            Motif::Discovery { .. } => TacticTheme::Discovery,
            Motif::Trap(_) => TacticTheme::Trap,
            Motif::Attack(_) if mv.is_drop() => TacticTheme::Drop,
            Motif::Promotion(_) => TacticTheme::Breakthrough,
            Motif::Attack(_) | Motif::Capture(_) => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub(crate) theme: Option<TacticTheme>,
    /// It ends on the learner's move that takes the gain, or is the one good move.
    pub(crate) solution: Vec<Move>,
    /// An estimate, whose weights are judgement.
    pub(crate) rating: u32,
}

pub(crate) fn is_clearly_best(best: Score, next: Score) -> bool {
    best.points() - next.points() >= MARGIN
}

impl Exercise {
    /// From a best line, which has a move.
    pub(crate) fn of(position: &Position, line: &[Move]) -> Exercise {
        let (first, tactic) = (line[0], Tactic::in_line(position, line, MOST_PLIES));
        let is_quiet = position.kind_at(first.to()).is_none() && !position.after(first).in_check();
        let (theme, plies) = match &tactic {
            Some(it) => (
                it.motif
                    .and_then(|motif| TacticTheme::of(motif, it.line[it.key])),
                (it.line.len().min(MOST_PLIES) - 1) | 1,
            ),
            None => {
                let saves = is_quiet && saved_piece(position, first).is_some();
                (saves.then_some(TacticTheme::Save), 1)
            }
        };
        let is_plain = tactic.as_ref().is_some_and(|it| it.key == 0);
        let base = match theme {
            None if is_plain => 300,
            Some(TacticTheme::Save | TacticTheme::Fork) => 350,
            Some(TacticTheme::Skewer | TacticTheme::Breakthrough) => 450,
            Some(_) => 550,
            None => 1_000,
        };
        let is_forced = Tactic::forced_by(position, first).is_some();
        let difficulties = [
            (plies == MOST_PLIES, 250),
            (tactic.is_some() && !is_plain, 150),
            (plies > 1 && !is_forced, 150),
            (static_exchange(position, first) < 0, 250),
        ];
        let extra = difficulties.map(|(applies, points)| u32::from(applies) * points);
        let choice = position.legal_moves().len().min(200) as u32;
        Exercise {
            theme,
            solution: line[..plies].to_vec(),
            rating: (base + choice + extra.iter().sum::<u32>()).next_multiple_of(10),
        }
    }

    /// The exercise that a position makes, if it has one of these themes. Cheap searches sift for the dear one.
    pub(crate) fn mine(position: &Position, themes: &[TacticTheme]) -> Option<Exercise> {
        (!position.in_check()).then_some(())?;
        let game = Game::new(position.clone());
        let best_lines = |nodes, lines| {
            let variations =
                analyse(&game, lines, Budget::nodes(nodes, &Default::default())).variations;
            matches!(variations[0].score, Score::Points(LEAST_BEST..MOST_BEST))
                .then_some(variations)
        };
        // A line from so short a search may stop before the gain.
        let first = *best_lines(400, 1)?[0].moves.first()?;
        let mut motifs = Motif::all_of(position, first);
        motifs.extend(first.promotes().then_some(Motif::Promotion(first.to())));
        let is_wanted =
            |motif| TacticTheme::of(motif, first).is_some_and(|it| themes.contains(&it));
        let threatens = motifs.into_iter().any(is_wanted);
        let saves = themes.contains(&TacticTheme::Save) && saved_piece(position, first).is_some();
        ((threatens || saves) && !wins_a_piece_at_once(position, first)).then_some(())?;
        let mut found = None;
        for nodes in [2_000, 15_000, Budget::VERDICT] {
            let variations = best_lines(nodes, 2)?;
            let (best, next) = (&variations[0], variations.get(1)?.score);
            let moves = &best.moves;
            (is_clearly_best(best.score, next) && next <= Score::Points(MOST_SECOND))
                .then_some(())?;
            let exercise = Exercise::of(position, moves);
            (themes.contains(&exercise.theme?) && exercise.holds(position, moves)).then_some(())?;
            found = Some(exercise);
        }
        found
    }

    /// Is what it wins still won two plies later?
    fn holds(&self, position: &Position, line: &[Move]) -> bool {
        let least = match self.theme {
            Some(TacticTheme::Save) => -A_PROMOTION,
            _ => A_PROMOTION,
        };
        let later = line.get(..self.solution.len() + 2);
        later.is_none_or(|line| gain(position, line) >= least)
    }
}
