//! The words and figures of the progress screen.

use chrono::NaiveDate;

use super::{Wording, practice, puzzle, quiz, say};
use crate::content::pack::PuzzleKind;
use crate::progress::{GameResult, PlayedGame, Summary, Tally};
use crate::trainer::library::Topic;
use crate::trainer::practice::Subject;

/// Each figure with its name.
pub(crate) fn figures(
    wording: Wording,
    summary: &Summary,
    today: NaiveDate,
) -> Vec<(String, String)> {
    let (solved, tried) = (summary.puzzles_solved(), summary.puzzles_attempted());
    let (right, asked) = (summary.quiz_correct(), summary.quiz_answers());
    let (days, done) = (summary.streak(today), summary.lessons_done());
    let mut figures = vec![
        ("stats-streak", say!(wording, "stats-streak-figure", days)),
        (
            "stats-puzzles",
            say!(wording, "stats-puzzles-figure", solved, tried),
        ),
        ("stats-lessons", say!(wording, "stats-lessons-figure", done)),
        (
            "stats-quiz",
            say!(wording, "stats-quiz-figure", right, asked),
        ),
    ];
    let games = summary.games_against_the_computer();
    if games.clone().next().is_some() {
        let tally = GameResult::tally(games);
        figures.push(("stats-page-games", results(wording, tally)));
    }
    let named = |(id, figure)| (say!(wording, id), figure);
    figures.into_iter().map(named).collect()
}

pub(crate) fn results(wording: Wording, [won, drawn, lost]: [usize; 3]) -> String {
    say!(wording, "stats-games-figure", won, drawn, lost)
}

/// None for a game between two people.
pub(crate) fn opponent(wording: Wording, game: &PlayedGame) -> Option<String> {
    let level = game.level.map(|level| say!(wording, "play-level", level));
    level.or(game.engine.as_deref().map(crate::content::one_line))
}

pub(crate) fn game(wording: Wording, date: NaiveDate, game: &PlayedGame) -> String {
    let (date, result, count) = (wording.short_date(date), game.result.id(), game.plies);
    match opponent(wording, game) {
        Some(opponent) => say!(
            wording,
            "stats-game",
            date,
            result,
            opponent,
            count,
            even = game.even
        ),
        None => say!(wording, "stats-game-of-two", date, result, count),
    }
}

/// The rating for each other kind that has one, with its name.
pub(crate) fn other_ratings(wording: Wording, summary: &Summary) -> Vec<(String, String)> {
    let ratings = PuzzleKind::all_but_mate().map(|kind| (kind, summary.rating_for(kind.id())));
    let ratings = ratings.filter(|(_, rating)| !rating.history().is_empty());
    let named = |(kind, rating)| {
        (
            puzzle::topic(wording, &Topic::Kind(kind)),
            practice::rating(wording, rating),
        )
    };
    ratings.map(named).collect()
}

pub(crate) fn headline(wording: Wording, summary: &Summary, due: usize) -> String {
    let rating = practice::rating(wording, &summary.rating);
    say!(wording, "stats-headline", rating, due)
}

pub(crate) fn group(wording: Wording, subject: &Subject) -> String {
    match subject {
        Subject::Puzzles(topic) => puzzle::topic_group(wording, topic),
        Subject::Rule(rule) => quiz::drill_title(wording, rule.drill()),
    }
}

/// Its name within its group.
pub(crate) fn name(wording: Wording, subject: &Subject) -> String {
    match subject {
        Subject::Puzzles(topic) => crate::content::plain(&puzzle::topic(wording, topic)),
        Subject::Rule(rule) => quiz::rule_title(wording, *rule),
    }
}

pub(crate) fn weakness(wording: Wording, subject: &Subject, tally: Tally) -> String {
    let (name, (right, tried)) = (name(wording, subject), tally.lately());
    let kind = match subject {
        Subject::Rule(rule) => rule.drill().id(),
        Subject::Puzzles(_) => "puzzles",
    };
    say!(wording, "stats-weakness", name, kind, right, tried)
}

/// " 75%   9 of 12  0:41"
pub(crate) fn accuracy(wording: Wording, subject: &Subject, tally: Tally) -> String {
    let percent = (100.0 * f64::from(tally.right) / f64::from(tally.tried)).round();
    let seconds = tally
        .seconds()
        .filter(|_| matches!(subject, Subject::Puzzles(_)));
    let time = seconds.map(|seconds| format!("{:>2}:{:02}", seconds / 60, seconds % 60));
    let percent = format!("{percent:>3}");
    let (right, tried) = (format!("{:>3}", tally.right), format!("{:<3}", tally.tried));
    let accuracy = say!(wording, "stats-accuracy", percent, right, tried);
    format!("{accuracy} {}", time.unwrap_or_default())
}
