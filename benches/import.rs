//! How the time of `import` grows with the number of files, on one thread.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use komadai::shogi::{Color, Kind, Piece, Setup, Square};

const MANY: usize = 10_000;
const LONGEST: usize = 7;
const BUDGET: Duration = Duration::from_secs(60);

fn komadai(home: &Path, args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
    let command = command.args(args).env("KOMADAI_HOME", home.join("data"));
    command.current_dir(home).output().unwrap()
}

/// The built-in mates of up to seven plies, as SFEN and solution.
fn built_in() -> Vec<(Setup, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles");
    let mut files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path())
        .collect();
    files.retain(|path| path.extension().is_some_and(|end| end == "toml"));
    files.sort();
    let mut found = Vec::new();
    for file in files {
        let pack: toml::Table = fs::read_to_string(file).unwrap().parse().unwrap();
        let puzzles = pack["puzzle"].as_array().unwrap().iter();
        for puzzle in puzzles.filter(|it| it.get("kind").is_none()) {
            let moves = puzzle["solution"].as_array().unwrap().iter();
            let moves: Vec<_> = moves.map(|mv| mv.as_str().unwrap()).collect();
            let setup = puzzle["sfen"].as_str().unwrap().parse().unwrap();
            found.extend((moves.len() <= LONGEST).then(|| (setup, moves.join(" "))));
        }
    }
    found
}

/// Distinct problems: each built-in one again and again, with a tokin somewhere far from the king.
fn problems() -> Vec<String> {
    let built_in = built_in();
    let far = Square::all().filter(|square| square.rank() >= 7);
    let extras = far.flat_map(|square| Color::ALL.map(|color| (square, color)));
    let lines = extras.flat_map(|(square, color)| {
        built_in.iter().filter_map(move |(setup, moves)| {
            let mut setup = setup.clone();
            setup.piece_at(square).is_none().then_some(())?;
            setup.set(square, Some(Piece::new(color, Kind::Tokin)));
            Some(format!("{} moves {moves}", setup.validate().ok()?))
        })
    });
    lines.take(MANY).collect()
}

fn import(lines: &[&str]) -> Duration {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    fs::write(home.join("all.sfen"), lines.join("\n")).unwrap();
    let kif = String::from_utf8(komadai(home, &["convert", "all.sfen", "--to", "kif"]).stdout);
    fs::create_dir(home.join("problems")).unwrap();
    for (number, record) in kif.unwrap().split("#KIF").enumerate().skip(1) {
        fs::write(
            home.join(format!("problems/{number}.kif")),
            format!("#KIF{record}"),
        )
        .unwrap();
    }
    let began = Instant::now();
    let output = komadai(home, &["import", "problems", "--threads", "1", "--json"]);
    let took = began.elapsed();
    let report = String::from_utf8(output.stdout).unwrap();
    let imported = report.matches("\"result\":\"imported\"").count();
    assert!(
        imported > lines.len() * 9 / 10,
        "only {imported} were imported"
    );
    println!(
        "{:>6} files, {imported:>6} imported, in {took:.1?}",
        lines.len()
    );
    took
}

fn main() {
    let problems = problems();
    let many: Vec<_> = problems.iter().map(String::as_str).collect();
    let few: Vec<_> = many.iter().copied().step_by(10).collect();
    let (short, long) = (import(&few), import(&many));
    println!(
        "the first took {:.2} of its budget, and the second {:.1} times as long",
        short.div_duration_f64(BUDGET),
        long.div_duration_f64(short)
    );
}
