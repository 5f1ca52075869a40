//! The learner's choices, kept in `settings.toml`.

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize};

use super::play::choices::{EnginesChecked, PlaySettings};
use crate::notation::normalised;
pub(crate) use crate::notation::western::Coordinates;
use crate::progress::Level;

/// The name of a folder of `locales/`, or of one that a later release has.
pub(crate) type LanguageTag = tinystr::TinyAsciiStr<16>;

fn language_tag<'a, D: Deserializer<'a>>(input: D) -> Result<Option<LanguageTag>, D::Error> {
    let tag = normalised(&String::deserialize(input)?).parse();
    tag.map(Some)
        .map_err(|_| serde::de::Error::custom("a language is named by its tag, such as \"ja\""))
}

/// These names are a stored format: add to them, never rename.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// None follows the system.
    #[serde(deserialize_with = "language_tag")]
    pub(crate) language: Option<LanguageTag>,
    /// This and the next follow the language, until they are chosen.
    pub(crate) faces: Option<Faces>,
    pub(crate) notation: Option<Notation>,
    pub(crate) coordinates: Coordinates,
    /// Look at every board from the other side.
    pub(crate) flip: bool,
    pub(crate) colours: Colours,
    /// Use nothing but ASCII.
    pub(crate) ascii: bool,
    /// Of the daily puzzle.
    pub(crate) level: Level,
    /// Enter a puzzle's whole line while the board stands still.
    pub(crate) reading: bool,
    /// The answer to the first run's question.
    pub(crate) experience: Option<Experience>,
    /// This and the next two are for a browser.
    pub(crate) mute: bool,
    pub(crate) theme: Theme,
    /// When the journal was last downloaded.
    pub(crate) backed_up: Option<NaiveDate>,
    pub(crate) play: PlaySettings,
    #[serde(skip_serializing)]
    pub(crate) engine: EnginesChecked,
}

/// What holds for one run, whoever the learner is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) ascii: bool,
    pub(crate) language: Option<LanguageTag>,
}

impl Overrides {
    pub(crate) fn over(self, stored: Settings) -> Settings {
        Settings {
            ascii: self.ascii || stored.ascii,
            language: self.language.or(stored.language),
            ..stored
        }
    }
}

