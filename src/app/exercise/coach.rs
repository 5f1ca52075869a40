//! What a goal shows and says. The rest of an exercise is the same for all.

use super::judge::SharedJudge;
use crate::app::control::Control;
use crate::app::screen::Screen;
use crate::app::view::{Board, Marks, Text, Wording};
use crate::content::pack::Puzzle;
use crate::shogi::Move;
use crate::trainer::attempt::Attempt;
use crate::trainer::goal::{Goal, Judged};

pub(super) trait Coach: Goal {
    /// The board after these moves, as the learner sees it.
    fn board(puzzle: &Puzzle, line: &[Move]) -> Board;

    /// Why the move works or fails, with the squares that this speaks of.
    fn comment(judged: &Judged<Self>, wording: Wording, marks: &mut Marks) -> String;

    /// The first hint, which names no piece and no square.
    fn tell_idea(idea: &Self::Idea, wording: Wording) -> String;

    /// Said before the first move.
    fn remark(_puzzle: &Puzzle, _wording: Wording) -> Option<String> {
        None
    }

    /// What there is to see in the position after so many moves. While the puzzle is open, it costs a hint.
    fn insight(_attempt: &Attempt<Self>, _ply: usize, _wording: Wording) -> Option<Insight> {
        None
    }

    /// A screen for playing on against the solver from there, and what it is called.
    fn playout(
        _attempt: &Attempt<Self>,
        _ply: usize,
        _judge: &SharedJudge<Self>,
        _control: &Control,
        _wording: Wording,
    ) -> Option<(Box<dyn Screen>, String)> {
        None
    }
}

pub(super) struct Insight {
    /// Of the action that shows it.
    pub label: String,
    pub text: Text,
    pub marks: Marks,
    /// If the position solves the puzzle, the marks show unasked, and this says how to read them.
    pub legend: Option<String>,
}
