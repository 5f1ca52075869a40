//! The name of a place, as it stands in a link. People keep and send these, so none ever changes its meaning.

use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use base64::Engine as _;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::action::Address;
use super::context::Context;
use super::opening::MOST_MEBIBYTES;
use super::route::{Route, Series};
use super::saved_games::{UNFINISHED, finished_game, read_game};
use super::view::say;
use crate::content::Source;
use crate::content::lesson::Lesson;
use crate::content::pack::{Pack, Puzzle};
use crate::notation::record::{Encoding, Format, Record};
use crate::progress::{Daily, Level};
use crate::shogi::Setup;
use crate::trainer::editor::Editor;
use crate::trainer::library::{Set, Topic};
use crate::trainer::quiz::Rule;

/// Those of home, in the order of its tabs.
const PLACES: [&str; 5] = ["", "learn", "solve", "play", "you"];

/// In bytes. Mail and chat programs do not pass on much more.
const LONGEST_LINK: usize = 16_000;

pub(crate) fn packed(text: &[u8]) -> String {
    BASE64.encode(compress_to_vec_zlib(text, 6))
}

fn without_spaces(sfen: impl Display) -> String {
    sfen.to_string().replace(' ', "_")
}

fn key(topic: &Topic) -> String {
    match topic {
        Topic::Path => "path".into(),
        Topic::GameLike => "game-like".into(),
        Topic::FromGames => "from-games".into(),
        Topic::Kind(kind) => kind.id().into(),
        Topic::Length(plies) => format!("mate-in-{plies}"),
        Topic::Theme(id) => format!("theme-{id}"),
        Topic::Pack(title) => format!("pack-{}", title.replace('?', "")),
    }
}

impl Address {
    /// Of a screen that needs no more than its name.
    pub(super) fn named(name: &str) -> Option<Address> {
        Some(Address(name.into()))
    }

    pub(super) fn place(index: usize) -> Address {
        Address(PLACES[index].into())
    }

    pub(super) fn is_home(&self) -> bool {
        PLACES.contains(&self.parts().0)
    }

    /// The screen's name, and what follows it.
    fn parts(&self) -> (&str, &str) {
        let address = self.0.trim().trim_end_matches('/');
        address.split_once('/').unwrap_or((address, ""))
    }

    pub(super) fn lesson(lesson: &Lesson, step: Option<usize>) -> Address {
        Address(match step {
            Some(step) => format!("lesson/{}/{}", lesson.id, lesson.steps[step].id),
            None => format!("lesson/{}", lesson.id),
        })
    }

    pub(super) fn daily(Daily { date, level }: Daily) -> Address {
        Address(format!("daily/{date}/{}", level.id()))
    }

    pub(super) fn calendar(Daily { date, level }: Daily) -> Address {
        Address(format!("calendar/{date}/{}", level.id()))
    }

    /// In training, on the whole library or on one set.
    pub(super) fn puzzle(id: &str, set: Option<&Set>) -> Address {
        Address(match set {
            Some(set) => format!("puzzle/{id}?train={}", key(&set.topic)),
            None => format!("puzzle/{id}"),
        })
    }

    pub(super) fn puzzle_in_order(id: &str, set: &Set) -> Address {
        Address(format!("puzzle/{id}?in={}", key(&set.topic)))
    }

    pub(super) fn listing(set: &Set) -> Address {
        Address(format!("puzzles/{}", key(&set.topic)))
    }

    pub(super) fn quiz(rules: &[Rule]) -> Address {
        let ids = Vec::from_iter(rules.iter().map(|rule| rule.id()));
        Address(format!("quiz/{}", ids.join(",")))
    }

    pub(super) fn game(name: &str) -> Address {
        Address(format!("game/{name}"))
    }

    pub(super) fn progress(page: usize) -> Address {
        Address(format!("progress/{}", page + 1))
    }

    pub(super) fn editor(setup: &Setup) -> Address {
        Address(format!("editor/{}", without_spaces(setup)))
    }

    pub(super) fn position(setup: &Setup) -> Address {
        Address(format!("position/{}", without_spaces(setup)))
    }

    pub(crate) fn pack(pack: &Pack) -> Address {
        Address(format!("pack/{}", packed(pack.to_toml().as_bytes())))
    }

    pub(crate) fn fits_in_a_link(&self) -> bool {
        self.0.len() <= LONGEST_LINK
    }

    pub(super) fn review(record: &Record) -> Address {
        Address(format!(
            "review/{}",
            packed(&record.to_bytes(Format::Kif, Encoding::Utf8))
        ))
    }

    pub(super) fn analysis(record: &Record, plies: usize) -> Address {
        let data = packed(&record.to_bytes(Format::Kif, Encoding::Utf8));
        Address(format!("analysis/{plies}/{data}"))
    }

