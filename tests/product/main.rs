//! The real binary, as a user or a script runs it. One module a feature.

mod analysis;
mod class;
mod commands;
mod composing;
mod daily;
mod endgames;
mod files;
mod home;
mod languages;
mod layers;
mod lessons;
mod library;
#[cfg(unix)]
mod manners;
mod play;
mod problems;
mod progress;
mod quiz;
mod records;
mod solving;
mod terminal;
mod usi;
