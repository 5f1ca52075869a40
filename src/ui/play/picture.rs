//! What the game screen shows.

use super::moves::{scene_at, with_moves};
use super::{PlayScreen, Remark};
use crate::engine::Choice;
use crate::shogi::{Color, Move, Piece};
use crate::trainer::play::Opponent;
use crate::trainer::play::advice::Warning;
use crate::ui::text::board::{THEIR_HAND, YOUR_HAND};
use crate::ui::text::play as words;
use crate::ui::{
    App, BoardView, Frame, Input, KeyHint, Mode, Paint, Panel, Rect, Scene, Size, Tone, keys,
};

/// Left free at the foot of the panel, for the card of the piece that is pointed at.
const CARD_ROWS: usize = 7;

impl PlayScreen {
    pub(super) fn picture(&mut self, frame: &mut Frame, app: &App) {
        let (game, scene) = (self.play.game(), self.scene());
        frame.title(words::title(&self.play), words::moves_played(game));
        let area = BoardView::panel_area(frame);
        let spare = match frame.size {
            Size::Small => 1,
            _ if scene.mode == Mode::Look => 0,
            _ => CARD_ROWS,
        };
        let area = Rect {
            height: area.height.saturating_sub(spare),
            ..area
        };
        let panel = with_moves(self.status(app), frame, area, game, game.moves().len());
        self.board.draw(frame, &scene, &panel);
    }

    pub(super) fn scene(&self) -> Scene {
        let game = self.play.game();
        let mut scene = scene_at(game, game.moves().len());
        if self.play.terms.opponent != Opponent::Person {
            (scene.viewpoint, scene.hand_names) = (self.play.terms.side, [YOUR_HAND, THEIR_HAND]);
        }
        scene.mode = match self.play.awaits_person() {
            _ if self.play.is_over() || self.is_asking() || self.machine.failure().is_some() => {
                Mode::Look
            }
            true => Mode::Move,
            false => Mode::Wait,
        };
        match (self.remark, self.coach.suggestion) {
            (Some(Remark::Illegal(mv, reason)), _) => {
                scene.marks.paint(mv.to(), Paint::Bad);
                if let Some(cause) = reason.cause() {
                    scene.marks.paint(cause, Paint::Lit);
                }
            }
            (Some(Remark::Warning(mv, Warning::Mate(reply) | Warning::Hanging(reply))), _) => {
                let Scene {
                    mode,
                    viewpoint,
                    hand_names,
                    ..
                } = scene;
                scene = Scene::of(&game.position().after(mv));
                (scene.mode, scene.viewpoint, scene.hand_names) = (mode, viewpoint, hand_names);
                scene.marks.paint(reply.to(), Paint::Bad).last_move(mv);
                if let Some(from) = reply.origin() {
                    scene.marks.paint(from, Paint::Lit);
                }
            }
            (_, Some(Choice::Move(mv))) => {
                scene.marks.paint(mv.to(), Paint::Lit);
                match mv {
                    Move::Board { from, .. } => scene.marks.paint(from, Paint::Lit),
                    Move::Drop { kind, .. } => {
                        scene.marks.light_hand(Piece::new(game.turn(), kind))
                    }
                };
            }
            _ => {}
        }
        scene
    }

    fn status(&self, app: &App) -> Panel {
        let game = self.play.game();
        let mut panel = Panel::new();
        for color in Color::ALL {
            if let Some(reading) = self.play.clock(color) {
                let tone = if color == game.turn() {
                    Tone::Strong
                } else {
                    Tone::Dim
                };
                panel = panel.toned(tone, words::clock(color, reading));
            }
        }
        panel = panel.gap();
        if let Some(end) = game.end() {
            panel = panel
                .heading(words::result(&self.play))
                .text(words::ending(game, end));
            panel = panel.gap().text(words::REVIEW_IT);
            return match self.is_saved {
                true => panel.toned(Tone::Dim, words::saved(&self.slot.kif())),
                false => panel,
            };
        }
        if let Some(failure) = self.machine.failure() {
            return panel.toned(Tone::Bad, failure).gap().text(words::GAME_KEPT);
        }
        let remarks = self.remarks(app).into_iter();
        remarks.fold(
            panel.heading(words::turn(&self.play)),
            |panel, (tone, text)| panel.toned(tone, text),
        )
    }

