//! The languages, each a folder of `locales/`. A browser has only English built in, and fetches the one in use.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentArgs;
use include_dir::{Dir, include_dir};

use super::message::LocaleFile;
use crate::content::lesson;
use crate::platform::Location;
use crate::trainer::lesson::Course;
use crate::trainer::settings::{LanguageTag, Settings};

const ENGLISH: &str = "en";

#[cfg(not(target_family = "wasm"))]
static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
#[cfg(target_family = "wasm")]
static LOCALES: Dir = Dir::new("", &[]);
static ENGLISH_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales/en");

/// Set by `web/build`: `ja=日本語,nl=Nederlands`.
const TO_FETCH: Option<&str> = option_env!("KOMADAI_LANGUAGES");

struct Catalog {
    tag: &'static str,
    /// Known without its files, if those have to be fetched.
    name: Option<&'static str>,
    files: OnceLock<Vec<LocaleFile>>,
    has_kanji: OnceLock<bool>,
}

fn files_in(folder: &'static Dir) -> Vec<LocaleFile> {
    let all = folder.files().chain(folder.dirs().flat_map(Dir::files));
    let file = |it: &'static include_dir::File| {
        Some(LocaleFile::new(
            it.path().file_name()?.to_str()?,
            it.contents(),
        ))
    };
    all.filter_map(file).collect()
}

static CATALOGS: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
    let catalog = |tag, name, files: Option<_>| Catalog {
        tag,
        name,
        files: files.map_or_else(OnceLock::new, OnceLock::from),
        has_kanji: OnceLock::new(),
    };
    let english = |tag| catalog(tag, None, Some(files_in(&ENGLISH_FILES)));
    let built_in = LOCALES
        .dirs()
        .filter_map(|it| Some((it.path().to_str()?, it)));
    let built_in = built_in.filter(|&(tag, _)| tag != ENGLISH);
    let to_fetch = TO_FETCH
        .into_iter()
        .flat_map(|list| list.split(','))
        .filter_map(|it| it.split_once('='));
    let all = [english(ENGLISH)]
        .into_iter()
        .chain(cfg!(test).then(|| english(ENGLISH)));
    all.chain(built_in.map(|(tag, folder)| catalog(tag, None, Some(files_in(folder)))))
        .chain(to_fetch.map(|(tag, name)| catalog(tag, Some(name), None)))
        .collect()
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub(crate) const ENGLISH: Language = Language(0);
    /// English made wider, with no spaces and no ASCII letters, to find words that bypass the messages.
    #[cfg(test)]
    pub(crate) const PSEUDO: Language = Language(1);

    /// English first.
    pub(crate) fn all() -> impl Iterator<Item = Language> {
        let others = (0..CATALOGS.len())
            .map(Language)
            .filter(|it| it.tag() != ENGLISH);
        [Language::ENGLISH].into_iter().chain(others)
    }

    /// For a tag such as `nl`, `sv-FI` or `ja_JP.UTF-8`.
    pub(crate) fn of_tag(tag: &str) -> Option<Language> {
        let named = |tag: &str| Language::all().find(|it| it.tag().eq_ignore_ascii_case(tag));
        let tag = tag.trim().split('.').next()?.replace('_', "-");
        named(&tag).or_else(|| named(tag.split('-').next()?))
    }

    /// The first of the system's or the browser's that there is.
    pub(crate) fn preferred(tags: &[String]) -> Language {
        (tags.iter().find_map(|tag| Language::of_tag(tag))).unwrap_or_default()
    }

    /// The learner's choice, or else this one.
    pub(crate) fn unless_chosen(self, settings: &Settings) -> Language {
        let chosen = settings.language.and_then(|tag| Language::of_tag(&tag));
        Some(chosen.unwrap_or(self))
            .filter(|it| it.can_be_shown(settings))
            .unwrap_or_default()
    }

    /// ASCII cannot show kanji.
    pub(crate) fn can_be_shown(self, settings: &Settings) -> bool {
        !(settings.ascii && self.has_kanji())
    }

    /// The name of its folder.
    pub(crate) fn tag(self) -> &'static str {
        CATALOGS[self.0].tag
    }

    pub(crate) fn setting(self) -> Option<LanguageTag> {
        self.tag().parse().ok()
    }

    /// In itself.
    pub(crate) fn name(self) -> String {
        let own = || self.format("language-name", None, &FluentArgs::new());
        CATALOGS[self.0].name.map_or_else(own, String::from)
    }

    /// Its readers know kanji, and write moves and squares as in Japan.
    pub(crate) fn has_kanji(self) -> bool {
        let read = || self.format("language-has-kanji", None, &FluentArgs::new()) == "yes";
        self != Language::ENGLISH
            && self.is_loaded()
            && *CATALOGS[self.0].has_kanji.get_or_init(read)
    }

    /// Until it is, all is said in English.
    pub(crate) fn is_loaded(self) -> bool {
        CATALOGS[self.0].files.get().is_some()
    }

    /// From its files as `web/build` joins them: for each a form feed, a line with its name, and its text.
    pub(crate) fn load(self, joined: String) {
        CATALOGS[self.0].files.get_or_init(|| {
            let files = joined
                .leak()
                .split('\u{c}')
                .filter_map(|it| it.split_once('\n'));
            Vec::from_iter(files.map(|(name, text)| LocaleFile::new(name, text.as_bytes())))
        });
    }

    pub(super) fn files(self) -> &'static [LocaleFile] {
        CATALOGS[self.0].files.get().map_or(&[], Vec::as_slice)
    }

    pub(super) fn file(self, name: &str) -> Option<&'static str> {
        self.files()
            .iter()
            .find(|it| it.name == name)
            .map(LocaleFile::text)
    }

    /// The built-in lessons in this language, and those in the folder as they are written.
    pub(crate) fn course(self, folder: Location) -> Course {
        Course::new(lesson::load_translated(folder, |name| self.file(name)))
    }
}
