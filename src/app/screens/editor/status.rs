//! What the rules and the solver say of the editor's position.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::view::{Text, Tone, Wording, say};
use crate::content::assessment::{Assessment, Assessor, Mate, Surveyed};
use crate::content::pack::RulesFrom;
use crate::platform::{Job, task};
use crate::shogi::{Fault, Square};
use crate::solver::Rules;
use crate::text::{editor as words, import, puzzle};
use crate::trainer::editor::{Editor, Obstacle};
use crate::tsume::composition::Flaw;

const TIME_TO_SOLVE: Duration = Duration::from_secs(10);

pub(super) enum Status {
    Blocked(Obstacle),
    Solving(Option<Job<Assessment>>),
    Known(Assessment),
    Playable,
}

impl Status {
    pub(super) fn of(editor: &Editor, is_for_game: bool, context: &Context) -> Status {
        if is_for_game {
            return editor
                .start_of_game()
                .map_or_else(Status::Blocked, |_| Status::Playable);
        }
        editor.puzzle().map_or_else(Status::Blocked, |puzzle| {
            Status::Solving(Some(context.start(task!([puzzle], |stop| {
                Assessor::new(TIME_TO_SOLVE, stop).assess(&puzzle)
            }))))
        })
    }

    pub(super) fn tick(&mut self) {
        if let Status::Solving(job) = self
            && let Some(assessment) = Job::finished(job)
        {
            *self = Status::Known(assessment);
        }
    }

    pub(super) fn tell(&self, text: &mut Text, wording: Wording) {
        let (tone, heading, about) = match self {
            Status::Solving(_) => {
                text.dim(say!(wording, "editor-solving"));
                return;
            }
            Status::Known(Assessment::Mate(mate)) => return tell_of_mate(text, mate, wording),
            Status::Known(Assessment::Endgame(it)) => return tell_of_endgame(text, it, wording),
            Status::Blocked(Obstacle::Impossible(impossible)) => {
                text.toned(Tone::Bad, say!(wording, "editor-impossible"));
                return impossible
                    .faults()
                    .iter()
                    .for_each(|&fault| _ = text.gap().plain(words::fault(fault, wording)));
            }
            Status::Blocked(Obstacle::NoKing) => {
                (Tone::Accent, "editor-no-king", "editor-how-to-start")
            }
            Status::Blocked(Obstacle::NotBothKings) => {
                (Tone::Accent, "editor-not-both-kings", "editor-how-to-start")
            }
            Status::Blocked(Obstacle::NoMove) => {
                (Tone::Bad, "editor-no-move", "editor-no-move-about")
            }
            Status::Playable => (Tone::Good, "editor-playable", "editor-playable-about"),
            Status::Known(Assessment::NoMate) => {
                (Tone::Bad, "editor-no-mate", "editor-no-mate-about")
            }
            Status::Known(Assessment::Unknown) => {
                (Tone::Accent, "editor-unknown", "editor-unknown-about")
            }
        };
        text.toned(tone, say!(wording, heading))
            .gap()
            .plain(say!(wording, about));
    }

    /// The squares that the text speaks of.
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

fn tell_of_endgame(text: &mut Text, surveyed: &Surveyed, wording: Wording) {
    let (tone, standing) = match surveyed.is_playable() {
        true if surveyed.flaws.is_empty() => (Tone::Good, wording.endgame_standing(surveyed)),
        true => (Tone::Accent, wording.endgame_standing(surveyed)),
        false => (Tone::Bad, say!(wording, "editor-nothing-to-solve")),
    };
    text.toned(tone, standing);
    for flaw in wording.endgame_flaws(surveyed) {
        text.gap().plain(say!(wording, "as-sentence", text = flaw));
    }
    let rating = surveyed.puzzle.rating.map(|it| puzzle::rating(wording, it));
    text.gap()
        .each(Tone::Dim, puzzle::themes(wording, &surveyed.puzzle.themes))
        .each(Tone::Dim, rating);
}

fn tell_of_mate(text: &mut Text, mate: &Mate, wording: Wording) {
    let (start, solution) = (mate.puzzle.position(), &mate.puzzle.solution);
    let tone = if mate.flaws.is_empty() {
        Tone::Good
    } else {
        Tone::Accent
    };
    let standing = import::standing(wording, mate);
    text.toned(tone, say!(wording, "as-heading", text = standing));
    let flaws = mate
        .proved_flaws()
        .map(|it| wording.flaw(start, solution, it));
    let idle = mate.idle.iter().map(|&it| wording.idle_piece(start, it));
    for flaw in flaws.chain(idle) {
        text.gap().plain(say!(wording, "as-sentence", text = flaw));
    }
    let is_two_kings = mate.puzzle.rules_from == RulesFrom::TwoKings;
    let is_from_a_game = mate.puzzle.problem.rules() == Rules::Game;
    let remarks = [
        is_two_kings.then(|| say!(wording, "editor-two-king-problem")),
        puzzle::themes(wording, &mate.puzzle.themes),
        mate.puzzle.rating.map(|it| puzzle::rating(wording, it)),
        is_from_a_game.then(|| say!(wording, "editor-game-rules")),
    ];
    text.gap().each(Tone::Dim, remarks.into_iter().flatten());
}
