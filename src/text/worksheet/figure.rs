//! One diagram as SVG. Each hand lies at its owner's right.

use html_escape::encode_text;

use crate::notation::usi::letters;
use crate::shogi::{Bitboard, Color, Piece, Position, Square};
use crate::text::{Wording, pieces, say};

/// A square, and the board's top left corner.
const WIDTH: i32 = 20;
const HEIGHT: i32 = 22;
const LEFT: i32 = 40;
const TOP: i32 = 12;
const RIGHT: i32 = LEFT + 9 * WIDTH;
const BOTTOM: i32 = TOP + 9 * HEIGHT;
const TILE: &str = "M0-9.8 6.6-7 8.7 9.4H-8.7L-6.6-7Z";

pub(super) struct Figure<'a> {
    pub position: &'a Position,
    pub wording: Wording,
    pub in_letters: bool,
    /// Whose hand is "all the other pieces".
    pub holds_the_rest: Option<Color>,
    pub shaded: Bitboard,
    pub signs: Vec<(Bitboard, char)>,
}

fn centre(square: Square) -> (i32, i32) {
    (
        RIGHT + WIDTH / 2 - WIDTH * i32::from(square.file()),
        TOP - HEIGHT / 2 + HEIGHT * i32::from(square.rank()),
    )
}

fn text(class: &str, (x, y): (i32, i32), angle: i32, text: impl std::fmt::Display) -> String {
    format!(
        "<text class=\"{class}\" transform=\"translate({x} {y}) rotate({angle})\">{text}</text>"
    )
}

fn tile(figure: &Figure, piece: Piece, (x, y): (i32, i32)) -> String {
    let (owner, angle) = match piece.color {
        Color::Black => ("black", 0),
        Color::White => ("white", 180),
    };
    let promoted = if piece.kind.is_promoted() {
        " promoted"
    } else {
        ""
    };
    let (script, language, face) = match figure.in_letters {
        true => ("letters", "en", letters(piece.kind).into()),
        false => ("kanji", "ja", pieces::kanji(figure.wording, piece.kind)),
    };
    format!(
        "<g class=\"piece {owner} {script}{promoted}\" transform=\"translate({x} {y}) rotate({angle})\">\
        <path d=\"{TILE}\"/><text y=\"1\" lang=\"{language}\">{face}</text></g>\n"
    )
}

fn empty_board(wording: Wording) -> String {
    let (across, down) = (9 * WIDTH, 9 * HEIGHT);
    let lines = (1..9).map(|n| {
        format!(
            "M{} {TOP}v{down}M{LEFT} {}h{across}",
            LEFT + n * WIDTH,
            TOP + n * HEIGHT
        )
    });
    let mut svg = format!(
        "<path class=\"grid\" d=\"{}\"/>\
        <rect class=\"edge\" x=\"{LEFT}\" y=\"{TOP}\" width=\"{across}\" height=\"{down}\"/>\n",
        lines.collect::<String>()
    );
    for (file, rank) in [(3, 3), (3, 6), (6, 3), (6, 6)] {
        let (x, y) = (LEFT + file * WIDTH, TOP + rank * HEIGHT);
        svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"1.3\"/>");
    }
    for square in Square::row(1) {
        svg += &text(
            "label",
            (centre(square).0, TOP - 6),
            0,
            wording.file(square),
        );
    }
    for square in (1..=9).filter_map(|rank| Square::new(1, rank)) {
        let (x, y, rank) = (RIGHT + 6, centre(square).1, wording.rank(square));
        svg += &match wording.japanese_rank(square) {
            Some(numeral) => {
                text("label", (x, y - 4), 0, rank) + &text("label", (x, y + 4), 0, numeral)
            }
            None => text("label", (x, y), 0, rank),
        };
    }
    svg + "\n"
}

fn hand(figure: &Figure, color: Color) -> String {
    let (position, wording) = (figure.position, figure.wording);
    let (x, top, step, outward) = match color {
        Color::Black => (RIGHT + 23, BOTTOM - HEIGHT / 2, -HEIGHT, 1),
        Color::White => (LEFT - 14, TOP + HEIGHT / 2, HEIGHT, -1),
    };
    let in_words = |words: String| {
        text(
            "label",
            (x, top + 2 * step),
            90 * outward,
            encode_text(&words),
        )
    };
    if position.hand(color).is_empty() {
        return in_words(say!(wording, "worksheet-empty-hand"));
    } else if figure.holds_the_rest == Some(color) {
        return in_words(say!(wording, "worksheet-the-rest"));
    }
    let held = (0..).zip(position.hand(color).iter());
    held.map(|(place, (kind, count))| {
        let y = top + place * step;
        let tile = tile(figure, Piece::new(color, kind), (x, y));
        match count {
            1 => tile,
            _ => tile + &text("count", (x + 16 * outward, y), 0, count),
        }
    })
    .collect()
}

impl<'a> Figure<'a> {
    pub(super) fn of(position: &'a Position, wording: Wording, in_letters: bool) -> Figure<'a> {
        Figure {
            position,
            wording,
            in_letters,
            holds_the_rest: None,
            shaded: Bitboard::EMPTY,
            signs: Vec::new(),
        }
    }

    pub(super) fn svg(&self) -> String {
        let (position, wording, setup) = (self.position, self.wording, self.position.setup());
        let shades = self.shaded.map(centre).map(|(x, y)| {
            let (x, y) = (x - WIDTH / 2, y - HEIGHT / 2);
            format!(
                "<rect class=\"shade\" x=\"{x}\" y=\"{y}\" width=\"{WIDTH}\" height=\"{HEIGHT}\"/>"
            )
        });
        let tiles = (setup.pieces()).map(|(square, piece)| tile(self, piece, centre(square)));
        let signs = self.signs.iter().flat_map(|&(squares, sign)| {
            squares.map(move |it| text("sign", centre(it), 0, encode_text(&sign.to_string())))
        });
        format!(
            "<svg viewBox=\"0 0 {} {}\" role=\"img\" aria-label=\"{position}\">\n{}{}{}{}{}</svg>",
            RIGHT + 48,
            BOTTOM + 2,
            String::from_iter(shades),
            empty_board(wording),
            String::from_iter(tiles),
            String::from_iter(signs),
            Color::ALL.map(|color| hand(self, color)).concat(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;
    use crate::trainer::settings::{Notation, Settings};

    #[test]
    fn a_rank_is_labelled_as_both_squares_and_moves_name_it() {
        for (tag, notation, expected) in [
            ("en", Notation::Western, [true, false]),
            ("en", Notation::Japanese, [true, true]),
            ("ja", Notation::Western, [true, true]),
            ("ja", Notation::Japanese, [false, true]),
        ] {
            let settings = Settings {
                notation: Some(notation),
                ..Settings::default()
            };
            let board =
                empty_board(Wording::new(&settings).in_language(Language::of_tag(tag).unwrap()));
            let found = [">f<", ">六<"].map(|label| board.contains(label));
            assert_eq!(found, expected, "{tag} {notation:?}");
        }
    }
}
