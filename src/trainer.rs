//! What the learner is doing, as state machines that know no screen and do no input or output.

pub(crate) mod analysis;
pub(crate) mod attempt;
pub(crate) mod class;
pub(crate) mod daily;
pub(crate) mod editor;
pub(crate) mod game_review;
pub(crate) mod goal;
pub(crate) mod hints;
pub(crate) mod homework;
pub(crate) mod lesson;
pub(crate) mod library;
pub(crate) mod marking;
pub(crate) mod play;
pub(crate) mod playout;
pub(crate) mod practice;
pub(crate) mod quiz;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod timed_run;
pub(crate) mod today;
