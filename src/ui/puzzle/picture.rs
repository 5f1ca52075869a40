//! What the pane shows of its attempt.

use super::Pane;
use crate::shogi::{Illegal, Position};
use crate::text::board::{DEFENDERS_HAND, YOUR_HAND};
use crate::text::puzzle as words;
use crate::trainer::attempt::{Judged, Phase, Study};
use crate::tsume::{Problem, Rules, Verdict};
use crate::ui::{App, Frame, Input, KeyHint, Mode, Paint, Panel, Scene, Tone};

/// A position that arises in a problem, seen by the attacker.
pub(crate) fn scene_of(problem: &Problem, position: &Position) -> Scene {
    let mut scene = Scene::of(position);
    scene.viewpoint = problem.position().turn();
    scene.hand_names = [YOUR_HAND, DEFENDERS_HAND];
    scene.holds_the_rest = problem.rules() == Rules::Tsume && position.setup().unused().is_empty();
    scene
}

impl Pane {
    /// Fills the frame's body. The panel begins with `lead`, and goes on with verdicts and moves.
    pub(crate) fn draw(&mut self, frame: &mut Frame, app: &App, lead: Panel) {
        let (scene, panel) = (self.scene(), self.panel(lead, app));
        self.board.draw(frame, &scene, &panel);
    }

    /// The verdict, once the moves that it speaks of are on the board.
    fn verdict_in_view(&self) -> Option<&Judged> {
        let caught_up = self.judging.is_none() && self.ply == self.attempt.line().len();
        self.attempt.latest().filter(|_| caught_up)
    }

    pub(super) fn scene(&self) -> Scene {
        let (attempt, position) = (&self.attempt, self.attempt.position_at(self.ply));
        let mut scene = scene_of(&attempt.puzzle().problem, &position);
        scene.mode = match attempt.phase() {
            Phase::Solving if self.judging.is_some() || self.pause.is_some() => Mode::Wait,
            Phase::Solving => Mode::Move,
            _ => Mode::Look,
        };
        if let Some(&Judged { mv, verdict, .. }) = self.verdict_in_view() {
            match (verdict, verdict.reply()) {
                (Verdict::Illegal(reason), _) => {
                    scene.marks.paint(mv.to(), Paint::Bad);
                    if let Some(cause) = reason.cause() {
                        scene.marks.paint(cause, Paint::Lit);
                    }
                    if reason == Illegal::CannotPromote {
                        scene.marks.zone(position.turn());
                    }
                }
                (Verdict::Wrong { .. } | Verdict::Unknown { .. }, Some(reply)) => {
                    scene.marks.paint(reply.to(), Paint::Lit);
                }
                _ => {}
            }
        }
        if let Some(&last) = attempt.line()[..self.ply].last() {
            scene.marks.last_move(last);
            scene.previous = Some(last.to());
        }
        scene
    }

    fn panel(&self, lead: Panel, app: &App) -> Panel {
        let (attempt, puzzle) = (&self.attempt, self.attempt.puzzle());
        let mut panel = self.with_status(lead.gap(), app).gap();
        panel = self.with_moves(panel, app).gap();
        if attempt.is_over() {
            let notes = [puzzle.note.clone(), words::themes(&puzzle.themes)];
            panel = notes
                .into_iter()
                .flatten()
                .fold(panel, |panel, note| panel.text(note).gap());
            panel = puzzle.rating.iter().fold(panel, |panel, &rating| {
                panel.toned(Tone::Dim, words::rating(rating))
            });
        }
        panel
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
                panel = panel.toned(Tone::Strong, words::solved(attempt.misses()))
            }
            _ => {}
        }
        if let Some(Judged {
            position,
            mv,
            verdict,
        }) = self.verdict_in_view()
        {
            let (tone, advice) = match verdict {
                Verdict::Solved { .. } | Verdict::OnTrack { .. } => (Tone::Good, None),
                Verdict::Slower { .. } => (Tone::Plain, Some(words::PLAY_ON)),
                Verdict::Wrong { .. } | Verdict::Unknown { .. } => {
                    (Tone::Bad, Some(words::TRY_AGAIN))
                }
                Verdict::Illegal(_) | Verdict::NotCheck | Verdict::Undecided => (Tone::Plain, None),
            };
            panel = panel.toned(tone, app.wording().verdict(position, *mv, *verdict));
            advice
                .into_iter()
                .fold(panel, |panel, advice| panel.toned(Tone::Dim, advice))
        } else if self.judging.is_some() {
            panel.toned(Tone::Dim, words::THINKING)
        } else if attempt.is_untouched() && attempt.puzzle().problem.rules() == Rules::Game {
            panel.toned(Tone::Dim, words::GAME_RULES)
        } else {
            panel
        }
    }

    /// The line, a check and its reply to a row, with the move on the board standing out.
    fn with_moves(&self, panel: Panel, app: &App) -> Panel {
        let line = self.attempt.line();
        let shown = if self.pause.is_some() {
            &line[..self.ply]
        } else {
            line
        };
        let written = app.wording().moves(self.attempt.puzzle().position(), shown);
        let span = |(ply, text): &(usize, String)| match (ply + 1).cmp(&self.ply) {
            std::cmp::Ordering::Equal => (Tone::Accent, format!("{text:<8} ")),
            std::cmp::Ordering::Less => (Tone::Plain, format!("{text:<8} ")),
            std::cmp::Ordering::Greater => (Tone::Dim, format!("{text:<8} ")),
        };
        let numbered: Vec<_> = written.into_iter().enumerate().collect();
        numbered.chunks(2).fold(panel, |panel, turn| {
            let number = (Tone::Dim, format!("{}. ", turn[0].0 + 1));
            panel.spans([number].into_iter().chain(turn.iter().map(span)))
        })
    }

    /// The pane's keys, with the screen's own in their place among them.
    pub(crate) fn keys(&self, own: Vec<KeyHint>) -> Vec<KeyHint> {
        let key = |key, action| KeyHint::new(Input::Char(key), action);
        let attempt = &self.attempt;
        let steps = vec![
            KeyHint::new(Input::Left, "back"),
            KeyHint::new(Input::Right, "on"),
        ];
        let keys = match attempt.phase() {
            Phase::Solving if self.judging.is_some() => {
                vec![vec![KeyHint::new(Input::Esc, "cancel")]]
            }
            Phase::Solving if attempt.line().is_empty() => vec![vec![key('s', "solution")], own],
            Phase::Solving => vec![vec![key('u', "undo"), key('s', "solution")], own],
            Phase::Refuted => vec![
                vec![
                    KeyHint::new(Input::Enter, "try again"),
                    key('s', "solution"),
                ],
                own,
            ],
            Phase::GaveUp => vec![steps, vec![key('r', "try again")], own],
            Phase::Solved => {
                let block =
                    Vec::from_iter(attempt.futile_block().map(|_| key('b', "try the block")));
                vec![block, own, steps, vec![key('r', "again")]]
            }
        };
        self.board.keys(&self.scene(), keys.concat())
    }
}
