//! Stepping through a game, with the mates that were missed or walked into.

use std::sync::Arc;

use super::Lobby;
use super::moves::{scene_at, with_moves};
use crate::content::plain;
use crate::notation::record::{Note, Record};
use crate::shogi::Color;
use crate::shogi::game::Game;
use crate::trainer::game_review::{self, Finding, Review};
use crate::trainer::library::{Set, Topic};
use crate::ui::puzzle::PuzzleScreen;
use crate::ui::text::play::{lobby::NEEDS_KINGS, review as words};
use crate::ui::{
    App, BoardEvent, BoardView, Frame, Input, Job, KeyHint, Mode, Paint, Panel, Response, Scene,
    Screen, Size, Tone, keys,
};

pub(crate) struct ReviewScreen {
    record: Record,
    game: Game,
    /// How many moves are on the board.
    plies: usize,
    board: BoardView,
    searching: Option<Job<Review>>,
    review: Review,
    /// The finding that the board stands before.
    chosen: Option<usize>,
    /// Its mate is hidden at first, for the learner to look for.
    shows_mate: bool,
}

impl ReviewScreen {
    pub(crate) fn new(record: Record) -> ReviewScreen {
        let copy = record.clone();
        ReviewScreen {
            game: Game::after(record.start.clone(), &record.moves()),
            record,
            plies: 0,
            board: BoardView::default(),
            searching: Some(Job::spawn(move |stop| Review::of(&copy, stop))),
            review: Review::default(),
            chosen: None,
            shows_mate: false,
        }
    }

    pub(super) fn at_the_end(record: Record) -> ReviewScreen {
        ReviewScreen {
            plies: record.main.steps.len(),
            ..ReviewScreen::new(record)
        }
    }

    fn finding(&self) -> Option<&Finding> {
        self.review.findings.get(self.chosen?)
    }

    fn go_to(&mut self, plies: usize) {
        (self.plies, self.shows_mate) = (plies.min(self.game.moves().len()), false);
        self.chosen = (self.review.findings.iter()).position(|it| it.ply == self.plies + 1);
    }

    fn choose(&mut self, index: usize) {
        if let Some(finding) = self.review.findings.get(index) {
            self.go_to(finding.ply - 1);
            self.chosen = Some(index);
        }
    }

    /// How many findings lie behind the board.
    fn passed(&self) -> usize {
        let behind = || {
            self.review
                .findings
                .partition_point(|it| it.ply <= self.plies)
        };
        self.chosen.unwrap_or_else(behind)
    }

    fn next_finding(&mut self, back: bool) {
        let count = self.review.findings.len().max(1);
        let step = if back {
            count - 1
        } else {
            usize::from(self.chosen.is_some())
        };
        self.choose((self.passed() + step) % count);
    }

    fn solve(&self, app: &App) -> Option<PuzzleScreen> {
        let puzzles = words::puzzles(&self.record, &self.review.findings);
        let set = Set {
            topic: Topic::Pack {
                title: words::players(&self.record),
                own: true,
            },
            puzzles: puzzles.into_iter().map(Arc::new).collect(),
        };
        Some(PuzzleScreen::in_set(&Arc::new(set), self.chosen?, app).recorded(false))
    }

    fn save(&self, app: &mut App) {
        let puzzles = words::puzzles(&self.record, &self.review.findings);
        if puzzles.is_empty() {
            return app.notice(words::NOTHING_TO_SAVE);
        }
        match game_review::save(&app.folder.puzzles(), words::PACK_TITLE, &puzzles) {
            Err(fault) => app.notice(fault),
            Ok(saved) => {
                app.notice(words::saved(&saved));
                app.forget_library();
                saved.events.into_iter().for_each(|event| app.record(event));
            }
        }
    }

    fn scene(&self) -> Scene {
        let mut scene = scene_at(&self.game, self.plies);
        scene.mode = Mode::Look;
        // In a game against the computer only the computer is named.
        if matches!(self.record.players.0, [Some(_), None]) {
            scene.viewpoint = Color::White;
            scene.hand_names.reverse();
        }
        if let Some(played) = self.finding().and_then(|finding| finding.played) {
            scene.marks.paint(played.to(), Paint::Bad);
            if let Some(from) = played.origin() {
                scene.marks.paint(from, Paint::Lit);
            }
        }
        scene
    }

