use std::time::Duration;

use super::board::{Board, read_kind, read_place};
use super::{HEADERS, endings, is_header_name, take_sign};
use crate::notation::normalised;
use crate::notation::record::{
    Builder, Cause, Ending, Note, Reading, RecordError, Span, Stop, check_size, lines_of, pieces_of,
};
use crate::shogi::{Move, Position};

fn packed(text: &str) -> String {
    normalised(text).split_whitespace().collect()
}

/// Could only CSA have this line?
pub(in crate::notation) fn is_telling(line: &str) -> bool {
    let line = packed(line);
    match line.as_bytes() {
        _ if line.contains('/') => false,
        [b'V', b'2' | b'3', ..] | [b'P', b'I', ..] => true,
        [b'P', b'1'..=b'9', b'*' | b'+' | b'-', ..] => true,
        [
            b'P' | b'+' | b'-',
            b'+' | b'-' | b'0'..=b'9',
            b'0'..=b'9',
            b'0'..=b'9',
            ..,
        ] => true,
        _ => false,
    }
}

pub(in crate::notation) fn read(text: &str) -> impl Iterator<Item = Result<Reading, RecordError>> {
    let mut start = 0;
    let slashes = lines_of(text, 0..text.len()).filter(|(_, line)| *line == "/");
    let borders = slashes
        .map(|(span, _)| span)
        .chain(std::iter::once(text.len()..text.len()));
    borders.filter_map(move |border| {
        let part = std::mem::replace(&mut start, border.end)..border.start;
        let (first, _) = statements(text, part.clone()).find(|(_, it)| !it.starts_with('\''))?;
        Some(read_record(text, part, first))
    })
}

/// Commas join statements, but one in a name, a header or a comment is text.
fn statements(text: &str, part: Span) -> impl Iterator<Item = (Span, &str)> {
    lines_of(text, part).flat_map(move |(line, _)| {
        let mut is_over = false;
        let pieces = pieces_of(text, line.clone(), ',').map_while(move |(span, piece)| {
            let is_text = piece.starts_with(['\'', '$', 'N']);
            let span = if is_text { span.start..line.end } else { span };
            (!std::mem::replace(&mut is_over, is_text)).then(|| (span.clone(), &text[span]))
        });
        pieces.filter(|(_, statement)| !statement.is_empty())
    })
}

fn read_record(text: &str, part: Span, first: Span) -> Result<Reading, RecordError> {
    check_size(text, &part)?;
    let mut builder = Builder::new(Stop::at(read_start(text, part.clone(), &first)?));
    let mut started = false;
    for (span, statement) in statements(text, part) {
        if take_text(statement, &mut builder) {
            continue;
        }
        let statement = packed(statement);
        if !started {
            started = matches!(take_sign(&statement), Some((_, "")));
        } else if let Some((mover, written)) = take_sign(&statement) {
            builder.expect_move(Some(mover), &span)?;
            let mv = read_move(&builder, written).map_err(|cause| cause.at(&span))?;
            builder.play(mv, &span);
        } else {
            take_other(&statement, &mut builder).map_err(|cause| cause.at(&span))?;
        }
    }
    Ok(builder.finish(first))
}

/// Reads as far as the line that says who moves first.
fn read_start(text: &str, part: Span, first: &Span) -> Result<Position, RecordError> {
    let (mut board, mut top, mut last) = (Board::default(), None, first.clone());
    for (span, statement) in statements(text, part) {
        let statement = packed(statement);
        if let Some(rest) = statement.strip_prefix('P') {
            board.take(rest).map_err(|cause| cause.at(&span))?;
            top.get_or_insert(span.clone());
        } else if let Some((turn, rest)) = take_sign(&statement) {
            let position = board.position(turn);
            let position = position.map_err(|cause| cause.at(top.as_ref().unwrap_or(&span)))?;
            return (rest.is_empty().then_some(position)).ok_or_else(|| Cause::NoTurn.at(&span));
        } else if !statement.starts_with(['\'', '$', 'N', 'V']) {
            return Err(Cause::NotCsa.at(&span));
        }
        last = span;
    }
    Err(top.map_or(Cause::NoPosition, |_| Cause::NoTurn).at(&last))
}

/// Takes in a comment, a player or a header, and says whether it was one.
fn take_text(statement: &str, builder: &mut Builder) -> bool {
    if let Some(comment) = statement.strip_prefix('\'') {
        if !comment.trim_start_matches("CSA ").starts_with("encoding=") {
            let comment = comment.strip_prefix('*').unwrap_or(comment);
            builder.note(Note::Comment(comment.to_owned()));
        }
    } else if let Some((color, name)) = statement.strip_prefix('N').and_then(take_sign) {
        builder.record.players[color] = Some(name.trim().to_owned()).filter(|it| !it.is_empty());
    } else if let Some((name, value)) = statement
        .strip_prefix('$')
        .and_then(|it| it.split_once(':'))
        .filter(|(name, _)| is_header_name(name))
    {
        let known = HEADERS.into_iter().find(|&(csa, _)| csa == name);
        builder
            .record
            .add_header(known.map_or(name, |(_, kif)| kif), value);
    } else {
        return false;
    }
    true
}

/// Takes in a time or an ending.
fn take_other(statement: &str, builder: &mut Builder) -> Result<(), Cause> {
    let position = &builder.here().position;
    let turn = position.turn();
    match statement.split_at_checked(1).ok_or(Cause::NotCsa)? {
        ("T", seconds) => {
            let seconds = seconds
                .parse()
                .ok()
                .filter(|&it: &f64| it < u32::MAX.into());
            let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            builder.took(time.ok_or(Cause::NotCsa)?);
        }
        ("%", "OUTE_SENNICHITE") => {
            let checker = if position.in_check() { !turn } else { turn };
            builder.end(Ending::PerpetualCheck(checker));
        }
        ("%", word) => {
            let known = endings(turn).into_iter().find(|&(known, _)| known == word);
            builder.end(known.ok_or(Cause::NotCsa)?.1);
        }
        ("P" | "V", _) => return Err(Cause::PositionAfterMoves),
        _ => return Err(Cause::NotCsa),
    }
    Ok(())
}

/// `7776FU` names the piece as it is after the move, so the board tells whether it promotes.
fn read_move(builder: &Builder, written: &str) -> Result<Move, Cause> {
    let unreadable = || Cause::NotAMove {
        number: builder.number(),
        example: "+7776FU or -0052KI",
    };
    if written.len() != 6 || !written.is_ascii() {
        return Err(unreadable());
    }
    let place = |digits| read_place(digits).map_err(|_| unreadable());
    let to = place(&written[2..4])?.ok_or_else(unreadable)?;
    let kind = read_kind(&written[4..])?;
    let Some(from) = place(&written[..2])? else {
        return (!kind.is_promoted())
            .then_some(Move::Drop { kind, to })
            .ok_or_else(unreadable);
    };
    let promote = match builder.here().position.kind_at(from) {
        Some(there) if there.promoted() == Some(kind) => true,
        Some(there) if there != kind => return Err(Cause::NotThere(from)),
        _ => false,
    };
    Ok(Move::Board { from, to, promote })
}