    /// Where it leads, or why nowhere.
    pub(super) fn route(&self, context: &Context) -> Result<Route, String> {
        let (wording, (name, rest)) = (context.wording(), self.parts());
        let (link, sfen) = (say!(wording, "link-name"), rest.replace('_', " "));
        let record =
            |data| read_game(&unpacked(data, &link, context)?).map_err(|it| it.to_string());
        Ok(match name {
            "course" => Route::Course,
            "reference" => Route::Reference,
            "drills" => Route::Drills,
            "run" => Route::TimedRun,
            "new-game" => Route::Lobby(None),
            "settings" => Route::Settings,
            "language" => Route::Languages,
            "files" => Route::Files,
            "hand-in" => Route::HandIn,
            "lesson" => lesson(rest, context)?,
            "daily" => Route::Puzzle(Series::Daily(day(rest, context)?)),
            "calendar" => Route::Calendar(day(rest, context)?),
            "puzzle" => puzzle(rest, context)?,
            "puzzles" if rest.is_empty() => Route::Sets,
            "puzzles" => Route::Listing(set(rest, context)?),
            "reviews" => {
                context.library();
                Route::Puzzle(Series::Reviews(context.due().one_sitting()))
            }
            "quiz" => Route::Quiz(rest.split(',').filter_map(Rule::from_id).collect(), None),
            "progress" => Route::Stats(rest.parse::<usize>().map_or(0, |it| it.saturating_sub(1))),
            "game" => game(rest, context)?,
            "editor" if rest.is_empty() => Route::Editor(Box::default(), Vec::new()),
            "editor" => {
                let setup = sfen
                    .parse::<Setup>()
                    .map_err(|it| format!("{link}: {it}"))?;
                Route::Editor(Box::new(Editor::new(setup, None)), Vec::new())
            }
            "position" => Route::Opened(
                vec![Source::new(say!(wording, "link-position"), &sfen)],
                Some(self.clone()),
            ),
            "pack" => Route::Opened(vec![unpacked(rest, &link, context)?], Some(self.clone())),
            "review" => Route::GameReview(Box::new(record(rest)?), 0),
            "analysis" => {
                let (plies, data) = rest.split_once('/').unwrap_or(("", rest));
                Route::AnalysisBoard(Box::new(record(data)?), plies.parse().unwrap_or(0))
            }
            _ => match PLACES.iter().position(|&it| it == name) {
                Some(index) => Route::Place(index),
                None => return Err(say!(wording, "link-unknown", address = name)),
            },
        })
    }
}

/// The checksum of zlib shows a link that was cut short or changed on its way.
fn unpacked(data: &str, name: &str, context: &Context) -> Result<Source, String> {
    let damaged = || say!(context.wording(), "link-damaged");
    // A sentence's punctuation is often taken for part of its link.
    let data = data.trim_end_matches(['.', ',', ')', '!', '=']);
    let bytes = BASE64.decode(data).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&bytes, MOST_MEBIBYTES << 20) {
        Ok(text) => Source::read_from(name, &text[..]).map_err(|fault| fault.to_string()),
        Err(fault) if fault.status == TINFLStatus::HasMoreOutput => {
            Err(say!(context.wording(), "link-too-large"))
        }
        Err(_) => Err(damaged()),
    }
}

fn lesson(rest: &str, context: &Context) -> Result<Route, String> {
    let course = context.course();
    let with_step = || {
        let (id, step) = rest.rsplit_once('/')?;
        let lesson = course.lesson(id)?;
        Some((lesson, lesson.steps.iter().position(|it| it.id == step)))
    };
    let found = (course.lesson(rest).map(|it| (it, None))).or_else(with_step);
    let (lesson, step) =
        found.ok_or_else(|| say!(context.wording(), "link-no-lesson", id = rest))?;
    Ok(Route::Lesson(Rc::clone(lesson), context.audience(), step))
}

/// Today, and the learner's level, unless it says otherwise.
fn day(rest: &str, context: &Context) -> Result<Daily, String> {
    let mut daily = context.daily();
    for part in rest.split('/').filter(|part| !part.is_empty()) {
        match Level::ALL.into_iter().find(|level| level.id() == part) {
            Some(level) => daily.level = level,
            None => {
                let no_day = |_| say!(context.wording(), "link-no-day", text = part);
                daily.date = part.parse().map_err(no_day)?;
            }
        }
    }
    Ok(daily)
}

fn set(wanted: &str, context: &Context) -> Result<Arc<Set>, String> {
    let library = context.library();
    let found = library.sets.iter().find(|set| key(&set.topic) == wanted);
    (found.cloned()).ok_or_else(|| say!(context.wording(), "link-no-set", name = wanted))
}

fn puzzle(rest: &str, context: &Context) -> Result<Route, String> {
    let within = |mark| {
        let (id, key) = rest.rsplit_once(mark)?;
        Some((id, set(key, context).ok()))
    };
    if let Some((id, Some(set))) = within("?in=")
        && let Some(index) = set.puzzles.iter().position(|it| it.id == id)
    {
        return Ok(Route::in_set(set, index, true));
    }
    let (id, set) = within("?train=").or(within("?in=")).unwrap_or((rest, None));
    let own = || context.library().puzzle(id).map(|it| Puzzle::clone(it));
    let found = Puzzle::built_in(id).or_else(own);
    let puzzle = found.ok_or_else(|| say!(context.wording(), "link-no-puzzle", id))?;
    Ok(Route::TrainingFrom(Box::new(puzzle), set))
}

fn game(name: &str, context: &Context) -> Result<Route, String> {
    let finished = finished_game(&context.folder.games(), name);
    let unfinished = finished.with_path(finished.path().with_extension(UNFINISHED));
    match (unfinished.exists(), finished.exists()) {
        (true, _) => Ok(Route::UnfinishedGame(Some(unfinished))),
        (_, true) => Route::of_game(&finished, usize::MAX).map_err(|it| it.to_string()),
        _ => Err(say!(context.wording(), "link-no-game")),
    }
}
