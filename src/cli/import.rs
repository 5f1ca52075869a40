//! `komadai import`

mod finding;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{iter, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use super::workers::{Threads, progress_bar};
use super::{Context, Status};
use crate::content::assessment::Assessor;
use crate::content::collection::Found;
use crate::content::pack::PuzzleKind;
use crate::content::{FileError, collection, saving, toml_files};
use crate::platform::Location;
use crate::solver::Rules;
use crate::text::import::Tally;
use crate::text::say;
use crate::trainer::editor::Origin;
use crate::tsume::composition::in_order;
use finding::{Content, Finding, Item};

/// Findings wait this long for others to be saved with, or longer if saving is slow.
const SHORTEST_WAIT: Duration = Duration::from_millis(500);
const WAIT_PER_SAVE: u32 = 10;

#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 2 if anything could not be read; the rest is imported all the same.

Examples:
  komadai import tsume/
  komadai import monday.kif tuesday.csa --pack Club
  komadai import endings/ --rules game")]
pub(super) struct Args {
    /// Records, packs, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The pack to make or add to [default: the name of the folder or pack, or else Imported]
    #[arg(long, value_name = "NAME")]
    pack: Option<String>,
    /// What the records ask for [default: a mate, or a brinkmate if one calls itself so; a pack names its own]
    #[arg(long, value_parser = super::values::kind())]
    kind: Option<PuzzleKind>,
    /// How length is counted [default: as for solve]
    #[arg(long, value_parser = super::values::rules())]
    rules: Option<Rules>,
    /// How many seconds to search each problem, before it is imported as unproved
    #[arg(long, value_name = "S", default_value = "10", value_parser = super::values::seconds)]
    time_limit: Duration,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (items, title) = gather(&args, context)?;
    let title = args.pack.clone().unwrap_or(title);
    let path = saving::pack_file(&context.folder.puzzles(), &title);
    let (stop, signal) = (Arc::<AtomicBool>::default(), Arc::<AtomicUsize>::default());
    for number in [SIGINT, SIGTERM] {
        flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        flag::register(number, Arc::clone(&stop))?;
    }
    let (items, wording, stop) = (&items, context.wording(), &stop);
    let new_worker = || {
        let mut assessor = Assessor::new(args.time_limit, Arc::clone(stop));
        move |index: usize| items[index].assess(&mut assessor, wording)
    };
    let bar = &progress_bar(say!(wording, "cli-importing"), items.len());
    let threads = args.threads.count();
    let (mut tally, mut printed) = (Tally::default(), Ok(()));
    tally.not_reached = items.len();
    let saved = thread::scope(|scope| {
        let (sender, findings) = mpsc::channel();
        scope.spawn(move || {
            // A search that was stopped has found nothing that may be kept.
            in_order(items.len(), threads, new_worker, |finding| {
                bar.inc(1);
                match !stop.load(SeqCst) && sender.send(finding).is_ok() {
                    true => ControlFlow::Continue(()),
                    false => ControlFlow::Break(()),
                }
            })
        });
        let mut wait = SHORTEST_WAIT;
        while let Ok(first) = findings.recv() {
            let due = Instant::now() + wait;
            let next = || {
                findings
                    .recv_timeout(due.checked_duration_since(Instant::now())?)
                    .ok()
            };
            let batch = Vec::from_iter(iter::once(first).chain(iter::from_fn(next)));
            let began = Instant::now();
            // Nothing is reported before it is on the disk.
            bar.suspend(|| save(&batch, &path, &title, context))
                .inspect_err(|_| stop.store(true, SeqCst))?;
            wait = SHORTEST_WAIT.max(began.elapsed() * WAIT_PER_SAVE);
            batch
                .iter()
                .for_each(|finding| finding.count_in(&mut tally));
            // Whether anybody still reads the report has no bearing on the import.
            if printed.is_ok() {
                printed = bar.suspend(|| batch.iter().try_for_each(|it| it.print(context)));
            }
        }
        Ok::<(), FileError>(())
    });
    bar.finish_and_clear();
    saved?;
    if let count @ 1.. = tally.got_the_rest {
        context.notice(say!(wording, "import-got-the-rest", count));
    }
    let is_homework = |item: &Item| matches!(item.content, Content::Homework(_));
    if !context.json && !items.iter().all(is_homework) {
        printed = printed.and_then(|()| context.print(tally.summary(wording, path.path())));
    }
    if let number @ 1.. = signal.load(SeqCst) {
        // A shell stops its loop only if the command died of the signal.
        low_level::emulate_default_handler(number as i32)?;
    }
    printed?;
    Ok(match tally.unreadable {
        0 => Status::Done,
        _ => Status::BadInput,
    })
}

fn save(
    batch: &[Finding],
    path: &Location,
    title: &str,
    context: &Context,
) -> Result<(), FileError> {
    let mut new = Vec::new();
    for finding in batch {
        let Some(puzzle) = &finding.puzzle else {
            continue;
        };
        if let Some(old) = finding.replaces
            && let Some(pack) = &old.pack
        {
            context.tell_of(saving::amend(pack, &old.puzzle, puzzle)?);
        } else {
            new.push(puzzle.clone());
        }
    }
    if !new.is_empty() {
        context.tell_of(saving::append(path, title, &new)?.backup);
    }
    Ok(())
}

/// Everything in the files, and the name that their pack would have. Homework stays a pack of its own, and is stored at once.
fn gather(args: &Args, context: &Context) -> anyhow::Result<(Vec<Item>, String)> {
    let own = Origin::in_packs(toml_files(context.folder.puzzles())).0;
    let mut own: HashMap<_, _> = (own.into_iter())
        .map(|it| (it.puzzle.derived_id(), it))
        .collect();
    // The file in which each position came first.
    let mut seen = HashMap::<_, String>::new();
    let mut title = say!(context.wording(), "import-default-pack");
    let mut items = Vec::new();
    for file in collection::files(&args.paths) {
        let name = file.as_ref().map(|path| path.display().to_string());
        let name = crate::content::plain(&name.unwrap_or_default());
        let source = file.and_then(|path| super::input::source(&path));
        let found = source.map_or_else(Found::from, |it| collection::found_as(args.kind, &it));
        let (pack, faults) = (found.pack, found.faults);
        context.tell_of_reading(&found.assumed);
        context.notices(found.notices);
        let is_homework = pack.is_homework && args.pack.is_none() && !pack.puzzles.is_empty();
        if is_homework {
            context.set_homework(&pack)?;
            context.notice(say!(context.wording(), "homework-kept", title = pack.title));
        }
        match &args.paths[..] {
            [folder] if folder.is_dir() => title = collection::title_of(folder),
            [_] if pack.puzzles.len() > 1 => title = pack.title,
            _ => {}
        }
        let puzzles = pack.puzzles.into_iter().map(|puzzle| {
            let puzzle = Box::new(puzzle.under(args.rules));
            if is_homework {
                return Content::Homework(puzzle);
            }
            let position = puzzle.derived_id();
            if let Some(known) = own.get(&position).filter(|it| !it.puzzle.unproved) {
                return Content::Known(puzzle, known.puzzle.problem.rules());
            }
            match seen.entry(position) {
                Entry::Occupied(first) => Content::Repeated(puzzle, first.get().clone()),
                Entry::Vacant(place) => {
                    let unproved = own.remove(place.key()).map(Box::new);
                    place.insert(name.clone());
                    unproved.map_or(Content::New(puzzle), Content::Unproved)
                }
            }
        });
        let contents = faults.into_iter().map(Content::Broken).chain(puzzles);
        items.extend(contents.map(|content| Item {
            file: name.clone(),
            content,
        }));
    }
    Ok((items, title))
}
