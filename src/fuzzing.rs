//! What must hold of each parser, whatever it is given. `.ci/fuzz` searches for exceptions.

mod sharing;
#[cfg(test)]
mod tests;

use chrono::NaiveDate;

use crate::content::pack::{Pack, Puzzle};
use crate::content::salvage;
use crate::content::saving::update;
use crate::content::{Source, lesson};
use crate::engine::usi_info::Info;
use crate::engine::{Budget, Choice, SkillLevel, decide};
use crate::notation::record::{Encoding, Format, Record};
use crate::notation::sfen::Line;
use crate::notation::{diagram, japanese};
use crate::progress::Journal;
use crate::shogi::game::Game;
use crate::shogi::{Color, Position, Setup};
use crate::solver::{Limits, Outcome, Problem, Solver};
use crate::text::{self, Wording};
use crate::trainer::play::Play;
use crate::trainer::play::choices::Engines;
use crate::trainer::settings::Settings;

/// Panics if a parser does, or if what it accepts is not sound.
pub type Target = fn(&str);

/// The names are those of the folders in `tests/fuzz/seeds`. The record formats differ only in their seeds.
pub const TARGETS: [(&str, Target); 17] = [
    ("sfen", sfen),
    ("moves", moves),
    ("kif", records),
    ("ki2", records),
    ("csa", records),
    ("jkf", records),
    ("diagram", drawn_board),
    ("journal", journal),
    ("usi", usi),
    ("pack", pack),
    ("lesson", lesson),
    ("settings", settings),
    ("game", game),
    ("engine", engine),
    ("link", sharing::link),
    ("class", sharing::class),
    ("translation", translation),
];

const NODES: u64 = 100;

fn sfen(text: &str) {
    if let Ok(setup) = text.parse::<Setup>() {
        assert_eq!(setup.to_string().parse(), Ok(setup));
    }
    match text.parse::<Position>() {
        Ok(position) => search(&position),
        Err(error) => assert_harmless(&error.to_string()),
    }
}

/// The generator and the legality check agree, and the solver copes.
fn search(position: &Position) {
    for mv in position.legal_moves() {
        let next = position.play(mv).unwrap();
        assert_eq!(next.setup().validate(), Ok(next));
    }
    if let Ok(problem) = Problem::new(position.clone(), None) {
        let solution = Solver::with_hash(1).solve(&problem, &Limits::none().nodes(NODES));
        let mut checks = position.checks().into_iter();
        let mates_at_once = checks.any(|mv| problem.position().after(mv).is_checkmate());
        assert!(!(mates_at_once && solution.outcome == Outcome::NoMate));
    }
}

/// A position, then a typed move a line.
fn moves(text: &str) {
    let (wording, mut lines) = (Wording::default(), text.lines());
    let start = lines.next().and_then(|sfen| sfen.parse().ok());
    let (mut position, mut previous) = (start.unwrap_or_else(Position::start), None);
    for typed in lines {
        let read = wording.read(&position, typed, previous);
        let Ok(mv) = read.inspect_err(|why| assert_harmless(why)) else {
            continue;
        };
        let played = position.play(mv);
        assert_eq!(played.is_ok(), position.legal_moves().contains(&mv));
        let in_letters = wording.mv(&position, mv);
        let in_kanji = japanese::write(&position, mv, previous);
        match played {
            Ok(next) => {
                assert_eq!(wording.read(&position, &in_letters, previous), Ok(mv));
                assert_eq!(wording.read(&position, &in_kanji, previous), Ok(mv));
                (position, previous) = (next, Some(mv.to()));
            }
            Err(reason) => assert_harmless(&wording.illegal(&position, mv, reason)),
        }
    }
}

fn records(text: &str) {
    let source = Source::new("fuzz", text);
    for reading in Record::read_all(source.text()) {
        let faults = match reading {
            Ok(reading) => {
                survives_every_format(&reading.record);
                for notice in source.notices_of(&reading) {
                    assert_harmless(&text::record::notice(Wording::default(), &notice));
                }
                reading.illegal
            }
            Err(fault) => vec![fault],
        };
        for fault in faults {
            let cause = text::record::cause(&fault.cause, Wording::default());
            assert_harmless(&source.error(fault.span, cause).report());
        }
    }
}

fn survives_every_format(record: &Record) {
    use Format::{Csa, Jkf, Json, Ki2, Kif, Sfen, Usi};
    for format in [Kif, Ki2, Csa, Jkf, Sfen, Usi, Json] {
        let written = format.write(record, Encoding::ShiftJis);
        let ending = |record: &Record| match format {
            Sfen | Usi | Json => None,
            _ => (record.main.ending).map(|it| it.winner(Color::Black)),
        };
        let essence = |record: &Record| (record.moves(), record.start.clone(), ending(record));
        let copies: Vec<_> = Record::read_all(&written)
            .map(|copy| copy.map(|copy| essence(&copy.record)))
            .collect();
        assert_eq!(copies, [Ok(essence(record))], "{written}");
    }
    if let Ok(puzzle) = Puzzle::from_record(None, record) {
        survives_saving(&Pack::new("Fuzz".into(), vec![puzzle]));
    }
}

