//! Setting up a position, which may be impossible on the way.

mod origin;
#[cfg(test)]
mod tests;
mod typing;

pub(crate) use origin::Origin;
pub(crate) use typing::Unread;

use std::rc::Rc;

use crate::content::pack::{Puzzle, PuzzleKind, RulesFrom};
use crate::shogi::{Color, Hand, Impossible, Kind, Piece, Position, Setup, Square};
use crate::solver::{Problem, Rules};
use crate::tsume::two_kings::looks_composed;

/// A piece that has been picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Held {
    New(Piece),
    From(Square),
}

/// Why a position is no problem, or no start of a game, yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Impossible(Impossible),
    NoKing,
    NotBothKings,
    NoMove,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Editor {
    /// It has the attacker to move, even for a defence.
    setup: Setup,
    kind: PuzzleKind,
    origin: Option<Rc<Origin>>,
    history: Vec<(Setup, PuzzleKind, Option<Rc<Origin>>)>,
    pub(crate) held: Option<Held>,
    /// It sets up a game, in which the hands are always as shown.
    is_for_game: bool,
}

/// What a position is in the editor, unless the puzzle that it came from says otherwise.
fn usual_problem(setup: &Setup, kind: PuzzleKind) -> Result<Problem, Obstacle> {
    let rules = looks_composed(setup).then_some(Rules::Tsume);
    literal_problem(setup, kind, rules).map(Problem::with_the_rest)
}

fn literal_problem(
    setup: &Setup,
    kind: PuzzleKind,
    rules: Option<Rules>,
) -> Result<Problem, Obstacle> {
    let position = turned(setup.clone(), kind)
        .validate()
        .map_err(Obstacle::Impossible)?;
    kind.problem(position, rules).map_err(|_| Obstacle::NoKing)
}

/// From the editor's setup to the puzzle's, or back.
fn turned(mut setup: Setup, kind: PuzzleKind) -> Setup {
    setup.set_turn(kind.attacker(setup.turn()));
    setup
}

/// A defender who holds all the rest is kept empty-handed, so that any piece can still be added.
fn without_the_rest(mut setup: Setup) -> Setup {
    if looks_composed(&setup) && setup.unused().is_empty() && setup.validate().is_ok() {
        setup.set_hand(!setup.turn(), Hand::EMPTY);
    }
    setup
}

