//! Packs and lessons: load, embed, validate.

mod error;
pub(crate) mod lesson;
pub(crate) mod pack;
mod source;

pub(crate) use error::FileError;
pub(crate) use source::{Source, plain, toml_files};
