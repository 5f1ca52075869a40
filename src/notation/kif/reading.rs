//! One reader for both formats: a numbered line is KIF's, and a line of marked moves KI2's.

use std::time::Duration;

use super::line::Line;
use super::splitting;
use super::start::{self, Start};
use crate::notation::japanese::{self, is_mark, marked, player};
use crate::notation::record::{
    Builder, Cause, Encoding, Ending, Note, Notice, ParsedRecord, Reached, Reading, Record,
    RecordError, Span, check_size, ending_words, lines_of,
};
use crate::notation::western::MoveError;
use crate::notation::{excerpt, normalised};
use crate::shogi::Color;

pub(crate) fn read(text: &str) -> impl Iterator<Item = Reading> {
    splitting::records(text).map(|part| {
        check_size(text, &part)?;
        let starts = start::read(text, part.clone())?.into_iter();
        let readings = starts.map(|start| read_from(start, text, part.clone()));
        ParsedRecord::best(readings).unwrap_or_else(|| Err(Cause::NoPosition.at(&part)))
    })
}

fn read_from(start: Start, text: &str, part: Span) -> Reading {
    let mut reader = Reader {
        builder: Builder::new(start.position, start.previous),
        offset: start.played.unwrap_or(0),
        offset_is_open: true,
        is_drawn: start.played.is_some(),
        is_listing: false,
    };
    if let Some((span, notice)) = start.assumed {
        reader.builder.notice(notice, &span);
    }
    let has_title = lines_of(text, part.clone())
        .any(|(_, line)| line.starts_with(Record::TITLE) || line.starts_with(Record::HEADING));
    let (mut first, mut title) = (None, None);
    for (span, written) in lines_of(text, part) {
        let line = Line::of(written);
        let is_first = first.is_none() && !matches!(line, Line::Skipped | Line::Declaration);
        if is_first {
            first = Some(span.clone());
        }
        match line {
            Line::Unknown | Line::NumberedText(..) if is_first && !has_title => {
                title = Some((span, written));
            }
            line => reader.take(line, written, &span)?,
        }
    }
    let mut builder = reader.builder;
    if let Some((span, title)) = title {
        let name = match builder.record.is_problem() {
            true => Record::TITLE,
            false => Record::HEADING,
        };
        builder.header(name, title);
        builder.notice(Notice::Title(excerpt(title)), &span);
    }
    Ok(builder.finish(first.unwrap_or_default()))
}

struct Reader {
    builder: Builder,
    /// How far the file's numbers run ahead of ours: a diagram may stand in the middle of a game.
    offset: usize,
    /// May the first numbered move still set the offset?
    offset_is_open: bool,
    is_drawn: bool,
    /// Has the list of moves begun?
    is_listing: bool,
}

impl Reader {
    fn take(&mut self, line: Line, written: &str, span: &Span) -> Result<(), RecordError> {
        self.is_listing |= matches!(line, Line::Heading | Line::Numbered(..) | Line::Marked(_));
        match line {
            Line::Declaration => self.builder.encoding = Encoding::declared_in(written),
            Line::Comment(text) => self.builder.note(Note::Comment, text),
            Line::Bookmark(text) => self.builder.note(Note::Bookmark, text),
            // Some programs name the kind of problem here, beside its diagram.
            Line::Handicap(name) if name.contains('詰') => self.builder.header("分類", name),
            Line::Header(name, value) => self.builder.header(name, value),
            Line::Numbered(number, text, time) => self.take_numbered(number, &text, time, span)?,
            Line::NumberedText(number, text) if self.is_listing && number == self.expected() => {
                self.take_numbered(number, &text, None, span)?;
            }
            Line::Marked(moves) => self.take_marked(moves, span)?,
            Line::Variation(number) => {
                let number = number.saturating_sub(self.offset);
                self.builder.vary(number).map_err(|cause| cause.at(span))?;
            }
            Line::Summary(text) => self.take_summary(text, span),
            Line::Turn(_) if self.builder.number() > 1 => {
                return Err(Cause::PositionAfterMoves.at(span));
            }
            Line::StrayMove => return Err(Cause::StrayMove.at(span)),
            Line::Unknown if self.is_listing && ending_words::is_known(written) => {
                self.builder.end_with(written, span);
            }
            Line::Unknown | Line::NumberedText(..) => self.builder.keep(written, span),
            _ => {}
        }
        Ok(())
    }

    /// The file's number for the next move.
    fn expected(&self) -> usize {
        self.builder.number().saturating_add(self.offset)
    }

    /// Some programs count from the start of the game, and some give White the even numbers.
    fn number_from(&mut self, number: usize, span: &Span) {
        let is_whites = self.builder.here().position.turn() == Color::White;
        if number == 1 {
            self.offset = 0;
        } else if number != self.expected()
            && (self.is_drawn && number > 1 || is_whites && number == 2)
        {
            self.offset = number - 1;
            self.builder.notice(Notice::NumberedFrom(number), span);
        }
    }

