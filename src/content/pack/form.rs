//! A pack as it is stored. These names are a stored format: add to them, never rename.

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Pack, Puzzle};
use crate::content::{FileError, Source, plain};
use crate::notation::{self, diagram, japanese, western};
use crate::shogi::{Hand, Move, Position, Square};
use crate::tsume::{Problem, Rules};

pub(super) const HEADING: &str = "[[puzzle]]";
const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PackForm {
    format: Option<Spanned<u32>>,
    title: Option<String>,
    puzzle: Vec<Spanned<PuzzleForm>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PuzzleForm {
    id: Option<Spanned<String>>,
    sfen: Option<Spanned<String>>,
    diagram: Option<Spanned<String>>,
    rules: Option<Spanned<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    literal_hands: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    solution: Vec<Spanned<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    themes: Vec<String>,
    rating: Option<u32>,
    title: Option<String>,
    author: Option<String>,
    source: Option<String>,
    note: Option<String>,
}

/// A cause, and where in the parsed part it lies.
type Fault = (Range<usize>, String);

fn at<T, E: Display>(place: &Spanned<T>) -> impl Fn(E) -> Fault {
    |cause| (place.span(), cause.to_string())
}

pub(super) fn read(source: &Source) -> (Pack, Vec<FileError>) {
    let parts = match source.parse::<PackForm>() {
        Ok(whole) => vec![(0, Ok(whole))],
        Err(_) => blocks(source)
            .map(|part| (part.start, source.parse_part(part)))
            .collect(),
    };
    let stem = Path::new(source.name()).file_stem().unwrap_or_default();
    let mut pack = Pack {
        title: stem.to_string_lossy().into(),
        puzzles: Vec::new(),
    };
    let (mut faults, mut ids) = (Vec::new(), HashSet::new());
    if let Some(fault) = parts
        .first()
        .and_then(|(_, head)| newer_format(source, head.as_ref().ok()))
    {
        return (pack, vec![fault]);
    }
    for (start, part) in parts {
        let form = part.unwrap_or_else(|fault| {
            faults.push(fault);
            PackForm::default()
        });
        pack.title = form.title.as_deref().and_then(tidy).unwrap_or(pack.title);
        for written in form.puzzle {
            let place = written
                .get_ref()
                .id
                .as_ref()
                .map_or(written.span(), Spanned::span);
            let checked = puzzle(written).and_then(|puzzle| match ids.insert(puzzle.id.clone()) {
                true => Ok(puzzle),
                false => Err((
                    place,
                    "an earlier puzzle has the same id, or no id and the same position".into(),
                )),
            });
            match checked {
                Ok(puzzle) => pack.puzzles.push(puzzle),
                Err((span, cause)) => {
                    faults.push(source.error(start + span.start..start + span.end, cause))
                }
            }
        }
    }
    if pack.puzzles.is_empty() && faults.is_empty() {
        faults.push(
            FileError::new(source.name(), "there is no puzzle in it")
                .help("each begins with [[puzzle]]"),
        );
    }
    (pack, faults)
}

/// The head of the file and then each puzzle, so that bad TOML in one hides no other.
fn blocks(source: &Source) -> impl Iterator<Item = Range<usize>> {
    let headings = source
        .lines()
        .filter(|(_, line)| line.trim_start().starts_with("[["));
    let mut ends: Vec<_> = headings.map(|(span, _)| span.start).collect();
    ends.push(source.text().len());
    ends.into_iter()
        .scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

fn newer_format(source: &Source, head: Option<&PackForm>) -> Option<FileError> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<Spanned<u32>>,
    }
    let format = match head {
        Some(head) => head.format.clone(),
        None => source.parse::<Versioned>().ok()?.format,
    };
    let format = format.filter(|format| *format.get_ref() > FORMAT)?;
    let cause = format!(
        "this pack has format {}, and this komadai reads format {FORMAT}",
        format.get_ref()
    );
    Some(
        source
            .error(format.span(), cause)
            .help("install a newer komadai"),
    )
}

