//! How bad a move is, by the chances that it loses. Once a game is decided there are few left to lose.

use serde::{Deserialize, Serialize};

use super::analysis::Score;
use super::analyst::best_line;
use super::budget::Budget;
use crate::shogi::{Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    /// The worst first.
    pub(crate) const ALL: [Judgement; 3] = [
        Judgement::Blunder,
        Judgement::Mistake,
        Judgement::Inaccuracy,
    ];

    /// None for a move that is about as good as the best.
    pub(crate) fn of(best: Score, played: Score) -> Option<Judgement> {
        let lost = best.chances() - played.chances();
        (Judgement::ALL.into_iter()).find(|judgement| lost >= judgement.least_loss())
    }

    fn least_loss(self) -> f32 {
        match self {
            Judgement::Inaccuracy => 0.06,
            Judgement::Mistake => 0.10,
            Judgement::Blunder => 0.20,
        }
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Judgement::Inaccuracy => "inaccuracy",
            Judgement::Mistake => "mistake",
            Judgement::Blunder => "blunder",
        }
    }
}

/// A better move, if a quick search finds that a legal one would be a mistake in a level game.
pub(crate) fn clearly_better_move(position: &Position, mv: Move, budget: Budget) -> Option<Move> {
    let best_in = |at| best_line(at, budget.clone());
    let best = best_in(position.clone());
    let better = best.moves.first().copied().filter(|&it| it != mv)?;
    let [best, played] = best.score.as_if_level(-best_in(position.after(mv)).score);
    (Judgement::of(best, played) >= Some(Judgement::Mistake)).then_some(better)
}

#[test]
fn the_same_loss_counts_for_less_the_more_the_game_is_decided() {
    let judged = |from| Judgement::of(Score::Points(from), Score::Points(from - 1_500));
    assert_eq!(judged(500), Some(Judgement::Blunder));
    assert_eq!([judged(6_000), judged(-4_500)], [None; 2]);
    assert_eq!(Judgement::of(Score::Points(0), Score::Winning), None);
}
