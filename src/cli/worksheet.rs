//! `komadai worksheet`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::quiz::Focus;
use super::selection::Selection;
use super::workers::progress_bar;
use super::{Context, Status};
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::solver::Limits;
use crate::text::worksheet::{Answer, Exercise, Sheet};
use crate::text::{quiz, say};
use crate::trainer::analysis::Reason;
use crate::trainer::quiz::for_print;
use crate::tsume::endgame::EndgameSolver;
use crate::tsume::explain::Explainer;

/// An answer has room for the most tempting try.
const TRIES: usize = 1;
const TRIES_IN_AN_ENDGAME: usize = 2;
const NODES_FOR_AN_ANSWER: u64 = 3_000_000;

#[derive(clap::Args)]
#[command(after_help = "\
Open the file in a browser and print it, on A4 or Letter.

Examples:
  komadai worksheet --length 3 --rating 600-900 --per-page 4 -o week-1.html
  komadai worksheet --theme head-gold --letters -o beginners.html
  komadai worksheet --kind defend -o defences.html
  komadai worksheet --drill drops -o drops.html
  komadai worksheet club.toml -o club.html")]
#[command(mut_group("Focus", |group| group.conflicts_with_all(["paths", "kind", "length", "theme", "rating"])))]
pub(super) struct Args {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    focus: Focus,
    /// How many diagrams a page has
    #[arg(long, value_name = "N", default_value = "6", value_parser = PossibleValuesParser::new(["2", "4", "6", "12"]).try_map(|it| it.parse::<usize>()))]
    per_page: usize,
    /// The heading of each page
    #[arg(long)]
    title: Option<String>,
    /// Put letters on the pieces instead of kanji
    #[arg(long)]
    letters: bool,
    /// The file to write [default: standard output, or in a terminal a new worksheet.html]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let wording = context.wording();
    ensure!(!context.json, say!(wording, "cli-worksheet-no-json"));
    let (letters, rules) = (args.letters || context.settings.ascii, args.focus.rules());
    let (title, exercises, status): (_, Vec<_>, _) = match rules.first() {
        Some(first) => {
            let (seed, count) = (args.selection.seed(), args.selection.count());
            let is_one_drill = rules.iter().all(|it| it.drill() == first.drill());
            let title = match is_one_drill {
                true => quiz::drill_title(wording, first.drill()),
                false => say!(wording, "quiz-title"),
            };
            let questions = for_print(seed, &rules).take(count);
            let exercises = questions.map(|it| Exercise::of_question(&it, wording, letters));
            (title, exercises.collect(), Status::Done)
        }
        None => {
            let (pack, status) = args.selection.pack(|_| true, context)?;
            let bar = progress_bar(say!(wording, "cli-solving"), pack.puzzles.len());
            let puzzles = bar.wrap_iter(pack.puzzles.iter());
            let exercises =
                puzzles.map(|it| Exercise::of_puzzle(it, &answer(it), wording, letters));
            let exercises = exercises.collect();
            bar.finish_and_clear();
            (pack.title, exercises, status)
        }
    };
    let sheet = Sheet {
        title: args.title.as_deref().unwrap_or(&title),
        exercises: &exercises,
        per_page: args.per_page,
        wording,
    };
    match args
        .output
        .or_else(|| io::stdout().is_terminal().then(unused_name)?)
    {
        Some(path) => {
            context.write_file(&path, sheet.html().as_bytes())?;
            let (count, path) = (exercises.len(), path.display());
            context.print(say!(wording, "worksheet-written", count, path))?;
        }
        None => io::stdout().write_all(sheet.html().as_bytes())?,
    }
    Ok(status)
}

fn answer(puzzle: &Puzzle) -> Answer {
    let (start, line) = (puzzle.position(), puzzle.main_line());
    let solver = || EndgameSolver::on(&puzzle.problem, &Limits::none().nodes(NODES_FOR_AN_ANSWER));
    if puzzle.kind == PuzzleKind::Tactic {
        return Answer::Tactic(Reason::of(start, line, &Arc::default()));
    } else if matches!(puzzle.kind, PuzzleKind::Brinkmate | PuzzleKind::Defend) {
        let mut solver = solver();
        let notes = solver.notes(start, line);
        return Answer::Endgame(notes, solver.explain(start, line, TRIES_IN_AN_ENDGAME));
    }
    let mut explainer = Explainer::new(puzzle.problem.rules(), &Limits::none());
    let mut explanation = explainer.explain(start, line, TRIES);
    // Without a mate, the try is the one that the trainer would play.
    if line.is_empty()
        && let Ok(Some(deciding_check)) = solver().deciding_check(start)
        && let Some(reply) = deciding_check.reply
    {
        explanation.tries = vec![explainer.refutation(start, deciding_check.check, reply)];
    }
    Answer::Mate(explanation)
}

fn unused_name() -> Option<PathBuf> {
    let mut names = (1..).map(|number| match number {
        1 => PathBuf::from("worksheet.html"),
        _ => PathBuf::from(format!("worksheet-{number}.html")),
    });
    names.find(|name| !name.exists())
}
