//! `komadai solve --goal brinkmate` and `--goal defend`

use anyhow::ensure;
use serde_json::json;

use super::{Args, Context, Status, print_answer, with_spinner};
use crate::cli::in_usi;
use crate::shogi::Position;
use crate::solver::{Limits, Rules};
use crate::text::{self, say};
use crate::tsume::endgame::{Analysis, EndgameSolver};

pub(super) fn brinkmates(args: &Args, plies: u16, context: &Context) -> anyhow::Result<Status> {
    let mut report = Report::new(args, context);
    context.each_puzzle(&args.position, args.effort.rules, |puzzle| {
        if puzzle.problem.defender_got_the_rest() {
            context.tell_of_the_rest();
        }
        let position = puzzle.position();
        report.add(position, |solver, limits| {
            solver.brinkmates(position, plies, limits)
        })
    })
}

pub(super) fn defences(args: &Args, context: &Context) -> anyhow::Result<Status> {
    let mut report = Report::new(args, context);
    context.each_position(&args.position, |mut position| {
        let defender = position.turn();
        ensure!(
            position.king(defender).is_some(),
            say!(context.wording(), "cli-no-king-to-defend")
        );
        let rules = (args.effort.rules).unwrap_or(Rules::for_attacker(&position, !defender));
        if rules.give_the_rest(&mut position, defender) {
            context.tell_of_the_rest();
        }
        report.add(&position, |solver, limits| {
            solver.defences(&position, limits)
        })
    })
}

struct Report<'a> {
    args: &'a Args,
    context: &'a Context,
    solver: EndgameSolver,
    first: bool,
}

impl<'a> Report<'a> {
    fn new(args: &'a Args, context: &'a Context) -> Self {
        Report {
            args,
            context,
            solver: EndgameSolver::new((args.effort.hash as usize).saturating_mul(1 << 20)),
            first: true,
        }
    }

    fn add(
        &mut self,
        position: &Position,
        analyse: impl FnOnce(&mut EndgameSolver, &Limits) -> Analysis,
    ) -> anyhow::Result<()> {
        let context = self.context;
        let (analysis, elapsed) = with_spinner(context, |limits| {
            analyse(&mut self.solver, &limits.time(self.args.effort.time_limit))
        });
        if context.json {
            return Ok(context.print_json(&json!({
                "result": analysis.finding.id(),
                "moves": in_usi(&analysis.moves),
                "nodes": self.solver.nodes(),
                "seconds": elapsed.as_micros() as f64 / 1e6,
            }))?);
        }
        let answer = text::solution::analysis(context.wording(), position, &analysis);
        Ok(print_answer(context, &mut self.first, position, &answer)?)
    }
}
