//! A round on screen: a question, its review, and at the end a summary.

mod answering;

pub(super) use answering::Draft;

use super::{marks, panels};
use crate::shogi::{Kind, Square};
use crate::trainer::quiz::{Answer, Choice, Question, Quiz, Stage, Task};
use crate::trainer::settings::Faces;
use crate::ui::keys::{AGAIN, FACES, NEXT};
use crate::ui::text::quiz as words;
use crate::ui::{
    App, BoardEvent, BoardView, Frame, Input, KeyHint, MenuEvent, Mode, Palette, Response, Scene,
};

pub(super) struct Round {
    quiz: Quiz,
    board: BoardView,
    draft: Draft,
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
    let centre = BoardView::default().cursor();
    let empty = (!question.position.occupied()).min_by_key(|square| square.distance(centre));
    BoardView::at(match question.task {
        Task::MarkMoves => question.point,
        _ => empty.unwrap_or(centre),
    })
}

impl Round {
    pub(super) fn draw(&mut self, frame: &mut Frame, app: &App) {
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
                panels::question(question, &self.draft, scene.labels, app)
            }
            Some(review) => {
                let focus = panels::Focus {
                    drop: self.drop_in_focus(),
                    square: self.board.cursor(),
                    colour: frame.palette != Palette::None,
                };
                marks::review(&mut scene.marks, question, review, focus);
                panels::review(question, review, focus, wording)
            }
        };
        self.board.draw(frame, &scene, &panel);
    }

    pub(super) fn keys(&self) -> Vec<KeyHint> {
        let key = KeyHint::new;
        let task = self.quiz.question().task;
        match self.quiz.stage() {
            Stage::Asking => self.board.keys(&self.scene(), answering::keys(task)),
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
            Stage::Summary => vec![key(NEXT, "next round"), key(AGAIN, "retry what I missed")],
        }
    }

    /// Does this input ask for what comes after the review or the summary?
    pub(super) fn goes_on(&self, input: Input) -> bool {
        self.quiz.stage() != Stage::Asking
            && matches!(input, NEXT | Input::Enter | Input::Char(' '))
    }

    pub(super) fn into_quiz(self) -> Quiz {
        self.quiz
    }

    pub(super) fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match (self.quiz.stage(), input) {
            (Stage::Asking, FACES) if self.scene().faces.is_some() => {
                app.notice(words::KANJI_ONLY);
                Response::Handled
            }
            (Stage::Asking, _) => self.ask(input, app),
            (Stage::Reviewing, _) => self.review(input, app),
            (Stage::Summary, AGAIN) if !self.quiz.missed().is_empty() => {
                Response::Replace(super::start(app, &self.quiz.missed(), None))
            }
            (Stage::Summary, _) => Response::Ignored,
        }
    }
}
