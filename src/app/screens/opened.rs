//! What a link or some files hold, and what can be done with it. Looking at it stores nothing.

use std::sync::Arc;

use crate::app::action::{Action, Address};
use crate::app::context::Context;
use crate::app::exercise;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Board, HandName, Tone, View, say};
use crate::content::collection::{self, Found};
use crate::content::pack::Pack;
use crate::content::{Source, saving};
use crate::notation::record::Record;
use crate::shogi::{Color, Position};
use crate::text::play::review::players;
use crate::trainer::editor::Editor;
use crate::trainer::library::Set;

/// Enough to start mending a file with.
const FAULTS_SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Review,
    Solve,
    Board,
    Play,
    Edit,
    Keep,
    /// Keep it, and solve it.
    Homework,
}

pub(super) struct Opened {
    address: Option<Address>,
    pack: Pack,
    /// If there is just one.
    record: Option<Record>,
    faults: Vec<String>,
    is_kept: bool,
    focus: usize,
}

impl Opened {
    pub(super) fn new(sources: &[Source], address: Option<Address>, context: &Context) -> Opened {
        let records = sources.iter().filter(|it| !collection::is_pack(it));
        let mut readings = records.flat_map(|it| Record::read_all(it.text()));
        let record = match (readings.next(), readings.next(), sources.len()) {
            (Some(Ok(only)), None, 1) => Some(only.record),
            _ => None,
        };
        let mut found = Found::join(sources.iter().map(collection::found_in));
        if sources.len() > 1 {
            let title = say!(context.wording(), "import-default-pack");
            found.pack = Pack::new(title, found.pack.puzzles);
        }
        if let ([only], Some(_)) = (&mut found.pack.puzzles[..], &record) {
            only.title
                .take_if(|it| *it == found.pack.title && address.is_some());
        }
        // A position that is no mate problem has other uses.
        if record.is_some() {
            found.faults.clear();
        }
        let assumed =
            (found.assumed.iter()).map(|it| crate::text::record::notice(context.wording(), it));
        let faults = found
            .faults
            .iter()
            .chain(&found.notices)
            .map(ToString::to_string);
        Opened {
            address,
            faults: faults.chain(assumed).collect(),
            pack: found.pack,
            record,
            is_kept: false,
            focus: 0,
        }
    }

    /// Where a game stops, or where the only problem begins.
    fn position(&self) -> Option<Position> {
        match (&self.record, &self.pack.puzzles[..]) {
            (Some(game), _) if game.is_whole_game() => game.positions().last(),
            (Some(record), _) => Some(record.start.clone()),
            (None, [only]) => Some(only.position().clone()),
            _ => None,
        }
    }

    fn is_a_game(&self) -> bool {
        let is_played = |it: &Record| it.is_whole_game() && !it.main.steps.is_empty();
        self.record.as_ref().is_some_and(is_played)
    }

    fn uses(&self) -> Vec<Use> {
        if self.pack.is_homework && !self.pack.puzzles.is_empty() {
            return vec![Use::Homework];
        }
        let position = self.position();
        let is_a_problem = !self.pack.puzzles.is_empty() && position != Some(Position::start());
        let is_a_problem = is_a_problem && !self.is_a_game();
        let all = [
            (Use::Review, self.is_a_game()),
            (Use::Solve, is_a_problem),
            (Use::Board, self.record.is_some()),
            (
                Use::Play,
                position.as_ref().is_some_and(|it| it.has_both_kings()),
            ),
            (Use::Edit, position.is_some()),
            (Use::Keep, is_a_problem && !self.is_kept),
        ];
        Vec::from_iter(
            all.into_iter()
                .filter_map(|(it, works)| works.then_some(it)),
        )
    }

