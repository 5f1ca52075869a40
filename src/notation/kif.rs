//! KIF and KI2, which share their headers and their board diagram and differ in how moves are listed.

mod board;
mod line;
mod reading;
mod splitting;
mod start;
mod writing;

pub(super) use line::{is_declaration, is_telling};
pub(super) use reading::read;
pub(super) use writing::{write_ki2, write_kif};
