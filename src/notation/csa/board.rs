//! The starting position: `PI` less some pieces, nine rows, or pieces placed one by one.

use super::{code, read_kind, sign, take_sign};
use crate::notation::record::{Cause, Handicap};
use crate::shogi::{Color, Kind, Piece, Position, Setup, Square};

#[derive(Default)]
pub(super) struct Board {
    setup: Setup,
    begun: bool,
    rows: Vec<u8>,
    gets_the_rest: Option<Color>,
}

/// Two digits, where `00` is the hand.
pub(super) fn read_place(digits: &str) -> Result<Option<Square>, Cause> {
    match *digits.as_bytes() {
        [b'0', b'0'] => Ok(None),
        [file, rank] => Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(b'0'))
            .map(Some)
            .ok_or(Cause::NotCsa),
        _ => Err(Cause::NotCsa),
    }
}

/// The places and codes of a list such as `82HI22KA`.
fn items(list: &str) -> impl Iterator<Item = Result<(Option<Square>, &str), Cause>> {
    (0..list.len()).step_by(4).map(|at| {
        let item = list
            .get(at..at + 4)
            .and_then(|item| item.split_at_checked(2));
        let (place, code) = item.ok_or(Cause::NotCsa)?;
        Ok((read_place(place)?, code))
    })
}

impl Board {
    /// Takes in what follows a `P`, without its spaces.
    pub(super) fn take(&mut self, text: &str) -> Result<(), Cause> {
        let had_begun = std::mem::replace(&mut self.begun, true);
        if let Some((color, list)) = take_sign(text) {
            return items(list).try_for_each(|item| self.place(color, item?));
        }
        match text.split_at_checked(1).ok_or(Cause::NotCsa)? {
            ("I", _) if had_begun => Err(Cause::Repeated),
            ("I", removed) => self.start_without(removed),
            (digit, cells) => match digit.parse() {
                Ok(rank @ 1..=9) if self.rows.contains(&rank) => Err(Cause::Repeated),
                Ok(rank @ 1..=9) => self.fill_row(rank, cells),
                _ => Err(Cause::NotCsa),
            },
        }
    }

    fn start_without(&mut self, removed: &str) -> Result<(), Cause> {
        self.setup = Position::start().setup();
        for item in items(removed) {
            let (place, code) = item?;
            let square = place.ok_or(Cause::NotCsa)?;
            if self.setup.piece_at(square).map(|piece| piece.kind) != Some(read_kind(code)?) {
                return Err(Cause::NotThere(square));
            }
            self.setup.set(square, None);
        }
        Ok(())
    }

    fn fill_row(&mut self, rank: u8, mut rest: &str) -> Result<(), Cause> {
        let mut cells = Vec::new();
        while !rest.is_empty() {
            if let Some(after) = rest.strip_prefix('*') {
                cells.push(None);
                rest = after;
                continue;
            }
            let unknown = || Cause::Piece(rest.chars().take(3).collect());
            let (color, face) = take_sign(rest).ok_or_else(unknown)?;
            let (code, after) = face.split_at_checked(2).ok_or_else(unknown)?;
            cells.push(Some(Piece::new(color, read_kind(code)?)));
            rest = after;
        }
        self.setup.set_row(rank, &cells).map_err(Cause::RowWidth)?;
        self.rows.push(rank);
        Ok(())
    }

    fn place(&mut self, color: Color, (place, code): (Option<Square>, &str)) -> Result<(), Cause> {
        if (place, code) == (None, "AL") {
            let earlier = self.gets_the_rest.replace(color);
            return earlier.map_or(Ok(()), |_| Err(Cause::Repeated));
        }
        let (kind, hand) = (read_kind(code)?, self.setup.hand(color));
        match place {
            Some(square) if self.setup.piece_at(square).is_some() => {
                return Err(Cause::Occupied(square));
            }
            Some(square) => self.setup.set(square, Some(Piece::new(color, kind))),
            None if !Kind::IN_HAND.contains(&kind) => return Err(Cause::NotCsa),
            None => self.setup.set_hand(color, hand.adding(kind, 1)?),
        }
        Ok(())
    }

    pub(super) fn position(&self, turn: Color) -> Result<Position, Cause> {
        match self.rows.len() {
            0 | 9 => {}
            rows => return Err(Cause::RowCount(rows)),
        }
        let mut setup = self.setup.clone();
        setup.set_turn(turn);
        if let Some(color) = self.gets_the_rest {
            setup.set_hand(color, setup.hand(color).sum(setup.unused()));
        }
        Ok(setup.validate()?)
    }
}

pub(super) fn write_place(place: Option<Square>) -> String {
    place.map_or("00".into(), |square| {
        format!("{}{}", square.file(), square.rank())
    })
}

pub(super) fn write(position: &Position) -> String {
    let mut lines = Vec::new();
    if let Some(handicap) = Handicap::of(position) {
        let even = Position::start();
        let removed = handicap
            .removed()
            .filter_map(|square| Some(write_place(Some(square)) + code(even.kind_at(square)?)));
        lines.push(format!("PI{}", removed.collect::<String>()));
    } else {
        for rank in 1..=9 {
            let cells = Square::row(rank).map(|square| match position.piece_at(square) {
                Some(piece) => format!("{}{}", sign(piece.color), code(piece.kind)),
                None => " * ".into(),
            });
            lines.push(format!("P{rank}{}", cells.collect::<String>()));
        }
    }
    for color in Color::ALL {
        let held = position.hand(color).iter();
        let held: String = held
            .map(|(kind, count)| format!("00{}", code(kind)).repeat(count.into()))
            .collect();
        if !held.is_empty() {
            lines.push(format!("P{}{held}", sign(color)));
        }
    }
    format!("{}\n{}\n", lines.join("\n"), sign(position.turn()))
}
