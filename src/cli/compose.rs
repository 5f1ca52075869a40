//! `komadai compose`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{bail, ensure};
use serde_json::json;

use super::workers::{Threads, progress_bar};
use super::{Context, Status, in_usi, values};
use crate::content::pack::{Pack, Puzzle, PuzzleKind};
use crate::content::{Source, collection};
use crate::solver::{Problem, Rules};
use crate::text::composition::pack_title;
use crate::text::say;
use crate::tsume::composition::{
    Aim, Annotation, Composition, Endgame, EndgameRequest, Request, Theme, Variety, compose,
    with_near_misses,
};
use crate::tsume::endgame::Shape;

/// Beyond this, hardly an attempt succeeds.
const LONGEST: u16 = 15;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai compose --length 5 --count 10 --seed 1 > mine.toml
  komadai compose --kind brinkmate --length 1 --count 10 > brinkmates.toml")]
pub(super) struct Args {
    /// What the puzzles ask for
    #[arg(long, default_value = "mate", value_parser = values::kind())]
    kind: PuzzleKind,
    /// The plies of each mate, both sides' moves together: 1, 3, 5 and so on to 15; of a brinkmate, 1 or 3
    #[arg(long, value_name = "N", value_parser = length, required_unless_present = "kind")]
    length: Option<u16>,
    /// How many puzzles
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    #[command(flatten)]
    seed: Seed,
    /// Only puzzles that show this theme
    #[arg(long, value_parser = values::theme())]
    theme: Option<String>,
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

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (wording, kind, count) = (context.wording(), args.kind, args.count as usize);
    let plies = match (kind, args.length) {
        (PuzzleKind::Brinkmate, Some(5..)) => bail!(say!(wording, "cli-brinkmate-too-long")),
        (PuzzleKind::Defend, Some(_)) => bail!(say!(wording, "cli-defence-has-no-length")),
        (PuzzleKind::Tactic, _) => bail!(say!(wording, "cli-tactics-are-mined")),
        (PuzzleKind::Mate, None) => bail!(say!(wording, "cli-mate-needs-length")),
        (PuzzleKind::MateOrNot, None) => 3,
        (_, length) => length.unwrap_or(1),
    };
    let id = args.theme.as_deref();
    let (theme, shape) = (id.and_then(Theme::from_id), id.and_then(Shape::from_id));
    let fits = match (kind, shape) {
        (PuzzleKind::Brinkmate, Some(shape)) => Shape::OF_BRINKMATES.contains(&shape),
        (PuzzleKind::Defend, Some(shape)) => Shape::OF_DEFENCES.contains(&shape),
        (PuzzleKind::Brinkmate | PuzzleKind::Defend, None) => id.is_none(),
        (_, _) => id.is_none() || theme.is_some(),
    };
    ensure!(fits, say!(wording, "cli-theme-of-another-kind", id, kind));
    let fewest = match shape {
        Some(Shape::CheckFirst) => 3,
        _ => theme.map_or(1, Theme::fewest_plies),
    };
    ensure!(
        plies >= fewest,
        say!(wording, "cli-theme-too-short", id, plies = fewest)
    );
    let variety = known_puzzles(&args.unlike, context)?;
    let request = Request {
        plies,
        count,
        seed: args.seed.or_random(context),
        theme,
        max_rating: args.max_rating,
    };
    if request.is_too_easy() {
        bail!(say!(wording, "cli-too-easy", plies));
    }
    let bar = progress_bar(say!(wording, "cli-composing"), count);
    let threads = args.threads.count();
    let progress = &mut |found| bar.set_position(found as u64);
    let aim = match kind {
        PuzzleKind::Brinkmate => Some(Aim::Brinkmate(plies)),
        PuzzleKind::Defend => Some(Aim::Defence),
        _ => None,
    };
    let puzzles = if let Some(aim) = aim {
        let wanted = EndgameRequest {
            count,
            max_rating: args.max_rating,
            threads,
            variety,
            progress,
        };
        let works = wanted.compose(aim, shape, request.seed).into_iter();
        works.map(|work| endgame(kind, work)).collect()
    } else {
        let mut works = compose(&request, variety, threads, progress);
        if kind == PuzzleKind::MateOrNot {
            works = with_near_misses(works, request.seed);
        }
        let composed = |work: Composition| {
            let problem = Problem::literal(work.position, Rules::Tsume).ok()?;
            Some(puzzle(kind, problem, work.annotation))
        };
        works.into_iter().filter_map(composed).collect()
    };
    bar.finish_and_clear();
    let title = || pack_title(wording, kind, Some(plies.into()), id);
    let pack = Pack::new(args.title.clone().unwrap_or_else(title), puzzles);
    if pack.puzzles.len() < count {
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
        let found = collection::found_in(&source);
        context.notices([found.faults, found.notices].concat());
        for puzzle in found.pack.puzzles {
            variety.add(puzzle.position(), &puzzle.solution);
        }
    }
    Ok(variety)
}

pub(super) fn puzzle(kind: PuzzleKind, problem: Problem, annotation: Annotation) -> Puzzle {
    Puzzle {
        themes: annotation.theme_ids(),
        rating: Some(annotation.rating),
        solution: annotation.solution,
        ..Puzzle::of_kind(kind, problem)
    }
}

pub(super) fn endgame(kind: PuzzleKind, Endgame { problem, survey }: Endgame) -> Puzzle {
    Puzzle {
        themes: Vec::from_iter(survey.shapes.iter().map(|shape| shape.id().to_owned())),
        rating: survey.rating,
        solution: survey.solution,
        ..Puzzle::of_kind(kind, problem)
    }
}

pub(super) fn print_pack(pack: &Pack, context: &Context) -> anyhow::Result<()> {
    if !context.json {
        return Ok(io::stdout().write_all(pack.to_toml().as_bytes())?);
    }
    pack.puzzles.iter().try_for_each(|puzzle| {
        context.print_json(&json!({
            "id": puzzle.id,
            "kind": puzzle.kind,
            "sfen": puzzle.position().to_string(),
            "solution": in_usi(&puzzle.solution),
            "themes": puzzle.themes,
            "rating": puzzle.rating,
        }))
    })
}
