//! `komadai analyse`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use serde_json::json;

use super::input::source;
use super::output::wrapping;
use super::workers::{Threads, progress_bar};
use super::{Context, Status, in_usi};
use crate::app::Route;
use crate::content::FileError;
use crate::engine::Analyst;
use crate::notation::record::Record;
use crate::shogi::Color;
use crate::shogi::game::Game;
use crate::text::play::review;
use crate::text::{Wording, analysis as words, say};
use crate::trainer::analysis::{AnalysedMove, Report, analyse_stretch, stretches};
use crate::tsume::composition::in_order;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai analyse game.kif
  komadai analyse game.kif --board
  komadai analyse game.csa --engine Fairy --time 0.5 --list")]
pub(super) struct Args {
    /// A game in KIF, KI2, CSA, JKF, SFEN or USI, or - for standard input
    file: PathBuf,
    /// Use the USI engine of this name in settings.toml
    #[arg(long, value_name = "NAME")]
    engine: Option<String>,
    /// Seconds for each position [default: a fixed amount of work, or the engine's time for a move]
    #[arg(long, value_name = "S", value_parser = super::values::seconds)]
    time: Option<Duration>,
    /// Print the analysis, and open no screen
    #[arg(long)]
    list: bool,
    /// Open the analysis board, with the record's variations and comments
    #[arg(long, conflicts_with = "list")]
    board: bool,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (source, wording) = (source(&args.file)?, context.wording());
    let mut analyst = match &args.engine {
        Some(name) => context.engine(name)?.analyst(),
        None => Analyst::default(),
    };
    analyst.time = args.time.or(analyst.time);
    let prints = args.list || context.json || !context.has_terminal();
    let mut readings = Record::read_all(source.text());
    if let (Some(Ok(first)), next) = (readings.next(), readings.next())
        && (args.board || !prints && next.is_none())
    {
        let record = Box::new(context.record_of(&source, first));
        let route = match args.board || record.main.steps.is_empty() {
            true => Route::AnalysisBoard(record, 0),
            false => Route::GameReview(record, 0),
        };
        return context.open_for_learner(|app| {
            app.analyst = analyst;
            vec![route]
        });
    }
    let mut number = 0;
    context.each_record(&source, |reading| {
        number += 1;
        let record = context.record_of(&source, reading);
        let game = Game::after(record.start.clone(), &record.moves());
        if game.moves().is_empty() {
            context.notice(say!(wording, "cli-no-moves-to-analyse"));
        } else if !context.json {
            let gap = if number > 1 { "\n" } else { "" };
            context.print(format!("{gap}{}", review::players(wording, &record)))?;
        }
        let threads = analyst.at_once(args.threads.count());
        let report = analyse(&game, &analyst, threads, context, |it| match context.json {
            true => context.print_json(&as_json(number, &game, it, wording)),
            false => print_mistake(&game, it, context),
        })?;
        if !context.json && report.len() > 0 {
            print_summary(&game, &report, &analyst, context)?;
        }
        Ok(())
    })
}

/// Tells of each move as soon as those before it are known.
fn analyse(
    game: &Game,
    analyst: &Analyst,
    threads: usize,
    context: &Context,
    tell: impl Fn(&AnalysedMove) -> anyhow::Result<()>,
) -> anyhow::Result<Report> {
    let (wording, stretches, mut report) = (context.wording(), stretches(game), Report::default());
    let bar = progress_bar(say!(wording, "cli-analysing"), game.moves().len());
    let worker = || {
        |index: usize| analyse_stretch(game, stretches[index].clone(), analyst, &Default::default())
    };
    let failure = in_order(stretches.len(), threads, worker, |outcome| {
        let failed = |it| {
            let name = analyst.name().unwrap_or_default();
            let cause = wording.engine_failure(name, game.start(), &it);
            anyhow!(FileError::new(context.folder.settings(), cause))
        };
        let told = outcome.map_err(failed).and_then(|moves| {
            bar.inc(moves.len() as u64);
            bar.suspend(|| moves.iter().try_for_each(&tell))?;
            report.add(moves);
            Ok(())
        });
        told.map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    bar.finish_and_clear();
    failure.map_or(Ok(report), Err)
}

fn as_json(number: usize, game: &Game, it: &AnalysedMove, wording: Wording) -> serde_json::Value {
    let (position, mistake) = (&game.positions()[it.ply - 1], it.mistake.as_ref());
    let for_black = match position.turn() {
        Color::Black => it.best.score,
        Color::White => -it.best.score,
    };
    json!({
        "game": number,
        "ply": it.ply,
        "sfen": position.to_string(),
        "played": it.played.to_string(),
        "best": it.best.moves.first().unwrap_or(&it.played).to_string(),
        "line": in_usi(&it.best.moves),
        "score": for_black.points(),
        "judgement": mistake.map(|it| it.judgement.id()),
        "cause": mistake.and_then(|it| Some(it.cause.as_ref()?.kind().id())),
        "punishment": mistake.map(|it| in_usi(&it.played_line()[1..])),
        "text": wording.in_game(game, it.ply).analysed(position, it),
    })
}

fn print_mistake(game: &Game, it: &AnalysedMove, context: &Context) -> anyhow::Result<()> {
    let Some(mistake) = &it.mistake else {
        return Ok(());
    };
    let wording = context.wording().in_game(game, it.ply);
    let heading = wording.mistake_heading(it.ply, mistake);
    context.print(format!("\n{heading}  ({})", wording.chances_lost(mistake)))?;
    let text = wording.analysed(&mistake.position, it);
    let indented = wrapping(&text, 78)
        .initial_indent("  ")
        .subsequent_indent("  ");
    context.print(textwrap::fill(&text, indented))
}

fn print_summary(
    game: &Game,
    report: &Report,
    analyst: &Analyst,
    context: &Context,
) -> anyhow::Result<()> {
    let (wording, course) = (context.wording(), context.course());
    let moments = report.moments(None);
    if !moments.is_empty() {
        context.print(format!("\n{}", say!(wording, "analysis-moments")))?;
    }
    for (ply, mistake) in moments {
        let (played, cause) = words::moment(wording.in_game(game, ply), ply, mistake);
        context.print(format!("  {played}  {cause}").trim_end())?;
    }
    context.print("")?;
    for side in Color::ALL {
        context.print(words::errors(wording, report, side))?;
        if let Some(habit) = report.habit(side) {
            let lesson = course.lesson(habit.0.id_and_lesson().1);
            let lesson = lesson.map(|it| say!(wording, "analysis-lesson", title = it.title));
            let said = wording.sentences([words::habit(wording, habit)].into_iter().chain(lesson));
            context.print(format!("  {said}"))?;
        }
    }
    context.print(say!(wording, "analysis-estimated", engine = analyst.name()))
}