    fn keep(&mut self, context: &mut Context) {
        let file = saving::pack_file(&context.folder.puzzles(), &self.pack.title);
        match saving::append(&file, &self.pack.title, &self.pack.puzzles) {
            Ok(appended) => {
                let (count, title) = (appended.added, &self.pack.title);
                context.notice(say!(context.wording(), "files-kept", count, title));
                context.pack_changed(appended.backup);
                (self.is_kept, self.focus) = (true, 0);
            }
            Err(fault) => context.notice(fault),
        }
    }

    fn route(&self, chosen: Use, context: &Context) -> Option<Route> {
        let record = || self.record.clone().map(Box::new);
        Some(match chosen {
            Use::Review => Route::GameReview(record()?, 0),
            Use::Board => Route::AnalysisBoard(record()?, 0),
            Use::Play => Route::Lobby(self.position().map(Box::new)),
            Use::Edit => {
                let puzzle = self.pack.puzzles.first().filter(|_| !self.is_a_game());
                let editor = Editor::new(self.position()?.setup(), puzzle.cloned());
                Route::Editor(Box::new(editor), Vec::new())
            }
            Use::Solve | Use::Keep | Use::Homework => {
                Route::of_set(Arc::new(Set::of_pack(self.pack.clone())), context.summary())
            }
        })
    }
}

impl Screen for Opened {
    fn view(&self, view: &mut View, context: &Context) {
        let (wording, uses, count) = (view.wording, self.uses(), self.pack.puzzles.len());
        view.title.clone_from(&self.pack.title);
        view.board = match (self.position(), self.pack.puzzles.first()) {
            (Some(position), _) if self.record.is_some() => {
                Some(Board::of(&position, None).seen_by(Color::Black, Color::ALL.map(HandName::Of)))
            }
            (_, first) => first.map(|puzzle| exercise::board(puzzle, &[])),
        };
        let text = &mut view.text;
        match &self.record {
            _ if uses.is_empty() => text.heading(say!(wording, "files-nothing-to-open")),
            Some(game) if self.is_a_game() => text.heading(players(wording, game)),
            Some(record) => {
                text.heading(say!(wording, "files-position", side = record.start.turn()))
            }
            None => {
                let solved = self
                    .pack
                    .puzzles
                    .iter()
                    .filter(|it| context.summary().solved(&it.id));
                text.heading(say!(
                    wording,
                    "files-puzzles",
                    count,
                    solved = solved.count()
                ))
            }
        };
        let more = self.faults.len().saturating_sub(FAULTS_SHOWN);
        text.each(Tone::Bad, self.faults.iter().take(FAULTS_SHOWN).cloned())
            .each(
                Tone::Bad,
                (more > 0).then(|| say!(wording, "files-more-faults", more)),
            )
            .gap();
        for it in &uses {
            text.choice(match it {
                Use::Review => say!(wording, "files-review"),
                Use::Solve => say!(wording, "files-solve", count),
                Use::Board => say!(wording, "analysis-board"),
                Use::Play => say!(wording, "files-play"),
                Use::Edit => say!(wording, "files-edit"),
                Use::Keep => say!(wording, "files-keep"),
                Use::Homework => say!(wording, "homework-begin"),
            });
        }
        if !uses.is_empty() {
            view.focus_on(self.focus, say!(wording, "action-go"));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Focus(index) => self.focus = index,
            Action::Choose(index) => match self.uses()[index] {
                Use::Keep => self.keep(context),
                chosen => {
                    if chosen == Use::Homework {
                        context.keep_homework(&self.pack);
                    }
                    return self
                        .route(chosen, context)
                        .map_or(Response::Stay, Response::Open);
                }
            },
            _ => {}
        }
        Response::Stay
    }

    fn address(&self, _: &Context) -> Option<Address> {
        self.address.clone()
    }

    fn link(&self, _: &Context) -> Option<Address> {
        self.address.clone().or_else(|| match &self.record {
            Some(game) if self.is_a_game() => Some(Address::review(game)),
            _ => (!self.pack.puzzles.is_empty()).then(|| Address::pack(&self.pack)),
        })
    }
}
