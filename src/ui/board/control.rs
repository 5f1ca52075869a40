//! The board's mouse and arrows.

use super::typing::starts_a_move;
use super::{BoardEvent, BoardView, Grip, Mode, Question, Scene, Spot};
use crate::shogi::{Bitboard, Move, Piece, Square};
use crate::ui::{App, Input, Point};

impl BoardView {
    /// Give the board each input first: while a move is being typed, letters are not commands.
    pub(crate) fn handle(&mut self, input: Input, scene: &Scene, app: &mut App) -> BoardEvent {
        self.follow(scene);
        if let Some(question) = self.question {
            return self.answer(question, input);
        }
        if let Some(event) = self.type_in(input, scene, app) {
            return event;
        }
        match input {
            Input::Press(point) => return self.press(point, scene),
            Input::Drag(point) => return self.drag(point, scene),
            Input::Release(point) => return self.release(point, scene),
            _ if scene.mode == Mode::Look => return BoardEvent::Ignored,
            Input::Enter | Input::Char(' ') => {
                self.cursor_shown = true;
                let spot = self.cursor_in_hand.take();
                return self.activate(spot.map_or(Spot::Square(self.cursor), Spot::Hand), scene);
            }
            Input::Esc | Input::Backspace if self.selected.is_some() => self.selected = None,
            Input::Up => self.step(0, -1, scene),
            Input::Down => self.step(0, 1, scene),
            Input::Left => self.step(-1, 0, scene),
            Input::Right => self.step(1, 0, scene),
            Input::Tab | Input::BackTab if !droppable(scene).is_empty() => {
                let mut held = droppable(scene);
                if input == Input::BackTab {
                    held.reverse();
                }
                let at = held
                    .iter()
                    .position(|&piece| Some(piece) == self.cursor_in_hand);
                self.cursor_in_hand = held.get(at.map_or(0, |at| at + 1)).copied();
                (self.cursor_shown, self.selected) = (true, None);
            }
            _ => return BoardEvent::Ignored,
        }
        BoardEvent::Handled
    }

    /// Would this input start a move, if the board took moves?
    pub(crate) fn would_begin_move(&self, input: Input) -> bool {
        match input {
            Input::Char(first) => first == ':' || starts_a_move(first),
            Input::Press(point) => self.spot_at(point).is_some(),
            _ => false,
        }
    }

    /// Off the edge nearest the hand, the cursor steps into it.
    fn step(&mut self, right: i8, down: i8, scene: &Scene) {
        (self.cursor_shown, self.inspected) = (true, None);
        let held = droppable(scene);
        let toward_hand = if scene.setup.turn() == self.geometry.bottom {
            1
        } else {
            -1
        };
        match held
            .iter()
            .position(|&piece| Some(piece) == self.cursor_in_hand)
        {
            Some(_) if down == -toward_hand => self.cursor_in_hand = None,
            Some(at) => {
                let next = at.saturating_add_signed(right.into()).min(held.len() - 1);
                self.cursor_in_hand = Some(held[next]);
            }
            None => match self.geometry.beside(self.cursor, right, down) {
                Some(square) => self.cursor = square,
                None if down == toward_hand => self.cursor_in_hand = held.first().copied(),
                None => {}
            },
        }
    }

    fn spot_at(&self, point: Point) -> Option<Spot> {
        let chip = self.chips.iter().find(|(area, _)| area.contains(point));
        let square = self.geometry.square_at(point);
        square
            .map(Spot::Square)
            .or(chip.map(|&(_, piece)| Spot::Hand(piece)))
    }

