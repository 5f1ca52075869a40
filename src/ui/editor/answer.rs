//! Stepping through the solver's answer.

use crate::content::pack::Puzzle;
use crate::ui::puzzle::scene_after;
use crate::ui::text::editor as words;
use crate::ui::text::puzzle::goal;
use crate::ui::{App, BoardView, Frame, Input, KeyHint, Mode, Panel, Response, Screen, keys};

pub(super) struct Answer {
    puzzle: Puzzle,
    played: usize,
    board: BoardView,
}

impl Answer {
    pub(super) fn new(puzzle: Puzzle) -> Answer {
        Answer {
            puzzle,
            played: 1,
            board: BoardView::default(),
        }
    }
}

impl Screen for Answer {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let (start, solution) = (self.puzzle.position(), &self.puzzle.solution);
        let mut scene = scene_after(&self.puzzle.problem, &solution[..self.played]);
        (scene.mode, scene.hand_names) = (Mode::Look, words::HAND_NAMES);
        let mut panel = Panel::new().heading(goal(Some(solution.len()))).gap();
        for (number, mv) in (1..).zip(app.wording().moves(start, solution)) {
            panel = panel.choice(number, format!("{number}. {mv}"), number == self.played);
        }
        frame.title(words::ANSWER, words::step(self.played, solution.len()));
        self.board.draw(frame, &scene, &panel);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Input::Right, "on"),
            KeyHint::new(Input::Left, "back"),
        ]
    }

    fn handle(&mut self, input: Input, _app: &mut App) -> Response {
        let played = match input {
            Input::Right | Input::Down | Input::Enter | Input::Char(' ') | keys::NEXT => {
                self.played + 1
            }
            Input::Left | Input::Up | keys::PREVIOUS | keys::UNDO => self.played.saturating_sub(1),
            Input::Home => 0,
            Input::End => usize::MAX,
            Input::Choose(number) => number,
            _ => return Response::Ignored,
        };
        self.played = played.min(self.puzzle.solution.len());
        Response::Handled
    }
}
