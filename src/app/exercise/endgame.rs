//! How a brinkmate or a defence is shown and explained.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::coach::{Branch, Coach, Debrief, Insight, Remark, Words};
use super::judge::{SharedJudge, study_limits};
use super::mate::{around_the_king, explanation};
use super::playout::PlayoutScreen;
use crate::app::control::Control;
use crate::app::screen::Screen;
use crate::app::view::{Board, HandName, Marks, Paint, Tone, Wording, say};
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::platform::{Task, task};
use crate::shogi::{Bitboard, Move, Position};
use crate::solver::{Limits, Problem};
use crate::text::coach::Stage;
use crate::trainer::attempt::Attempt;
use crate::trainer::goal::{Endgame, EndgameIdea, Goal, Judged, Mate};
use crate::trainer::playout::Playout;
use crate::tsume::endgame::{Case, EndgameSolver, EndgameVerdict, up_to_brinkmate};
use crate::tsume::explain::{Cover, Explainer, KingCover, Purpose, Refutation};

/// The same move, as the mate problem that it has become.
fn as_mate(judged: &Judged<Endgame>) -> Option<Judged<Mate>> {
    let EndgameVerdict::Mating(verdict) = judged.verdict else {
        return None;
    };
    Some(Judged {
        position: judged.position.clone(),
        mv: judged.mv,
        verdict,
    })
}

/// The squares that the words of a verdict speak of.
fn lit(position: &Position, mv: Move, verdict: &EndgameVerdict) -> Bitboard {
    match verdict {
        EndgameVerdict::NoThreat => {
            let after = position.after(mv);
            KingCover::around(&after, after.turn()).with(Cover::Free)
        }
        EndgameVerdict::Parried { reply, .. } => Bitboard::of(reply.to()),
        EndgameVerdict::Mated { oversight, .. } => oversight.square().into_iter().collect(),
        _ => Bitboard::EMPTY,
    }
}

fn remark(case: Case, words: fn(Wording, &Case) -> String) -> Remark {
    Remark {
        lit: lit(&case.position, case.mv, &case.verdict),
        words: Rc::new(move |wording| words(wording, &case)),
    }
}

/// What there is to say of the moves of a line before its mate, and then of the mate's own.
#[derive(Serialize, Deserialize)]
struct Notes {
    cases: Vec<Case>,
    mate: Option<(Position, Vec<Move>, Vec<Option<Purpose>>)>,
}

impl Notes {
    fn of(problem: &Problem, line: &[Move], limits: &Limits) -> Notes {
        let cases = EndgameSolver::on(problem, limits).notes(problem.position(), line);
        let (played, mate) = line.split_at(line.len().min(2 * cases.len()));
        let start = problem.position().after_all(played);
        let mates =
            start.turn() == problem.attacker() && problem.at(start.clone()).ends_in_mate(mate);
        let mate = mates.then(|| {
            let purposes = Explainer::new(problem.rules(), limits).purposes(&start, mate);
            (start, mate.to_vec(), purposes)
        });
        Notes { cases, mate }
    }

    fn remarks(self) -> Vec<Remark> {
        let cases = self.cases.into_iter();
        let mate = (self.mate.into_iter())
            .flat_map(|(start, line, purposes)| explanation::notes(&start, &line, purposes));
        Vec::from_iter(
            cases
                .map(|it| remark(it, Wording::endgame_note))
                .chain(mate),
        )
    }
}

/// The attacker's best try in a position without a mate, beginning with this check if one is given.
fn best_try(
    problem: Problem,
    position: Position,
    check: Option<Move>,
    lit: Bitboard,
) -> Task<Debrief> {
    let from = position.clone();
    let found = task!([problem, position, check], |stop| {
        EndgameSolver::on(&problem, &study_limits(stop)).played_out(&position, check)
    });
    found.map(move |found| played_out(from, found, lit))
}

/// A check by an attacker who has no mate in `position`, from where it is played.
fn played_out(position: Position, found: Option<Refutation>, lit: Bitboard) -> Debrief {
    let follow_up = found.as_ref().and_then(|it| it.follow_up.as_ref());
    Debrief {
        lit,
        onward: found
            .as_ref()
            .map(Refutation::whole_line)
            .unwrap_or_default(),
        follows_a_pass: false,
        lit_at_the_end: follow_up.map(|it| it.end.exits()).unwrap_or_default(),
        tell: Box::new(move |text, wording| {
            text.plain(match &found {
                Some(it) => wording.refutation(&position, it, Stage::Open),
                None if position.checks().is_empty() => say!(wording, "endgame-no-check"),
                None => return,
            });
        }),
    }
}

impl Coach for Endgame {
    fn board(puzzle: &Puzzle, line: &[Move]) -> Board {
        let (board, turn) = (Mate::board(puzzle, line), puzzle.position().turn());
        let spelled_out = |board| Board {
            holds_the_rest: false,
            ..board
        };
        match puzzle.kind {
            _ if turn == puzzle.problem.attacker() => board,
            // The learner has read it from the attacker's side, so it is not turned round.
            PuzzleKind::MateOrNot => {
                spelled_out(board.seen_by(!turn, [HandName::Attackers, HandName::Yours]))
            }
            _ => spelled_out(board.seen_by(turn, [HandName::Yours, HandName::Attackers])),
        }
    }

