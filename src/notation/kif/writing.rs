use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::board;
use super::line::Line;
use crate::notation::japanese::{self, player, player_word};
use crate::notation::record::{
    Branch, Encoding, Ending, Handicap, Note, Reached, Record, ending_words,
};
use crate::shogi::{Color, Move};

/// Counted from the start of the move.
const TIME_COLUMN: usize = 13;

/// A name that only some programs know comes with a diagram, which the others read instead.
fn start(record: &Record) -> String {
    let diagram = || board::write(&record.start, record.is_handicap_game());
    let name = |handicap: Handicap| format!("手合割：{}\n", handicap.japanese());
    match Handicap::of(&record.start) {
        // cshogi refuses a file with one of these names.
        None | Some(Handicap::LeftSevenPieces | Handicap::RightSevenPieces) => diagram(),
        Some(handicap) if handicap.is_widely_known() => name(handicap),
        Some(handicap) => name(handicap) + &diagram(),
    }
}

/// Everything above the moves.
fn head(format: &str, record: &Record, encoding: Encoding) -> String {
    let declared = match encoding {
        Encoding::Utf8 => "UTF-8",
        Encoding::ShiftJis => "Shift_JIS",
    };
    let mut text = format!("#{format} version=2.0 encoding={declared}\n");
    for (name, value) in &record.headers {
        let name = encoding.escape(name);
        let line = format!("{name}：{}", encoding.escape(value));
        // Another format's header may have a name that means something else here.
        let is_header = matches!(Line::of(&line), Line::Header(read, _) if read == name);
        let sign = if is_header && player(&name).is_none() {
            ""
        } else {
            "*"
        };
        text += &format!("{sign}{line}\n");
    }
    text += &start(record);
    for color in Color::ALL {
        if let Some(name) = &record.players[color] {
            let player = player_word(color, record.is_handicap_game());
            text += &format!("{player}：{}\n", encoding.escape(name));
        }
    }
    text
}

fn notes(notes: &[Note], encoding: Encoding) -> String {
    let lines = notes.iter().map(|note| match note {
        Note::Comment(text) => format!("*{}\n", encoding.escape(text)),
        Note::Bookmark(text) => format!("&{}\n", encoding.escape(text)),
    });
    lines.collect()
}

/// Other programs take a perpetual check for a draw unless it is called a foul.
fn nearest(ending: Ending) -> Ending {
    match ending {
        Ending::PerpetualCheck(loser) => Ending::Foul(loser),
        other => other,
    }
}

/// The record's own word for the ending if it would be read back, or else the usual one.
fn word(branch: &Branch, ending: Ending, turn: Color, encoding: Encoding) -> String {
    let fits = |word: &String| {
        ending_words::could_be_one(word)
            && encoding.escape(word) == *word
            && word.starts_with(char::is_alphanumeric)
            && !word.contains([':', '：', '。'])
    };
    let own = branch.ending_word.clone().filter(fits);
    own.unwrap_or_else(|| ending_words::exact(nearest(ending), turn))
}

/// What follows `まで…手で`. Other programs take a foul to be said of the player to move, whoever is named.
fn outcome(ending: Ending, word: &str, turn: Color, handicap: bool) -> String {
    let name = |color| player_word(color, handicap);
    let usual = ending_words::exact(nearest(ending), turn);
    match nearest(ending) {
        Ending::Resigned => format!("{}の勝ち", name(!turn)),
        Ending::OutOfTime => format!("時間切れにより{}の勝ち", name(!turn)),
        Ending::Foul(_) | Ending::Declared => format!("{}の{usual}", name(turn)),
        Ending::Won(winner) if winner == turn => format!("{}の勝ち", name(turn)),
        Ending::Unknown => word.to_owned(),
        _ => usual,
    }
}

