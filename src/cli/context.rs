//! What every command needs: the learner's settings, positions from arguments, and a way to print.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context as _, anyhow, bail, ensure};
use serde::Serialize;

use super::{Options, Status};
use crate::app::folder::DataFolder;
use crate::app::{self, App, Route};
use crate::content::pack::{self, Pack, Puzzle, RulesNotice};
use crate::content::saving::{self, Backup};
use crate::content::{FileError, plain, salvage};
use crate::notation::PositionError;
use crate::platform::{Location, native};
use crate::shogi::{Illegal, Move, Position, Setup};
use crate::solver::{Problem, Rules};
use crate::text::{self, Language, Wording, say};
use crate::trainer::lesson::Course;
use crate::trainer::library::Library;
use crate::trainer::play::choices::{EngineEntry, Engines};
use crate::trainer::settings::{Overrides, Settings};
use crate::tui;

pub(super) struct Context {
    pub(super) json: bool,
    pub(super) settings: Settings,
    pub(super) folder: DataFolder,
    language: Language,
    pub(super) overrides: Overrides,
    /// With `--profile`.
    is_named: bool,
    /// It had no folder when the command began, and no screen has asked about it.
    is_new: AtomicBool,
    told_of_the_rest: Once,
}

impl Context {
    pub(super) fn new(options: Options) -> anyhow::Result<Context> {
        let home = std::env::var_os("KOMADAI_HOME").filter(|home| !home.is_empty());
        let root = match options.data_dir.or(home.map(Into::into)) {
            Some(chosen) => (&chosen).into(),
            None => native::data_folder()
                .context("no folder for your progress; name one with --data-dir")?,
        };
        let mut folder = DataFolder::new(root);
        let is_named = options.profile.is_some();
        if let Some(profile) = options.profile {
            folder = folder.of(profile);
        }
        // Scripts get English, whatever the learner reads.
        let chosen = options.lang.or(options.json.then_some(Language::ENGLISH));
        let overrides = Overrides {
            ascii: options.ascii || io::stdout().is_terminal() && !tui::is_utf8(),
            language: chosen.and_then(Language::setting),
        };
        let (stored, faults) = salvage(folder.settings());
        let settings = overrides.over(stored);
        let context = Context {
            language: Language::preferred(&native::languages()).unless_chosen(&settings),
            json: options.json,
            is_new: folder.is_new().into(),
            settings,
            folder,
            overrides,
            is_named,
            told_of_the_rest: Once::new(),
        };
        for fault in faults.iter().map(FileError::to_string) {
            context.notice(say!(context.wording(), "cli-setting-ignored", fault));
        }
        Ok(context)
    }

    /// After the command, when it is known whether that stored anything under the name.
    pub(super) fn tell_of_a_new_profile(&self) {
        if self.is_new.load(Relaxed) {
            let is_made = self.folder.exists();
            if is_made && let Err(fault) = self.folder.register() {
                self.notice(fault);
            }
            let said = say!(
                self.wording(),
                "profile-new",
                name = self.folder.profile().id(),
                is_made
            );
            self.notice(self.with_nearest(said, &self.folder));
        }
    }

    /// What is said of a name that no profile has, and then which may have been meant.
    pub(super) fn with_nearest(&self, said: String, unknown: &DataFolder) -> String {
        let meant = (unknown.nearest()).map(|it| {
            say!(
                self.wording(),
                "profile-did-you-mean",
                name = it.profile().id()
            )
        });
        self.wording().sentences([said].into_iter().chain(meant))
    }

    /// Runs the trainer, with these screens open over home.
    pub(super) fn open(&self, routes: impl IntoIterator<Item = Route>) -> anyhow::Result<Status> {
        let routes = Vec::from_iter(routes);
        self.open_for_learner(|_| routes)
    }

    /// The same for screens that depend on who is there.
    pub(super) fn open_for_learner(
        &self,
        routes: impl FnOnce(&mut app::Context) -> Vec<Route> + 'static,
    ) -> anyhow::Result<Status> {
        ensure!(!self.json, say!(self.wording(), "cli-no-json"));
        if !self.has_terminal() {
            bail!(say!(self.wording(), "notices-no-terminal"));
        }
        ensure!(
            !tui::is_dumb(),
            say!(self.wording(), "notices-dumb-terminal")
        );
        self.is_new.store(false, Relaxed);
        tui::run(|job_finished| {
            let platform = native::platform(job_finished);
            let context_of = |learner| app::Context::new(learner, self.overrides, platform);
            App::for_learner(&self.folder, self.is_named, context_of, Box::new(routes))
        })?;
        Ok(Status::Done)
    }

