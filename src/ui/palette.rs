//! Every colour, in true colour and in the nearest good one of the 256.

use std::env;

use crate::trainer::settings::Colours;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Palette {
    Full,
    Indexed,
    None,
}

impl Palette {
    /// What the terminal says that it has.
    pub(super) fn detect() -> Palette {
        let variable = |name| env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() || variable("TERM") == "dumb" {
            Palette::None
        } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit") || cfg!(windows) {
            Palette::Full
        } else {
            Palette::Indexed
        }
    }

    pub(super) fn unless_chosen(self, colours: Colours) -> Palette {
        match colours {
            Colours::Auto => self,
            Colours::Full => Palette::Full,
            Colours::Indexed => Palette::Indexed,
            Colours::None => Palette::None,
        }
    }
}

/// Red, green and blue, and an index from 16 to 231: the part of the 256 that no theme changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shade(pub(super) u32, pub(super) u8);

impl Shade {
    pub(crate) const PAGE: Shade = Shade(0x1c1a17, 16);
    pub(crate) const RAISED: Shade = Shade(0x3a332a, 59);
    pub(crate) const TEXT: Shade = Shade(0xe4ded0, 188);
    pub(crate) const BRIGHT: Shade = Shade(0xfffaf0, 231);
    pub(crate) const DIM: Shade = Shade(0x9a9284, 145);
    pub(crate) const ACCENT: Shade = Shade(0xe8b860, 221);
    pub(crate) const GOOD: Shade = Shade(0x98d080, 114);
    pub(crate) const BAD: Shade = Shade(0xff9580, 210);

    pub(super) const WOOD: [Shade; 2] = [Shade(0xd8aa5e, 179), Shade(0xcd9e52, 180)];
    pub(super) const ZONE: [Shade; 2] = [Shade(0xd29468, 173), Shade(0xc7885c, 174)];
    pub(super) const STAND: Shade = Shade(0x96703c, 94);
    pub(super) const RIM: Shade = Shade(0x7c5a30, 94);
    pub(super) const RIM_LABEL: Shade = Shade(0xe8cc98, 223);
    pub(super) const LIGHT_TILE: Shade = Shade(0xfff2d4, 230);
    pub(super) const DARK_TILE: Shade = Shade(0x46332a, 16);
    pub(super) const INK: Shade = Shade(0x201408, 16);
    pub(super) const RED_INK: Shade = Shade(0xc01818, 160);
    pub(super) const DOT: Shade = Shade(0x3c6a28, 28);

    pub(super) const CURSOR: Shade = Shade(0x6ca4dc, 75);
    pub(super) const SELECTED: Shade = Shade(0x86b45c, 107);
    pub(super) const LAST_MOVE: Shade = Shade(0xc2bc56, 142);
    pub(super) const ALARM: Shade = Shade(0xe46450, 203);
    pub(super) const LIT: Shade = Shade(0xb890dc, 141);
    pub(super) const MISSED: Shade = Shade(0xf6dc50, 226);
    pub(super) const CHOSEN: Shade = Shade(0x8cc8c0, 116);
}

/// The part that a piece of text plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Strong,
    Dim,
    Accent,
    Good,
    Bad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    pub(super) front: Shade,
    pub(super) back: Shade,
    pub(super) bold: bool,
    /// Reverse video, used only where there is no colour.
    pub(super) inverse: bool,
}

impl Style {
    pub(crate) const fn new(front: Shade, back: Shade) -> Style {
        Style {
            front,
            back,
            bold: false,
            inverse: false,
        }
    }

    pub(crate) const fn bold(self) -> Style {
        Style { bold: true, ..self }
    }

    pub(crate) const fn inverse(self, inverse: bool) -> Style {
        Style { inverse, ..self }
    }

    /// As the chosen line of a list.
    pub(crate) const fn raised(self, raised: bool) -> Style {
        match raised {
            true => Style {
                back: Shade::RAISED,
                inverse: true,
                ..self
            },
            false => self,
        }
    }
}

impl From<Tone> for Style {
    fn from(tone: Tone) -> Style {
        let on_page = |front| Style::new(front, Shade::PAGE);
        match tone {
            Tone::Plain => on_page(Shade::TEXT),
            Tone::Strong => on_page(Shade::BRIGHT).bold(),
            Tone::Dim => on_page(Shade::DIM),
            Tone::Accent => on_page(Shade::ACCENT).bold(),
            Tone::Good => on_page(Shade::GOOD),
            Tone::Bad => on_page(Shade::BAD),
        }
    }
}
