//! `komadai mine`

use std::ops::ControlFlow;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::compose::{Seed, endgame, print_pack, puzzle};
use super::workers::{Threads, progress_bar};
use super::{Context, Status};
use crate::content::pack::{Pack, Puzzle, PuzzleKind, RulesFrom};
use crate::engine::self_play;
use crate::engine::tactic::mining::{Find, Selection, finds_in_game};
use crate::text::say;
use crate::tsume::composition::{GameMate, Gathering, Variety, in_order, mine};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai mine --count 20 --seed 1 > endings.toml")]
pub(super) struct Args {
    /// What the puzzles ask for
    #[arg(long, default_value = "mate", value_parser = kind())]
    kind: PuzzleKind,
    /// How many puzzles
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    #[command(flatten)]
    seed: Seed,
    /// The pack's title [default: "Mates from computer games"]
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

fn kind() -> impl TypedValueParser<Value = PuzzleKind> {
    PossibleValuesParser::new(
        [PuzzleKind::Mate, PuzzleKind::Defend, PuzzleKind::Tactic].map(PuzzleKind::id),
    )
    .try_map(|id| PuzzleKind::from_id(&id).ok_or("no such kind"))
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (wording, kind, seed) = (context.wording(), args.kind, args.seed.or_random(context));
    let seed_of = |game: usize| seed.rotate_left(32) ^ game as u64;
    let play = |game: usize| (self_play(seed_of(game)).positions()).to_vec();
    let bar = progress_bar(say!(wording, "cli-mining"), args.count as usize);
    let (count, threads) = (args.count as usize, args.threads.count());
    let progress = &mut |found| bar.set_position(found as u64);
    let labelled = |puzzle, (game, number): (usize, usize)| Puzzle {
        rules_from: RulesFrom::Choice,
        source: Some(say!(wording, "composition-from-game", game, number)),
        ..puzzle
    };
    let puzzles = if kind.is_mate() {
        let found = mine(count, play, threads, progress).into_iter();
        let of = |it: GameMate| {
            labelled(
                puzzle(kind, it.problem, it.annotation),
                (it.game, it.move_number),
            )
        };
        found.map(of).collect()
    } else if kind == PuzzleKind::Tactic {
        let found = tactics(count, seed_of, threads, progress).into_iter();
        found
            .map(|(puzzle, place)| labelled(puzzle, place))
            .collect()
    } else {
        let (max_rating, variety) = (None, Variety::default());
        let found = Gathering {
            count,
            max_rating,
            threads,
            variety,
            progress,
        }
        .mine(play)
        .into_iter();
        found
            .map(|(work, place)| labelled(endgame(kind, work), place))
            .collect()
    };
    bar.finish_and_clear();
    let title = (args.title).unwrap_or_else(|| say!(wording, "composition-games-title", kind));
    print_pack(&Pack::new(title, puzzles), context)?;
    Ok(Status::Done)
}

/// The easiest first, each with the number of its game and its move. The themes that are sought change only between rounds
/// of games, so that the threads do not affect what is found.
fn tactics(
    count: usize,
    seed_of: impl Fn(usize) -> u64 + Sync,
    threads: usize,
    progress: &mut dyn FnMut(usize),
) -> Vec<(Puzzle, (usize, usize))> {
    const ROUND: usize = 200;
    let (mut selection, mut found, mut games) = (Selection::of(count), Vec::new(), 0);
    while found.len() < count {
        let (themes, first) = (selection.wanted(), games);
        let worker = || |game| finds_in_game(seed_of(first + game), &themes);
        in_order(ROUND, threads, worker, |finds| {
            games += 1;
            let admitted = finds.into_iter().filter(|find| selection.admit(find));
            found.extend(admitted.filter_map(|find| Some((tactic(&find)?, (games, find.number)))));
            progress(found.len());
            if found.len() < count {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    }
    found.sort_by_key(|(puzzle, _)| puzzle.rating);
    found
}

fn tactic(
    Find {
        position, exercise, ..
    }: &Find,
) -> Option<Puzzle> {
    let problem = PuzzleKind::Tactic.problem(position.clone(), None).ok()?;
    Some(Puzzle {
        solution: exercise.solution.clone(),
        themes: Vec::from_iter(exercise.theme.map(|theme| theme.id().to_owned())),
        rating: Some(exercise.rating),
        ..Puzzle::of_kind(PuzzleKind::Tactic, problem)
    })
}
