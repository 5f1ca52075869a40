use super::board::{self, write_place};
use super::{HEADERS, code, is_header_name, sign, write_ending};
use crate::notation::record::{Encoding, Note, Record};
use crate::shogi::Color;

fn comments(notes: &[Note], encoding: Encoding) -> String {
    let comments = notes.iter().filter_map(Note::comment);
    comments
        .map(|text| format!("'*{}\n", encoding.escape(text)))
        .collect()
}

fn header(name: &str, value: &str) -> Option<String> {
    let known = HEADERS.into_iter().find(|&(_, kif)| kif == name);
    let name = known.map_or(name, |(csa, _)| csa);
    is_header_name(name).then(|| format!("${name}:{value}\n"))
}

pub(crate) fn write(record: &Record, encoding: Encoding) -> String {
    let mut text = String::from(match encoding {
        Encoding::Utf8 => "'CSA encoding=UTF-8\nV3.0\n",
        Encoding::ShiftJis => "'CSA encoding=SHIFT_JIS\nV3.0\n",
    });
    for color in Color::ALL {
        if let Some(name) = &record.players[color] {
            text += &format!("N{}{}\n", sign(color), encoding.escape(name));
        }
    }
    text.extend(
        record
            .headers
            .iter()
            .filter_map(|(name, value)| header(name, &encoding.escape(value))),
    );
    text += &board::write(&record.start);
    text += &comments(&record.main.notes, encoding);
    let mut position = record.start.clone();
    for step in &record.main.steps {
        let (mover, to) = (sign(position.turn()), step.mv.to());
        position.apply(step.mv);
        let (from, piece) = (
            write_place(step.mv.origin()),
            position.kind_at(to).map_or("", code),
        );
        text += &format!("{mover}{from}{}{piece}\n", write_place(Some(to)));
        if let Some(time) = step.time {
            text += &format!("T{}\n", time.as_millis() as f64 / 1000.0);
        }
        text += &comments(&step.notes, encoding);
    }
    let (word, remarks) = write_ending(&record.main, &position);
    text += &comments(&remarks, encoding);
    if let Some(word) = word {
        text += &format!("%{word}\n");
    }
    text
}
