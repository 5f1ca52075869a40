//! The values that a message can be given.

use std::path;

use fluent_bundle::{FluentArgs, FluentValue};

use super::Wording;
use crate::content::pack::PuzzleKind;
use crate::progress::Level;
use crate::shogi::{Color, Kind, Move, Position, Square};
use crate::solver::Rules;
use crate::trainer::settings::Faces;
use crate::tsume::composition::Theme;

/// Pieces, sides and themes go in as ids and numbers as numbers, so that a message can select on them.
pub(crate) trait Argument {
    fn value(&self, wording: Wording) -> FluentValue<'static>;

    /// Where a piece stands, which the message gets as `$name-at`.
    fn at(&self) -> Option<Square> {
        None
    }
}

pub(super) fn for_fluent<'a>(
    wording: Wording,
    arguments: &[(&'a str, &dyn Argument)],
) -> FluentArgs<'a> {
    let mut args = FluentArgs::new();
    for &(name, argument) in arguments {
        args.set(name, argument.value(wording));
        if let Some(square) = argument.at() {
            args.set(format!("{name}-at"), square.value(wording));
        }
    }
    args
}

/// A piece together with its square.
#[derive(Clone, Copy)]
pub(crate) struct PieceOn(Option<Kind>, Square);

pub(crate) fn on(position: &Position, square: Square) -> PieceOn {
    PieceOn(position.kind_at(square), square)
}

/// The piece that makes a move, unless it is dropped.
pub(super) fn mover(position: &Position, mv: Move) -> Option<PieceOn> {
    mv.origin().map(|from| on(position, from))
}

impl Argument for PieceOn {
    fn value(&self, wording: Wording) -> FluentValue<'static> {
        self.0.value(wording)
    }

    fn at(&self) -> Option<Square> {
        Some(self.1)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, wording: Wording) -> FluentValue<'static> {
        T::value(self, wording)
    }

    fn at(&self) -> Option<Square> {
        T::at(self)
    }
}

impl<T: Argument> Argument for Option<T> {
    fn value(&self, wording: Wording) -> FluentValue<'static> {
        self.as_ref().map_or("none".into(), |it| it.value(wording))
    }

    fn at(&self) -> Option<Square> {
        self.as_ref()?.at()
    }
}

impl Argument for Square {
    fn value(&self, wording: Wording) -> FluentValue<'static> {
        wording.square(*self).into()
    }
}

macro_rules! arguments {
    ($($($kind:ty),+ => $convert:expr;)+) => {$($(
        impl Argument for $kind {
            fn value(&self, _: Wording) -> FluentValue<'static> {
                let convert: fn(&$kind) -> _ = $convert;
                convert(self).into()
            }
        }
    )+)+};
}

arguments! {
    str, String, char, path::Display<'_> => |text| text.to_string();
    u8, u16, u32, u64, u128, usize, i32, i64 => |&number| number;
    bool => |&yes| if yes { "yes" } else { "no" };
    Kind => |kind| kind.name().replace(' ', "-");
    Color => |color| color.id();
    PuzzleKind => |kind| kind.id();
    Theme => |theme| theme.id();
    Rules => |rules| rules.to_string();
    Level => |level| level.id();
    Faces => |faces| match faces {
        Faces::Letters => "letters",
        Faces::Both => "both",
        Faces::Kanji => "kanji",
        Faces::Moves => "moves",
    };
}
