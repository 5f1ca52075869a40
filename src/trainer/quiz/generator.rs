//! Which question comes next. Rules are taken from a shuffled queue, so none is ever long absent.

use std::collections::BTreeMap;

use super::drills;
use super::drops::{self, Case, Form};
use super::question::Question;
use super::random::Random;
use super::rule::{DropRule, Rule};
use crate::progress::{Entry, Event};

/// A miss is forgotten after this many later answers on its rule.
const MEMORY: usize = 6;
const MOST_EXTRA_TURNS: usize = 3;

/// The learner's latest results, rule by rule.
#[derive(Clone, Debug, Default)]
pub(crate) struct History(BTreeMap<String, Vec<bool>>);

impl History {
    pub(crate) fn from_journal(entries: &[Entry]) -> History {
        let mut history = History::default();
        for entry in entries {
            history.add(&entry.event);
        }
        history
    }

    pub(super) fn add(&mut self, event: &Event) {
        if let Event::Quiz { rules, missed, .. } = event {
            for rule in rules {
                let results = self.0.entry(rule.clone()).or_default();
                results.push(missed.contains(rule));
                if results.len() > MEMORY {
                    results.remove(0);
                }
            }
        }
    }

    pub(crate) fn recent_misses(&self, rule: Rule) -> usize {
        let results = self.0.get(rule.id()).into_iter().flatten();
        results.filter(|&&missed| missed).count()
    }
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    rule: Rule,
    near_miss: bool,
}

#[derive(Debug)]
pub(crate) struct Generator {
    random: Random,
    rules: Vec<Rule>,
    queue: Vec<Turn>,
    forms: Vec<Form>,
    marking_only: bool,
}

impl Generator {
    /// Deals questions on these rules; on the drop rules if none is given.
    pub(crate) fn new(seed: u64, rules: &[Rule]) -> Generator {
        let mut rules = match rules {
            [] => DropRule::ALL.map(Rule::Drop).into(),
            _ => rules.to_vec(),
        };
        rules.sort_unstable();
        rules.dedup();
        Generator {
            random: Random::new(seed),
            rules,
            queue: Vec::new(),
            forms: Vec::new(),
            marking_only: false,
        }
    }

    /// Asks about drops in one way only: mark every legal square.
    pub(crate) fn marking_only(self) -> Generator {
        Generator {
            marking_only: true,
            ..self
        }
    }

    pub(crate) fn generate(&mut self, history: &History) -> Question {
        let turn = loop {
            match self.queue.pop() {
                Some(turn) => break turn,
                None => self.shuffle(history),
            }
        };
        let random = &mut self.random;
        match turn.rule {
            Rule::Drop(rule) => {
                let case = match turn.near_miss {
                    true => Case::near_miss(rule, random),
                    false => Case::fault(rule, random),
                };
                let form = self.form(case);
                drops::ask(rule, case, form, &mut self.random)
            }
            Rule::Moves(kind) => drills::moves(kind, random),
            Rule::Promotion(answer) => drills::promotion(answer, random),
            Rule::Kanji(kind) => drills::kanji(kind, random),
            Rule::FindSquare | Rule::NameSquare => drills::coordinates(turn.rule, random),
        }
    }

    fn shuffle(&mut self, history: &History) {
        for &rule in &self.rules {
            let sides: &[bool] = match rule {
                Rule::Drop(_) => &[false, true],
                // In a queue of three, two answers would give away the third.
                Rule::Promotion(_) => &[false, false],
                _ => &[false],
            };
            for _ in 0..=history.recent_misses(rule).min(MOST_EXTRA_TURNS) {
                self.queue
                    .extend(sides.iter().map(|&near_miss| Turn { rule, near_miss }));
            }
        }
        self.random.shuffle(&mut self.queue);
    }

    fn form(&mut self, case: Case) -> Form {
        if self.marking_only {
            return Form::Mark;
        }
        if case.in_check() && !self.random.one_in(3) {
            return Form::StopCheck;
        }
        if self.forms.is_empty() {
            self.forms = vec![Form::Mark, Form::Judge, Form::Choose];
            self.random.shuffle(&mut self.forms);
        }
        self.forms.pop().unwrap_or(Form::Mark)
    }
}
