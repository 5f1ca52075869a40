//! Packs and lessons: load, embed, validate, save.

pub(crate) mod assessment;
pub(crate) mod collection;
pub(crate) mod daily;
mod error;
mod folders;
mod hash;
pub(crate) mod lesson;
mod moves;
pub(crate) mod pack;
pub(crate) mod record;
pub(crate) mod saving;
mod source;
mod tables;

pub(crate) use crate::notation::{one_line, plain};
pub(crate) use error::FileError;
pub(crate) use folders::{stem, toml_files, walk};
pub(crate) use hash::fingerprint;
pub(crate) use source::Source;
pub(crate) use tables::{FORMAT, nearest, salvage};
