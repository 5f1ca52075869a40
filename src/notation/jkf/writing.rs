use serde::Serializer;
use serde_json::value::{RawValue, to_raw_value};

use super::{Cell, Drawn, Entry, Initial, OTHER, PRESETS, Place, Played, RELATIVE};
use super::{Side, Time, Times};
use crate::notation::csa::{code, write_ending};
use crate::notation::japanese::{self, player_word};
use crate::notation::record::{Branch, Handicap, Note, Reached, Record};
use crate::shogi::{Color, Kind, Move, Position, Square};

/// Its forks are already text, so that deep ones take no stack.
type Written = Entry<Box<RawValue>>;

#[derive(serde::Serialize)]
struct Document {
    #[serde(serialize_with = "as_map")]
    header: Vec<(String, String)>,
    initial: Initial,
    moves: Vec<Written>,
}

fn as_map<S: Serializer>(pairs: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, value)| (name, value)))
}

/// A name that comes twice gets both values, a line each.
fn header(record: &Record) -> Vec<(String, String)> {
    let players = Color::ALL.into_iter().filter_map(|color| {
        let name = player_word(color, record.is_handicap_game());
        Some((name, record.players[color].as_ref()?))
    });
    let all = record.headers.iter().map(|(name, value)| (&**name, value));
    let (mut header, mut places) = (Vec::new(), std::collections::HashMap::new());
    for (name, value) in all.chain(players) {
        let place = *places.entry(name).or_insert(header.len());
        match header.get_mut(place) {
            Some((_, values)) => *values += &*format!("\n{value}"),
            None => header.push((name.to_owned(), value.clone())),
        }
    }
    header
}

fn initial(start: &Position) -> Initial {
    if let Some(handicap) = Handicap::of(start).filter(|it| it.is_widely_known()) {
        let preset = PRESETS[handicap as usize].to_owned();
        return Initial { preset, data: None };
    }
    let mut board: [[Cell; 9]; 9] = Default::default();
    for (square, piece) in start.setup().pieces() {
        board.as_flattened_mut()[square.index()] = Cell {
            color: Some(Side(piece.color)),
            kind: Some(code(piece.kind).to_owned()),
        };
    }
    let hands = Color::ALL.map(|color| {
        let held = |kind| (code(kind).to_owned(), start.hand(color).count(kind).into());
        Kind::IN_HAND.map(held).into()
    });
    let color = Side(start.turn());
    Initial {
        preset: OTHER.to_owned(),
        data: Some(Drawn {
            color,
            board,
            hands,
        }),
    }
}

fn played(Reached { position, previous }: &Reached, mv: Move) -> Played {
    let place = |square: Square| Place {
        x: square.file(),
        y: square.rank(),
    };
    let in_kanji = japanese::write(position, mv, None);
    let signs = RELATIVE.iter().filter(|(_, sign)| in_kanji.contains(*sign));
    let relative: String = signs.map(|(letter, _)| letter).collect();
    Played {
        color: Some(Side(position.turn())),
        from: mv.origin().map(place),
        to: Some(place(mv.to())),
        piece: position.moved_kind(mv).map_or("", code).to_owned(),
        same: (*previous == Some(mv.to())).then_some(true),
        promote: (in_kanji.ends_with('成')).then(|| !in_kanji.ends_with("不成")),
        capture: position.kind_at(mv.to()).map(|kind| code(kind).to_owned()),
        relative: Some(relative).filter(|letters| !letters.is_empty()),
    }
}

fn times(spent: u64, total: u64) -> Times {
    let small = |number| u32::try_from(number).unwrap_or(u32::MAX);
    let time = |h: Option<u64>, m, seconds: u64| Time {
        h: h.map(small),
        m: small(m),
        s: small(seconds % 60),
    };
    Times {
        now: time(None, spent / 60, spent),
        total: time(Some(total / 3600), total / 60 % 60, total),
    }
}

fn with_notes(notes: &[Note]) -> Written {
    let comments = notes.iter().map(|note| match note {
        Note::Comment(text) => text.clone(),
        Note::Bookmark(name) => format!("&{name}"),
    });
    Entry {
        mv: None,
        special: None,
        time: None,
        comments: (!notes.is_empty()).then(|| comments.collect()),
        forks: None,
    }
}

/// An element for what is said before the moves, one for each move, and one for the ending.
fn entries(branch: &Branch, reached: &[Reached], totals: &[u64]) -> Vec<Written> {
    let (special, remarks) = write_ending(branch, &reached[branch.steps.len()].position);
    let after = |plies, notes: &[Note]| match plies == branch.steps.len() {
        true => with_notes(&[notes, &remarks].concat()),
        false => with_notes(notes),
    };
    let mut entries = vec![after(0, &branch.notes)];
    for ((step, at), &total) in branch.steps.iter().zip(reached).zip(totals) {
        entries.push(Entry {
            mv: Some(played(at, step.mv)),
            time: step.time.map(|spent| times(spent.as_secs(), total)),
            ..after(entries.len(), &step.notes)
        });
    }
    entries.push(Entry {
        special,
        ..with_notes(&[])
    });
    entries
}

fn is_empty(entry: &Written) -> bool {
    entry.mv.is_none()
        && entry.special.is_none()
        && entry.comments.is_none()
        && entry.forks.is_none()
}

/// They were hung there from the last to the first.
fn put_forks_in_order(line: &mut [Written]) {
    let forks = line.iter_mut().filter_map(|entry| entry.forks.as_mut());
    forks.for_each(|forks| forks.reverse());
}

pub(crate) fn write(record: &Record) -> String {
    let (totals, mut lines) = (record.total_times(), Vec::new());
    record.walk(|index, branch, reached| {
        lines.push((branch.after, entries(branch, reached, &totals[index])));
    });
    // A variation comes after its parent, so from the last one back each is whole when it is hung there.
    for parent in record.parents().into_iter().rev() {
        let (after, mut line) = lines.pop().expect("each variation has its line");
        put_forks_in_order(&mut line);
        line.retain(|entry| !is_empty(entry));
        let (parent_after, entries) = &mut lines[parent];
        let forks = entries[after - *parent_after + 1]
            .forks
            .get_or_insert_default();
        forks.push(to_raw_value(&line).expect("its keys are all strings"));
    }
    let (_, mut moves) = lines.swap_remove(0);
    put_forks_in_order(&mut moves);
    moves.pop_if(|last| is_empty(last));
    let document = Document {
        header: header(record),
        initial: initial(&record.start),
        moves,
    };
    serde_json::to_string(&document).expect("its keys are all strings") + "\n"
}
