//! What is shown of a game, and what can be done in it.

use super::{Obstacle, PlayScreen};
use crate::app::action::Command;
use crate::app::context::{Context, Pause};
use crate::app::game_view;
use crate::app::view::{Board, HandName, Mode, Paint, Refresh, Text, Tone, View, say};
use crate::engine::{Choice, SkillLevel};
use crate::shogi::Color;
use crate::text::play as words;
use crate::trainer::play::Opponent;
use crate::trainer::play::advice::Warning;

impl PlayScreen {
    pub(super) fn show(&self, view: &mut View, context: &Context) {
        let (wording, play, game) = (view.wording, &self.play, self.play.game());
        (view.title, view.standing) = (
            words::title(wording, play),
            words::moves_played(wording, game),
        );
        (view.board, view.moves) = (
            Some(self.board()),
            Some(game_view::moves(game, game.moves().len(), wording)),
        );
        for color in Color::ALL {
            let tone = if color == game.turn() {
                Tone::Strong
            } else {
                Tone::Dim
            };
            view.text.each(
                tone,
                play.clock(color)
                    .map(|left| words::clock(wording, color, left)),
            );
        }
        let text = view.text.gap();
        if let Some(end) = game.end() {
            text.heading(words::result(wording, play))
                .plain(words::ending(wording, game, end));
            text.gap().plain(say!(wording, "play-review-it"));
            let result = if game.winner() == Some(play.terms.side) {
                "won"
            } else {
                "lost"
            };
            let follows = |level: SkillLevel| {
                say!(
                    wording,
                    "play-level-follows",
                    result,
                    level = level.number()
                )
            };
            text.each(Tone::Good, self.next_level.map(follows));
            text.each(
                Tone::Dim,
                self.is_saved
                    .then(|| words::saved(wording, self.file.finished().path())),
            );
        } else if let Some(failure) = &self.computer.failure {
            text.toned(Tone::Bad, failure)
                .gap()
                .plain(say!(wording, "play-game-kept"));
        } else {
            self.tell_remarks(text.heading(words::turn(wording, play)), context);
            let named = Color::ALL.map(|side| words::formations(wording, game, side));
            let is_calm = self.obstacle.is_none() && self.coach.suggestion.is_none();
            (text.gap()).each(Tone::Dim, named.into_iter().flatten().filter(|_| is_calm));
        }
        self.offer(view, context.settings.play.coaching);
        let has_clock = play.terms.clock.is_some() && !play.is_over();
        view.refresh = Pause::refresh(
            self.computer.pause,
            if has_clock {
                Refresh::Clock
            } else {
                Refresh::Idle
            },
            context,
        );
        view.is_waiting = matches!(self.obstacle, Some(Obstacle::Unchecked(_)));
    }

    fn board(&self) -> Board {
        let (play, game) = (&self.play, self.play.game());
        let mut board = game_view::board(game, game.moves().len(), Color::Black);
        match (self.obstacle.clone(), &self.coach.suggestion) {
            (Some(Obstacle::Illegal(mv, reason)), _) => {
                board.marks.illegal(mv, reason, game.turn())
            }
            (Some(Obstacle::Warning(mv, warning)), _) => {
                let reply = warning.reply();
                board = Board::of(&game.position().after(mv), Some(mv))
                    .seen_by(Color::Black, board.hand_names);
                board.marks.paint([reply.to()], Paint::Bad);
                board.marks.paint(reply.origin(), Paint::Lit);
                board.marks.arrow(Some(reply), Tone::Bad);
                if let Warning::Tactic(tactic) = warning {
                    board.marks.paint(tactic.squares(), Paint::Lit);
                }
            }
            (_, &Some((Choice::Move(mv), _))) => {
                board.marks.paint([mv.to()], Paint::Lit);
                board.marks.mover(mv, game.turn());
                board.marks.arrow(Some(mv), Tone::Good);
            }
            _ => {}
        }
        board.mode = match self.obstacle {
            _ if play.is_over() || self.computer.failure.is_some() => Mode::Look,
            Some(Obstacle::Unchecked(_)) => Mode::Wait,
            _ if play.awaits_person() => Mode::Move,
            _ => Mode::Wait,
        };
        match play.terms.opponent {
            Opponent::Person => board,
            _ => board.seen_by(play.terms.side, [HandName::Yours, HandName::Opponents]),
        }
    }

