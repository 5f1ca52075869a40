//! What all screens share.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Job, Pause};
use crate::content::{FileError, plain};
use crate::progress::{Event, Journal, Summary, Time};
use crate::trainer::folder::DataFolder;
use crate::trainer::lesson::Course;
use crate::trainer::library::Library;
use crate::trainer::review::Due;
use crate::trainer::settings::Settings;
use crate::ui::text::{Wording, notices};

/// Where time and chance come from, which tests replace.
pub(crate) struct World {
    pub(crate) clock: Box<dyn Fn() -> Time>,
    pub(crate) seed: u64,
    /// How long a move stands before the reply.
    pub(crate) pace: Duration,
}

impl World {
    pub(crate) fn real() -> World {
        World {
            clock: Box::new(|| chrono::Local::now().fixed_offset()),
            seed: rand::random(),
            pace: Duration::from_millis(450),
        }
    }
}

pub(crate) struct App {
    pub(crate) settings: Settings,
    pub(crate) folder: DataFolder,
    journal: Journal,
    world: World,
    rng: ChaCha8Rng,
    notices: VecDeque<String>,
    faults: Vec<FileError>,
    course: OnceCell<Rc<Course>>,
    library: Option<Arc<Library>>,
    loading: Option<Job<Library>>,
}

impl App {
    /// A journal that cannot be read is left alone, and the learner goes on without it.
    pub(crate) fn new(folder: DataFolder, settings: Settings, world: World) -> App {
        let mut app = App {
            settings,
            folder,
            journal: Journal::default(),
            rng: ChaCha8Rng::seed_from_u64(world.seed),
            world,
            notices: VecDeque::new(),
            faults: Vec::new(),
            course: OnceCell::new(),
            library: None,
            loading: None,
        };
        match Journal::open(&app.folder.journal()) {
            Ok(journal) => app.journal = journal,
            Err(error) => app.notice(notices::not_saved(&error)),
        }
        if let Some(skipped) = notices::skipped_lines(notices::JOURNAL, app.journal.skipped_lines())
        {
            app.notice(skipped);
        }
        app
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    pub(crate) fn summary(&self) -> &Summary {
        self.journal.summary()
    }

    /// Every puzzle. Reading thousands takes a moment, so it is not done before they are wanted.
    pub(crate) fn library(&mut self) -> Arc<Library> {
        loop {
            if let Some(library) = self.library_within(Duration::from_secs(1)) {
                return library;
            }
        }
    }

    /// The same, if it is read within `patience`. If not, the reading goes on.
    pub(super) fn library_within(&mut self, patience: Duration) -> Option<Arc<Library>> {
        if self.library.is_none() {
            let folder = self.folder.puzzles();
            let job = self
                .loading
                .get_or_insert_with(|| Job::spawn(move |_| Library::load(&folder)));
            let library = job.wait(patience)?;
            self.report(&library.faults);
            self.library = Some(Arc::new(library));
        }
        self.library.clone()
    }

    /// The lessons, read when first needed.
    pub(crate) fn course(&self) -> Rc<Course> {
        Rc::clone(
            self.course
                .get_or_init(|| Rc::new(Course::load(&self.folder))),
        )
    }

    /// Reads the lessons again, and tells of broken ones.
    pub(crate) fn reload_course(&mut self) {
        self.course.take();
        self.report(&self.course().faults);
    }

    /// The packs have changed, and will be read again.
    pub(crate) fn forget_library(&mut self) {
        (self.library, self.loading) = (None, None);
    }

    /// The event is on the disk when this returns, or the learner is told that it is not.
    pub(crate) fn record(&mut self, event: Event) {
        if let Err(error) = self.journal.record(self.now(), event) {
            self.notice(notices::not_saved(&error));
        }
    }

    /// Changes the settings in use and those in the file, which `--ascii` can set apart.
    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Err(fault) = Settings::update(&self.folder.settings(), change) {
            self.notice(notices::setting_not_saved(&fault));
        }
    }

    pub(crate) fn wording(&self) -> Wording {
        Wording::new(&self.settings)
    }

    pub(crate) fn now(&self) -> Time {
        (self.world.clock)()
    }

    pub(crate) fn today(&self) -> NaiveDate {
        self.now().date_naive()
    }

    /// A fresh seed for a trainer's random source.
    pub(crate) fn seed(&mut self) -> u64 {
        self.rng.next_u64()
    }

    pub(crate) fn pause(&self) -> Pause {
        self.pause_for(1)
    }

    /// As long as it takes to follow so many moves.
    pub(crate) fn pause_for(&self, moves: u32) -> Pause {
        Pause::new(self.world.pace * moves)
    }

    /// The reviews that are due: none, until the library has been read.
    pub(crate) fn due(&self) -> Due {
        let due = |library| Due::on(self.today(), self.summary(), library, &self.settings);
        self.library.as_deref().map(due).unwrap_or_default()
    }

    /// Shows a line until the next key.
    pub(crate) fn notice(&mut self, notice: impl Display) {
        let notice = plain(&notice.to_string());
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    /// Tells of broken files, once. The help screen keeps the list.
    pub(crate) fn report(&mut self, faults: &[FileError]) {
        if let Some(first) = faults.first().filter(|first| !self.faults.contains(first)) {
            self.notice(notices::broken_files(first, faults.len()));
            self.faults.extend_from_slice(faults);
        }
    }

    pub(super) fn faults(&self) -> &[FileError] {
        &self.faults
    }

    pub(super) fn current_notice(&self) -> Option<&str> {
        self.notices.front().map(String::as_str)
    }

    pub(super) fn dismiss_notice(&mut self) {
        self.notices.pop_front();
    }
}
