//! `komadai solve --goal brinkmate` and `--goal defend`

use anyhow::ensure;
use serde_json::json;

use super::{Args, Context, Goal, Status, print_answer, with_spinner};
use crate::cli::in_usi;
use crate::shogi::Position;
use crate::solver::Rules;
use crate::text::{self, say};
use crate::tsume::endgame::EndgameSolver;

pub(super) fn run(args: &Args, context: &Context) -> anyhow::Result<Status> {
    let (effort, wording, mut first) = (args.effort, context.wording(), true);
    let mut solver = EndgameSolver::new((effort.hash as usize).saturating_mul(1 << 20));
    let mut answer = |position: &Position| {
        let (analysis, elapsed) = with_spinner(context, |limits| {
            let limits = limits.time(effort.time_limit);
            match args.goal {
                Goal::Defend => solver.defences(position, &limits),
                _ => solver.brinkmates(position, args.plies.unwrap_or(1), &limits),
            }
        });
        if context.json {
            return context.print_json(&json!({
                "result": analysis.finding.id(),
                "moves": in_usi(&analysis.moves),
                "nodes": solver.nodes(),
                "seconds": elapsed.as_micros() as f64 / 1e6,
            }));
        }
        let answer = text::solution::analysis(wording, position, &analysis);
        print_answer(context, &mut first, position, &answer)
    };
    if args.goal == Goal::Brinkmate {
        return context.each_puzzle(&args.position, effort.rules, |puzzle| {
            if puzzle.problem.defender_got_the_rest() {
                context.tell_of_the_rest();
            }
            answer(puzzle.position())
        });
    }
    context.each_position(&args.position, |mut position| {
        let defender = position.turn();
        let has_king = position.king(defender).is_some();
        ensure!(has_king, say!(wording, "cli-no-king-to-defend"));
        let rules = (effort.rules).unwrap_or(Rules::for_attacker(&position, !defender));
        if rules.give_the_rest(&mut position, defender) {
            context.tell_of_the_rest();
        }
        answer(&position)
    })
}
