use std::time::Duration;

use super::board::{Board, read_place};
use super::{HEADERS, is_header_name, promotes_to, read_ending, read_kind, take_sign};
use crate::notation::japanese::player_word;
use crate::notation::packed;
use crate::notation::record::{
    Builder, Cause, Encoding, Ending, Note, Reading, RecordError, Span, check_size, lines_of,
    pieces_of,
};
use crate::shogi::{Color, Move, Position};

/// Could only CSA have this line?
pub(crate) fn is_telling(line: &str) -> bool {
    let line = packed(line);
    match line.as_bytes() {
        _ if line.contains('/') => false,
        [b'V', b'2' | b'3'] | [b'V', b'2' | b'3', b'.' | b',', ..] => true,
        [b'P', b'I'] | [b'P', b'I', b'1'..=b'9' | b',', ..] => true,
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

pub(crate) fn read(text: &str) -> impl Iterator<Item = Reading> {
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

/// Commas join statements, but one in a name, a header, a comment or any other words is text.
fn statements(text: &str, part: Span) -> impl Iterator<Item = (Span, &str)> {
    lines_of(text, part).flat_map(move |(line, _)| {
        let mut is_over = false;
        let pieces = pieces_of(text, line.clone(), ',').map_while(move |(span, piece)| {
            let is_text = piece.starts_with(['\'', '$', 'N'])
                || piece.contains(|c: char| c.is_alphabetic() && !c.is_uppercase());
            let span = if is_text { span.start..line.end } else { span };
            (!std::mem::replace(&mut is_over, is_text)).then(|| (span.clone(), &text[span]))
        });
        pieces.filter(|(_, statement)| !statement.is_empty())
    })
}

/// What a statement without its spaces is meant to be, by how it begins.
enum Statement<'a> {
    Version,
    /// What follows the `P`.
    Board(&'a str),
    Turn(Color),
    Move(Color, &'a str),
    Time(&'a str),
    Ending(&'a str),
    /// A move with no sign.
    StrayMove,
    Other,
}

impl Statement<'_> {
    fn of(text: &str) -> Statement<'_> {
        match (take_sign(text), text.as_bytes()) {
            (Some((turn, "")), _) => Statement::Turn(turn),
            (Some((mover, rest)), [_, next, ..]) if next.is_ascii_alphanumeric() => {
                Statement::Move(mover, rest)
            }
            (_, [b'V', b'0'..=b'9', ..]) => Statement::Version,
            (
                _,
                [b'P', b'0'..=b'9' | b'+' | b'-', ..]
                | [b'P', b'I']
                | [b'P', b'I', b'0'..=b'9', ..],
            ) => Statement::Board(&text[1..]),
            (_, [b'T', b'0'..=b'9', ..]) => Statement::Time(&text[1..]),
            (_, [b'%', _, ..]) => Statement::Ending(&text[1..]),
            (_, [.., b'0'..=b'9', b'0'..=b'9', _, _]) if text.len() <= 9 && is_piece(text) => {
                Statement::StrayMove
            }
            _ => Statement::Other,
        }
    }
}

fn is_piece(text: &str) -> bool {
    (text.get(text.len() - 2..)).is_some_and(|code| read_kind(code).is_ok())
}

fn read_record(text: &str, part: Span, first: Span) -> Reading {
    check_size(text, &part)?;
    let mut builder = Builder::new(read_start(text, part.clone(), &first)?, None);
    let mut started = false;
    for (span, written) in statements(text, part) {
        if take_text(written, &mut builder) {
            continue;
        }
        match Statement::of(&packed(written)) {
            Statement::Version | Statement::Board(_) if !started => {}
            Statement::Version | Statement::Board(_) => {
                return Err(Cause::PositionAfterMoves.at(&span));
            }
            Statement::Turn(_) if !started => started = true,
            Statement::Turn(_) | Statement::StrayMove => return Err(not_a_move(&builder).at(&span)),
            Statement::Move(mover, written) => {
                started = true;
                builder.expect_move(Some(mover), &span)?;
                let mv = read_move(&builder, written).map_err(|cause| cause.at(&span))?;
                builder.play(mv, &span);
            }
            Statement::Time(seconds) => match read_time(seconds) {
                Some(time) => builder.took(time),
                None => builder.keep(written, &span),
            },
            Statement::Ending(word) => match read_ending(word, &builder.here().position) {
                Some(ending) => builder.end(ending),
                None => builder.end_with_or_keep(word, written, &span),
            },
            Statement::Other => {
                take_verdict(written, &mut builder);
                builder.keep(written, &span);
            }
        }
    }
    Ok(builder.finish(first))
}

/// Reads as far as the line that says who moves first, or the first move after a server's `To_Move`.
fn read_start(text: &str, part: Span, first: &Span) -> Result<Position, RecordError> {
    let (mut board, mut top, mut last) = (Board::default(), None, first.clone());
    let mut turn = None;
    for (span, statement) in statements(text, part) {
        let statement = packed(statement);
        last = span.clone();
        match Statement::of(&statement) {
            Statement::Board(rest) => {
                board.take(rest).map_err(|cause| cause.at(&span))?;
                top.get_or_insert(span);
            }
            Statement::Turn(color) => {
                turn = Some(color);
                break;
            }
            Statement::Move(..) => break,
            _ => {
                let told = statement.strip_prefix("To_Move:").and_then(take_sign);
                turn = told.map(|(color, _)| color).or(turn);
            }
        }
    }
    let top = top.ok_or_else(|| Cause::NoPosition.at(&last))?;
    let turn = turn.ok_or_else(|| Cause::NoTurn.at(&last))?;
    board.position(turn).map_err(|cause| cause.at(&top))
}

/// Takes in a comment, a player or a header, and says whether it was one.
fn take_text(statement: &str, builder: &mut Builder) -> bool {
    if let Some(comment) = statement.strip_prefix('\'') {
        if comment.trim_start_matches("CSA ").starts_with("encoding=") {
            builder.encoding = Encoding::declared_in(comment);
        } else {
            take_summary(comment, builder);
            builder.note(Note::Comment, comment.strip_prefix('*').unwrap_or(comment));
        }
    } else if let Some((color, name)) = statement.strip_prefix('N').and_then(take_sign) {
        builder.header(player_word(color, false), name);
    } else if let Some((name, value)) = statement
        .strip_prefix('$')
        .and_then(|it| it.split_once(':'))
        .filter(|(name, _)| is_header_name(name))
    {
        let known = HEADERS.into_iter().find(|&(csa, _)| csa == name);
        builder.header(known.map_or(name, |(_, kif)| kif), value);
    } else {
        return false;
    }
    true
}

fn read_time(seconds: &str) -> Option<Duration> {
    let seconds = seconds
        .parse()
        .ok()
        .filter(|&it: &f64| it < u32::MAX.into());
    Duration::try_from_secs_f64(seconds?).ok()
}

/// A server's word on the game, such as `#TIME_UP`, which 81Dojo saves with it.
fn take_verdict(line: &str, builder: &mut Builder) {
    let verdict = match line.strip_prefix('#') {
        Some("JISHOGI") => Some(Ending::Declared),
        word => word.and_then(|word| read_ending(word, &builder.here().position)),
    };
    verdict.into_iter().for_each(|it| overrule(it, builder));
}

/// floodgate's last comment, such as `summary:time up:black's name lose:white's name win`.
fn take_summary(comment: &str, builder: &mut Builder) {
    let summary = comment.strip_prefix("summary:");
    let Some((reason, results)) = summary.and_then(|it| it.split_once(':')) else {
        return;
    };
    let loser = if results.ends_with(" win") {
        Color::Black
    } else {
        Color::White
    };
    let verdict = match reason {
        "time up" if loser == builder.here().position.turn() => Ending::OutOfTime,
        "oute_sennichite" => Ending::PerpetualCheck(loser),
        "illegal move" | "illegal kachi" | "uchifuzume" | "oute_kaihimore" => Ending::Foul(loser),
        "sennichite" => Ending::Repetition,
        "max_moves" => Ending::MoveLimit,
        _ => return,
    };
    overrule(verdict, builder);
}

/// A declaration that the server finds short is a foul.
fn overrule(verdict: Ending, builder: &mut Builder) {
    match (builder.branch().ending, verdict) {
        (Some(Ending::Declared), Ending::Foul(_)) => builder.branch().ending = Some(verdict),
        _ => builder.sum_up(verdict),
    }
}

fn not_a_move(builder: &Builder) -> Cause {
    Cause::NotAMove {
        number: builder.number(),
        example: "+7776FU or -0052KI",
    }
}

/// `7776FU` names the piece as it is after the move, so the board tells whether it promotes.
fn read_move(builder: &Builder, written: &str) -> Result<Move, Cause> {
    let unreadable = || not_a_move(builder);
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
    let promote = promotes_to(&builder.here().position, from, kind)?;
    Ok(Move::Board { from, to, promote })
}
