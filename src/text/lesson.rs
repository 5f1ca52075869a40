//! The words around a lesson's own text.

mod mistakes;
pub(crate) mod reference;

use super::pieces::name;
use super::{Wording, count, side};
use crate::notation::western::read_square;
use crate::shogi::{Color, Move, Piece, Position};
use crate::trainer::lesson::Hint;

pub(crate) const COURSE: &str = "The course";
pub(crate) const CHESS_PATH: &str = "The course for chess players";
pub(crate) const OWN_LESSONS: &str = "Your lessons";
pub(crate) const TO_CHESS_PATH: [&str; 2] = [
    "I play chess: the short path",
    "Only what differs from chess, then kanji, notation and mate problems.",
];
pub(crate) const TO_WHOLE_COURSE: [&str; 2] = [
    "Show the whole course",
    "Every lesson, from the board to a mate in 3. Take them in any order.",
];
pub(crate) const NEEDS_KANJI: &str =
    "This lesson teaches kanji, which ASCII mode leaves out. Turn ASCII off to take it.";
pub(crate) const WHITES_HAND: &str = "White's hand";
pub(crate) const NEXT: &str = "Next (Enter)";
pub(crate) const TRY_AGAIN: &str = "Try again (Enter)";
pub(crate) const HOW_TO_MARK: &str = "Click a square to mark it, or use the arrows and Enter.";
pub(crate) const HOW_TO_MOVE: &str =
    "Click the piece, then its square. Or use the arrows and Enter.";
pub(crate) const HOW_TO_DROP: &str = "To drop, click the piece in your hand, or reach it with Tab.";
pub(crate) const RIGHT: &str = "Right.";
pub(crate) const WHITE_TO_MOVE: &str = "You move for White.";
pub(crate) const PATH_DONE: &str =
    "That was the last lesson on this path. The daily puzzle and the quiz will keep it fresh.";
pub(crate) const LEAVE: &str = "Stop here";
pub(crate) const NO_FLIP: &str = "Lessons are always seen from Black's side.";
pub(crate) const KANJI_ONLY: &str = "This lesson teaches kanji, so the pieces show nothing else.";

pub(crate) fn step_of(index: usize, steps: usize) -> String {
    format!("Step {} of {steps}", index + 1)
}

pub(crate) fn lessons_done(done: usize, lessons: usize) -> String {
    format!("{done} of {} done", count(lessons, "lesson"))
}

/// Beside a lesson on the map.
pub(crate) fn standing(done: usize, steps: usize, next: bool) -> String {
    let next = if next { "next  " } else { "" };
    match done {
        _ if done == 0 || done == steps => format!("{next}{}", count(steps, "step")),
        _ => format!("{next}{done} of {steps}"),
    }
}

pub(crate) fn invitation(done: usize, steps: usize, first_open: usize) -> String {
    match done {
        0 => "Enter starts it.".into(),
        _ if done == steps => "Done. Enter takes it again.".into(),
        _ => format!("Enter resumes at step {}.", first_open + 1),
    }
}

pub(crate) fn ending(title: &str, skipped: usize) -> String {
    match skipped {
        0 => format!("✓ Lesson done: {title}"),
        _ => format!(
            "End of the lesson, with {} still to do.",
            count(skipped, "step")
        ),
    }
}

pub(crate) fn next_lesson(title: &str) -> String {
    format!("Next lesson: {title}")
}

pub(crate) fn again(skipped: usize) -> &'static str {
    match skipped {
        0 => "Take this lesson again",
        _ => "Go back to what I skipped",
    }
}

pub(crate) fn to_place(piece: Piece) -> String {
    let whose = match piece.color {
        Color::Black => "your".into(),
        other => format!("{}'s", side(other)),
    };
    format!("Pick a square for {whose} {}.", name(piece.kind))
}

pub(crate) fn score(moves: usize, par: Option<usize>) -> String {
    let par = par.map(|par| format!("   Par {par}")).unwrap_or_default();
    format!("Moves {moves}{par}")
}

pub(crate) fn hunt_over(moves: usize, par: Option<usize>) -> String {
    match par {
        Some(par) if moves > par => {
            format!(
                "All collected. It can be done in {}: press r to try.",
                count(par, "move")
            )
        }
        Some(_) => "All collected, and it cannot be done faster.".into(),
        None => "All collected.".into(),
    }
}

impl Wording {
    /// A teacher's text, with its squares, files and ranks named as the learner has chosen.
    pub(crate) fn taught(self, text: &str) -> String {
        let mut previous = "";
        let mut rename = |word| {
            let square = match std::mem::replace(&mut previous, word) {
                "file" | "File" => read_square(&format!("{word}a")).map(|at| self.file(at).into()),
                "rank" | "Rank" => {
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
        renamed
    }

    pub(crate) fn lesson_hint(self, position: &Position, hint: Hint) -> String {
        let piece = |mv| position.moved_kind(mv).map_or("piece", name);
        match hint {
            Hint::Mover(mv @ Move::Board { from, .. }) => {
                format!("Use the {} on {}.", piece(mv), self.square(from))
            }
            Hint::Mover(mv) => format!("Drop the {}.", piece(mv)),
            Hint::Move(mv @ Move::Board { from, to, promote }) => {
                let could = position
                    .piece_at(from)
                    .is_some_and(|p| p.may_promote(from, to));
                let choice = match promote {
                    true => ", and promote",
                    false if could => ", just as it is",
                    false => "",
                };
                let (from, to) = (self.square(from), self.square(to));
                format!("Move the {} from {from} to {to}{choice}.", piece(mv))
            }
            Hint::Move(mv) => format!("Drop the {} on {}.", piece(mv), self.square(mv.to())),
            Hint::Count(squares) => format!("Look for {}.", count(squares as usize, "square")),
            Hint::Squares(squares) if squares.has_several() => {
                "The ringed squares are right.".into()
            }
            Hint::Squares(_) => "The ringed square is right.".into(),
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
