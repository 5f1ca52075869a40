//! Every colour, in true colour and in the nearest good one of the 256.

use std::env;

use cursive::style::{BorderStyle, Color, ColorStyle, Effect, PaletteColor, PaletteStyle};
use cursive::utils::markup::StyledString;

use crate::app::view::{Colours, Tone, ascii};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Palette {
    Full,
    Indexed,
    None,
}

impl Palette {
    /// What the terminal says that it has.
    pub(super) fn detect() -> Palette {
        let variable = |name| env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() {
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
pub(super) struct Shade(pub(super) u32, pub(super) u8);

impl Shade {
    pub(super) const PAGE: Shade = Shade(0x1c1a17, 16);
    pub(super) const RAISED: Shade = Shade(0x3a332a, 59);
    pub(super) const TEXT: Shade = Shade(0xe4ded0, 188);
    pub(super) const BRIGHT: Shade = Shade(0xfffaf0, 231);
    pub(super) const DIM: Shade = Shade(0x9a9284, 145);
    pub(super) const ACCENT: Shade = Shade(0xe8b860, 221);
    pub(super) const GOOD: Shade = Shade(0x98d080, 114);
    pub(super) const BAD: Shade = Shade(0xff9580, 210);

    pub(super) const WOOD: [Shade; 2] = [Shade(0xd8aa5e, 179), Shade(0xcd9e52, 180)];
    pub(super) const ZONE: [Shade; 2] = [Shade(0xbc7c54, 137), Shade(0xb2724a, 138)];
    pub(super) const STAND: Shade = Shade(0x96703c, 94);
    pub(super) const RIM: Shade = Shade(0x7c5a30, 94);
    pub(super) const RIM_LABEL: Shade = Shade(0xe8cc98, 223);
    pub(super) const LIGHT_TILE: Shade = Shade(0xfff2d4, 230);
    pub(super) const DARK_TILE: Shade = Shade(0x46332a, 16);
    pub(super) const INK: Shade = Shade(0x201408, 16);
    pub(super) const RED_INK: Shade = Shade(0xc01818, 160);
    pub(super) const DOT: Shade = Shade(0x3c6a28, 28);

    pub(super) const CURSOR: Shade = Shade(0x6ca4dc, 75);
    pub(super) const SELECTED: Shade = Shade(0x58b094, 73);
    pub(super) const LAST_MOVE: Shade = Shade(0xb4b4a4, 145);
    pub(super) const ALARM: Shade = Shade(0xe46450, 203);
    pub(super) const LIT: Shade = Shade(0xb890dc, 141);
    pub(super) const MISSED: Shade = Shade(0xf6dc50, 226);
    pub(super) const CHOSEN: Shade = Shade(0x8cc8c0, 116);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) front: Shade,
    pub(super) back: Shade,
    pub(super) bold: bool,
    /// Reverse video, used only where there is no colour.
    pub(super) inverse: bool,
}

impl Style {
    pub(super) const fn new(front: Shade, back: Shade) -> Style {
        Style {
            front,
            back,
            bold: false,
            inverse: false,
        }
    }

    pub(super) const fn bold(self) -> Style {
        Style { bold: true, ..self }
    }

    pub(super) const fn inverse(self, inverse: bool) -> Style {
        Style { inverse, ..self }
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

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    pub palette: Palette,
    pub ascii: bool,
}

impl Theme {
    pub(super) fn is_mono(self) -> bool {
        self.palette == Palette::None
    }

    /// It has both colour and block characters.
    pub(super) fn has_shading(self) -> bool {
        !self.is_mono() && !self.ascii
    }

    fn colour(self, Shade(rgb, index): Shade) -> Color {
        match (self.palette, rgb.to_be_bytes()) {
            (Palette::Full, [_, red, green, blue]) => Color::Rgb(red, green, blue),
            (Palette::Indexed, _) => Color::from_256colors(index),
            (Palette::None, _) => Color::TerminalDefault,
        }
    }

    pub(super) fn style(self, style: Style) -> cursive::style::Style {
        let colours = ColorStyle::new(self.colour(style.front), self.colour(style.back));
        let effects = [
            style.bold.then_some(Effect::Bold),
            (style.inverse && self.is_mono()).then_some(Effect::Reverse),
        ];
        (effects.into_iter().flatten()).fold(colours.into(), cursive::style::Style::combine)
    }

    /// As the chosen row of a list.
    pub(super) fn raised(self) -> cursive::style::Style {
        self.style(Style::new(Shade::TEXT, Shade::RAISED).inverse(true))
    }

    /// The text as it will appear.
    pub(super) fn shown(self, text: &str) -> String {
        match self.ascii && !text.is_ascii() {
            true => ascii(text),
            false => text.into(),
        }
    }

    /// On whatever lies behind it.
    pub(super) fn span(self, tone: Tone, text: &str) -> StyledString {
        let mut style = self.style(tone.into());
        style.color = ColorStyle::front(self.colour(Style::from(tone).front));
        StyledString::styled(self.shown(text), style)
    }

    /// For cursive's own views.
    pub(super) fn of_views(self) -> cursive::theme::Theme {
        let mut theme = cursive::theme::Theme::terminal_default();
        theme.shadow = false;
        theme.borders = match self.ascii {
            true => BorderStyle::None,
            false => BorderStyle::Simple,
        };
        for (part, shade) in [
            (PaletteColor::Background, Shade::PAGE),
            (PaletteColor::View, Shade::PAGE),
            (PaletteColor::Primary, Shade::DIM),
            (PaletteColor::Highlight, Shade::DIM),
            (PaletteColor::HighlightInactive, Shade::DIM),
            (PaletteColor::HighlightText, Shade::DIM),
        ] {
            theme.palette[part] = self.colour(shade);
        }
        theme.palette[PaletteStyle::Highlight] = self.raised();
        theme.palette[PaletteStyle::HighlightInactive] = self.raised();
        theme.palette[PaletteStyle::EditableText] = self.style(Tone::Strong.into());
        theme.palette[PaletteStyle::EditableTextCursor] =
            self.style(Style::new(Shade::INK, Shade::ACCENT).inverse(true));
        theme
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The true colour and the indexed one, each as red, green and blue.
    fn both_colours(Shade(rgb, index): Shade) -> [[u8; 3]; 2] {
        let [_, full @ ..] = rgb.to_be_bytes();
        let level = |place: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)];
        [full, [36, 6, 1].map(level)]
    }

    /// Yellow and blue, to an eye that merges red and green with this share of red.
    fn seen(colour: [u8; 3], share: f64) -> [f64; 2] {
        let [red, green, blue] = colour.map(|level| f64::from(level).powf(2.2));
        [share * red + (1.0 - share) * green, blue].map(|light| light.powf(1.0 / 2.2))
    }

    #[test]
    fn marks_without_a_sign_stand_out_to_those_who_confuse_red_and_green() {
        let marks = [Shade::CURSOR, Shade::SELECTED, Shade::LAST_MOVE, Shade::LIT];
        let (protanopia, deuteranopia) = (0.11, 0.29);
        for mark in marks.into_iter().chain(Shade::ZONE) {
            for wood in Shade::WOOD {
                for colours in both_colours(mark).into_iter().zip(both_colours(wood)) {
                    for eye in [protanopia, deuteranopia] {
                        let (mark, wood) = (seen(colours.0, eye), seen(colours.1, eye));
                        let distance = f64::hypot(mark[0] - wood[0], mark[1] - wood[1]);
                        assert!(distance > 24.0, "{colours:?} differ by {distance}");
                    }
                }
            }
        }
    }
}
