//! A game in progress.

mod coach;
mod opponent;
mod view;

use crate::app::action::{Action, Address, Command};
use crate::app::context::Context;
use crate::app::control::Control;
use crate::app::route::Route;
use crate::app::saved_games::{GameFile, SavedGames, Saving};
use crate::app::screen::{Response, Screen};
use crate::app::view::{View, say};
use crate::engine::SkillLevel;
use crate::platform::Location;
use crate::progress::Event;
use crate::shogi::game::Declaration;
use crate::shogi::{Color, Illegal, Move, Position, Square};
use crate::text::play as words;
use crate::trainer::play::advice::Warning;
use crate::trainer::play::results::next_level;
use crate::trainer::play::{Opponent, Play, Terms};
use coach::Adviser;
use opponent::Computer;

/// What stands between the learner and their move.
#[derive(Clone)]
enum Obstacle {
    Illegal(Move, Illegal),
    CannotDeclare(Declaration),
    /// The coach is still looking at the position.
    Unchecked(Move),
    /// The move waits for a yes.
    Warning(Move, Warning),
}

pub(super) struct PlayScreen {
    play: Play,
    file: GameFile,
    is_saved: bool,
    control: Control,
    computer: Computer,
    coach: Adviser,
    obstacle: Option<Obstacle>,
    /// The level that the end of this game has put on offer.
    next_level: Option<SkillLevel>,
}

impl PlayScreen {
    pub(super) fn new(start: Position, terms: Terms, context: &Context) -> PlayScreen {
        let file = GameFile::new(&context.folder.games(), context.now());
        PlayScreen::resume(file, Play::new(start, terms, context.now()))
    }

    /// The game in this file, or else the latest.
    pub(super) fn unfinished(wanted: Option<Location>, context: &Context) -> Option<PlayScreen> {
        let mut games = SavedGames::read(&context.folder.games())
            .unfinished
            .into_iter();
        let (file, play) = games.find(|(file, _)| {
            wanted
                .as_ref()
                .is_none_or(|it| it.path() == file.location.path())
        })?;
        Some(PlayScreen::resume(file, play))
    }

    fn resume(file: GameFile, play: Play) -> PlayScreen {
        PlayScreen {
            control: Control::at(Square::new(
                5,
                if play.terms.side == Color::Black {
                    6
                } else {
                    4
                },
            )),
            is_saved: !play.is_over() && !play.game().moves().is_empty(),
            play,
            file,
            computer: Computer::default(),
            coach: Adviser::default(),
            obstacle: None,
            next_level: None,
        }
    }

    /// The game has changed, so whatever was being thought about it is void.
    fn changed(&mut self, context: &mut Context) {
        self.computer.reset();
        (self.coach, self.obstacle) = (Adviser::default(), None);
        self.save(context);
        if self.play.is_over() {
            self.computer.game_over(self.play.game().winner());
        }
        if let Some(result) = self.play.result(self.file.name()) {
            context.record(Event::Game(result));
            self.next_level = next_level(context.summary());
            if let Some(level) = self.next_level {
                context.change_settings(|settings| settings.play.level = level);
            }
        }
    }

    fn save(&mut self, context: &mut Context) {
        let (wording, saved) = (context.wording(), self.file.save(&self.play));
        self.is_saved = saved.is_ok() && !self.play.game().moves().is_empty();
        match saved {
            Ok(Saving::InPlace) => {}
            Ok(Saving::Apart) => context.notice(say!(wording, "play-kept-apart")),
            Err(fault) => context.notice(words::not_saved(wording, &fault)),
        }
    }

    fn propose(&mut self, mv: Move, context: &mut Context) {
        let position = self.play.game().position();
        self.obstacle = match position.play(mv) {
            Err(reason) => Some(Obstacle::Illegal(mv, reason)),
            Ok(_) if !context.settings.play.coaching => None,
            Ok(_) if self.coach.advice.is_none() => Some(Obstacle::Unchecked(mv)),
            Ok(_) => self
                .coach
                .warning(position, mv)
                .map(|warning| Obstacle::Warning(mv, warning)),
        };
        if self.obstacle.is_none() {
            self.commit(mv, context);
        }
    }

