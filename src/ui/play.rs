//! A game in progress.

mod coach;
mod lobby;
mod machine;
mod moves;
mod picture;
mod review;
#[cfg(test)]
mod tests;

pub(super) use lobby::Lobby;
pub(super) use review::ReviewScreen;

use super::{App, BoardEvent, BoardView, Frame, Input, KeyHint, Response, Screen, keys};
use crate::shogi::game::Declaration;
use crate::shogi::{Color, Illegal, Move, Position, Square};
use crate::trainer::play::advice::Warning;
use crate::trainer::play::shelf::{Kept, Slot};
use crate::trainer::play::{Opponent, Play, Terms};
use crate::ui::text::play as words;
use coach::Coach;
use machine::Machine;

/// What stands between the learner and their move.
#[derive(Clone, Copy)]
enum Remark {
    Illegal(Move, Illegal),
    CannotDeclare(Declaration),
    /// The move waits for a yes.
    Warning(Move, Warning),
    Resigning,
}

pub(super) struct PlayScreen {
    play: Play,
    slot: Slot,
    is_saved: bool,
    board: BoardView,
    machine: Machine,
    coach: Coach,
    remark: Option<Remark>,
}

/// The lobby, and on it the game that was asked for, or else the one that was left unfinished.
pub(super) fn open(asked: Option<(Position, Terms)>, app: &mut App) -> Vec<Box<dyn Screen>> {
    let lobby = Lobby::new(None, app);
    let game = match asked {
        Some((start, terms)) => Some(PlayScreen::new(start, terms, app)),
        None => lobby.unfinished(0),
    };
    let game = game.map(|game| Box::new(game) as Box<dyn Screen>);
    [Box::new(lobby) as Box<dyn Screen>]
        .into_iter()
        .chain(game)
        .collect()
}

impl PlayScreen {
    fn new(start: Position, terms: Terms, app: &App) -> PlayScreen {
        let slot = Slot::new(&app.folder.games(), app.now());
        PlayScreen::resume(slot, Play::new(start, terms, app.now()))
    }

    fn resume(slot: Slot, play: Play) -> PlayScreen {
        let rank = if play.terms.side == Color::Black {
            6
        } else {
            4
        };
        PlayScreen {
            board: Square::new(5, rank).map(BoardView::at).unwrap_or_default(),
            is_saved: !play.is_over() && !play.game().moves().is_empty(),
            play,
            slot,
            machine: Machine::default(),
            coach: Coach::default(),
            remark: None,
        }
    }

    /// The game has changed, so whatever was being thought about it is void.
    fn changed(&mut self, app: &mut App) {
        self.machine.reset();
        if self.play.is_over() {
            self.machine.game_over(self.play.game().winner());
        }
        (self.coach, self.remark) = (Coach::default(), None);
        self.save(app);
    }

    fn save(&mut self, app: &mut App) {
        let saved = self.slot.save(&self.play);
        self.is_saved = saved.is_ok() && !self.play.game().moves().is_empty();
        match saved {
            Ok(Kept::InPlace) => {}
            Ok(Kept::Apart) => app.notice(words::KEPT_APART),
            Err(fault) => app.notice(words::not_saved(&fault)),
        }
    }

    fn propose(&mut self, mv: Move, app: &mut App) {
        let position = self.play.game().position();
        self.remark = match position.play(mv) {
            Err(reason) => Some(Remark::Illegal(mv, reason)),
            Ok(_) if !app.settings.play.coaching => None,
            Ok(_) => (self.coach.warning(self.play.game(), mv))
                .map(|warning| Remark::Warning(mv, warning)),
        };
        if self.remark.is_none() {
            self.commit(mv, app);
        }
    }

    fn commit(&mut self, mv: Move, app: &mut App) {
        if self.play.play(mv).is_ok() {
            self.changed(app);
        }
    }

