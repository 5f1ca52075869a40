//! From a pack's file to its good puzzles, with the faults of the others.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::Path;

use toml::Spanned;

use super::form::{PackForm, PuzzleForm};
use super::{NO_KING_TO_DEFEND, Pack, Puzzle, PuzzleKind, RulesFrom};
use crate::content::folders::stem;
use crate::content::lesson::is_lesson;
use crate::content::tables::Table;
use crate::content::{FileError, Source, moves, one_line};
use crate::notation::diagram;
use crate::notation::record::MOST_PLIES;
use crate::shogi::{Move, Position};
use crate::solver::{Problem, Rules};
use crate::tsume::composition::theme_ids;

/// In thousands. A browser may have only a phone's memory.
const MOST_PUZZLES: usize = if cfg!(target_family = "wasm") {
    20
} else {
    500
};

struct Reader<'a> {
    source: &'a Source,
    /// Of the table that is being read.
    start: usize,
    pack: Pack,
    ids: HashSet<String>,
    faults: Vec<FileError>,
}

fn given_line(text: Option<&String>) -> Option<String> {
    text.filter(|text| !text.is_empty())
        .map(|text| one_line(text))
}

impl Pack {
    /// The good puzzles, and what is wrong with the others.
    pub(crate) fn read(source: &Source) -> (Pack, Vec<FileError>) {
        let mut reader = Reader {
            source,
            start: 0,
            pack: Pack::new(stem(Path::new(source.name())), Vec::new()),
            ids: HashSet::new(),
            faults: Vec::new(),
        };
        if let Err(fault) = reader.read() {
            reader.faults.push(fault);
        }
        (reader.pack, reader.faults)
    }

    /// Fails once it is full, whatever kind of file its puzzles come from.
    pub(crate) fn room_for_more(&self, source: &Source) -> Result<(), FileError> {
        if self.puzzles.len() < MOST_PUZZLES * 1000 {
            return Ok(());
        }
        let cause = format!("after {MOST_PUZZLES},000 puzzles, the rest of the file was not read");
        Err(FileError::new(source.name(), cause).help("split it into several files"))
    }
}

