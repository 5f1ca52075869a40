//! The board diagram, also known as BOD.

use crate::notation::japanese::{self, NUMERALS, player, player_word, read_numeral, take_kind};
use crate::notation::record::{Cause, RecordError, Span};
use crate::notation::{normalised, packed};
use crate::shogi::{Color, Hand, Kind, Piece, Position, Setup, Square};

const FRAME: &str = "+---------------------------+\n";

/// The lines of a diagram, gathered in any order.
#[derive(Default)]
pub(super) struct Diagram<'a> {
    pub(super) rows: Vec<(Span, &'a str)>,
    /// The owner's word, and the pieces.
    pub(super) hands: Vec<(Span, &'a str, &'a str)>,
}

impl Diagram<'_> {
    /// Where it is, unless there is no diagram at all.
    pub(super) fn top(&self) -> Option<&Span> {
        let first_row = self.rows.first().map(|(span, _)| span);
        first_row.or(self.hands.first().map(|(span, ..)| span))
    }

    pub(super) fn position(&self, turn: Color, top: &Span) -> Result<Position, RecordError> {
        if self.rows.len() != 9 {
            return Err(Cause::RowCount(self.rows.len()).at(top));
        }
        let mut setup = Setup::default();
        setup.set_turn(turn);
        for (rank, (span, cells)) in (1..).zip(&self.rows) {
            read_row(cells, rank, &mut setup).map_err(|cause| cause.at(span))?;
        }
        let (mut given, mut gets_the_rest) = (Vec::new(), None);
        for (span, word, pieces) in &self.hands {
            let owner = owner(word, setup.turn()).ok_or_else(|| Cause::HandOwner.at(span))?;
            let takes_all = pieces.starts_with("残り") || *pieces == "全部";
            if given.contains(&owner) || (takes_all && gets_the_rest.is_some()) {
                return Err(Cause::Repeated.at(span));
            }
            given.push(owner);
            match takes_all {
                true => gets_the_rest = Some(owner),
                false => setup.set_hand(owner, read_hand(pieces).map_err(|cause| cause.at(span))?),
            }
        }
        if let Some(owner) = gets_the_rest {
            setup.set_hand(owner, setup.unused());
        }
        (setup.validate()).map_err(|faults| Cause::from(faults).at(top))
    }
}

fn owner(word: &str, attacker: Color) -> Option<Color> {
    match word {
        "" | "攻方" | "攻め方" | "詰方" => Some(attacker),
        "玉方" | "受方" | "受け方" => Some(!attacker),
        _ => player(word),
    }
}

fn read_row(text: &str, rank: u8, setup: &mut Setup) -> Result<(), Cause> {
    let text = packed(text);
    let (mut rest, label) = text.split_once('|').unwrap_or((&text, ""));
    let labelled = label.chars().next().and_then(read_numeral);
    if labelled.is_some_and(|labelled| labelled != rank) {
        return Err(Cause::BoardOrder);
    }
    let mut cells = Vec::new();
    while !rest.is_empty() {
        if let Some(after) = rest.strip_prefix(['・', '.', '·']) {
            cells.push(None);
            rest = after;
            continue;
        }
        let (color, face) = match rest.strip_prefix(['v', 'V']) {
            Some(face) => (Color::White, face),
            None => (Color::Black, rest.trim_start_matches('^')),
        };
        let unknown = || Cause::Piece(face.chars().take(1).collect());
        let (kind, after) = take_kind(face).ok_or_else(unknown)?;
        cells.push(Some(Piece::new(color, kind)));
        rest = after;
    }
    setup.set_row(rank, &cells).map_err(Cause::RowWidth)
}

fn read_hand(text: &str) -> Result<Hand, Cause> {
    let separates = |c: char| c.is_whitespace() || "、,・枚".contains(c);
    let text: String = normalised(text).split(separates).collect();
    let mut rest = match text.as_str() {
        "なし" | "無し" | "ナシ" | "無" | "-" => "",
        pieces => pieces,
    };
    let mut hand = Hand::EMPTY;
    while !rest.is_empty() {
        let unreadable = || Cause::Hand(rest.chars().take(4).collect());
        let held = take_kind(rest).filter(|(kind, _)| Kind::IN_HAND.contains(kind));
        let (kind, counted) = held.ok_or_else(unreadable)?;
        let is_figure = |c: char| c.is_ascii_digit() || c == '十' || NUMERALS.contains(&c);
        let after = counted.trim_start_matches(is_figure);
        let added = read_count(&counted[..counted.len() - after.len()]).ok_or_else(unreadable)?;
        hand = hand.adding(kind, added.into())?;
        rest = after;
    }
    Ok(hand)
}

fn read_count(text: &str) -> Option<u8> {
    match text {
        "" => Some(1),
        _ => (text.parse().ok()).or_else(|| (1..20).find(|&count| numeral(count) == text)),
    }
}

/// `一` to `十九`.
fn numeral(count: u8) -> String {
    let units = (count % 10).checked_sub(1);
    let units = units.map(|index| NUMERALS[usize::from(index)]);
    (count >= 10)
        .then_some('十')
        .into_iter()
        .chain(units)
        .collect()
}

fn write_hand(position: &Position, color: Color, handicap: bool) -> String {
    let held = position
        .hand(color)
        .iter()
        .map(|(kind, count)| match count {
            1 => japanese::name(kind).to_owned(),
            _ => format!("{}{}", japanese::name(kind), numeral(count)),
        });
    let pieces = match position.hand(color).is_empty() {
        true => "なし".to_owned(),
        false => held.collect::<Vec<_>>().join("　"),
    };
    format!("{}の持駒：{pieces}\n", player_word(color, handicap))
}

pub(super) fn write(position: &Position, handicap: bool) -> String {
    let mut text =
        write_hand(position, Color::White, handicap) + "  ９ ８ ７ ６ ５ ４ ３ ２ １\n" + FRAME;
    for (rank, label) in (1..).zip(NUMERALS) {
        text.push('|');
        for piece in Square::row(rank).map(|square| position.piece_at(square)) {
            let is_white = piece.is_some_and(|piece| piece.color == Color::White);
            text.push(if is_white { 'v' } else { ' ' });
            text += match piece.map(|piece| piece.kind) {
                None => "・",
                Some(Kind::PromotedLance) => "杏",
                Some(Kind::PromotedKnight) => "圭",
                Some(Kind::PromotedSilver) => "全",
                Some(kind) => japanese::name(kind),
            };
        }
        text.extend(['|', label, '\n']);
    }
    text = text + FRAME + &write_hand(position, Color::Black, handicap);
    match position.turn() {
        Color::Black if !position.is_handicap_start() => text,
        turn => text + player_word(turn, handicap) + "番\n",
    }
}