    fn comment(judged: &Judged<Endgame>, wording: Wording, marks: &mut Marks) -> String {
        let (position, mv, verdict) = (&judged.position, judged.mv, &judged.verdict);
        match (as_mate(judged), verdict) {
            (Some(mating), _) => _ = Mate::comment(&mating, wording, marks),
            (_, &EndgameVerdict::Illegal(reason)) => marks.illegal(mv, reason, position.turn()),
            _ => marks.paint(lit(position, mv, verdict), Paint::Lit),
        }
        wording.endgame_verdict(position, mv, verdict)
    }

    fn tell_idea(idea: &EndgameIdea, wording: Wording) -> String {
        wording.endgame_idea(idea)
    }

    fn debrief(puzzle: &Puzzle, judged: &Judged<Endgame>) -> Option<Task<Debrief>> {
        if let Some(mating) = as_mate(judged) {
            return Mate::debrief(puzzle, &mating);
        }
        let (problem, before, mv) = (puzzle.problem.clone(), judged.position.clone(), judged.mv);
        let (verdict, after) = (judged.verdict.clone(), before.after(mv));
        let lit = lit(&before, mv, &verdict);
        Some(match (verdict, after.passed()) {
            (EndgameVerdict::Parried { reply, .. }, None) => {
                let from = before.clone();
                let refutation = task!([problem, before, mv, reply], |stop| {
                    EndgameSolver::on(&problem, &study_limits(stop)).followed_up(&before, mv, reply)
                });
                refutation.map(|it| explanation::debrief(from, it))
            }
            (EndgameVerdict::Parried { reply, threat, .. }, _) => {
                best_try(problem, after.after(reply), threat.first().copied(), lit)
            }
            (EndgameVerdict::NoThreat, Some(passed)) => {
                best_try(problem, passed, None, lit).map(|debrief| Debrief {
                    follows_a_pass: true,
                    ..debrief
                })
            }
            (verdict, _) => Task::ready(Debrief {
                onward: verdict.line().into_iter().skip(1).collect(),
                tell: Box::new(move |text, wording| {
                    text.each(
                        Tone::Strong,
                        wording.defence_oversight(&before, mv, &verdict),
                    );
                }),
                ..played_out(after, None, lit)
            }),
        })
    }

    fn notes(puzzle: &Puzzle, line: &[Move]) -> Option<Task<Vec<Remark>>> {
        let (problem, line) = (puzzle.problem.clone(), line.to_vec());
        let notes = task!([problem, line], |stop| Notes::of(
            &problem,
            &line,
            &study_limits(stop)
        ));
        Some(notes.map(Notes::remarks))
    }

    fn tree(puzzle: &Puzzle, most_tries: usize) -> Option<Task<Vec<Branch>>> {
        let (problem, solution) = (puzzle.problem.clone(), puzzle.solution.clone());
        let found = task!([problem, solution, most_tries], |stop| {
            let (start, limits) = (problem.position(), &study_limits(stop));
            let explained =
                EndgameSolver::on(&problem, limits).explain(start, &solution, most_tries);
            let noted = match start.turn() == problem.attacker() {
                true => &explained.line[..],
                false => &solution[..],
            };
            (Notes::of(&problem, noted, limits), explained)
        });
        let start = puzzle.position().clone();
        let branches = found.map(move |(notes, explained)| {
            let group = |id: &'static str| -> Words { Rc::new(move |wording| say!(wording, id)) };
            let main = Branch {
                group: group("coach-main-line"),
                remarks: (1..).step_by(2).zip(notes.remarks()).collect(),
                line: explained.line.clone(),
                fork: 0,
            };
            let variations = explanation::variations(&start, &explained.line, explained.variations);
            let others = (explained.others.into_iter()).map(|it| ("endgame-others", it));
            let tries = explained.tries.into_iter().map(|it| ("endgame-tries", it));
            let cases = others.chain(tries).map(|(id, case)| Branch {
                group: group(id),
                line: [vec![case.mv], case.verdict.line()].concat(),
                fork: 0,
                remarks: vec![(0, remark(case, Wording::endgame_case))],
            });
            [main].into_iter().chain(variations).chain(cases).collect()
        });
        (!puzzle.unproved).then_some(branches)
    }

    fn remark(puzzle: &Puzzle, wording: Wording) -> Option<String> {
        let has_king = puzzle.kind == PuzzleKind::Brinkmate && puzzle.position().has_both_kings();
        has_king.then(|| say!(wording, "endgame-books-are-lenient"))
    }

    fn insight(attempt: &Attempt<Endgame>, ply: usize, wording: Wording) -> Option<Insight> {
        Some(around_the_king(attempt, ply, wording))
    }

    /// Afterwards, every reply to the brinkmate can be tried.
    fn playout(
        attempt: &Attempt<Endgame>,
        _: usize,
        _: &SharedJudge<Endgame>,
        control: &Control,
        wording: Wording,
    ) -> Option<(Box<dyn Screen>, String)> {
        let puzzle = attempt.puzzle();
        (attempt.is_over() && puzzle.kind == PuzzleKind::Brinkmate).then_some(())?;
        let (&brinkmate, before) =
            up_to_brinkmate(puzzle.position(), attempt.line()).split_last()?;
        let puzzle = puzzle.at(puzzle.position().after_all(before));
        let playout = Playout::new(puzzle.position().clone(), vec![brinkmate]);
        let judge = SharedJudge::new(Mate::new(&puzzle));
        let screen = PlayoutScreen::new(puzzle, playout, judge, control.clone());
        Some((Box::new(screen), say!(wording, "action-defend")))
    }
}
