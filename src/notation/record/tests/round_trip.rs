//! Seeded records through every format, whole and damaged.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::super::*;
use super::{all, one};
use crate::shogi::Color;
use crate::shogi::testing::{random_game, random_skirmish, seeded};

const FORMATS: [Format; 7] = [
    Format::Kif,
    Format::Ki2,
    Format::Csa,
    Format::Jkf,
    Format::Sfen,
    Format::Usi,
    Format::Json,
];

pub(super) const ENDINGS: [Ending; 24] = [
    Ending::Resigned,
    Ending::Mated,
    Ending::OutOfTime,
    Ending::Declared,
    Ending::Repetition,
    Ending::PerpetualCheck(Color::Black),
    Ending::PerpetualCheck(Color::White),
    Ending::Foul(Color::Black),
    Ending::Foul(Color::White),
    Ending::Impasse,
    Ending::Drawn,
    Ending::WonByDefault,
    Ending::LostByDefault,
    Ending::Interrupted,
    Ending::Sealed,
    Ending::NoMate,
    Ending::MoveLimit,
    Ending::Try,
    Ending::Won(Color::Black),
    Ending::Won(Color::White),
    Ending::Disconnected,
    Ending::TakenBack,
    Ending::Error,
    Ending::Unknown,
];

fn random_branch(rng: &mut ChaCha8Rng, path: &mut Vec<Position>, plies: usize) -> Branch {
    let mut branch = Branch {
        after: path.len() - 1,
        ending: ENDINGS.choose(rng).copied(),
        ..Branch::default()
    };
    while let Some(&mv) = path[path.len() - 1].legal_moves().choose(rng)
        && branch.steps.len() < plies
    {
        path.push(path[path.len() - 1].after(mv));
        let notes = match rng.random_range(0..20) {
            0 => vec![Note::Comment("好手, ▲７六歩：1 まで".into())],
            1 => vec![Note::Bookmark("ここ".into())],
            _ => Vec::new(),
        };
        let time = Some(Duration::from_secs(rng.random_range(0..5000)));
        branch.steps.push(Step { mv, time, notes });
    }
    branch
}

fn random_record(rng: &mut ChaCha8Rng) -> Record {
    let start = match rng.random_range(0..4) {
        0 => Handicap::ALL.choose(rng).unwrap().position(),
        1 => random_game(rng, 120).choose(rng).unwrap().clone(),
        2 => random_skirmish(rng, false),
        _ => random_skirmish(rng, true)
            .setup()
            .swapped()
            .validate()
            .unwrap(),
    };
    let mut path = vec![start.clone()];
    let mut record = Record::new(start, &[]);
    record.players[Color::White] = Some("Zoë, 2 dan".into());
    record.add_header(Record::STARTED, "2027/03/10 09:30:00");
    record.add_header(Record::TITLE, "第１番");
    record.main = random_branch(rng, &mut path, 150);
    for _ in 0..4 {
        path.truncate(rng.random_range(1..=path.len()));
        record.variations.push(random_branch(rng, &mut path, 8));
    }
    record
}

#[test]
fn random_records_survive_every_format() {
    let rng = &mut seeded(7);
    for _ in 0..150 {
        let mut record = random_record(rng);
        for format in FORMATS {
            let copy = one(&format.write(&record, Encoding::Utf8));
            assert_eq!((&copy.start, copy.moves()), (&record.start, record.moves()));
        }
        assert_eq!(one(&Format::Kif.write(&record, Encoding::Utf8)), record);
        assert_eq!(one(&Format::Jkf.write(&record, Encoding::Utf8)), record);
        let branches = record.variations.iter_mut().chain([&mut record.main]);
        branches
            .flat_map(|it| &mut it.steps)
            .for_each(|step| step.time = None);
        assert_eq!(one(&Format::Ki2.write(&record, Encoding::Utf8)), record);
    }
}

#[test]
fn records_in_one_file_stay_apart() {
    let rng = &mut seeded(8);
    let mut records: Vec<_> = (0..30).map(|_| random_record(rng)).collect();
    for (index, record) in records.iter_mut().enumerate() {
        match index % 5 {
            0 | 1 => *record = Record::new(record.start.clone(), &[]),
            2 => (record.main, record.variations) = Default::default(),
            _ => {}
        }
    }
    records.splice(3..3, vec![Record::new(Position::start(), &[]); 2]);
    for format in FORMATS {
        let written: Vec<_> = (records.iter())
            .map(|it| format.write(it, Encoding::Utf8))
            .collect();
        let apart: Vec<_> = written.iter().map(|text| one(text)).collect();
        assert_eq!(all(&written.join(format.separator())), apart, "{format:?}");
    }
}

#[test]
fn each_format_names_what_it_loses() {
    let mut record = random_record(&mut seeded(1));
    record.main.ending = Some(Ending::Resigned);
    record.main.notes = vec![Note::Comment("a".into()), Note::Bookmark("b".into())];
    let title = Loss::Header(Record::TITLE.into());
    assert_eq!(Format::Kif.losses(&record), []);
    assert_eq!(Format::Jkf.losses(&record), []);
    assert_eq!(Format::Ki2.losses(&record), [Loss::Times]);
    assert_eq!(
        Format::Csa.losses(&record),
        [Loss::Variations, Loss::Bookmarks, title]
    );
    assert_eq!(Format::Usi.losses(&record).len(), 8);
}

#[test]
fn a_damaged_record_never_panics_and_what_is_read_can_be_written() {
    let rng = &mut seeded(9);
    let signs: Vec<_> = "\n |+-*&'/,:：()019▲△同成打十v・歩玉手の変化PT%"
        .chars()
        .collect();
    for _ in 0..60 {
        let mut record = random_record(rng);
        record.main.steps.truncate(6);
        record.variations.retain(|branch| branch.after == 0);
        for format in FORMATS {
            let whole: Vec<_> = format.write(&record, Encoding::Utf8).chars().collect();
            for _ in 0..15 {
                let mut text = whole.clone();
                let at = rng.random_range(0..text.len());
                let end = text.len().min(at + rng.random_range(0..4));
                text.splice(at..end, signs.sample(rng, 2).copied());
                for reading in Record::read_all(&String::from_iter(text)).flatten() {
                    let copy = one(&Format::Kif.write(&reading.record, Encoding::Utf8));
                    assert_eq!(copy.moves(), reading.record.moves());
                }
            }
        }
    }
}
