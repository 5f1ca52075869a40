//! One reader for both formats: a numbered line is KIF's, and a line of marked moves KI2's.

use std::time::Duration;

use super::board::Diagram;
use super::line::Line;
use super::{endings, is_mark, marked, player, splitting};
use crate::notation::japanese;
use crate::notation::record::{
    Builder, Cause, Ending, Handicap, Note, Reading, RecordError, Span, Stop, check_size, lines_of,
};
use crate::notation::western::MoveError;
use crate::shogi::Color;

pub(in crate::notation) fn read(text: &str) -> impl Iterator<Item = Result<Reading, RecordError>> {
    splitting::records(text).map(|part| {
        check_size(text, &part)?;
        let mut reader = Reader::at_start(text, part.clone())?;
        let mut first = None;
        for (span, line) in lines_of(text, part) {
            let line = Line::of(line);
            if !matches!(line, Line::Skipped | Line::Declaration) {
                first.get_or_insert(span.clone());
            }
            reader.take(line, &span)?;
        }
        Ok(reader.builder.finish(first.unwrap_or_default()))
    })
}

struct Reader {
    builder: Builder,
    /// How far the file's numbers run ahead of ours: a diagram may stand in the middle of a game.
    offset: usize,
    /// May the first numbered move still set the offset?
    offset_is_open: bool,
}

impl Reader {
    /// Finds the starting position. A diagram overrides the handicap's name.
    fn at_start(text: &str, part: Span) -> Result<Reader, RecordError> {
        let mut diagram = Diagram::default();
        let (mut handicap, mut played, mut previous) = (None, 0, None);
        for (span, line) in lines_of(text, part) {
            match Line::of(line) {
                Line::Row(cells) => diagram.rows.push((span, cells)),
                Line::Hand(owner, pieces) => diagram.hands.push((span, owner, pieces)),
                Line::Turn(color) => diagram.turn = Some(color),
                Line::Border { reversed: true } => return Err(Cause::BoardOrder.at(&span)),
                Line::Handicap(name) if !name.is_empty() => handicap = Some((span, name)),
                Line::Played(plies, last) => (played, previous) = (plies, last),
                Line::Unknown => return Err(Cause::NotKif.at(&span)),
                Line::Numbered(..) | Line::Marked(_) | Line::Summary(_) => break,
                _ => {}
            }
        }
        let drawn = diagram.position()?;
        let offset_is_open = drawn.is_some();
        let position = match (drawn, handicap) {
            (Some(position), _) => position,
            (None, named) => {
                let handicap = named.map_or(Ok(Handicap::Even), |(span, name)| {
                    Handicap::named(name).ok_or_else(|| Cause::UnknownHandicap.at(&span))
                })?;
                let mut setup = handicap.position().setup();
                setup.set_turn(diagram.turn.unwrap_or(setup.turn()));
                setup.validate().expect("nobody is in check at the start")
            }
        };
        Ok(Reader {
            builder: Builder::new(Stop { position, previous }),
            offset: if offset_is_open { played } else { 0 },
            offset_is_open,
        })
    }

    fn take(&mut self, line: Line, span: &Span) -> Result<(), RecordError> {
        let turn = self.builder.here().position.turn();
        match line {
            Line::Comment(text) => self.builder.note(Note::Comment(text.to_owned())),
            Line::Bookmark(text) => self.builder.note(Note::Bookmark(text.to_owned())),
            Line::Header(name, value) => match player(name) {
                Some(_) if value.is_empty() => {}
                Some(color) => self.builder.record.players[color] = Some(value.to_owned()),
                None => self.builder.record.add_header(name, value),
            },
            Line::Numbered(number, text) => self.take_numbered(number, &text, span)?,
            Line::Marked(moves) => self.take_marked(moves, span)?,
            Line::Variation(number) => {
                let number = number.saturating_sub(self.offset);
                self.builder.vary(number).map_err(|cause| cause.at(span))?;
            }
            Line::Summary(text) => match endings::read_summary(text, turn) {
                // Only the summary can tell this from any other foul.
                exact @ Some(Ending::PerpetualCheck(_)) => self.builder.branch().ending = exact,
                Some(ending) => self.builder.end(ending),
                None => {}
            },
            Line::Turn(_) if self.builder.number() > 1 => {
                return Err(Cause::PositionAfterMoves.at(span));
            }
            Line::Unknown => return Err(Cause::NotKif.at(span)),
            _ => {}
        }
        Ok(())
    }

