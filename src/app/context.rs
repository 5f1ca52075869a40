//! What all screens share: the learner's settings, journal and content, and the platform.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::action::{Display, News, ShellRequest};
use super::folder::DataFolder;
use super::saved_games::save_puzzles;
use super::view::Refresh;
use crate::content::lesson::{Audience, Lesson};
use crate::content::pack::{AllPacks, Pack, Puzzle};
use crate::content::saving::{self, Backup};
use crate::content::{FileError, pack, plain, salvage};
use crate::engine::Analyst;
use crate::platform::{Job, Location, Platform, Task, Time, task};
use crate::progress::{Daily, Event, Journal, Summary};
use crate::text::{Language, Wording, notices, say};
use crate::trainer::lesson::Course;
use crate::trainer::library::Library;
use crate::trainer::review::Due;
use crate::trainer::settings::{Colours, Faces, Overrides, Settings};
use crate::trainer::today::Today;

/// How long a move stands before the reply.
const PACE: Duration = Duration::from_millis(450);

pub(crate) struct Context {
    pub settings: Settings,
    overrides: Overrides,
    /// Used until the learner chooses one.
    pub system_language: Language,
    /// The one that the shell was last asked to fetch.
    fetched: Option<Language>,
    pub folder: DataFolder,
    pub display: Display,
    pub analyst: Analyst,
    platform: Platform,
    journal: Journal,
    rng: ChaCha8Rng,
    notices: VecDeque<String>,
    faults: Vec<FileError>,
    requests: Vec<ShellRequest>,
    course: OnceCell<Rc<Course>>,
    /// Filled by whoever needs it first: a job, or a screen that cannot wait.
    library: OnceCell<Arc<Library>>,
    reading_library: Option<Job<AllPacks>>,
}

/// Time for the eye to follow one move before the next is shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pause {
    began: Time,
    length: Duration,
}

impl Pause {
    /// A clock that is set back ends it.
    fn left(self, context: &Context) -> Duration {
        let passed = (context.now() - self.began).to_std();
        passed.map_or(Duration::ZERO, |passed| self.length.saturating_sub(passed))
    }

    pub(super) fn is_over(self, context: &Context) -> bool {
        self.left(context).is_zero()
    }

    /// For a view that changes when the pause is over, and otherwise as `usual`.
    pub(super) fn refresh(pause: Option<Pause>, usual: Refresh, context: &Context) -> Refresh {
        pause.map_or(usual, |pause| Refresh::After(pause.left(context)))
    }
}

impl Context {
    /// With the settings and the journal that the folder has.
    pub(crate) fn new(folder: DataFolder, overrides: Overrides, platform: Platform) -> Context {
        let mut context = Context {
            settings: Settings::default(),
            overrides,
            system_language: Language::preferred(&platform.languages),
            fetched: None,
            folder: folder.clone(),
            display: Display::default(),
            analyst: Analyst::default(),
            rng: ChaCha8Rng::seed_from_u64(platform.seed),
            platform,
            journal: Journal::default(),
            notices: VecDeque::new(),
            faults: Vec::new(),
            requests: Vec::new(),
            course: OnceCell::new(),
            library: OnceCell::new(),
            reading_library: None,
        };
        context.switch_to(folder);
        context
    }

    /// A journal that cannot be read is left alone, and the learner goes on without it.
    pub(super) fn switch_to(&mut self, learner: DataFolder) {
        let (settings, faults) = salvage(learner.settings());
        (self.folder, self.settings) = (learner, self.overrides.over(settings));
        self.notices.clear();
        self.forget_course();
        let (file, wording) = (self.folder.journal(), self.wording());
        self.journal = Journal::open(&file).unwrap_or_else(|error| {
            self.notice(notices::not_saved(wording, &error));
            Journal::default()
        });
        self.journal.assume_start(settings.starting_rating());
        let name = file.path().file_name().unwrap_or_default().display();
        let skipped = notices::skipped_lines(wording, name, self.journal.skipped_lines());
        skipped.into_iter().for_each(|notice| self.notice(notice));
        self.report(&faults);
    }

    /// What a shell has to fetch before it starts the app, if that is to speak it from the first word.
    pub(crate) fn language_at_start(folder: &DataFolder, system: &[String]) -> Language {
        Language::preferred(system).unless_chosen(&salvage(folder.settings()).0)
    }

