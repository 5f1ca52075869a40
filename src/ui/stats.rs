//! The learner's progress, on four pages.

#[cfg(test)]
mod tests;

use super::calendar::Calendar;
use super::puzzle::PuzzleScreen;
use super::{
    App, Frame, Input, KeyHint, Panel, Rect, Response, Screen, Style, Tone, keys, quiz, run,
};
use crate::trainer::practice::{self, Subject};
use crate::ui::text::stats::charts::Charts;
use crate::ui::text::{home, practice::NO_PUZZLES, stats as words};

const NAME_WIDTH: usize = 19;
const FIGURES_WIDTH: usize = 22;
/// A click on a page's name is a choice from this index on, after those of the weak spots.
const FIRST_PAGE: usize = 10;

pub(super) struct Stats {
    page: usize,
}

impl Stats {
    pub(super) fn new(app: &mut App) -> Stats {
        // Without the library it is not known which reviews can be served.
        app.library();
        Stats { page: 0 }
    }

    fn draw_names(&self, frame: &mut Frame) {
        let Rect { mut x, y, .. } = frame.inner();
        for (page, name) in words::PAGES.into_iter().enumerate() {
            let style = match page == self.page {
                true => Style::from(Tone::Accent).raised(true),
                false => Tone::Dim.into(),
            };
            let end = frame.canvas.put(x, y, &format!(" {name} "), style);
            frame.button(
                Rect::new(x, y, end - x, 1),
                Input::Choose(FIRST_PAGE + page),
            );
            x = end + 1;
        }
    }
}

fn figures_and_weakest(app: &App, charts: Charts) -> Panel {
    let (summary, mut page) = (app.summary(), Panel::new());
    let figures = words::figures(summary, app.today());
    let spans = |(name, figure): &(String, String)| {
        [
            (Tone::Dim, format!("{name:<14}")),
            (Tone::Plain, format!("{figure:<14}")),
        ]
    };
    let [streak, puzzles, lessons, quiz] = figures.each_ref().map(spans);
    for (left, right) in [(streak, puzzles), (lessons, quiz)] {
        page = match charts.width >= 70 {
            true => page.spans(left.into_iter().chain(right)),
            false => page.spans(left).spans(right),
        };
    }
    page = page.gap();
    let weakest = practice::weakest(summary);
    page = match weakest.is_empty() {
        true => page.toned(Tone::Dim, words::NO_WEAKNESS),
        false => page.heading(words::WEAKEST),
    };
    for (index, (subject, tally)) in weakest.iter().enumerate() {
        let text = format!("{}  {}", index + 1, words::weakness(subject, *tally));
        page = page.choice(index, text, false);
    }
    page
}

/// The chart takes the rows that the rest leaves.
fn overview(app: &App, charts: Charts, frame: &Frame, area: Rect) -> Panel {
    let page = figures_and_weakest(app, charts)
        .gap()
        .heading(words::RATING);
    let height = area
        .height
        .saturating_sub(frame.rows_of(&page, area.width) + 1);
    let mut chart = charts.rating(
        Default::default(),
        app.summary().rating.history(),
        height.clamp(3, 14),
    );
    let dates = chart.pop().unwrap_or(words::NO_RATING.into());
    let page = chart
        .into_iter()
        .fold(page, |page, row| page.toned(Tone::Good, row));
    page.toned(Tone::Dim, dates)
}

fn activity(app: &App, charts: Charts) -> Panel {
    let grid = charts.activity(Default::default(), &app.summary().activity, app.today());
    let page = grid
        .into_iter()
        .fold(Panel::new().heading(words::ACTIVITY), Panel::text);
    run::with_bests(page.gap(), app)
}

/// A bar for each length and theme, or for each rule.
fn accuracy(app: &App, charts: Charts, of_rules: bool) -> Panel {
    let mut tallies = practice::tallies(app.summary());
    tallies.retain(|(subject, _)| matches!(subject, Subject::Rule(_)) == of_rules);
    let mut page = match (of_rules, tallies.is_empty()) {
        (true, true) => Panel::new().toned(Tone::Dim, words::NO_QUIZ),
        (true, false) => Panel::new(),
        (false, true) => Panel::new().toned(Tone::Dim, words::NO_PUZZLES),
        (false, false) => Panel::new().toned(Tone::Dim, words::ABOUT_PUZZLES),
    };
    let length = charts
        .width
        .saturating_sub(NAME_WIDTH + FIGURES_WIDTH + 2)
        .min(30);
    for group in tallies.chunk_by(|(a, _), (b, _)| words::group(a) == words::group(b)) {
        page = page.gap().heading(words::group(&group[0].0));
        for (subject, tally) in group {
            let [right, wrong] = charts.bar(*tally, length);
            page = page.spans([
                (
                    Tone::Plain,
                    format!("{:<NAME_WIDTH$.NAME_WIDTH$} ", words::name(subject)),
                ),
                (Tone::Good, right),
                (Tone::Dim, wrong),
                (
                    Tone::Plain,
                    format!(" {}", words::accuracy(subject, *tally)),
                ),
            ]);
        }
    }
    page
}

fn practise(weakness: usize, app: &mut App) -> Response {
    match practice::weakest(app.summary()).into_iter().nth(weakness) {
        Some((Subject::Rule(rule), _)) => Response::Open(quiz::start(app, &[rule], None)),
        Some((Subject::Puzzles(topic), _)) => {
            let set = app.library().set(&topic).cloned();
            match set.and_then(|set| PuzzleScreen::training(Some(set), None, app)) {
                Some(screen) => Response::open(screen),
                None => {
                    app.notice(NO_PUZZLES);
                    Response::Handled
                }
            }
        }
        None => Response::Ignored,
    }
}

impl Screen for Stats {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        frame.title(
            home::STATS.0,
            words::headline(app.summary(), app.due().len()),
        );
        self.draw_names(frame);
        let area = frame.inner().skip(0, 2);
        let charts = Charts {
            ascii: frame.settings.ascii,
            width: area.width,
        };
        let page = match self.page {
            0 => overview(app, charts, frame, area),
            1 => activity(app, charts),
            page => accuracy(app, charts, page == 3),
        };
        frame.panel(area, &page);
    }

    fn keys(&self, app: &App) -> Vec<KeyHint> {
        let mut keys = vec![KeyHint::group("←→", "page")];
        let numbers = ["1", "1 2", "1 2 3"].into_iter();
        let numbers = numbers
            .take(practice::weakest(app.summary()).len())
            .next_back();
        keys.extend(numbers.map(|numbers| KeyHint::group(numbers, "practise")));
        keys.push(KeyHint::new(keys::CALENDAR, "calendar"));
        keys
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        let pages = words::PAGES.len();
        self.page = match input {
            Input::Right | Input::Tab => (self.page + 1) % pages,
            Input::Left | Input::BackTab => (self.page + pages - 1) % pages,
            Input::Choose(index @ FIRST_PAGE..) => index - FIRST_PAGE,
            Input::Choose(index) => return practise(index, app),
            Input::Char(digit @ '1'..='3') => return practise(digit as usize - '1' as usize, app),
            keys::CALENDAR => return Response::open(Calendar::at(app.today())),
            _ => return Response::Ignored,
        };
        Response::Handled
    }
}