/// Each branch between its heading and its summary. KIF has a `list`, and KI2 has none.
fn branches(record: &Record, encoding: Encoding, list: Option<&NumberedList>) -> String {
    let mut text = String::new();
    let (is_problem, handicap) = (record.is_problem(), record.is_handicap_game());
    record.walk(|index, branch, reached| {
        if index > 0 {
            text += &format!("\n変化：{}手\n", branch.after + 1);
        }
        text += &notes(&branch.notes, encoding);
        for (nth, (step, at)) in branch.steps.iter().zip(reached).enumerate() {
            text += &match list {
                Some(list) => list.move_line(index, branch, nth, at),
                None => ki2_move(at, step.mv) + "\n",
            };
            text += &notes(&step.notes, encoding);
        }
        if let Some(ending) = branch.ending {
            let plies = branch.after + branch.steps.len();
            let end = &reached[branch.steps.len()].position;
            let word = word(branch, ending, end.turn(), encoding);
            // A game's summary names the winner, where the list has told of the mate.
            let summed_up = match ending {
                Ending::Mated if list.is_some() && !is_problem => Ending::Resigned,
                ending => ending,
            };
            let outcome = outcome(summed_up, &word, end.turn(), handicap);
            let telling = if list.is_some() { &word } else { &outcome };
            let said = [telling, &outcome].map(|words| ending_words::read(words, end));
            let said = said.into_iter().find(|&it| it != Ending::Unknown);
            let remarks = branch.remarks(end, said.or(Some(Ending::Unknown)), telling);
            text += &notes(&remarks, encoding);
            text.extend(list.map(|list| list.line(index, plies, &word)));
            text += &format!("まで{plies}手で{outcome}\n");
        }
    });
    text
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

fn kif_move(at: &Reached, mv: Move) -> String {
    let to = match at.previous == Some(mv.to()) {
        true => "同　".to_owned(),
        false => japanese::square(mv.to()),
    };
    let name = at.position.moved_kind(mv).map_or("", japanese::name);
    match mv {
        Move::Drop { .. } => format!("{to}{name}打"),
        Move::Board { from, promote, .. } => {
            let promotion = if promote { "成" } else { "" };
            format!("{to}{name}{promotion}({}{})", from.file(), from.rank())
        }
    }
}

/// What KIF's lines show besides the moves.
struct NumberedList {
    forks: HashSet<(usize, usize)>,
    totals: Vec<Vec<u64>>,
}

impl NumberedList {
    /// The line of the branch with this index that comes after so many plies.
    fn line(&self, index: usize, plies: usize, written: &str) -> String {
        let is_fork = self.forks.contains(&(index, plies));
        let sign = if is_fork { "+" } else { "" };
        format!("{:>4} {written}{sign}\n", plies + 1)
    }

    fn move_line(&self, index: usize, branch: &Branch, nth: usize, at: &Reached) -> String {
        let step = &branch.steps[nth];
        let mut written = kif_move(at, step.mv);
        if let Some(spent) = step.time.map(|time| time.as_secs()) {
            let spent = format!("{:>2}:{:02}", spent / 60, spent % 60);
            let total = self.totals[index][nth];
            let (hours, minutes, seconds) = (total / 3600, total / 60 % 60, total % 60);
            written += &" ".repeat(TIME_COLUMN.saturating_sub(written.width_cjk()));
            written += &format!("({spent}/{hours:02}:{minutes:02}:{seconds:02})");
        }
        self.line(index, branch.after + nth, &written)
    }
}

pub(crate) fn write_kif(record: &Record, encoding: Encoding) -> String {
    let (forks, totals) = (forks(record), record.total_times());
    let moves = branches(record, encoding, Some(&NumberedList { forks, totals }));
    head("KIF", record, encoding) + "手数----指手---------消費時間--\n" + &moves
}

fn ki2_move(at: &Reached, mv: Move) -> String {
    let written = japanese::write(&at.position, mv, at.previous);
    match written.chars().count() {
        3 => written.replace('同', "同　"),
        _ => written,
    }
}

/// One move a line, since cshogi loses its place in a line of several.
pub(crate) fn write_ki2(record: &Record, encoding: Encoding) -> String {
    head("KI2", record, encoding) + "\n" + &branches(record, encoding, None)
}
