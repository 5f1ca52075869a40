//! A position drawn in text, as a teacher would type it and as the commands print it.

use super::PositionError;
use crate::shogi::Position;

/// Reads nine rows of SFEN letters with dots for empty squares, and optional lines such as
/// `Black: G 2P` and `White to move`. Frames and labels around the board are passed over.
pub(crate) fn read(text: &str) -> Result<Position, PositionError> {
    let (mut rows, mut hands, mut turn) = (Vec::new(), String::new(), 'b');
    let mut row_count = 0;
    for line in super::normalised(text).lines() {
        let line: String = line
            .chars()
            .filter(|&c| !c.is_whitespace() && c != '|')
            .collect();
        let lower = line.to_ascii_lowercase();
        match lower.trim_end_matches('.').split_once(':') {
            Some(("black" | "white", "" | "-" | "none" | "nothing")) => {}
            Some(("black", held)) => hands += &held.replace(',', "").to_ascii_uppercase(),
            Some(("white", held)) => hands += &held.replace(',', ""),
            _ if lower.starts_with("whitetomove") => turn = 'w',
            _ if lower.starts_with("blacktomove") || line == "987654321" => {}
            _ if line.chars().all(|c| matches!(c, '+' | '-')) => {}
            _ => {
                row_count += 1;
                rows.extend((row_count <= 9).then(|| row(&line, row_count - 1)));
            }
        }
    }
    let hands = if hands.is_empty() { "-" } else { &hands };
    if row_count != 9 {
        return Err(PositionError::RowCount(row_count));
    }
    format!("{} {turn} {hands}", rows.join("/")).parse()
}

/// The row as SFEN, without its rank's letter.
fn row(line: &str, index: usize) -> String {
    let squares = line.chars().filter(|&c| c != '+').count();
    let label = ('a'..='i').nth(index).filter(|_| squares == 10);
    let line = label
        .and_then(|label| line.strip_suffix(label))
        .unwrap_or(line);
    line.replace(['.', '·', '・'], "1")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_diagram_reads_and_a_short_one_is_refused() {
        let top = "\n  . . . . k . . . .\n.........\n・・・・+P・・・・\n";
        let whole = format!("{top}{}black : g, 2 p", ".........\n".repeat(6));
        assert_eq!(read(&whole), "4k4/9/4+P4/9/9/9/9/9/9 b G2P".parse());
        assert_eq!(read(top), Err(PositionError::RowCount(3)));
    }
}
