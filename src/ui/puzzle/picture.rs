//! What the pane shows of its attempt.

use super::Pane;
use super::marks::{mark_cover, mark_hints, mark_verdict, scene_after, scene_of, with_moves};
use crate::shogi::Color;
use crate::solver::Rules;
use crate::trainer::attempt::{Judged, Phase, Study};
use crate::tsume::Verdict;
use crate::ui::text::{coach, practice, puzzle as words};
use crate::ui::{App, Frame, Input, KeyHint, Mode, Panel, Scene, Tone, keys};

impl Pane {
    /// Fills the frame's body. The panel begins with `lead`, and goes on with verdicts and moves.
    pub(crate) fn draw(&mut self, frame: &mut Frame, app: &App, lead: Panel) {
        let panel = match self.showing_cover {
            true => self.cover_panel(app),
            false => self.panel(lead, app),
        };
        self.board.draw(frame, &self.scene(), &panel);
    }

    /// The verdict, once the moves that it speaks of are on the board.
    fn verdict_in_view(&self) -> Option<&Judged> {
        let caught_up = self.judging.is_none() && self.ply == self.attempt.line().len();
        self.attempt.latest().filter(|_| caught_up)
    }

    fn defender(&self) -> Color {
        !self.attempt.puzzle().position().turn()
    }

    /// Is the final position of a mate on the board?
    pub(super) fn shows_mate(&self) -> bool {
        let at_the_end = self.ply == self.attempt.line().len() && self.ply % 2 == 1;
        self.attempt.is_over()
            && at_the_end
            && !self.attempt.position_at(self.ply).can_flee_or_capture()
    }

    /// In reading mode: have moves been made that the board does not show?
    pub(super) fn stands_still(&self) -> bool {
        self.is_reading() && !(self.attempt.line().is_empty() && self.attempt.draft().is_empty())
    }

    pub(super) fn scene(&self) -> Scene {
        let (attempt, problem) = (&self.attempt, &self.attempt.puzzle().problem);
        let mut scene = scene_after(problem, &attempt.line()[..self.ply]);
        if self.stands_still() {
            scene =
                scene_of(problem, &attempt.imagined()).standing_still(problem.position().setup());
            scene.holds_the_rest &= attempt.draft().len().is_multiple_of(2);
            scene.previous = attempt
                .draft()
                .last()
                .or(attempt.line().last())
                .map(|mv| mv.to());
        }
        scene.mode = match attempt.phase() {
            Phase::Solving if self.judging.is_some() || self.pause.is_some() => Mode::Wait,
            Phase::Solving => Mode::Move,
            _ => Mode::Look,
        };
        if self.showing_cover || self.coached && self.shows_mate() {
            mark_cover(
                &mut scene.marks,
                &attempt.position_at(self.ply),
                self.defender(),
            );
        } else if let Some(judged) = self.verdict_in_view() {
            mark_verdict(&mut scene.marks, judged);
        }
        if let Some(hints) = attempt.hints().filter(|_| attempt.draft().is_empty()) {
            mark_hints(&mut scene.marks, hints);
        }
        scene
    }

    fn cover_panel(&self, app: &App) -> Panel {
        let (position, mate) = (self.attempt.position_at(self.ply), self.shows_mate());
        let heading = Panel::new().heading(if mate {
            coach::WHY_MATE
        } else {
            coach::WHY_HELD
        });
        let facts = app.wording().net(&position, self.defender(), mate);
        facts
            .into_iter()
            .fold(heading, |panel, fact| panel.term("·", 2, fact))
    }

    fn panel(&self, lead: Panel, app: &App) -> Panel {
        let attempt = &self.attempt;
        let mut panel = self.with_status(lead.gap(), app).gap();
        if let Some(hints) = attempt.hints() {
            let given = hints
                .given()
                .iter()
                .map(|&hint| app.wording().puzzle_hint(hints, hint));
            panel = given
                .fold(panel, |panel, hint| panel.term("★", 2, hint))
                .gap();
        }
        let played = if self.pause.is_some() {
            &attempt.line()[..self.ply]
        } else {
            attempt.line()
        };
        let line = [played, attempt.draft()].concat();
        let shown = self.ply + attempt.draft().len();
        panel = with_moves(
            panel,
            app.wording(),
            attempt.puzzle().position(),
            &line,
            shown,
        )
        .gap();
        if self.stands_still() && self.judging.is_none() {
            panel = panel.toned(
                Tone::Dim,
                practice::reading_turn(line.len().is_multiple_of(2)),
            );
        }
        match attempt.is_over() && self.coached && self.pause.is_none() {
            true => self.with_afterword(panel, app),
            false => panel,
        }
    }

