//! Making a move on a board: the cursor, the piece that is held, and the question of promotion.

use super::action::{Action, Command, Direction, Spot};
use super::view::{Board, Confirmation, Mode, Offer, Sign, View, say};
use crate::notation::{japanese::read_any_square, normalised};
use crate::shogi::{Bitboard, Color, Move, Piece, Position, Setup, Square};
use crate::text::Wording;

/// A finger or a mouse button that is still down.
#[derive(Clone, Copy, Debug)]
struct Gesture {
    start: Spot,
    was_selected: bool,
    crossed: Bitboard,
}

#[derive(Clone, Debug)]
pub(super) struct Control {
    cursor: Square,
    /// The cursor has left the board for this piece in hand.
    in_hand: Option<Piece>,
    /// The cursor hides from those who click or type.
    shows_cursor: bool,
    selected: Option<Spot>,
    /// A piece that was pointed at only to learn its name.
    inspected: Option<Piece>,
    /// A move from and to, which waits for the answer to "Promote?".
    promoting: Option<(Square, Square)>,
    gesture: Option<Gesture>,
    /// What all of this refers to.
    setup: Setup,
}

impl Default for Control {
    fn default() -> Control {
        Control::at(None)
    }
}

/// The pieces as they stand where moves are made.
fn setup_of(board: &Board) -> Setup {
    (board.position.as_ref()).map_or_else(|| board.setup.clone(), Position::setup)
}

impl Control {
    /// With the cursor on this square, or else in the middle.
    pub(super) fn at(cursor: Option<Square>) -> Control {
        Control {
            cursor: cursor.unwrap_or(Square::from_index(40)),
            in_hand: None,
            shows_cursor: true,
            selected: None,
            inspected: None,
            promoting: None,
            gesture: None,
            setup: Setup::default(),
        }
    }

    /// Where the arrows, the last click or the last typed move left the cursor.
    pub(super) fn cursor(&self) -> Square {
        self.cursor
    }

    /// Forgets whatever was half done on another position.
    pub(super) fn follow(&mut self, board: &Board) {
        let setup = setup_of(board);
        let changed = self.setup != setup;
        if changed {
            (self.setup, self.inspected, self.gesture) = (setup, None, None);
        }
        if changed || !matches!(board.mode, Mode::Move | Mode::Wait) {
            (self.selected, self.promoting, self.in_hand) = (None, None, None);
        }
    }

    fn piece_at(&self, spot: Spot) -> Option<Piece> {
        match spot {
            Spot::Square(square) => self.setup.piece_at(square),
            Spot::InHand(piece) => Some(piece),
            Spot::Hand(_) => None,
        }
    }

    fn spot(&self) -> Spot {
        self.in_hand.map_or(Spot::Square(self.cursor), Spot::InHand)
    }

    /// The pieces in hand that the cursor can reach, as they lie from left to right.
    fn droppable(&self, board: &Board) -> Vec<Piece> {
        let turn = self.setup.turn();
        let held = self
            .setup
            .hand(turn)
            .iter()
            .map(|(kind, _)| Piece::new(turn, kind));
        held.filter(|_| board.mode == Mode::Move).collect()
    }

    /// Adds to a screen's view the cursor, the piece that is held, and the actions on them.
    pub(super) fn show(&self, view: &mut View) {
        let (wording, Some(board)) = (view.wording, &mut view.board) else {
            return;
        };
        let (mode, can_drop) = (board.mode, !self.droppable(board).is_empty());
        board.cursor = (self.shows_cursor && mode.has_cursor()).then(|| self.spot());
        board.selected = self.selected;
        let pointed = self
            .selected
            .or(board.cursor)
            .and_then(|spot| self.piece_at(spot));
        board.card = pointed.or(self.inspected).filter(|_| board.names_pieces);
        self.mark_destinations(board);

        let own = std::mem::take(&mut view.offers);
        if let Some((from, to)) = self.promoting
            && let Some(piece) = self.setup.piece_at(from)
        {
            board.cursor = Some(Spot::Square(to));
            view.confirmation = Some(Confirmation {
                text: say!(wording, "board-promotion-question", piece = piece.kind),
                promotion: Some((piece, to)),
            });
            let (yes, no) = (
                say!(wording, "action-promote"),
                say!(wording, "action-stay"),
            );
            return view.offer_answers(yes, no);
        }
        let is_taken =
            |it: &Offer| matches!(it.action, Action::Do(Command::Proceed) | Action::Select(_));
        if mode.has_cursor() && !own.iter().any(is_taken) {
            let label = match mode {
                Mode::Mark => say!(wording, "action-mark"),
                Mode::Pick => say!(wording, "action-pick-square"),
                _ if self.selected.is_some() => say!(wording, "action-put-down"),
                _ => say!(wording, "action-pick"),
            };
            view.offer(Action::Select(self.spot()), label);
        }
        if self.is_half_done() {
            view.offer(Command::Cancel, say!(wording, "action-cancel"))
                .is_for_keys = true;
            view.allow([Command::Erase]);
        }
        if can_drop {
            view.offer(Command::NextItem, say!(wording, "action-hand"))
                .is_for_keys = true;
            view.allow([Command::PreviousItem]);
        }
        let is_new = |it: &_| view.offers.iter().all(|ours| ours.action != *it);
        let own: Vec<_> = own.into_iter().filter(|it| is_new(&it.action)).collect();
        view.offers.extend(own);
    }

