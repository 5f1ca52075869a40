//! A solution's notes: what each attacking move is for, and the other defences.

use super::guarded_checker;
use crate::shogi::{Kind, Move, Position};
use crate::text::{Wording, on, say};
use crate::tsume::explain::{Aim, Purpose, Variation};

impl Wording {
    /// One for each attacking move of a mating line.
    pub(crate) fn notes(
        self,
        start: &Position,
        line: &[Move],
        purposes: &[Option<Purpose>],
    ) -> Vec<String> {
        let note = |(ply, purpose): (usize, &Option<Purpose>)| {
            self.note(start, line, ply, purpose.as_ref())
        };
        (0..line.len()).step_by(2).zip(purposes).map(note).collect()
    }

    /// On one move of a mating line, by its index.
    pub(crate) fn note(
        self,
        start: &Position,
        line: &[Move],
        index: usize,
        purpose: Option<&Purpose>,
    ) -> String {
        let (played, rest) = line.split_at(index);
        let position = start.after_all(played);
        self.after(played.last().copied(), &position)
            .first_note(&position, rest, purpose)
    }

    fn first_note(self, position: &Position, line: &[Move], purpose: Option<&Purpose>) -> String {
        let written = self.moves(position, line);
        match (purpose, &written[..]) {
            (Some(purpose), _) => self.sentences([
                self.aim(position, line, &written, purpose),
                self.contrast(position, &purpose.contrast)
                    .unwrap_or_default(),
            ]),
            (None, [check, reply, ..]) => say!(self, "coach-aim-unproved", check, reply),
            (None, _) => self.mate(&position.after_all(line), &written.concat()),
        }
    }

    pub(crate) fn variation(
        self,
        start: &Position,
        main: &[Move],
        variation: &Variation,
    ) -> String {
        let Variation { line, fork } = variation;
        let defence = self.numbered(start, line, *fork);
        let usual = &self.moves(start, main)[*fork];
        let moves = self.moves(start, line)[fork + 1..].join(" ");
        say!(self, "coach-variation", defence, usual, moves)
    }

    /// A move of a line, by its index, with its number.
    pub(crate) fn numbered(self, start: &Position, line: &[Move], index: usize) -> String {
        let played = self.moves(start, line).into_iter().nth(index);
        say!(self, "coach-numbered", number = index + 1, played)
    }

    fn aim(
        self,
        position: &Position,
        line: &[Move],
        written: &[String],
        purpose: &Purpose,
    ) -> String {
        let (check, later) = (&written[0], &written[purpose.later]);
        let checked = position.after(line[0]);
        let (piece, answerer) = (position.moved_kind(line[0]), checked.moved_kind(line[1]));
        let (to, offered) = (line[1].to(), line[1].to() == line[0].to());
        let placed = checked.kind_at(line[0].to());
        match purpose.aim {
            Aim::BlockExit { .. } => say!(
                self,
                "coach-aim-block-exit",
                check,
                piece,
                answerer,
                offered,
                to
            ),
            Aim::Deflect { guard } => say!(
                self,
                "coach-aim-deflect",
                check,
                piece,
                answerer,
                offered,
                guard
            ),
            Aim::CutOff { guard } => {
                let guard = on(position, guard);
                say!(
                    self,
                    "coach-aim-cut-off",
                    check,
                    piece,
                    answerer,
                    offered,
                    to,
                    guard
                )
            }
            Aim::RemoveGuard { guard } => {
                let guard = position.kind_at(guard);
                let square = purpose.contrast.last().map(|it| it.to());
                say!(self, "coach-aim-remove-guard", check, guard, square)
            }
            Aim::Support { square } => say!(
                self,
                "coach-aim-support",
                check,
                piece = placed,
                square,
                later
            ),
            Aim::CoverExit { exit } => say!(
                self,
                "coach-aim-cover-exit",
                check,
                piece = placed,
                exit,
                later
            ),
            Aim::Gain { kind } => say!(self, "coach-aim-gain", check, taken = kind, later),
            Aim::Clear { square } if line[0].origin() == Some(square) => {
                say!(
                    self,
                    "coach-aim-clear-own",
                    check,
                    piece,
                    offered,
                    square,
                    later
                )
            }
            Aim::Clear { square } => say!(
                self,
                "coach-aim-clear",
                check,
                piece,
                answerer,
                offered,
                square,
                later
            ),
            Aim::Target => say!(
                self,
                "coach-aim-target",
                check,
                piece,
                answerer,
                offered,
                to,
                later
            ),
            Aim::Approach => {
                let next = line[purpose.later];
                let promotes = match (line[0].promotes(), next.promotes()) {
                    (true, _) => Some("now"),
                    (_, true) if line[0].is_drop() => Some("later"),
                    _ => None,
                };
                let square = next.to();
                say!(
                    self,
                    "coach-aim-approach",
                    check,
                    piece,
                    later,
                    promotes,
                    square
                )
            }
            Aim::MoveDefender { guard } => say!(
                self,
                "coach-aim-move-defender",
                check,
                piece,
                answerer,
                offered,
                guard,
                to,
                later
            ),
            Aim::MoveKing => {
                let now = match purpose.contrast.is_empty() {
                    _ if line.len() == 3 => "mates",
                    true => "impossible",
                    false => "fails",
                };
                say!(
                    self,
                    "coach-aim-move-king",
                    check,
                    piece,
                    answerer,
                    offered,
                    to,
                    later,
                    now
                )
            }
        }
    }

    fn contrast(self, position: &Position, contrast: &[Move]) -> Option<String> {
        let (&answer, moves) = contrast.split_last()?;
        let (checked, to) = (position.after_all(moves), answer.to());
        let (piece, taken) = (checked.moved_kind(answer), checked.kind_at(to));
        let defence = match piece {
            _ if taken.is_some() => "takes",
            Some(Kind::King) => "runs",
            _ => "blocks",
        };
        let (count, moves) = (moves.len(), self.line(position, moves));
        Some(say!(
            self,
            "coach-too-early",
            count,
            taken,
            moves,
            defence,
            piece,
            to
        ))
    }

    fn mate(self, mated: &Position, check: &str) -> String {
        let piece = mated.checkers().first().map(|it| on(mated, it));
        match guarded_checker(mated) {
            _ if mated.checkers().has_several() => say!(self, "coach-mate-double", check),
            _ if !mated.is_checkmate() => say!(self, "coach-mate-futile", check),
            Some((_, guard)) => say!(self, "coach-mate-guarded", check, piece, guard),
            _ => say!(self, "coach-mate", check, piece),
        }
    }
}
