//! How a step looks: its board, and the panel beside it.

use crate::content::lesson::{Condition, Lesson, Rule, Task};
use crate::shogi::{Bitboard, Color, Move, Piece};
use crate::trainer::lesson::{Exercise, Hint, Mistake};
use crate::trainer::settings::{Coordinates, Faces, Notation, Settings};
use crate::ui::text::board::{DONE_MARKING, YOUR_HAND};
use crate::ui::text::{Wording, lesson as words};
use crate::ui::{App, Marks, Mode, Paint, Panel, Scene, Tone};

/// The index of the panel's one button, which no option has.
pub(super) const BUTTON: usize = usize::MAX;

/// The learner's settings, as far as the lesson's own words allow: those speak of "up" and "left".
pub(super) fn settings(lesson: &Lesson, app: &App) -> Settings {
    let mut settings = app.settings;
    settings.flip = false;
    if lesson.kanji {
        settings.faces = Faces::Kanji;
    }
    if lesson.standard_coordinates {
        settings.coordinates = Coordinates::Standard;
        settings.notation = if lesson.kanji {
            Notation::Japanese
        } else {
            Notation::Western
        };
    }
    settings
}

pub(super) fn wording(lesson: &Lesson, app: &App) -> Wording {
    Wording::new(&settings(lesson, app))
}

pub(super) fn scene(lesson: &Lesson, exercise: &Exercise) -> Scene {
    let (step, (setup, last_move)) = (exercise.step(), exercise.board());
    let open = !exercise.is_solved() && exercise.misstep().is_none();
    let tsume = setup.unused().is_empty() && step.position.king(Color::Black).is_none();
    let mut scene = match (setup.validate(), &step.task) {
        // A lit king would answer "Is this check?", and warn of what the learner is to notice.
        (Ok(position), Task::Read) => Scene::of(&position),
        (Ok(position), _) if !open => Scene::of(&position),
        _ => Scene::of_setup(setup),
    };
    scene.mode = match step.task {
        Task::Mark { .. } if open => Mode::Mark,
        Task::Move(_) | Task::Stars { .. } if open => Mode::Move,
        Task::Place { .. } if open => Mode::Pick,
        _ => Mode::Look,
    };
    scene.viewpoint = Color::Black;
    scene.hand_names = [YOUR_HAND, words::WHITES_HAND];
    scene.holds_the_rest = tsume;
    scene.previous = last_move.map(Move::to);
    scene.promotion = lesson.promotion;
    // Dots would steer the learner round a trap, and the card would do the marking or reading for them.
    scene.destinations = step.traps.is_empty();
    scene.card = !open
        || !(lesson.kanji || !step.traps.is_empty() || matches!(step.task, Task::Mark { .. }));
    mark_step(&mut scene.marks, exercise);
    mark_mistake(&mut scene.marks, exercise);
    mark_hint(&mut scene.marks, exercise);
    if let Some(mv) = last_move {
        scene.marks.last_move(mv);
    }
    scene
}

fn mark_step(marks: &mut Marks, exercise: &Exercise) {
    let step = exercise.step();
    let moved = exercise.board().0 != step.position.setup();
    for shown in &step.show {
        match shown.rule {
            Rule::Zone(color) => _ = marks.zone(color),
            _ if moved => {}
            Rule::Moves(_) | Rule::Drops(_) => shown.squares.for_each(|at| _ = marks.dot(at)),
            _ => marks.paint_all(shown.squares, Paint::Lit),
        }
    }
    if let (
        Task::Mark {
            within: Some(within),
            ..
        },
        false,
    ) = (&step.task, exercise.is_solved())
    {
        marks.paint_all(*within, Paint::Lit);
    }
    let judged = exercise.is_solved() || exercise.mistake().is_some();
    marks.paint_all(
        exercise.marked(),
        if judged { Paint::Good } else { Paint::Chosen },
    );
    for star in exercise.hunt().map_or(Bitboard::EMPTY, |hunt| hunt.stars) {
        marks.star(star);
    }
}

