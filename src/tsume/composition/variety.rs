//! Keeping a collection free of twins, and of too many puzzles on one idea.

use std::collections::{HashMap, HashSet};

use crate::shogi::{Color, Hand, Kind, Move, Piece, Position, Square};

/// How many puzzles of three or more plies may share a solution.
const SAME_SOLUTION: usize = 2;
/// There are not many ways to mate in one move.
const SAME_MATE_IN_ONE: usize = 14;

/// Files and ranks from the defender's king.
type Offset = (i8, i8);

/// A position, whatever its place on the board and whichever way round.
type Diagram = (Vec<(Offset, Piece)>, Hand);

/// A solution, likewise: for each move the piece dropped or the square left, and the square reached.
type Path = Vec<(Option<Kind>, Option<Offset>, Offset)>;

/// The puzzles so far, as far as is needed to tell whether another is new.
#[derive(Debug, Default)]
pub(crate) struct Variety {
    diagrams: HashSet<Diagram>,
    paths: HashMap<Path, usize>,
}

impl Variety {
    /// One from another pack. The solution may be empty. Each pack may use the few ways to mate in 1 afresh.
    pub(crate) fn add(&mut self, position: &Position, solution: &[Move]) {
        self.record(position, if solution.len() == 1 { &[] } else { solution });
    }

    fn record(&mut self, position: &Position, solution: &[Move]) {
        self.diagrams.extend(diagram(position));
        if let Some(path) = path(position, solution) {
            *self.paths.entry(path).or_default() += 1;
        }
    }

    /// Adds a puzzle, unless it repeats one or its solution is used up.
    pub(crate) fn admit(&mut self, position: &Position, solution: &[Move]) -> bool {
        let most = match solution.len() {
            1 => SAME_MATE_IN_ONE,
            _ => SAME_SOLUTION,
        };
        let uses = path(position, solution).and_then(|path| self.paths.get(&path).copied());
        let is_new = uses.unwrap_or(0) < most
            && diagram(position).is_some_and(|diagram| !self.diagrams.contains(&diagram));
        if is_new {
            self.record(position, solution);
        }
        is_new
    }
}

fn diagram(position: &Position) -> Option<Diagram> {
    either_way(position, |view| view.diagram(position))
}

fn path(position: &Position, solution: &[Move]) -> Option<Path> {
    either_way(position, |view| match *solution {
        [mate] => view.single_move(position.moved_kind(mate), mate),
        _ => view.path(solution),
    })
}

/// The board as seen from the king, with Black attacking.
#[derive(Clone, Copy)]
struct View {
    king: Square,
    attacker: Color,
    mirrored: bool,
}

/// The lesser of what the two mirror images give.
fn either_way<T: Ord>(position: &Position, see: impl Fn(View) -> T) -> Option<T> {
    // In a composed defence the only king is that of the player to move.
    let mut sides = [position.turn(), !position.turn()].into_iter();
    let (attacker, king) = sides.find_map(|side| Some((side, position.king(!side)?)))?;
    let views = [false, true].map(|mirrored| View {
        king,
        attacker,
        mirrored,
    });
    views.into_iter().map(see).min()
}

impl View {
    fn offset(self, square: Square) -> Offset {
        let files = square.file() as i8 - self.king.file() as i8;
        let ranks = square.rank_for(self.attacker) as i8 - self.king.rank_for(self.attacker) as i8;
        (if self.mirrored { -files } else { files }, ranks)
    }

    fn diagram(self, position: &Position) -> Diagram {
        let mut pieces: Vec<_> = (position.setup().pieces())
            .map(|(square, piece)| {
                let color = match piece.color == self.attacker {
                    true => Color::Black,
                    false => Color::White,
                };
                (self.offset(square), Piece::new(color, piece.kind))
            })
            .collect();
        pieces.sort_unstable();
        (pieces, position.hand(self.attacker))
    }

    /// A mate in 1 is the piece and where it lands. If its starting square counted, or how far off it
    /// stops, the rook would fill a pack.
    fn single_move(self, piece: Option<Kind>, mate: Move) -> Path {
        let (files, ranks) = self.offset(mate.to());
        let landing = (files.clamp(-2, 2), ranks.clamp(-2, 2));
        vec![(piece, mate.origin().map(|_| landing), landing)]
    }

    fn path(self, solution: &[Move]) -> Path {
        let step = |&mv: &Move| match mv {
            Move::Drop { kind, to } => (Some(kind), None, self.offset(to)),
            Move::Board { from, to, .. } => (None, Some(self.offset(from)), self.offset(to)),
        };
        solution.iter().map(step).collect()
    }
}
