//! A board with its marks, and what the learner can do on it.

use super::{Tone, Wording, say};
use crate::app::action::Spot;
use crate::shogi::{Bitboard, Color, Hand, Illegal, Kind, Move, Piece, Position, Setup, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Move a piece of the player to move.
    Move,
    /// The other side is thinking. A move can be typed, but not yet played.
    Wait,
    /// A mistaken move is on show. Beginning another takes it back.
    Retry,
    /// Name a square.
    Pick,
    /// Name many squares. A drag marks each that it crosses.
    Mark,
    /// A click names a piece, and that is all.
    Look,
}

impl Mode {
    pub(in crate::app) fn has_cursor(self) -> bool {
        !matches!(self, Mode::Look | Mode::Retry)
    }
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

impl Paint {
    /// For messages and style sheets.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Paint::LastMove => "last-move",
            Paint::Check => "check",
            Paint::Lit => "lit",
            Paint::Chosen => "chosen",
            Paint::Good => "good",
            Paint::Bad => "bad",
            Paint::Missed => "missed",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Dot,
    Star,
    /// The king cannot go there.
    Cross,
    Label(char),
}

/// A move that the text speaks of, or a square that a piece covers. That of a drop begins where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub from: Square,
    pub to: Square,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks {
    pub paints: [Option<Paint>; 81],
    pub signs: [Option<Sign>; 81],
    /// Where a piece would stand.
    pub preview: Option<(Square, Piece)>,
    /// Of a promotion zone.
    pub zone: Bitboard,
    pub lit_in_hand: Vec<Piece>,
    /// They only repeat what is said or painted, so a shell may do without them.
    pub arrows: Vec<Arrow>,
}

impl Default for Marks {
    fn default() -> Marks {
        Marks {
            paints: [None; 81],
            signs: [None; 81],
            preview: None,
            zone: Bitboard::EMPTY,
            lit_in_hand: Vec::new(),
            arrows: Vec::new(),
        }
    }
}

impl Marks {
    pub(crate) fn paint(&mut self, squares: impl IntoIterator<Item = Square>, paint: Paint) {
        for square in squares {
            self.paints[square.index()] = Some(paint);
        }
    }

    pub(crate) fn sign(&mut self, squares: impl IntoIterator<Item = Square>, sign: Sign) {
        for square in squares {
            self.signs[square.index()] = Some(sign);
        }
    }

    pub(crate) fn arrow(&mut self, mv: Option<Move>, tone: Tone) {
        self.arrows.extend(mv.map(|mv| Arrow {
            from: mv.origin().unwrap_or(mv.to()),
            to: mv.to(),
            tone,
        }));
    }

    /// Lays the paints and signs of `other` over these.
    pub(crate) fn add(&mut self, other: &Marks) {
        for index in 0..81 {
            self.paints[index] = other.paints[index].or(self.paints[index]);
            self.signs[index] = other.signs[index].or(self.signs[index]);
        }
    }

    /// Leaves alone any square that has a paint.
    pub(crate) fn last_move(&mut self, mv: Move) {
        for square in mv.origin().into_iter().chain([mv.to()]) {
            self.paints[square.index()].get_or_insert(Paint::LastMove);
        }
    }

    /// Lights the piece that makes a move, on the board or in the hand.
    pub(crate) fn mover(&mut self, mv: Move, color: Color) {
        match mv {
            Move::Board { from, .. } => self.paint([from], Paint::Lit),
            Move::Drop { kind, .. } => self.lit_in_hand.push(Piece::new(color, kind)),
        }
    }

    pub(crate) fn illegal(&mut self, mv: Move, reason: Illegal, color: Color) {
        self.paint([mv.to()], Paint::Bad);
        self.paint(reason.cause(), Paint::Lit);
        if reason == Illegal::CannotPromote {
            self.zone |= Bitboard::zone(color);
        }
    }
}

/// Whose a hand is said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HandName {
    Yours,
    Opponents,
    Attackers,
    Defenders,
    Of(Color),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub setup: Setup,
    pub mode: Mode,
    /// The learner's side, which has the light pieces.
    pub viewpoint: Color,
    /// The side at the bottom. A screen leaves it to the app, which knows of flipping.
    pub bottom: Color,
    pub marks: Marks,
    pub cursor: Option<Spot>,
    pub selected: Option<Spot>,
    /// The piece whose name and moves are shown.
    pub card: Option<Piece>,
    /// Naming the pieces gives no answer away.
    pub names_pieces: bool,
    pub has_labels: bool,
    /// Each piece shows the one kanji of a diagram, whatever faces the learner has chosen.
    pub is_diagram: bool,
    /// The learner's, and the other.
    pub hand_names: [HandName; 2],
    /// The other side's hand reads "all the other pieces".
    pub holds_the_rest: bool,
    /// Where moves are made. It is not `setup` while the learner reads ahead, and none if that is impossible.
    pub(in crate::app) position: Option<Position>,
    pub(in crate::app) shows_destinations: bool,
    /// If not, a piece promotes only when it must.
    pub(in crate::app) asks_promotion: bool,
    pub(in crate::app) takes_typing: bool,
    /// Where the last move arrived, which a typed 同 means.
    pub(in crate::app) previous: Option<Square>,
}