fn mark_mistake(marks: &mut Marks, exercise: &Exercise) {
    let (bad, cause) = match exercise.mistake() {
        Some(Mistake::Illegal(mv, reason)) => (mv.to(), Bitboard::from_iter(reason.cause())),
        Some(Mistake::Missed(mv, Condition::Attack(targets))) => (mv.to(), targets),
        Some(Mistake::Missed(mv, _)) => (mv.to(), Bitboard::EMPTY),
        Some(Mistake::Captured(mv, reply)) => (mv.to(), Bitboard::from_iter(reply.origin())),
        Some(Mistake::Stranded(mv, stars)) => (mv.to(), stars),
        Some(Mistake::Misplaced(_, square)) => (square, Bitboard::EMPTY),
        Some(Mistake::Marks { wrong, missing }) => {
            if let (Task::Mark { goal, .. }, Some(square)) = (&exercise.step().task, wrong.first())
            {
                let claim = goal.rule.claim(&goal.position, square);
                let cause = claim.and_then(|mv| goal.position.play(mv).err()?.cause());
                marks.paint_all(
                    Bitboard::from_iter(cause).without(exercise.marked()),
                    Paint::Lit,
                );
            }
            marks.paint_all(wrong, Paint::Bad);
            // One thing at a time: the missing squares wait until the wrong ones are gone.
            return marks.paint_all(
                if wrong.is_empty() {
                    missing
                } else {
                    Bitboard::EMPTY
                },
                Paint::Missed,
            );
        }
        Some(Mistake::Choice(_)) | None => return,
    };
    marks.paint_all(cause, Paint::Lit);
    marks.paint(bad, Paint::Bad);
}

fn mark_hint(marks: &mut Marks, exercise: &Exercise) {
    match exercise.hint() {
        Some(hint @ (Hint::Mover(mv) | Hint::Move(mv))) => {
            match mv {
                Move::Board { from, .. } => marks.paint(from, Paint::Lit),
                Move::Drop { kind, .. } => {
                    marks.light_hand(Piece::new(exercise.position().turn(), kind))
                }
            };
            if hint == Hint::Move(mv) {
                marks.paint(mv.to(), Paint::Lit);
            }
        }
        Some(Hint::Squares(squares)) => {
            marks.paint_all(squares.without(exercise.marked()), Paint::Missed)
        }
        Some(Hint::Count(_)) | None => {}
    }
}

/// `option` is the one in focus.
pub(super) fn panel(
    exercise: &Exercise,
    option: usize,
    lessons_done: usize,
    wording: Wording,
) -> Panel {
    let (step, solved) = (exercise.step(), exercise.is_solved());
    let mut panel = Panel::new().text(wording.taught(&step.text)).gap();
    match &step.task {
        Task::Choose(choices) if solved => {
            panel = panel.toned(Tone::Strong, wording.taught(&choices[option].text))
        }
        Task::Choose(choices) => {
            for (index, choice) in choices.iter().enumerate() {
                let text = format!("{}  {}", index + 1, wording.taught(&choice.text));
                panel = panel.choice(index, text, index == option);
            }
        }
        Task::Stars { par, .. } => {
            panel = panel.toned(Tone::Accent, words::score(exercise.moves_made(), *par))
        }
        Task::Move(_) if !solved && step.position.turn() == Color::White => {
            panel = panel.toned(Tone::Accent, words::WHITE_TO_MOVE);
        }
        _ => {}
    }
    if let Some(piece) = exercise.to_place() {
        panel = panel.toned(Tone::Accent, words::to_place(piece));
    }
    panel = panel.gap();
    if let Some(mistake) = wording.mistake(exercise) {
        panel = panel.toned(Tone::Bad, format!("✗ {mistake}"));
    } else if let Some(hint) = exercise.hint() {
        panel = panel.toned(Tone::Accent, wording.lesson_hint(exercise.position(), hint));
    } else if solved {
        panel = praise(panel, exercise, wording);
    } else if let Some(how) = how_to(exercise, lessons_done) {
        panel = panel.toned(Tone::Dim, how);
    }
    match step.task {
        _ if solved || matches!(step.task, Task::Read) => {
            panel.gap().choice(BUTTON, words::NEXT, true)
        }
        _ if exercise.misstep().is_some() => panel.gap().choice(BUTTON, words::TRY_AGAIN, true),
        Task::Mark { .. } => panel.gap().choice(BUTTON, DONE_MARKING, false),
        _ => panel,
    }
}

/// How the board is worked, for the first few lessons that need it.
fn how_to(exercise: &Exercise, lessons_done: usize) -> Option<&'static str> {
    let position = exercise.position();
    let can_drop = !position.hand(position.turn()).is_empty();
    match (&exercise.step().task, lessons_done) {
        (Task::Move(_), ..21) if can_drop => Some(words::HOW_TO_DROP),
        (Task::Move(_) | Task::Stars { .. }, ..4) => Some(words::HOW_TO_MOVE),
        (Task::Mark { .. }, ..4) => Some(words::HOW_TO_MARK),
        _ => None,
    }
}

fn praise(panel: Panel, exercise: &Exercise, wording: Wording) -> Panel {
    let step = exercise.step();
    let praise = match step.task {
        Task::Stars { par, .. } => words::hunt_over(exercise.moves_made(), par),
        _ => words::RIGHT.into(),
    };
    let remark = step
        .done
        .iter()
        .map(|done| (Tone::Plain, format!(" {}", wording.taught(done))));
    panel.spans(std::iter::once((Tone::Good, format!("✓ {praise}"))).chain(remark))
}
