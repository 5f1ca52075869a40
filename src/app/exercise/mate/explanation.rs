//! The solver's explanations of a mate, as remarks and lines to show.

use std::rc::Rc;

use crate::app::exercise::coach::{Branch, Debrief, Remark, Words};
use crate::app::view::{Tone, say};
use crate::shogi::{Bitboard, Move, Position};
use crate::text::coach::Stage;
use crate::tsume::explain::{Explanation, Failure, Purpose, Refutation, Variation};

pub(in crate::app::exercise) fn debrief(before: Position, refutation: Refutation) -> Debrief {
    let follow_up = refutation.follow_up.as_ref();
    let Refutation { check, reply, .. } = refutation;
    let witness = Failure::of(&before, check, reply).witness();
    let missing = refutation.missing.as_ref();
    let lit = [
        witness,
        missing.and_then(|it| it.change.square()),
        Some(reply.to()),
    ];
    Debrief {
        lit: lit.into_iter().flatten().collect(),
        onward: follow_up.map(|it| it.moves.clone()).unwrap_or_default(),
        follows_a_pass: false,
        lit_at_the_end: follow_up.map(|it| it.end.exits()).unwrap_or_default(),
        tell: Box::new(move |text, wording| {
            text.each(Tone::Plain, wording.dead_end(&before, &refutation))
                .each(Tone::Strong, wording.what_was_missing(&before, &refutation));
        }),
    }
}

pub(in crate::app::exercise) fn notes(
    start: &Position,
    line: &[Move],
    purposes: Vec<Option<Purpose>>,
) -> Vec<Remark> {
    let remark = |(ply, purpose): (usize, Option<Purpose>)| {
        let (start, line) = (start.clone(), line.to_vec());
        Remark {
            lit: purpose.iter().filter_map(|it| it.aim.square()).collect(),
            words: Rc::new(move |wording| wording.note(&start, &line, ply, purpose.as_ref())),
        }
    };
    (0..).step_by(2).zip(purposes).map(remark).collect()
}

pub(super) fn tree(start: &Position, explained: Explanation) -> Vec<Branch> {
    let main = explained.line;
    let notes = (1..)
        .step_by(2)
        .zip(notes(start, &main, explained.purposes))
        .collect();
    // Where there is no mate there is no main line.
    let mut branches = Vec::from_iter((!main.is_empty()).then(|| Branch {
        group: Rc::new(|wording| say!(wording, "coach-main-line")),
        line: main.clone(),
        fork: 0,
        remarks: notes,
    }));
    branches.extend(variations(start, &main, explained.variations));
    for tried in explained.tries {
        let (start, line) = (start.clone(), tried.whole_line());
        let debrief = debrief(start.clone(), tried.clone());
        let words: Words = Rc::new(move |wording| wording.refutation(&start, &tried, Stage::Over));
        let lighting = |lit| Remark {
            lit,
            words: words.clone(),
        };
        let mut remarks = vec![(0, lighting(debrief.lit)), (3, lighting(Bitboard::EMPTY))];
        remarks.extend((line.len() > 2).then(|| (line.len(), lighting(debrief.lit_at_the_end))));
        branches.push(Branch {
            group: Rc::new(|wording| say!(wording, "coach-tries")),
            line,
            fork: 0,
            remarks,
        });
    }
    branches
}

pub(in crate::app::exercise) fn variations(
    start: &Position,
    main: &[Move],
    found: Vec<Variation>,
) -> Vec<Branch> {
    let branch = |variation: Variation| {
        let (start, main) = (start.clone(), main.to_vec());
        let (line, fork) = (variation.line.clone(), variation.fork);
        let remark = Remark {
            words: Rc::new(move |wording| wording.variation(&start, &main, &variation)),
            lit: Bitboard::EMPTY,
        };
        Branch {
            group: Rc::new(|wording| say!(wording, "coach-variations")),
            line,
            fork,
            remarks: vec![(0, remark)],
        }
    };
    found.into_iter().map(branch).collect()
}
