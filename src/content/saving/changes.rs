//! Changing some values in TOML text, and keeping its comments, order and layout.

use std::error::Error;

use serde::Serialize;
use toml::{Table, Value};
use toml_edit::{DocumentMut, TableLike, TomlError};

use crate::content::plain;

/// `text`, which reads as `before`, with just those values changed that differ in `after`.
pub(crate) fn with_changes<T: Serialize>(
    text: &str,
    before: &T,
    after: &T,
) -> Result<String, Box<dyn Error>> {
    // Full-width spaces between keys and values are no TOML until they are made plain.
    let mut document: DocumentMut = text.parse().or_else(|_| plain(text).parse())?;
    let (before, after) = (Table::try_from(before)?, Table::try_from(after)?);
    let kept_comments = apply(document.as_table_mut(), &before, &after)?;
    Ok(kept_comments + &document.to_string())
}

/// Returns the comments of the keys that it removed.
fn apply(written: &mut dyn TableLike, before: &Table, after: &Table) -> Result<String, TomlError> {
    let mut kept_comments = String::new();
    for key in before.keys().filter(|&key| !after.contains_key(key)) {
        if let Some((name, item)) = written.get_key_value(key) {
            let beside = item.as_value().and_then(|value| value.decor().suffix());
            let around = [name.leaf_decor().prefix(), beside].into_iter().flatten();
            let comments = around.filter_map(|it| it.as_str()).map(str::trim);
            kept_comments.extend(
                comments
                    .filter(|it| !it.is_empty())
                    .flat_map(|it| [it, "\n"]),
            );
        }
        written.remove(key);
    }
    for (key, new) in after {
        match (before.get(key), new) {
            (Some(old), _) if old == new => {}
            (Some(Value::Table(old)), Value::Table(new)) => {
                let inner = written.entry(key).or_insert(toml_edit::table());
                if let Some(inner) = inner.as_table_like_mut() {
                    kept_comments += &apply(inner, old, new)?;
                }
            }
            _ => {
                let mut new: toml_edit::Value = new.to_string().parse()?;
                match written.get_mut(key).and_then(|item| item.as_value_mut()) {
                    Some(old) => {
                        *new.decor_mut() = old.decor().clone();
                        *old = new;
                    }
                    None => _ = written.insert(key, toml_edit::value(new)),
                }
            }
        }
    }
    Ok(kept_comments)
}
