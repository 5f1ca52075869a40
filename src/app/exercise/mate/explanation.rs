//! The solver's explanations of a mate, as remarks and lines to show.

use crate::app::exercise::coach::{Branch, Debrief, Remark};
use crate::app::view::{Wording, say};
use crate::shogi::{Bitboard, Move, Position};
use crate::text::coach::Stage;
use crate::tsume::explain::{Explanation, Failure, Purpose, Refutation};

pub(super) fn debrief(
    before: &Position,
    refutation: &Refutation,
    stage: Stage,
    wording: Wording,
) -> Debrief {
    let &Refutation { check, reply, .. } = refutation;
    let witness = Failure::of(before, check, reply).witness();
    let missing = refutation
        .missing
        .as_ref()
        .and_then(|it| it.change.square());
    let follow_up = refutation.follow_up.as_ref();
    Debrief {
        remark: Remark {
            text: wording.refutation(before, refutation, stage),
            lit: [witness, missing, Some(reply.to())]
                .into_iter()
                .flatten()
                .collect(),
        },
        onward: follow_up.map(|it| it.moves.clone()).unwrap_or_default(),
        lit_at_the_end: follow_up.map(|it| it.end.exits()).unwrap_or_default(),
    }
}

pub(super) fn notes(
    start: &Position,
    line: &[Move],
    purposes: &[Option<Purpose>],
    wording: Wording,
) -> Vec<Remark> {
    let remark = |(text, purpose): (String, &Option<Purpose>)| Remark {
        text,
        lit: purpose.iter().filter_map(|it| it.aim.square()).collect(),
    };
    let texts = wording.notes(start, line, purposes).into_iter();
    texts.zip(purposes).map(remark).collect()
}

pub(super) fn tree(start: &Position, explained: &Explanation, wording: Wording) -> Vec<Branch> {
    let main = &explained.line;
    let branch = |group, line: Vec<Move>, fork: usize, remarks| Branch {
        label: wording.numbered(start, &line, fork),
        opens_at: fork + 1,
        group,
        line,
        remarks,
    };
    let notes = (0..)
        .step_by(2)
        .zip(notes(start, main, &explained.purposes, wording));
    let notes = notes.map(|(ply, note)| (ply + 1, note)).collect();
    let mut branches = vec![branch(
        say!(wording, "coach-main-line"),
        main.clone(),
        0,
        notes,
    )];
    for variation in &explained.variations {
        let (text, lit) = (wording.variation(start, main, variation), Bitboard::EMPTY);
        let (group, remarks) = (
            say!(wording, "coach-variations"),
            vec![(0, Remark { text, lit })],
        );
        branches.push(branch(
            group,
            variation.line.clone(),
            variation.fork,
            remarks,
        ));
    }
    for tried in &explained.tries {
        let (debrief, line) = (
            debrief(start, tried, Stage::Over, wording),
            tried.whole_line(),
        );
        let lighting = |lit| Remark {
            lit,
            ..debrief.remark.clone()
        };
        let mut remarks = vec![(0, debrief.remark.clone()), (3, lighting(Bitboard::EMPTY))];
        remarks.extend((line.len() > 2).then(|| (line.len(), lighting(debrief.lit_at_the_end))));
        branches.push(branch(say!(wording, "coach-tries"), line, 0, remarks));
    }
    branches
}
