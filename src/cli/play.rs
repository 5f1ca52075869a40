//! `komadai play`

use anyhow::ensure;
use clap::builder::TypedValueParser;

use super::values::one_of;
use super::{Context, Status};
use crate::app::Route;
use crate::engine::SkillLevel;
use crate::notation::record::Handicap;
use crate::shogi::Color;
use crate::text::say;
use crate::trainer::play::clock::TimeControl;
use crate::trainer::play::{Opponent, Terms};

#[derive(clap::Args, Default, PartialEq)]
#[command(after_help = "\
Examples:
  komadai play
  komadai play --level 1 --handicap ten-pieces
  komadai play --level 4 --side white --clock 10+30")]
pub(super) struct Args {
    /// A SFEN or a file to start from. With this or any option below, a new game begins at once
    position: Option<String>,
    /// The computer's level, from 1 to 6 [default: the last one chosen]
    #[arg(long, value_name = "N", group = "opponent", value_parser = clap::value_parser!(i64).try_map(SkillLevel::try_from))]
    level: Option<SkillLevel>,
    /// Play against the USI engine of this name in settings.toml
    #[arg(long, value_name = "NAME", group = "opponent")]
    engine: Option<String>,
    /// Two people at one keyboard
    #[arg(long, group = "opponent")]
    two_players: bool,
    /// Your side [default: black, or the side to move in POSITION]
    #[arg(long, ignore_case = true, value_parser = one_of(Color::ALL, Color::id))]
    side: Option<Color>,
    /// What White plays without: lance, bishop, rook, two-pieces and so on, up to ten-pieces
    #[arg(long, conflicts_with = "position", value_parser = handicap)]
    handicap: Option<Handicap>,
    /// Minutes for each player, and seconds of byoyomi, such as 10+30
    #[arg(long, value_name = "MIN+SEC")]
    clock: Option<TimeControl>,
}

fn handicap(typed: &str) -> Result<Handicap, String> {
    let is_meant =
        |&handicap: &Handicap| handicap.id().eq_ignore_ascii_case(&typed.replace(' ', "-"));
    let found = Handicap::ALL.into_iter().find(is_meant);
    found.ok_or_else(|| format!("choose from {}", Handicap::ALL.map(Handicap::id).join(", ")))
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    if args == Args::default() {
        return context.open([Route::Lobby(None), Route::UnfinishedGame(None)]);
    }
    let given = args.position.map(|it| context.position(&it)).transpose()?;
    let side = args.side.or(given.as_ref().map(|start| start.turn()));
    let start = given.unwrap_or_else(|| args.handicap.unwrap_or_default().position());
    ensure!(
        start.has_both_kings(),
        say!(context.wording(), "play-needs-kings")
    );
    let engine = args.engine.map(|name| context.engine(&name)).transpose()?;
    context.open_for_learner(move |app| {
        let opponent = match engine {
            Some(engine) => Opponent::Engine(engine.name()),
            None if args.two_players => Opponent::Person,
            None => Opponent::Level(args.level.unwrap_or(app.settings.play.level)),
        };
        let terms = Terms {
            opponent,
            side: side.unwrap_or_default(),
            clock: args.clock,
        };
        vec![Route::Lobby(None), Route::NewGame(Box::new(start), terms)]
    })
}
