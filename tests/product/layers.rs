use std::path::Path;

/// Each module, and those that it may import. `*` is every module after it.
const LAYERS: [(&str, &str); 11] = [
    ("cli", "*"),
    ("ui", "*"),
    ("text", "*"),
    ("trainer", "*"),
    ("progress", ""),
    ("content", "tsume solver notation shogi"),
    ("opponent", "solver notation shogi"),
    ("tsume", "solver shogi"),
    ("solver", "shogi"),
    ("notation", "shogi"),
    ("shogi", ""),
];

#[test]
fn imports_run_one_way() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports_seen = 0;
    for entry in walkdir::WalkDir::new(&source) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&source).unwrap().with_extension("");
        let is_test = name.iter().any(|part| part == "tests" || part == "testing");
        let layer = LAYERS
            .iter()
            .position(|(module, _)| name.starts_with(module));
        let Some(layer) = layer.filter(|_| !is_test && path.extension() == Some("rs".as_ref()))
        else {
            continue;
        };
        let text = std::fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for (other, (module, _)) in LAYERS.iter().enumerate() {
            if other != layer && code.contains(&format!("crate::{module}")) {
                let allowed = LAYERS[layer].1;
                assert!(
                    other > layer && (allowed == "*" || allowed.contains(module)),
                    "{} imports {module}",
                    name.display()
                );
                imports_seen += 1;
            }
        }
    }
    assert!(imports_seen > 100);
}
