//! Rebuilds the binary when the embedded lessons, messages or puzzles change.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=puzzles");
}
