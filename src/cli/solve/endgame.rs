//! `komadai solve --goal brinkmate` and `--goal defend`

use std::time::Instant;

use anyhow::ensure;
use serde_json::json;

use super::{Args, Context, Status, spinner};
use crate::shogi::{Move, Position};
use crate::solver::{Limits, Rules};
use crate::text::{self, say};
use crate::tsume::endgame::{Analysis, EndgameSolver};

pub(super) fn brinkmates(args: &Args, plies: u16, context: &Context) -> anyhow::Result<Status> {
    let mut report = Report::new(args, context);
    context.each_puzzle(&args.position, args.effort.rules, |puzzle| {
        let (problem, position) = (&puzzle.problem, puzzle.position());
        report.add(
            problem.defender_got_the_rest(),
            position,
            |solver, limits| solver.brinkmates(position, plies, limits),
        )
    })
}

pub(super) fn defences(args: &Args, context: &Context) -> anyhow::Result<Status> {
    let mut report = Report::new(args, context);
    context.each_position(&args.position, |mut position| {
        let defender = position.turn();
        let no_king = say!(context.wording(), "cli-no-king-to-defend");
        ensure!(position.king(defender).is_some(), no_king);
        let rules = (args.effort.rules).unwrap_or(Rules::for_attacker(&position, !defender));
        let got_the_rest = rules.give_the_rest(&mut position, defender);
        report.add(got_the_rest, &position, |solver, limits| {
            solver.defences(&position, limits)
        })
    })
}

struct Report<'a> {
    args: &'a Args,
    context: &'a Context,
    solver: EndgameSolver,
    is_empty: bool,
    told_of_hand: bool,
}

impl<'a> Report<'a> {
    fn new(args: &'a Args, context: &'a Context) -> Self {
        Report {
            args,
            context,
            solver: EndgameSolver::new((args.effort.hash as usize).saturating_mul(1 << 20)),
            is_empty: true,
            told_of_hand: false,
        }
    }

    fn add(
        &mut self,
        got_the_rest: bool,
        position: &Position,
        analyse: impl FnOnce(&mut EndgameSolver, &Limits) -> Analysis,
    ) -> anyhow::Result<()> {
        let (context, wording) = (self.context, self.context.wording());
        if got_the_rest && !std::mem::replace(&mut self.told_of_hand, true) {
            context.notice(say!(wording, "notices-defender-got-the-rest"));
        }
        let ((bar, limits), started) = (spinner(context), Instant::now());
        let analysis = analyse(&mut self.solver, &limits.time(self.args.effort.time_limit));
        bar.finish_and_clear();
        if context.json {
            return Ok(context.print_json(&json!({
                "result": analysis.finding.id(),
                "moves": Vec::from_iter(analysis.moves.iter().map(Move::to_string)),
                "nodes": self.solver.nodes(),
                "seconds": started.elapsed().as_micros() as f64 / 1e6,
            }))?);
        }
        let gap = if std::mem::take(&mut self.is_empty) {
            ""
        } else {
            "\n"
        };
        let board = context.board(&position.setup());
        let answer = text::solution::analysis(wording, position, &analysis);
        Ok(context.print(format!("{gap}{board}\n\n{answer}"))?)
    }
}
