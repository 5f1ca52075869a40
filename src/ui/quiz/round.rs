//! A round on screen: what each key and click does while a question is asked and reviewed.

use std::collections::BTreeSet;

use super::{marks, panels};
use crate::shogi::{Kind, Move, Square};
use crate::text::quiz as words;
use crate::trainer::quiz::{Answer, Choice, Marking, Question, Quiz, Stage, Task};
use crate::trainer::settings::Faces;
use crate::ui::{
    App, BoardEvent, BoardView, Frame, Input, KeyHint, Menu, MenuEvent, Mode, Palette, Response,
    Scene, Screen,
};

const DONE: Input = Input::Char('d');
const NEXT: Input = Input::Char('n');
const INVERT: Input = Input::Char('i');
const RANK: Input = Input::Char('-');
const FILE: Input = Input::Char('|');
const UNDO: Input = Input::Char('u');
const NO_DROP: Input = Input::Char('x');
const PRACTISE: Input = Input::Char('p');

pub(super) struct Round {
    quiz: Quiz,
    board: BoardView,
    draft: Draft,
}

/// The answer in the making.
pub(super) struct Draft {
    pub(super) marking: Marking,
    pub(super) ticked: BTreeSet<Choice>,
    pub(super) menu: Menu,
}

impl Draft {
    fn new(question: &Question) -> Draft {
        Draft {
            marking: Marking::new(question.markable()),
            ticked: BTreeSet::new(),
            menu: Menu::default(),
        }
    }
}

impl Round {
    pub(super) fn new(quiz: Quiz) -> Round {
        Round {
            board: board_for(quiz.question()),
            draft: Draft::new(quiz.question()),
            quiz,
        }
    }

    fn scene(&self) -> Scene {
        let (question, asking) = (self.quiz.question(), self.quiz.stage() == Stage::Asking);
        let mut scene = Scene::of(&question.position);
        scene.mode = match question.task {
            Task::MarkDrops { .. } | Task::MarkMoves if asking => Mode::Mark,
            Task::MarkDrops { .. } | Task::MarkMoves => Mode::Pick,
            Task::StopCheck { .. } if asking => Mode::Move,
            Task::FindPiece | Task::FindSquare if asking => Mode::Pick,
            _ => Mode::Look,
        };
        // Whatever would give the answer away is off until it is given.
        scene.destinations = false;
        scene.typing = asking && question.task != Task::FindSquare;
        match question.task {
            Task::MarkMoves => scene.card = false,
            Task::NamePiece { .. } | Task::FindPiece => {
                (scene.faces, scene.card) = (Some(Faces::Kanji), !asking);
            }
            Task::NameSquare { .. } | Task::FindSquare => {
                scene.labels = !(asking && self.quiz.on_a_run())
            }
            _ => {}
        }
        scene
    }

