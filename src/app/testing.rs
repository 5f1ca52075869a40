//! Drives the app through actions and views alone, on a platform in memory.

use std::sync::Arc;

use super::folder::DataFolder;
use super::view::{Block, Refresh, View};
use super::{Action, App, Command, Context, Route, Spot};
use crate::content::pack::PuzzleKind;
use crate::content::pack::testing::puzzle;
use crate::platform::memory::Memory;
use crate::progress::{Event, Outcome};
use crate::shogi::Square;
use crate::trainer::library::{Set, Topic};
use crate::trainer::settings::{Faces, Settings};

/// Opens the app on whatever `memory` holds. It has letters for faces, and seed 1.
pub(crate) fn app_on(memory: &Memory, open: impl FnOnce(&mut Context) -> Vec<Route>) -> App {
    let folder = DataFolder::new(memory.root());
    let mut context = Context::new(folder, Default::default(), memory.platform());
    context.settings = Settings {
        faces: Some(Faces::Letters),
        ..Settings::default()
    };
    let routes = open(&mut context);
    App::new(context, routes)
}

/// Lets one job or pause end. Tells whether there was any.
pub(crate) fn let_time_pass(memory: &Memory, view: &View) -> bool {
    match (memory.run_a_job(), view.refresh) {
        (false, Refresh::After(delay)) => memory.wait(delay),
        (has_run, _) => return has_run,
    }
    true
}

/// A set of puzzles, each a SFEN and its solution.
pub(crate) fn set_of(puzzles: &[(&str, &str)]) -> Route {
    let puzzles = puzzles
        .iter()
        .map(|(sfen, line)| Arc::new(puzzle(sfen, line)));
    Route::in_set(Set::titled("Golds".into(), puzzles.collect()), 0, true)
}

pub(crate) fn square(name: &str) -> Square {
    name.parse().unwrap()
}

impl App {
    pub(crate) fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    pub(crate) fn screen_name(&self) -> &'static str {
        self.screens.last().map_or("", |screen| screen.name())
    }

    /// The words of lessons and packs, which are their authors' and not in `locales/`.
    pub(crate) fn authored(&self) -> Vec<String> {
        let lessons = self
            .context
            .course()
            .listed(crate::content::lesson::Audience::Beginners)
            .into_iter();
        let of_lessons = lessons.flat_map(|it| {
            it.steps
                .iter()
                .map(|step| &step.text)
                .chain(&it.chapter)
                .chain(&it.part)
                .chain([&it.title])
        });
        let library = self.context.library();
        let of_packs = library.sets.iter().filter_map(|set| match &set.topic {
            Topic::Pack(title) => Some(title),
            _ => None,
        });
        let tactics = library.set(&Topic::Kind(PuzzleKind::Tactic)).unwrap();
        let of_packs = of_packs.chain(tactics.puzzles.iter().flat_map(|it| &it.source));
        of_lessons.cloned().chain(of_packs.cloned()).collect()
    }

    pub(crate) fn depth(&self) -> usize {
        self.screens.len()
    }
}

/// Tasks are sent as in a browser. The tests of the terminal run them as they are.
pub(crate) struct Learner {
    pub app: App,
    pub memory: Memory,
}

impl Learner {
    pub(crate) fn new(open: impl FnOnce(&mut Context) -> Vec<Route>) -> Learner {
        Learner::on(Memory::default(), open)
    }

    pub(crate) fn on(memory: Memory, open: impl FnOnce(&mut Context) -> Vec<Route>) -> Learner {
        let memory = memory.sending_tasks();
        let mut learner = Learner {
            app: app_on(&memory, open),
            memory,
        };
        learner.settle();
        learner
    }

    pub(crate) fn at(route: Route) -> Learner {
        Learner::new(|_| vec![route])
    }

    /// With that language's own faces.
    pub(crate) fn speaking(tag: &'static str, route: Route) -> Learner {
        Learner::on(Memory::default().in_language(tag), |context| {
            context.settings.faces = None;
            vec![route]
        })
    }

    pub(crate) fn at_home() -> Learner {
        Learner::new(|_| Vec::new())
    }

    pub(crate) fn view(&self) -> &View {
        self.app.view()
    }

