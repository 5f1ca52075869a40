//! The words around a lesson's own text.

mod mistakes;
mod plan;
pub(crate) mod reference;

use super::{Language, Wording, on, say};
use crate::notation::japanese;
use crate::notation::western::read_square;
use crate::shogi::{Move, Piece, Position, Square};
use crate::trainer::lesson::StepHint;

pub(crate) fn step_of(wording: Wording, index: usize, steps: usize) -> String {
    say!(wording, "lesson-step-of", step = index + 1, steps)
}

/// Beside a lesson on the map.
pub(crate) fn standing(wording: Wording, done: usize, steps: usize, next: bool) -> String {
    let standing = match done == 0 || done == steps {
        true => say!(wording, "lesson-steps", steps),
        false => say!(wording, "lesson-steps-done", done, steps),
    };
    match next {
        true => say!(wording, "lesson-standing-next", standing),
        false => standing,
    }
}

pub(crate) fn invitation(wording: Wording, done: usize, steps: usize, first_open: usize) -> String {
    match done {
        0 => say!(wording, "lesson-starts"),
        _ if done == steps => say!(wording, "lesson-takes-again"),
        _ => say!(wording, "lesson-resumes", step = first_open + 1),
    }
}

pub(crate) fn ending(wording: Wording, title: &str, skipped: usize) -> String {
    match skipped {
        0 => say!(wording, "lesson-done", title),
        steps => say!(wording, "lesson-skipped", steps),
    }
}

pub(crate) fn again(wording: Wording, skipped: usize) -> String {
    match skipped {
        0 => say!(wording, "lesson-again"),
        _ => say!(wording, "lesson-back-to-skipped"),
    }
}

pub(crate) fn to_place(wording: Wording, Piece { color, kind }: Piece) -> String {
    say!(wording, "lesson-to-place", side = color, piece = kind)
}

pub(crate) fn hunt_over(wording: Wording, moves: usize, par: Option<usize>) -> String {
    match par {
        Some(par) if moves > par => say!(wording, "lesson-collected-over-par", par),
        Some(_) => say!(wording, "lesson-collected-at-par"),
        None => say!(wording, "lesson-collected"),
    }
}

fn could_promote(position: &Position, mv: Move) -> bool {
    let may = |from| Some(position.piece_at(from)?.may_promote(from, mv.to()));
    mv.origin().and_then(may) == Some(true)
}

impl Wording {
    /// A teacher's text, with its squares, files and ranks named as the learner has chosen.
    pub(crate) fn taught(self, text: &str) -> String {
        // A lesson that has no translation is shown in English.
        let [files, ranks] = ["lesson-word-for-file", "lesson-word-for-rank"]
            .map(|id| [self, self.in_language(Language::ENGLISH)].map(|it| say!(it, id)));
        let mut previous = "";
        let mut rename = |word| {
            let square = match std::mem::replace(&mut previous, word).to_lowercase() {
                noun if files.contains(&noun) => {
                    read_square(&format!("{word}a")).map(|at| self.file(at).into())
                }
                noun if ranks.contains(&noun) => {
                    let is_letter = !word.starts_with(|c: char| c.is_ascii_digit());
                    let square = read_square(&format!("1{word}")).filter(|_| is_letter);
                    square.map(|at| self.rank(at).into())
                }
                _ => None,
            };
            square.or_else(|| word.parse().ok().map(|at| self.square(at)))
        };
        let mut renamed = String::new();
        for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            renamed += &rename(word).unwrap_or_else(|| word.into());
            renamed += &piece[word.len()..];
        }
        // Elsewhere a Japanese square is part of a lesson on how to read one.
        if !self.language().has_kanji() || self.has_japanese_squares() {
            return renamed;
        }
        Square::all().fold(renamed, |text, it| {
            text.replace(&japanese::square(it), &self.square(it))
        })
    }

    pub(crate) fn lesson_hint(self, position: &Position, hint: StepHint) -> String {
        match hint {
            StepHint::Mover(Move::Board { from, .. }) => {
                say!(self, "lesson-hint-use", piece = on(position, from))
            }
            StepHint::Mover(Move::Drop { kind, .. }) => {
                say!(self, "lesson-hint-drop", piece = kind)
            }
            StepHint::Move(mv @ Move::Board { from, to, promote }) => {
                let piece = on(position, from);
                let promote = could_promote(position, mv).then_some(promote);
                say!(self, "lesson-hint-move", piece, to, promote)
            }
            StepHint::Move(Move::Drop { kind, to }) => {
                say!(self, "lesson-hint-drop-on", piece = kind, to)
            }
            StepHint::Count(count) => say!(self, "lesson-hint-count", count),
            StepHint::Squares(squares) => say!(self, "lesson-hint-ringed", count = squares.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trainer::settings::{Coordinates, Settings};

    #[test]
    fn a_lessons_squares_follow_the_chosen_coordinates() {
        let text =
            "Rank a is far. Go from 7g (file 7) to rank f, then G*5b; rank and file 10, 歩 5j.";
        let chess = Wording::new(&Settings {
            coordinates: Coordinates::Chess,
            ..Settings::default()
        });
        assert_eq!(Wording::default().taught(text), text);
        assert_eq!(
            chess.taught(text),
            "Rank 9 is far. Go from c3 (file c) to rank 4, then G*e8; rank and file 10, 歩 5j."
        );
    }
}