fn with_the_rest(mut setup: Setup) -> Setup {
    if setup.hand(!setup.turn()).is_empty() {
        setup.set_hand(!setup.turn(), setup.unused());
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
    /// `brought` is a puzzle from outside the packs, whose title and the like are kept.
    pub(crate) fn new(setup: Setup, brought: Option<Puzzle>) -> Editor {
        let mut editor = Editor::default();
        editor.start_from(setup, brought.map(|puzzle| Origin { puzzle, pack: None }));
        editor.history.clear();
        editor
    }

    pub(crate) fn for_game(setup: Setup) -> Editor {
        Editor {
            setup,
            is_for_game: true,
            ..Editor::default()
        }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn origin(&self) -> Option<&Origin> {
        self.origin.as_deref()
    }

    /// Under these the hands are just as shown.
    fn unusual_rules(&self) -> Option<Rules> {
        self.origin()?.unusual_rules()
    }

    /// The position with the hand that the defender gets, and whether it gets one.
    pub(crate) fn as_played(&self) -> (Setup, bool) {
        let setup = self.setup.clone();
        let is_tsume =
            !self.is_for_game && self.unusual_rules().is_none() && looks_composed(&setup);
        match is_tsume && setup.hand(!setup.turn()).is_empty() {
            true => (with_the_rest(setup), true),
            false => (setup, false),
        }
    }

    /// While the position is the one that was opened or pasted, it has that one's solution.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, Obstacle> {
        let problem = match self.unusual_rules() {
            None => usual_problem(&self.setup, self.kind)?,
            rules => literal_problem(&self.setup, self.kind, rules)?,
        };
        let by_default = Rules::for_attacker(problem.position(), problem.attacker());
        let mut puzzle = Puzzle::of_kind(self.kind, problem);
        let origin = self.origin().map(|origin| &origin.puzzle);
        puzzle.rules_from = match origin {
            Some(origin) if self.unusual_rules().is_some() => origin.rules_from,
            _ if puzzle.problem.rules() != by_default => RulesFrom::TwoKings,
            _ => RulesFrom::Default,
        };
        if let Some(origin) = origin.filter(|origin| origin.derived_id() == puzzle.id) {
            puzzle.solution.clone_from(&origin.solution);
        }
        Ok(puzzle)
    }

    pub(crate) fn start_of_game(&self) -> Result<Position, Obstacle> {
        match self.setup.validate().map_err(Obstacle::Impossible)? {
            position if !position.has_both_kings() => Err(Obstacle::NotBothKings),
            position if position.legal_moves().is_empty() => Err(Obstacle::NoMove),
            position => Ok(position),
        }
    }

    /// Each change can be taken back.
    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let before = self.setup.clone();
        change(&mut self.setup);
        if before != self.setup {
            self.history.push((before, self.kind, self.origin.clone()));
        }
        self.held = None;
    }

    /// Another position altogether, with the player to move as in the puzzle.
    fn start_from(&mut self, setup: Setup, origin: Option<Origin>) {
        let kind = origin.as_ref().map_or(self.kind, |it| it.puzzle.kind);
        let setup = turned(setup, kind);
        let is_filled =
            (origin.as_ref()).is_some_and(|it| it.puzzle.problem.defender_got_the_rest());
        let setup = match origin.as_ref().and_then(Origin::unusual_rules) {
            _ if self.is_for_game => setup,
            Some(Rules::Tsume) if is_filled => with_the_rest(setup),
            Some(_) => setup,
            None => without_the_rest(setup),
        };
        self.change(|current| *current = setup);
        (self.kind, self.origin) = (kind, origin.map(Rc::new));
    }

    pub(crate) fn open(&mut self, origin: Origin) {
        self.start_from(origin.puzzle.position().setup(), Some(origin));
    }

    /// The puzzle that was opened is now stored as `new`, also for the positions that `undo` leads back to.
    pub(crate) fn amended(&mut self, new: Origin) {
        let (old, new) = (self.origin.clone(), Rc::new(new));
        let earlier = self.history.iter_mut().map(|(.., origin)| origin);
        for origin in earlier.chain([&mut self.origin]).flatten() {
            if old.as_ref().is_some_and(|old| Rc::ptr_eq(old, origin)) {
                *origin = Rc::clone(&new);
            }
        }
    }

    pub(crate) fn undo(&mut self) {
        self.held = None;
        if let Some(before) = self.history.pop() {
            (self.setup, self.kind, self.origin) = before;
        }
    }

    pub(crate) fn clear(&mut self) {
        self.start_from(turned(Setup::default(), self.kind), None);
    }

    pub(crate) fn kind(&self) -> PuzzleKind {
        self.kind
    }

    /// The next kind. The attacker stays, unless only the attacker has a king.
    pub(crate) fn switch_kind(&mut self) {
        let mut kinds = PuzzleKind::ALL
            .into_iter()
            .skip_while(|&it| it != self.kind);
        self.kind = kinds.nth(1).unwrap_or(PuzzleKind::ALL[0]);
        let kings = self.setup.pieces().filter(|(_, it)| it.kind == Kind::King);
        let owners = Vec::from_iter(kings.map(|(_, king)| king.color));
        if self.kind == PuzzleKind::Defend && owners == [self.setup.turn()] {
            self.switch_turn();
        }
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
                let owner = color.unwrap_or(piece.color);
                change_count(setup, Piece::new(owner, piece.kind), 1);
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
        let next = |piece: Piece| match piece.kind.promoted() {
            Some(promoted) => Piece::new(piece.color, promoted),
            None => Piece::new(!piece.color, piece.kind.unpromoted()),
        };
        self.change(|setup| setup.set(square, setup.piece_at(square).map(next)));
    }
}
