//! The starting position, from the lines above the moves.

use super::board::Diagram;
use super::line::Line;
use crate::notation::record::{Cause, Notice, RecordError, Span, lines_of, starts_named};
use crate::shogi::{Color, Position, Square};

/// One position that the record may start from.
pub(super) struct Start {
    pub(super) position: Position,
    /// Where the move before it arrived.
    pub(super) previous: Option<Square>,
    /// How many moves came before the diagram, if there is one.
    pub(super) played: Option<usize>,
    pub(super) assumed: Option<(Span, Notice)>,
}

/// Every start that the record may mean, the likeliest first. A diagram overrides the handicap's name.
pub(super) fn read(text: &str, part: Span) -> Result<Vec<Start>, RecordError> {
    let mut diagram = Diagram::default();
    let (mut name, mut turn, mut played, mut previous) = ((0..0, "平手"), None, 0, None);
    let (mut says_handicap, mut is_lishogi) = (false, false);
    for (span, written) in lines_of(text, part) {
        says_handicap |= written.starts_with("上手");
        match Line::of(written) {
            Line::Row(cells) => diagram.rows.push((span, cells)),
            Line::Hand(owner, pieces) => diagram.hands.push((span, owner, pieces)),
            Line::Turn(color) => turn = Some(color),
            Line::Border { reversed: true } => return Err(Cause::BoardOrder.at(&span)),
            Line::Handicap(given) if !given.is_empty() => name = (span, given),
            Line::Header("場所", site) => is_lishogi = site.contains("lishogi"),
            Line::Played(plies, last) => (played, previous) = (plies, last),
            Line::Numbered(..) | Line::Marked(_) => break,
            _ => {}
        }
    }
    let named = starts_named(name.1, is_lishogi);
    let start = |position, played, assumed| Start {
        position,
        previous,
        played,
        assumed,
    };
    let Some(top) = diagram.top() else {
        if named.is_empty() {
            return Err(Cause::UnknownHandicap.at(&name.0));
        }
        let starts = named.into_iter().map(|(position, assumed)| {
            let mut setup = position.setup();
            setup.set_turn(turn.unwrap_or(setup.turn()));
            let position = setup.validate().expect("nobody is in check at the start");
            start(position, None, assumed.map(|it| (name.0.clone(), it)))
        });
        return Ok(starts.collect());
    };
    let drawn = |turn| diagram.position(turn, top);
    let usual = drawn(turn.unwrap_or_default());
    says_handicap |= named.iter().any(|(it, _)| it.is_handicap_start());
    let is_unplayed = usual.as_ref().is_ok_and(Position::is_handicap_start);
    let may_be_whites = turn.is_none() && (says_handicap || is_unplayed);
    let whites = may_be_whites.then(|| drawn(Color::White).ok()).flatten();
    let whites = whites.filter(Position::has_both_kings).map(|position| {
        let assumed = (top.clone(), Notice::WhiteMovesFirst);
        start(position, Some(played), Some(assumed))
    });
    let usual = usual.map(|position| start(position, Some(played), None));
    Ok(match (usual, whites) {
        (Ok(usual), Some(whites)) if says_handicap && is_unplayed => vec![whites, usual],
        (Ok(usual), Some(whites)) => vec![usual, whites],
        (Err(_), Some(only)) => vec![only],
        (usual, None) => vec![usual?],
    })
}
