//! Between a record and a puzzle.

use super::Source;
use super::pack::{Puzzle, PuzzleKind, RulesFrom};
use crate::notation::record::{Format, Note, Notice, ParsedRecord, Record};
use crate::notation::shortened;
use crate::notation::western::{self, Coordinates};
use crate::solver::{NoKing, Problem, Rules};
use crate::tsume::two_kings::looks_composed;

const SOURCES: [&str; 2] = [Record::SOURCE, "発表誌"];
const REMARK: &str = "備考";
const WORDS_FOR_TSUME: [&str; 4] = ["詰将棋", "詰め将棋", "手詰", "双玉"];
const CLASS: &str = "分類";
const WORDS_FOR_BRINKMATE: [&str; 4] = ["必至", "必死", "hisshi", "brinkmate"];
/// Of a title or a note, so that the puzzle fits in a table of a pack.
const MOST_BYTES: usize = 100_000;

/// A reader's notice, and where in which file it arose.
#[derive(Clone, Debug)]
pub(crate) struct FileNotice {
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) notice: Notice,
}

impl Source {
    /// A line of SFEN means in a file what it means as an argument.
    pub(crate) fn is_bare_sfen(&self) -> bool {
        matches!(Format::of(self.text()), None | Some(Format::Usi))
    }

    pub(crate) fn notices_of(&self, reading: &ParsedRecord) -> Vec<FileNotice> {
        let notices = reading.notices.iter().map(|(span, notice)| FileNotice {
            file: self.name().to_owned(),
            line: self.error(span.clone(), "").line().unwrap_or(1),
            notice: notice.clone(),
        });
        notices.collect()
    }
}

impl Puzzle {
    /// The record's start, with its main line as the solution and its comments as the note.
    /// It is of this kind, or else a mate unless the record calls itself a brinkmate.
    pub(crate) fn from_record(kind: Option<PuzzleKind>, record: &Record) -> Result<Puzzle, NoKing> {
        let kind = kind.unwrap_or(match is_called_a_brinkmate(record) {
            true => PuzzleKind::Brinkmate,
            false => PuzzleKind::Mate,
        });
        let problem = kind.problem(record.start.clone(), None)?.with_the_rest();
        let header = |names: &[&str]| {
            let found = names.iter().find_map(|name| record.header(name));
            found.map(|text| shortened(text, MOST_BYTES))
        };
        Ok(Puzzle {
            solution: record.moves(),
            title: record.title().map(|text| shortened(text, MOST_BYTES)),
            author: header(&[Record::AUTHOR]),
            source: header(&SOURCES),
            note: note(record),
            ..Puzzle::of_kind(kind, problem)
        })
    }

    /// The same, but a problem with both kings is told from a game ending, unless the file is bare SFEN.
    pub(crate) fn in_file(
        source: &Source,
        record: &Record,
        kind: Option<PuzzleKind>,
    ) -> Result<Puzzle, NoKing> {
        let puzzle = Puzzle::from_record(kind, record)?;
        Ok(match source.is_bare_sfen() {
            true => puzzle,
            false => puzzle.with_rules_of(record),
        })
    }

    /// What was played from the usual start is a game, whatever is left of it and whatever it is called.
    pub(crate) fn with_rules_of(self, record: &Record) -> Puzzle {
        let is_tsume = !record.is_whole_game()
            && (looks_composed(&record.start.setup()) || is_called_a_tsume(record));
        match (self.problem.rules(), is_tsume) {
            _ if self.kind == PuzzleKind::Defend => self,
            (Rules::Game, true) => Puzzle {
                rules_from: RulesFrom::TwoKings,
                ..self.under(Some(Rules::Tsume))
            },
            (Rules::Game, false) => self.under(Some(Rules::Game)),
            (Rules::Tsume, _) => self,
        }
    }

    /// The mate problem that the player to move faces after so many moves of the solution.
    pub(crate) fn after(&self, plies: usize) -> Option<Puzzle> {
        if plies == 0 && self.kind != PuzzleKind::Defend {
            return Some(self.clone());
        }
        let played = self
            .solution
            .get(..plies)
            .filter(|_| plies.is_multiple_of(2))?;
        let problem = Problem::literal(self.position().after_all(played), self.problem.rules());
        Some(Puzzle {
            rules_from: self.rules_from,
            ..Puzzle::new(problem.ok()?)
        })
    }

    /// The defender's hand is spelled out, as other programs expect.
    pub(crate) fn to_record(&self) -> Record {
        let mut record = Record::new(self.position().clone(), &self.solution);
        for (name, value) in [
            (Record::TITLE, &self.title),
            (Record::AUTHOR, &self.author),
            (Record::SOURCE, &self.source),
        ] {
            record.add_header(name, value.as_deref().unwrap_or_default());
        }
        if self.kind == PuzzleKind::Brinkmate && !is_called_a_brinkmate(&record) {
            record.add_header(CLASS, WORDS_FOR_BRINKMATE[0]);
        }
        let lines = self.note.iter().flat_map(|note| note.lines());
        record.main.notes = lines.map(|line| Note::Comment(line.into())).collect();
        record
    }
}

fn is_called_a_tsume(record: &Record) -> bool {
    record.headers.iter().any(|(_, value)| {
        let lower = value.to_lowercase();
        let mut words = lower.split(|sign: char| !sign.is_ascii_alphabetic());
        WORDS_FOR_TSUME.iter().any(|word| value.contains(word))
            || words.any(|word| matches!(word, "tsume" | "tsumeshogi"))
    })
}

/// In a header or an opening comment. A game is none, and neither is a line of checks, whatever book it is from.
fn is_called_a_brinkmate(record: &Record) -> bool {
    let (headers, comments) = (record.headers.iter(), record.main.notes.iter());
    let texts = headers.map(|(_, value)| value.as_str());
    let mut texts = (texts.chain(comments.filter_map(Note::comment))).map(str::to_lowercase);
    let mut checked = record.positions().skip(1).step_by(2);
    texts.any(|text| WORDS_FOR_BRINKMATE.iter().any(|word| text.contains(word)))
        && !record.is_whole_game()
        && (record.main.steps.is_empty() || checked.any(|position| !position.in_check()))
}

/// A comment on a move is headed by that move and its number.
fn note(record: &Record) -> Option<String> {
    let comments = |notes: &[Note]| {
        let lines = notes.iter().filter_map(Note::comment).map(str::trim);
        lines.collect::<Vec<_>>().join("\n")
    };
    let mut parts = Vec::from_iter(record.header(REMARK).map(str::to_owned));
    record.walk(|_, branch, reached| {
        parts.push(comments(&branch.notes));
        for ((number, step), at) in (branch.after + 1..).zip(&branch.steps).zip(reached) {
            let said = comments(&step.notes);
            if !said.trim().is_empty() {
                let mv = western::write(&at.position, step.mv, Coordinates::Standard);
                parts.push(format!("{number}. {mv}: {said}"));
            }
        }
    });
    parts.retain(|part| !part.trim().is_empty());
    (!parts.is_empty()).then(|| shortened(parts.join("\n").trim(), MOST_BYTES))
}
