//! Each element is parsed by itself, so that a fault has its place and deep forks take no stack.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Drawn, Entry, Initial, MOST_VALUES, PRESETS, Place, Played, RELATIVE};
use crate::notation::csa::{promotes_to, read_ending, read_kind};
use crate::notation::record::{
    Builder, Cause, Handicap, MOST_NESTED, Note, Notice, ParsedRecord, Reached, Reading,
    RecordError, Span, read_json, starts_named,
};
use crate::notation::western::MoveError;
use crate::notation::{boundary, japanese, lines_joined, normalised, plain};
use crate::shogi::{Color, Kind, Move, Piece, Position, Setup, Square};

type Line<'a> = Vec<&'a RawValue>;

#[derive(Deserialize)]
struct Document<'a> {
    #[serde(borrow)]
    header: Option<BTreeMap<String, &'a RawValue>>,
    initial: Option<&'a RawValue>,
    #[serde(borrow)]
    moves: Line<'a>,
    /// Only [`read_json`]'s format has this.
    start: Option<&'a RawValue>,
}

/// Is this JSON, other than a start and its moves on each line?
pub(crate) fn is_telling(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix('{') else {
        return false;
    };
    let first = rest.lines().next().unwrap_or_default();
    let is_a_line = first.contains("\"start\"") && !first.contains("\"header\"");
    !is_a_line && matches!(rest.trim_start().chars().next(), None | Some('"' | '}'))
}

/// The text that every piece of JSON is a part of.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str);

impl<'a> Source<'a> {
    fn span(self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.0.as_ptr().addr();
        start..start + part.len()
    }

    fn fault(self, part: &str, error: &serde_json::Error) -> RecordError {
        let lines = part
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let at = self.span(part).start + boundary(part, at);
        let said = error.to_string();
        let cause = said
            .rsplit_once(" at line ")
            .map_or(&*said, |(cause, _)| cause);
        Cause::NotJkf(cause.to_owned()).at(&(at..at))
    }

    fn parse<T: Deserialize<'a>>(self, part: &'a RawValue) -> Result<T, RecordError> {
        serde_json::from_str(part.get()).map_err(|error| self.fault(part.get(), &error))
    }
}

pub(crate) fn read(text: &str) -> impl Iterator<Item = Reading> {
    let source = Source(text);
    let documents = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    documents.map(move |json| read_record(source, json.map_err(|it| source.fault(text, &it))?))
}

/// Refuses what would take too long or too much memory to parse.
fn check_size(json: &str) -> Result<(), Cause> {
    let (mut bytes, mut is_quoted) = (json.bytes(), false);
    let (mut depth, mut values) = (0, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => values += usize::from(bytes.next() == Some(b'n')),
            _ if is_quoted => {}
            b'[' => depth += 1,
            b']' => depth -= 1,
            b',' => values += 1,
            _ => {}
        }
        // A fork is a list in a list, and the main line and a list of comments are two more.
        if depth > 2 * MOST_NESTED + 2 {
            return Err(Cause::TooDeep);
        }
    }
    (values <= MOST_VALUES)
        .then_some(())
        .ok_or(Cause::TooManyValues)
}

fn read_record<'a>(source: Source<'a>, json: &'a RawValue) -> Reading {
    let top = source.span(json.get()).start;
    let top = top..top + 1;
    check_size(json.get()).map_err(|cause| cause.at(&top))?;
    let document: Document = source.parse(json)?;
    if document.start.is_some() || document.header.is_none() && document.moves.is_empty() {
        return read_json(json.get(), top);
    }
    let mut headers = Vec::from_iter(document.header.into_iter().flatten());
    headers.sort_by_key(|(_, value)| source.span(value.get()).start);
    // A number or a list is kept as it is written.
    let headers = headers.into_iter().map(|(name, value)| {
        let text = source.parse::<Option<String>>(value);
        let text = text.map_or(value.get().to_owned(), Option::unwrap_or_default);
        (plain(&name), plain(&text))
    });
    let (named, headers): (Vec<_>, Vec<_>) = headers.partition(|(name, _)| name == "手合割");
    let span = document
        .initial
        .map_or(top.clone(), |it| source.span(it.get()));
    let starts = match document.initial {
        Some(initial) => starts(source.parse(initial)?).map_err(|cause| cause.at(&span))?,
        None => starts_named(named.first().map_or("平手", |(_, name)| name), false),
    };
    let readings = starts.into_iter().map(|(start, assumed)| {
        let mut builder = Builder::new(start, None);
        assumed.into_iter().for_each(|it| builder.notice(it, &span));
        for (name, value) in &headers {
            value.lines().for_each(|line| builder.header(name, line));
        }
        // The last fork of a line is read first, since each variation leaves the one before it.
        let mut forks = read_line(source, &document.moves, &mut builder)?;
        while let Some((number, span, line)) = forks.pop() {
            builder.vary(number).map_err(|cause| cause.at(&span))?;
            forks.extend(read_line(source, &line, &mut builder)?);
        }
        Ok(builder.finish(top.clone()))
    });
    ParsedRecord::best(readings).unwrap_or_else(|| Err(Cause::UnknownHandicap.at(&span)))
}

