//! The words for how a line ends: one in KIF's list of moves, and the `まで…` sentence of both formats.

use super::{player, player_word};
use crate::notation::record::Ending;
use crate::shogi::Color;

const PERPETUAL: &str = "連続王手の千日手";

/// The first word for an ending is the one that is written.
fn words(turn: Color) -> [(&'static str, Ending); 21] {
    [
        ("投了", Ending::Resigned),
        ("不詰", Ending::NoMate),
        ("詰み", Ending::Mated),
        ("切れ負け", Ending::OutOfTime),
        ("時間切れ", Ending::OutOfTime),
        ("Time-up", Ending::OutOfTime),
        ("入玉勝ち", Ending::Declared),
        ("入玉宣言", Ending::Declared),
        ("宣言勝ち", Ending::Declared),
        ("勝ち宣言", Ending::Declared),
        ("千日手", Ending::Repetition),
        ("反則勝ち", Ending::Foul(!turn)),
        ("反則負け", Ending::Foul(turn)),
        ("持将棋", Ending::Impasse),
        ("引き分け", Ending::Drawn),
        ("最大手数", Ending::Drawn),
        ("不戦勝", Ending::WonByDefault),
        ("不戦敗", Ending::LostByDefault),
        ("中断", Ending::Interrupted),
        ("接続切れ", Ending::Interrupted),
        ("封じ手", Ending::Sealed),
    ]
}

pub(super) fn read_word(text: &str, turn: Color) -> Option<Ending> {
    let found = words(turn)
        .into_iter()
        .find(|(word, _)| text.starts_with(word));
    found.map(|(_, ending)| ending)
}

pub(super) fn word(ending: Ending, turn: Color) -> &'static str {
    let ending = match ending {
        Ending::PerpetualCheck(loser) => Ending::Foul(loser),
        other => other,
    };
    let found = words(turn).into_iter().find(|&(_, named)| named == ending);
    found.map_or("中断", |(word, _)| word)
}

pub(super) fn read_summary(text: &str, turn: Color) -> Option<Ending> {
    let mut names = text.match_indices("手の");
    let named = names.find_map(|(at, _)| player(text.get(at.checked_sub(3)?..at + 3)?));
    let loser = named.map(|named| {
        if text.contains("勝ち") {
            !named
        } else {
            named
        }
    });
    match loser {
        Some(loser) if text.contains("連続王手") => return Some(Ending::PerpetualCheck(loser)),
        Some(loser) if text.contains("反則") => return Some(Ending::Foul(loser)),
        _ => {}
    }
    match words(turn)
        .into_iter()
        .find(|(word, _)| text.contains(word))
    {
        Some((_, ending)) => Some(ending),
        None if text.contains('詰') => Some(Ending::Mated),
        None => (loser == Some(turn)).then_some(Ending::Resigned),
    }
}

pub(super) fn summary(ending: Ending, plies: usize, turn: Color, handicap: bool) -> String {
    let name = |color| player_word(color, handicap);
    let outcome = match (ending, ending.winner(turn)) {
        (Ending::Resigned, Some(winner)) => format!("{}の勝ち", name(winner)),
        (Ending::OutOfTime, Some(winner)) => format!("時間切れにより{}の勝ち", name(winner)),
        (Ending::Foul(loser), _) => format!("{}の反則負け", name(loser)),
        (Ending::PerpetualCheck(loser), _) => format!("{}の反則負け（{PERPETUAL}）", name(loser)),
        _ => word(ending, turn).to_owned(),
    };
    format!("まで{plies}手で{outcome}\n")
}