    pub(super) fn has_terminal(&self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// An illegal move among those of an argument.
    pub(super) fn illegal(
        &self,
        number: usize,
        position: &Position,
        mv: Move,
        reason: Illegal,
    ) -> anyhow::Error {
        let said = text::record::illegal_move(self.wording(), number, position, mv, reason);
        anyhow!(said)
    }

    pub(super) fn wording(&self) -> Wording {
        Wording::new(&self.settings).in_language(self.language)
    }

    pub(super) fn course(&self) -> Course {
        self.language.course(self.folder.lessons())
    }

    pub(super) fn library(&self) -> Library {
        Library::of(pack::read_all(pack::own_sources(&self.folder.puzzles())))
    }

    /// From the learner's settings, or from anyone's while it is not known who is there.
    pub(super) fn engine(&self, name: &str) -> anyhow::Result<EngineEntry> {
        let others = (!self.is_named).then(|| self.folder.learners());
        let mut folders = [self.folder.clone()]
            .into_iter()
            .chain(others.into_iter().flatten());
        // The faults are told with those of the other settings.
        let found = folders.find_map(|it| salvage::<Engines>(it.settings()).0.named(name).cloned());
        found.with_context(|| say!(self.wording(), "play-no-such-engine", name))
    }

    /// Says which lines were passed over.
    pub(super) fn tell_of_skipped(&self, file: impl Display, lines: &[usize]) {
        let skipped = text::notices::skipped_lines(self.wording(), file, lines);
        skipped.into_iter().for_each(|it| self.notice(it));
    }

    /// Puts a pack under Today for every learner here.
    pub(super) fn set_homework(&self, pack: &Pack) -> Result<Location, FileError> {
        let (file, title) = (self.folder.homework(&pack.title), &pack.title);
        if let Some(earlier) = saving::supersede(&file, pack)? {
            self.notice(say!(
                self.wording(),
                "homework-replaced",
                title,
                path = earlier.display()
            ));
        }
        Ok(file)
    }

    /// A file that is already there may be the input, and so must survive a full disk.
    pub(super) fn write_file(&self, path: &Path, mut contents: impl Read) -> anyhow::Result<()> {
        let written = match path.is_file() {
            true => saving::replace(path, contents).map(|backup| self.tell_of(backup)),
            false => {
                File::create(path).and_then(|mut file| io::copy(&mut contents, &mut file).map(drop))
            }
        };
        written.with_context(|| say!(self.wording(), "cli-cannot-write", path = path.display()))
    }

    /// Prints a line for a person.
    pub(super) fn print(&self, line: impl Display) -> io::Result<()> {
        match self.settings.ascii {
            true => writeln!(io::stdout(), "{}", text::ascii(&line.to_string())),
            false => writeln!(io::stdout(), "{line}"),
        }
    }

    pub(super) fn print_json(&self, value: &impl Serialize) -> io::Result<()> {
        writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
    }

    /// Says something that is not the answer, on standard error.
    pub(super) fn notice(&self, notice: impl Display) {
        let notice = say!(self.wording(), "cli-note", text = notice.to_string());
        to_standard_error(match self.settings.ascii {
            true => text::ascii(&notice),
            false => notice,
        });
    }

    pub(super) fn tell_of(&self, backup: Option<Backup>) {
        if let Some(backup) = backup {
            self.notice(text::notices::backed_up(self.wording(), &backup));
        }
    }

    /// Says that a defender's empty hand was filled, once for a whole file.
    pub(super) fn tell_of_the_rest(&self) {
        self.told_of_the_rest
            .call_once(|| self.notice(say!(self.wording(), "defender-got-the-rest")));
    }

    pub(super) fn tell_of_rules(&self, name: Option<&String>, notice: RulesNotice) {
        let said = text::import::rules_notice(self.wording(), notice);
        match name {
            Some(name) => self.notice(format!("{name}: {said}")),
            None => self.notice(said),
        }
    }

    /// The board with both hands and whose move it is.
    pub(super) fn board(&self, setup: &Setup) -> String {
        text::diagram(self.wording(), setup, &self.settings)
    }

    /// The one position that a POSITION argument names.
    pub(super) fn position(&self, argument: &str) -> anyhow::Result<Position> {
        let mut found = Vec::new();
        let status = self.each_position(argument, |position| {
            found.push(position);
            Ok(())
        })?;
        match (found.pop(), found.is_empty(), status) {
            (Some(position), true, Status::Done) => Ok(position),
            _ => bail!(say!(self.wording(), "cli-not-one-position", argument)),
        }
    }

    /// Answers for each position that a POSITION argument names. A bad line hides no other.
    pub(super) fn each_position(
        &self,
        argument: &str,
        mut answer: impl FnMut(Position) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        self.each_given(argument, |position, _| answer(position))
    }

    /// The same as mate problems, under the chosen rules or else those that their file gives them.
    pub(super) fn each_puzzle(
        &self,
        argument: &str,
        rules: Option<Rules>,
        mut answer: impl FnMut(Puzzle) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        self.each_given(argument, |position, puzzle| {
            let puzzle =
                puzzle.map_or_else(|| Problem::new(position, None).map(Puzzle::new), Ok)?;
            answer(puzzle.under(rules))
        })
    }

    fn each_given(
        &self,
        argument: &str,
        mut answer: impl FnMut(Position, Option<Puzzle>) -> anyhow::Result<()>,
    ) -> anyhow::Result<Status> {
        let is_file = Path::new(argument).exists() || is_file_name(argument);
        match argument == "-" || (is_file && argument != "startpos") {
            true => self.each_position_in(argument, answer),
            false => answer(self.parse(&plain(argument))?, None).map(|()| Status::Done),
        }
    }

    fn parse(&self, text: &str) -> anyhow::Result<Position> {
        text.parse().map_err(|error| match error {
            PositionError::IllegalMove {
                number,
                mv,
                position,
                reason,
            } => self.illegal(number, &position, mv, reason),
            PositionError::Incomplete => {
                let fault = error.to_string();
                anyhow!(say!(self.wording(), "cli-needs-quotes", fault))
            }
            other => other.into(),
        })
    }
}

/// No SFEN holds a dot or an @, so this was meant as a file even if there is none.
fn is_file_name(argument: &str) -> bool {
    argument.contains(['.', '@']) && !argument.contains(" b ") && !argument.contains(" w ")
}

pub(super) fn complain(error: &anyhow::Error) {
    to_standard_error(match error.downcast_ref::<FileError>() {
        Some(fault) => fault.report(),
        None => format!("error: {error:#}"),
    });
}

fn to_standard_error(message: String) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", plain(&message));
}
