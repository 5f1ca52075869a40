//! How keys and clicks become an answer.

use std::collections::BTreeSet;

use super::Round;
use crate::shogi::Move;
use crate::trainer::marking::Marking;
use crate::trainer::quiz::{Answer, Choice, Question, Task};
use crate::ui::keys::DONE;
use crate::ui::text::quiz as words;
use crate::ui::{App, BoardEvent, BoardView, Input, KeyHint, Menu, MenuEvent, Mode, Response};

/// The answer in the making.
pub(crate) struct Draft {
    pub(crate) marking: Marking,
    pub(crate) ticked: BTreeSet<Choice>,
    pub(crate) menu: Menu,
}

impl Draft {
    pub(super) fn new(question: &Question) -> Draft {
        Draft {
            marking: Marking::new(question.markable()),
            ticked: BTreeSet::new(),
            menu: Menu::default(),
        }
    }
}

pub(super) fn keys(task: Task) -> Vec<KeyHint> {
    let key = KeyHint::new;
    match task {
        Task::MarkDrops { .. } | Task::MarkMoves => {
            [vec![key(DONE, "done")], BoardView::marking_keys()].concat()
        }
        Task::ChoosePieces { .. } => [Menu::keys("tick"), vec![key(DONE, "done")]].concat(),
        Task::StopCheck { .. } => vec![key(DONE, "no drop can")],
        Task::FindPiece | Task::FindSquare => vec![KeyHint::group("arrows", "move")],
        _ => Menu::keys("answer"),
    }
}

impl Round {
    pub(super) fn ask(&mut self, input: Input, app: &mut App) -> Response {
        let event = self.board.handle(input, &self.scene(), app);
        let answer = match (self.quiz.question().task, event) {
            (Task::MarkDrops { .. } | Task::MarkMoves, BoardEvent::Ignored)
                if matches!(input, DONE | Input::Choose(_)) =>
            {
                Answer::Squares(self.draft.marking.marked())
            }
            (Task::MarkDrops { .. } | Task::MarkMoves, event) => {
                return match self.board.mark(&mut self.draft.marking, input, event) {
                    true => Response::Handled,
                    false => Response::Ignored,
                };
            }
            (Task::ChoosePieces { .. }, _) => return self.tick(input, app),
            (_, BoardEvent::Picked(squares)) if squares.len() == 1 => {
                if self.quiz.question().task == Task::FindPiece
                    && self.quiz.question().position.piece_at(squares[0]).is_none()
                {
                    app.notice(words::PICK_A_PIECE);
                    return Response::Handled;
                }
                Answer::Square(squares[0])
            }
            (_, BoardEvent::Move(mv)) => match self.drop_as_answer(mv, app) {
                Some(answer) => answer,
                None => return Response::Handled,
            },
            (Task::StopCheck { .. }, BoardEvent::Ignored)
                if matches!(input, DONE | Input::Choose(_)) =>
            {
                Answer::choice(Choice::NoDrop)
            }
            (Task::StopCheck { .. }, BoardEvent::Ignored) => return Response::Ignored,
            (_, BoardEvent::Ignored) => {
                let choices = self.quiz.question().choices();
                match self.choose(input, choices.len()) {
                    MenuEvent::Chosen(index) => Answer::choice(choices[index]),
                    MenuEvent::Moved => return Response::Handled,
                    MenuEvent::Ignored => return Response::Ignored,
                }
            }
            _ => return Response::Handled,
        };
        self.submit(answer, app)
    }

    /// Ticks pieces in the list or in the hand. The row after the last piece hands the answer in.
    fn tick(&mut self, input: Input, app: &mut App) -> Response {
        let choices = self.quiz.question().choices();
        let chosen = match input {
            DONE => None,
            Input::Press(_) => {
                let mut scene = self.scene();
                scene.mode = Mode::Pick;
                match self.board.handle(input, &scene, app) {
                    BoardEvent::PickedHand(piece) if piece.color == scene.viewpoint => {
                        Some(Choice::Piece(piece.kind))
                    }
                    _ => return Response::Handled,
                }
            }
            _ => match self.choose(input, choices.len() + 1) {
                MenuEvent::Chosen(index) => choices.get(index).copied(),
                MenuEvent::Moved => return Response::Handled,
                MenuEvent::Ignored => return Response::Ignored,
            },
        };
        let Some(choice) = chosen else {
            return self.submit(Answer::Choices(self.draft.ticked.clone()), app);
        };
        self.draft.ticked = &self.draft.ticked ^ &BTreeSet::from([choice]);
        Response::Handled
    }

    /// A digit chooses the row of that number.
    pub(super) fn choose(&mut self, input: Input, rows: usize) -> MenuEvent {
        let numbered = self.quiz.question().choices().len();
        self.draft.menu.handle(input.or_row(numbered), rows)
    }

    /// A slip of the hand is no answer: only a piece in hand dropped on an empty square counts.
    fn drop_as_answer(&self, mv: Move, app: &mut App) -> Option<Answer> {
        let Move::Drop { kind, to } = mv else {
            app.notice(words::ONLY_A_DROP);
            return None;
        };
        let question = self.quiz.question();
        if let Some(slip) = question.slip(kind, to) {
            app.notice(app.wording().illegal(&question.position, mv, slip));
            return None;
        }
        Some(Answer::Drop { kind, to })
    }

    /// Records the answer, and turns the learner's eye to the first thing worth explaining.
    fn submit(&mut self, answer: Answer, app: &mut App) -> Response {
        let question = self.quiz.question();
        let wrong = question.wrong_squares(&answer);
        let first = if wrong.has(question.point) {
            None
        } else {
            wrong.first()
        };
        self.board = BoardView::at(first.unwrap_or(question.point));
        if let Task::ChoosePieces { key } = question.task {
            let (choices, solution) = (question.choices(), question.solution());
            let mistaken = |&choice: &Choice| answer.includes(choice) != solution.includes(choice);
            let row = choices.iter().position(mistaken);
            let row = row.or(choices
                .iter()
                .position(|&choice| choice == Choice::Piece(key)));
            self.draft.menu = Menu::at(row.unwrap_or(0));
        }
        if let Some(event) = self.quiz.answer(answer) {
            app.record(event);
        }
        Response::Handled
    }
}
