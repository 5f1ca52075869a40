//! From one `[[step]]` table to a step.

mod plan;
mod position;

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::phrase::{self, MOST_ITEMS};
use super::{Choice, Fact, Hunt, MoveGoal, Selection, Step, Task, Trap, Trigger};
use crate::content::error::{Fault, Mistake};
use crate::content::one_line;
use crate::content::pack::PuzzleKind;
use crate::engine::SkillLevel;
use crate::shogi::{Move, Piece, Position};
use position::sfen;

type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StepTable {
    id: Option<String>,
    kind: Spanned<StepKind>,
    text: String,
    done: Option<String>,
    sfen: Option<Text>,
    diagram: Option<Text>,
    black: Option<Text>,
    white: Option<Text>,
    turn: Option<Side>,
    after: Option<Text>,
    show: Option<Text>,
    goal: Option<Text>,
    within: Option<Text>,
    stars: Option<Text>,
    safe: Option<Spanned<bool>>,
    par: Option<Spanned<usize>>,
    length: Option<Spanned<u16>>,
    options: Option<Spanned<Vec<OptionTable>>>,
    place: Option<Text>,
    #[serde(default)]
    traps: BTreeMap<Text, String>,
    #[serde(default)]
    facts: Vec<Text>,
    themes: Option<Spanned<Vec<String>>>,
    theme: Option<Text>,
    line: Option<Spanned<Vec<Text>>>,
    level: Option<Spanned<SkillLevel>>,
    drill: Option<Text>,
    covers: Option<[String; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StepKind {
    Read,
    Mark,
    Stars,
    Move,
    Mate,
    Brinkmate,
    Defend,
    MateOrNot,
    Choose,
    Place,
    Plan,
    GoodMove,
    PlayOn,
    Tactics,
    Game,
}

impl StepKind {
    fn puzzle_kind(self) -> Option<PuzzleKind> {
        match self {
            StepKind::Mate => Some(PuzzleKind::Mate),
            StepKind::Brinkmate => Some(PuzzleKind::Brinkmate),
            StepKind::Defend => Some(PuzzleKind::Defend),
            StepKind::MateOrNot => Some(PuzzleKind::MateOrNot),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Side {
    Black,
    White,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OptionTable {
    text: String,
    #[serde(default)]
    right: bool,
    why: Option<String>,
    fact: Option<Text>,
}

fn value<T>(text: &Text, read: impl FnOnce(&str) -> Result<T, Mistake>) -> Result<T, Fault> {
    read(text.get_ref()).map_err(|mistake| mistake.at(text.span()))
}

fn span<T>(key: &Option<Spanned<T>>) -> Option<Range<usize>> {
    key.as_ref().map(Spanned::span)
}

fn fact(text: &Text) -> Fact {
    Fact {
        text: one_line(text.get_ref()),
        span: text.span(),
    }
}

fn pieces_to_place(text: &str) -> Result<Vec<Piece>, Mistake> {
    let help = "list their letters: G G";
    match &phrase::list(text)[..] {
        [] => Err(Mistake::new("there is no piece to place", help)),
        words => words.iter().map(|word| phrase::piece(word)).collect(),
    }
}

impl StepTable {
    /// Its spans count from byte `start` of the source.
    pub(super) fn read(
        &self,
        start: usize,
        number: usize,
        previous: Option<&Step>,
        promotion: bool,
    ) -> Result<Step, Fault> {
        self.refuse_keys_of_other_kinds()?;
        self.refuse_long_lists()?;
        let (position, last_move) = self.position(previous)?;
        let read_shown = |show| value(show, |text| Selection::read_all(text, &position));
        let show = self.show.as_ref().map(read_shown);
        Ok(Step {
            id: (self.id.as_deref().filter(|id| !id.is_empty()))
                .map_or(number.to_string(), one_line),
            text: one_line(&self.text),
            done: self.done.as_deref().map(one_line),
            show: show.transpose()?.unwrap_or_default(),
            task: self.task(&position, last_move, promotion)?,
            traps: self.traps(&position, last_move)?,
            themes: (self.themes.iter().flat_map(Spanned::get_ref))
                .map(|theme| one_line(theme))
                .collect(),
            drill: self.drill.as_ref().map(|it| one_line(it.get_ref())),
            covers: self.covers.clone(),
            facts: self.facts.iter().map(fact).collect(),
            start,
            span: self.kind.span(),
            task_span: self.task_span(),
            themes_span: span(&self.themes).unwrap_or_default(),
            position,
            last_move,
        })
    }

    fn task_span(&self) -> Range<usize> {
        let texts = [&self.place, &self.goal, &self.stars];
        let mut spans = [span(&self.par), span(&self.length), span(&self.line)]
            .into_iter()
            .chain(texts.map(span));
        spans.find_map(|span| span).unwrap_or(self.kind.span())
    }

    fn fault(&self, cause: impl ToString, help: impl ToString) -> Fault {
        Mistake::new(cause, help).at(self.kind.span())
    }

    /// A key of another kind of step would be ignored in silence.
    fn refuse_keys_of_other_kinds(&self) -> Result<(), Fault> {
        use StepKind::*;
        let trap = self.traps.keys().next().map(Spanned::span);
        let keys: [(_, _, &[_]); 14] = [
            (
                "goal",
                span(&self.goal),
                &[Mark, Move, Place, GoodMove, PlayOn],
            ),
            ("traps", trap, &[Mark, Move, Place, Plan, GoodMove]),
            ("line", span(&self.line), &[Plan, GoodMove]),
            ("drill", span(&self.drill), &[Plan, GoodMove]),
            ("level", span(&self.level), &[PlayOn, Game]),
            ("theme", span(&self.theme), &[Tactics]),
            ("within", span(&self.within), &[Mark]),
            ("stars", span(&self.stars), &[Stars]),
            ("safe", span(&self.safe), &[Stars]),
            ("par", span(&self.par), &[Stars]),
            ("length", span(&self.length), &[Mate]),
            ("themes", span(&self.themes), &[Mate, Brinkmate, Defend]),
            ("options", span(&self.options), &[Choose]),
            ("place", span(&self.place), &[Place]),
        ];
        for (key, span, kinds) in keys {
            if let Some(span) = span.filter(|_| !kinds.contains(self.kind.get_ref())) {
                let cause = format!("this kind of step has no `{key}`");
                return Err(Mistake::new(cause, "remove it, or change `kind`").at(span));
            }
        }
        Ok(())
    }

    fn refuse_long_lists(&self) -> Result<(), Fault> {
        let options = self.options.as_ref().map_or(0, |it| it.get_ref().len());
        let themes = self.themes.as_ref().map_or(0, |it| it.get_ref().len());
        let lengths = [options, themes, self.traps.len(), self.facts.len()];
        match lengths.into_iter().all(|length| length <= MOST_ITEMS) {
            true => Ok(()),
            false => Err(self.fault(
                "the step has too many options, themes, traps or facts",
                format!("keep to {MOST_ITEMS} of each"),
            )),
        }
    }

    fn needed<'a, T>(&self, key: &'a Option<T>, example: &str) -> Result<&'a T, Fault> {
        let name = example.split(' ').next().unwrap_or(example);
        let cause = format!("this kind of step needs `{name}`");
        key.as_ref()
            .ok_or_else(|| self.fault(cause, format!("add a line such as `{example}`")))
    }

    fn task(
        &self,
        position: &Position,
        last: Option<Move>,
        promotion: bool,
    ) -> Result<Task, Fault> {
        let squares = |text: &Text| value(text, |text| Selection::union(text, position));
        Ok(match self.kind.get_ref() {
            StepKind::Read => Task::Read,
            StepKind::Mark => Task::Mark {
                goal: value(self.needed(&self.goal, "goal = \"moves 5e\"")?, |text| {
                    phrase::with_words(text, |words| Selection::read(words, position))
                })?,
                within: self.within.as_ref().map(squares).transpose()?,
            },
            StepKind::Stars if position.king(!position.turn()).is_some() => {
                let help = "take that king off: it could not answer a check";
                return Err(self.fault("the side that stands still has a king", help));
            }
            StepKind::Stars => Task::Stars {
                hunt: Hunt {
                    position: position.clone(),
                    stars: squares(self.needed(&self.stars, "stars = \"5d 4c\"")?)?,
                    safe: self.safe.as_ref().is_some_and(|safe| *safe.get_ref()),
                    promotion,
                },
                par: self.par.as_ref().map(|par| *par.get_ref()),
            },
            StepKind::Move => {
                let goal = self.needed(&self.goal, "goal = \"capture\"")?;
                Task::Move(value(goal, |text| MoveGoal::read(text, position, last))?)
            }
            StepKind::Mate => Task::Mate {
                length: *self.needed(&self.length, "length = 3")?.get_ref(),
            },
            StepKind::Brinkmate => Task::Endgame(PuzzleKind::Brinkmate),
            StepKind::Defend => Task::Endgame(PuzzleKind::Defend),
            StepKind::MateOrNot => Task::Endgame(PuzzleKind::MateOrNot),
            StepKind::Plan | StepKind::GoodMove | StepKind::PlayOn => {
                Task::Plan(self.plan(position, last)?.into())
            }
            StepKind::Tactics | StepKind::Game => Task::Practice(self.practice(position)?),
            StepKind::Choose => Task::Choose(self.choices()?),
            StepKind::Place => Task::Place {
                pieces: value(
                    self.needed(&self.place, "place = \"G G\"")?,
                    pieces_to_place,
                )?,
                goal: value(self.needed(&self.goal, "goal = \"startpos\"")?, sfen)?,
            },
        })
    }

    fn choices(&self) -> Result<Vec<Choice>, Fault> {
        let example = "options = [{ text = \"Yes\", right = true }, { text = \"No\" }]";
        let options = self.needed(&self.options, example)?;
        if !options.get_ref().iter().any(|option| option.right) {
            let mistake = Mistake::new("no option is right", "add `right = true` to one");
            return Err(mistake.at(options.span()));
        }
        let choice = |option: &OptionTable| Choice {
            text: one_line(&option.text),
            right: option.right,
            why: option.why.as_deref().map(one_line),
            fact: option.fact.as_ref().map(fact),
        };
        Ok(options.get_ref().iter().map(choice).collect())
    }

    fn traps(&self, position: &Position, last: Option<Move>) -> Result<Vec<Trap>, Fault> {
        let trigger = |key: &str| match self.kind.get_ref() {
            StepKind::Move | StepKind::Plan | StepKind::GoodMove => {
                MoveGoal::read(key, position, last).map(Trigger::Move)
            }
            _ => Selection::union(key, position).map(Trigger::Squares),
        };
        let mut written: Vec<_> = self.traps.iter().collect();
        written.sort_by_key(|(key, _)| key.span().start);
        let trap = |(key, text): (&Text, &String)| {
            Ok(Trap {
                text: one_line(text),
                trigger: value(key, trigger)?,
                span: key.span(),
            })
        };
        written.into_iter().map(trap).collect()
    }
}
