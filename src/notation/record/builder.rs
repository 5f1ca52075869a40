//! What every reader does with a move once it has found one: check it, and hang it in the tree.

use std::time::Duration;

use super::{Branch, Cause, Encoding, Ending, Note, Notice, ParsedRecord, Record, RecordError};
use super::{Reached, Reading, Span, Step, ending_words};
use crate::notation::error::play_numbered;
use crate::notation::japanese::player;
use crate::notation::{excerpt, normalised};
use crate::shogi::{Color, Move, Position, Square};

pub(crate) const MOST_PLIES: usize = 10_000;
pub(crate) const MOST_NESTED: usize = 1_000;
/// Each variation may end in a word of its own.
const MOST_NOTICES: usize = 20;

pub(crate) struct Builder {
    pub(crate) record: Record,
    /// What the record says that it was saved as.
    pub(crate) encoding: Encoding,
    /// From the start to the end of the branch that is being read.
    path: Vec<Reached>,
    /// Where each variation on that path leaves its parent.
    nesting: Vec<usize>,
    illegal: Vec<RecordError>,
    /// Has this branch met an illegal move? That must be its last.
    broken: bool,
    notices: Vec<(Span, Notice)>,
    /// This branch's ending word, if the format does not define it.
    odd_word: Option<(Span, String)>,
}

impl Builder {
    /// `previous` is where the move before the start arrived, if the record says.
    pub(crate) fn new(position: Position, previous: Option<Square>) -> Builder {
        Builder {
            record: Record::new(position.clone(), &[]),
            path: vec![Reached { position, previous }],
            nesting: Vec::new(),
            illegal: Vec::new(),
            broken: false,
            encoding: Encoding::Utf8,
            notices: Vec::new(),
            odd_word: None,
        }
    }

    pub(crate) fn here(&self) -> &Reached {
        &self.path[self.path.len() - 1]
    }

    /// The number of the next move, from 1. An illegal move has had its number.
    pub(crate) fn number(&self) -> usize {
        self.path.len() + usize::from(self.broken)
    }

    pub(crate) fn branch(&mut self) -> &mut Branch {
        let variation = self.record.variations.last_mut();
        variation.unwrap_or(&mut self.record.main)
    }

    /// May a move come now, by this player if the record names one?
    pub(crate) fn expect_move(
        &mut self,
        mover: Option<Color>,
        span: &Span,
    ) -> Result<(), RecordError> {
        if self.branch().ending == Some(Ending::Unknown)
            && let Some((span, word)) = self.odd_word.take()
        {
            // With a move after it, that word was no ending.
            (self.branch().ending, self.branch().ending_word) = (None, None);
            self.keep(&word, &span);
        }
        let (number, turn) = (self.number(), self.here().position.turn());
        let ended = self.branch().ending.is_some();
        match self.illegal.last() {
            Some(illegal) if self.broken => Err(illegal.clone()),
            _ if ended => Err(Cause::AfterEnding.at(span)),
            _ if number > MOST_PLIES => Err(Cause::TooLong.at(span)),
            _ if mover == Some(!turn) => Err(Cause::OutOfTurn { number, turn }.at(span)),
            _ => Ok(()),
        }
    }

    /// A position of this record, had its defender begun with the rest of the set instead of an empty hand.
    pub(crate) fn with_the_rest(&self, position: &Position) -> Option<Position> {
        let (start, mut position) = (&self.record.start, position.clone());
        let (defender, rest) = (!start.turn(), start.setup().unused());
        position.set_hand(defender, position.hand(defender).sum(rest));
        (start.hand(defender).is_empty() && !self.record.is_whole_game()).then_some(position)
    }

    /// Plays the move that was expected. A tsume may leave its defender's hand unwritten, which a block then shows.
    pub(crate) fn play(&mut self, mv: Move, span: &Span) {
        let here = &self.here().position;
        let is_legal = |position: &Position| position.play(mv).is_ok();
        if mv.is_drop()
            && here.in_check()
            && !is_legal(here)
            && self.with_the_rest(here).is_some_and(|it| is_legal(&it))
        {
            for index in 0..self.path.len() {
                if let Some(filled) = self.with_the_rest(&self.path[index].position) {
                    self.path[index].position = filled;
                }
            }
            self.record.start = self.path[0].position.clone();
            self.notice(Notice::DefenderHoldsTheRest, span);
        }
        self.play_from_hands_as_written(mv, span);
    }

    pub(crate) fn play_from_hands_as_written(&mut self, mv: Move, span: &Span) {
        let before = &self.here().position;
        match play_numbered(before, self.number(), mv) {
            Ok(position) => {
                let previous = Some(mv.to());
                self.path.push(Reached { position, previous });
                self.branch().steps.push(Step::from(mv));
            }
            Err(illegal) => {
                let offender = before.turn();
                self.illegal.push(Cause::from(illegal).at(span));
                self.branch().ending = Some(Ending::Foul(offender));
                self.broken = true;
            }
        }
    }

    /// The time of the move just played.
    pub(crate) fn took(&mut self, time: Duration) {
        let branch = self.branch();
        if let (Some(step), None) = (branch.steps.last_mut(), branch.ending) {
            step.time = Some(time);
        }
    }

    pub(crate) fn note(&mut self, kind: fn(String) -> Note, text: &str) {
        let note = kind(self.encoding.unescape(text));
        let branch = self.branch();
        match branch.steps.last_mut() {
            Some(step) => step.notes.push(note),
            None => branch.notes.push(note),
        }
    }

