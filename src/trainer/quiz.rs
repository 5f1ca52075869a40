//! The drop quiz and the drills: endless questions from a seed, in rounds of ten.

mod construction;
mod drills;
mod drops;
mod game;
mod generator;
mod legality;
mod passage;
mod question;
mod random;
mod rule;
#[cfg(test)]
mod tests;
mod thinning;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use generator::{Generator, History};
pub(crate) use legality::{Legality, NearMiss, Unstoppable};
pub(crate) use passage::Passage;
pub(crate) use question::{Answer, Choice, Graded, Question, Task};
pub(crate) use rule::{Drill, DropRule, Promotion, Rule};

use serde::{Deserialize, Serialize};

use crate::progress::Event;

pub(crate) const ROUND: usize = 10;

/// A sitting: a question is asked, answered and graded; after ten comes a summary.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Quiz {
    generator: Generator,
    /// None when the questions must depend on the seed alone.
    history: Option<History>,
    question: Question,
    /// This round's answers so far.
    results: Vec<Graded>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stage {
    Asking,
    Feedback,
    Summary,
}

/// How a round went on one rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) right: usize,
    pub(crate) asked: usize,
}

fn next_question(generator: &mut Generator, history: Option<&History>) -> Question {
    let Some(history) = history else {
        return generator.generate(&History::default());
    };
    let question = generator.generate(history);
    let most = history.most_pieces(question.rule.drill());
    question.thinned(most)
}

/// The questions of a worksheet, on boards that are not too full for a small diagram.
pub(crate) fn for_print(seed: u64, focus: &[Rule]) -> impl Iterator<Item = Question> {
    const MOST_PIECES: u32 = 16;
    let mut generator = Generator::new(seed, focus);
    std::iter::repeat_with(move || generator.generate(&History::default()).thinned(MOST_PIECES))
}

impl Quiz {
    /// A quiz on the rules in `focus`, from any drills. With a history, missed rules come more often,
    /// and boards are as full as the learner is ready for.
    pub(crate) fn new(seed: u64, focus: &[Rule], history: Option<History>) -> Quiz {
        let mut generator = Generator::new(seed, focus);
        Quiz {
            question: next_question(&mut generator, history.as_ref()),
            generator,
            history,
            results: Vec::new(),
            stage: Stage::Asking,
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    pub(crate) fn question(&self) -> &Question {
        &self.question
    }

    /// The place of the question in its round, from 1.
    pub(crate) fn number(&self) -> usize {
        self.results.len() + usize::from(self.stage == Stage::Asking)
    }

    pub(crate) fn results(&self) -> &[Graded] {
        &self.results
    }

    /// The verdict on the present question, once it is answered.
    pub(crate) fn result(&self) -> Option<&Graded> {
        self.results.last().filter(|_| self.stage != Stage::Asking)
    }

    /// Judges the answer and gives the event for the journal. Only the first answer counts.
    pub(crate) fn answer(&mut self, answer: Answer) -> Option<Event> {
        if self.stage != Stage::Asking {
            return None;
        }
        let result = self.question.judge(answer);
        let event = Event::Quiz {
            drill: self.question.rule.drill().id().into(),
            rules: result.tested.iter().map(|rule| rule.id().into()).collect(),
            missed: result.missed.iter().map(|rule| rule.id().into()).collect(),
            correct: result.correct,
        };
        if let Some(history) = &mut self.history {
            history.add(&event);
        }
        self.results.push(result);
        self.stage = Stage::Feedback;
        Some(event)
    }

    /// Goes on from a result or a summary.
    pub(crate) fn advance(&mut self) {
        match self.stage {
            Stage::Asking => {}
            Stage::Feedback if self.results.len() == ROUND => self.stage = Stage::Summary,
            Stage::Feedback => self.ask(),
            Stage::Summary => {
                self.results.clear();
                self.ask();
            }
        }
    }

    fn ask(&mut self) {
        self.question = next_question(&mut self.generator, self.history.as_ref());
        self.stage = Stage::Asking;
    }

    pub(crate) fn score(&self) -> usize {
        self.results.iter().filter(|result| result.correct).count()
    }

    /// Were the last three answers of this round right?
    pub(crate) fn on_a_run(&self) -> bool {
        self.results
            .last_chunk::<3>()
            .is_some_and(|last| last.iter().all(|result| result.correct))
    }

    /// The rules missed in this round.
    pub(crate) fn missed(&self) -> Vec<Rule> {
        let missed = self.results.iter().flat_map(|result| &result.missed);
        BTreeSet::from_iter(missed.copied()).into_iter().collect()
    }

    pub(crate) fn tallies(&self) -> BTreeMap<Rule, Tally> {
        let mut tallies = BTreeMap::<Rule, Tally>::new();
        for result in &self.results {
            for &rule in &result.tested {
                let tally = tallies.entry(rule).or_default();
                tally.asked += 1;
                tally.right += usize::from(!result.missed.contains(&rule));
            }
        }
        tallies
    }
}
