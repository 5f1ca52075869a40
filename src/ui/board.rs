//! The one board view. It knows where things are and what was pointed at, and leaves verdicts to the screen.

mod banner;
mod card;
mod control;
mod geometry;
mod hands;
mod marking;
mod promotion;
mod scene;
mod squares;
#[cfg(test)]
mod tests;
mod tile;
mod typing;

pub(super) use banner::draw_banner;
pub(crate) use scene::{Marks, Mode, Paint, Scene};
pub(super) use tile::faces_shown;

use geometry::Geometry;
use promotion::Question;
use tile::Look;

use super::{Frame, Input, KeyHint, Panel, Point, Rect, Shade, keys};
use crate::shogi::{Bitboard, Color, Move, Piece, Setup, Square};

/// Where a piece can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spot {
    Square(Square),
    Hand(Piece),
}

impl Spot {
    fn piece(self, setup: &Setup) -> Option<Piece> {
        match self {
            Spot::Square(square) => setup.piece_at(square),
            Spot::Hand(piece) => Some(piece),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardEvent {
    /// Not for the board: the screen may use it.
    Ignored,
    Handled,
    /// It may be illegal, for the screen to explain.
    Move(Move),
    Picked(Vec<Square>),
    PickedHand(Piece),
}

/// A mouse button that is still down.
#[derive(Clone, Copy, Debug)]
struct Grip {
    start: Spot,
    was_selected: bool,
    crossed: Bitboard,
}

#[derive(Clone, Debug)]
pub(crate) struct BoardView {
    cursor: Square,
    /// The cursor has left the board for this piece in hand.
    cursor_in_hand: Option<Piece>,
    /// The cursor hides from those who click or type.
    cursor_shown: bool,
    selected: Option<Spot>,
    /// A piece that was pointed at only to learn its name.
    inspected: Option<Piece>,
    question: Option<Question>,
    typed: Option<String>,
    grip: Option<Grip>,
    /// What was drawn last.
    setup: Setup,
    geometry: Geometry,
    chips: Vec<(Rect, Piece)>,
}

impl Default for BoardView {
    fn default() -> BoardView {
        BoardView::at(Square::from_index(40))
    }
}

impl BoardView {
    /// With the cursor on this square.
    pub(crate) fn at(cursor: Square) -> BoardView {
        BoardView {
            cursor,
            cursor_in_hand: None,
            cursor_shown: true,
            selected: None,
            inspected: None,
            question: None,
            typed: None,
            grip: None,
            setup: Setup::default(),
            geometry: Geometry::default(),
            chips: Vec::new(),
        }
    }

    /// Where the arrows, the last click or the last typed move left the cursor.
    pub(crate) fn cursor(&self) -> Square {
        self.cursor
    }

    /// Is a move being typed, or waiting for the answer to "Promote?"
    pub(crate) fn is_in_mid_question(&self) -> bool {
        self.question.is_some() || self.typed.is_some()
    }

    /// Fills the frame's body: the board with its hands, and the panel beside it.
    pub(crate) fn draw(&mut self, frame: &mut Frame, scene: &Scene, panel: &Panel) {
        self.follow(scene);
        let bottom = scene.bottom.unwrap_or(scene.viewpoint);
        self.geometry = Geometry::new(frame, if frame.settings.flip { !bottom } else { bottom });
        frame.has_board = true;
        #[cfg(test)]
        frame
            .squares
            .extend(Square::all().map(|square| self.geometry.square(square)));
        let look = Look::new(frame, scene, self.geometry.bottom);
        self.draw_squares(frame, scene, look);
        self.draw_hands(frame, scene, look);
        card::draw_panel(
            frame,
            self.geometry.panel,
            panel,
            self.piece_in_focus(scene),
            look,
        );
        if let Some(question) = self.question {
            self.draw_question(frame, scene, question, look);
        }
        if scene.typing {
            self.draw_prompt(frame, scene.mode);
        }
    }

    /// Where the panel will be, for a screen that fits its text to it.
    pub(crate) fn panel_area(frame: &Frame) -> Rect {
        Geometry::new(frame, Default::default()).panel
    }

    /// Draws the board alone, returning the panel's area for the screen to fill.
    pub(crate) fn draw_alone(&mut self, frame: &mut Frame, scene: &Scene) -> Rect {
        self.draw(frame, scene, &Panel::new());
        self.geometry.panel
    }

    /// A piece off the board, drawn as those on it are, over an `area` that is filled with `back`.
    pub(crate) fn draw_tile(
        &self,
        frame: &mut Frame,
        scene: &Scene,
        area: Rect,
        piece: Piece,
        back: Shade,
    ) {
        let look = Look::new(frame, scene, self.geometry.bottom);
        look.draw_tile(&mut frame.canvas, area, piece, back);
    }

    pub(crate) fn square_at(&self, point: Point) -> Option<Square> {
        self.geometry.square_at(point)
    }

    /// The player whose hand lies in this row, be it empty or not.
    pub(crate) fn hand_at(&self, point: Point) -> Option<Color> {
        let Geometry {
            top_hand,
            bottom_hand,
            bottom,
            ..
        } = self.geometry;
        let hands = [(top_hand, !bottom), (bottom_hand, bottom)];
        hands
            .into_iter()
            .find_map(|(area, color)| area.contains(point).then_some(color))
    }

    /// The screen's own keys among the board's, or the board's alone while it is in mid-question.
    pub(crate) fn keys(&self, scene: &Scene, own: Vec<KeyHint>) -> Vec<KeyHint> {
        let enter = |action| KeyHint::new(Input::Enter, action);
        let cancel = KeyHint::new(Input::Esc, "cancel");
        let picking = matches!(scene.mode, Mode::Pick | Mode::Mark);
        if self.question.is_some() {
            let yes = KeyHint::new(keys::YES, "promote");
            return vec![yes, KeyHint::new(keys::NO, "stay as it is"), cancel];
        } else if self.typed.is_some() {
            let erase = KeyHint::new(Input::Backspace, "erase");
            return vec![enter(if picking { "pick" } else { "play" }), erase, cancel];
        }
        let mut keys = match scene.mode {
            Mode::Look => return own,
            Mode::Mark => vec![enter("mark")],
            _ if self.selected.is_some() => vec![enter("put down"), cancel],
            _ => vec![enter("pick")],
        };
        if !picking && !scene.setup.hand(scene.setup.turn()).is_empty() {
            keys.push(KeyHint::new(Input::Tab, "hand"));
        }
        keys.extend(own);
        keys
    }

    /// Forgets whatever was half done on another position.
    fn follow(&mut self, scene: &Scene) {
        let changed = self.setup != scene.setup;
        if changed {
            self.setup = scene.setup.clone();
            (self.inspected, self.grip) = (None, None);
        }
        if changed || !matches!(scene.mode, Mode::Move | Mode::Wait) {
            (self.selected, self.question, self.cursor_in_hand) = (None, None, None);
        }
        if scene.mode == Mode::Look {
            self.typed = None;
        }
    }

    fn visible_cursor(&self, scene: &Scene) -> Option<Spot> {
        let spot = self
            .cursor_in_hand
            .map_or(Spot::Square(self.cursor), Spot::Hand);
        (self.cursor_shown && scene.mode != Mode::Look).then_some(spot)
    }

    fn piece_in_focus(&self, scene: &Scene) -> Option<Piece> {
        let spot = self.selected.or(self.visible_cursor(scene));
        let piece = spot.and_then(|spot| spot.piece(&scene.setup));
        piece.or(self.inspected).filter(|_| scene.card)
    }
}
