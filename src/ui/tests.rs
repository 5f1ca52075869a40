//! What must hold of every screen.

mod keys;
mod random;
mod routes;
