//! Text for the editor: pieces and their places, a SFEN, a diagram or a whole record.

use super::{Editor, Origin, change_count};
use crate::content::pack::Puzzle;
use crate::notation::normalised;
use crate::notation::record::{Cause, Format, Notice, Record};
use crate::notation::sfen::piece_of;
use crate::notation::western::read_square;
use crate::shogi::{Kind, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unread {
    /// This word places no piece.
    Word(String),
    /// The number of a line, and its fault.
    Record(usize, Cause),
    /// The moves before this illegal one are taken.
    CutShort(usize, Cause),
    Assumed(usize, Notice),
}

/// `G5b` or `+r1a` on the board, `G*` into a hand, `-G` out of it, `-5b` off the board.
fn place(word: &str, setup: &mut Setup) -> Option<()> {
    let removed = word.strip_prefix('-');
    if let Some(square) = removed.and_then(read_square) {
        setup.set(square, None);
        return Some(());
    }
    let promoted = word.strip_prefix('+');
    let mut signs = removed.or(promoted).unwrap_or(word).chars();
    let piece = piece_of(signs.next()?, promoted.is_some())?;
    match (signs.as_str(), removed) {
        ("" | "*", _) if !Kind::IN_HAND.contains(&piece.kind) => return None,
        ("" | "*", _) => change_count(setup, piece, if removed.is_some() { -1 } else { 1 }),
        (square, None) => setup.set(
            read_square(square.trim_start_matches(['*', '-']))?,
            Some(piece),
        ),
        _ => return None,
    }
    Some(())
}

impl Editor {
    /// Takes all of the text, or none. Gives what it had to pass over or assume in a record.
    pub(crate) fn take(&mut self, text: &str) -> Result<Vec<Unread>, Unread> {
        if let Ok(setup) = text.parse() {
            self.start_from(setup, None);
        } else if text.contains(['\n', '/']) || Format::of(text).is_some() {
            return self.take_record(text);
        } else {
            let mut setup = self.setup.clone();
            for word in normalised(text)
                .split([' ', ','])
                .filter(|it| !it.is_empty())
            {
                place(word, &mut setup).ok_or_else(|| Unread::Word(word.to_owned()))?;
            }
            self.change(|current| *current = setup);
        }
        Ok(Vec::new())
    }

    fn take_record(&mut self, text: &str) -> Result<Vec<Unread>, Unread> {
        let line = |at: usize| text[..at].matches('\n').count() + 1;
        let parsed = match Record::read_all(text).next() {
            Some(Ok(parsed)) => parsed,
            Some(Err(error)) => return Err(Unread::Record(line(error.span.start), error.cause)),
            None => return Err(Unread::Record(1, Cause::NoPosition)),
        };
        let record = parsed.record;
        let puzzle = Puzzle::from_record(Some(self.kind).filter(|it| !it.is_mate()), &record).ok();
        let puzzle = puzzle.map(|puzzle| puzzle.with_rules_of(&record));
        let position = match record.is_problem() {
            true => record.start,
            false => record.positions().last().unwrap_or(record.start),
        };
        let origin = puzzle.map(|puzzle| Origin { puzzle, pack: None });
        self.start_from(position.setup(), origin);
        let illegal = parsed.illegal.into_iter().take(1);
        let illegal = illegal.map(|it| Unread::CutShort(line(it.span.start), it.cause));
        let assumed = parsed.notices.into_iter();
        let assumed = assumed.map(|(span, notice)| Unread::Assumed(line(span.start), notice));
        Ok(illegal.chain(assumed).collect())
    }
}
