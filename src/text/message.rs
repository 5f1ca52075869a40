//! Messages from the Fluent files in `locales/`. `locales/en/common.ftl` says how they are written.

#[cfg(test)]
mod pseudo;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The functions that turn an id into a word: `PIECE("gold")` is the message `piece-gold`.
const NOUNS: [&str; 6] = ["PIECE", "SIDE", "THEME", "HANDICAP", "MONTH", "WEEKDAY"];

type Bundle = FluentBundle<FluentResource>;

/// A message in a [`Wording`](super::Wording)'s language: `say!(wording, "id", count = 3, piece)`.
/// A name alone stands for `name = name`, and each value is an [`Argument`](super::Argument).
macro_rules! say {
    ($wording:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Wording::message(
            $wording,
            $id,
            &[$((stringify!($name), &$crate::text::say!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    /// English made wider, with no spaces and no ASCII letters, to find words that bypass the messages.
    #[cfg(test)]
    Pseudo,
}

impl Language {
    /// The name of its folder in `locales/`.
    pub(crate) fn tag(self) -> &'static str {
        "en"
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Language::English.load());
        match self {
            Language::English => &ENGLISH,
            #[cfg(test)]
            Language::Pseudo => &pseudo::BUNDLE,
        }
    }

    /// Keeps what can be read of a faulty file. A test allows no fault.
    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(Vec::from_iter(self.tag().parse().ok()));
        bundle.set_use_isolating(false);
        let files = LOCALES.get_dir(self.tag()).into_iter().flat_map(Dir::files);
        for text in files.filter_map(|file| file.contents_utf8()) {
            let resource = FluentResource::try_new(text.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        let mut added = bundle.add_function("CAPITAL", |text, _| capital(text.first()));
        for noun in NOUNS {
            added = added.and(bundle.add_function(noun, move |id, named| {
                let id = format!("{}-{}", noun.to_lowercase(), text_of(id.first()));
                let form = named.get("form").map(|form| text_of(Some(form)));
                self.format(&id, form.as_deref(), &FluentArgs::new()).into()
            }));
        }
        debug_assert_eq!(added, Ok(()));
        bundle
    }

    /// A message, or one of its attributes. What a language lacks is said in English.
    pub(super) fn format(self, id: &str, attribute: Option<&str>, args: &FluentArgs) -> String {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| match attribute {
            Some(name) => Some(message.get_attribute(name)?.value()),
            None => message.value(),
        });
        match pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors)) {
            Some(text) if errors.is_empty() => text.into_owned(),
            _ if cfg!(test) => panic!("{id} {attribute:?} is missing or faulty: {errors:?}"),
            _ if self == Language::English => id.to_owned(),
            _ => Language::English.format(id, attribute, args),
        }
    }
}

pub(super) fn text_of(value: Option<&FluentValue>) -> String {
    match value {
        Some(FluentValue::String(text)) => text.to_string(),
        Some(FluentValue::Number(number)) => number.as_string().into(),
        _ => "none".into(),
    }
}

fn capital(text: Option<&FluentValue>) -> FluentValue<'static> {
    let text = text_of(text);
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    String::from_iter(first.chain(letters)).into()
}
