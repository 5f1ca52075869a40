//! The words that a lesson's goals, facts and piece lists are made of.

use crate::notation::usi::kind_of;
use crate::notation::{japanese, plain, western};
use crate::shogi::{Color, Kind, Move, Piece, Position, Square};

/// What is wrong with a value, and how to fix it.
#[derive(Debug)]
pub(super) struct Problem {
    pub(super) cause: String,
    pub(super) help: String,
}

impl Problem {
    pub(super) fn new(cause: impl ToString, help: impl ToString) -> Problem {
        Problem {
            cause: cause.to_string(),
            help: help.to_string(),
        }
    }

    /// For a phrase that has none of the `forms`: offers the nearest, or else all.
    pub(super) fn unknown(what: &str, words: &[&str], forms: &[&str]) -> Problem {
        let typed = words.first().copied().unwrap_or_default();
        let likeness = |form: &str| strsim::jaro(typed, form.split(' ').next().unwrap_or(form));
        let nearest = forms
            .iter()
            .filter(|form| likeness(form) > 0.8)
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let help = match nearest {
            Some(form) => format!("did you mean something like `{form}`?"),
            None => format!("write something like `{}`", forms.join("`, `")),
        };
        Problem::new(format!("`{}` is not {what}", words.join(" ")), help)
    }
}

/// Reads each phrase between commas.
pub(super) fn phrases<T>(
    text: &str,
    read: impl Fn(&[&str]) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    let text = plain(text);
    let phrases = text.trim().trim_end_matches(',').split([',', '、']);
    phrases.map(|phrase| with_words(phrase, &read)).collect()
}

/// Hands over a phrase's words. Keywords lose their capitals; pieces and moves keep them.
pub(super) fn with_words<T>(phrase: &str, read: impl FnOnce(&[&str]) -> T) -> T {
    let mut words = list(phrase);
    for word in &mut words {
        if word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            word.make_ascii_lowercase();
        }
    }
    read(&Vec::from_iter(words.iter().map(String::as_str)))
}

/// The words of a list, with or without commas between them.
pub(super) fn list(text: &str) -> Vec<String> {
    let text = plain(text).replace([',', '、'], " ");
    text.split_whitespace().map(str::to_owned).collect()
}

pub(super) fn square(word: &str) -> Result<Square, Problem> {
    western::read_square(word).ok_or_else(|| {
        let help = "a square is a file from 1 to 9 and a rank from a to i, such as 7g";
        Problem::new(format!("`{word}` is not a square"), help)
    })
}

pub(super) fn kind(word: &str) -> Result<Kind, Problem> {
    let kind = match word.chars().collect::<Vec<_>>()[..] {
        [letter] => kind_of(letter),
        ['+', letter] => kind_of(letter).and_then(Kind::promoted),
        _ => None,
    };
    kind.ok_or_else(|| {
        let help = "use P L N S G B R K, with + before a promoted piece";
        Problem::new(format!("`{word}` is not a piece"), help)
    })
}

/// A piece as SFEN writes it: a capital for Black's, a small letter for White's.
pub(super) fn piece(word: &str) -> Result<Piece, Problem> {
    let color = match word.contains(char::is_lowercase) {
        true => Color::White,
        false => Color::Black,
    };
    Ok(Piece::new(color, kind(word)?))
}

/// Splits `+R2b` into its piece and its square. A piece alone has no square.
pub(super) fn placed(word: &str) -> Result<(&str, Option<Square>), Problem> {
    let letters = if word.starts_with('+') { 2 } else { 1 };
    match word.split_at_checked(letters) {
        Some((piece, at)) if !at.is_empty() => Ok((piece, Some(square(at)?))),
        _ => Ok((word, None)),
    }
}

/// A move in any notation. It may be illegal.
pub(super) fn any_move(
    word: &str,
    position: &Position,
    last: Option<Move>,
) -> Result<Move, Problem> {
    let read = match word.is_ascii() {
        true => western::read(position, word),
        false => japanese::read(position, word, last.map(Move::to)),
    };
    let help = "write a move as 7g7f, 8h2b+ or G*5b";
    read.map_err(|cause| Problem::new(format!("`{word}`: {cause}"), help))
}

/// The position after some legal moves, and the last of them.
pub(super) fn play(
    mut position: Position,
    mut last: Option<Move>,
    moves: &str,
) -> Result<(Position, Option<Move>), Problem> {
    for word in list(moves) {
        let mv = any_move(&word, &position, last)?;
        position = position.play(mv).map_err(|reason| {
            let help = format!("it is {:?}'s move in {position}", position.turn());
            Problem::new(format!("{word} is illegal: {}", reason.id()), help)
        })?;
        last = Some(mv);
    }
    Ok((position, last))
}
