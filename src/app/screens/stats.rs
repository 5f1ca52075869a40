//! The learner's progress, on five pages.

use chrono::{Datelike, Days};

use crate::app::action::{Action, Address, Command};
use crate::app::context::Context;
use crate::app::route::{Route, Series};
use crate::app::saved_games::finished_game;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Bar, Block, Chart, Tabs, Text, Tone, View, say};
use crate::progress::GameResult;
use crate::text::stats as words;
use crate::trainer::practice::{self, Subject};

const WEEKS: u64 = 53;
pub(super) const GAMES: usize = 4;
/// Each has a digit.
const LATEST_GAMES: usize = 9;

pub(super) struct Stats {
    page: usize,
}

impl Stats {
    pub(super) fn new(page: usize, context: &Context) -> Stats {
        // Without the library it is not known which reviews can be served.
        context.library();
        let page = page.min(GAMES);
        Stats { page }
    }
}

pub(super) fn tell_figures<'a>(text: &'a mut Text, context: &Context) -> &'a mut Text {
    tell(
        text,
        words::figures(context.wording(), context.summary(), context.today()),
    )
}

fn tell(text: &mut Text, figures: impl IntoIterator<Item = (String, String)>) -> &mut Text {
    figures.into_iter().fold(text, |text, (name, figure)| {
        text.push(Block::Term((Tone::Dim, name), (Tone::Plain, figure)))
    })
}

pub(super) fn tell_best_runs(text: &mut Text, context: &Context) {
    let (wording, bests) = (context.wording(), &context.summary().best_runs);
    let rows = bests
        .iter()
        .map(|&(solved, date)| crate::text::practice::best_run(wording, solved, date));
    let heading = (!bests.is_empty()).then(|| say!(wording, "practice-best-runs"));
    text.gap()
        .each(Tone::Accent, heading)
        .each(Tone::Plain, rows);
}

pub(super) fn activity(context: &Context) -> Block {
    let (wording, today) = (context.wording(), context.today());
    let back = 7 * (WEEKS - 1) + u64::from(today.weekday().num_days_from_monday());
    let days: Vec<_> = (today - Days::new(back))
        .iter_days()
        .take_while(|&day| day <= today)
        .collect();
    let month = |monday: &chrono::NaiveDate| {
        (monday.day() <= 7).then(|| say!(wording, "date-month-short", month = monday.month()))
    };
    Block::Chart(Chart::Activity {
        months: days.iter().step_by(7).map(month).collect(),
        days: days
            .iter()
            .map(|day| context.summary().activity.get(day).copied().unwrap_or(0))
            .collect(),
        weekdays: wording.weekdays(),
    })
}

fn overview(text: &mut Text, context: &Context) {
    let (wording, weakest) = (context.wording(), practice::weakest(context.summary()));
    match weakest.is_empty() {
        true => tell_figures(text, context)
            .gap()
            .dim(say!(wording, "stats-no-weakness")),
        false => tell_figures(text, context)
            .gap()
            .heading(say!(wording, "stats-weakest")),
    };
    for (subject, tally) in weakest {
        text.numbered_choice(words::weakness(wording, &subject, tally));
    }
    tell(text.gap(), words::other_ratings(wording, context.summary()));
    text.gap().heading(say!(wording, "stats-rating"));
    let history = context.summary().rating.history();
    match history.first().zip(history.last()) {
        Some((first, last)) => text.push(Block::Chart(Chart::Rating {
            points: history.iter().map(|rated| rated.points).collect(),
            dates: [first, last].map(|rated| wording.short_date(rated.date)),
        })),
        None => text.dim(say!(wording, "stats-no-rating")),
    };
}

