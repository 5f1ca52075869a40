//! Packs and lessons: load, embed, validate.

pub(crate) mod daily;
pub(crate) mod collection;
mod error;
pub(crate) mod lesson;
pub(crate) mod pack;
pub(crate) mod record;
mod source;

pub(crate) use error::FileError;
pub(crate) use source::{Source, plain, toml_files};
