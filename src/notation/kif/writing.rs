use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::{board, endings, player_word};
use crate::notation::japanese;
use crate::notation::record::{Branch, Encoding, Handicap, Note, Record, Stop};
use crate::shogi::{Color, Move};

const MOVES_A_LINE: usize = 6;

fn is_handicap(record: &Record) -> bool {
    Handicap::of(&record.start).is_some_and(|handicap| handicap != Handicap::Even)
}

/// Everything above the moves.
fn head(format: &str, record: &Record, encoding: Encoding) -> String {
    let encoding = match encoding {
        Encoding::Utf8 => "UTF-8",
        Encoding::ShiftJis => "Shift_JIS",
    };
    let mut text = format!("#{format} version=2.0 encoding={encoding}\n");
    for (name, value) in &record.headers {
        text += &format!("{name}：{value}\n");
    }
    text += &match Handicap::of(&record.start) {
        Some(handicap) => format!("手合割：{}\n", handicap.japanese()),
        None => board::write(&record.start),
    };
    for color in Color::ALL {
        if let Some(name) = &record.players[color] {
            text += &format!("{}：{name}\n", player_word(color, is_handicap(record)));
        }
    }
    text
}

fn notes(notes: &[Note]) -> String {
    let lines = notes.iter().map(|note| match note {
        Note::Comment(text) => format!("*{text}\n"),
        Note::Bookmark(text) => format!("&{text}\n"),
    });
    lines.collect()
}

/// Each branch between its heading and its summary. `list` writes the moves of the branch with that index.
fn branches(record: &Record, mut list: impl FnMut(usize, &Branch, &[Stop]) -> String) -> String {
    let (mut text, mut index) = (String::new(), 0);
    record.walk(|branch, stops| {
        if index > 0 {
            text += &format!("\n変化：{}手\n", branch.after + 1);
        }
        text += &notes(&branch.notes);
        text += &list(index, branch, stops);
        if let Some(ending) = branch.ending {
            let plies = branch.steps.len();
            let turn = stops[plies].position.turn();
            text += &endings::summary(ending, branch.after + plies, turn, is_handicap(record));
        }
        index += 1;
    });
    text
}

fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width_cjk()))
}

/// The moves to which a later variation is an alternative, as a branch's index and the plies before the move.
fn forks(record: &Record) -> HashSet<(usize, usize)> {
    let mut path: Vec<(usize, usize)> = Vec::new();
    let mut forks = HashSet::new();
    for (index, branch) in record.branches().enumerate() {
        path.truncate(path.partition_point(|&(_, after)| after <= branch.after));
        forks.extend(path.last().map(|&(parent, _)| (parent, branch.after)));
        path.push((index, branch.after));
    }
    forks
}

fn kif_move(stop: &Stop, mv: Move) -> String {
    let to = match stop.previous == Some(mv.to()) {
        true => "同　".to_owned(),
        false => japanese::square(mv.to()),
    };
    let name = stop.position.moved_kind(mv).map_or("", japanese::name);
    match mv {
        Move::Drop { .. } => format!("{to}{name}打"),
        Move::Board { from, promote, .. } => {
            let promotion = if promote { "成" } else { "" };
            format!("{to}{name}{promotion}({}{})", from.file(), from.rank())
        }
    }
}

pub(in crate::notation) fn write_kif(record: &Record, encoding: Encoding) -> String {
    let forks = forks(record);
    // The seconds that the mover has spent in all, after each move of the current path.
    let mut totals: Vec<u64> = Vec::new();
    let moves = branches(record, |index, branch, stops| {
        totals.truncate(branch.after);
        let line = |ply: usize, written: &str| {
            let fork = if forks.contains(&(index, ply)) {
                "+"
            } else {
                ""
            };
            format!("{:>4} {written}{fork}\n", ply + 1)
        };
        let mut text = String::new();
        for ((ply, step), stop) in (branch.after..).zip(&branch.steps).zip(stops) {
            let mut written = kif_move(stop, step.mv);
            let spent = step.time.unwrap_or_default().as_secs();
            let total = spent + ply.checked_sub(2).map_or(0, |before| totals[before]);
            totals.push(total);
            if step.time.is_some() {
                let spent = format!("{:>2}:{:02}", spent / 60, spent % 60);
                let (hours, minutes, seconds) = (total / 3600, total / 60 % 60, total % 60);
                written = padded(&written, 13);
                written += &format!("({spent}/{hours:02}:{minutes:02}:{seconds:02})");
            }
            text += &line(ply, &written);
            text += &notes(&step.notes);
        }
        if let Some(ending) = branch.ending {
            let turn = stops[branch.steps.len()].position.turn();
            text += &line(totals.len(), endings::word(ending, turn));
        }
        text
    });
    head("KIF", record, encoding) + "手数----指手---------消費時間--\n" + &moves
}

fn ki2_move(stop: &Stop, mv: Move) -> String {
    let written = japanese::write(&stop.position, mv, stop.previous);
    match written.chars().count() {
        3 => written.replace('同', "同　"),
        _ => written,
    }
}

pub(in crate::notation) fn write_ki2(record: &Record, encoding: Encoding) -> String {
    let moves = branches(record, |_, branch, stops| {
        let played: Vec<_> = branch.steps.iter().zip(stops).collect();
        let mut text = String::new();
        for run in played.split_inclusive(|(step, _)| !step.notes.is_empty()) {
            for row in run.chunks(MOVES_A_LINE) {
                let cells = row
                    .iter()
                    .map(|(step, stop)| padded(&ki2_move(stop, step.mv), 12));
                text += cells.collect::<String>().trim_end();
                text.push('\n');
            }
            text += &notes(&run[run.len() - 1].0.notes);
        }
        text
    });
    head("KI2", record, encoding) + "\n" + &moves
}