    fn is_asking(&self) -> bool {
        matches!(self.remark, Some(Remark::Warning(..) | Remark::Resigning))
    }

    /// Enter is no yes, since it has just been pressed to make the move.
    fn answer(&mut self, input: Input, app: &mut App) -> Response {
        match (input, self.remark) {
            (keys::YES, Some(Remark::Warning(mv, _))) => self.commit(mv, app),
            (keys::YES, _) => {
                self.play.resign();
                self.changed(app);
            }
            (keys::NO | keys::UNDO | Input::Esc | Input::Backspace | Input::Enter, _) => {
                self.remark = None
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn command(&mut self, input: Input, app: &mut App) -> Response {
        let (is_over, is_our_turn) = (self.play.is_over(), self.play.awaits_person());
        match input {
            keys::UNDO if self.play.take_back_point().is_some() => {
                self.play.take_back();
                self.changed(app);
            }
            keys::HINT if is_our_turn => {
                self.remark = None;
                self.coach.suggest(self.play.game());
            }
            keys::GIVE_UP if is_our_turn => self.remark = Some(Remark::Resigning),
            keys::DONE if is_our_turn => match self.play.declare() {
                Ok(()) => self.changed(app),
                Err(claim) => self.remark = Some(Remark::CannotDeclare(claim)),
            },
            keys::MODE => {
                let coaching = !app.settings.play.coaching;
                app.change_settings(|settings| settings.play.coaching = coaching);
                app.notice(words::coaching(coaching));
                self.remark = None;
            }
            keys::AGAIN if self.machine.failure().is_some() => self.machine.reset(),
            keys::PLAY_ON if self.machine.failure().is_some() => {
                self.play.terms.opponent = Opponent::Level(app.settings.play.level);
                self.changed(app);
            }
            keys::EXAMINE | Input::Enter if is_over || input != Input::Enter => {
                self.play.stop_clock();
                return Response::open(ReviewScreen::at_the_end(self.play.record()));
            }
            keys::NEXT if is_over => return Response::Back,
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn run_clock(&mut self, app: &mut App) {
        let was_over = self.play.is_over();
        self.play.tick(app.now());
        if self.play.is_over() && !was_over {
            self.changed(app);
        }
    }
}

impl Screen for PlayScreen {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        self.picture(frame, app);
    }

    fn keys(&self, app: &App) -> Vec<KeyHint> {
        self.board.keys(&self.scene(), self.own_keys(app))
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        self.run_clock(app);
        if input == keys::HELP || input == keys::GUIDE && !self.board.is_in_mid_question() {
            self.play.stop_clock();
        }
        if self.is_asking() && !self.board.would_begin_move(input) {
            return self.answer(input, app);
        }
        self.remark = self.remark.filter(|_| !self.is_asking());
        match self.board.handle(input, &self.scene(), app) {
            BoardEvent::Ignored => return self.command(input, app),
            BoardEvent::Move(mv) if self.play.awaits_person() => self.propose(mv, app),
            _ => {}
        }
        Response::Handled
    }

    fn busy(&self) -> bool {
        self.coach.is_busy() || self.play.awaits_machine() && self.machine.failure().is_none()
    }

    fn shows_a_clock(&self) -> bool {
        self.play.terms.clock.is_some() && !self.play.is_over()
    }

    fn tick(&mut self, app: &mut App) {
        self.run_clock(app);
        if self.machine.failure().is_some() {
            self.play.restart_turn();
        } else if self.play.awaits_machine()
            && let Some(choice) = self.machine.think(&self.play, app)
        {
            self.play.obey(choice);
            self.changed(app);
        }
        if self.play.awaits_person() {
            self.coach.watch(self.play.game());
        }
    }

    fn leave(&mut self, app: &mut App) {
        self.machine.shut_down();
        // Only the clock can have changed since the last move was saved.
        if !self.is_saved || self.shows_a_clock() {
            self.save(app);
        }
    }
}
