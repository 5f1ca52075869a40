//! The quiz: a menu of drills, and a round of questions.

mod marks;
mod panels;
mod round;
mod sitting;
#[cfg(test)]
mod tests;

use sitting::Sitting;

use super::{App, Frame, Input, Item, KeyHint, Menu, MenuEvent, Panel, Response, Screen, Tone};
use crate::trainer::quiz::{Drill, History, Quiz, Rule};
use crate::ui::text::quiz as words;

/// The menu of drills.
pub(crate) fn open() -> Box<dyn Screen> {
    Box::new(Drills::default())
}

/// A round on these rules, or on the drop rules if none is given. With a seed, the questions are
/// the same for everyone; without, the rules that the learner has missed come more often.
pub(crate) fn start(app: &mut App, focus: &[Rule], seed: Option<u64>) -> Box<dyn Screen> {
    if app.settings.ascii && focus.iter().any(|rule| rule.drill() == Drill::Kanji) {
        app.notice(words::NEEDS_KANJI);
        return open();
    }
    let history = seed
        .is_none()
        .then(|| History::from_journal(app.journal().entries()));
    let (seed, focus) = (seed.unwrap_or_else(|| app.seed()), focus.to_vec());
    Box::new(Sitting::new(move || Quiz::new(seed, &focus, history)))
}

#[derive(Default)]
struct Drills {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Entry {
    Drill(Drill),
    Rule(Rule),
}

impl Entry {
    fn all() -> Vec<Entry> {
        let rules = Drill::Drops.rules().into_iter().map(Entry::Rule);
        Drill::ALL
            .into_iter()
            .map(Entry::Drill)
            .chain(rules)
            .collect()
    }

    fn rules(self) -> Vec<Rule> {
        match self {
            Entry::Drill(drill) => drill.rules(),
            Entry::Rule(rule) => vec![rule],
        }
    }
}

impl Screen for Drills {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let history = History::from_journal(app.journal().entries());
        let mut items = Vec::new();
        let mut about = Panel::new();
        for (index, entry) in Entry::all().into_iter().enumerate() {
            let (title, text) = match entry {
                Entry::Drill(drill) => (
                    words::drill_title(drill).into(),
                    words::drill_about(drill).into(),
                ),
                Entry::Rule(rule) => (words::rule_title(rule), app.wording().quiz_rule(rule)),
            };
            let mut missed = entry.rules();
            missed.retain(|&rule| history.recent_misses(rule) > 0);
            if index == Drill::ALL.len() {
                items.push(Item::header(words::ONE_RULE));
            }
            items.push(Item::new(&title).detail(if missed.is_empty() {
                ""
            } else {
                words::MISSED_LATELY
            }));
            if index == self.menu.selected {
                about = about.heading(title).text(text).gap();
                if matches!(entry, Entry::Drill(_)) && !missed.is_empty() {
                    about = about.toned(Tone::Dim, words::coming_more_often(&missed));
                }
            }
        }
        let summary = app.summary();
        frame.title(
            words::TITLE,
            words::record(summary.quiz_correct(), summary.quiz_answers()),
        );
        frame.menu(&mut self.menu, &items, &about);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        Menu::keys("start")
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        let entries = Entry::all();
        match self.menu.handle(input, entries.len()) {
            MenuEvent::Ignored => return Response::Ignored,
            MenuEvent::Moved => {}
            MenuEvent::Chosen(index) => match entries[index] {
                Entry::Drill(Drill::Kanji) if app.settings.ascii => app.notice(words::NEEDS_KANJI),
                entry => return Response::Open(start(app, &entry.rules(), None)),
            },
        }
        Response::Handled
    }
}
