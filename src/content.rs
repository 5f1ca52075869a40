//! Packs and lessons: load, embed, validate.

pub(crate) mod lesson;
