//! `komadai mine`

use std::ops::ControlFlow;

use super::compose::{Seed, endgame, print_pack, puzzle};
use super::values::one_of;
use super::workers::{Threads, progress_bar};
use super::{Context, Status};
use crate::content::pack::{Pack, Puzzle, PuzzleKind, RulesFrom};
use crate::engine::self_play;
use crate::engine::tactic::mining::{Find, Selection, finds_in_game};
use crate::text::say;
use crate::tsume::composition::{EndgameRequest, GameMate, Variety, in_order, mine};

const KINDS: [PuzzleKind; 3] = [PuzzleKind::Mate, PuzzleKind::Defend, PuzzleKind::Tactic];

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai mine --count 20 --seed 1 > endings.toml")]
pub(super) struct Args {
    /// What the puzzles ask for
    #[arg(long, default_value = "mate", value_parser = one_of(KINDS, PuzzleKind::id))]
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

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (wording, kind, seed) = (context.wording(), args.kind, args.seed.or_random(context));
    let seed_of = |game: usize| seed.rotate_left(32) ^ game as u64;
    let play = |game: usize| (self_play(seed_of(game)).positions()).to_vec();
    let bar = progress_bar(say!(wording, "cli-mining"), args.count as usize);
    let (count, threads) = (args.count as usize, args.threads.count());
    let progress = &mut |found| bar.set_position(found as u64);
    let found = if kind.is_mate() {
        let mates = mine(count, play, threads, progress).into_iter();
        let placed = |it: GameMate| {
            let place = (it.game, it.move_number);
            (puzzle(kind, it.problem, it.annotation), place)
        };
        mates.map(placed).collect()
    } else if kind == PuzzleKind::Tactic {
        tactics(count, seed_of, threads, progress)
    } else {
        let wanted = EndgameRequest {
            count,
            max_rating: None,
            threads,
            variety: Variety::default(),
            progress,
        };
        let works = wanted.mine(play).into_iter();
        works
            .map(|(it, place)| (endgame(kind, it), place))
            .collect()
    };
    let labelled = |(puzzle, (game, number)): (Puzzle, (usize, usize))| Puzzle {
        rules_from: RulesFrom::Choice,
        source: Some(say!(wording, "composition-from-game", game, number)),
        ..puzzle
    };
    let puzzles = found.into_iter().map(labelled).collect();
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

fn tactic(find: &Find) -> Option<Puzzle> {
    let (position, exercise) = (find.position.clone(), &find.exercise);
    let problem = PuzzleKind::Tactic.problem(position, None).ok()?;
    Some(Puzzle {
        solution: exercise.solution.clone(),
        themes: Vec::from_iter(exercise.theme.map(|theme| theme.id().to_owned())),
        rating: Some(exercise.rating),
        ..Puzzle::of_kind(PuzzleKind::Tactic, problem)
    })
}