    pub(crate) fn context(&mut self) -> &mut Context {
        self.app.context()
    }

    pub(crate) fn settle(&mut self) -> &mut Learner {
        self.app.act(Action::Tick);
        while let_time_pass(&self.memory, self.app.view()) {
            self.app.act(Action::Tick);
        }
        self
    }

    pub(crate) fn set_time(&mut self, time: &str) -> &mut Learner {
        self.memory.set_time(time.parse().unwrap());
        self.settle()
    }

    pub(crate) fn act(&mut self, action: Action) -> &mut Learner {
        self.app.act(action);
        self.settle()
    }

    /// Each must be on offer.
    #[track_caller]
    pub(crate) fn does(&mut self, commands: &[Command]) -> &mut Learner {
        for &command in commands {
            assert!(
                self.view().offer_of(command).is_some(),
                "no {command:?} in {}",
                self.words()
            );
            self.act(command.into());
        }
        self
    }

    pub(crate) fn enters(&mut self, line: &str) -> &mut Learner {
        self.act(Action::Enter(line.into()))
    }

    /// Moves with spaces between them.
    pub(crate) fn plays(&mut self, moves: &str) -> &mut Learner {
        moves
            .split(' ')
            .fold(self, |learner, mv| learner.enters(mv))
    }

    pub(crate) fn selects(&mut self, square: Square) -> &mut Learner {
        self.act(Action::Select(Spot::Square(square)))
    }

    /// The tab, row or choice that has this text.
    #[track_caller]
    pub(crate) fn chooses(&mut self, text: &str) -> &mut Learner {
        let view = self.view();
        let tab = view
            .tabs
            .iter()
            .flat_map(|tabs| &tabs.names)
            .position(|name| name == text);
        let choices = view.text.blocks().iter().filter_map(|block| match block {
            Block::Choice { text, .. } => Some(text),
            _ => None,
        });
        let row = view
            .list
            .iter()
            .map(|row| &row.label)
            .chain(choices)
            .position(|it| it.contains(text));
        match tab.map(Action::OpenTab).or(row.map(Action::Choose)) {
            Some(action) => self.act(action),
            None => panic!("no {text:?} in {}", self.words()),
        }
    }

    /// All that the view says, in one line.
    pub(crate) fn words(&self) -> String {
        let view = self.view();
        let mut words = vec![view.title.clone(), view.standing.clone()];
        for row in &view.list {
            words.extend(row.header.clone());
            words.push(format!(
                "{} {} {}",
                if row.done { "✓" } else { "" },
                row.label,
                row.detail
            ));
        }
        words.extend(view.text.blocks().iter().map(|block| match block {
            Block::Paragraph(spans) => spans.iter().map(|(_, text)| text.as_str()).collect(),
            Block::Term((_, term), (_, meaning)) => format!("{term} {meaning}"),
            Block::Keys(_, text, _) | Block::Choice { text, .. } | Block::Button(_, text) => {
                text.clone()
            }
            Block::Moves(list) => list.moves.join(" "),
            Block::Gap | Block::Chart(_) => String::new(),
        }));
        words.extend(view.form.iter().map(|field| field.value.clone()));
        words.extend(view.tray.iter().map(|tray| tray.caption.clone()));
        words.extend(view.prompt.iter().map(|prompt| prompt.hint.clone()));
        words.extend(
            view.confirmation
                .iter()
                .map(|question| question.text.clone()),
        );
        words.extend(view.notice.clone());
        Vec::from_iter(words.join(" ").split_whitespace()).join(" ")
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Learner {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        assert!(
            self.words().contains(&text),
            "no {text:?} in {}",
            self.words()
        );
        self
    }

    #[track_caller]
    pub(crate) fn sees_no(&mut self, text: &str) -> &mut Learner {
        assert!(!self.words().contains(text), "{text:?} in {}", self.words());
        self
    }

    /// Of the attempts in the journal, with the misses of each.
    pub(crate) fn outcomes(&mut self) -> Vec<(Outcome, u32)> {
        let entries = self.context().journal().entries().iter();
        let attempts = entries.filter_map(|entry| match &entry.event {
            Event::Attempt(attempt) => Some((attempt.outcome, attempt.misses)),
            _ => None,
        });
        attempts.collect()
    }
}
