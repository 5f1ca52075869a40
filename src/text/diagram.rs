//! The board as the commands print it.

use super::pieces::kanji;
use super::{Language, Wording};
use crate::notation::sfen::symbol;
use crate::notation::usi::letters;
use crate::shogi::{Color, Piece, Setup, Square};
use crate::trainer::settings::{Faces, Settings};

/// With letters and standard coordinates, this can be pasted into a pack as a `diagram`.
/// That makes it a file format, whose few words are English in every language.
pub(crate) fn diagram(wording: Wording, setup: &Setup, settings: &Settings) -> String {
    let in_kanji = wording.faces(settings) == Faces::Kanji && !settings.ascii;
    let wording = if in_kanji {
        wording
    } else {
        wording.in_language(Language::ENGLISH)
    };
    let cell = |piece: Option<Piece>| match piece {
        None => "  .".into(),
        Some(piece) if !in_kanji => format!("{:>3}", symbol(piece)),
        Some(piece) if piece.color == Color::Black => format!(" {}", kanji(wording, piece.kind)),
        Some(piece) => format!("v{}", kanji(wording, piece.kind)),
    };
    let hand = |color| {
        let face = |kind| match in_kanji {
            true => kanji(wording, kind),
            false => letters(kind).into(),
        };
        let held = setup.hand(color).iter().map(|(kind, count)| match count {
            1 => format!(" {}", face(kind)),
            _ => format!(" {count}{}", face(kind)),
        });
        match setup.hand(color).is_empty() {
            true => format!("{color}: -"),
            false => format!("{color}:{}", held.collect::<String>()),
        }
    };
    let files: String = Square::row(1)
        .map(|square| format!("{:>3}", wording.file(square)))
        .collect();
    let frame = format!("+{}+", "-".repeat(28));
    let mut lines = vec![hand(Color::White), format!(" {files}"), frame.clone()];
    for first in (1..=9).filter_map(|rank| Square::new(1, rank)) {
        let cells: String = Square::row(first.rank())
            .map(|square| cell(setup.piece_at(square)))
            .collect();
        lines.push(format!("|{cells} | {}", wording.rank(first)));
    }
    lines.extend([
        frame,
        hand(Color::Black),
        format!("{} to move", setup.turn()),
    ]);
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::diagram::read;
    use crate::shogi::testing::{random_game, seeded};

    #[test]
    fn a_printed_board_can_be_pasted_into_a_pack() {
        for position in random_game(&mut seeded(1), 200) {
            let printed = diagram(Wording::default(), &position.setup(), &Settings::default());
            assert_eq!(read(&printed), Ok(position));
        }
    }
}
