//! The screens.

pub(crate) mod course;
pub(crate) mod quiz;
