//! `komadai quiz`: the quiz on screen, or its mark-the-squares questions in print.

use std::collections::BTreeMap;

use anyhow::bail;
use serde::Serialize;

use super::values::one_of;
use super::{Context, Status};
use crate::app::Route;
use crate::notation::usi::letters;
use crate::shogi::Kind;
use crate::text::say;
use crate::trainer::quiz::{Drill, Generator, History, Question, ROUND, Rule, Task};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai quiz                        Choose a drill
  komadai quiz --rule two-pawns       Practise one rule
  komadai quiz --seed 7 --count 5     Print five questions, then their answers
  komadai quiz --seed 7 --json        The same for a script")]
pub(super) struct Args {
    /// Ask the same questions as anyone else who gives this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print this many mark-the-squares questions, and open no screen [default with --json: 10]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    #[command(flatten)]
    focus: Focus,
}

/// What the questions are about.
#[derive(clap::Args)]
pub(super) struct Focus {
    /// Ask the questions of this drill
    #[arg(long, value_parser = one_of(Drill::ALL, Drill::id), conflicts_with = "rule")]
    drill: Option<Drill>,
    /// Ask about these rules only, such as dead-piece, two-pawns, king-in-check or pawn-drop-mate
    #[arg(long, value_parser = one_of(Rule::all(), Rule::id), value_delimiter = ',', hide_possible_values = true)]
    rule: Vec<Rule>,
}

impl Focus {
    pub(super) fn rules(self) -> Vec<Rule> {
        self.drill.map_or(self.rule, Drill::rules)
    }
}

#[derive(Serialize)]
struct Marked {
    sfen: String,
    piece: &'static str,
    legal: Vec<String>,
    illegal: BTreeMap<String, &'static str>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let focus = args.focus.rules();
    if !context.json && args.count.is_none() {
        let is_asked = !focus.is_empty() || args.seed.is_some();
        let round = is_asked.then_some(Route::Quiz(focus, args.seed));
        return context.open([Route::Drills].into_iter().chain(round));
    }
    if focus.iter().any(|rule| rule.drill() != Drill::Drops) {
        bail!(say!(context.wording(), "cli-only-drops-print"));
    }
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let questions = || {
        let mut generator = Generator::new(seed, &focus).marking_only();
        std::iter::repeat_with(move || generator.generate(&History::default()))
            .filter_map(|question| match question.task {
                Task::MarkDrops { kind } => Some((question, kind)),
                _ => None,
            })
            .take(args.count.unwrap_or(ROUND))
    };
    if context.json {
        for (question, kind) in questions() {
            context.print_json(&marked(&question, kind))?;
        }
        return Ok(Status::Done);
    }
    let wording = context.wording();
    // As text, because Fluent's numbers lose the last digits of a large one.
    context.print(say!(wording, "quiz-sheet-title", seed = seed.to_string()))?;
    for (number, (question, _)) in (1..).zip(questions()) {
        let board = context.board(&question.position);
        let prompt = wording.quiz_prompt(&question);
        context.print(format!("\n{number}. {prompt}\n\n{board}"))?;
    }
    context.print(format!("\n{}\n", say!(wording, "quiz-answers")))?;
    for (number, (question, kind)) in (1..).zip(questions()) {
        let answer = format!("{number}. {}", wording.quiz_key(&question, kind).join("\n"));
        let indented = textwrap::Options::new(79).subsequent_indent("   ");
        context.print(textwrap::fill(&answer, indented))?;
    }
    Ok(Status::Done)
}

fn marked(question: &Question, kind: Kind) -> Marked {
    let mut marked = Marked {
        sfen: question.position.to_string(),
        piece: letters(kind),
        legal: Vec::new(),
        illegal: BTreeMap::new(),
    };
    for to in question.markable() {
        match question.legality(kind, to).illegal() {
            None => marked.legal.push(to.to_string()),
            Some(reason) => _ = marked.illegal.insert(to.to_string(), reason.id()),
        }
    }
    marked
}