impl Reader<'_> {
    fn read(&mut self) -> Result<(), FileError> {
        let source = self.source;
        let whole = |cause| FileError::new(source.name(), cause);
        if is_lesson(self.source) {
            return Err(
                whole("this is a lesson, not a pack").help("put it in the folder `lessons`")
            );
        }
        for table in self.source.tables()? {
            self.pack.room_for_more(source)?;
            match table {
                Ok(table) => self.take(table)?,
                Err(fault) => self.faults.push(fault),
            }
            source.room_for_faults(&self.faults)?;
        }
        match self.pack.puzzles.is_empty() && self.faults.is_empty() {
            true => Err(whole("there is no puzzle in it").help("each begins with [[puzzle]]")),
            false => Ok(()),
        }
    }

    fn take(&mut self, table: Table<PackForm>) -> Result<(), FileError> {
        self.start = table.start;
        if let Some(title) = given_line(table.value.title.as_ref()) {
            self.pack.title = title;
        }
        self.pack.is_homework |= table.value.homework;
        for written in &table.value.puzzle {
            match self.puzzle(written) {
                Ok(puzzle) => self.pack.puzzles.push(puzzle),
                Err(fault) => self.faults.push(fault),
            }
            let mut themes = written.get_ref().themes.iter();
            let mistyped = themes.find_map(|it| self.mistyped_theme(it));
            self.faults.extend(mistyped);
            self.source.room_for_faults(&self.faults)?;
        }
        Ok(())
    }

    fn fault<T>(&self, place: &Spanned<T>, cause: impl Display) -> FileError {
        self.source.error_in(self.start, place.span(), cause)
    }

    fn puzzle(&mut self, written: &Spanned<PuzzleForm>) -> Result<Puzzle, FileError> {
        let form = written.get_ref();
        let problem = self.problem(written)?;
        let bare = match given_line(form.id.as_ref().map(Spanned::get_ref)) {
            Some(id) => Puzzle::with_id(id, form.kind, problem),
            None => Puzzle::of_kind(form.kind, problem),
        };
        let solution = self.solution(bare.position(), &form.solution)?;
        let shortest = self.solution(bare.position(), &form.shortest)?;
        let id = &bare.id;
        if !self.ids.insert(id.clone()) {
            return Err(match &form.id {
                Some(place) => (self.fault(place, format!("an earlier puzzle has the id `{id}`")))
                    .help("give each its own, or leave it out"),
                None => self.fault(written, "an earlier puzzle has the same position"),
            });
        }
        let themes = form.themes.iter().map(Spanned::get_ref);
        Ok(Puzzle {
            rules_from: match form.rules {
                Some(_) => RulesFrom::Choice,
                None => RulesFrom::Default,
            },
            solution,
            shortest,
            unproved: form.unproved,
            estimated: form.estimated,
            themes: themes.map(Some).filter_map(given_line).collect(),
            rating: form.rating,
            title: given_line(form.title.as_ref()),
            author: given_line(form.author.as_ref()),
            source: given_line(form.source.as_ref()),
            hint: given_line(form.hint.as_ref()),
            note: form.note.clone().filter(|note| !note.is_empty()),
            ..bare
        })
    }

    fn problem(&self, written: &Spanned<PuzzleForm>) -> Result<Problem, FileError> {
        let form = written.get_ref();
        let (place, position) = match (&form.sfen, &form.diagram) {
            (Some(sfen), None) => (sfen, sfen.get_ref().parse::<Position>()),
            (None, Some(drawn)) => (drawn, diagram::read(drawn.get_ref())),
            (Some(_), Some(drawn)) => {
                return Err(self.fault(drawn, "give `sfen` or `diagram`, not both"));
            }
            (None, None) => return Err(self.fault(written, "a puzzle needs `sfen` or `diagram`")),
        };
        let position = position.map_err(|cause| self.fault(place, cause))?;
        let rules = form.rules.as_ref().map(|name| {
            (name.get_ref().to_lowercase().parse::<Rules>()).map_err(|it| self.fault(name, it))
        });
        match form.kind.problem(position, rules.transpose()?) {
            Ok(problem) if form.literal_hands => Ok(problem),
            Ok(problem) => Ok(problem.with_the_rest()),
            Err(_) if form.kind == PuzzleKind::Defend => Err(self.fault(place, NO_KING_TO_DEFEND)),
            Err(cause) => Err(self.fault(place, cause)),
        }
    }

    fn solution(
        &self,
        start: &Position,
        written: &[Spanned<String>],
    ) -> Result<Vec<Move>, FileError> {
        if let Some(word) = written.get(MOST_PLIES) {
            return Err(self.fault(word, "the solution is longer than 10,000 plies"));
        }
        let (mut position, mut line) = (start.clone(), Vec::new());
        for word in written {
            let (mv, after) = moves::play(word.get_ref(), &position, line.last().copied())
                .map_err(|mistake| self.source.fault_in(self.start, mistake.at(word.span())))?;
            position = after;
            line.push(mv);
        }
        Ok(line)
    }

    /// A teacher may name themes of their own, so only a near miss of ours is a fault, and the puzzle is kept.
    fn mistyped_theme(&self, written: &Spanned<String>) -> Option<FileError> {
        let typed = written.get_ref();
        if super::theme_ids().any(|id| id == typed) {
            return None;
        }
        let lower = typed.to_lowercase();
        let meant = theme_ids().find(|id| {
            let slips = id.len() / 8;
            id.len().abs_diff(lower.len()) <= slips && strsim::osa_distance(&lower, id) <= slips
        })?;
        let fault = self.fault(written, format!("unknown theme `{typed}`"));
        Some(fault.help(format!("did you mean `{meant}`?")))
    }
}