    fn panel(&self, app: &App, rows: usize) -> Panel {
        let (position, findings) = (&self.game.positions()[self.plies], &self.review.findings);
        let mut panel = match self.searching {
            Some(_) => Panel::new().toned(Tone::Dim, words::SEARCHING),
            None => Panel::new().heading(words::summary(&self.review)),
        };
        let first =
            (self.passed().saturating_sub(rows / 2)).min(findings.len().saturating_sub(rows));
        for (index, finding) in findings.iter().enumerate().skip(first).take(rows) {
            panel = panel.choice(index, words::headline(finding), self.chosen == Some(index));
        }
        panel = panel.gap();
        if let Some(finding) = self.finding() {
            panel = panel.text(app.wording().finding(position, finding));
            if self.shows_mate {
                panel = panel.toned(Tone::Good, app.wording().mating_line(&finding.mate));
            }
        }
        let line = &self.record.main;
        if let Some(ending) = line.ending.filter(|_| self.plies == line.steps.len()) {
            panel = panel.toned(Tone::Strong, words::result(ending, position.turn()));
        }
        let notes = (line.steps[..self.plies].last()).map_or(&line.notes, |step| &step.notes);
        let comments = notes.iter().filter_map(Note::comment);
        comments.fold(panel, |panel, comment| {
            panel.toned(Tone::Dim, plain(comment))
        })
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        frame.title(
            words::title(&self.record),
            words::place(self.plies, self.game.moves().len()),
        );
        let rows = match frame.size {
            Size::Small => 2,
            Size::Medium => 5,
            Size::Large => 12,
        };
        let area = BoardView::panel_area(frame);
        let panel = with_moves(self.panel(app, rows), frame, area, &self.game, self.plies);
        self.board.draw(frame, &self.scene(), &panel);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        let mut keys = vec![
            KeyHint::new(Input::Left, "back"),
            KeyHint::new(Input::Right, "on"),
        ];
        if !self.review.findings.is_empty() {
            keys.extend([
                KeyHint::new(keys::NEXT, "next"),
                KeyHint::new(keys::ADD, "save all"),
            ]);
        }
        if self.chosen.is_some() {
            keys.extend([
                KeyHint::new(Input::Enter, "solve"),
                KeyHint::new(keys::SOLUTION, "show mate"),
            ]);
        }
        keys.extend([
            KeyHint::new(keys::PLAY_ON, "play from here"),
            KeyHint::group("Home End", "first, last"),
            KeyHint::new(keys::FLIP, "flip"),
        ]);
        keys
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        if self.board.handle(input, &self.scene(), app) != BoardEvent::Ignored {
            return Response::Handled;
        }
        match input {
            Input::Left | keys::UNDO => self.go_to(self.plies.saturating_sub(1)),
            Input::Right | Input::Char(' ') => self.go_to(self.plies + 1),
            Input::Home => self.go_to(0),
            Input::End => self.go_to(usize::MAX),
            Input::Down | Input::Tab | keys::NEXT => self.next_finding(false),
            Input::Up | Input::BackTab | keys::PREVIOUS => self.next_finding(true),
            Input::Choose(index) => self.choose(index),
            keys::SOLUTION => self.shows_mate = !self.shows_mate,
            keys::ADD if self.searching.is_none() => self.save(app),
            Input::Enter => match self.solve(app) {
                Some(puzzle) => return Response::open(puzzle),
                None => self.next_finding(false),
            },
            keys::PLAY_ON => {
                let position = &self.game.positions()[self.plies];
                if position.has_both_kings() {
                    return Response::open(Lobby::new(Some(position.clone()), app));
                }
                app.notice(NEEDS_KINGS);
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn busy(&self) -> bool {
        self.searching.is_some()
    }

    fn tick(&mut self, _app: &mut App) {
        if let Some(review) = self.searching.as_mut().and_then(Job::poll) {
            (self.review, self.searching) = (review, None);
            self.go_to(self.plies);
        }
    }
}
