//! A game with its analysis: the graph, the summary, and each mistake to look into or to try again.

mod analysing;
mod view;

use std::cell::OnceCell;
use std::rc::Rc;

use crate::app::action::{Action, Address, Command};
use crate::app::context::Context;
use crate::app::control::Control;
use crate::app::route::{Route, Series};
use crate::app::screen::{Response, Screen};
use crate::app::view::{View, Wording, say};
use crate::content::lesson::Lesson;
use crate::content::pack::Puzzle;
use crate::engine::Judgement;
use crate::notation::record::Record;
use crate::shogi::Color;
use crate::shogi::game::Game;
use crate::text::play::review as words;
use crate::trainer::analysis::{Mistake, Report};
use analysing::Analysing;

/// What the text is about.
enum Subject {
    /// With the index of the moment that is in focus.
    Summary(usize),
    Move,
    /// The line that punishes the move on the board, or the better one, of which so many moves are shown.
    Line {
        is_better: bool,
        shown: usize,
    },
}

pub(super) struct GameReviewScreen {
    record: Record,
    game: Game,
    /// How many of the game's moves are on the board.
    plies: usize,
    subject: Subject,
    /// Whose mistakes are of interest, unless both sides' are.
    side: Option<Color>,
    control: Control,
    analysing: Analysing,
    address: OnceCell<Address>,
}

impl GameReviewScreen {
    pub(super) fn new(record: Record, plies: usize) -> GameReviewScreen {
        let game = Game::after(record.start.clone(), &record.moves());
        GameReviewScreen {
            plies: plies.min(game.moves().len()),
            subject: Subject::Summary(0),
            side: record.unnamed_side(),
            control: Control::default(),
            analysing: Analysing::new(&game),
            address: OnceCell::new(),
            game,
            record,
        }
    }

    fn report(&self) -> &Report {
        &self.analysing.report
    }

    /// Of the move on the board.
    fn mistake(&self) -> Option<&Mistake> {
        self.report().mistake(self.plies)
    }

    fn sides(&self) -> impl Iterator<Item = Color> {
        (Color::ALL.into_iter()).filter(|&color| self.side.is_none_or(|side| side == color))
    }

    /// For the strongest habit.
    fn lesson<'a>(&self, context: &'a Context) -> Option<&'a Rc<Lesson>> {
        let habits = self.sides().filter_map(|side| self.report().habit(side));
        let (cause, _) = habits.max_by_key(|&(_, count)| count)?;
        context.course().lesson(cause.id_and_lesson().1)
    }

    /// From this ply on, leaving out the inaccuracies after it.
    fn puzzles(&self, from: usize, side: Option<Color>, wording: Wording) -> Vec<Puzzle> {
        let is_wanted = |&(ply, it): &(usize, &Mistake)| {
            ply == from || ply > from && it.judgement > Judgement::Inaccuracy
        };
        let mistakes = self.report().mistakes(side).filter(is_wanted);
        Vec::from_iter(
            mistakes.filter_map(|(ply, it)| it.puzzle(words::source(wording, &self.record, ply))),
        )
    }

    fn focus_on_moment(&mut self, index: usize) {
        let moment = self.report().moments(self.side).get(index).map(|it| it.0);
        (self.subject, self.plies) = (Subject::Summary(index), moment.unwrap_or(self.plies));
    }

    /// Past the last mistake, and before the first, comes the summary.
    fn go_to_mistake(&mut self, is_back: bool) {
        let mut plies = self.report().mistakes(self.side).map(|(ply, _)| ply);
        let found = match (&self.subject, is_back) {
            (Subject::Summary(_), false) => plies.next(),
            (Subject::Summary(_), true) => plies.next_back(),
            (_, false) => plies.find(|&ply| ply > self.plies),
            (_, true) => plies.rfind(|&ply| ply < self.plies),
        };
        drop(plies);
        match found {
            Some(ply) => (self.subject, self.plies) = (Subject::Move, ply),
            None => self.focus_on_moment(0),
        }
    }

    fn step(&mut self, command: Command) {
        let lengths = (self.mistake()).map_or([0; 2], |it| {
            [it.played_line().len(), it.better_line().len()]
        });
        if let Subject::Line { is_better, shown } = &mut self.subject {
            *shown = (command.step(*shown, lengths[usize::from(*is_better)])).unwrap_or(*shown);
        } else if let Some(plies) = command.step(self.plies, self.game.moves().len()) {
            (self.subject, self.plies) = (Subject::Move, plies);
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Response {
        let (wording, position) = (context.wording(), &self.game.positions()[self.plies]);
        match (command, &self.subject) {
            (Command::Cancel, Subject::Line { .. }) => self.subject = Subject::Move,
            (Command::Cancel, _) => self.analysing.stop(),
            (Command::ThinkLonger, _) => self.analysing.resume(),
            (Command::Next | Command::NextItem, _) => self.go_to_mistake(false),
            (Command::Previous | Command::PreviousItem, _) => self.go_to_mistake(true),
            (Command::Proceed | Command::Again, _) if self.mistake().is_some() => {
                let puzzles = self.puzzles(self.plies, Some(!position.turn()), wording);
                return Response::Open(Route::Puzzle(Series::Mistakes(puzzles)));
            }
            (Command::Proceed, _) => self.go_to_mistake(false),
            (Command::Why, _) => {
                self.subject = Subject::Line {
                    is_better: false,
                    shown: 2,
                }
            }
            (Command::Solution, _) => {
                self.subject = Subject::Line {
                    is_better: true,
                    shown: 1,
                }
            }
            (Command::Done, _) => self.focus_on_moment(0),
            (Command::SwitchMode, _) => {
                self.side = Command::NextItem.after(self.side, Color::ALL.into());
                self.focus_on_moment(0);
            }
            (Command::Save, _) => match &self.puzzles(0, self.side, wording)[..] {
                [] => context.notice(say!(wording, "analysis-nothing-to-save")),
                puzzles => {
                    let added = context.keep_for_review(puzzles);
                    added.into_iter().for_each(|it| {
                        context.notice(say!(wording, "play-puzzles-saved", count = it))
                    });
                }
            },
            (Command::NextLevel, _) => {
                let route = |it| Route::Lesson(Rc::clone(it), context.audience(), Some(0));
                return self
                    .lesson(context)
                    .map(route)
                    .map_or(Response::Stay, Response::Open);
            }
            (Command::Examine, _) => {
                return Response::Open(Route::AnalysisBoard(
                    Box::new(self.record.clone()),
                    self.plies,
                ));
            }
            (Command::PlayOn, _) => {
                return Response::open_or_tell(Route::playing_on(position, wording), context);
            }
            (step, _) => self.step(step),
        }
        Response::Stay
    }
}

impl Screen for GameReviewScreen {
    fn view(&self, view: &mut View, context: &Context) {
        self.show(view, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Focus(index) => self.focus_on_moment(index),
            Action::Choose(_) => self.subject = Subject::Move,
            Action::Do(command) => return self.command(command, context),
            _ => {}
        }
        Response::Stay
    }

    fn control(&mut self) -> Option<&mut Control> {
        Some(&mut self.control)
    }

    fn tick(&mut self, context: &mut Context) {
        let has_news = self.analysing.tick(&self.game, context);
        if let (Subject::Summary(index), true) = (&self.subject, has_news) {
            self.focus_on_moment(*index);
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some((self.address.get_or_init(|| Address::review(&self.record))).clone())
    }

    fn link(&self, context: &Context) -> Option<Address> {
        self.address(context)
    }
}
