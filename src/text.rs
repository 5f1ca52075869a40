//! Every sentence the program composes for a learner.

pub(crate) mod composition;
pub(crate) mod lesson;
pub(crate) mod quiz;