    fn commit(&mut self, mv: Move, context: &mut Context) {
        if self.play.play(mv).is_ok() {
            self.changed(context);
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Response {
        match (command, self.obstacle.take()) {
            (Command::Yes, Some(Obstacle::Warning(mv, _))) => self.commit(mv, context),
            (_, Some(Obstacle::Warning(..))) => {}
            (Command::Undo, _) => {
                self.play.take_back();
                self.changed(context);
            }
            (Command::Hint, _) => self.coach.suggest(self.play.game(), context),
            (Command::GiveUp, _) => {
                self.play.resign();
                self.changed(context);
            }
            (Command::Done, _) => match self.play.declare() {
                Ok(()) => self.changed(context),
                Err(claim) => self.obstacle = Some(Obstacle::CannotDeclare(claim)),
            },
            (Command::SwitchMode, _) => {
                let coaching = !context.settings.play.coaching;
                context.change_settings(|settings| settings.play.coaching = coaching);
                context.notice(words::coaching(context.wording(), coaching));
            }
            (Command::Again, _) => self.computer.reset(),
            (Command::PlayOn, _) => {
                self.play.terms.opponent = Opponent::Level(context.settings.play.level);
                self.changed(context);
            }
            (Command::Examine | Command::Proceed, _) => {
                return Response::Open(Route::GameReview(Box::new(self.play.record()), usize::MAX));
            }
            (Command::Next, _) => {
                let mut terms = self.play.terms.clone();
                terms.opponent = self.next_level.map_or(terms.opponent, Opponent::Level);
                return Response::Replace(Route::NewGame(
                    Box::new(self.play.game().start().clone()),
                    terms,
                ));
            }
            _ => {}
        }
        Response::Stay
    }

    /// Tells whether time has just run out.
    fn run_clock(&mut self, context: &mut Context) -> bool {
        let was_over = self.play.is_over();
        self.play.tick(context.now());
        let has_run_out = self.play.is_over() && !was_over;
        has_run_out.then(|| self.changed(context)).is_some()
    }
}

impl Screen for PlayScreen {
    fn view(&self, view: &mut View, context: &Context) {
        self.show(view, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            _ if self.run_clock(context) => {}
            Action::Play(mv) => self.propose(mv, context),
            Action::BeginMove => self.obstacle = None,
            Action::Do(command) => return self.command(command, context),
            _ => {}
        }
        Response::Stay
    }

    fn control(&mut self) -> Option<&mut Control> {
        Some(&mut self.control)
    }

    fn tick(&mut self, context: &mut Context) {
        self.run_clock(context);
        self.coach.take_results();
        if let Some(Obstacle::Unchecked(mv)) = self.obstacle {
            self.propose(mv, context);
        }
        if self.computer.failure.is_some() {
            self.play.restart_turn();
        } else if self.play.awaits_machine()
            && let Some(choice) = self.computer.think(&self.play, context)
        {
            self.play.obey(choice);
            self.changed(context);
        }
        if self.play.awaits_person() {
            self.coach.watch(self.play.game(), context);
        }
    }

    fn cover(&mut self) {
        self.play.stop_clock();
    }

    fn leave(&mut self, context: &mut Context) {
        self.computer.shut_down();
        // Only the clock can have changed since the last move was saved.
        if !self.is_saved || self.play.terms.clock.is_some() && !self.play.is_over() {
            self.save(context);
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        self.is_saved.then(|| Address::game(&self.file.name()))
    }

    fn link(&self, _: &Context) -> Option<Address> {
        self.is_saved.then(|| Address::review(&self.play.record()))
    }
}
