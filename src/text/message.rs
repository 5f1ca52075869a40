//! Messages from the Fluent files in `locales/`. `locales/en/common.ftl` says how they are written.

pub(crate) mod entries;
#[cfg(test)]
mod pseudo;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod translation_tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;

/// The file that the messages of every other may refer to.
const COMMON: &str = "common.ftl";

/// The functions that turn an id into a word: `PIECE("gold")` is the message `piece-gold`.
const NOUNS: [&str; 6] = ["PIECE", "SIDE", "THEME", "HANDICAP", "MONTH", "WEEKDAY"];

type Bundle = FluentBundle<FluentResource>;

/// One of a language's, with messages or with a lesson's words.
pub(super) struct LocaleFile {
    pub name: &'static str,
    bytes: &'static [u8],
    text: OnceLock<&'static str>,
    bundle: OnceLock<Bundle>,
}

impl LocaleFile {
    pub(super) fn new(name: &'static str, bytes: &'static [u8]) -> LocaleFile {
        let (text, bundle) = Default::default();
        LocaleFile {
            name,
            bytes,
            text,
            bundle,
        }
    }

    pub(super) fn text(&self) -> &'static str {
        self.text
            .get_or_init(|| str::from_utf8(self.bytes).unwrap_or_default())
    }
}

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

impl Language {
    /// The bundle that has this message. A file is parsed only once it is needed, so that a start is quick.
    fn bundle(self, id: &str) -> Option<&'static Bundle> {
        let mut parsed = self.files().iter().filter_map(|file| file.bundle.get());
        parsed.find(|bundle| bundle.has_message(id)).or_else(|| {
            let start = format!("\n{id} =");
            let mut files = self.files().iter().filter(|it| it.name.ends_with(".ftl"));
            let file = files.find(|file| file.text().contains(&start))?;
            Some(file.bundle.get_or_init(|| self.parse(file.name)))
        })
    }

    /// Keeps what can be read of a faulty file. A test allows no fault.
    fn parse(self, name: &str) -> Bundle {
        let mut bundle = Bundle::new_concurrent(Vec::from_iter(self.tag().parse().ok()));
        bundle.set_use_isolating(false);
        #[cfg(test)]
        bundle.set_transform((self == Language::PSEUDO).then_some(pseudo::transform));
        for name in [COMMON, name] {
            let [own, english] =
                [self, Language::ENGLISH].map(|it| it.file(name).unwrap_or_default());
            let resource = FluentResource::try_new(match self {
                Language::ENGLISH => own.into(),
                _ => entries::up_to_date(own, english),
            });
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

    pub(super) fn has_attribute(self, id: &str, name: &str) -> bool {
        let message = self.bundle(id).and_then(|bundle| bundle.get_message(id));
        match message {
            None if self != Language::ENGLISH => Language::ENGLISH.has_attribute(id, name),
            message => message.is_some_and(|it| it.get_attribute(name).is_some()),
        }
    }

    /// A message, or one of its attributes. What a language lacks is said in English.
    pub(super) fn format(self, id: &str, attribute: Option<&str>, args: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let text = self.bundle(id).and_then(|bundle| {
            let message = bundle.get_message(id)?;
            let pattern = match attribute {
                Some(name) => message.get_attribute(name)?.value(),
                None => message.value()?,
            };
            Some(bundle.format_pattern(pattern, Some(args), &mut errors))
        });
        match text {
            Some(text) if errors.is_empty() => text.into_owned(),
            _ if cfg!(test) => panic!("{id} {attribute:?} is missing or faulty: {errors:?}"),
            _ if self == Language::ENGLISH => id.to_owned(),
            _ => Language::ENGLISH.format(id, attribute, args),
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