/// What is written on a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Faces {
    Letters,
    /// Letters with kanji.
    #[default]
    Both,
    Kanji,
    /// A picture of how the piece moves.
    Moves,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Notation {
    #[default]
    Western,
    Japanese,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colours {
    /// Whatever the terminal says that it has.
    #[default]
    Auto,
    Full,
    #[serde(rename = "256")]
    Indexed,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Experience {
    New,
    KnowsRules,
}

impl Settings {
    pub(crate) fn starting_rating(&self) -> Option<u32> {
        self.experience.map(|experience| match experience {
            Experience::New => 400,
            Experience::KnowsRules => 900,
        })
    }
}

impl Faces {
    pub(crate) const ALL: [Faces; 4] = [Faces::Letters, Faces::Both, Faces::Kanji, Faces::Moves];
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::content::saving::update;
    use crate::content::{FileError, salvage};
    use crate::trainer::play::choices::Engines;

    #[test]
    fn a_change_keeps_all_else_that_the_learner_wrote() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        let typed = "\u{feff}# 私の\u{3000}設定\r\nfaces = 'kanji' # big\r\n\r\n[play]\r\nlevel = 2\r\n\r\n\
            # Strong\r\n[[engine]]\r\nprogram = 'C:\\a.exe'\r\n";
        fs::write(&path, typed).unwrap();
        update::<Settings>(&path, |settings| {
            (settings.faces, settings.flip) = (Some(Faces::Letters), true);
            settings.play.coaching = false;
        })
        .unwrap();
        let expected = typed
            .replace("'kanji' # big", "\"letters\" # big\r\nflip = true")
            .replace("level = 2", "level = 2\r\ncoaching = false");
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    }

    #[test]
    fn settings_in_shift_jis_keep_their_words_and_leave_a_copy() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        let typed = encoding_rs::SHIFT_JIS.encode("flip = false # 設定\n").0;
        fs::write(&path, &typed).unwrap();
        let backup = update::<Settings>(&path, |settings| settings.flip = true).unwrap();
        assert_eq!(fs::read(backup.unwrap().path).unwrap(), *typed);
        assert_eq!(fs::read_to_string(&path).unwrap(), "flip = true # 設定\n");
    }

    /// The settings and engines that a text gives, and the lines of its faults.
    fn read(text: &str) -> (Settings, Vec<String>, Vec<usize>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, text).unwrap();
        let (settings, faults) = salvage::<Settings>(&path);
        let engines = salvage::<Engines>(&path).0.all;
        let engines = engines.iter().map(|it| format!("{it:?}")).collect();
        let line = |fault: &FileError| {
            let said = fault.to_string();
            let place = said.split_once("settings.toml:").unwrap().1;
            place.split(':').next().unwrap().parse().unwrap()
        };
        let mut lines: Vec<_> = faults.iter().map(line).collect();
        lines.sort_unstable();
        (settings, engines, lines)
    }

    const TYPED: &str = "ascii = true\nfaces = 'kanji'\n[play]\nlevel = 3\ncoaching = false\n\
        [[engine]]\nprogram = 'a'\n[[engine]]\nprogram = 'b'\nmillis = 5\n[engine.options]\nHash = 1\n";

    #[test]
    fn a_slip_costs_only_its_own_setting_or_engine() {
        let play = "[play]\nlevel = 3\ncoaching = false\n";
        let second_engine = &TYPED[TYPED.rfind("[[").unwrap()..];
        let slips = [
            ("faces", "facse", "faces = 'kanji'\n", 2),
            ("'kanji'", "'kanjii'", "faces = 'kanji'\n", 2),
            ("'kanji'", "kanji", "faces = 'kanji'\n", 2),
            ("'kanji'", "'kanji", "faces = 'kanji'\n", 2),
            ("faces = 'kanji'", "ascii = false", "faces = 'kanji'\n", 2),
            ("[play]", "[paly]", play, 3),
            ("[play]", "[play", play, 3),
            ("level = 3", "level = 30", "level = 3\n", 4),
            ("program = 'b'", "programme = 'b'", second_engine, 9),
            ("program = 'b'", "", second_engine, 8),
            ("Hash = 1", "Hash =", second_engine, 12),
        ];
        for (right, wrong, lost, line) in slips {
            let (settings, engines, _) = read(&TYPED.replace(lost, ""));
            assert!(settings.ascii && !engines.is_empty());
            let expected = (settings, engines, vec![line]);
            assert_eq!(read(&TYPED.replace(right, wrong)), expected, "{wrong}");
        }
    }

    #[test]
    fn every_slip_is_told_but_another_format_or_another_kind_of_file_gives_nothing() {
        let slips = TYPED.replace("faces", "face").replace("= 5", "= five");
        assert_eq!(read(&slips).2, [2, 10]);
        for top in ["format = 2\n", "what?\nformat = 2\n", &"what?\n".repeat(99)] {
            let (settings, engines, faults) = read(&format!("{top}{TYPED}"));
            assert!(settings == Settings::default() && engines.is_empty());
            assert_eq!(faults[0], 1);
        }
    }

    #[test]
    fn changes_add_up_and_a_broken_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/settings.toml");
        update::<Settings>(&path, |settings| settings.faces = Some(Faces::Kanji)).unwrap();
        update::<Settings>(&path, |settings| settings.colours = Colours::Indexed).unwrap();
        let settings = salvage::<Settings>(&path).0;
        assert_eq!(
            (settings.faces.unwrap(), settings.colours),
            (Faces::Kanji, Colours::Indexed)
        );

        fs::write(&path, "faces = \"kanjii\"").unwrap();
        let error = update::<Settings>(&path, |settings| settings.flip = true).unwrap_err();
        assert!(
            error.to_string().ends_with("(did you mean `kanji`?)"),
            "{error}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "faces = \"kanjii\"");
    }
}
