//! What a screen wants on the board.

use crate::shogi::{Bitboard, Color, Move, Piece, Position, Setup, Square};
use crate::trainer::settings::Faces;
use crate::ui::text::board::{THEIR_HAND, YOUR_HAND};

/// What the learner can do on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Move a piece of the player to move.
    Move,
    /// As `Move`, but a finished move waits: the other side is thinking.
    Wait,
    /// Name a square.
    Pick,
    /// Name many squares. A drag picks each that it crosses, and a click on a label its whole line.
    Mark,
    /// Nothing, so the screen has the arrows and Enter. A click names a piece.
    Look,
}

/// A square's colour. Each has a sign as well, or a shade that needs no telling of red from green.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    LastMove,
    Check,
    /// The square or piece that the text speaks of.
    Lit,
    /// Marked by the learner, and not yet judged.
    Chosen,
    Good,
    Bad,
    /// Should have been marked.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Dot,
    Star,
    Label(char),
}

#[derive(Clone, Debug)]
pub(crate) struct Marks {
    pub(super) paints: [Option<Paint>; 81],
    pub(super) signs: [Option<Sign>; 81],
    pub(super) ghost: Option<(Square, Piece)>,
    pub(super) zone: Bitboard,
    pub(super) lit_in_hand: Vec<Piece>,
}

impl Default for Marks {
    fn default() -> Marks {
        Marks {
            paints: [None; 81],
            signs: [None; 81],
            ghost: None,
            zone: Bitboard::EMPTY,
            lit_in_hand: Vec::new(),
        }
    }
}

impl Marks {
    pub(crate) fn paint(&mut self, square: Square, paint: Paint) -> &mut Marks {
        self.paints[square.index()] = Some(paint);
        self
    }

    pub(crate) fn paint_all(&mut self, squares: impl IntoIterator<Item = Square>, paint: Paint) {
        for square in squares {
            self.paint(square, paint);
        }
    }

    pub(crate) fn star(&mut self, square: Square) -> &mut Marks {
        self.sign(square, Sign::Star)
    }

    pub(crate) fn dot(&mut self, square: Square) -> &mut Marks {
        self.sign(square, Sign::Dot)
    }

    /// A letter or digit.
    pub(crate) fn label(&mut self, square: Square, label: char) -> &mut Marks {
        self.sign(square, Sign::Label(label))
    }

    /// The face of a piece without its tile: where it would stand.
    pub(crate) fn ghost(&mut self, square: Square, piece: Piece) -> &mut Marks {
        self.ghost = Some((square, piece));
        self
    }

    /// Leaves alone any square that has a paint.
    pub(crate) fn last_move(&mut self, mv: Move) -> &mut Marks {
        for square in mv.origin().into_iter().chain([mv.to()]) {
            self.paints[square.index()].get_or_insert(Paint::LastMove);
        }
        self
    }

    /// Tints the ranks where this player promotes.
    pub(crate) fn zone(&mut self, color: Color) -> &mut Marks {
        self.zone |= Bitboard::zone(color);
        self
    }

    pub(crate) fn light_hand(&mut self, piece: Piece) -> &mut Marks {
        self.lit_in_hand.push(piece);
        self
    }

    fn sign(&mut self, square: Square, sign: Sign) -> &mut Marks {
        self.signs[square.index()] = Some(sign);
        self
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(super) setup: Setup,
    /// The setup, if it is possible. Without it no move is known to be legal.
    pub(super) position: Option<Position>,
    /// Drawn instead of the pieces of `setup`, which the learner must imagine.
    pub(super) still: Option<Setup>,
    pub(crate) mode: Mode,
    /// The learner's side: at the bottom unless the board is flipped, and with the light tiles.
    pub(crate) viewpoint: Color,
    pub(crate) marks: Marks,
    /// Show where the selected piece may go.
    pub(crate) destinations: bool,
    /// Ask "Promote?". If not, a piece promotes only when it must.
    pub(crate) promotion: bool,
    /// Show the name and moves of a piece that is selected or pointed at.
    pub(crate) card: bool,
    /// Show the names of the files and ranks.
    pub(crate) labels: bool,
    /// Take typed moves and squares.
    pub(crate) typing: bool,
    /// The side at the bottom, if not the learner's.
    pub(crate) bottom: Option<Color>,
    /// Instead of the learner's choice.
    pub(crate) faces: Option<Faces>,
    /// The names of the learner's hand and of the other.
    pub(crate) hand_names: [&'static str; 2],
    /// The other side's hand reads "all the other pieces".
    pub(crate) holds_the_rest: bool,
    /// Where the last move arrived, which a typed 同 means.
    pub(crate) previous: Option<Square>,
}

impl Scene {
    /// Seen by the player to move, ready for a move, with any check marked.
    pub(crate) fn of(position: &Position) -> Scene {
        let mut scene = Scene {
            position: Some(position.clone()),
            mode: Mode::Move,
            ..Scene::of_setup(position.setup())
        };
        if let Some(king) = position
            .king(position.turn())
            .filter(|_| position.in_check())
        {
            scene.marks.paint(king, Paint::Check);
        }
        scene
    }

    /// Takes the same moves, but shows an earlier board and nothing that would give the present one away.
    pub(crate) fn standing_still(self, shown: Setup) -> Scene {
        Scene {
            still: Some(shown),
            marks: Marks::default(),
            destinations: false,
            card: false,
            ..self
        }
    }

    /// Any arrangement, to look at.
    pub(crate) fn of_setup(setup: Setup) -> Scene {
        Scene {
            position: setup.validate().ok(),
            still: None,
            mode: Mode::Look,
            viewpoint: setup.turn(),
            marks: Marks::default(),
            destinations: true,
            promotion: true,
            card: true,
            labels: true,
            typing: true,
            bottom: None,
            faces: None,
            hand_names: [YOUR_HAND, THEIR_HAND],
            holds_the_rest: false,
            previous: None,
            setup,
        }
    }
}