    fn is_half_done(&self) -> bool {
        self.selected.is_some() || self.in_hand.is_some() || self.inspected.is_some()
    }

    /// Where the selected piece may go, and the zone if it may promote.
    fn mark_destinations(&self, board: &mut Board) {
        let position = board.position.as_ref().filter(|_| board.shows_destinations);
        let (Some(held), Some(position)) = (self.selected, position) else {
            return;
        };
        for mv in position.legal_moves() {
            let start = match mv {
                Move::Board { from, .. } => Spot::Square(from),
                Move::Drop { kind, .. } => Spot::InHand(Piece::new(position.turn(), kind)),
            };
            if start == held {
                board.marks.signs[mv.to().index()].get_or_insert(Sign::Dot);
                if mv.promotes() {
                    board.marks.zone |= Bitboard::zone(position.turn());
                }
            }
        }
    }

    /// What an action comes to for the screen, if anything. A move may be illegal, for the screen to explain.
    pub(super) fn act(&mut self, action: Action, board: &Board) -> Option<Action> {
        if let Some((from, to)) = self.promoting.take() {
            let promote = match action {
                Action::Do(answer @ (Command::Yes | Command::No)) => answer == Command::Yes,
                Action::Do(Command::Cancel | Command::Erase) | Action::Press(_) => return None,
                other => {
                    self.promoting = Some((from, to));
                    return matches!(other, Action::Do(_)).then_some(other);
                }
            };
            self.selected = None;
            return Some(Action::Play(Move::Board { from, to, promote }));
        }
        let held = self.droppable(board);
        match action {
            Action::Press(spot) => return self.press(spot, board),
            Action::Drag(square) => return self.drag(square, board),
            Action::Release(_) if board.mode == Mode::Pick => return Some(action),
            Action::Release(end) => return self.release(end, board),
            Action::Select(spot) => {
                (self.shows_cursor, self.in_hand) = (true, None);
                return self.select(spot, board);
            }
            Action::Point(direction) => self.point(direction, &held, board),
            Action::Do(Command::Cancel | Command::Erase) if self.is_half_done() => {
                (self.selected, self.in_hand, self.inspected) = (None, None, None);
            }
            Action::Do(way @ (Command::NextItem | Command::PreviousItem)) if !held.is_empty() => {
                self.in_hand = way.after(self.in_hand, held);
                (self.shows_cursor, self.selected) = (true, None);
            }
            Action::Play(_) if board.mode != Mode::Move => {}
            other => return Some(other),
        }
        None
    }

    /// Off the edge nearest the hand, the cursor steps into it.
    fn point(&mut self, direction: Direction, held: &[Piece], board: &Board) {
        (self.shows_cursor, self.inspected) = (true, None);
        let (right, down) = match direction {
            Direction::Up => (0, -1),
            Direction::Down => (0, 1),
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
        };
        let sign = |color| if color == board.bottom { 1 } else { -1 };
        let (toward_hand, turned) = (sign(self.setup.turn()), sign(Color::Black));
        match held.iter().position(|&piece| Some(piece) == self.in_hand) {
            Some(_) if down == -toward_hand => self.in_hand = None,
            Some(at) => {
                let next = at.saturating_add_signed(right.into()).min(held.len() - 1);
                self.in_hand = Some(held[next]);
            }
            None => match self.cursor.offset(-right * turned, down * turned) {
                Some(square) => self.cursor = square,
                None if down == toward_hand => self.in_hand = held.first().copied(),
                None => {}
            },
        }
    }

