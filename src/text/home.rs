//! The words of the home screen.

use super::{Wording, say};

pub(crate) fn title(wording: Wording, profile: Option<&str>) -> String {
    match profile {
        Some(profile) => say!(wording, "home-title-with-profile", profile),
        None => say!(wording, "home-title"),
    }
}
