//! `komadai review`

use std::path::PathBuf;

use serde_json::json;

use super::input::source;
use super::{Context, Status, in_usi};
use crate::app::Route;
use crate::app::saved_games::save_puzzles;
use crate::notation::record::Record;
use crate::progress::Journal;
use crate::text::play::review as words;
use crate::text::say;
use crate::trainer::game_review::{Escape, GameReview, Oversight, Slip};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai review game.kif
  komadai review game.csa --save")]
pub(super) struct Args {
    /// A game in KIF, KI2, CSA, JKF, SFEN or USI, or - for standard input
    file: PathBuf,
    /// Print the mates, and open no screen
    #[arg(long)]
    list: bool,
    /// Print the mates, and save them as puzzles that come up for review
    #[arg(long)]
    save: bool,
    /// With --json, also list the moves that walked into a mate
    #[arg(long)]
    walked_into: bool,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let source = source(&args.file)?;
    let prints = args.list || args.save || context.json || !context.has_terminal();
    let mut readings = Record::read_all(source.text());
    if !prints && let (Some(Ok(only)), None) = (readings.next(), readings.next()) {
        return context.open([Route::GameReview(
            Box::new(context.record_of(&source, only)),
            0,
        )]);
    }
    let mut number = 0;
    context.each_record(&source, |reading| {
        number += 1;
        let record = context.record_of(&source, reading);
        let review = GameReview::of(&record, Default::default());
        if context.json {
            let is_wanted =
                |oversight: &&Oversight| args.walked_into || oversight.slip == Slip::Missed;
            for oversight in review.oversights.iter().filter(is_wanted) {
                context.print_json(&as_json(number, oversight))?;
            }
            if review.unknown > 0 {
                context.notice(words::summary(context.wording(), &review));
            }
        } else {
            print(&record, &review, context)?;
        }
        if args.save && !review.oversights.is_empty() {
            save(&record, &review, context)?;
        }
        Ok(())
    })
}

fn as_json(game: usize, oversight: &Oversight) -> serde_json::Value {
    let (kind, escape) = match oversight.slip {
        Slip::Missed => ("missed", None),
        Slip::WalkedInto(Escape::By(mv)) => ("walked-into", Some(mv.to_string())),
        Slip::WalkedInto(_) => ("walked-into", None),
    };
    json!({
        "game": game,
        "kind": kind,
        "ply": oversight.ply,
        "side": oversight.player.id(),
        "played": oversight.played.map(|mv| mv.to_string()),
        "escape": escape,
        "sfen": oversight.mate.problem.position().to_string(),
        "length": oversight.mate.line.len(),
        "shortest": oversight.mate.shortest,
        "line": in_usi(&oversight.mate.line),
    })
}

fn print(record: &Record, review: &GameReview, context: &Context) -> anyhow::Result<()> {
    let (positions, wording) = (Vec::from_iter(record.positions()), context.wording());
    let players = words::players(wording, record);
    context.print(format!("{players}: {}", words::summary(wording, review)))?;
    for oversight in &review.oversights {
        let last = record.moves()[..oversight.ply - 1].last().copied();
        let before = &positions[oversight.ply - 1];
        let wording = wording.after(last, before);
        let (number, said) = (oversight.ply, wording.oversight(before, oversight));
        let said = say!(wording, "cli-oversight", number, oversight = said);
        context.print(format!("\n{said}"))?;
        if oversight.slip == Slip::Missed {
            context.print(context.board(oversight.mate.problem.position()))?;
        }
        context.print(format!("  {}", wording.mating_line(oversight)))?;
    }
    Ok(())
}

fn save(record: &Record, review: &GameReview, context: &Context) -> anyhow::Result<()> {
    let mut journal = Journal::open(context.folder.journal())?;
    let wording = context.wording();
    let puzzles = words::puzzles(wording, record, &review.oversights);
    let (pack, appended, events) = save_puzzles(&context.folder, &puzzles, wording)?;
    context.notice(wording.sentences([
        say!(wording, "play-puzzles-saved", count = appended.added),
        say!(wording, "cli-see-pack", path = pack.path().display()),
    ]));
    for event in events {
        journal.record(chrono::Local::now().fixed_offset(), event)?;
    }
    Ok(())
}