    fn press(&mut self, start: Spot, board: &Board) -> Option<Action> {
        (self.shows_cursor, self.in_hand) = (false, None);
        let (was_selected, mut crossed) = (self.selected == Some(start), Bitboard::EMPTY);
        if let Spot::Square(square) = start {
            crossed = Bitboard::of(square);
        }
        self.gesture = Some(Gesture {
            start,
            was_selected,
            crossed,
        });
        (!was_selected).then(|| self.select(start, board))?
    }

    fn drag(&mut self, square: Square, board: &Board) -> Option<Action> {
        let gesture = self.gesture.as_mut()?;
        self.cursor = square;
        self.shows_cursor = self
            .selected
            .is_some_and(|held| held != Spot::Square(square));
        let is_new = board.mode == Mode::Mark && !gesture.crossed.has(square);
        gesture.crossed |= Bitboard::of(square);
        is_new.then_some(Action::Drag(square))
    }

    fn release(&mut self, end: Option<Spot>, board: &Board) -> Option<Action> {
        let gesture = self
            .gesture
            .take()
            .filter(|gesture| self.selected == Some(gesture.start))?;
        self.shows_cursor = false;
        match end {
            Some(end) if end == gesture.start && !gesture.was_selected => {}
            Some(end @ Spot::Square(to)) if end != gesture.start => {
                return self.put_down(gesture.start, to, board);
            }
            _ => self.selected = None,
        }
        None
    }

    fn select(&mut self, spot: Spot, board: &Board) -> Option<Action> {
        let piece = self.piece_at(spot);
        self.inspected = None;
        if let Spot::Square(square) = spot {
            self.cursor = square;
        }
        match (board.mode, self.selected, spot) {
            (Mode::Pick | Mode::Mark, ..) => return Some(Action::Select(spot)),
            (Mode::Move, Some(held), _) if held == spot => self.selected = None,
            (Mode::Move, ..) if piece.is_some_and(|piece| piece.color == self.setup.turn()) => {
                self.selected = Some(spot)
            }
            (Mode::Move, Some(held), Spot::Square(to)) => return self.put_down(held, to, board),
            // Where the board is only looked at, a piece in hand may still be an answer.
            (Mode::Look, _, Spot::InHand(_)) => {
                self.inspected = piece.filter(|_| board.names_pieces);
                return Some(Action::Select(spot));
            }
            _ => (self.selected, self.inspected) = (None, piece.filter(|_| board.names_pieces)),
        }
        None
    }

    /// Asks about promotion only if both answers are legal.
    fn put_down(&mut self, held: Spot, to: Square, board: &Board) -> Option<Action> {
        let piece = self.piece_at(held)?;
        let mv = match held {
            Spot::Square(from) => {
                let is_legal = |promote| {
                    let mv = Move::Board { from, to, promote };
                    (board.position.as_ref()).is_some_and(|position| position.play(mv).is_ok())
                };
                if board.asks_promotion && is_legal(true) && is_legal(false) {
                    self.promoting = Some((from, to));
                    return None;
                }
                let promote = piece.is_dead_on(to);
                Move::Board { from, to, promote }
            }
            _ => Move::Drop {
                kind: piece.kind,
                to,
            },
        };
        self.selected = None;
        Some(Action::Play(mv))
    }

    /// A typed move, or typed squares, as the same actions that pointing gives. Or else why not.
    pub(super) fn read(
        &mut self,
        typed: &str,
        board: &Board,
        wording: Wording,
    ) -> Result<Vec<Action>, String> {
        (self.shows_cursor, self.selected) = (false, None);
        if let (Mode::Move, Some(position)) = (board.mode, &board.position) {
            let mv = wording.read(position, typed, board.previous)?;
            self.cursor = mv.to();
            return Ok(vec![Action::Play(mv)]);
        }
        let typed = normalised(typed);
        let words = typed
            .split([' ', ',', '、'])
            .filter(|word| !word.is_empty());
        let words = words.filter(|_| matches!(board.mode, Mode::Pick | Mode::Mark));
        let pick = |word| {
            let unread = || say!(wording, "board-not-a-square", word);
            self.cursor = read_any_square(word).ok_or_else(unread)?;
            Ok(Action::Select(Spot::Square(self.cursor)))
        };
        words.map(pick).collect()
    }
}
