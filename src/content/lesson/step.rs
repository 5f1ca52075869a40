//! From one `[[step]]` table to a step.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::file::tidy;
use super::phrase::{self, Problem};
use super::{Choice, Fact, Goal, Hunt, Selection, Step, Task, Trap, Trigger};
use crate::content::{FileError, Source};
use crate::notation::diagram;
use crate::shogi::{Color, Hand, Kind, Move, Piece, Position, Setup};
use crate::solver;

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
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StepKind {
    Read,
    Mark,
    Stars,
    Move,
    Mate,
    Choose,
    Place,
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

/// A problem, and where in the file it is.
struct Fault(Range<usize>, Problem);

fn value<T>(text: &Text, read: impl FnOnce(&str) -> Result<T, Problem>) -> Result<T, Fault> {
    read(text.get_ref()).map_err(|problem| Fault(text.span(), problem))
}

fn fact(text: &Text) -> Fact {
    Fact {
        text: tidy(text.get_ref()),
        span: text.span(),
    }
}

fn sfen(text: &str) -> Result<Position, Problem> {
    let help = "a SFEN looks like \"4k4/9/4P4/9/9/9/9/9/9 b G\"";
    text.parse().map_err(|cause| Problem::new(cause, help))
}

/// Adds one side's list, such as `K5i +R2b G G`. Tells whether it asks for the `rest`.
fn add_pieces(setup: &mut Setup, color: Color, list: &str) -> Result<bool, Problem> {
    let words = phrase::list(list);
    for word in words.iter().filter(|&word| word != "rest") {
        let (letters, square) = phrase::placed(word)?;
        let (kind, hand) = (phrase::kind(letters)?, setup.hand(color));
        match square {
            Some(square) if setup.piece_at(square).is_some() => {
                let cause = format!("two pieces stand on {square}");
                return Err(Problem::new(cause, "move one of them"));
            }
            Some(square) => setup.set(square, Some(Piece::new(color, kind))),
            None if Kind::IN_HAND.contains(&kind) && hand.count(kind) < Hand::capacity(kind) => {
                setup.set_hand(color, hand.plus(kind));
            }
            None => {
                let help = format!("to put it on the board, add its square: {word}5e");
                return Err(Problem::new(
                    format!("a hand cannot hold this {word}"),
                    help,
                ));
            }
        }
    }
    Ok(words.iter().any(|word| word == "rest"))
}

impl StepTable {
    pub(super) fn sets_position(&self) -> bool {
        let keys = [&self.sfen, &self.diagram, &self.black, &self.white];
        keys.iter().any(|key| key.is_some())
    }

    pub(super) fn read(
        &self,
        source: &Source,
        number: usize,
        previous: Option<&Step>,
        promotion: bool,
    ) -> Result<Step, FileError> {
        self.step(number, previous, promotion)
            .map_err(|Fault(span, problem)| source.error(span, problem.cause).help(problem.help))
    }

    fn step(&self, number: usize, previous: Option<&Step>, promotion: bool) -> Result<Step, Fault> {
        self.refuse_strays()?;
        let (position, last_move) = self.position(previous)?;
        let read_shown =
            |text: &str| phrase::phrases(text, |words| Selection::read(words, &position));
        let show = self.show.as_ref().map(|show| value(show, read_shown));
        Ok(Step {
            id: self.id.as_deref().map_or(number.to_string(), tidy),
            text: tidy(&self.text),
            done: self.done.as_deref().map(tidy),
            show: show.transpose()?.unwrap_or_default(),
            task: self.task(&position, last_move, promotion)?,
            traps: self.traps(&position, last_move)?,
            themes: (self.themes.iter().flat_map(Spanned::get_ref))
                .map(|theme| tidy(theme))
                .collect(),
            facts: self.facts.iter().map(fact).collect(),
            span: self.kind.span(),
            position,
            last_move,
        })
    }

    fn fault(&self, cause: impl ToString, help: impl ToString) -> Fault {
        Fault(self.kind.span(), Problem::new(cause, help))
    }

    /// A key of another kind of step would be ignored in silence.
    fn refuse_strays(&self) -> Result<(), Fault> {
        use StepKind::{Choose, Mark, Mate, Move, Place, Stars};
        fn span<T>(key: &Option<Spanned<T>>) -> Option<Range<usize>> {
            key.as_ref().map(Spanned::span)
        }
        let trap = self.traps.keys().next().map(Spanned::span);
        let keys: [(_, _, &[_]); 10] = [
            ("goal", span(&self.goal), &[Mark, Move, Place]),
            ("traps", trap, &[Mark, Move, Place]),
            ("within", span(&self.within), &[Mark]),
            ("stars", span(&self.stars), &[Stars]),
            ("safe", span(&self.safe), &[Stars]),
            ("par", span(&self.par), &[Stars]),
            ("length", span(&self.length), &[Mate]),
            ("themes", span(&self.themes), &[Mate]),
            ("options", span(&self.options), &[Choose]),
            ("place", span(&self.place), &[Place]),
        ];
        for (key, span, kinds) in keys {
            if let Some(span) = span.filter(|_| !kinds.contains(self.kind.get_ref())) {
                let cause = format!("this kind of step has no `{key}`");
                return Err(Fault(
                    span,
                    Problem::new(cause, "remove it, or change `kind`"),
                ));
            }
        }
        Ok(())
    }

    fn position(&self, previous: Option<&Step>) -> Result<(Position, Option<Move>), Fault> {
        let previous = previous.filter(|_| !self.sets_position());
        let listed = self.black.as_ref().or(self.white.as_ref());
        let mut setup = match (&self.sfen, &self.diagram, listed) {
            (Some(text), None, None) => value(text, sfen)?.setup(),
            (None, Some(text), None) => value(text, |text| {
                let help = "or list the pieces: black = \"G5c P\"";
                diagram::read(text).map_err(|cause| Problem::new(cause, help))
            })?
            .setup(),
            (None, None, Some(_)) => self.listed_setup()?,
            (None, None, None) => {
                previous.map_or_else(Setup::default, |step| step.position.setup())
            }
            _ => {
                let help = "keep one of `sfen`, `diagram`, or `black` and `white`";
                return Err(self.fault("the step has two positions", help));
            }
        };
        match self.turn {
            Some(Side::Black) => setup.set_turn(Color::Black),
            Some(Side::White) => setup.set_turn(Color::White),
            None => {}
        }
        let mut position = setup.validate().map_err(|cause| {
            let help = "mend the pieces, or say who moves with `turn = \"white\"`";
            Fault(
                listed.map_or(self.kind.span(), Spanned::span),
                Problem::new(cause, help),
            )
        })?;
        let mut last = previous.and_then(|step| step.last_move);
        if let Some(moves) = &self.after {
            (position, last) = value(moves, |moves| phrase::play(position, last, moves))?;
        }
        if *self.kind.get_ref() == StepKind::Mate {
            let problem = solver::Problem::new(position, None);
            let problem = problem.map_err(|cause| self.fault(cause, "add the king to mate"))?;
            position = problem.position().clone();
        }
        Ok((position, last))
    }

    fn listed_setup(&self) -> Result<Setup, Fault> {
        let mut setup = Setup::default();
        let mut heir = None;
        for (color, list) in [(Color::Black, &self.black), (Color::White, &self.white)] {
            if let Some(list) = list
                && value(list, |list| add_pieces(&mut setup, color, list))?
            {
                heir = Some(color);
            }
        }
        if let Some(color) = heir {
            setup.set_hand(color, Hand::EMPTY);
            setup.set_hand(color, setup.unused());
        }
        Ok(setup)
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
                Task::Move(value(goal, |text| Goal::read(text, position, last))?)
            }
            StepKind::Mate => Task::Mate {
                length: *self.needed(&self.length, "length = 3")?.get_ref(),
            },
            StepKind::Choose => Task::Choose(self.choices()?),
            StepKind::Place => Task::Place {
                pieces: value(self.needed(&self.place, "place = \"G G\"")?, |text| {
                    match &phrase::list(text)[..] {
                        [] => Err(Problem::new(
                            "there is no piece to place",
                            "list their letters: G G",
                        )),
                        words => words.iter().map(|word| phrase::piece(word)).collect(),
                    }
                })?,
                goal: value(self.needed(&self.goal, "goal = \"startpos\"")?, sfen)?,
            },
        })
    }

    fn choices(&self) -> Result<Vec<Choice>, Fault> {
        let example = "options = [{ text = \"Yes\", right = true }, { text = \"No\" }]";
        let options = self.needed(&self.options, example)?;
        if !options.get_ref().iter().any(|option| option.right) {
            let problem = Problem::new("no option is right", "add `right = true` to one");
            return Err(Fault(options.span(), problem));
        }
        let choice = |option: &OptionTable| Choice {
            text: tidy(&option.text),
            right: option.right,
            why: option.why.as_deref().map(tidy),
            fact: option.fact.as_ref().map(fact),
        };
        Ok(options.get_ref().iter().map(choice).collect())
    }

    fn traps(&self, position: &Position, last: Option<Move>) -> Result<Vec<Trap>, Fault> {
        let trigger = |key: &str| match self.kind.get_ref() {
            StepKind::Move => Goal::read(key, position, last).map(Trigger::Move),
            _ => Selection::union(key, position).map(Trigger::Squares),
        };
        let mut written: Vec<_> = self.traps.iter().collect();
        written.sort_by_key(|(key, _)| key.span().start);
        let trap = |(key, text): (&Text, &String)| {
            Ok(Trap {
                text: tidy(text),
                trigger: value(key, trigger)?,
                span: key.span(),
            })
        };
        written.into_iter().map(trap).collect()
    }
}