    pub(super) fn is_in_a_browser(&self) -> bool {
        self.platform.is_browser
    }

    pub(super) fn request(&mut self, request: ShellRequest) {
        self.requests.push(request);
    }

    pub(super) fn take_requests(&mut self) -> Vec<ShellRequest> {
        std::mem::take(&mut self.requests)
    }

    pub(super) fn hear(&mut self, news: News) {
        let wording = self.wording();
        match news {
            News::NotStored { is_full } => {
                self.notice(say!(wording, "web-not-stored", full = is_full))
            }
            News::SearchFailed => self.notice(say!(wording, "web-search-failed")),
            News::Copied => self.notice(say!(wording, "link-copied")),
            News::NotCopied(text) => self.notice(say!(wording, "link-not-copied", text)),
            News::Fetched(language, Some(files)) => {
                language.load(files);
                self.forget_course();
            }
            News::Fetched(_, None) => self.notice(say!(wording, "home-language-not-fetched")),
            News::Changed(paths) => {
                // A lesson may be open, so this tab keeps its language.
                let language = self.settings.language;
                self.settings = Settings {
                    language,
                    ..salvage(self.folder.settings()).0
                };
                self.journal.assume_start(self.settings.starting_rating());
                self.read_journal_again();
                let has_changed =
                    |folder: Location| paths.iter().any(|it| it.starts_with(folder.path()));
                if has_changed(self.folder.puzzles()) {
                    self.pack_changed(None);
                }
                if has_changed(self.folder.lessons()) {
                    self.forget_course();
                }
            }
        }
    }

    pub(super) fn read_journal_again(&mut self) {
        if let Err(error) = self.journal.read_again() {
            self.notice(notices::not_saved(self.wording(), &error));
        }
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    pub(crate) fn summary(&self) -> &Summary {
        self.journal.summary()
    }

    /// The event is stored when this returns, or the learner is told that it is not.
    pub(crate) fn record(&mut self, event: Event) {
        if let Err(error) = self.journal.record(self.now(), event) {
            self.notice(notices::not_saved(self.wording(), &error));
        }
    }

    /// Changes the settings in use and those that are stored, which `--ascii` can set apart.
    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let language = self.language();
        change(&mut self.settings);
        if language != self.language() {
            self.forget_course();
        }
        self.journal.assume_start(self.settings.starting_rating());
        match saving::update(self.folder.settings(), change) {
            Ok(backup) => self.tell_of(backup),
            Err(fault) => self.notice(notices::setting_not_saved(self.wording(), &fault)),
        }
    }

    pub(super) fn can_show(&self, faces: Faces) -> bool {
        match faces {
            Faces::Letters => true,
            Faces::Both | Faces::Kanji => !self.settings.ascii,
            Faces::Moves => self.display.pictograms,
        }
    }

