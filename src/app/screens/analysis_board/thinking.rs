//! The engine at the analysis board. It looks at a position again and again, each time for four times as long.

use crate::app::context::Context;
use crate::app::view::{Row, Tone, View, Wording, say};
use crate::engine::{Analysis, Budget, Failure, Score};
use crate::platform::{Job, task};
use crate::shogi::Move;
use crate::shogi::game::Game;
use crate::text::analysis::percent;

const LINES: usize = 3;
/// A test waits for all of them after every action.
const ROUNDS: u32 = if cfg!(test) { 2 } else { 4 };
const PLIES_SHOWN: usize = 7;

#[derive(Default)]
pub(super) struct Thinking {
    /// Those that lead to the position.
    moves: Vec<Move>,
    latest: Option<Result<Analysis, Failure>>,
    job: Option<Job<Result<Analysis, Failure>>>,
    rounds_begun: u32,
    more_rounds: u32,
}

impl Thinking {
    pub(super) fn first_move(&self, line: usize) -> Option<Move> {
        let analysis = self.latest.as_ref()?.as_ref().ok()?;
        analysis.variations.get(line)?.moves.first().copied()
    }

    pub(super) fn think_longer(&mut self) {
        self.latest.take_if(|latest| latest.is_err());
        self.more_rounds += 1;
    }

    pub(super) fn follow(&mut self, game: Game, context: &Context) {
        if self.moves != game.moves() {
            *self = Thinking::default();
            self.moves = game.moves().into();
        }
        self.latest = Job::finished(&mut self.job).or(self.latest.take());
        let is_settled = match &self.latest {
            Some(Ok(analysis)) => analysis.best().is_mate || analysis.best().moves.is_empty(),
            failure => failure.is_some(),
        };
        if self.job.is_none() && !is_settled && self.rounds_begun < ROUNDS + self.more_rounds {
            let nodes = Budget::QUICK.saturating_mul(4u64.saturating_pow(self.rounds_begun));
            let analyst = context.analyst.clone();
            let think = task!([analyst, game, nodes], |stop| {
                analyst.analyse(&game, LINES, Budget::nodes(nodes, &stop))
            });
            (self.job, self.rounds_begun) = (Some(context.start(think)), self.rounds_begun + 1);
        }
    }

    pub(super) fn show(&self, view: &mut View, game: &Game, wording: Wording, context: &Context) {
        let (side, engine) = (game.turn(), context.analyst.name());
        let analysis = match &self.latest {
            _ if game.end().is_some() => return,
            None => {
                view.text.dim(say!(wording, "puzzle-thinking"));
                return;
            }
            Some(Err(failure)) => {
                let said =
                    wording.engine_failure(engine.unwrap_or_default(), game.position(), failure);
                view.text.toned(Tone::Bad, said);
                return;
            }
            Some(Ok(analysis)) => analysis,
        };
        for line in analysis.variations.iter().filter(|it| !it.moves.is_empty()) {
            let score = match line.score {
                Score::Winning if line.is_mate => say!(wording, "analysis-mate"),
                score => say!(wording, "analysis-percent", percent = percent(score)),
            };
            let shown = &line.moves[..line.moves.len().min(PLIES_SHOWN)];
            view.list
                .push(Row::new(wording.line(game.position(), shown), score));
        }
        let (best, depth, thinking) = (analysis.best(), analysis.depth, self.job.is_some());
        if best.is_mate {
            view.text
                .toned(Tone::Good, say!(wording, "analysis-has-mate", side));
            view.text.plain(wording.line(game.position(), &best.moves));
        } else if best.moves.is_empty() {
            view.text
                .toned(Tone::Good, say!(wording, "analysis-may-declare", side));
        } else {
            view.text.dim(say!(
                wording,
                "analysis-depth",
                side,
                engine,
                depth,
                thinking
            ));
        }
    }
}
