//! All the lessons, and which comes next.

use std::rc::Rc;

use crate::content::FileError;
use crate::content::lesson::{Audience, Lesson, Step};
use crate::content::pack::Puzzle;
use crate::engine::tactic::TacticTheme;
use crate::progress::{Event, Journal, Summary};
use crate::trainer::settings::{Coordinates, Experience, Notation, Settings};

/// Has the learner taken the lesson on how moves are written?
pub(crate) fn knows_notation(summary: &Summary) -> bool {
    summary.knows("western") || summary.knows("japanese")
}

/// ASCII cannot show a lesson on kanji.
pub(crate) fn can_be_shown(lesson: &Lesson, settings: &Settings) -> bool {
    !(lesson.kanji && settings.ascii)
}

/// The learner's settings, as far as the lesson's own words allow: those speak of "up" and "left", and
/// take everyone for a newcomer.
pub(crate) fn settings_for(lesson: &Lesson, mut settings: Settings) -> Settings {
    (settings.flip, settings.experience) = (false, Some(Experience::New));
    if lesson.standard_coordinates {
        settings.coordinates = Coordinates::Standard;
        settings.notation = lesson.kanji.then_some(Notation::Japanese);
    }
    settings
}

pub(crate) struct Course {
    lessons: Vec<Rc<Lesson>>,
    /// What is wrong with the files that are left out.
    pub(crate) faults: Vec<FileError>,
}

impl Course {
    pub(crate) fn new((lessons, faults): (Vec<Lesson>, Vec<FileError>)) -> Course {
        let lessons = lessons.into_iter().map(Rc::new).collect();
        Course { lessons, faults }
    }

    /// What the map lists for an audience: the short path for chess players, or else the general lessons.
    pub(crate) fn listed(&self, audience: Audience) -> Vec<&Rc<Lesson>> {
        match audience {
            Audience::ChessPlayers => self.path(audience).collect(),
            _ => self.general().filter(|it| !it.is_omitted).collect(),
        }
    }

    /// The lessons that are not just for chess players, even those that the language omits.
    fn general(&self) -> impl Iterator<Item = &Rc<Lesson>> {
        (self.lessons.iter()).filter(|it| it.audiences != [Audience::ChessPlayers])
    }

    /// The lesson that teaches a puzzle theme, and the index of that step.
    pub(crate) fn teaching(&self, theme: &str) -> Option<(&Rc<Lesson>, usize)> {
        if let Some(theme) = TacticTheme::from_id(theme) {
            return Some((self.lesson(theme.lesson())?, 0));
        }
        self.lessons.iter().find_map(|lesson| {
            let teaches = |step: &Step| step.themes.iter().any(|id| id == theme);
            Some((lesson, lesson.steps.iter().position(teaches)?))
        })
    }

    pub(crate) fn lesson(&self, id: &str) -> Option<&Rc<Lesson>> {
        self.lessons.iter().find(|lesson| lesson.id == id)
    }

    pub(crate) fn drill(&self, id: &str) -> Option<Puzzle> {
        self.lessons.iter().find_map(|lesson| {
            let step = id.strip_prefix(&lesson.id)?.strip_prefix('/')?;
            lesson.drill(lesson.steps.iter().find(|it| it.id == step)?)
        })
    }

    /// The lessons that a step of a test asks about.
    pub(super) fn covered_by(&self, step: &Step) -> Vec<&Rc<Lesson>> {
        // An omitted lesson may be the first or the last.
        let lessons = Vec::from_iter(self.general());
        let place = |id: &String| lessons.iter().position(|lesson| lesson.id == *id);
        let covered = |[first, last]: &[String; 2]| lessons.get(place(first)?..=place(last)?);
        (step.covers.as_ref().and_then(covered)).map_or(Vec::new(), <[_]>::to_vec)
    }

    /// The lessons for an audience, in order.
    fn path(&self, audience: Audience) -> impl Iterator<Item = &Rc<Lesson>> {
        (self.lessons.iter())
            .filter(move |lesson| lesson.audiences.contains(&audience) && !lesson.is_omitted)
    }

    /// The path that the learner is on: that of the last finished lesson which is on only one. A lesson that was
    /// only looked into counts while there is no such, and sends nobody who knows the rules back to the start.
    pub(crate) fn audience(&self, journal: &Journal, settings: &Settings) -> Audience {
        let only_path = |id: &String| match self.lesson(id)?.audiences[..] {
            [only] => Some(only),
            _ => None,
        };
        let events = || journal.entries().iter().rev().map(|entry| &entry.event);
        let finished = events().find_map(|event| match event {
            Event::Lesson { lesson } => only_path(lesson),
            // The test says which lessons of the whole road to leave out.
            Event::Placed { .. } => Some(Audience::Beginners),
            _ => None,
        });
        let begun = || {
            let path = events().find_map(|event| match event {
                Event::Step { lesson, .. } => only_path(lesson),
                _ => None,
            });
            path.filter(|&path| path != Audience::Beginners)
        };
        finished
            .or_else(begun)
            .unwrap_or(match settings.experience {
                Some(Experience::KnowsRules) => Audience::ShogiPlayers,
                _ => Audience::Beginners,
            })
    }

    /// The lessons of a path that are neither finished nor known, in order.
    pub(crate) fn unfinished<'a>(
        &'a self,
        audience: Audience,
        summary: &Summary,
        settings: &Settings,
    ) -> impl Iterator<Item = &'a Rc<Lesson>> {
        self.path(audience)
            .filter(|lesson| !summary.knows(&lesson.id) && can_be_shown(lesson, settings))
    }

    /// What follows a lesson on a path: the first unfinished one after it, or else before it.
    pub(crate) fn following(
        &self,
        audience: Audience,
        id: &str,
        summary: &Summary,
        settings: &Settings,
    ) -> Option<&Rc<Lesson>> {
        let place = |id: &str| self.lessons.iter().position(|lesson| lesson.id == id);
        self.unfinished(audience, summary, settings)
            .filter(|lesson| lesson.id != id)
            .min_by_key(|lesson| place(&lesson.id) < place(id))
    }
}
