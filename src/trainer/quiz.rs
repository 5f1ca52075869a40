//! The drop quiz and the drills: endless questions from a seed, in rounds of ten.

mod dealer;
mod dice;
mod drills;
mod drops;
mod finding;
mod game;
mod net;
mod question;
mod rule;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub(crate) use dealer::{Dealer, History};
pub(crate) use finding::{Finding, NearMiss, Passage, Unstoppable};
pub(crate) use question::{Answer, Choice, Question, Review, Task};
pub(crate) use rule::{Drill, DropRule, Promotion, Rule};

use crate::progress::Event;

pub(crate) const ROUND: usize = 10;

/// A sitting: a question is asked, answered and reviewed; after ten comes a summary.
#[derive(Debug)]
pub(crate) struct Quiz {
    dealer: Dealer,
    /// None when the questions must depend on the seed alone.
    history: Option<History>,
    question: Question,
    /// This round's answers so far.
    reviews: Vec<Review>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Asking,
    Reviewing,
    Summary,
}

/// How a round went on one rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) right: usize,
    pub(crate) asked: usize,
}

impl Quiz {
    /// A quiz on the rules in `focus`, from any drills. With a history, missed rules come more often.
    pub(crate) fn new(seed: u64, focus: &[Rule], history: Option<History>) -> Quiz {
        let mut dealer = Dealer::new(seed, focus);
        Quiz {
            question: dealer.deal(history.as_ref().unwrap_or(&History::default())),
            dealer,
            history,
            reviews: Vec::new(),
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
        self.reviews.len() + usize::from(self.stage == Stage::Asking)
    }

    pub(crate) fn reviews(&self) -> &[Review] {
        &self.reviews
    }

    /// The verdict on the present question, once it is answered.
    pub(crate) fn review(&self) -> Option<&Review> {
        self.reviews.last().filter(|_| self.stage != Stage::Asking)
    }

    /// Judges the answer and gives the event for the journal. Only the first answer counts.
    pub(crate) fn answer(&mut self, answer: Answer) -> Option<Event> {
        if self.stage != Stage::Asking {
            return None;
        }
        let review = self.question.judge(answer);
        let event = Event::Quiz {
            drill: self.question.rule.drill().id().into(),
            rules: review.tested.iter().map(|rule| rule.id().into()).collect(),
            missed: review.missed.iter().map(|rule| rule.id().into()).collect(),
            correct: review.correct,
        };
        if let Some(history) = &mut self.history {
            history.add(&event);
        }
        self.reviews.push(review);
        self.stage = Stage::Reviewing;
        Some(event)
    }

    /// Goes on from a review or a summary.
    pub(crate) fn advance(&mut self) {
        match self.stage {
            Stage::Asking => {}
            Stage::Reviewing if self.reviews.len() == ROUND => self.stage = Stage::Summary,
            Stage::Reviewing => self.ask(),
            Stage::Summary => {
                self.reviews.clear();
                self.ask();
            }
        }
    }

    fn ask(&mut self) {
        let blank = History::default();
        self.question = self.dealer.deal(self.history.as_ref().unwrap_or(&blank));
        self.stage = Stage::Asking;
    }

    pub(crate) fn score(&self) -> usize {
        self.reviews.iter().filter(|review| review.correct).count()
    }

    /// Were the last three answers of this round right?
    pub(crate) fn on_a_run(&self) -> bool {
        self.reviews
            .last_chunk::<3>()
            .is_some_and(|last| last.iter().all(|review| review.correct))
    }

    /// The rules missed in this round.
    pub(crate) fn missed(&self) -> Vec<Rule> {
        let missed = self
            .tallies()
            .into_iter()
            .filter(|(_, tally)| tally.right < tally.asked);
        missed.map(|(rule, _)| rule).collect()
    }

    pub(crate) fn tallies(&self) -> BTreeMap<Rule, Tally> {
        let mut tallies = BTreeMap::<Rule, Tally>::new();
        for review in &self.reviews {
            for &rule in &review.tested {
                let tally = tallies.entry(rule).or_default();
                tally.asked += 1;
                tally.right += usize::from(!review.missed.contains(&rule));
            }
        }
        tallies
    }
}