/// A bar for each length and theme, or for each rule.
fn accuracy(text: &mut Text, of_rules: bool, context: &Context) {
    let (wording, mut tallies) = (context.wording(), practice::tallies(context.summary()));
    tallies.retain(|(subject, _)| matches!(subject, Subject::Rule(_)) == of_rules);
    match (of_rules, tallies.is_empty()) {
        (true, true) => text.dim(say!(wording, "stats-no-quiz")),
        (true, false) => text,
        (false, true) => text.dim(say!(wording, "stats-no-puzzles")),
        (false, false) => text.dim(say!(wording, "stats-about-puzzles")),
    };
    for group in
        tallies.chunk_by(|(a, _), (b, _)| words::group(wording, a) == words::group(wording, b))
    {
        let bars = group.iter().map(|(subject, tally)| Bar {
            name: words::name(wording, subject),
            share: f64::from(tally.right) / f64::from(tally.tried),
            figures: words::accuracy(wording, subject, *tally),
        });
        text.gap()
            .heading(words::group(wording, &group[0].0))
            .push(Block::Chart(Chart::Bars(bars.collect())));
    }
}

/// The results against each opponent, and the latest games.
fn games(text: &mut Text, context: &Context) {
    let (wording, summary) = (context.wording(), context.summary());
    if summary.games.is_empty() {
        text.dim(say!(wording, "stats-no-games"));
        return;
    }
    let mut all = Vec::from_iter(summary.games_against_the_computer());
    all.sort_by_key(|it| (&it.engine, it.level));
    let bars = all
        .chunk_by(|a, b| (&a.engine, a.level) == (&b.engine, b.level))
        .map(|games| {
            let tally @ [won, drawn, _] = GameResult::tally(games.iter().copied());
            Bar {
                name: say!(
                    wording,
                    "as-heading",
                    text = words::opponent(wording, games[0])
                ),
                share: (2 * won + drawn) as f64 / (2 * games.len()) as f64,
                figures: words::results(wording, tally),
            }
        });
    text.push(Block::Chart(Chart::Bars(bars.collect())));
    text.gap().heading(say!(wording, "stats-latest-games"));
    for (date, game) in summary.games.iter().rev().take(LATEST_GAMES) {
        text.numbered_choice(words::game(wording, *date, game));
    }
}

impl Screen for Stats {
    fn view(&self, view: &mut View, context: &Context) {
        let wording = view.wording;
        view.title = say!(wording, "home-stats");
        view.standing = words::headline(wording, context.summary(), context.due().len());
        let names = vec![
            say!(wording, "stats-page-overview"),
            say!(wording, "stats-page-activity"),
            say!(wording, "stats-page-puzzles"),
            say!(wording, "stats-page-quiz"),
            say!(wording, "stats-page-games"),
        ];
        view.tabs = Some(Tabs {
            names,
            open: self.page,
        });
        match self.page {
            0 => overview(&mut view.text, context),
            1 => tell_best_runs(
                view.text
                    .heading(say!(wording, "stats-activity"))
                    .push(activity(context)),
                context,
            ),
            GAMES => games(&mut view.text, context),
            page => accuracy(&mut view.text, page == 3, context),
        }
        view.offer(Command::Browse, say!(wording, "action-calendar"));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::OpenTab(page) => self.page = page,
            Action::Do(_) => return Response::Open(Route::Calendar(context.daily())),
            Action::Choose(index) if self.page == GAMES => {
                let games = &context.summary().games;
                let (_, result) = &games[games.len() - 1 - index];
                let file = finished_game(&context.folder.games(), &result.game);
                return Response::open_or_tell(Route::of_game(&file, 0), context);
            }
            Action::Choose(index) => {
                match practice::weakest(context.summary()).swap_remove(index).0 {
                    Subject::Rule(rule) => return Response::Open(Route::Quiz(vec![rule], None)),
                    Subject::Puzzles(topic) => match context.library().set(&topic).cloned() {
                        None => context.notice(say!(context.wording(), "practice-no-puzzles")),
                        set => return Response::Open(Route::Puzzle(Series::Training(set, None))),
                    },
                }
            }
            _ => {}
        }
        Response::Stay
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some(Address::progress(self.page))
    }
}
