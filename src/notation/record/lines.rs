//! The formats with one record a line: SFEN, USI and JSON.

use serde::{Deserialize, Serialize};

use super::{Builder, Cause, Ending, Reading, Record, Span, lines_of};
use crate::notation::{PositionError, normalised};
use crate::shogi::{Move, Position};

#[derive(Deserialize, Serialize)]
struct Json {
    start: String,
    #[serde(default)]
    moves: Vec<String>,
}

pub(super) fn is_telling(line: &str) -> bool {
    let line = normalised(line);
    let first = line.split_whitespace().next().unwrap_or_default();
    ["position", "sfen", "startpos"].contains(&first)
        || first.starts_with('{')
        || first.matches('/').count() == 8
}

pub(super) fn read(text: &str) -> impl Iterator<Item = Reading> {
    lines_of(text, 0..text.len())
        .filter(|(_, line)| !line.starts_with('#'))
        .map(|(span, line)| match line.starts_with('{') {
            true => read_json(line, span),
            false => {
                let normal = (!line.is_ascii()).then(|| normalised(line));
                let line = normal.as_deref().unwrap_or(line);
                let (start, moves) = line.split_once(" moves").unwrap_or((line, ""));
                play(start, moves.split_whitespace(), span)
            }
        })
}

pub(crate) fn read_json(text: &str, span: Span) -> Reading {
    let json: Json = serde_json::from_str(text).map_err(|_| Cause::NotJson.at(&span))?;
    play(&json.start, json.moves.iter().map(String::as_str), span)
}

fn play<'a>(start: &str, words: impl Iterator<Item = &'a str>, span: Span) -> Reading {
    let refuse = |error: PositionError| Cause::from(error).at(&span);
    let mut builder = Builder::new(start.parse().map_err(refuse)?, None);
    for word in words {
        match word {
            "resign" => builder.end(Ending::Resigned),
            "win" => builder.end(Ending::Declared),
            "rep_draw" => builder.end(Ending::Repetition),
            "draw" => builder.end(Ending::Drawn),
            "timeout" | "time_up" => builder.end(Ending::OutOfTime),
            "break" => builder.end(Ending::Interrupted),
            _ => {
                builder.expect_move(None, &span)?;
                let mv = word.parse::<Move>().map_err(|error| refuse(error.into()))?;
                builder.play_from_hands_as_written(mv, &span);
            }
        }
    }
    Ok(builder.finish(span))
}

fn usi_moves(record: &Record) -> Vec<String> {
    record.moves().iter().map(Move::to_string).collect()
}

fn with_moves(start: String, record: &Record) -> String {
    match record.main.steps.is_empty() {
        true => format!("{start}\n"),
        false => format!("{start} moves {}\n", usi_moves(record).join(" ")),
    }
}

pub(super) fn write_sfen(record: &Record) -> String {
    with_moves(record.start.to_string(), record)
}

pub(super) fn write_usi(record: &Record) -> String {
    match record.start == Position::start() {
        true => with_moves("position startpos".into(), record),
        false => with_moves(format!("position sfen {}", record.start), record),
    }
}

pub(super) fn write_json(record: &Record) -> String {
    let json = Json {
        start: record.start.to_string(),
        moves: usi_moves(record),
    };
    serde_json::to_string(&json).expect("strings are always JSON") + "\n"
}
