//! `komadai compose`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::workers::{Threads, progress_bar};
use super::{Context, Status};
use crate::content::pack::{Pack, Puzzle};
use crate::content::{Source, collection};
use crate::solver::{Problem, Rules};
use crate::text::composition::{pack_title, theme_explanation};
use crate::text::{Wording, say};
use crate::tsume::composition::{Annotation, Composition, Request, Theme, Variety, compose};

/// Beyond this, hardly an attempt succeeds.
const LONGEST: u16 = 15;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai compose --length 5 --count 10 --seed 1 > mine.toml")]
pub(super) struct Args {
    /// The plies of each mate, both sides' moves together: 1, 3, 5 and so on to 15
    #[arg(long, value_name = "N", value_parser = length)]
    length: u16,
    /// How many puzzles
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    #[command(flatten)]
    seed: Seed,
    /// Only puzzles that show this theme
    #[arg(long, value_parser = theme())]
    theme: Option<Theme>,
    /// Only puzzles whose estimated rating is at most this
    #[arg(long, value_name = "RATING")]
    max_rating: Option<u32>,
    /// Repeat no puzzle of this pack, or of the packs in this folder; may be given several times
    #[arg(long, value_name = "PATH")]
    unlike: Vec<PathBuf>,
    /// The pack's title [default: "Mate in N"]
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args)]
pub(super) struct Seed {
    /// The same seed gives the same pack [default: a random one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub(super) fn or_random(&self, context: &Context) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed: u32 = rand::random();
            context.notice(say!(context.wording(), "cli-seed", seed));
            seed.into()
        })
    }
}

fn length(text: &str) -> Result<u16, String> {
    let plies = text.parse().ok();
    plies
        .filter(|plies| plies % 2 == 1 && *plies <= LONGEST)
        .ok_or_else(|| format!("a length counts both sides' moves: an odd number up to {LONGEST}"))
}

fn theme() -> impl TypedValueParser<Value = Theme> {
    let described = |theme: Theme| {
        PossibleValue::new(theme.id()).help(theme_explanation(Wording::default(), theme))
    };
    PossibleValuesParser::new(Theme::ALL.map(described))
        .try_map(|id| Theme::from_id(&id).ok_or("no such theme"))
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let wording = context.wording();
    if let Some(theme) = args.theme
        && args.length < theme.fewest_plies()
    {
        let (id, plies) = (theme.id(), theme.fewest_plies());
        bail!(say!(wording, "cli-theme-too-short", id, plies));
    }
    let variety = known_puzzles(&args.unlike, context)?;
    let request = Request {
        plies: args.length,
        count: args.count as usize,
        seed: args.seed.or_random(context),
        theme: args.theme,
        max_rating: args.max_rating,
    };
    if request.is_too_easy() {
        bail!(say!(wording, "cli-too-easy", plies = request.plies));
    }
    let bar = progress_bar(say!(wording, "cli-composing"), request.count);
    let works = compose(&request, variety, args.threads.count(), |found| {
        bar.set_position(found as u64)
    });
    bar.finish_and_clear();

    let composed = |work: Composition| {
        let problem = Problem::literal(work.position, Rules::Tsume).ok()?;
        Some(puzzle(problem, work.annotation))
    };
    let pack = Pack {
        title: args.title.unwrap_or_else(|| pack_title(wording, &request)),
        puzzles: works.into_iter().filter_map(composed).collect(),
    };
    if pack.puzzles.len() < request.count {
        let too_few = say!(wording, "cli-composed-too-few", count = pack.puzzles.len());
        ensure!(!pack.puzzles.is_empty(), too_few);
        context.notice(too_few);
    }
    print_pack(&pack, context)?;
    Ok(Status::Done)
}

fn known_puzzles(paths: &[PathBuf], context: &Context) -> anyhow::Result<Variety> {
    let mut variety = Variety::default();
    for file in collection::files(paths) {
        let source = Source::read(&file?)?;
        // The shell makes the output file before we run, perhaps in this very folder.
        if source.text().is_empty() {
            continue;
        }
        let (pack, faults) = collection::pack_of(&source);
        faults.iter().for_each(|fault| context.notice(fault));
        for puzzle in pack.puzzles {
            variety.add(puzzle.position(), &puzzle.solution);
        }
    }
    Ok(variety)
}

pub(super) fn puzzle(problem: Problem, annotation: Annotation) -> Puzzle {
    Puzzle {
        themes: annotation.theme_ids(),
        rating: Some(annotation.rating),
        solution: annotation.solution,
        ..Puzzle::new(problem)
    }
}

pub(super) fn print_pack(pack: &Pack, context: &Context) -> io::Result<()> {
    if !context.json {
        return io::stdout().write_all(pack.to_toml().as_bytes());
    }
    pack.puzzles.iter().try_for_each(|puzzle| {
        let solution: Vec<_> = puzzle.solution.iter().map(ToString::to_string).collect();
        context.print_json(&json!({
            "id": puzzle.id,
            "sfen": puzzle.position().to_string(),
            "solution": solution,
            "themes": puzzle.themes,
            "rating": puzzle.rating,
        }))
    })
}