    fn ask(&mut self, input: Input, app: &mut App) -> Response {
        let event = self.board.handle(input, &self.scene(), app);
        let answer = match (self.quiz.question().task, event) {
            (Task::MarkDrops { .. } | Task::MarkMoves, BoardEvent::Ignored) if input == DONE => {
                Answer::Squares(self.draft.marking.marked())
            }
            (Task::MarkDrops { .. } | Task::MarkMoves, event) => return self.mark(input, event),
            (Task::ChoosePieces { .. }, _) => return self.tick(input, app),
            (_, BoardEvent::Picked(squares)) if squares.len() == 1 => {
                if self.quiz.question().task == Task::FindPiece
                    && self.quiz.question().position.piece_at(squares[0]).is_none()
                {
                    return Response::Handled;
                }
                Answer::Square(squares[0])
            }
            (_, BoardEvent::Move(mv)) => match self.drop_as_answer(mv, app) {
                Some(answer) => answer,
                None => return Response::Handled,
            },
            (Task::StopCheck { .. }, BoardEvent::Ignored)
                if matches!(input, NO_DROP | Input::Choose(_)) =>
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

    fn mark(&mut self, input: Input, event: BoardEvent) -> Response {
        let (marking, cursor) = (&mut self.draft.marking, self.board.cursor());
        match (event, input) {
            (BoardEvent::Picked(squares), Input::Drag(_)) => {
                squares.into_iter().for_each(|to| marking.drag(to))
            }
            (BoardEvent::Picked(line), Input::Press(_)) if line.len() > 1 => {
                marking.toggle_line(line.into_iter().collect())
            }
            (BoardEvent::Picked(squares), _) => {
                squares.into_iter().for_each(|to| marking.toggle(to))
            }
            (BoardEvent::Ignored, INVERT) => marking.invert(),
            (BoardEvent::Ignored, RANK) => marking.toggle_rank(cursor),
            (BoardEvent::Ignored, FILE) => marking.toggle_file(cursor),
            (BoardEvent::Ignored, UNDO) => marking.undo(),
            (BoardEvent::Ignored, _) => return Response::Ignored,
            _ => {}
        }
        Response::Handled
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
    fn choose(&mut self, input: Input, rows: usize) -> MenuEvent {
        let numbered = self.quiz.question().choices().len();
        let row = (0..numbered).find(|&row| input == Input::Char(panels::digit(row)));
        match input {
            Input::PageUp | Input::PageDown => MenuEvent::Ignored,
            _ => self
                .draft
                .menu
                .handle(row.map_or(input, Input::Choose), rows),
        }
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

    fn review(&mut self, input: Input, app: &mut App) -> Response {
        let question = self.quiz.question();
        if let (Input::Tab, Some(next)) = (input, self.next_mistake()) {
            self.board = BoardView::at(next);
        } else if self.board.handle(input, &self.scene(), app) == BoardEvent::Ignored {
            let rows = question.choices().len();
            if !matches!(question.task, Task::ChoosePieces { .. })
                || matches!(self.choose(input, rows), MenuEvent::Ignored)
            {
                return Response::Ignored;
            }
        }
        Response::Handled
    }

    fn next_mistake(&self) -> Option<Square> {
        let mut wrong = self
            .quiz
            .question()
            .wrong_squares(&self.quiz.review()?.answer);
        let first = wrong.first();
        wrong.find(|&square| square > self.board.cursor()).or(first)
    }

    /// The drop that the review explains now, and whose cause it lights.
    fn drop_in_focus(&self) -> Option<(Kind, Square)> {
        let question = self.quiz.question();
        match (question.task, &self.quiz.review()?.answer) {
            (Task::MarkDrops { kind }, _) => Some((kind, self.board.cursor())),
            (Task::JudgeDrop { kind }, _) => Some((kind, question.point)),
            (Task::ChoosePieces { .. }, _) => {
                match question.choices().get(self.draft.menu.selected)? {
                    &Choice::Piece(kind) => Some((kind, question.point)),
                    _ => None,
                }
            }
            (_, &Answer::Drop { kind, to }) => Some((kind, to)),
            _ => match question.solution() {
                Answer::Drop { kind, to } => Some((kind, to)),
                _ => None,
            },
        }
    }
}

/// The cursor starts where it gives nothing away.
fn board_for(question: &Question) -> BoardView {
    match question.task {
        Task::MarkMoves => BoardView::at(question.point),
        _ => BoardView::default(),
    }
}

impl Screen for Round {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        let (quiz, wording) = (&self.quiz, app.wording());
        let question = quiz.question();
        let title = words::drill_title(question.rule.drill());
        if quiz.stage() == Stage::Summary {
            frame.title(title, "");
            return frame.page(&panels::summary(quiz, wording));
        }
        frame.title(title, words::progress(quiz.number(), quiz.score()));
        let mut scene = self.scene();
        marks::subject(&mut scene.marks, question);
        let panel = match quiz.review() {
            None => {
                marks::draft(&mut scene.marks, question, &self.draft);
                panels::question(question, &self.draft, scene.labels, wording)
            }
            Some(review) => {
                let focus = panels::Focus {
                    drop: self.drop_in_focus(),
                    square: self.board.cursor(),
                };
                let colour = frame.palette != Palette::None;
                marks::review(&mut scene.marks, question, review, focus, colour);
                panels::review(question, review, focus, wording)
            }
        };
        self.board.draw(frame, &scene, &panel);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        let key = KeyHint::new;
        let task = self.quiz.question().task;
        match self.quiz.stage() {
            Stage::Asking => self.board.keys(
                &self.scene(),
                match task {
                    Task::MarkDrops { .. } | Task::MarkMoves => vec![
                        key(DONE, "done"),
                        key(INVERT, "invert"),
                        key(RANK, "rank"),
                        key(FILE, "file"),
                        key(UNDO, "undo"),
                    ],
                    Task::ChoosePieces { .. } => {
                        [Menu::keys("tick"), vec![key(DONE, "done")]].concat()
                    }
                    Task::StopCheck { .. } => vec![key(NO_DROP, "no drop can")],
                    Task::FindPiece | Task::FindSquare => vec![KeyHint::group("arrows", "move")],
                    _ => Menu::keys("answer"),
                },
            ),
            Stage::Reviewing => {
                let mut keys = vec![key(NEXT, "next")];
                keys.extend(self.next_mistake().map(|_| key(Input::Tab, "next mistake")));
                keys.extend(match task {
                    Task::MarkDrops { .. } | Task::MarkMoves => {
                        Some(KeyHint::group("arrows", "why?"))
                    }
                    Task::ChoosePieces { .. } => Some(KeyHint::group("↑↓", "why?")),
                    _ => None,
                });
                keys
            }
            Stage::Summary if self.quiz.missed().is_empty() => vec![key(NEXT, "next round")],
            Stage::Summary => vec![
                key(NEXT, "next round"),
                key(PRACTISE, "practise what I missed"),
            ],
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match (self.quiz.stage(), input) {
            (Stage::Asking, _) => self.ask(input, app),
            (_, NEXT | Input::Enter | Input::Char(' ')) => {
                self.quiz.advance();
                self.board = board_for(self.quiz.question());
                self.draft = Draft::new(self.quiz.question());
                Response::Handled
            }
            (Stage::Reviewing, _) => self.review(input, app),
            (Stage::Summary, PRACTISE) if !self.quiz.missed().is_empty() => {
                Response::Replace(super::start(app, &self.quiz.missed(), None))
            }
            (Stage::Summary, _) => Response::Ignored,
        }
    }
}
