//! Reading the values that several commands take.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::content::pack::{PuzzleKind, theme_ids};
use crate::solver::Rules;
use crate::text::{Wording, composition};

/// By its name. Whether case matters is for the option to say.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    all: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let all = Vec::from_iter(all);
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |typed| {
        let found = all
            .iter()
            .find(|&&it| name(it).eq_ignore_ascii_case(&typed));
        found.copied().ok_or("no such value")
    })
}

pub(super) fn kind() -> impl TypedValueParser<Value = PuzzleKind> {
    one_of(PuzzleKind::ALL, PuzzleKind::id)
}

pub(super) fn theme() -> PossibleValuesParser {
    let about = |id| composition::theme_explanation(Wording::default(), id);
    PossibleValuesParser::new(theme_ids().map(|id| PossibleValue::new(id).help(about(id))))
}

pub(super) fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(["tsume", "game"]).try_map(|name| name.parse::<Rules>())
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    let time = seconds.and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.ok_or("give a number of seconds, such as 5 or 0.5")
}