impl Board {
    /// Any arrangement, to look at.
    pub(in crate::app) fn of_setup(setup: Setup) -> Board {
        Board {
            position: setup.validate().ok(),
            mode: Mode::Look,
            viewpoint: setup.turn(),
            bottom: setup.turn(),
            marks: Marks::default(),
            cursor: None,
            selected: None,
            card: None,
            names_pieces: true,
            has_labels: true,
            is_diagram: false,
            hand_names: [HandName::Yours, HandName::Opponents],
            holds_the_rest: false,
            shows_destinations: true,
            asks_promotion: true,
            takes_typing: true,
            previous: None,
            setup,
        }
    }

    /// With any check marked, and the move that led to it.
    pub(in crate::app) fn of(position: &Position, last: Option<Move>) -> Board {
        let mut board = Board::of_setup(position.setup());
        let checked = position
            .king(position.turn())
            .filter(|_| position.in_check());
        board.marks.paint(checked, Paint::Check);
        board.after(last)
    }

    pub(in crate::app) fn after(mut self, last: Option<Move>) -> Board {
        last.into_iter().for_each(|mv| self.marks.last_move(mv));
        self.previous = last.map(Move::to);
        self
    }

    pub(in crate::app) fn seen_by(mut self, viewpoint: Color, hands: [HandName; 2]) -> Board {
        (self.viewpoint, self.bottom, self.hand_names) = (viewpoint, viewpoint, hands);
        self
    }

    /// As messages name the owner of this side's pieces.
    pub(super) fn owner(&self, color: Color) -> &'static str {
        match self.hand_names[usize::from(color != self.viewpoint)] {
            HandName::Yours => "you",
            HandName::Opponents => "opponent",
            HandName::Attackers => "attacker",
            HandName::Defenders => "defender",
            HandName::Of(Color::Black) => "black",
            HandName::Of(Color::White) => "white",
        }
    }

    /// The pieces to draw on a stand: none, where "all the other pieces" is written instead.
    pub(crate) fn shown_hand(&self, color: Color) -> Hand {
        match self.holds_the_rest && color != self.viewpoint {
            true => Hand::EMPTY,
            false => self.setup.hand(color),
        }
    }

    /// The squares on which the two boards have different pieces.
    pub(crate) fn differences(&self, other: &Board) -> Bitboard {
        Bitboard::ALL.only(|it| self.setup.piece_at(it) != other.setup.piece_at(it))
    }

    /// What is written by a hand, the fullest first.
    pub(crate) fn hand_label(&self, color: Color, wording: Wording) -> Vec<String> {
        let hands = [
            say!(wording, "board-hand", owner = self.owner(color)),
            say!(wording, "board-any-hand"),
        ];
        let labels = match () {
            _ if self.setup.hand(color).is_empty() => {
                hands.map(|hand| say!(wording, "board-empty-hand", hand = hand))
            }
            _ if self.shown_hand(color).is_empty() => {
                hands.map(|hand| say!(wording, "board-the-rest", hand = hand))
            }
            _ => return hands[..1].into(),
        };
        labels.into()
    }

    /// Each kind of piece that is in view, the king first.
    pub(crate) fn kinds(&self) -> Vec<Kind> {
        let in_hand = Color::ALL.into_iter();
        let in_hand = in_hand.flat_map(|color| self.shown_hand(color).iter().map(|(kind, _)| kind));
        let on_board = self.setup.pieces().map(|(_, piece)| piece.kind);
        let mut kinds: Vec<_> = on_board.chain(in_hand).collect();
        kinds.sort_by_key(|&kind| std::cmp::Reverse((kind.unpromoted() as u8, kind as u8)));
        kinds.dedup();
        kinds
    }
}
