//! Setting up a position, which may be impossible on the way.

mod typing;

pub(crate) use typing::{Unread, starts_a_record};

use crate::content::pack::Puzzle;
use crate::shogi::{Color, Hand, Impossible, Kind, Piece, Setup, Square};
use crate::tsume::Problem;

/// A piece that has been picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Held {
    New(Piece),
    From(Square),
}

/// Why a position is no problem yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Impossible(Impossible),
    NoKing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Details {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) note: String,
    pub(crate) source: Option<String>,
}

impl From<Puzzle> for Details {
    fn from(puzzle: Puzzle) -> Details {
        Details {
            title: puzzle.title.unwrap_or_default(),
            author: puzzle.author.unwrap_or_default(),
            note: puzzle.note.unwrap_or_default(),
            source: puzzle.source,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Editor {
    setup: Setup,
    history: Vec<Setup>,
    pub(crate) held: Option<Held>,
    pub(crate) details: Details,
}

/// Would the defender get every spare piece, if its hand were empty?
fn is_tsume(setup: &Setup) -> bool {
    let king = Piece::new(setup.turn(), Kind::King);
    setup.pieces().all(|(_, piece)| piece != king)
}

/// A defender who holds all the rest is kept empty-handed, so that any piece can still be added.
fn without_the_rest(mut setup: Setup) -> Setup {
    if is_tsume(&setup) && setup.unused().is_empty() && setup.validate().is_ok() {
        setup.set_hand(!setup.turn(), Hand::EMPTY);
    }
    setup
}

fn change_count(setup: &mut Setup, piece: Piece, by: i8) {
    let (hand, kind) = (setup.hand(piece.color), piece.kind.unpromoted());
    setup.set_hand(
        piece.color,
        hand.with(kind, hand.count(kind).saturating_add_signed(by)),
    );
}

impl Editor {
    pub(crate) fn new(setup: Setup) -> Editor {
        Editor {
            setup: without_the_rest(setup),
            ..Editor::default()
        }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The position with the hand that the defender gets, and whether it gets one.
    pub(crate) fn as_played(&self) -> (Setup, bool) {
        let (mut setup, defender) = (self.setup.clone(), !self.setup.turn());
        let gets_the_rest = is_tsume(&setup) && setup.hand(defender).is_empty();
        if gets_the_rest {
            setup.set_hand(defender, setup.unused());
        }
        (setup, gets_the_rest)
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, Obstacle> {
        let position = self.setup.validate().map_err(Obstacle::Impossible)?;
        let problem = Problem::new(position, None).map_err(|_| Obstacle::NoKing)?;
        Ok(Puzzle::new(problem))
    }

    /// Each change can be taken back.
    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let before = self.setup.clone();
        change(&mut self.setup);
        self.history
            .extend((before != self.setup).then_some(before));
        self.held = None;
    }

    pub(crate) fn undo(&mut self) {
        self.held = None;
        if let Some(before) = self.history.pop() {
            self.setup = before;
        }
    }

    pub(crate) fn clear(&mut self) {
        self.change(|setup| *setup = Setup::default());
        self.details = Details::default();
    }

    pub(crate) fn switch_turn(&mut self) {
        self.change(|setup| setup.set_turn(!setup.turn()));
    }

    pub(crate) fn piece_of(&self, held: Held) -> Option<Piece> {
        match held {
            Held::New(piece) => Some(piece),
            Held::From(square) => self.setup.piece_at(square),
        }
    }

    /// Puts down what is held, or else picks up what is there. Put back, a piece turns over.
    pub(crate) fn touch(&mut self, square: Square) {
        match self.held {
            None => self.held = self.setup.piece_at(square).map(|_| Held::From(square)),
            Some(Held::From(from)) if from == square => self.turn_over(square),
            Some(held) => self.shift(held, |setup, piece| setup.set(square, Some(piece))),
        }
    }

    /// Takes a piece from where it is, and lets `put` place it.
    fn shift(&mut self, held: Held, put: impl FnOnce(&mut Setup, Piece)) {
        let Some(piece) = self.piece_of(held) else {
            return;
        };
        self.change(|setup| {
            if let Held::From(square) = held {
                setup.set(square, None);
            }
            put(setup, piece);
        });
    }

    pub(crate) fn remove(&mut self, held: Held) {
        self.shift(held, |_, _| {});
    }

    /// Into this player's hand, or else its owner's. No hand takes a king.
    pub(crate) fn put_in_hand(&mut self, held: Held, color: Option<Color>) {
        if self.piece_of(held).is_some_and(|it| it.kind != Kind::King) {
            self.shift(held, |setup, piece| {
                change_count(
                    setup,
                    Piece::new(color.unwrap_or(piece.color), piece.kind),
                    1,
                );
            });
        }
    }

    /// Picks up a piece from a hand.
    pub(crate) fn take_from_hand(&mut self, piece: Piece) {
        self.change(|setup| change_count(setup, piece, -1));
        self.held = Some(Held::New(piece));
    }

    /// Promoted, then the other player's, then that promoted, and round again.
    pub(crate) fn turn_over(&mut self, square: Square) {
        let next = self
            .setup
            .piece_at(square)
            .map(|piece| match piece.kind.promoted() {
                Some(promoted) => Piece::new(piece.color, promoted),
                None => Piece::new(!piece.color, piece.kind.unpromoted()),
            });
        self.change(|setup| setup.set(square, next));
    }
}
