//! Facts about a problem, as marks on the board and rows of the panel.

use std::cmp::Ordering;

use crate::notation::usi::letters;
use crate::shogi::{Color, Illegal, Move, Position};
use crate::solver::{Problem, Rules};
use crate::trainer::attempt::Judged;
use crate::trainer::hints::{Hint, Hints};
use crate::tsume::Verdict;
use crate::tsume::explain::{Cover, Failure, KingCover};
use crate::ui::text::Wording;
use crate::ui::text::board::{DEFENDERS_HAND, YOUR_HAND};
use crate::ui::{Marks, Paint, Panel, Scene, Tone};

/// A position that arises in a problem, seen by the attacker.
pub(crate) fn scene_of(problem: &Problem, position: &Position) -> Scene {
    let mut scene = Scene::of(position);
    scene.viewpoint = problem.position().turn();
    scene.hand_names = [YOUR_HAND, DEFENDERS_HAND];
    scene.holds_the_rest = problem.rules() == Rules::Tsume && position.setup().unused().is_empty();
    scene
}

/// The same after some moves, with the last of them marked.
pub(crate) fn scene_after(problem: &Problem, line: &[Move]) -> Scene {
    let position = problem.position().after_all(line);
    let mut scene = scene_of(problem, &position);
    if let Some(&last) = line.last() {
        scene.marks.last_move(last);
        scene.previous = Some(last.to());
    }
    scene
}

pub(super) fn mark_verdict(marks: &mut Marks, judged: &Judged) {
    let Judged {
        position,
        mv,
        verdict,
    } = judged;
    match (*verdict, verdict.reply()) {
        (Verdict::Illegal(reason), _) => {
            marks.paint(mv.to(), Paint::Bad);
            if let Some(cause) = reason.cause() {
                marks.paint(cause, Paint::Lit);
            }
            if reason == Illegal::CannotPromote {
                marks.zone(position.turn());
            }
        }
        (Verdict::Wrong { .. } | Verdict::NotShortest { .. }, Some(reply)) => {
            let witness = Failure::of(position, *mv, reply).witness();
            for square in witness.into_iter().chain([reply.to()]) {
                marks.paint(square, Paint::Lit);
            }
        }
        _ => {}
    }
}

/// Each square next to the king gets the letter of the piece that covers it, or a ring if it is free.
pub(super) fn mark_cover(marks: &mut Marks, position: &Position, defender: Color) {
    for (square, cover) in KingCover::around(position, defender).squares {
        match cover {
            Cover::By(piece) => {
                let letter = position
                    .kind_at(piece)
                    .and_then(|kind| letters(kind).chars().last());
                marks
                    .paint(square, Paint::Lit)
                    .label(square, letter.unwrap_or('x'));
            }
            Cover::Free => _ = marks.paint(square, Paint::Missed),
            Cover::Own => {}
        }
    }
}

pub(super) fn mark_hints(marks: &mut Marks, hints: &Hints) {
    for hint in hints.given() {
        match (hint, hints.check) {
            (Hint::Piece, Move::Board { from, .. }) => marks.paint(from, Paint::Lit),
            (Hint::Piece, Move::Drop { kind, .. }) => {
                marks.light_hand(crate::shogi::Piece::new(hints.position.turn(), kind))
            }
            (Hint::Square, check) => marks.star(check.to()),
            (Hint::Idea | Hint::Move, _) => continue,
        };
    }
}

/// A line, a check and its reply to a row. The move that ends the first `shown` stands out.
pub(super) fn with_moves(
    panel: Panel,
    wording: Wording,
    start: &Position,
    line: &[Move],
    shown: usize,
) -> Panel {
    let span = |(ply, text): &(usize, String)| {
        let tone = match (ply + 1).cmp(&shown) {
            Ordering::Equal => Tone::Accent,
            Ordering::Less => Tone::Plain,
            Ordering::Greater => Tone::Dim,
        };
        (tone, format!("{text:<8} "))
    };
    let numbered: Vec<_> = wording.moves(start, line).into_iter().enumerate().collect();
    numbered.chunks(2).fold(panel, |panel, turn| {
        let number = (Tone::Dim, format!("{}. ", turn[0].0 + 1));
        panel.spans([number].into_iter().chain(turn.iter().map(span)))
    })
}
