//! `komadai review`

use std::path::PathBuf;

use serde_json::json;

use super::record::source;
use super::{Context, Status};
use crate::notation::record::Record;
use crate::progress::Journal;
use crate::shogi::Move;
use crate::text::play::review as words;
use crate::text::say;
use crate::trainer::game_review::{self, Escape, Finding, Review, Slip};
use crate::ui::Start;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai review game.kif
  komadai review game.csa --save")]
pub(super) struct Args {
    /// A game in KIF, KI2, CSA, SFEN or USI, or - for standard input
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
        return context.open(Start::Review(Box::new(context.kept(&source, only))));
    }
    let mut number = 0;
    context.each_record(&source, |reading| {
        number += 1;
        let record = context.kept(&source, reading);
        let review = Review::of(&record, Default::default());
        if context.json {
            let is_wanted = |finding: &&Finding| args.walked_into || finding.slip == Slip::Missed;
            for finding in review.findings.iter().filter(is_wanted) {
                context.print_json(&as_json(number, finding))?;
            }
            if review.unknown > 0 {
                context.notice(words::summary(context.wording(), &review));
            }
        } else {
            print(&record, &review, context)?;
        }
        if args.save && !review.findings.is_empty() {
            save(&record, &review, context)?;
        }
        Ok(())
    })
}

fn as_json(game: usize, finding: &Finding) -> serde_json::Value {
    let (kind, escape) = match finding.slip {
        Slip::Missed => ("missed", None),
        Slip::WalkedInto(Escape::By(mv)) => ("walked-into", Some(mv.to_string())),
        Slip::WalkedInto(_) => ("walked-into", None),
    };
    json!({
        "game": game,
        "kind": kind,
        "ply": finding.ply,
        "side": finding.player.id(),
        "played": finding.played.map(|mv| mv.to_string()),
        "escape": escape,
        "sfen": finding.mate.problem.position().to_string(),
        "length": finding.mate.line.len(),
        "shortest": finding.mate.shortest,
        "line": Vec::from_iter(finding.mate.line.iter().map(Move::to_string)),
    })
}

fn print(record: &Record, review: &Review, context: &Context) -> std::io::Result<()> {
    let (positions, wording) = (Vec::from_iter(record.positions()), context.wording());
    context.print(format!(
        "{}: {}",
        words::players(wording, record),
        words::summary(wording, review)
    ))?;
    for finding in &review.findings {
        let said = wording.finding(&positions[finding.ply - 1], finding);
        let said = say!(wording, "cli-finding", number = finding.ply, finding = said);
        context.print(format!("\n{said}"))?;
        if finding.slip == Slip::Missed {
            context.print(context.board(&finding.mate.problem.position().setup()))?;
        }
        context.print(format!("  {}", wording.mating_line(&finding.mate)))?;
    }
    Ok(())
}

fn save(record: &Record, review: &Review, context: &Context) -> anyhow::Result<()> {
    let mut journal = Journal::open(&context.folder.journal())?;
    let wording = context.wording();
    let title = say!(wording, "play-pack-title");
    let puzzles = words::puzzles(wording, record, &review.findings);
    let saved = game_review::save(&context.folder.puzzles(), &title, &puzzles)?;
    context.notice(wording.sentences([
        words::saved(wording, &saved),
        say!(wording, "cli-see-pack", path = saved.pack.display()),
    ]));
    for event in saved.events {
        journal.record(chrono::Local::now().fixed_offset(), event)?;
    }
    Ok(())
}
