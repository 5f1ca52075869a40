//! How a mate problem is shown and explained.

use super::coach::{Coach, Insight};
use super::judge::SharedJudge;
use super::playout::PlayoutScreen;
use crate::app::control::Control;
use crate::app::screen::Screen;
use crate::app::view::{Board, Face, HandName, Marks, Paint, Sign, Text, Wording, say};
use crate::content::pack::Puzzle;
use crate::shogi::Move;
use crate::solver::Rules;
use crate::trainer::attempt::{Attempt, Phase};
use crate::trainer::goal::{Judged, Mate};
use crate::trainer::playout::Playout;
use crate::tsume::Verdict;
use crate::tsume::explain::{Cover, Failure, Idea, KingCover};

impl Coach for Mate {
    fn board(puzzle: &Puzzle, line: &[Move]) -> Board {
        let (problem, hands) = (&puzzle.problem, [HandName::Yours, HandName::Defenders]);
        let position = problem.position().after_all(line);
        let mut board =
            Board::of(&position, line.last().copied()).seen_by(problem.position().turn(), hands);
        board.holds_the_rest = problem.rules() == Rules::Tsume && board.setup.unused().is_empty();
        board
    }

    fn comment(judged: &Judged<Mate>, wording: Wording, marks: &mut Marks) -> String {
        let &Judged {
            ref position,
            mv,
            verdict,
        } = judged;
        match (verdict, verdict.reply()) {
            (Verdict::Illegal(reason), _) => marks.illegal(mv, reason, position.turn()),
            (Verdict::Wrong { .. } | Verdict::NotShortest { .. }, Some(reply)) => {
                let witness = Failure::of(position, mv, reply).witness();
                marks.paint(witness.into_iter().chain([reply.to()]), Paint::Lit);
            }
            _ => {}
        }
        wording.verdict(position, mv, verdict)
    }

    fn tell_idea(idea: &Idea, wording: Wording) -> String {
        wording.idea(*idea)
    }

    fn remark(puzzle: &Puzzle, wording: Wording) -> Option<String> {
        match puzzle.problem.rules() {
            Rules::Game => Some(say!(wording, "puzzle-game-rules")),
            _ => puzzle
                .position()
                .has_both_kings()
                .then(|| say!(wording, "puzzle-two-kings")),
        }
    }

    /// Each square next to the king gets the letter of the piece that covers it, or a ring if it is free.
    fn insight(attempt: &Attempt<Mate>, ply: usize, wording: Wording) -> Option<Insight> {
        let (position, defender) = (
            attempt.position_at(ply),
            !attempt.puzzle().position().turn(),
        );
        let is_the_end = attempt.is_over() && ply == attempt.line().len() && ply % 2 == 1;
        let is_mate = is_the_end && !position.can_flee_or_capture();
        let (mut text, mut marks) = (Text::default(), Marks::default());
        for (square, cover) in KingCover::around(&position, defender).squares {
            match cover {
                Cover::By(piece) => {
                    let letter = position
                        .kind_at(piece)
                        .and_then(|it| Face(it).letters().chars().last());
                    marks.paint([square], Paint::Lit);
                    marks.sign([square], Sign::Label(letter.unwrap_or('x')));
                }
                Cover::Free => marks.paint([square], Paint::Missed),
                Cover::Own => {}
            }
        }
        let (label, heading) = match (is_mate, attempt.is_over()) {
            (true, _) => (say!(wording, "action-why"), say!(wording, "coach-why-mate")),
            (false, true) => (
                say!(wording, "action-cover"),
                say!(wording, "coach-why-held"),
            ),
            (false, false) => (
                say!(wording, "action-cover-hint"),
                say!(wording, "coach-why-held"),
            ),
        };
        let facts = wording.net(&position, defender, is_mate).into_iter();
        facts.fold(text.heading(heading), |text, fact| text.term("·", fact));
        let legend = is_mate.then(|| say!(wording, "coach-letters"));
        Some(Insight {
            label,
            text,
            marks,
            legend,
        })
    }

    /// On from a failed check; or, afterwards, from the defender's turn nearest the position shown.
    fn playout(
        attempt: &Attempt<Mate>,
        ply: usize,
        judge: &SharedJudge<Mate>,
        control: &Control,
        wording: Wording,
    ) -> Option<(Box<dyn Screen>, String)> {
        let (puzzle, line) = (attempt.puzzle(), attempt.line());
        let from = |ply: usize| {
            Some(Playout::new(
                puzzle.position().clone(),
                line.get(..ply)?.to_vec(),
            ))
        };
        let (playout, label) = match attempt.phase() {
            Phase::Solving => return None,
            Phase::Refuted => {
                let onward = from(line.len()).filter(|it| !it.defends() && it.goes_on());
                (onward?, say!(wording, "action-play-on"))
            }
            Phase::Solved | Phase::GaveUp => {
                let turns = (1..=ply.max(1)).rev().filter(|ply| ply % 2 == 1);
                (
                    turns.filter_map(from).find(Playout::goes_on)?,
                    say!(wording, "action-defend"),
                )
            }
        };
        let screen = PlayoutScreen::new(puzzle.clone(), playout, judge.share(), control.clone());
        Some((Box::new(screen), label))
    }
}
