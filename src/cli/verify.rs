//! `komadai verify`

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::workers::{Threads, progress_bar};
use super::{Context, Status, report_faults};
use crate::content::assessment::Surveyed;
use crate::content::pack::{Puzzle, RulesNotice};
use crate::content::{FileError, Source, collection, lesson};
use crate::shogi::Move;
use crate::solver::{Limits, Rules};
use crate::text::composition::flaw_in_usi;
use crate::text::{Wording, say};
use crate::tsume::composition::{Examiner, Flaw, in_order};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai verify my-pack.toml my-lesson.toml
  komadai verify club --json

Exit status: 0 if all is sound, 1 for a flaw, 2 if a file cannot be read. A remark is no flaw.")]
pub(super) struct Args {
    /// Packs, lessons, records, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The search budget for each question about a puzzle; what needs more is undecided
    #[arg(long, value_name = "N", default_value_t = Examiner::NODES)]
    nodes: u64,
    /// How length is counted [default: as for solve]
    #[arg(long, value_parser = super::values::rules())]
    rules: Option<Rules>,
    #[command(flatten)]
    threads: Threads,
}

/// One thing to report on, and the file that it came from.
struct Item {
    file: String,
    content: Content,
}

enum Content {
    Puzzle(Box<Puzzle>),
    Lesson {
        source: Source,
        id_is_taken: bool,
    },
    /// A part of a file that could not be made into a puzzle.
    Broken(FileError),
}

#[derive(Serialize)]
struct Checked {
    id: String,
    ok: bool,
    flaws: Vec<String>,
    remarks: Vec<String>,
    file: String,
    /// Nothing is proved against it, but not everything for it.
    undecided: bool,
    #[serde(skip)]
    for_people: Vec<String>,
    /// With the name of the puzzle.
    #[serde(skip)]
    rules_notice: Option<(String, RulesNotice)>,
}

