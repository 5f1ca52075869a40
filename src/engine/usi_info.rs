//! What a USI engine's `info` lines say of a position.

use std::collections::BTreeMap;

use super::analysis::{Analysis, Score, Variation};
use crate::shogi::Position;

/// The latest that it has said of each of its lines.
#[derive(Default)]
pub(crate) struct Info {
    lines: BTreeMap<usize, Variation>,
    depth: u8,
    nodes: u64,
}

impl Info {
    /// A line is kept as far as it is legal. A score that is only a bound replaces nothing.
    pub(crate) fn take(&mut self, position: &Position, line: &str) -> Option<()> {
        let words = line.strip_prefix("info ")?.split_whitespace();
        let words = Vec::from_iter(words.take_while(|&word| word != "string"));
        let after = |name| Some(&words[words.iter().position(|&word| word == name)? + 1..]);
        let number = |name| after(name)?.first()?.parse::<u64>().ok();
        self.nodes = number("nodes").unwrap_or(self.nodes);
        self.depth = number("depth").map_or(self.depth, |it| it.try_into().unwrap_or(u8::MAX));
        let score = match after("score")? {
            ["cp", points, ..] => Score::Points(points.parse().ok()?),
            ["mate", plies, ..] if plies.starts_with('-') => Score::Losing,
            ["mate", ..] => Score::Winning,
            _ => return None,
        };
        let legal = after("pv")?.iter().scan(position.clone(), |at, word| {
            let mv = word.parse().ok()?;
            *at = at.play(mv).ok()?;
            Some(mv)
        });
        let variation = Variation::new(score, legal.collect());
        let index = number("multipv").unwrap_or(1).try_into().ok()?;
        let is_bound = words.iter().any(|word| word.ends_with("bound"));
        if !(variation.moves.is_empty() || is_bound && self.lines.contains_key(&index)) {
            self.lines.insert(index, variation);
        }
        Some(())
    }

    pub(crate) fn into_analysis(self, lines: usize) -> Option<Analysis> {
        let mut variations: Vec<Variation> = Vec::new();
        // A round that was cut short may have moved a line up, and left its old place as it was.
        for line in self.lines.into_values().take(lines) {
            if variations.iter().all(|it| it.moves[0] != line.moves[0]) {
                variations.push(line);
            }
        }
        (!variations.is_empty()).then_some(Analysis {
            variations,
            depth: self.depth,
            nodes: self.nodes,
        })
    }
}

#[test]
fn only_what_is_exact_and_legal_is_kept() {
    let (mut info, position) = (Info::default(), Position::start());
    for line in [
        "info depth 1 score cp 5 pv 1g1f",
        "info depth 2 multipv 1 score cp 40 nodes 90 pv 7g7f 3c3d 7f7a 2g2f",
        "info depth 2 multipv 2 score mate -4 pv 2g2f",
        "info depth 3 multipv 1 score cp 900 lowerbound pv 9g9f",
        "info multipv 2 score cp 1 pv 5e5d",
        "info string score cp 7 pv 1g1f",
        "info score cp",
    ] {
        info.take(&position, line);
    }
    let line =
        |score, moves: &str| Variation::new(score, moves.split(' ').flat_map(str::parse).collect());
    let variations = vec![
        line(Score::Points(40), "7g7f 3c3d"),
        line(Score::Losing, "2g2f"),
    ];
    let (depth, nodes) = (3, 90);
    assert_eq!(
        info.into_analysis(2),
        Some(Analysis {
            variations,
            depth,
            nodes
        })
    );
}
