use std::path::{Path, PathBuf};

/// Each module, and those that it may import. `*` is every module after it.
const LAYERS: [(&str, &str); 12] = [
    ("fuzzing", "*"),
    ("cli", "*"),
    ("ui", "*"),
    ("text", "*"),
    ("trainer", "*"),
    ("progress", ""),
    ("content", "tsume solver notation shogi"),
    ("engine", "solver notation shogi"),
    ("tsume", "solver shogi"),
    ("solver", "shogi"),
    ("notation", "shogi"),
    ("shogi", ""),
];

/// Each source file's path within `src`, without `.rs`, and its code without the tests.
fn sources() -> impl Iterator<Item = (PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = walkdir::WalkDir::new(&root).into_iter();
    files.filter_map(move |entry| {
        let path = entry.unwrap().into_path();
        path.extension().filter(|&extension| extension == "rs")?;
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let is_test = name.iter().any(|part| part == "tests" || part == "testing");
        let is_root = name == Path::new("lib") || name == Path::new("main");
        let text = std::fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        (!is_test && !is_root).then(|| (name, code.to_owned()))
    })
}

#[test]
fn imports_run_one_way() {
    let place = |module: &str| LAYERS.iter().position(|&(name, _)| name == module);
    let mut imports_seen = 0;
    for (name, code) in sources() {
        let own = place(name.iter().next().unwrap().to_str().unwrap());
        let own = own.unwrap_or_else(|| panic!("{name:?} is in no layer"));
        let way_to_the_root = "super::".repeat(name.iter().count());
        assert!(!code.contains(&way_to_the_root), "{name:?}: write crate::");
        for path in code.split("crate::").skip(1) {
            let module = path.split(|c: char| !c.is_alphabetic()).next().unwrap();
            let other = place(module).unwrap_or_else(|| panic!("{name:?}: one module a `use`"));
            let allowed = LAYERS[own].1;
            assert!(
                other == own || other > own && (allowed == "*" || allowed.contains(module)),
                "{name:?} imports {module}"
            );
            imports_seen += 1;
        }
    }
    assert!(imports_seen > 100);
}

#[test]
fn only_the_screens_know_cursive_and_only_the_commands_clap() {
    for (library, module) in [("cursive::", "ui"), ("clap::", "cli"), ("anyhow::", "cli")] {
        let users = sources().filter(|(_, code)| code.contains(library));
        let (inside, outside): (Vec<_>, Vec<_>) =
            (users.map(|(name, _)| name)).partition(|name| name.starts_with(module));
        assert!(!inside.is_empty() && outside.is_empty(), "{outside:?}");
    }
}
