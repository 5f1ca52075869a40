//! A question, and the answer in the making.

use std::collections::BTreeSet;

use super::marks;
use crate::app::action::{Action, Command, Spot};
use crate::app::context::Context;
use crate::app::control::Control;
use crate::app::marking;
use crate::app::view::{Board, Mode, Paint, Tone, View, Wording, say};
use crate::shogi::{Move, Piece, Square};
use crate::trainer::marking::Marking;
use crate::trainer::quiz::{Answer, Choice, Quiz, Stage, Task};

pub(super) struct Answering {
    pub quiz: Quiz,
    pub control: Control,
    /// Among the choices.
    pub focus: usize,
    marking: Marking,
    ticked: BTreeSet<Choice>,
}

impl Answering {
    pub(super) fn new(quiz: Quiz) -> Answering {
        let (question, middle) = (quiz.question(), Control::default().cursor());
        Answering {
            // The cursor starts where it gives nothing away.
            control: Control::at(match question.task {
                Task::MarkMoves => Some(question.point),
                _ => (!question.position.occupied()).min_by_key(|square| square.distance(middle)),
            }),
            focus: 0,
            marking: Marking::new(question.markable()),
            ticked: BTreeSet::new(),
            quiz,
        }
    }

    /// Whatever would give the answer away is off until it is given.
    pub(super) fn board(&self, wording: Wording) -> Board {
        let (question, is_asking) = (self.quiz.question(), self.quiz.stage() == Stage::Asking);
        let mut board = Board::of(&question.position, None);
        board.mode = match question.task {
            Task::MarkDrops { .. } | Task::MarkMoves if is_asking => Mode::Mark,
            Task::MarkDrops { .. } | Task::MarkMoves => Mode::Pick,
            Task::StopCheck { .. } if is_asking => Mode::Move,
            Task::FindPiece | Task::FindSquare if is_asking => Mode::Pick,
            _ => Mode::Look,
        };
        (board.shows_destinations, board.takes_typing) =
            (false, is_asking && question.task != Task::FindSquare);
        match question.task {
            Task::MarkMoves => board.names_pieces = false,
            Task::NamePiece { .. } | Task::FindPiece => {
                (board.is_diagram, board.names_pieces) = (true, !is_asking)
            }
            Task::NameSquare { .. } | Task::FindSquare => {
                board.has_labels = !(is_asking && self.quiz.on_a_run())
            }
            _ => {}
        }
        marks::subject(&mut board.marks, question, wording);
        board
    }