    fn press(&mut self, point: Point, scene: &Scene) -> BoardEvent {
        let Some(start) = self.spot_at(point) else {
            (self.selected, self.inspected) = (None, None);
            return match self.geometry.line_at(point) {
                line if scene.mode == Mode::Mark && !line.is_empty() => BoardEvent::Picked(line),
                _ => BoardEvent::Ignored,
            };
        };
        (self.cursor_shown, self.cursor_in_hand) = (false, None);
        let (was_selected, mut crossed) = (self.selected == Some(start), Bitboard::EMPTY);
        if let Spot::Square(square) = start {
            (self.cursor, crossed) = (square, Bitboard::of(square));
        }
        self.grip = Some(Grip {
            start,
            was_selected,
            crossed,
        });
        match was_selected {
            true => BoardEvent::Handled,
            false => self.activate(start, scene),
        }
    }

    fn drag(&mut self, point: Point, scene: &Scene) -> BoardEvent {
        if let (Some(square), Some(grip)) = (self.geometry.square_at(point), &mut self.grip) {
            self.cursor = square;
            self.cursor_shown = self
                .selected
                .is_some_and(|held| held != Spot::Square(square));
            if scene.mode == Mode::Mark && !grip.crossed.has(square) {
                grip.crossed |= Bitboard::of(square);
                return BoardEvent::Picked(vec![square]);
            }
        }
        BoardEvent::Handled
    }

    fn release(&mut self, point: Point, scene: &Scene) -> BoardEvent {
        let Some(grip) = self
            .grip
            .take()
            .filter(|grip| self.selected == Some(grip.start))
        else {
            return BoardEvent::Handled;
        };
        self.cursor_shown = false;
        match self.spot_at(point) {
            Some(end) if end == grip.start && !grip.was_selected => {}
            Some(end @ Spot::Square(to)) if end != grip.start => {
                return self.put_down(grip.start, to, scene);
            }
            _ => self.selected = None,
        }
        BoardEvent::Handled
    }

    fn activate(&mut self, spot: Spot, scene: &Scene) -> BoardEvent {
        let piece = spot.piece(&scene.setup);
        self.inspected = None;
        match (scene.mode, self.selected, spot) {
            (Mode::Pick | Mode::Mark, _, Spot::Square(square)) => {
                return BoardEvent::Picked(vec![square]);
            }
            (Mode::Pick | Mode::Mark, _, Spot::Hand(piece)) => {
                return BoardEvent::PickedHand(piece);
            }
            (Mode::Look | Mode::Wait, ..) => self.inspected = piece,
            (_, Some(held), _) if held == spot => self.selected = None,
            _ if piece.is_some_and(|piece| piece.color == scene.setup.turn()) => {
                self.selected = Some(spot)
            }
            (_, Some(held), Spot::Square(to)) => return self.put_down(held, to, scene),
            _ => self.inspected = piece,
        }
        BoardEvent::Handled
    }

    /// Asks about promotion only if both answers are legal.
    fn put_down(&mut self, held: Spot, to: Square, scene: &Scene) -> BoardEvent {
        let mv = match held {
            Spot::Hand(piece) => Move::Drop {
                kind: piece.kind,
                to,
            },
            Spot::Square(from) => {
                let legal = |promote| {
                    let mv = Move::Board { from, to, promote };
                    scene
                        .position
                        .as_ref()
                        .is_some_and(|position| position.play(mv).is_ok())
                };
                if scene.promotion && legal(true) && legal(false) {
                    self.question = Some(Question {
                        from,
                        to,
                        promote: true,
                    });
                    return BoardEvent::Handled;
                }
                let promote = held
                    .piece(&scene.setup)
                    .is_some_and(|piece| piece.is_dead_on(to));
                Move::Board { from, to, promote }
            }
        };
        self.selected = None;
        BoardEvent::Move(mv)
    }
}

/// The pieces in hand that the cursor can reach, as they lie from left to right.
fn droppable(scene: &Scene) -> Vec<Piece> {
    let turn = scene.setup.turn();
    let held = scene
        .setup
        .hand(turn)
        .iter()
        .map(|(kind, _)| Piece::new(turn, kind));
    held.filter(|_| scene.mode == Mode::Move).collect()
}
