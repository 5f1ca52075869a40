//! The words that a lesson's goals, facts and piece lists are made of.

use crate::content::error::Mistake;
use crate::content::moves;
use crate::content::tables::nearest;
use crate::notation::usi::read_kind;
use crate::notation::{normalised, western};
use crate::shogi::{Color, Kind, Move, Piece, Position, Square};

/// In any one list of a step.
pub(super) const MOST_ITEMS: usize = 100;

/// For a phrase that has none of the `forms`: offers the nearest, or else all.
pub(super) fn unknown(what: &str, words: &[&str], forms: &[&'static str]) -> Mistake {
    let typed = words.first().copied().unwrap_or_default();
    let keyword = |form: &&'static str| form.split(' ').next().unwrap_or(form);
    let meant = match forms.iter().any(|form| keyword(form) == typed) {
        true => Some(typed),
        false => nearest(typed, forms.iter().map(keyword)),
    };
    let alike = forms.iter().filter(|form| Some(keyword(form)) == meant);
    let help = match alike.copied().collect::<Vec<_>>().join("` or `") {
        none if none.is_empty() => format!("write something like `{}`", forms.join("`, `")),
        some => format!("did you mean something like `{some}`?"),
    };
    Mistake::new(format!("`{}` is not {what}", words.join(" ")), help)
}

/// The same for one word that is none of the `names`.
pub(super) fn unknown_name(what: &str, typed: &str, names: &[&str]) -> Mistake {
    let help = match nearest(typed, names.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("write one of `{}`", names.join("`, `")),
    };
    Mistake::new(format!("unknown {what} `{typed}`"), help)
}

/// Reads each phrase between commas.
pub(super) fn phrases<T>(
    text: &str,
    read: impl Fn(&[&str]) -> Result<T, Mistake>,
) -> Result<Vec<T>, Mistake> {
    let text = normalised(text);
    let phrases = text.trim().trim_end_matches(',').split([',', '、']);
    if phrases.clone().count() > MOST_ITEMS {
        let help = format!("keep to {MOST_ITEMS}");
        return Err(Mistake::new("there are too many phrases", help));
    }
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
    let text = normalised(text).replace([',', '、'], " ");
    text.split_whitespace().map(str::to_owned).collect()
}

pub(super) fn square(word: &str) -> Result<Square, Mistake> {
    western::read_square(word).ok_or_else(|| {
        let help = "a square is a file from 1 to 9 and a rank from a to i, such as 7g";
        Mistake::new(format!("`{word}` is not a square"), help)
    })
}

pub(super) fn piece_on(square: Square, position: &Position, help: &str) -> Result<Piece, Mistake> {
    let none = || Mistake::new(format!("there is no piece on {square}"), help);
    position.piece_at(square).ok_or_else(none)
}

pub(super) fn side(word: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|side| side.id() == word)
}

pub(super) fn kind(word: &str) -> Result<Kind, Mistake> {
    read_kind(word).ok_or_else(|| {
        let help = "use P L N S G B R K, with + before a promoted piece";
        Mistake::new(format!("`{word}` is not a piece"), help)
    })
}

/// A piece as SFEN writes it: a capital for Black's, a small letter for White's.
pub(super) fn piece(word: &str) -> Result<Piece, Mistake> {
    let color = match word.contains(char::is_lowercase) {
        true => Color::White,
        false => Color::Black,
    };
    Ok(Piece::new(color, kind(word)?))
}

/// Splits `+R2b` into its piece and its square. A piece alone has no square.
pub(super) fn placed(word: &str) -> Result<(&str, Option<Square>), Mistake> {
    let letters = if word.starts_with('+') { 2 } else { 1 };
    match word.split_at_checked(letters) {
        Some((piece, at)) if !at.is_empty() => Ok((piece, Some(square(at)?))),
        _ => Ok((word, None)),
    }
}

/// The position after some legal moves, and the last of them.
pub(super) fn play(
    mut position: Position,
    mut last: Option<Move>,
    line: &str,
) -> Result<(Position, Option<Move>), Mistake> {
    for word in list(line) {
        let (mv, after) = moves::play(&word, &position, last)?;
        (position, last) = (after, Some(mv));
    }
    Ok((position, last))
}
