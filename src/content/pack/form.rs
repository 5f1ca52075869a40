//! A pack as it is stored. These names are a stored format: add to them, never rename.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Pack, Puzzle, PuzzleKind, RulesFrom};
use crate::content::FORMAT;
use crate::shogi::{Hand, Move};
use crate::solver::Rules;

pub(super) const HEADING: &str = "[[puzzle]]";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PackForm {
    #[serde(skip_deserializing)]
    format: u32,
    pub(super) title: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) homework: bool,
    pub(super) puzzle: Vec<Spanned<PuzzleForm>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::content) struct PuzzleForm {
    pub(super) id: Option<Spanned<String>>,
    #[serde(skip_serializing_if = "PuzzleKind::is_mate")]
    pub(super) kind: PuzzleKind,
    pub(super) sfen: Option<Spanned<String>>,
    pub(super) diagram: Option<Spanned<String>>,
    pub(super) rules: Option<Spanned<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) literal_hands: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) solution: Vec<Spanned<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) shortest: Vec<Spanned<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) unproved: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) estimated: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) themes: Vec<Spanned<String>>,
    pub(super) rating: Option<u32>,
    pub(super) title: Option<String>,
    pub(super) author: Option<String>,
    pub(super) source: Option<String>,
    pub(super) hint: Option<String>,
    pub(super) note: Option<String>,
}

impl Pack {
    pub(crate) fn to_toml(&self) -> String {
        let form = PackForm {
            format: FORMAT,
            title: Some(self.title.clone()),
            homework: self.is_homework,
            puzzle: self.puzzles.iter().map(form_of).map(unplaced).collect(),
        };
        toml::to_string(&form).expect("strings and numbers are always TOML")
    }
}

/// Two forms that differ in just the keys that must be written or removed to turn `old` into `new`.
pub(in crate::content) fn change(old: &Puzzle, new: &Puzzle) -> (PuzzleForm, PuzzleForm) {
    let (mut before, after) = (form_of(old), form_of(new));
    if old.derived_id() != new.derived_id() {
        // However the file stated the old position, none of it may remain.
        let anything = || Some(unplaced(String::new()));
        (before.sfen, before.diagram, before.rules) = (anything(), anything(), anything());
        before.literal_hands = !after.literal_hands;
    }
    (before, after)
}

fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

fn form_of(puzzle: &Puzzle) -> PuzzleForm {
    let (position, rules) = (puzzle.position(), puzzle.problem.rules());
    let (mut setup, defender) = (position.setup(), !puzzle.problem.attacker());
    let empty_handed = setup.hand(defender).is_empty();
    let holds_the_rest = puzzle.problem.defender_holds_the_rest();
    // A learner who defends has to see the hand.
    if holds_the_rest && defender != position.turn() {
        setup.set_hand(defender, Hand::EMPTY);
    }
    let names_rules = rules != Rules::for_attacker(position, !defender)
        || rules == Rules::Game && puzzle.rules_from != RulesFrom::Default;
    let written = |line: &[Move]| line.iter().map(|mv| unplaced(mv.to_string())).collect();
    PuzzleForm {
        kind: puzzle.kind,
        id: Some(unplaced(puzzle.id.clone())),
        sfen: Some(unplaced(setup.to_string())),
        diagram: None,
        rules: names_rules.then(|| unplaced(rules.to_string())),
        literal_hands: rules == Rules::Tsume && empty_handed && !holds_the_rest,
        solution: written(&puzzle.solution),
        shortest: written(&puzzle.shortest),
        unproved: puzzle.unproved,
        estimated: puzzle.estimated,
        themes: puzzle.themes.iter().cloned().map(unplaced).collect(),
        rating: puzzle.rating,
        title: puzzle.title.clone(),
        author: puzzle.author.clone(),
        source: puzzle.source.clone(),
        hint: puzzle.hint.clone(),
        note: puzzle.note.clone(),
    }
}
