//! Which question comes next. Rules are taken from a shuffled queue, so none is ever long absent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::drills;
use super::drops::{self, Case, Form};
use super::question::Question;
use super::random::Random;
use super::rule::{Drill, DropRule, Rule};
use crate::progress::{Entry, Event};

/// A miss is forgotten after this many later answers on its rule.
const MEMORY: usize = 6;
const MOST_EXTRA_TURNS: usize = 3;
/// A drill's boards start with this many pieces. A right answer adds a step, and a wrong one takes it away.
const FEWEST_PIECES: u32 = 6;
const PIECES_A_STEP: u32 = 2;
const ALL_PIECES: u32 = 40;

/// The learner's results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct History {
    /// For each rule, whether its latest answers missed it.
    misses: BTreeMap<String, Vec<bool>>,
    /// For each drill, the most pieces on its boards.
    pieces: BTreeMap<String, u32>,
}

impl History {
    pub(crate) fn from_journal(entries: &[Entry]) -> History {
        let mut history = History::default();
        for entry in entries {
            history.add(&entry.event);
        }
        history
    }

    pub(super) fn add(&mut self, event: &Event) {
        if let Event::Quiz {
            drill,
            rules,
            missed,
            correct,
        } = event
        {
            let pieces = self.pieces.entry(drill.clone()).or_insert(FEWEST_PIECES);
            *pieces = match correct {
                true => ALL_PIECES.min(*pieces + PIECES_A_STEP),
                false => FEWEST_PIECES.max(*pieces - PIECES_A_STEP),
            };
            for rule in rules.iter() {
                let results = self.misses.entry(rule.clone()).or_default();
                results.push(missed.contains(rule));
                if results.len() > MEMORY {
                    results.remove(0);
                }
            }
        }
    }

    pub(super) fn most_pieces(&self, drill: Drill) -> u32 {
        *self.pieces.get(drill.id()).unwrap_or(&FEWEST_PIECES)
    }

    pub(crate) fn recent_misses(&self, rule: Rule) -> usize {
        let results = self.misses.get(rule.id()).into_iter().flatten();
        results.filter(|&&missed| missed).count()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Turn {
    rule: Rule,
    near_miss: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Generator {
    random: Random,
    rules: Vec<Rule>,
    queue: Vec<Turn>,
    forms: Vec<Form>,
    marking_only: bool,
}

impl Generator {
    /// Asks questions on these rules; on the drop rules if none is given.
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