#[derive(Default)]
struct Tally {
    sound: usize,
    flawed: usize,
    undecided: usize,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (mut items, mut status) = (Vec::new(), Status::Done);
    let mut ids = LessonIds::new(context);
    for file in collection::files(&args.paths) {
        match file.and_then(|file| read(&file, args.rules, &mut ids, context)) {
            Ok(found) => items.extend(found),
            Err(fault) => status = report_faults([fault]),
        }
    }
    let (items, wording) = (&items, context.wording());
    let new_worker = || {
        let mut examiner = Examiner::new(args.nodes);
        move |index: usize| items[index].examine(&mut examiner, args.nodes, wording)
    };
    let bar = progress_bar(say!(wording, "cli-verifying"), items.len());
    let mut tally = Tally::default();
    let failure = in_order(items.len(), args.threads.count(), new_worker, |checked| {
        bar.inc(1);
        tally.add(&checked);
        if let Some((name, notice)) = &checked.rules_notice {
            bar.suspend(|| context.tell_of_rules(Some(name), *notice));
        }
        let printed = match context.json {
            true => bar.suspend(|| context.print_json(&checked)),
            false if checked.ok && checked.remarks.is_empty() => Ok(()),
            false => bar.suspend(|| context.print(checked.for_people.join("\n") + "\n")),
        };
        printed.map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    bar.finish_and_clear();
    failure.map_or(Ok(()), Err)?;
    if !context.json && !items.is_empty() {
        context.print(tally.summary(wording))?;
    }
    Ok(match tally.sound == items.len() {
        true => status,
        false => status.max(Status::Flawed),
    })
}

/// The ids that a lesson would find taken when it is loaded.
struct LessonIds {
    /// With the name of each one's file.
    built_in: HashMap<String, String>,
    seen: HashSet<String>,
    own_folder: Option<PathBuf>,
}

impl LessonIds {
    fn new(context: &Context) -> LessonIds {
        LessonIds {
            built_in: lesson::built_in_ids().collect(),
            seen: HashSet::new(),
            own_folder: context.folder.lessons().path().canonicalize().ok(),
        }
    }

    /// Takes the id, and tells whether it was free.
    fn take(&mut self, id: String, path: &Path) -> bool {
        let place = path.canonicalize().unwrap_or_default();
        let is_own = (self.own_folder.as_ref()).is_some_and(|own| place.starts_with(own));
        // Outside the data folder, a file with a built-in lesson's name is that lesson.
        let is_that_lesson = |name: &String| !is_own && path.ends_with(name);
        self.built_in.get(&id).is_none_or(is_that_lesson) && self.seen.insert(id)
    }
}

fn read(
    path: &Path,
    rules: Option<Rules>,
    ids: &mut LessonIds,
    context: &Context,
) -> Result<Vec<Item>, FileError> {
    let source = Source::read(path)?;
    let file = source.name().to_owned();
    let contents = match lesson::is_lesson(&source) {
        true => vec![Content::Lesson {
            id_is_taken: !ids.take(lesson::id_of(&source), path),
            source,
        }],
        false => {
            let found = collection::found_in(&source);
            context.tell_of_reading(&found.assumed);
            let (pack, faults) = (found.pack, [found.faults, found.notices].concat());
            let puzzles =
                (pack.puzzles.into_iter()).map(|it| Content::Puzzle(Box::new(it.under(rules))));
            let broken = faults.into_iter().map(Content::Broken);
            broken.chain(puzzles).collect()
        }
    };
    let item = |content| Item {
        file: file.clone(),
        content,
    };
    Ok(contents.into_iter().map(item).collect())
}

impl Item {
    fn examine(&self, examiner: &mut Examiner, nodes: u64, wording: Wording) -> Checked {
        match &self.content {
            Content::Puzzle(puzzle) if puzzle.kind.is_mate() => {
                self.examine_puzzle(puzzle, examiner, wording)
            }
            Content::Puzzle(puzzle) => self.survey(puzzle, nodes, wording),
            Content::Lesson {
                source,
                id_is_taken,
            } => {
                let report = lesson::verify(source, *id_is_taken);
                self.with_faults(&report.id, &report.flaws)
            }
            Content::Broken(fault) => self.with_faults(&self.file, std::slice::from_ref(fault)),
        }
    }

    /// The puzzle's name, and its solution if it has one.
    fn heading(&self, puzzle: &Puzzle, solution: &[Move], wording: Wording) -> Vec<String> {
        let name = match &puzzle.title {
            Some(title) => format!("{}: {} ({title})", self.file, puzzle.id),
            None => format!("{}: {}", self.file, puzzle.id),
        };
        let line = (!solution.is_empty()).then(|| wording.line(puzzle.position(), solution));
        let line = line.map(|line| format!("  {}", say!(wording, "cli-solution", line)));
        [name].into_iter().chain(line).collect()
    }

    fn survey(&self, puzzle: &Puzzle, nodes: u64, wording: Wording) -> Checked {
        let surveyed = Surveyed::of(puzzle, &Limits::none().nodes(nodes));
        let flaws = |write: &dyn Fn(&[Move], usize) -> String| {
            let said = |&flaw| wording.endgame_flaw(&surveyed, flaw, write);
            Vec::from_iter(surveyed.flaws.iter().map(said))
        };
        let mut for_people = self.heading(puzzle, &surveyed.puzzle.solution, wording);
        let named = flaws(&|line, ply| wording.moves(puzzle.position(), line).swap_remove(ply));
        for_people.extend(named.iter().map(|flaw| format!("  {flaw}")));
        Checked {
            ok: surveyed.flaws.is_empty(),
            flaws: flaws(&|line, ply| line[ply].to_string()),
            undecided: surveyed.puzzle.unproved && surveyed.proved_flaws().next().is_none(),
            for_people,
            ..self.with_faults(&puzzle.id, &[])
        }
    }

    fn examine_puzzle(
        &self,
        puzzle: &Puzzle,
        examiner: &mut Examiner,
        wording: Wording,
    ) -> Checked {
        let report = examiner.examine(&puzzle.problem, &puzzle.solution);
        let (start, solution) = (puzzle.position(), &report.solution);
        let flaws = || report.flaws.iter().copied();
        let mut for_people = self.heading(puzzle, solution, wording);
        let name = for_people[0].clone();
        for_people.extend(flaws().map(|flaw| format!("  {}", wording.flaw(start, solution, flaw))));
        let is_open = |flaw: &Flaw| matches!(flaw, Flaw::Unknown(_));
        let undecided = !report.flaws.is_empty() && report.flaws.iter().all(is_open);
        let remarks = |wording: Wording| {
            let idle = report.idle.iter().map(|&it| wording.idle_piece(start, it));
            let unproved =
                (puzzle.unproved && undecided).then(|| say!(wording, "import-marked-unproved"));
            Vec::from_iter(idle.chain(unproved))
        };
        for remark in remarks(wording) {
            for_people.push(format!("  {}", say!(wording, "import-remark", remark)));
        }
        Checked {
            id: puzzle.id.clone(),
            ok: report.flaws.is_empty(),
            flaws: flaws()
                .map(|flaw| flaw_in_usi(wording, start, solution, flaw))
                .collect(),
            file: self.file.clone(),
            remarks: remarks(Wording::default()),
            undecided,
            rules_notice: puzzle.rules_notice(Limits::none()).map(|it| (name, it)),
            for_people,
        }
    }

    fn with_faults(&self, id: &str, faults: &[FileError]) -> Checked {
        Checked {
            id: id.to_owned(),
            ok: faults.is_empty(),
            flaws: faults.iter().map(FileError::to_string).collect(),
            file: self.file.clone(),
            remarks: Vec::new(),
            undecided: false,
            rules_notice: None,
            for_people: faults.iter().map(FileError::report).collect(),
        }
    }
}

impl Tally {
    fn add(&mut self, checked: &Checked) {
        match (checked.ok, checked.undecided) {
            (true, _) => self.sound += 1,
            (false, true) => self.undecided += 1,
            (false, false) => self.flawed += 1,
        }
    }

    fn summary(&self, wording: Wording) -> String {
        let if_any = |id, count: usize| (count > 0).then(|| say!(wording, id, count));
        let counts = [
            Some(say!(wording, "cli-count-sound", count = self.sound)),
            if_any("cli-count-flawed", self.flawed),
            if_any("cli-count-undecided", self.undecided),
        ];
        let counts = wording.series(counts.into_iter().flatten());
        let count = self.sound + self.flawed + self.undecided;
        say!(wording, "cli-verified", count, counts)
    }
}
