//! Sets of squares that the rules core works out, such as `moves 5e`.

use super::phrase;
use crate::content::error::Mistake;
use crate::shogi::{Bitboard, Color, Kind, Move, Position, Square};

const FORMS: [&str; 15] = [
    "5e 4d",
    "file 5",
    "rank c",
    "zone black",
    "pieces white",
    "moves 5e",
    "captures 5e",
    "promotions 5e",
    "forced 5e",
    "drops P",
    "attackers 5e",
    "checkers",
    "guards 5e",
    "hanging black",
    "uncovered black",
];

#[derive(Clone, Debug)]
pub(crate) struct Selection {
    pub(crate) rule: Rule,
    pub(crate) squares: Bitboard,
    /// The step's position, with the move given to the side that the rule speaks of.
    pub(crate) position: Position,
}

/// Why the squares belong, which is what explains a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Named,
    Zone(Color),
    Side(Color),
    Kind(Kind),
    /// Where the piece on this square may move.
    Moves(Square),
    Captures(Square),
    /// Where it may promote as it arrives.
    Promotions(Square),
    /// Where it must.
    Forced(Square),
    Drops(Kind),
    /// The pieces of the side not to move that bear on this square.
    Attackers(Square),
    /// The friends that bear on the piece on this square.
    Guards(Square),
    /// This side's pieces, the king aside, that are attacked and not guarded.
    Hanging(Color),
    /// The empty squares that no piece of this side bears on.
    Uncovered(Color),
}

impl Selection {
    pub(super) fn read(words: &[&str], position: &Position) -> Result<Selection, Mistake> {
        let unknown = || phrase::unknown("a set of squares", words, &FORMS);
        let side = |word| phrase::side(word).ok_or_else(unknown);
        let named = |squares| Selection {
            rule: Rule::Named,
            squares,
            position: position.clone(),
        };
        let line = |on_it: &dyn Fn(&Square) -> bool| {
            let squares: Bitboard = Square::all().filter(on_it).collect();
            (!squares.is_empty()).then(|| named(squares))
        };
        let rule = match *words {
            ["file", file] => return line(&|at| at.file().to_string() == file).ok_or_else(unknown),
            ["rank", rank] => {
                return line(&|at| rank.chars().eq([at.rank_letter()])).ok_or_else(unknown);
            }
            ["zone", word] => Rule::Zone(side(word)?),
            ["hanging", word] => Rule::Hanging(side(word)?),
            ["uncovered", word] => Rule::Uncovered(side(word)?),
            ["guards", piece] => Rule::Guards(phrase::square(piece)?),
            ["pieces", "black"] => Rule::Side(Color::Black),
            ["pieces", "white"] => Rule::Side(Color::White),
            ["pieces", kind] => Rule::Kind(phrase::kind(kind)?),
            ["moves", from] => Rule::Moves(phrase::square(from)?),
            ["captures", from] => Rule::Captures(phrase::square(from)?),
            ["promotions", from] => Rule::Promotions(phrase::square(from)?),
            ["forced", from] => Rule::Forced(phrase::square(from)?),
            ["drops", kind] => Rule::Drops(phrase::kind(kind)?),
            ["attackers", target] => Rule::Attackers(phrase::square(target)?),
            ["checkers"] => Rule::Attackers(position.king(position.turn()).ok_or_else(|| {
                let help = "add its king, or give the move to the other side with `turn`";
                Mistake::new("the side to move has no king to check", help)
            })?),
            [first, ..] if first.contains(|c: char| c.is_ascii_digit()) => {
                let squares = words.iter().map(|word| phrase::square(word));
                return squares.collect::<Result<_, _>>().map(named);
            }
            _ => return Err(unknown()),
        };
        let position = rule.viewpoint(position)?;
        Ok(Selection {
            rule,
            squares: Square::all()
                .filter(|&at| rule.holds(&position, at))
                .collect(),
            position,
        })
    }

    /// The selections between commas.
    pub(super) fn read_all(text: &str, position: &Position) -> Result<Vec<Selection>, Mistake> {
        phrase::phrases(text, |words| Selection::read(words, position))
    }

    /// The squares of all the selections between commas.
    pub(super) fn union(text: &str, position: &Position) -> Result<Bitboard, Mistake> {
        let all = Selection::read_all(text, position)?;
        Ok(all.iter().flat_map(|one| one.squares).collect())
    }
}

impl Rule {
    /// The square of the piece whose moves it is about.
    pub(crate) fn origin(self) -> Option<Square> {
        match self {
            Rule::Moves(from)
            | Rule::Captures(from)
            | Rule::Promotions(from)
            | Rule::Forced(from) => Some(from),
            _ => None,
        }
    }

    /// The move that marking a square claims to be legal.
    pub(crate) fn claim(self, position: &Position, to: Square) -> Option<Move> {
        if let Rule::Drops(kind) = self {
            return Some(Move::Drop { kind, to });
        }
        let from = self.origin()?;
        let promote =
            matches!(self, Rule::Promotions(_)) || position.piece_at(from)?.is_dead_on(to);
        Some(Move::Board { from, to, promote })
    }

    fn viewpoint(self, position: &Position) -> Result<Position, Mistake> {
        let Some(from) = self.origin() else {
            return Ok(position.clone());
        };
        let piece = phrase::piece_on(from, position, "name the square where the piece stands")?;
        let mut setup = position.setup();
        setup.set_turn(piece.color);
        setup.validate().map_err(|_| {
            let cause = format!(
                "the piece on {from} cannot have the move while the other king is in check"
            );
            Mistake::new(cause, "list the squares instead")
        })
    }

    fn holds(self, position: &Position, at: Square) -> bool {
        let claim = self.claim(position, at);
        let legal = claim.filter(|&mv| position.play(mv).is_ok());
        match self {
            Rule::Named => false,
            Rule::Zone(color) => at.in_zone(color),
            Rule::Side(color) => position.side(color).has(at),
            Rule::Kind(kind) => position.kind_at(at) == Some(kind),
            Rule::Moves(_) | Rule::Promotions(_) | Rule::Drops(_) => legal.is_some(),
            Rule::Captures(_) => legal.is_some() && position.occupied().has(at),
            Rule::Forced(_) => legal.is_some_and(Move::promotes),
            Rule::Guards(target) => (position.piece_at(target))
                .is_some_and(|piece| position.attackers(target, piece.color).has(at)),
            Rule::Hanging(side) => {
                let [guards, attackers] = [side, !side].map(|by| position.attackers(at, by));
                let is_own = position.side(side).has(at) && position.king(side) != Some(at);
                is_own && guards.is_empty() && !attackers.is_empty()
            }
            Rule::Uncovered(side) => {
                !position.occupied().has(at) && position.attackers(at, side).is_empty()
            }
            Rule::Attackers(target) => position.attackers(target, !position.turn()).has(at),
        }
    }
}
