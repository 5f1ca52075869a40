//! `komadai explain`

use std::time::Duration;

use serde_json::{Value, json};

use super::{Context, Status, in_usi};
use crate::content::pack::Puzzle;
use crate::shogi::Position;
use crate::solver::{Limits, Rules};
use crate::text::coach::Stage;
use crate::text::{Wording, say};
use crate::trainer::goal::{Goal, Mate, Study};
use crate::tsume::explain::{Explainer, Explanation, Refutation};

const WIDTH: usize = 78;

/// The nodes for proving that the line to be explained is the shortest.
const NODES_FOR_SHORTEST: u64 = 3_000_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai explain '9/4k4/9/4P4/9/9/9/9/9 b 2G'
  komadai explain problem.kif --json")]
pub(super) struct Args {
    /// A SFEN or `startpos`, a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    position: String,
    /// How length is counted [default: as for solve]
    #[arg(long, value_parser = super::values::rules())]
    rules: Option<Rules>,
    /// The seconds for finding the mate, and as many for explaining it
    #[arg(long, value_name = "S", default_value = "60", value_parser = super::values::seconds)]
    time_limit: Duration,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let limits = Limits::none().time(args.time_limit);
    context.each_puzzle(&args.position, args.rules, |puzzle| {
        if puzzle.problem.defender_got_the_rest() {
            context.tell_of_the_rest();
        }
        explain(puzzle, &limits, context)
    })
}

fn explain(mut puzzle: Puzzle, limits: &Limits, context: &Context) -> anyhow::Result<()> {
    let wording = context.wording();
    let study = Mate::new(&puzzle).solve(&mut puzzle, NODES_FOR_SHORTEST, limits);
    let (result, said, line) = match study {
        Study::Solution(line) => {
            let plies = line.len();
            let said = say!(wording, "solution-mate", shortest = false, plies);
            ("mate", puzzle.estimated.then_some(said), line)
        }
        Study::Unsolvable => ("no-mate", Some(say!(wording, "solution-no-mate")), vec![]),
        Study::TooHard => ("unknown", Some(say!(wording, "solution-unknown")), vec![]),
    };
    let start = puzzle.position();
    let explained =
        Explainer::new(puzzle.problem.rules(), limits).explain(start, &line, usize::MAX);
    if context.json {
        let mut answer = as_json(start, &explained, wording);
        answer["result"] = json!(result);
        answer["shortest"] = json!(!line.is_empty() && !puzzle.estimated);
        return context.print_json(&answer);
    }
    let mut paragraphs = vec![context.board(start)];
    paragraphs.extend(said);
    paragraphs.extend(sections(start, &explained, wording));
    context.print(paragraphs.join("\n\n") + "\n")
}

fn sections(start: &Position, explained: &Explanation, wording: Wording) -> Vec<String> {
    let (line, undecided) = (&explained.line, &explained.undecided);
    let mut main = wording.notes(start, line, &explained.purposes);
    main.splice(..0, (!line.is_empty()).then(|| wording.line(start, line)));
    let variations = (explained.variations.iter()).map(|it| wording.variation(start, line, it));
    let tries = (explained.tries.iter()).map(|it| wording.refutation(start, it, Stage::Over));
    let moves = wording.or(undecided.iter().map(|&check| wording.mv(start, check)));
    let undecided = (!undecided.is_empty()).then(|| say!(wording, "coach-undecided", moves));
    let sections: [(_, Vec<_>); 3] = [
        (say!(wording, "coach-main-line"), main),
        (say!(wording, "coach-variations"), variations.collect()),
        (say!(wording, "coach-tries"), tries.collect()),
    ];
    let layout = textwrap::Options::new(WIDTH)
        .initial_indent("  ")
        .subsequent_indent("    ");
    let layout = layout.word_splitter(textwrap::WordSplitter::NoHyphenation);
    let section = |(heading, items): (String, Vec<String>)| {
        items.iter().fold(heading, |all, item| {
            all + "\n" + &textwrap::fill(item, &layout)
        })
    };
    let filled = sections.into_iter().filter(|(_, items)| !items.is_empty());
    filled.map(section).chain(undecided).collect()
}

fn as_json(start: &Position, explained: &Explanation, wording: Wording) -> Value {
    let (line, purposes) = (&explained.line, &explained.purposes);
    let tried = |refutation: &Refutation| {
        let mut facts = facts(start, refutation);
        facts["move"] = json!(refutation.check.to_string());
        facts["text"] = json!(wording.refutation(start, refutation, Stage::Over));
        facts
    };
    let proved = purposes.iter().take(line.len() / 2).map(|purpose| {
        purpose
            .as_ref()
            .map(|it| json!({"aim": it.aim.id(), "contrast": in_usi(&it.contrast)}))
    });
    json!({
        "line": in_usi(line),
        "notes": wording.notes(start, line, purposes),
        "purposes": Vec::from_iter(proved),
        "variations": Vec::from_iter(explained.variations.iter().map(|it| in_usi(&it.line))),
        "tries": Vec::from_iter(explained.tries.iter().map(tried)),
        "undecided": in_usi(&explained.undecided),
    })
}

/// What `check` and `explain` both tell of a check that fails.
pub(super) fn facts(before: &Position, refutation: &Refutation) -> Value {
    let (missing, line) = (refutation.missing.as_ref(), refutation.line());
    json!({
        "line": in_usi(&line),
        "dead_end": refutation.follow_up.as_ref().map(|it| it.end.id()),
        "counter_check": before.after(refutation.check).after(refutation.reply).in_check(),
        "would_mate": missing.map(|it| it.position.to_string()),
        "missing": missing.map(|it| it.change.id()),
    })
}
