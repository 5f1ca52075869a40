//! Text as bytes, with no character lost.

use encoding_rs::SHIFT_JIS;

/// What a record is saved as. Some formats say so in their first line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// With Unix line ends.
    #[default]
    Utf8,
    /// With Windows line ends, which every program that needs this encoding expects. A character that it
    /// lacks is written as in HTML, `&#229;`, and read back as itself.
    ShiftJis,
}

impl Encoding {
    /// The encoding that KIF and KI2 prescribe for a file whose name ends so, in either case.
    pub fn of_extension(extension: &str) -> Option<Encoding> {
        match extension.to_ascii_lowercase().as_str() {
            "kif" | "ki2" => Some(Encoding::ShiftJis),
            "kifu" | "ki2u" => Some(Encoding::Utf8),
            _ => None,
        }
    }

    /// The encoding that the first line of a record names.
    pub(in crate::notation) fn declared_in(line: &str) -> Encoding {
        match line.to_ascii_uppercase().contains("SHIFT_JIS") {
            true => Encoding::ShiftJis,
            false => Encoding::Utf8,
        }
    }

    /// Also true of a character such as ¥, which would come back as another.
    pub(crate) fn lacks(self, c: char) -> bool {
        self == Encoding::ShiftJis && !c.is_ascii() && {
            let text = c.to_string();
            SHIFT_JIS.decode(&SHIFT_JIS.encode(&text).0).0 != text
        }
    }

    /// A name, a header or a comment in characters that this encoding has.
    pub(in crate::notation) fn escape(self, text: &str) -> String {
        let mut escaped = String::new();
        for (at, c) in text.char_indices() {
            match self.lacks(c) || self == Encoding::ShiftJis && text[at..].starts_with("&#") {
                true => escaped += &format!("&#{};", u32::from(c)),
                false => escaped.push(c),
            }
        }
        escaped
    }

    /// Undoes what [`Encoding::escape`] does, and nothing more.
    pub(in crate::notation) fn unescape(self, text: &str) -> String {
        if self == Encoding::Utf8 {
            return text.to_owned();
        }
        let mut pieces = text.split("&#");
        let mut whole = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let escaped = piece.split_once(';').and_then(|(number, rest)| {
                let c = char::from_u32(number.parse().ok()?)?;
                (c == '&' || self.lacks(c)).then(|| format!("{c}{rest}"))
            });
            whole += &escaped.unwrap_or_else(|| format!("&#{piece}"));
        }
        crate::notation::plain(&whole)
    }

    /// The bytes of a file with this text.
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::ShiftJis => SHIFT_JIS.encode(&text.replace('\n', "\r\n")).0.into(),
        }
    }
}