    fn with_afterword(&self, panel: Panel, app: &App) -> Panel {
        let puzzle = self.attempt.puzzle();
        let notes = [puzzle.note.clone(), words::themes(&puzzle.themes)];
        let mut panel = notes
            .into_iter()
            .flatten()
            .fold(panel, |panel, note| panel.text(note).gap());
        if let Some((before, after)) = self.rated {
            panel = panel.text(practice::rating_change(before, after));
        }
        let card = app.summary().missed_puzzles.card(&puzzle.id);
        let asides = [
            puzzle.rating.map(words::rating),
            card.and_then(|card| practice::comes_back(card.due, app.today())),
        ];
        let asides = asides.into_iter().flatten().filter(|_| self.recorded);
        panel = asides.fold(panel, |panel, aside| panel.toned(Tone::Dim, aside));
        match self.shows_mate() {
            true => panel.gap().toned(Tone::Dim, coach::LETTERS),
            false => panel,
        }
    }

    fn with_status(&self, mut panel: Panel, app: &App) -> Panel {
        let attempt = &self.attempt;
        match (attempt.phase(), attempt.study()) {
            (_, Some(Study::NoMate)) => panel = panel.toned(Tone::Bad, words::NO_MATE).gap(),
            (Phase::GaveUp, Some(Study::TooHard)) => return panel.text(words::TOO_HARD),
            (Phase::GaveUp, None) => return panel.toned(Tone::Dim, words::THINKING),
            (Phase::GaveUp, _) => {
                return panel
                    .toned(Tone::Strong, words::SOLUTION)
                    .text(words::STEP_THROUGH);
            }
            (Phase::Solved, _) => {
                panel = panel.toned(
                    Tone::Strong,
                    words::solved(attempt.misses(), attempt.hints_taken()),
                )
            }
            _ => {}
        }
        if self.judging.is_some() || self.hinting.is_some() {
            panel.toned(Tone::Dim, words::THINKING)
        } else if let Some(Judged {
            position,
            mv,
            verdict,
        }) = self.verdict_in_view()
        {
            let (tone, advice) = match verdict {
                _ if attempt.defence_replaced() => (Tone::Plain, Some(practice::BETTER_DEFENCE)),
                Verdict::Solved { .. } | Verdict::OnTrack { .. } => (Tone::Good, None),
                Verdict::Slower { .. } => (Tone::Plain, Some(words::PLAY_ON)),
                Verdict::Wrong { .. } | Verdict::NotShortest { .. } => {
                    (Tone::Bad, self.coached.then_some(words::TRY_AGAIN))
                }
                Verdict::Illegal(_) | Verdict::NotCheck | Verdict::Unknown => (Tone::Plain, None),
            };
            panel = panel.toned(tone, app.wording().verdict(position, *mv, *verdict));
            advice
                .into_iter()
                .fold(panel, |panel, advice| panel.toned(Tone::Dim, advice))
        } else if attempt.is_untouched() && attempt.puzzle().problem.rules() == Rules::Game {
            panel.toned(Tone::Dim, words::GAME_RULES)
        } else {
            panel
        }
    }

    /// The pane's keys, with the screen's own in their place among them.
    pub(crate) fn keys(&self, own: Vec<KeyHint>) -> Vec<KeyHint> {
        let key = |when: bool, key, action| Vec::from_iter(when.then(|| KeyHint::new(key, action)));
        let attempt = &self.attempt;
        let [hint, why, spar] = self.coaching_keys().map(Vec::from_iter);
        let solution = key(self.coached, keys::SOLUTION, "solution");
        let steps = vec![
            KeyHint::new(Input::Left, "back"),
            KeyHint::new(Input::Right, "on"),
        ];
        let keys = match attempt.phase() {
            Phase::Solving if self.judging.is_some() || self.hinting.is_some() => {
                vec![vec![KeyHint::new(Input::Esc, "cancel")]]
            }
            Phase::Solving => {
                let drafted = !attempt.draft().is_empty();
                let undo = key(drafted || !attempt.line().is_empty(), keys::UNDO, "undo");
                vec![
                    key(drafted, keys::DONE, "done"),
                    undo,
                    hint,
                    solution,
                    own,
                    why,
                ]
            }
            Phase::Refuted => {
                let again = vec![KeyHint::new(Input::Enter, "try again")];
                vec![again, spar, hint, solution, own, why]
            }
            Phase::GaveUp => vec![steps, key(true, keys::AGAIN, "try again"), own, spar, why],
            Phase::Solved => {
                let block = key(
                    attempt.futile_block().is_some(),
                    keys::BLOCK,
                    "try the block",
                );
                vec![
                    own,
                    why,
                    block,
                    spar,
                    steps,
                    key(true, keys::AGAIN, "again"),
                ]
            }
        };
        self.board.keys(&self.scene(), keys.concat())
    }
}