fn tidy(text: &str) -> Option<String> {
    Some(plain(text).trim().to_owned()).filter(|text| !text.is_empty())
}

fn puzzle(written: Spanned<PuzzleForm>) -> Result<Puzzle, Fault> {
    let form = written.get_ref();
    let (place, position) = match (&form.sfen, &form.diagram) {
        (Some(sfen), None) => (sfen, sfen.get_ref().parse::<Position>()),
        (None, Some(drawn)) => (drawn, diagram::read(drawn.get_ref())),
        (Some(_), Some(drawn)) => return Err(at(drawn)("give `sfen` or `diagram`, not both")),
        (None, None) => return Err(at(&written)("a puzzle needs `sfen` or `diagram`")),
    };
    let position = position.map_err(at(place))?;
    let rules = match &form.rules {
        Some(name) => name
            .get_ref()
            .trim()
            .to_lowercase()
            .parse()
            .map_err(at(name))?,
        None => Rules::default_for(&position),
    };
    let problem = match form.literal_hands {
        true => Problem::literal(position, rules),
        false => Problem::new(position, Some(rules)),
    };
    let mut puzzle = Puzzle::new(problem.map_err(at(place))?);
    let text = |field: &Option<String>| field.as_deref().and_then(tidy);
    puzzle.id = form
        .id
        .as_ref()
        .and_then(|id| tidy(id.get_ref()))
        .unwrap_or(puzzle.id);
    Ok(Puzzle {
        solution: solution(puzzle.position(), &form.solution)?,
        themes: form.themes.iter().filter_map(|theme| tidy(theme)).collect(),
        rating: form.rating,
        title: text(&form.title),
        author: text(&form.author),
        source: text(&form.source),
        note: text(&form.note),
        ..puzzle
    })
}

fn solution(start: &Position, written: &[Spanned<String>]) -> Result<Vec<Move>, Fault> {
    let mut position = start.clone();
    let mut previous: Option<Square> = None;
    let play = |word: &Spanned<String>| {
        let text = word.get_ref();
        let mv = match text.parse::<Move>() {
            Ok(mv) => mv,
            Err(_) if notation::plain(text).is_ascii() => {
                western::read(&position, text).map_err(at(word))?
            }
            Err(_) => japanese::read(&position, text, previous).map_err(at(word))?,
        };
        position = position.play(mv).map_err(at(word))?;
        previous = Some(mv.to());
        Ok(mv)
    };
    written.iter().map(play).collect()
}

pub(super) fn write(pack: &Pack) -> String {
    let form = PackForm {
        format: Some(unplaced(FORMAT)),
        title: Some(pack.title.clone()),
        puzzle: pack.puzzles.iter().map(form_of).map(unplaced).collect(),
    };
    toml::to_string(&form).expect("strings and numbers are always TOML")
}

fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

fn form_of(puzzle: &Puzzle) -> PuzzleForm {
    let (position, rules) = (puzzle.position(), puzzle.problem.rules());
    let (mut setup, defender) = (position.setup(), !position.turn());
    let empty_handed = setup.hand(defender).is_empty();
    let holds_the_rest = rules == Rules::Tsume && setup.unused().is_empty();
    if holds_the_rest {
        setup.set_hand(defender, Hand::EMPTY);
    }
    PuzzleForm {
        id: Some(unplaced(puzzle.id.clone())),
        sfen: Some(unplaced(setup.to_string())),
        diagram: None,
        rules: (rules != Rules::default_for(position)).then(|| unplaced(rules.to_string())),
        literal_hands: rules == Rules::Tsume && empty_handed && !holds_the_rest,
        solution: puzzle
            .solution
            .iter()
            .map(|mv| unplaced(mv.to_string()))
            .collect(),
        themes: puzzle.themes.clone(),
        rating: puzzle.rating,
        title: puzzle.title.clone(),
        author: puzzle.author.clone(),
        source: puzzle.source.clone(),
        note: puzzle.note.clone(),
    }
}