fn starts(initial: Initial) -> Result<Vec<(Position, Option<Notice>)>, Cause> {
    if let Some(drawn) = initial.data {
        return Ok(vec![(position(drawn)?, None)]);
    }
    let index = PRESETS.iter().position(|&preset| preset == initial.preset);
    let handicap = Handicap::ALL[index.ok_or(Cause::UnknownHandicap)?];
    Ok(starts_named(handicap.japanese(), false))
}

fn position(drawn: Drawn) -> Result<Position, Cause> {
    let mut setup = Setup::default();
    setup.set_turn(drawn.color.0);
    for square in Square::all() {
        let cell = &drawn.board.as_flattened()[square.index()];
        if let Some(code) = &cell.kind {
            let missing = || Cause::NotJkf(format!("the piece on {square} has no color"));
            let color = cell.color.ok_or_else(missing)?.0;
            setup.set(square, Some(Piece::new(color, read_kind(code)?)));
        }
    }
    for (color, hand) in Color::ALL.into_iter().zip(drawn.hands) {
        for (code, count) in hand.into_iter().filter(|&(_, count)| count > 0) {
            let kind = read_kind(&code)?;
            if !Kind::IN_HAND.contains(&kind) {
                return Err(Cause::NotJkf(format!("{code} cannot be in a hand")));
            }
            setup.set_hand(color, setup.hand(color).adding(kind, count)?);
        }
    }
    Ok(setup.validate()?)
}

/// Plays a line, and gives its forks with the numbers of their first moves.
fn read_line<'a>(
    source: Source<'a>,
    line: &Line<'a>,
    builder: &mut Builder,
) -> Result<Vec<(usize, Span, Line<'a>)>, RecordError> {
    let mut forks = Vec::new();
    for json in line {
        let (span, number) = (source.span(json.get()), builder.number());
        let entry: Entry<Line> = source.parse(json)?;
        if let Some(played) = entry.mv {
            builder.expect_move(played.color.map(|side| side.0), &span)?;
            let mv = read_move(builder, &played).map_err(|cause| cause.at(&span))?;
            builder.play(mv, &span);
            if let Some(time) = entry.time.map(|times| times.now) {
                let minutes = u64::from(time.h.unwrap_or(0)) * 60 + u64::from(time.m);
                builder.took(Duration::from_secs(minutes * 60 + u64::from(time.s)));
            }
        }
        for comment in entry.comments.into_iter().flatten() {
            for text in plain(&comment).trim_end().split('\n') {
                match text.strip_prefix('&') {
                    Some(name) => builder.note(Note::Bookmark, name),
                    None => builder.note(Note::Comment, text),
                }
            }
        }
        if let Some(word) = entry.special.filter(|word| !word.is_empty()) {
            let word = normalised(&lines_joined(&word));
            match read_ending(&word, &builder.here().position) {
                Some(ending) => builder.end(ending),
                None => builder.end_with(&word, &span),
            }
        }
        let lines = entry.forks.into_iter().flatten().rev();
        forks.extend(lines.map(|line| (number, span.clone(), line)));
    }
    Ok(forks)
}

/// A record that was made from KI2 may have no origins, and one from CSA the piece as it arrives.
fn read_move(builder: &Builder, played: &Played) -> Result<Move, Cause> {
    let (Reached { position, previous }, number) = (builder.here(), builder.number());
    let unreadable = || Cause::NotAMove {
        number,
        example: r#"{"from": {"x": 7, "y": 7}, "to": {"x": 7, "y": 6}, "piece": "FU"}"#,
    };
    let square = |Place { x, y }| Square::new(x, y).ok_or_else(unreadable);
    let same = previous.filter(|_| played.same == Some(true));
    let to = played.to.map_or(same.ok_or_else(unreadable), square)?;
    let (kind, promote) = (read_kind(&played.piece)?, played.promote == Some(true));
    if let Some(from) = played.from.filter(|from| (from.x, from.y) != (0, 0)) {
        let from = square(from)?;
        let promote = promotes_to(position, from, kind)? || promote;
        return Ok(Move::Board { from, to, promote });
    }
    let letters = played.relative.as_deref().unwrap_or_default();
    let signs = RELATIVE
        .iter()
        .filter(|(letter, _)| letters.contains(*letter));
    let mut signs: String = signs.map(|(_, sign)| sign).collect();
    let is_held = position.hand(position.turn()).has(kind);
    if promote {
        signs.push('成');
    } else if signs.is_empty() && played.promote.is_none() && is_held {
        signs.push('打');
    }
    let written = format!("{}{}{signs}", japanese::square(to), japanese::name(kind));
    japanese::read(position, &written, None).map_err(|error| match error {
        MoveError::Unreadable => unreadable(),
        error => Cause::Move { number, error },
    })
}