    fn take_numbered(
        &mut self,
        number: usize,
        text: &str,
        time: Option<Duration>,
        span: &Span,
    ) -> Result<(), RecordError> {
        if std::mem::take(&mut self.offset_is_open) && self.builder.number() == 1 {
            self.number_from(number, span);
        }
        let word = text.trim_start_matches(is_mark);
        let is_ending = ending_words::could_be_one(word);
        if !is_ending {
            let mover = text.chars().next().and_then(marked);
            self.builder.expect_move(mover, span)?;
        }
        // Some programs list a second ending, as 投了 after 詰み.
        if number != self.expected() && self.builder.branch().ending.is_none() {
            return Err(Cause::Numbering(self.expected()).at(span));
        }
        if is_ending {
            self.builder.end_with(word, span);
        } else {
            self.play(text, "７六歩(77) or ５二金打", span)?;
            time.into_iter().for_each(|time| self.builder.took(time));
        }
        Ok(())
    }

    /// `まで76手で後手の勝ち`
    fn take_summary(&mut self, written: &str, span: &Span) {
        let text = normalised(written);
        let is_count = |c: char| c.is_ascii_digit() || "、, ".contains(c);
        let mut outcome = text.trim_start_matches("まで").trim_start_matches(is_count);
        for joint in ["手", "で", "にて", "をもって"] {
            outcome = outcome.strip_prefix(joint).unwrap_or(outcome).trim_start();
        }
        let outcome = outcome.trim_end_matches('。');
        let ending = ending_words::read(outcome, &self.builder.here().position);
        let names_a_player = outcome.get(.."先手".len()).and_then(player).is_some();
        let branch = self.builder.branch();
        let is_first = branch.ending.is_none();
        match ending {
            _ if outcome.is_empty() || branch.ending_word.as_deref() == Some(outcome) => {}
            Ending::Unknown if !is_first && !ending_words::is_known(outcome) => {
                self.builder.keep(written, span);
            }
            Ending::Won(_) if outcome.strip_suffix("の勝ち").and_then(player).is_some() => {
                self.builder.sum_up(ending);
            }
            Ending::Unknown | Ending::Won(_) if is_first => self.builder.end_with(outcome, span),
            Ending::Mated => self.builder.sum_up(ending),
            _ if is_first && !names_a_player && !outcome.ends_with("の勝ち") => {
                self.builder.end_with(outcome, span);
            }
            _ => self.builder.sum_up(ending),
        }
    }

    fn take_marked(&mut self, moves: &str, span: &Span) -> Result<(), RecordError> {
        let (moves, summary) = moves.split_at(moves.find("まで").unwrap_or(moves.len()));
        let mut marks = moves.match_indices(is_mark).map(|(at, _)| at).peekable();
        while let Some(at) = marks.next() {
            let written = moves[at..marks.peek().copied().unwrap_or(moves.len())].trim_end();
            let span = span.start + at..span.start + at + written.len();
            let mover: Option<Color> = written.chars().next().and_then(marked);
            let word = normalised(written.trim_start_matches(is_mark));
            if ending_words::could_be_one(&word) {
                self.builder.end_with(&word, &span);
                continue;
            }
            self.builder.expect_move(mover, &span)?;
            let written = written.trim_end_matches(['、', '，', ',', '。']);
            let (written, remark) = self.split_remark(written);
            self.play(written, "▲７六歩 or △同銀", &span)?;
            if !remark.is_empty() {
                self.take(Line::Unknown, remark, &span)?;
            }
        }
        self.take_summary(summary, span);
        Ok(())
    }

    /// Parts `△３四歩 以下略` into the move and the words after it.
    fn split_remark<'a>(&self, written: &'a str) -> (&'a str, &'a str) {
        let Reached { position, previous } = self.builder.here();
        let is_move =
            |text| japanese::read(position, text, *previous) != Err(MoveError::Unreadable);
        let split = written.rsplit_once(' ').filter(|&(mv, words)| {
            !is_move(written) && is_move(mv) && ending_words::could_be_one(&normalised(words))
        });
        split.unwrap_or((written, ""))
    }

    fn play(
        &mut self,
        written: &str,
        example: &'static str,
        span: &Span,
    ) -> Result<(), RecordError> {
        let Reached { position, previous } = self.builder.here();
        let number = self.expected();
        let read_in = |position| japanese::read(position, written, *previous);
        let legal_in = |position| {
            read_in(position)
                .ok()
                .filter(|&mv| position.play(mv).is_ok())
        };
        // KI2 writes no 打, so a block is known for a drop only by the hand.
        let is_stuck = position.in_check() && legal_in(position).is_none();
        let filled = is_stuck
            .then(|| self.builder.with_the_rest(position))
            .flatten();
        let read = (filled.as_ref().and_then(legal_in)).map_or_else(|| read_in(position), Ok);
        let mv = read.map_err(|error| match error {
            MoveError::Unreadable => Cause::NotAMove { number, example }.at(span),
            error => Cause::Move { number, error }.at(span),
        })?;
        self.builder.play(mv, span);
        Ok(())
    }
}