    fn take_numbered(&mut self, number: usize, text: &str, span: &Span) -> Result<(), RecordError> {
        if std::mem::take(&mut self.offset_is_open) && number == 1 {
            self.offset = 0;
        }
        let turn = self.builder.here().position.turn();
        let ending = endings::read_word(text.trim_start_matches(is_mark), turn);
        if ending.is_none() {
            let mover = text.chars().next().and_then(marked);
            self.builder.expect_move(mover, span)?;
        }
        let expected = self.builder.number().saturating_add(self.offset);
        match ending {
            // Some programs list a second ending, as 投了 after 詰み.
            Some(_) if self.builder.branch().ending.is_some() => {}
            _ if number != expected => return Err(Cause::Numbering(expected).at(span)),
            Some(ending) => self.builder.end(ending),
            None => {
                let (written, time) = split_time(text);
                self.play(written, "７六歩(77) or ５二金打", span)?;
                time.into_iter().for_each(|time| self.builder.took(time));
            }
        }
        Ok(())
    }

    fn take_marked(&mut self, moves: &str, span: &Span) -> Result<(), RecordError> {
        let (moves, summary) = moves.split_at(moves.find("まで").unwrap_or(moves.len()));
        let mut marks = moves.match_indices(is_mark).map(|(at, _)| at).peekable();
        while let Some(at) = marks.next() {
            let written = moves[at..marks.peek().copied().unwrap_or(moves.len())].trim_end();
            let span = span.start + at..span.start + at + written.len();
            let mover: Option<Color> = written.chars().next().and_then(marked);
            let turn = self.builder.here().position.turn();
            if let Some(ending) = endings::read_word(written.trim_start_matches(is_mark), turn) {
                self.builder.end(ending);
                continue;
            }
            self.builder.expect_move(mover, &span)?;
            let written = written.trim_end_matches(['、', '，', ',', '。']);
            self.play(written, "▲７六歩 or △同銀", &span)?;
        }
        self.take(Line::Summary(summary), span)
    }

    fn play(
        &mut self,
        written: &str,
        example: &'static str,
        span: &Span,
    ) -> Result<(), RecordError> {
        let Stop { position, previous } = self.builder.here();
        let number = self.builder.number().saturating_add(self.offset);
        let mv = japanese::read(position, written, *previous).map_err(|error| match error {
            MoveError::Unreadable => Cause::NotAMove { number, example }.at(span),
            error => Cause::Move { number, error }.at(span),
        })?;
        self.builder.play(mv, span);
        Ok(())
    }
}

/// Parts `７六歩(77) ( 0:16/00:00:16)+` into the move and the time that it took.
fn split_time(text: &str) -> (&str, Option<Duration>) {
    let text = text.trim_end_matches(['+', ' ']);
    let opening = text.find(':').and_then(|colon| text[..colon].rfind('('));
    let Some((written, clock)) = opening.map(|at| text.split_at(at)) else {
        return (text, None);
    };
    let spent = clock[1..].split(['/', ')']).next().unwrap_or_default();
    let seconds = spent.split(':').try_fold(0u32, |total, part| {
        total
            .checked_mul(60)?
            .checked_add(part.trim().parse().ok()?)
    });
    (
        written,
        seconds.map(|seconds| Duration::from_secs(seconds.into())),
    )
}
