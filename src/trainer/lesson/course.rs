//! All the lessons, and which comes next.

use std::rc::Rc;

use crate::content::FileError;
use crate::content::lesson::{Audience, Lesson};
use crate::progress::{Entry, Event, Journal, Summary};
use crate::trainer::settings::{Coordinates, Experience, Notation, Settings};

/// Has the learner taken the lesson on how moves are written?
pub(crate) fn knows_notation(summary: &Summary) -> bool {
    summary.lesson_done("western")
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
        settings.notation = if lesson.kanji {
            Notation::Japanese
        } else {
            Notation::Western
        };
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

    /// What the map lists for an audience: every lesson, except on the short path for chess players.
    pub(crate) fn listed(&self, audience: Audience) -> Vec<&Rc<Lesson>> {
        match audience {
            Audience::ChessPlayers => self.path(audience).collect(),
            _ => self.lessons.iter().collect(),
        }
    }

    /// The lesson that teaches a puzzle theme, and the index of that step.
    pub(crate) fn teaching(&self, theme: &str) -> Option<(&Rc<Lesson>, usize)> {
        self.lessons.iter().find_map(|lesson| {
            let mut steps = lesson.steps.iter();
            Some((
                lesson,
                steps.position(|step| step.themes.iter().any(|id| id == theme))?,
            ))
        })
    }

    /// The lessons for an audience, in order.
    fn path(&self, audience: Audience) -> impl Iterator<Item = &Rc<Lesson>> + Clone {
        (self.lessons.iter()).filter(move |lesson| lesson.audiences.contains(&audience))
    }

    /// The lessons of the journal's steps, latest first.
    fn taken<'a>(&'a self, journal: &'a Journal) -> impl Iterator<Item = &'a Rc<Lesson>> {
        let lesson_of = |entry: &Entry| match &entry.event {
            Event::Step { lesson: id, .. } => self.lessons.iter().find(|lesson| lesson.id == *id),
            _ => None,
        };
        journal.entries().iter().rev().filter_map(lesson_of)
    }

    /// The path that the learner is on: that of the last lesson which is on only one.
    pub(crate) fn audience(&self, journal: &Journal, settings: &Settings) -> Audience {
        let mut taken = self.taken(journal);
        let chosen = taken.find_map(|lesson| match lesson.audiences[..] {
            [only] => Some(only),
            _ => None,
        });
        chosen.unwrap_or(match settings.experience {
            Some(Experience::KnowsRules) => Audience::ShogiPlayers,
            _ => Audience::Beginners,
        })
    }

    /// The first unfinished lesson of a path, looking on from the last one taken.
    pub(crate) fn next(
        &self,
        audience: Audience,
        journal: &Journal,
        settings: &Settings,
    ) -> Option<&Rc<Lesson>> {
        let path = self.path(audience);
        let last = self.taken(journal).next();
        let start = last.and_then(|last| path.clone().position(|lesson| Rc::ptr_eq(lesson, last)));
        let mut onward = path.clone().skip(start.unwrap_or(0)).chain(path);
        onward.find(|lesson| {
            !journal.summary().lesson_done(&lesson.id) && can_be_shown(lesson, settings)
        })
    }

    /// The lesson that follows another on a path, done or not.
    pub(crate) fn following(
        &self,
        audience: Audience,
        id: &str,
        settings: &Settings,
    ) -> Option<&Rc<Lesson>> {
        let mut later = self
            .path(audience)
            .skip_while(|lesson| lesson.id != id)
            .skip(1);
        later.find(|lesson| can_be_shown(lesson, settings))
    }
}