    pub(super) fn show_question(&self, view: &mut View) {
        let (wording, question, mut board) =
            (view.wording, self.quiz.question(), self.board(view.wording));
        let (turn, text) = (question.position.turn(), &mut view.text);
        text.dim(say!(
            wording,
            "quiz-side-to-play",
            side = turn,
            flipped = view.settings.flip
        ));
        text.toned(Tone::Strong, wording.quiz_prompt(question))
            .gap();
        for choice in question.choices() {
            let (name, is_ticked) = (wording.quiz_choice(choice), self.ticked.contains(&choice));
            match (question.task, choice) {
                (Task::StopCheck { .. }, _) => text.button(Command::Done, name),
                (Task::ChoosePieces { .. }, Choice::Piece(kind)) => {
                    board
                        .marks
                        .lit_in_hand
                        .extend(is_ticked.then_some(Piece::new(turn, kind)));
                    text.numbered_choice(format!("[{}] {name}", if is_ticked { 'x' } else { ' ' }))
                }
                _ => text.numbered_choice(name),
            };
        }
        match question.task {
            Task::MarkDrops { .. } | Task::MarkMoves => {
                let tip = match question.task {
                    Task::MarkMoves => say!(wording, "quiz-moves-tip"),
                    _ => say!(wording, "quiz-marking-tip"),
                };
                text.plain(say!(
                    wording,
                    "quiz-marked",
                    count = self.marking.marked().len()
                ))
                .gap()
                .dim(tip);
                text.button(Command::Done, say!(wording, "board-done-marking"));
                board.marks.paint(self.marking.marked(), Paint::Chosen);
                view.offer(Command::Done, say!(wording, "action-done"));
                marking::offer(view, &self.marking);
            }
            Task::ChoosePieces { .. } => {
                text.choice(say!(wording, "quiz-hand-in", ticked = self.ticked.len()));
                view.focus_on(self.focus, say!(wording, "action-tick"));
                view.offer(Command::Done, say!(wording, "action-done"));
                if !self.ticked.is_empty() {
                    view.offer(Command::Cancel, say!(wording, "action-clear"));
                }
            }
            Task::StopCheck { .. } => {
                text.gap().dim(wording.quiz_how_to_drop());
                view.offer(Command::Done, say!(wording, "action-no-drop"))
                    .leads_on = false;
            }
            Task::FindPiece | Task::FindSquare => {}
            _ => view.focus_on(self.focus, say!(wording, "action-answer")),
        }
        view.text.gap().each(
            Tone::Dim,
            (!board.has_labels).then(|| say!(wording, "quiz-labels-hidden")),
        );
        view.allow(board.is_diagram.then_some(Command::NextFaces));
        view.board = Some(board);
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Focus(index) => self.focus = index,
            Action::Do(Command::NextFaces) => {
                context.notice(say!(context.wording(), "quiz-kanji-only"))
            }
            _ if self.quiz.stage() == Stage::Asking => match self.answer(action, context.wording())
            {
                Ok(answer) => answer
                    .into_iter()
                    .for_each(|answer| self.submit(answer, context)),
                Err(slip) => context.notice(slip),
            },
            Action::Do(Command::NextItem) => self.control = Control::at(self.next_mistake()),
            _ => {}
        }
    }

    /// The answer, if this action completes it. A slip of the hand is no answer, and is told of.
    fn answer(&mut self, action: Action, wording: Wording) -> Result<Option<Answer>, String> {
        let (question, choices) = (self.quiz.question(), self.quiz.question().choices());
        let mut tick = |choice| self.ticked = &self.ticked ^ &BTreeSet::from([choice]);
        match (question.task, action) {
            (Task::MarkDrops { .. } | Task::MarkMoves, Action::Do(Command::Done)) => {
                return Ok(Some(Answer::Squares(self.marking.marked())));
            }
            (Task::MarkDrops { .. } | Task::MarkMoves, action) => {
                _ = marking::act(&mut self.marking, &action, self.control.cursor())
            }
            (Task::ChoosePieces { .. }, Action::Select(Spot::InHand(piece)))
                if piece.color == question.position.turn() =>
            {
                tick(Choice::Piece(piece.kind));
                // It is ticked, and so is not also held up to be named.
                self.control = Control::default();
            }
            (Task::ChoosePieces { .. }, Action::Choose(index)) if index < choices.len() => {
                tick(choices[index])
            }
            (Task::ChoosePieces { .. }, Action::Do(Command::Cancel)) => self.ticked.clear(),
            (Task::ChoosePieces { .. }, Action::Choose(_) | Action::Do(Command::Done)) => {
                return Ok(Some(Answer::Choices(self.ticked.clone())));
            }
            (Task::FindPiece, Action::Select(Spot::Square(square)))
                if question.position.piece_at(square).is_none() =>
            {
                return Err(say!(wording, "quiz-pick-a-piece"));
            }
            (_, Action::Select(Spot::Square(square))) => return Ok(Some(Answer::Square(square))),
            (_, Action::Play(Move::Board { .. })) => return Err(say!(wording, "quiz-only-a-drop")),
            (_, Action::Play(mv @ Move::Drop { kind, to })) => {
                let slip = question
                    .slip(kind, to)
                    .map(|slip| wording.illegal(&question.position, mv, slip));
                return slip.map_or(Ok(Some(Answer::Drop { kind, to })), Err);
            }
            (_, Action::Do(Command::Done)) => return Ok(Some(Answer::choice(Choice::NoDrop))),
            (_, Action::Choose(index)) => return Ok(Some(Answer::choice(choices[index]))),
            _ => {}
        }
        Ok(None)
    }

    /// Records the answer, and turns the learner's eye to the first thing worth explaining.
    fn submit(&mut self, answer: Answer, context: &mut Context) {
        let question = self.quiz.question();
        let wrong = question.wrong_squares(&answer);
        self.control = Control::at(
            wrong
                .first()
                .filter(|_| !wrong.has(question.point))
                .or(Some(question.point)),
        );
        if let Task::ChoosePieces { key } = question.task {
            let (choices, solution) = (question.choices(), question.solution());
            let mistaken = choices
                .iter()
                .position(|&it| answer.includes(it) != solution.includes(it));
            self.focus = mistaken
                .or(choices.iter().position(|&it| it == Choice::Piece(key)))
                .unwrap_or(0);
        }
        self.quiz
            .answer(answer)
            .into_iter()
            .for_each(|event| context.record(event));
    }

    pub(super) fn next_mistake(&self) -> Option<Square> {
        let mut wrong = self
            .quiz
            .question()
            .wrong_squares(&self.quiz.result()?.answer);
        let first = wrong.first();
        wrong
            .find(|&square| square > self.control.cursor())
            .or(first)
    }
}
