use super::Notice;
use crate::notation::japanese::NUMERALS;
use crate::notation::packed;
use crate::shogi::{Color, Position, Setup, Square};

/// A standard starting position. The stronger player is White, gives up pieces and moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Handicap {
    #[default]
    Even,
    Lance,
    RightLance,
    Bishop,
    Rook,
    RookAndLance,
    TwoPieces,
    ThreePieces,
    FourPieces,
    FivePieces,
    LeftFivePieces,
    SixPieces,
    LeftSevenPieces,
    RightSevenPieces,
    EightPieces,
    TenPieces,
}

impl Handicap {
    /// From the smallest to the largest.
    pub(crate) const ALL: [Handicap; 16] = [
        Handicap::Even,
        Handicap::Lance,
        Handicap::RightLance,
        Handicap::Bishop,
        Handicap::Rook,
        Handicap::RookAndLance,
        Handicap::TwoPieces,
        Handicap::ThreePieces,
        Handicap::FourPieces,
        Handicap::FivePieces,
        Handicap::LeftFivePieces,
        Handicap::SixPieces,
        Handicap::LeftSevenPieces,
        Handicap::RightSevenPieces,
        Handicap::EightPieces,
        Handicap::TenPieces,
    ];

    /// The name on the command line.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Handicap::Even => "none",
            Handicap::Lance => "lance",
            Handicap::RightLance => "right-lance",
            Handicap::Bishop => "bishop",
            Handicap::Rook => "rook",
            Handicap::RookAndLance => "rook-and-lance",
            Handicap::TwoPieces => "two-pieces",
            Handicap::ThreePieces => "three-pieces",
            Handicap::FourPieces => "four-pieces",
            Handicap::FivePieces => "five-pieces",
            Handicap::LeftFivePieces => "left-five-pieces",
            Handicap::SixPieces => "six-pieces",
            Handicap::LeftSevenPieces => "left-seven-pieces",
            Handicap::RightSevenPieces => "right-seven-pieces",
            Handicap::EightPieces => "eight-pieces",
            Handicap::TenPieces => "ten-pieces",
        }
    }

    /// The Japanese name, and the emptied squares as file and rank.
    fn facts(self) -> (&'static str, &'static [u8]) {
        match self {
            Handicap::Even => ("平手", &[]),
            Handicap::Lance => ("香落ち", &[11]),
            Handicap::RightLance => ("右香落ち", &[91]),
            Handicap::Bishop => ("角落ち", &[22]),
            Handicap::Rook => ("飛車落ち", &[82]),
            Handicap::RookAndLance => ("飛香落ち", &[82, 11]),
            Handicap::TwoPieces => ("二枚落ち", &[82, 22]),
            Handicap::ThreePieces => ("三枚落ち", &[82, 22, 11]),
            Handicap::FourPieces => ("四枚落ち", &[82, 22, 11, 91]),
            Handicap::FivePieces => ("五枚落ち", &[82, 22, 11, 91, 81]),
            Handicap::LeftFivePieces => ("左五枚落ち", &[82, 22, 11, 91, 21]),
            Handicap::SixPieces => ("六枚落ち", &[82, 22, 11, 91, 21, 81]),
            Handicap::LeftSevenPieces => ("左七枚落ち", &[82, 22, 11, 91, 21, 81, 31]),
            Handicap::RightSevenPieces => ("右七枚落ち", &[82, 22, 11, 91, 21, 81, 71]),
            Handicap::EightPieces => ("八枚落ち", &[82, 22, 11, 91, 21, 81, 31, 71]),
            Handicap::TenPieces => ("十枚落ち", &[82, 22, 11, 91, 21, 81, 31, 71, 41, 61]),
        }
    }

    pub(crate) fn japanese(self) -> &'static str {
        self.facts().0
    }

    /// The squares of the pieces that White gives up.
    pub(crate) fn removed(self) -> impl Iterator<Item = Square> {
        let squares = self.facts().1.iter();
        squares.filter_map(|square| Square::new(square / 10, square % 10))
    }

    pub(crate) fn position(self) -> Position {
        let mut setup = Position::start().setup();
        for square in self.removed() {
            setup.set(square, None);
            setup.set_turn(Color::White);
        }
        setup
            .validate()
            .expect("the start stays possible without some pieces")
    }

    /// The handicap that starts from this position.
    pub(crate) fn of(position: &Position) -> Option<Handicap> {
        static POSITIONS: std::sync::LazyLock<[Position; 16]> =
            std::sync::LazyLock::new(|| Handicap::ALL.map(Handicap::position));
        let index = POSITIONS.iter().position(|start| start == position)?;
        Some(Handicap::ALL[index])
    }

    /// Do other programs all know its name, and mean the same by it?
    pub(in crate::notation) fn is_widely_known(self) -> bool {
        use Handicap::*;
        !matches!(
            self,
            ThreePieces | FivePieces | LeftFivePieces | LeftSevenPieces | RightSevenPieces
        )
    }
}

