//! What the rules and the solver say of the editor's position.

use std::time::Duration;

use super::Purpose;
use crate::content::assessment::{Assessment, Assessor, Mate};
use crate::content::pack::RulesFrom;
use crate::shogi::{Fault, Square};
use crate::solver::Rules;
use crate::trainer::editor::{Editor, Obstacle};
use crate::tsume::composition::Flaw;
use crate::ui::text::{Wording, capitalised, editor as words, import, puzzle, say};
use crate::ui::{Job, Panel, Tone};

const TIME_TO_SOLVE: Duration = Duration::from_secs(10);

pub(super) enum Status {
    Blocked(Obstacle),
    Solving(Job<Assessment>),
    Known(Assessment),
    Playable,
}

impl Status {
    pub(super) fn of(editor: &Editor, purpose: &Purpose) -> Status {
        if let Purpose::Game(_) = purpose {
            return editor
                .start_of_game()
                .map_or_else(Status::Blocked, |_| Status::Playable);
        }
        match editor.puzzle() {
            Err(obstacle) => Status::Blocked(obstacle),
            Ok(puzzle) => Status::Solving(Job::spawn(move |cancelled| {
                Assessor::new(TIME_TO_SOLVE, cancelled).assess(&puzzle)
            })),
        }
    }

    pub(super) fn panel(&self, wording: Wording) -> Panel {
        let said = |tone, (heading, text): (&str, &str)| {
            Panel::new().toned(tone, heading).gap().text(text)
        };
        match self {
            Status::Blocked(Obstacle::NoKing) => {
                said(Tone::Accent, (words::NO_KING, words::HOW_TO_START))
            }
            Status::Blocked(Obstacle::NotBothKings) => {
                said(Tone::Accent, (words::NOT_BOTH_KINGS, words::HOW_TO_START))
            }
            Status::Blocked(Obstacle::NoMove) => said(Tone::Bad, words::NO_MOVE),
            Status::Playable => said(Tone::Good, words::PLAYABLE),
            Status::Blocked(Obstacle::Impossible(impossible)) => {
                let faults = impossible.faults().iter();
                faults.fold(
                    Panel::new().toned(Tone::Bad, words::IMPOSSIBLE),
                    |panel, &fault| panel.gap().text(words::fault(fault, wording)),
                )
            }
            Status::Solving(_) => Panel::new().toned(Tone::Dim, words::SOLVING),
            Status::Known(Assessment::NoMate) => said(Tone::Bad, words::NO_MATE),
            Status::Known(Assessment::Unknown) => said(Tone::Accent, words::UNKNOWN),
            Status::Known(Assessment::Mate(mate)) => about_mate(mate, wording),
        }
    }

    /// The squares that the panel speaks of.
    pub(super) fn squares(&self) -> Vec<Square> {
        match self {
            Status::Blocked(Obstacle::Impossible(impossible)) => {
                let squares = impossible.faults().iter().flat_map(|&fault| match fault {
                    Fault::TwoPawns { first, second } => vec![first, second],
                    Fault::OpponentInCheck { king, checker } => vec![king, checker],
                    Fault::DeadPiece { square, .. } => vec![square],
                    Fault::TooMany { .. } | Fault::TwoKings { .. } => Vec::new(),
                });
                squares.collect()
            }
            Status::Known(Assessment::Mate(mate)) => {
                let squares = mate.proved_flaws().filter_map(|flaw| match flaw {
                    Flaw::SecondSolution { ply: 0, check } => Some(check.to()),
                    _ => None,
                });
                squares.chain(mate.idle.iter().copied()).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn about_mate(mate: &Mate, wording: Wording) -> Panel {
    let (start, solution) = (mate.puzzle.position(), &mate.puzzle.solution);
    let tone = if mate.flaws.is_empty() {
        Tone::Good
    } else {
        Tone::Accent
    };
    let mut panel = Panel::new().toned(tone, capitalised(&import::standing(wording, mate)));
    for flaw in mate.proved_flaws() {
        panel = panel.gap().text(say!(
            wording,
            "as-sentence",
            text = wording.flaw(start, solution, flaw)
        ));
    }
    for &square in &mate.idle {
        panel = panel.gap().text(say!(
            wording,
            "as-sentence",
            text = wording.idle_piece(start, square)
        ));
    }
    let remarks = [
        (mate.puzzle.rules_from == RulesFrom::TwoKings).then(|| words::TWO_KINGS.into()),
        puzzle::themes(&mate.puzzle.themes),
        mate.puzzle.rating.map(puzzle::rating),
        (mate.puzzle.problem.rules() == Rules::Game).then(|| words::GAME_RULES.into()),
    ];
    let remarks = remarks.into_iter().flatten();
    remarks.fold(panel.gap(), |panel, remark| panel.toned(Tone::Dim, remark))
}
