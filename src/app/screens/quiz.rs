//! A quiz: questions, their feedback, and after each round a summary.

mod answering;
mod drills;
mod feedback;
mod marks;

pub(super) use drills::Drills;

use crate::app::action::{Action, Address, Command};
use crate::app::context::Context;
use crate::app::control::Control;
use crate::app::route::Route;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Block, Tone, View, say};
use crate::platform::{Job, task};
use crate::text::quiz as words;
use crate::trainer::quiz::{Drill, History, Quiz, Rule, Stage};
use answering::Answering;

/// A rare position takes many games to find, so a job makes each question. There is either that job or a question.
pub(super) struct QuizScreen {
    answering: Option<Answering>,
    preparing: Option<Job<Quiz>>,
    address: Address,
}

impl QuizScreen {
    /// Without a seed, the rules that the learner has missed come more often.
    pub(super) fn new(
        rules: Vec<Rule>,
        seed: Option<u64>,
        context: &mut Context,
    ) -> Option<QuizScreen> {
        if context.settings.ascii && rules.iter().any(|rule| rule.drill() == Drill::Kanji) {
            context.notice(say!(context.wording(), "quiz-needs-kanji"));
            return None;
        }
        let history = seed
            .is_none()
            .then(|| History::from_journal(context.journal().entries()));
        let seed = seed.unwrap_or_else(|| context.seed());
        let address = Address::quiz(&rules);
        let preparing = Some(context.start(task!([seed, rules, history], |_| {
            Quiz::new(seed, &rules, history)
        })));
        Some(QuizScreen {
            answering: None,
            preparing,
            address,
        })
    }
}

fn show_summary(view: &mut View, quiz: &Quiz) {
    let (wording, text) = (view.wording, &mut view.text);
    let signs = quiz.results().iter().map(|it| {
        (
            Tone::of(it.correct),
            if it.correct { "✓ " } else { "✗ " }.into(),
        )
    });
    text.heading(words::round_result(wording, quiz.score()))
        .push(Block::Paragraph(signs.collect()))
        .gap();
    for (rule, tally) in quiz.tallies() {
        let result = (
            Tone::of(tally.right == tally.asked),
            say!(
                wording,
                "quiz-tally",
                right = tally.right,
                asked = tally.asked
            ),
        );
        text.push(Block::Term(
            (Tone::Plain, words::rule_title(wording, rule)),
            result,
        ));
    }
    let mut reminders: Vec<_> = quiz
        .missed()
        .into_iter()
        .map(|rule| wording.quiz_rule(rule))
        .collect();
    reminders.dedup();
    text.gap().each(
        Tone::Accent,
        (!reminders.is_empty()).then(|| say!(wording, "quiz-remember")),
    );
    reminders
        .into_iter()
        .for_each(|reminder| _ = text.term("·", reminder));
    view.offer(Command::Proceed, say!(wording, "action-next-round"));
    if !quiz.missed().is_empty() {
        view.offer(Command::Again, say!(wording, "action-retry-missed"));
    }
}

impl Screen for QuizScreen {
    fn view(&self, view: &mut View, context: &Context) {
        let wording = view.wording;
        let Some(answering @ Answering { quiz, .. }) = &self.answering else {
            (view.title, view.is_waiting) = (say!(wording, "quiz-title"), true);
            view.text.dim(say!(wording, "quiz-dealing"));
            return;
        };
        view.title = words::drill_title(wording, quiz.question().rule.drill());
        view.allow((quiz.stage() != Stage::Asking).then_some(Command::Next));
        match quiz.result() {
            _ if quiz.stage() == Stage::Summary => return show_summary(view, quiz),
            None => answering.show_question(view),
            Some(result) => answering.show_feedback(view, result, context.shows_colour()),
        }
        view.standing = words::progress(wording, quiz.number(), quiz.score());
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Response {
        match (action, &mut self.answering) {
            (Action::Do(Command::Next | Command::Proceed), answering) => {
                self.preparing = answering.take().map(|Answering { quiz, .. }| {
                    context.start(task!([quiz], |_| {
                        let mut quiz = quiz;
                        quiz.advance();
                        quiz
                    }))
                });
            }
            (Action::Do(Command::Again), Some(answering)) => {
                return Response::Replace(Route::Quiz(answering.quiz.missed(), None));
            }
            (action, Some(answering)) => answering.act(action, context),
            (_, None) => {}
        }
        Response::Stay
    }

    fn control(&mut self) -> Option<&mut Control> {
        Some(&mut self.answering.as_mut()?.control)
    }

    fn tick(&mut self, _context: &mut Context) {
        if let Some(quiz) = Job::finished(&mut self.preparing) {
            self.answering = Some(Answering::new(quiz));
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        Some(self.address.clone())
    }

    fn link(&self, context: &Context) -> Option<Address> {
        self.address(context)
    }
}
