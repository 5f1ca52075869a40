//! Packs and lessons: load, embed, validate.

pub(crate) mod assessment;
pub(crate) mod collection;
pub(crate) mod daily;
mod error;
pub(crate) mod lesson;
pub(crate) mod pack;
pub(crate) mod record;
pub(crate) mod saving;
mod source;

pub(crate) use error::FileError;
pub(crate) use source::{Source, plain, toml_files};
