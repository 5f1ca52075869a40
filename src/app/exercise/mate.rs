//! How a mate problem is shown and explained.

pub(super) mod explanation;

use super::coach::{Branch, Coach, Debrief, Insight, Remark};
use super::judge::{SharedJudge, study_limits};
use super::playout::PlayoutScreen;
use crate::app::control::Control;
use crate::app::screen::Screen;
use crate::app::view::{Arrow, Board, HandName, Marks, Paint, Sign, Text, Tone, Wording, say};
use crate::content::pack::Puzzle;
use crate::platform::{Task, task};
use crate::shogi::Move;
use crate::solver::Rules;
use crate::trainer::attempt::{Attempt, Phase};
use crate::trainer::goal::{Goal, Judged, Mate};
use crate::trainer::playout::Playout;
use crate::tsume::Verdict;
use crate::tsume::explain::{Cover, Explainer, Failure, Idea, KingCover};

impl Coach for Mate {
    fn board(puzzle: &Puzzle, line: &[Move]) -> Board {
        let (problem, hands) = (&puzzle.problem, [HandName::Yours, HandName::Defenders]);
        let position = problem.position().after_all(line);
        let mut board =
            Board::of(&position, line.last().copied()).seen_by(problem.position().turn(), hands);
        board.holds_the_rest = problem.defender_holds_the_rest();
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

    fn debrief(puzzle: &Puzzle, judged: &Judged<Mate>) -> Option<Task<Debrief>> {
        let Verdict::Wrong { reply } = judged.verdict else {
            return None;
        };
        let (rules, position, check) = (puzzle.problem.rules(), judged.position.clone(), judged.mv);
        let refutation = task!([rules, position, check, reply], |stop| {
            Explainer::new(rules, &study_limits(stop)).refutation(&position, check, reply)
        });
        let before = judged.position.clone();
        Some(refutation.map(|it| explanation::debrief(before, it)))
    }

    fn notes(puzzle: &Puzzle, line: &[Move]) -> Option<Task<Vec<Remark>>> {
        let (problem, line) = (puzzle.problem.clone(), line.to_vec());
        let purposes = task!([problem, line], |stop| {
            let mut explainer = Explainer::new(problem.rules(), &study_limits(stop));
            (explainer.purposes(problem.position(), &line), line)
        });
        let start = puzzle.position().clone();
        Some(purposes.map(move |(purposes, line)| explanation::notes(&start, &line, purposes)))
    }

    fn tree(puzzle: &Puzzle, most_tries: usize) -> Option<Task<Vec<Branch>>> {
        let (problem, line) = (puzzle.problem.clone(), puzzle.main_line().to_vec());
        let explained = task!([problem, line, most_tries], |stop| {
            let mut explainer = Explainer::new(problem.rules(), &study_limits(stop));
            explainer.explain(problem.position(), &line, most_tries)
        });
        let start = puzzle.position().clone();
        Some(explained.map(move |it| explanation::tree(&start, it)))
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

    fn insight(attempt: &Attempt<Mate>, ply: usize, wording: Wording) -> Option<Insight> {
        Some(around_the_king(attempt, ply, wording))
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

/// Each square next to the king gets a cross if it is covered, or a ring if it is free.
pub(super) fn around_the_king<G: Goal>(
    attempt: &Attempt<G>,
    ply: usize,
    wording: Wording,
) -> Insight {
    let (position, defender) = (
        attempt.position_at(ply),
        !attempt.puzzle().problem.attacker(),
    );
    let is_the_end = attempt.is_over() && ply == attempt.line().len() && ply % 2 == 1;
    let is_mate = is_the_end
        && position.turn() == defender
        && position.in_check()
        && !position.can_flee_or_capture();
    let (mut text, mut marks) = (Text::default(), Marks::default());
    for (square, cover) in KingCover::around(&position, defender).squares {
        match cover {
            Cover::By(from) => {
                let (to, tone) = (square, Tone::Dim);
                marks.arrows.push(Arrow { from, to, tone });
                marks.paint([square], Paint::Lit);
                marks.sign(
                    (!position.occupied().has(square)).then_some(square),
                    Sign::Cross,
                );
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
    let facts = wording.king_cover(&position, defender, is_mate).into_iter();
    facts.fold(text.heading(heading), |text, fact| text.term("·", fact));
    let has_crosses = marks.signs.contains(&Some(Sign::Cross));
    let legend = has_crosses.then(|| match attempt.puzzle().position().turn() == defender {
        true => say!(wording, "endgame-their-crosses"),
        false => say!(wording, "coach-crosses"),
    });
    Insight {
        label,
        text,
        marks,
        legend,
        shows_unasked: is_mate,
    }
}
