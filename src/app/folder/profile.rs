//! The name of one of several learners who share a data folder.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::content::one_line;
use crate::content::saving::file_name;
use crate::text::{Wording, say};

const LONGEST_NAME: usize = 40;
/// Stands for the default profile in arguments and JSON. No name has brackets.
const DEFAULT: &str = "(default)";

#[derive(Clone, Debug)]
pub(crate) enum Profile {
    /// That of whoever gives no name.
    Default,
    Named {
        name: String,
        folder: String,
    },
}

impl Profile {
    /// Whatever its name is made of, since people also make and copy folders themselves.
    pub(crate) fn in_folder(folder: String) -> Profile {
        let name = one_line(&folder.nfkc().collect::<String>());
        Profile::Named { name, folder }
    }

    pub(super) fn kept_in(self, folder: String) -> Profile {
        let name = self.id().into();
        Profile::Named { name, folder }
    }

    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Profile::Default => None,
            Profile::Named { name, .. } => Some(name),
        }
    }

    /// As `--profile` takes it.
    pub(crate) fn id(&self) -> &str {
        self.name().unwrap_or(DEFAULT)
    }

    pub(crate) fn label(&self, wording: Wording) -> String {
        (self.name()).map_or_else(|| say!(wording, "profile-default"), String::from)
    }

    /// Capitals and widths of letters make no difference.
    pub(super) fn key(&self) -> String {
        file_name(&self.id().to_lowercase())
    }
}

impl PartialEq for Profile {
    fn eq(&self, other: &Profile) -> bool {
        self.key() == other.key()
    }
}

impl FromStr for Profile {
    type Err = String;

    fn from_str(typed: &str) -> Result<Profile, String> {
        let name = one_line(&typed.nfkc().collect::<String>()).replace('’', "'");
        let is_allowed = |sign: char| sign.is_alphanumeric() || " -_.'・".contains(sign);
        if name == DEFAULT {
            Ok(Profile::Default)
        } else if name.chars().all(is_allowed)
            && !name.starts_with('.')
            && (1..=LONGEST_NAME).contains(&name.chars().count())
        {
            let folder = file_name(&name.to_lowercase());
            Ok(Profile::Named { name, folder })
        } else {
            Err(format!(
                "a name has 1 to {LONGEST_NAME} letters, digits, spaces or - _ . '"
            ))
        }
    }
}
