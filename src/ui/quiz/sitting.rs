//! The quiz's screen. A rare position takes many games to find, so a worker deals the questions.

use std::time::Duration;

use super::round::Round;
use crate::trainer::quiz::Quiz;
use crate::ui::text::quiz as words;
use crate::ui::{App, Frame, Input, Job, KeyHint, Panel, Response, Screen, Tone};

/// Most questions come sooner than this, and then nothing is shown in between.
const PATIENCE: Duration = Duration::from_millis(30);

/// Has either a round, or the job that will bring one.
pub(super) struct Sitting {
    round: Option<Round>,
    dealing: Option<Job<Quiz>>,
}

impl Sitting {
    pub(super) fn new(deal: impl FnOnce() -> Quiz + Send + 'static) -> Sitting {
        let mut sitting = Sitting {
            round: None,
            dealing: Some(Job::spawn(|_| deal())),
        };
        sitting.take_deal(PATIENCE);
        sitting
    }

    fn take_deal(&mut self, patience: Duration) {
        if let Some(quiz) = self.dealing.as_mut().and_then(|job| job.wait(patience)) {
            (self.round, self.dealing) = (Some(Round::new(quiz)), None);
        }
    }
}

impl Screen for Sitting {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        match &mut self.round {
            Some(round) => round.draw(frame, app),
            None => {
                frame.title(words::TITLE, "");
                frame.page(&Panel::new().toned(Tone::Dim, words::DEALING));
            }
        }
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        self.round.as_ref().map(Round::keys).unwrap_or_default()
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        if let Some(round) = self.round.take_if(|round| round.goes_on(input)) {
            let mut quiz = round.into_quiz();
            *self = Sitting::new(move || {
                quiz.advance();
                quiz
            });
            return Response::Handled;
        }
        (self.round.as_mut()).map_or(Response::Ignored, |round| round.handle(input, app))
    }

    fn busy(&self) -> bool {
        self.dealing.is_some()
    }

    fn tick(&mut self, _app: &mut App) {
        self.take_deal(Duration::ZERO);
    }
}
