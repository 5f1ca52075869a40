//! Stepping through the solver's answer.

use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::screen::{Response, Screen};
use crate::app::view::{Row, Tone, View, say};
use crate::content::pack::Puzzle;
use crate::text::puzzle::goal_of;

pub(super) struct Answer {
    pub puzzle: Puzzle,
    pub played: usize,
}

impl Screen for Answer {
    fn view(&self, view: &mut View, _context: &Context) {
        let (wording, puzzle, solution) = (view.wording, &self.puzzle, &self.puzzle.solution);
        view.board = Some(super::board_of(puzzle, &solution[..self.played]));
        view.text.each(
            Tone::Plain,
            solution
                .is_empty()
                .then(|| say!(wording, "editor-no-mate-about")),
        );
        (view.title, view.standing) = (
            say!(wording, "editor-answer"),
            say!(
                wording,
                "editor-step",
                played = self.played,
                plies = solution.len()
            ),
        );
        for (number, mv) in (1..).zip(wording.moves(puzzle.position(), solution)) {
            view.push_row(
                goal_of(wording, puzzle, Some(solution.len())),
                Row::new(format!("{number}. {mv}"), ""),
            );
        }
        view.focus = self.played.checked_sub(1);
        view.offer_steps();
        view.allow([Command::Proceed, Command::NextItem]);
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Response {
        let step = |command: Command| command.step(self.played, self.puzzle.solution.len());
        let played = match action {
            Action::Focus(index) => Some(index + 1),
            Action::Do(command) => step(command).or(step(Command::Forward)),
            _ => None,
        };
        self.played = played.unwrap_or(self.played);
        Response::Stay
    }
}
