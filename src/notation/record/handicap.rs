use crate::shogi::{Color, Position, Square};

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

    /// Reads a Japanese name, with or without its last `ち`.
    pub(in crate::notation) fn named(name: &str) -> Option<Handicap> {
        let name = name.trim_end_matches('ち').replace("飛落", "飛車落");
        let is_named = |handicap: &Handicap| handicap.japanese().trim_end_matches('ち') == name;
        Handicap::ALL.into_iter().find(is_named)
    }
}