    /// Takes in a header, or under one of KIF's four names a player.
    pub(crate) fn header(&mut self, name: &str, value: &str) {
        let [name, value] = [name, value].map(|text| self.encoding.unescape(text.trim()));
        match player(&name) {
            Some(_) if value.is_empty() => {}
            Some(color) => self.record.players[color] = Some(value),
            None => self.record.add_header(&name, &value),
        }
    }

    pub(crate) fn notice(&mut self, notice: Notice, span: &Span) {
        if self.notices.len() < MOST_NOTICES && self.notices.iter().all(|it| it.1 != notice) {
            self.notices.push((span.clone(), notice));
        }
    }

    /// Keeps a line that is no part of the format as a comment, which every other program can pass over.
    pub(crate) fn keep(&mut self, line: &str, span: &Span) {
        self.note(Note::Comment, line);
        for (_, notice) in &mut self.notices {
            if let Notice::UnknownLines { count, .. } = notice {
                return *count += 1;
            }
        }
        let (first, count) = (excerpt(line), 1);
        self.notice(Notice::UnknownLines { first, count }, span);
    }

    /// The first ending counts: what follows only sums it up.
    pub(crate) fn end(&mut self, ending: Ending) {
        self.branch().ending.get_or_insert(ending);
    }

    /// Ends the branch as these normalised words say, and keeps them.
    pub(crate) fn end_with(&mut self, word: &str, span: &Span) {
        self.end_with_or_keep(word, word, span);
    }

    /// The same for the words of a `line`, which is kept as a comment if they are of no use.
    pub(crate) fn end_with_or_keep(&mut self, word: &str, line: &str, span: &Span) {
        let ending = ending_words::read(word, &self.here().position);
        let branch = self.branch();
        if *branch.ending.get_or_insert(ending) == ending && branch.ending_word.is_none() {
            self.spell_ending(word);
            if !ending_words::is_standard(word) {
                self.odd_word = Some((span.clone(), word.to_owned()));
            }
        } else if ending == Ending::Unknown {
            self.keep(line, span);
        }
    }

    fn spell_ending(&mut self, word: &str) {
        let turn = self.here().position.turn();
        let branch = self.branch();
        let is_usual = branch
            .ending
            .is_some_and(|it| ending_words::exact(it, turn) == word);
        branch.ending_word = (!is_usual).then(|| word.to_owned());
    }

    /// Takes in an ending that is told again, which counts only where it tells more.
    pub(crate) fn sum_up(&mut self, ending: Ending) {
        let is_guess = self.odd_word.is_some() && !self.broken;
        let branch = self.branch();
        match (branch.ending, ending) {
            (Some(first), _) if first == ending => {}
            (None | Some(Ending::Unknown), _) => branch.ending = Some(ending),
            (_, Ending::PerpetualCheck(_)) => {
                (branch.ending, branch.ending_word) = (Some(ending), None)
            }
            (Some(Ending::Foul(_)), Ending::Foul(_)) if is_guess => {
                (branch.ending, branch.ending_word) = (Some(ending), None);
                self.odd_word = None;
            }
            _ => {}
        }
    }

    /// Settles the ending of the branch, which its last comments may hold.
    fn close(&mut self) {
        let end = self.here().position.clone();
        let branch = self.branch();
        let notes = (branch.steps.last_mut()).map_or(&mut branch.notes, |step| &mut step.notes);
        let word = |note: &Note| ending_words::in_remark(note.comment()?).map(normalised);
        let words: Vec<_> = notes.iter().rev().take(2).map_while(word).collect();
        notes.truncate(notes.len() - words.len());
        let bare = notes.last().and_then(Note::comment);
        if let Some(word) = bare.and_then(ending_words::in_bare_remark) {
            branch.ending.get_or_insert(ending_words::read(word, &end));
        }
        for word in words.iter().rev() {
            match ending_words::read(word, &end) {
                Ending::Unknown => self.end(Ending::Unknown),
                ending => self.branch().ending = Some(ending),
            }
            self.spell_ending(word);
        }
        if let Some((span, word)) = self.odd_word.take() {
            let winner = self.branch().ending.and_then(|it| it.winner(end.turn()));
            let word = excerpt(&word);
            self.notice(Notice::EndingWord { word, winner }, &span);
        }
    }

    /// Starts a variation with another move `number` than the path so far has.
    pub(crate) fn vary(&mut self, number: usize) -> Result<(), Cause> {
        if !(1..=self.path.len()).contains(&number) {
            return Err(Cause::NoSuchBranch);
        }
        let ancestors = self.nesting.partition_point(|&outer| outer < number);
        self.nesting.truncate(ancestors);
        self.nesting.push(number);
        if self.nesting.len() > MOST_NESTED {
            return Err(Cause::TooDeep);
        }
        self.close();
        self.path.truncate(number);
        self.broken = false;
        self.record.variations.push(Branch {
            after: number - 1,
            ..Branch::default()
        });
        Ok(())
    }

    pub(crate) fn finish(mut self, span: Span) -> ParsedRecord {
        self.close();
        self.notices.sort_by_key(|(span, _)| span.start);
        ParsedRecord {
            record: self.record,
            span,
            illegal: self.illegal,
            notices: self.notices,
        }
    }
}

impl ParsedRecord {
    /// The reading that gets furthest, of those from each start that a record may mean. A tie goes to the first.
    pub(in crate::notation) fn best(
        readings: impl IntoIterator<Item = Reading>,
    ) -> Option<Reading> {
        readings.into_iter().min_by_key(|reading| {
            std::cmp::Reverse(match reading {
                Ok(reading) => (true, reading.record.main.steps.len()),
                Err(error) => (false, error.span.start),
            })
        })
    }
}
