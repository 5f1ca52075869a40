use super::*;

#[test]
fn every_built_in_lesson_verifies() {
    let flaws: Vec<_> = built_in_sources()
        .flat_map(|source| verify(&source).flaws)
        .map(|flaw| flaw.to_string())
        .collect();
    assert!(flaws.is_empty(), "{}", flaws.join("\n"));
}
