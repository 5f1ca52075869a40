//! `komadai mine`

use super::compose::{Seed, print_pack, puzzle};
use super::workers::{Threads, progress_bar};
use super::{Context, Status};
use crate::content::pack::{Pack, Puzzle, RulesFrom};
use crate::engine::self_play;
use crate::text::say;
use crate::tsume::composition::{GameMate, mine};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai mine --count 20 --seed 1 > endings.toml")]
pub(super) struct Args {
    /// How many puzzles, each from a game of its own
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

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (wording, seed) = (context.wording(), args.seed.or_random(context));
    let play = |game: usize| (self_play(seed.rotate_left(32) ^ game as u64).positions()).to_vec();
    let bar = progress_bar(say!(wording, "cli-mining"), args.count as usize);
    let mates = mine(args.count as usize, play, args.threads.count(), |found| {
        bar.set_position(found as u64)
    });
    bar.finish_and_clear();
    let labelled = |mate: GameMate| Puzzle {
        rules_from: RulesFrom::Choice,
        source: Some(say!(
            wording,
            "composition-from-game",
            game = mate.game,
            number = mate.move_number
        )),
        ..puzzle(mate.problem, mate.annotation)
    };
    let title = (args.title).unwrap_or_else(|| say!(wording, "composition-games-title"));
    let puzzles = mates.into_iter().map(labelled).collect();
    print_pack(&Pack { title, puzzles }, context)?;
    Ok(Status::Done)
}