    pub(super) fn shows_colour(&self) -> bool {
        match self.settings.colours {
            Colours::Auto => self.display.colour,
            chosen => chosen != Colours::None,
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.system_language.unless_chosen(&self.settings)
    }

    pub(super) fn choose_language(&mut self, language: Language) {
        self.change_settings(|settings| settings.language = language.setting());
        self.fetched = None;
    }

    pub(super) fn wording(&self) -> Wording {
        self.wording_for(&self.settings)
    }

    pub(super) fn wording_for(&self, settings: &Settings) -> Wording {
        Wording::new(settings)
            .in_language(self.language())
            .for_browser(self.is_in_a_browser())
    }

    /// Every puzzle. Reading thousands takes a moment, so it is not done before they are wanted.
    pub(crate) fn library(&self) -> Arc<Library> {
        let read = || Library::of(pack::read_all(pack::own_sources(&self.folder.puzzles())));
        Arc::clone(self.library.get_or_init(|| Arc::new(read())))
    }

    pub(super) fn library_if_read(&self) -> Option<&Library> {
        self.library.get().map(Arc::as_ref)
    }

    /// Has a job read it.
    pub(super) fn prepare_library(&mut self) {
        if self.library.get().is_none() && self.reading_library.is_none() {
            let own = pack::own_sources(&self.folder.puzzles());
            self.reading_library = Some(self.start(task!([own], |_| pack::read_all(own))));
        }
    }

    /// The packs will be read again.
    pub(super) fn pack_changed(&mut self, backup: Option<Backup>) {
        (self.library, self.reading_library) = (OnceCell::new(), None);
        self.tell_of(backup);
    }

    /// Adds puzzles to the pack of the learner's games, and to the reviews. Tells how many were new, unless it failed.
    pub(super) fn keep_for_review(&mut self, puzzles: &[Puzzle]) -> Option<usize> {
        let saved = save_puzzles(&self.folder, puzzles, self.wording());
        let (_, appended, events) = saved.map_err(|fault| self.notice(fault)).ok()?;
        self.pack_changed(appended.backup);
        events.into_iter().for_each(|event| self.record(event));
        Some(appended.added)
    }

    /// Puts a teacher's pack under Today, in place of any with its title.
    pub(crate) fn keep_homework(&mut self, pack: &Pack) {
        match saving::supersede(&self.folder.homework(&pack.title), pack) {
            Ok(_) => self.notice(say!(self.wording(), "homework-kept", title = pack.title)),
            Err(fault) => self.notice(fault),
        }
        self.pack_changed(None);
    }

    fn tell_of(&mut self, backup: Option<Backup>) {
        backup
            .into_iter()
            .for_each(|it| self.notice(notices::backed_up(self.wording(), &it)));
    }

    /// The reviews that are due: none, until the library has been read.
    pub(super) fn due(&self) -> Due {
        let due = |library| {
            Due::on(
                self.today(),
                self.summary(),
                library,
                self.course(),
                &self.settings,
            )
        };
        self.library_if_read().map(due).unwrap_or_default()
    }

    pub(super) fn plan_for_today(&self) -> Today {
        let has_a_lesson = self.next_lesson(self.audience()).is_some();
        Today::new(
            self.daily(),
            self.due(),
            has_a_lesson,
            self.summary(),
            &self.settings,
        )
    }

    /// The lessons, read when first needed.
    pub(super) fn course(&self) -> &Rc<Course> {
        (self.course).get_or_init(|| Rc::new(self.language().course(self.folder.lessons())))
    }

    /// The path through the lessons that the learner is on.
    pub(super) fn audience(&self) -> Audience {
        self.course().audience(&self.journal, &self.settings)
    }

    pub(super) fn next_lesson(&self, audience: Audience) -> Option<&Rc<Lesson>> {
        (self
            .course()
            .unfinished(audience, self.summary(), &self.settings))
        .next()
    }

    pub(crate) fn forget_course(&mut self) {
        self.course.take();
    }

    /// Tells of the faults in whatever has been read meanwhile.
    pub(super) fn tick(&mut self) {
        let language = self.language();
        if !language.is_loaded() && self.fetched.replace(language) != Some(language) {
            self.request(ShellRequest::Fetch(language));
        }
        if let Some(packs) = Job::finished(&mut self.reading_library) {
            self.library.get_or_init(|| Arc::new(Library::of(packs)));
        }
        if let Some(course) = self.course.get().cloned() {
            self.report(&course.faults);
        }
        if let Some(library) = self.library.get().cloned() {
            self.report(&library.faults);
        }
    }

    pub(super) fn start<T>(&self, task: Task<T>) -> Job<T> {
        Job::start(&*self.platform.workers, task)
    }

    pub(super) fn now(&self) -> Time {
        self.platform.clock.now()
    }

    pub(super) fn today(&self) -> NaiveDate {
        self.now().date_naive()
    }

    /// Today's, at the learner's own level.
    pub(super) fn daily(&self) -> Daily {
        let (date, level) = (self.today(), self.settings.level);
        Daily { date, level }
    }

    /// As long as it takes to follow so many moves.
    pub(super) fn pause(&self, moves: u32) -> Pause {
        let (began, length) = (self.now(), PACE * moves);
        Pause { began, length }
    }

    /// A fresh seed for a trainer's random source.
    pub(super) fn seed(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// Shows a line until the learner next acts.
    pub(super) fn notice(&mut self, notice: impl ToString) {
        let notice = plain(&notice.to_string());
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    /// Tells of broken files, once. The help screen keeps the list.
    pub(crate) fn report(&mut self, faults: &[FileError]) {
        if let Some(first) = faults.first().filter(|first| !self.faults.contains(first)) {
            self.notice(notices::broken_files(self.wording(), first, faults.len()));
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
