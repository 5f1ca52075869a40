//! `komadai import`

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::workers::{Threads, progress_bar};
use super::{Context, Status};
use crate::content::assessment::{Assessment, Assessor};
use crate::content::collection::Found;
use crate::content::pack::{Pack, Puzzle};
use crate::content::{FileError, Source, collection, saving, toml_files};
use crate::text::Wording;
use crate::text::import::{self as words, Tally};
use crate::tsume::composition::in_order;

/// A long import that is interrupted loses no more work than this.
const SAVE_EVERY: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 2 if anything could not be read; the rest is imported all the same.

Examples:
  komadai import tsume/
  komadai import monday.kif tuesday.csa --pack Club")]
pub(super) struct Args {
    /// Records, packs, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The pack to make or add to [default: the name of the folder or pack, or else Imported]
    #[arg(long, value_name = "NAME")]
    pack: Option<String>,
    /// How many seconds to search each problem
    #[arg(long, value_name = "S", default_value_t = 10)]
    time_limit: u32,
    #[command(flatten)]
    threads: Threads,
}

/// One thing to report on, and the file that it came from.
struct Item {
    file: String,
    content: Content,
}

enum Content {
    New(Box<Puzzle>),
    Known(Box<Puzzle>),
    Broken(FileError),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Fate {
    Imported,
    Duplicate,
    NoMate,
    Unknown,
    Unreadable,
}

#[derive(Serialize)]
struct Finding {
    file: String,
    result: Fate,
    id: Option<String>,
    title: Option<String>,
    length: Option<usize>,
    flaws: Vec<String>,
    text: String,
    #[serde(skip)]
    puzzle: Option<Puzzle>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (items, title) = gather(&args, context);
    let title = args.pack.clone().unwrap_or(title);
    let path = saving::pack_file(&context.folder.puzzles(), &title);
    let (items, wording) = (&items, context.wording());
    let new_worker = || {
        let time = Duration::from_secs(args.time_limit.into());
        let mut assessor = Assessor::new(time, Arc::default());
        move |index: usize| items[index].settle(&mut assessor, wording)
    };
    let (bar, mut tally) = (progress_bar("Importing", items.len()), Tally::default());
    let (mut unsaved, mut saved_at, mut printed) = (Vec::new(), Instant::now(), Ok(()));
    let failure = in_order(items.len(), args.threads.count(), new_worker, |finding| {
        bar.inc(1);
        finding.count_in(&mut tally);
        // Whether anybody still reads the report has no bearing on the import.
        if printed.is_ok() {
            printed = bar.suspend(|| finding.print(context));
        }
        unsaved.extend(finding.puzzle);
        if saved_at.elapsed() > SAVE_EVERY && !unsaved.is_empty() {
            match saving::append(&path, &title, &std::mem::take(&mut unsaved)) {
                Ok(appended) => bar.suspend(|| context.tell_of(appended.backup)),
                Err(fault) => return ControlFlow::Break(fault),
            }
            saved_at = Instant::now();
        }
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    failure.map_or(Ok(()), Err)?;
    if !unsaved.is_empty() {
        context.tell_of(saving::append(&path, &title, &unsaved)?.backup);
    }
    printed?;
    if tally.got_the_rest > 0 {
        context.notice(words::got_the_rest(tally.got_the_rest));
    }
    if !context.json {
        context.print(tally.summary(&path))?;
    }
    Ok(match tally.unreadable {
        0 => Status::Done,
        _ => Status::BadInput,
    })
}

/// Everything in the files, and the name that their pack would have.
fn gather(args: &Args, context: &Context) -> (Vec<Item>, String) {
    let own = toml_files(&context.folder.puzzles()).into_iter().flatten();
    let own = own.flat_map(|path| Source::read(&path));
    let mut known: HashSet<_> = own
        .flat_map(|source| Pack::read(&source).0.puzzles)
        .map(|puzzle| puzzle.position().to_string())
        .collect();
    let (mut items, mut title) = (Vec::new(), words::DEFAULT_PACK.to_owned());
    for file in collection::files(&args.paths) {
        let name = file.as_ref().map(|path| path.display().to_string());
        let name = name.unwrap_or_default();
        let source = file.and_then(|path| super::record::source(&path));
        let Found {
            pack,
            faults,
            notices,
            assumed,
        } = source.map_or_else(Found::from, |source| collection::found_in(&source));
        context.tell_of_reading(&assumed);
        notices.iter().for_each(|notice| context.notice(notice));
        match &args.paths[..] {
            [folder] if folder.is_dir() => title = collection::title_of(folder),
            [_] if pack.puzzles.len() > 1 => title = pack.title,
            _ => {}
        }
        let puzzles = pack.puzzles.into_iter().map(Box::new).map(|puzzle| {
            match known.insert(puzzle.position().to_string()) {
                true => Content::New(puzzle),
                false => Content::Known(puzzle),
            }
        });
        let contents = faults.into_iter().map(Content::Broken).chain(puzzles);
        items.extend(contents.map(|content| Item {
            file: crate::content::plain(&name),
            content,
        }));
    }
    (items, title)
}

impl Item {
    fn settle(&self, assessor: &mut Assessor, wording: Wording) -> Finding {
        let finding = |result, puzzle: Option<&Puzzle>, text: &str| Finding {
            file: self.file.clone(),
            result,
            id: puzzle.map(|puzzle| puzzle.id.clone()),
            title: puzzle.and_then(|puzzle| puzzle.title.clone()),
            length: None,
            flaws: Vec::new(),
            text: text.to_owned(),
            puzzle: None,
        };
        let puzzle = match &self.content {
            Content::New(puzzle) => puzzle,
            Content::Known(puzzle) => return finding(Fate::Duplicate, Some(puzzle), words::KNOWN),
            Content::Broken(fault) => return finding(Fate::Unreadable, None, &fault.to_string()),
        };
        match assessor.assess(puzzle) {
            Assessment::NoMate => finding(Fate::NoMate, Some(puzzle), words::NO_MATE),
            Assessment::Unknown => finding(Fate::Unknown, Some(puzzle), words::UNKNOWN),
            Assessment::Mate(mate) => Finding {
                length: Some(mate.puzzle.solution.len()),
                flaws: words::flaws(puzzle, &mate, wording),
                puzzle: Some(mate.puzzle.clone()),
                ..finding(Fate::Imported, Some(puzzle), &words::standing(&mate))
            },
        }
    }
}

impl Finding {
    fn count_in(&self, tally: &mut Tally) {
        *match self.result {
            Fate::Imported => &mut tally.imported,
            Fate::Duplicate => &mut tally.known,
            Fate::NoMate => &mut tally.no_mate,
            Fate::Unknown => &mut tally.unknown,
            Fate::Unreadable => &mut tally.unreadable,
        } += 1;
        let got_the_rest = |puzzle: &Puzzle| puzzle.problem.defender_got_the_rest();
        tally.got_the_rest += usize::from(self.puzzle.as_ref().is_some_and(got_the_rest));
        tally.flawed += usize::from(!self.flaws.is_empty());
    }

    fn print(&self, context: &Context) -> std::io::Result<()> {
        if self.result == Fate::Unreadable {
            super::context::complain(&anyhow::anyhow!("{}", self.text));
        }
        match self.result {
            _ if context.json => context.print_json(self),
            Fate::Unreadable => Ok(()),
            _ => {
                let name = words::name(&self.file, self.title.as_ref().or(self.id.as_ref()));
                context.print(format!("{name}: {}", self.text))?;
                let mut flaws = self.flaws.iter();
                flaws.try_for_each(|flaw| context.print(format!("  {flaw}")))
            }
        }
    }
}
