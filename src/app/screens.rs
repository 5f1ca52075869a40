//! Every screen, and which of them each route opens.

mod analysis_board;
mod browse;
mod calendar;
mod course;
mod editor;
mod files;
mod game_review;
mod hand_in;
mod help;
mod home;
mod languages;
mod learners;
mod lesson;
mod lobby;
mod opened;
mod play;
mod puzzle;
mod quiz;
mod reference;
mod settings;
mod stats;
mod timed_run;

use super::context::Context;
use super::route::{Route, Series};
use super::screen::Screen;

/// None if the route leads nowhere at present.
pub(super) fn open(route: Route, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Place(index) => Box::new(home::Home::at(index, context)),
        Route::Help(offers) => Box::new(help::HelpScreen { offers }),
        Route::Reference => Box::new(reference::Reference::default()),
        Route::Course => Box::new(course::CourseMap::new(context)),
        Route::Lesson(lesson, audience, step) => {
            Box::new(lesson::LessonScreen::new(lesson, audience, step, context)?)
        }
        Route::Puzzle(Series::Reviews(due)) if due.puzzles.is_empty() => {
            let rules = Some(due.rules).filter(|rules| !rules.is_empty())?;
            return open(Route::Quiz(rules, None), context);
        }
        Route::Puzzle(series) => Box::new(puzzle::PuzzleScreen::new(series, context)?),
        Route::TrainingFrom(first, set) => {
            Box::new(puzzle::PuzzleScreen::training_from(*first, set, context))
        }
        Route::Listing(set) => Box::new(browse::Listing::new(set, context)),
        Route::Sets => Box::new(browse::Sets::default()),
        Route::Calendar(daily) => Box::new(calendar::Calendar {
            day: daily.date,
            level: daily.level,
        }),
        Route::TimedRun => Box::new(timed_run::TimedRunScreen::default()),
        Route::Drills => Box::new(quiz::Drills::default()),
        Route::Quiz(rules, seed) => Box::new(quiz::QuizScreen::new(rules, seed, context)?),
        Route::Lobby(given) => Box::new(lobby::Lobby::new(given.map(|it| *it), context)),
        Route::NewGame(start, terms) => Box::new(play::PlayScreen::new(*start, terms, context)),
        Route::UnfinishedGame(file) => Box::new(play::PlayScreen::unfinished(file, context)?),
        Route::GameReview(record, plies) => {
            Box::new(game_review::GameReviewScreen::new(*record, plies))
        }
        Route::AnalysisBoard(record, plies) => {
            Box::new(analysis_board::AnalysisBoard::new(*record, plies))
        }
        Route::Editor(editor, origins) => {
            Box::new(editor::EditorScreen::for_puzzles(*editor, origins))
        }
        Route::GameSetup(start) => Box::new(editor::EditorScreen::for_game(&start)),
        Route::Stats(page) => Box::new(stats::Stats::new(page, context)),
        Route::Languages => Box::new(languages::Languages::new(context)),
        Route::Learners => Box::new(learners::Learners::new(context)),
        Route::NewLearner(folder) => Box::new(learners::NewLearner::new(folder)),
        Route::HandIn => Box::new(hand_in::HandIn::new(context)),
        Route::Files => Box::new(files::Files::default()),
        Route::Opened(sources, address) => {
            Box::new(opened::Opened::new(&sources, address, context))
        }
        Route::Settings => Box::new(settings::SettingsScreen::default()),
    })
}
