//! What every command needs: the learner's settings and files, and a way to open the trainer.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context as _, ensure};

use super::{Options, Status};
use crate::app::folder::DataFolder;
use crate::app::{self, App, Route};
use crate::content::pack::{self, Pack};
use crate::content::{FileError, salvage, saving};
use crate::platform::{Location, native};
use crate::text::{Language, Wording, say};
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
    pub(super) told_of_the_rest: Once,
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
            let (name, is_made) = (self.folder.profile().id(), self.folder.exists());
            if is_made && let Err(fault) = self.folder.register() {
                self.notice(fault);
            }
            let said = say!(self.wording(), "profile-new", name, is_made);
            self.notice(self.with_nearest(said, &self.folder));
        }
    }

    /// What is said of a name that no profile has, and then which may have been meant.
    pub(super) fn with_nearest(&self, said: String, unknown: &DataFolder) -> String {
        let (wording, nearest) = (self.wording(), unknown.nearest());
        let meant =
            nearest.map(|it| say!(wording, "profile-did-you-mean", name = it.profile().id()));
        wording.sentences([said].into_iter().chain(meant))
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
        let wording = self.wording();
        ensure!(!self.json, say!(wording, "cli-no-json"));
        ensure!(self.has_terminal(), say!(wording, "notices-no-terminal"));
        ensure!(!tui::is_dumb(), say!(wording, "notices-dumb-terminal"));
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

    /// The file of the homework with this title, unless there is a file of this name.
    pub(super) fn path_or_homework(&self, given: &Path) -> PathBuf {
        let homework = self.folder.homework(&given.to_string_lossy());
        match !given.exists() && homework.exists() {
            true => homework.path().into(),
            false => given.into(),
        }
    }

    /// Puts a pack under Today for every learner here.
    pub(super) fn set_homework(&self, pack: &Pack) -> Result<Location, FileError> {
        let (file, title) = (self.folder.homework(&pack.title), &pack.title);
        if let Some(earlier) = saving::supersede(&file, pack)? {
            let path = earlier.display();
            self.notice(say!(self.wording(), "homework-replaced", title, path));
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
}
