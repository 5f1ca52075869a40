//! `komadai check`

use std::time::{Duration, Instant};

use anyhow::{anyhow, bail};
use serde_json::json;

use super::{Context, Status};
use crate::content::pack::Puzzle;
use crate::solver::{Limits, Rules};
use crate::text::coach::Stage;
use crate::text::say;
use crate::tsume::explain::Explainer;
use crate::tsume::{Judge, Verdict};

/// Leaves room to start and to print within the two seconds that are promised.
const TIME: Duration = Duration::from_millis(1700);
/// Of that, for comparing the lengths under both rules.
const TIME_FOR_RULES: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai check '4k4/9/4P4/9/9/9/9/9/9 b G' 'G*4b'
  komadai check '9/4k4/9/4P4/9/9/9/9/9 b 2G' 'G*5c' 5b4a 'G*4b'")]
pub(super) struct Args {
    /// A SFEN or `startpos`, a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    position: String,
    /// Both sides' moves, ending on the attacker's move to be judged
    #[arg(required = true, value_name = "MOVE")]
    moves: Vec<String>,
    /// How length is counted [default: as for solve]
    #[arg(long, value_parser = super::values::rules())]
    rules: Option<Rules>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let words = args.moves.iter().flat_map(|moves| moves.split(' '));
    let moves = Vec::from_iter(words.filter(|mv| !mv.is_empty()));
    if moves.len() % 2 == 0 {
        bail!(say!(context.wording(), "cli-even-moves"));
    }
    context.each_puzzle(&args.position, args.rules, |puzzle| {
        check(&puzzle, &moves, context)
    })
}

fn check(puzzle: &Puzzle, moves: &[&str], context: &Context) -> anyhow::Result<()> {
    let (problem, mut wording, started) = (&puzzle.problem, context.wording(), Instant::now());
    if let Some(notice) = puzzle.rules_notice(Limits::none().time(TIME_FOR_RULES)) {
        context.tell_of_rules(puzzle.title.as_ref(), notice);
    }
    if problem.defender_got_the_rest() {
        context.notice(say!(wording, "defender-got-the-rest"));
    }
    let unread =
        move |number: usize, why: String| anyhow!(say!(wording, "cli-unread-move", number, why));
    let mut position = problem.position().clone();
    let mut mv = wording
        .read(&position, moves[0], None)
        .map_err(|why| unread(1, why))?;
    for (number, next) in (1..).zip(&moves[1..]) {
        position = position
            .play(mv)
            .map_err(|reason| context.illegal(number, &position, mv, reason))?;
        wording = wording.after(Some(mv), &position);
        let read = wording.read(&position, next, Some(mv.to()));
        mv = read.map_err(|why| unread(number + 1, why))?;
    }
    let time_left = || Limits::none().time(TIME.saturating_sub(started.elapsed()));
    let verdict = Judge::new(problem.rules()).judge(&position, mv, &time_left());
    let refutation = match verdict {
        Verdict::Wrong { reply } => {
            Some(Explainer::new(problem.rules(), &time_left()).refutation(&position, mv, reply))
        }
        _ => None,
    };
    let text = match &refutation {
        Some(refutation) => wording.refutation(&position, refutation, Stage::Open),
        None => wording.verdict(&position, mv, verdict),
    };
    let mut answer = refutation.map_or(json!({}), |it| super::explain::facts(&position, &it));
    answer["verdict"] = json!(verdict.id());
    answer["reply"] = json!(verdict.reply().map(|reply| reply.to_string()));
    answer["reason"] = json!(position.play(mv).err().map(|reason| reason.id()));
    answer["text"] = json!(text);
    context.print_either(answer, format!("{}\n\n{text}", context.board(&position)))
}