    fn tell_remarks(&self, text: &mut Text, context: &Context) {
        let (game, wording, position) = (
            self.play.game(),
            context.wording(),
            self.play.game().position(),
        );
        let wording = wording.after(self.play.game().moves().last().copied(), position);
        let advice = self.coach.advice.unwrap_or_default();
        match self.obstacle.clone() {
            Some(Obstacle::Illegal(mv, reason)) => {
                text.toned(Tone::Bad, wording.illegal(position, mv, reason))
            }
            Some(Obstacle::CannotDeclare(claim)) => {
                text.plain(words::short_of_declaring(wording, claim))
            }
            Some(Obstacle::Warning(mv, warning)) => {
                text.toned(Tone::Bad, wording.warning(position, mv, &warning))
            }
            Some(Obstacle::Unchecked(_)) => text.dim(say!(wording, "puzzle-thinking")),
            None if !self.play.awaits_person() => text,
            None => text
                .each(
                    Tone::Bad,
                    position.in_check().then(|| say!(wording, "play-check")),
                )
                .each(
                    Tone::of(advice.mate.is_some() || advice.threat.is_none()),
                    words::advice(wording, advice).filter(|_| context.settings.play.coaching),
                )
                .each(
                    Tone::Good,
                    advice
                        .may_declare
                        .then(|| say!(wording, "play-may-declare")),
                )
                .each(Tone::Plain, words::repeating(wording, game))
                .each(
                    Tone::Dim,
                    self.coach
                        .is_suggesting()
                        .then(|| say!(wording, "play-looking")),
                )
                .each(
                    Tone::Strong,
                    self.coach
                        .suggestion
                        .as_ref()
                        .map(|suggestion| wording.suggestion(position, suggestion)),
                ),
        };
    }

    fn offer(&self, view: &mut View, is_coaching: bool) {
        let (wording, play) = (view.wording, &self.play);
        if let Some(Obstacle::Warning(..)) = self.obstacle {
            view.ask(
                say!(wording, "play-play-anyway"),
                say!(wording, "action-play-it"),
                say!(wording, "action-think-again"),
            );
            return view.allow([Command::Undo]);
        } else if play.is_over() {
            view.offer(Command::Proceed, say!(wording, "action-analyse"));
            view.offer(Command::Next, say!(wording, "action-new-game"));
        } else if self.computer.failure.is_some() {
            view.offer(Command::Again, say!(wording, "action-try-again"));
            view.offer(Command::PlayOn, say!(wording, "action-built-in-player"));
        } else if play.awaits_person() {
            match play.game().declaration().king_entered {
                true => _ = view.offer(Command::Done, say!(wording, "action-declare")),
                false => view.allow([Command::Done]),
            }
        }
        if play.take_back_point().is_some() {
            view.offer(Command::Undo, say!(wording, "action-undo"));
        }
        if !play.awaits_person() {
            return view.allow([Command::Examine, Command::SwitchMode]);
        }
        view.offer(Command::Hint, say!(wording, "action-hint"));
        view.offer(Command::GiveUp, say!(wording, "action-resign"))
            .warning = Some(say!(wording, "play-resign"));
        view.offer(Command::Examine, say!(wording, "action-analyse"));
        view.offer(
            Command::SwitchMode,
            match is_coaching {
                true => say!(wording, "action-coach-off"),
                false => say!(wording, "action-coach-on"),
            },
        );
    }
}
