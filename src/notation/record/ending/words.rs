//! The Japanese words for how a line ends. Every format falls back on them, in a comment, for an
//! ending that it has no word of its own for.

use super::Ending;
use crate::notation::japanese::{looks_like_a_move, player, player_word, take_kind};
use crate::shogi::{Color, Position};

/// So many of [`table`]'s first words are the ones that KIF defines.
const STANDARD: usize = 13;
/// 81Dojo ends a record with a comment such as `時間切れにて終局`.
const REMARK: &str = "にて終局";

/// The first word for an ending is the one that is written.
fn table(turn: Color, checker: Color) -> [(&'static str, Ending); 39] {
    [
        ("投了", Ending::Resigned),
        ("詰み", Ending::Mated),
        ("不詰", Ending::NoMate),
        ("切れ負け", Ending::OutOfTime),
        ("入玉勝ち", Ending::Declared),
        ("千日手", Ending::Repetition),
        ("反則勝ち", Ending::Foul(!turn)),
        ("反則負け", Ending::Foul(turn)),
        ("持将棋", Ending::Impasse),
        ("不戦勝", Ending::WonByDefault),
        ("不戦敗", Ending::LostByDefault),
        ("中断", Ending::Interrupted),
        ("封じ手", Ending::Sealed),
        ("引き分け", Ending::Drawn),
        ("引分", Ending::Drawn),
        ("最大手数", Ending::MoveLimit),
        ("トライ", Ending::Try),
        ("接続切れ", Ending::Disconnected),
        ("切断", Ending::Disconnected),
        ("待った", Ending::TakenBack),
        ("エラー", Ending::Error),
        ("詰", Ending::Mated),
        ("詰め", Ending::Mated),
        ("時間切れ", Ending::OutOfTime),
        ("Time-up", Ending::OutOfTime),
        ("入玉宣言", Ending::Declared),
        ("宣言勝ち", Ending::Declared),
        ("勝ち宣言", Ending::Declared),
        ("27点宣言勝ち", Ending::Declared),
        ("連続王手", Ending::PerpetualCheck(checker)),
        ("連続王手の千日手", Ending::PerpetualCheck(checker)),
        ("王手千日手", Ending::PerpetualCheck(checker)),
        // Every move that is kept is legal, so the foul is the move that would come next.
        ("反則", Ending::Foul(turn)),
        ("反則手", Ending::Foul(turn)),
        ("二歩", Ending::Foul(turn)),
        ("王手放置", Ending::Foul(turn)),
        ("打ち歩詰", Ending::Foul(turn)),
        ("打歩詰", Ending::Foul(turn)),
        ("不明", Ending::Unknown),
    ]
}

/// Who gave the checks, if this position ends a perpetual check.
pub(crate) fn checker(end: &Position) -> Color {
    match end.in_check() {
        true => !end.turn(),
        false => end.turn(),
    }
}

fn index_of(word: &str) -> Option<usize> {
    let mut all = table(Color::Black, Color::Black).into_iter();
    all.position(|(known, _)| known == word)
}

pub(crate) fn is_known(word: &str) -> bool {
    index_of(word).is_some()
}

pub(crate) fn is_standard(word: &str) -> bool {
    index_of(word).is_some_and(|index| index < STANDARD)
}

/// Can this normalised text stand where a move could, and not be taken for a damaged one?
pub(crate) fn could_be_one(word: &str) -> bool {
    let has_square = word.contains(|c: char| c.is_ascii_digit()) && !word.contains(['点', '手']);
    let last = word.char_indices().last().map_or("", |(at, _)| &word[at..]);
    let ends_as_a_move = take_kind(last).is_some() || ["", "打", "成", "+"].contains(&last);
    let mut known = table(Color::Black, Color::Black).into_iter();
    let begins_as_one = known.any(|(known, _)| word.starts_with(known));
    !looks_like_a_move(word) && (begins_as_one || !(has_square || ends_as_a_move))
}

/// The winner, if a text names a player. `kind` is what its other words say.
fn named_winner(text: &str, kind: Option<Ending>) -> Option<Color> {
    let name = |at: usize| player(text.get(at..at + "先手".len())?);
    let mut names = text
        .char_indices()
        .filter_map(|(at, _)| Some((at, name(at)?)));
    let (first_at, first) = names.next()?;
    let won_at = text.rfind('勝').filter(|&at| at > first_at);
    match (won_at, kind) {
        (Some(won_at), _) => {
            let nearer = names.take_while(|&(at, _)| at < won_at).last();
            Some(nearer.map_or(first, |(_, color)| color))
        }
        (_, Some(Ending::Declared | Ending::Try)) => Some(first),
        (_, Some(Ending::Resigned | Ending::OutOfTime)) => Some(!first),
        (_, Some(Ending::Foul(_) | Ending::PerpetualCheck(_))) => Some(!first),
        _ => text.contains(['負', '敗']).then_some(!first),
    }
}

/// What a word or a phrase says of a line that stops at `end`.
pub(crate) fn read(text: &str, end: &Position) -> Ending {
    let turn = end.turn();
    // 詰 also begins words that are no ending, such as 詰将棋 and 詰めろ.
    let found = table(turn, checker(end))
        .into_iter()
        .filter(|(word, _)| match *word {
            "詰" | "詰め" => text.ends_with(word),
            _ => text.contains(word),
        });
    let telling =
        |&(word, kind): &(&str, Ending)| (matches!(kind, Ending::PerpetualCheck(_)), word.len());
    let kind = found.max_by_key(telling).map(|(_, kind)| kind);
    let Some(winner) = named_winner(text, kind) else {
        return kind.unwrap_or(Ending::Unknown);
    };
    let is_plain_win = text.strip_suffix("の勝ち").and_then(player).is_some();
    match kind {
        Some(Ending::PerpetualCheck(_)) => Ending::PerpetualCheck(!winner),
        Some(Ending::Foul(_)) => Ending::Foul(!winner),
        Some(kind) if kind.winner(turn) == Some(winner) => kind,
        None if is_plain_win && winner != turn => Ending::Resigned,
        _ => Ending::Won(winner),
    }
}

/// The words that [`read`] takes for exactly this ending.
pub(crate) fn exact(ending: Ending, turn: Color) -> String {
    match ending {
        Ending::PerpetualCheck(loser) => format!("{}の連続王手の千日手", player_word(loser, false)),
        Ending::Won(winner) => format!("{}勝ち", player_word(winner, false)),
        _ => {
            let mut all = table(turn, turn).into_iter();
            let found = all.find(|&(_, named)| named == ending);
            found.map_or("不明", |(word, _)| word).to_owned()
        }
    }
}

/// The comment that holds an ending's word.
pub(crate) fn remark(word: &str) -> String {
    format!("「{word}」{REMARK}")
}

/// The word in such a comment.
pub(crate) fn in_remark(comment: &str) -> Option<&str> {
    let quoted = comment.strip_suffix(REMARK)?;
    quoted.strip_prefix('「')?.strip_suffix('」')
}

/// The same as 81Dojo writes it, which anybody's comment might resemble.
pub(crate) fn in_bare_remark(comment: &str) -> Option<&str> {
    comment.strip_suffix(REMARK).filter(|word| is_known(word))
}