/// Further names, most of them lishogi's, with White's ranks and hand.
const OTHERS: [(&str, &str, &str); 8] = [
    ("左香落", "lnsgkgsn1/1r5b1/ppppppppp", "-"),
    ("両香落", "1nsgkgsn1/1r5b1/ppppppppp", "-"),
    ("トンボ", "4k4/1r5b1/ppppppppp", "-"),
    ("トンボ+香", "l3k3l/1r5b1/ppppppppp", "-"),
    ("トンボ+桂香", "ln2k2nl/1r5b1/ppppppppp", "-"),
    ("太閤将棋", "lnsgkgsnl/1r5b1/p1ppppppp", "-"),
    ("裸玉", "4k4/9/9", "-"),
    ("歩三兵", "4k4/9/9", "3p"),
];

/// Names that remove one more piece than a handicap, from either side. The usual file is first.
const TWO_SIDED: [(&str, Handicap, [u8; 2]); 3] = [
    ("三枚落", Handicap::TwoPieces, [1, 9]),
    ("七枚落", Handicap::SixPieces, [7, 3]),
    ("九枚落", Handicap::EightPieces, [6, 4]),
];

/// The starts that a Japanese name can mean, the likeliest first, each with what it assumes.
pub(crate) fn starts_named(written: &str, is_lishogi: bool) -> Vec<(Position, Option<Notice>)> {
    let mut name = packed(written).replacen("10枚", "十枚", 1);
    for (digit, numeral) in (1..).zip(NUMERALS) {
        name = name.replacen(&format!("{digit}枚"), &format!("{numeral}枚"), 1);
    }
    // With 得 for 落, Black starts with the removed pieces in hand.
    let is_gained = name.ends_with('得');
    let name = name.trim_end_matches('ち').replace('得', "落");
    let name = name.replace("飛落", "飛車落");
    let start = |mut setup: Setup| {
        if is_gained {
            setup.set_hand(Color::Black, setup.unused());
        }
        setup.validate().ok()
    };
    if let Some((_, base, mut files)) = TWO_SIDED.into_iter().find(|side| side.0 == name) {
        if base == Handicap::TwoPieces && (is_lishogi || is_gained) {
            files.reverse();
        }
        let sides = files.into_iter().filter_map(|file| {
            let (mut setup, square) = (base.position().setup(), Square::new(file, 1)?);
            let (name, kind) = (written.to_owned(), setup.piece_at(square)?.kind);
            setup.set(square, None);
            Some((start(setup)?, Some(Notice::Removed { name, kind, square })))
        });
        return sides.collect();
    }
    let is_named = |handicap: &Handicap| handicap.japanese().trim_end_matches('ち') == name;
    let standard = Handicap::ALL.into_iter().find(is_named);
    let setup = standard.map(|it| it.position().setup()).or_else(|| {
        let (_, ranks, hand) = OTHERS.into_iter().find(|other| other.0 == name)?;
        let sfen = format!("{ranks}/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w {hand}");
        sfen.parse().ok()
    });
    Vec::from_iter(setup.and_then(start).map(|position| (position, None)))
}
