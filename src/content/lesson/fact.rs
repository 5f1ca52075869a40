//! Claims about a position, which tie a lesson's sentences and answers to the rules core.

use std::ops::Range;

use super::Selection;
use super::goal::is_threatened;
use super::phrase;
use super::verify::shortest_mate;
use crate::content::error::Mistake;
use crate::content::moves;
use crate::engine::{Formation, piece_at_stake};
use crate::notation::{japanese, normalised, western};
use crate::shogi::{Bitboard, Color, Kind, Move, Position, Square};

const FORMS: [&str; 19] = [
    "check",
    "mate",
    "mate in 3",
    "no mate",
    "threatened",
    "legal 7g7f",
    "illegal P*5e two-pawns",
    "piece G5e",
    "hand G",
    "count 6 moves 5e",
    "written 7g7f P-7f",
    "attacks 2h 2c",
    "guarded 5e",
    "safe 5e",
    "numbers 2c 2 1",
    "gain 5",
    "formation black mino",
    "not check",
    "after 7g7f: check",
];

/// The ids of the reasons why a move is illegal.
const REASONS: [&str; 12] = [
    "not-in-hand",
    "occupied",
    "dead-piece",
    "two-pawns",
    "king-in-check",
    "pawn-drop-mate",
    "no-piece",
    "cannot-reach",
    "blocked",
    "own-piece",
    "cannot-promote",
    "must-promote",
];

/// A claim as the teacher wrote it. Only `verify` evaluates it, since some need the solver.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub(super) text: String,
    pub(super) span: Range<usize>,
}

impl Fact {
    pub(super) fn holds(&self, position: &Position, last: Option<Move>) -> Result<bool, Mistake> {
        let text = normalised(&self.text);
        let after = text.trim().strip_prefix("after ");
        let (line, claim) = (after.and_then(|rest| rest.split_once(':'))).unwrap_or(("", &text));
        let (start, (position, last)) = (position, phrase::play(position.clone(), last, line)?);
        let gain = points(&position, start.turn()) - points(start, start.turn());
        phrase::with_words(claim, |words| match words {
            ["not", words @ ..] => evaluate(words, &position, last, gain).map(|holds| !holds),
            words => evaluate(words, &position, last, gain),
        })
    }
}

/// What a side owns, by the course's rough values. A promoted piece counts as what it turns back into.
fn points(position: &Position, side: Color) -> i32 {
    let value = |kind: Kind| match kind.unpromoted() {
        Kind::Pawn => 1,
        Kind::Lance => 3,
        Kind::Knight => 4,
        Kind::Silver => 5,
        Kind::Gold => 6,
        Kind::Bishop => 8,
        Kind::Rook => 10,
        _ => 0,
    };
    let on_board = position.side(side).filter_map(|at| position.kind_at(at));
    let held = position.hand(side).iter();
    let held = held.map(|(kind, count)| value(kind) * i32::from(count));
    on_board.map(value).chain(held).sum()
}

/// How many of a side's pieces bear on a square, with those that stand behind them on the same line.
fn numbers(position: &Position, square: Square, side: Color) -> u32 {
    let mut gone = Bitboard::EMPTY;
    loop {
        let bearing = position.attackers_through(square, side, position.occupied().without(gone));
        if bearing.without(gone).is_empty() {
            return gone.len();
        }
        gone |= bearing;
    }
}

/// `gain` is that of the side that the step begins with.
fn evaluate(
    words: &[&str],
    position: &Position,
    last: Option<Move>,
    gain: i32,
) -> Result<bool, Mistake> {
    let unknown = || phrase::unknown("a fact", words, &FORMS);
    let number = |word: &str| word.parse::<u16>().map_err(|_| unknown());
    let any_move = |word| moves::read(word, position, last);
    let occupied = |word| {
        let square = phrase::square(word)?;
        phrase::piece_on(square, position, "name another square").map(|it| (square, it.color))
    };
    Ok(match *words {
        ["attacks", from, ref squares @ ..] => {
            let targets = Selection::read(squares, position)?.squares;
            (targets.without(position.attacks_from(occupied(from)?.0))).is_empty()
        }
        ["guarded", piece] => occupied(piece).map(|(at, side)| numbers(position, at, side) > 0)?,
        ["safe", piece] => piece_at_stake(position, occupied(piece)?.0) == 0,
        ["numbers", square, black, white] => {
            let square = phrase::square(square)?;
            Color::ALL.map(|side| numbers(position, square, side))
                == [number(black)?, number(white)?].map(u32::from)
        }
        ["gain", points] => points.parse::<i32>().map_err(|_| unknown())? == gain,
        ["formation", side, id] => {
            let side = phrase::side(side).ok_or_else(unknown)?;
            let ids = Vec::from_iter(Formation::all().map(|it| it.0));
            if !ids.contains(&id) {
                return Err(phrase::unknown_name("formation", id, &ids));
            }
            Formation::all().any(|it| it.0 == id && it.stands(position, side))
        }
        ["check"] => position.in_check(),
        ["mate"] => position.is_checkmate(),
        ["mate", "in", length] => shortest_mate(position)? == Some(number(length)?),
        ["no", "mate"] => shortest_mate(position)?.is_none(),
        ["threatened"] => is_threatened(position),
        ["legal", mv] => position.play(any_move(mv)?).is_ok(),
        ["illegal", mv] => position.play(any_move(mv)?).is_err(),
        ["illegal", _, rule] if !REASONS.contains(&rule) => {
            return Err(phrase::unknown_name("reason", rule, &REASONS));
        }
        ["illegal", mv, rule] => (position.play(any_move(mv)?)).is_err_and(|why| why.id() == rule),
        ["piece", placed] => {
            let (piece, square) = phrase::placed(placed)?;
            position.piece_at(square.ok_or_else(unknown)?) == Some(phrase::piece(piece)?)
        }
        ["hand", piece] => {
            let piece = phrase::piece(piece)?;
            (position.hand(piece.color).iter()).any(|(kind, _)| kind == piece.kind)
        }
        ["count", count, ref squares @ ..] => {
            Selection::read(squares, position)?.squares.len() == u32::from(number(count)?)
        }
        ["written", mv, text] => {
            let mv = any_move(mv)?;
            text == western::write(position, mv, western::Coordinates::Standard)
                || text == normalised(&japanese::write(position, mv, last.map(Move::to)))
        }
        _ => return Err(unknown()),
    })
}