fn survives_saving(pack: &Pack) {
    let written = pack.to_toml();
    let (copy, faults) = Pack::read(&Source::new("copy.toml", &written));
    let content = |pack: &Pack| {
        let puzzles = pack.puzzles.iter();
        Vec::from_iter(puzzles.map(|it| (it.position().clone(), it.solution.clone())))
    };
    assert_eq!(content(&copy), content(pack), "{written}\n{faults:?}");
}

fn drawn_board(text: &str) {
    match diagram::read(text) {
        Ok(position) => {
            let drawn = text::diagram(Wording::default(), &position.setup(), &Settings::default());
            assert_eq!(diagram::read(&drawn), Ok(position));
        }
        Err(error) => assert_harmless(&error.to_string()),
    }
}

fn journal(text: &str) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let Ok(journal) = Journal::open(file.path()) else {
        return;
    };
    let summary = journal.summary();
    let last = journal.entries().last().map(|entry| entry.at.date_naive());
    for today in last.into_iter().chain(NaiveDate::from_ymd_opt(2027, 3, 2)) {
        let due = summary.missed_puzzles.due(today).len();
        assert_harmless(&text::stats::headline(Wording::default(), summary, due));
        for (_, figure) in text::stats::figures(Wording::default(), summary, today) {
            assert!(!figure.contains("NaN"), "{figure}");
        }
        assert!(summary.streak(today) <= journal.entries().len());
    }
    assert!(summary.puzzles_solved() <= summary.puzzles_attempted());
}

fn usi(text: &str) {
    for Line { start, moves } in crate::cli::usi::positions_set_by(text) {
        let game = Game::after(start, &moves);
        let budget = Budget {
            nodes: Some(NODES),
            ..Budget::default()
        };
        let legal = game.position().legal_moves();
        match decide(&game, SkillLevel::BEST, 1, budget) {
            Choice::Move(mv) => assert!(legal.contains(&mv)),
            Choice::Resign => assert_eq!(legal, []),
            Choice::Declare => assert!(!game.position().in_check()),
        }
    }
}

fn pack(text: &str) {
    let (pack, faults) = Pack::read(&Source::new("fuzz.toml", text));
    for fault in faults {
        assert_harmless(&fault.report());
    }
    assert_harmless(&pack.title);
    for puzzle in &pack.puzzles {
        let shown = [
            &puzzle.title,
            &puzzle.author,
            &puzzle.source,
            &puzzle.hint,
            &puzzle.note,
        ];
        let shown = shown.into_iter().flatten().chain(&puzzle.themes);
        (shown.chain([&puzzle.id])).for_each(|text| assert_harmless(text));
    }
    survives_saving(&pack);
}

fn lesson(text: &str) {
    let report = lesson::verify(&Source::new("fuzz.toml", text), false);
    assert_harmless(&report.id);
    for flaw in report.flaws {
        assert_harmless(&flaw.report());
    }
}

/// A change alters that one setting, or leaves a faulty file as it is.
fn settings(text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    std::fs::write(&path, text).unwrap();
    let (mut settings, faults) = salvage::<Settings>(&path);
    for fault in &faults {
        assert_harmless(&fault.report());
    }
    for engine in salvage::<Engines>(&path).0.all {
        assert_harmless(&engine.name());
    }
    let change = |settings: &mut Settings| {
        settings.flip ^= true;
        settings.play.coaching ^= true;
    };
    let updated = update::<Settings>(&path, change);
    assert_eq!(updated.is_ok(), faults.is_empty(), "{updated:?}");
    if updated.is_ok() {
        change(&mut settings);
        assert_eq!(salvage::<Settings>(&path).0, settings);
    } else {
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    }
}

/// An unfinished one.
fn game(text: &str) {
    match Play::from_toml(&Source::new("fuzz.toml", text)) {
        Ok(play) => {
            let copy = Play::from_toml(&Source::new("copy.toml", &play.to_toml().unwrap()));
            assert_eq!(copy.unwrap().game().moves(), play.game().moves());
        }
        Err(fault) => assert_harmless(&fault.report()),
    }
}

/// What an outside engine says of the start.
fn engine(text: &str) {
    let (mut info, start) = (Info::default(), Position::start());
    text.lines().for_each(|line| _ = info.take(&start, line));
    for line in info
        .into_analysis(3)
        .into_iter()
        .flat_map(|it| it.variations)
    {
        let play = |position: Position, &mv| position.play(mv);
        assert!(line.moves.iter().try_fold(start.clone(), play).is_ok());
        assert!((0..=100).contains(&text::analysis::percent(line.score)));
    }
}

/// As that of a lesson, and as a file of messages.
fn translation(text: &str) {
    let english = Source::new(
        "a.toml",
        &include_str!("../lessons/917-rook-pawn.toml").replacen("id = \"", "id = \"own-", 1),
    );
    let mut lesson = lesson::read_own(&english).unwrap();
    lesson.translate(text);
    let messages = include_str!("../locales/en/home.ftl");
    assert!(text::message::entries::up_to_date(text, messages).len() <= text.len());
}

/// It can be sent to a terminal.
#[track_caller]
fn assert_harmless(text: &str) {
    let is_control = |c: char| c.is_control() && c != '\n';
    assert!(!text.contains(is_control), "{text:?}");
}