    fn remarks(&self, app: &App) -> Vec<(Tone, String)> {
        let (game, wording) = (self.play.game(), app.wording());
        let position = game.position();
        match self.remark {
            Some(Remark::Illegal(mv, reason)) => {
                return vec![(Tone::Bad, wording.illegal(position, mv, reason))];
            }
            Some(Remark::CannotDeclare(claim)) => {
                return vec![(Tone::Plain, words::short_of_declaring(claim))];
            }
            Some(Remark::Resigning) => return vec![(Tone::Strong, words::RESIGN.into())],
            Some(Remark::Warning(mv, warning)) => {
                let why = wording.warning(position, mv, warning);
                return vec![(Tone::Bad, why), (Tone::Strong, words::PLAY_ANYWAY.into())];
            }
            None if !self.play.awaits_person() => return Vec::new(),
            None => {}
        }
        let advice = self.coach.advice.unwrap_or_default();
        let coaching = words::advice(advice).filter(|_| app.settings.play.coaching);
        let suggestion = (self.coach.suggestion).map(|choice| wording.suggestion(position, choice));
        let remarks = [
            (Tone::Bad, position.in_check().then(|| words::CHECK.into())),
            (
                if advice.mate.is_some() {
                    Tone::Good
                } else {
                    Tone::Bad
                },
                coaching,
            ),
            (
                Tone::Good,
                advice.may_declare.then(|| words::MAY_DECLARE.into()),
            ),
            (Tone::Plain, words::repeating(game)),
            (
                Tone::Dim,
                self.coach.is_suggesting().then(|| words::LOOKING.into()),
            ),
            (Tone::Strong, suggestion),
        ];
        remarks
            .into_iter()
            .filter_map(|(tone, text)| Some((tone, text?)))
            .collect()
    }

    pub(super) fn own_keys(&self, app: &App) -> Vec<KeyHint> {
        let key = |key, action| Some(KeyHint::new(key, action));
        let undo = self.play.take_back_point().and(key(keys::UNDO, "undo"));
        let (flip, review) = (key(keys::FLIP, "flip"), key(keys::EXAMINE, "review"));
        let cancel = Some(KeyHint::new(Input::Esc, "cancel"));
        let keys = match self.remark {
            Some(Remark::Warning(..)) => vec![
                key(keys::YES, "play it"),
                key(keys::NO, "think again"),
                cancel,
            ],
            Some(Remark::Resigning) => {
                vec![key(keys::YES, "resign"), key(keys::NO, "play on"), cancel]
            }
            _ if self.play.is_over() => {
                vec![
                    Some(KeyHint::new(Input::Enter, "review")),
                    key(keys::NEXT, "new game"),
                    undo,
                    flip,
                ]
            }
            _ if self.machine.failure().is_some() => {
                vec![
                    key(keys::AGAIN, "try again"),
                    key(keys::PLAY_ON, "built-in player"),
                    undo,
                ]
            }
            _ if self.play.awaits_machine() => vec![undo, flip],
            _ => {
                let has_entered = self.play.game().declaration().king_entered;
                let coach = if app.settings.play.coaching {
                    "coach off"
                } else {
                    "coach on"
                };
                let declare = key(keys::DONE, "declare").filter(|_| has_entered);
                vec![
                    declare,
                    undo,
                    key(keys::HINT, "hint"),
                    key(keys::GIVE_UP, "resign"),
                    review,
                    flip,
                    key(keys::MODE, coach),
                ]
            }
        };
        keys.into_iter().flatten().collect()
    }
}
