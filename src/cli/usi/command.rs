//! What a shogi GUI can say to the engine.

use std::time::Duration;

use anyhow::{Context as _, anyhow, bail, ensure};

use super::play::{Clocks, Go, Style};
use crate::cli::solve::{Effort, MAX_HASH, MAX_THREADS};
use crate::engine::SkillLevel;
use crate::notation::sfen::Line;
use crate::solver::Solver;

#[derive(Debug)]
pub(super) enum Command {
    Usi,
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    Position(anyhow::Result<Box<Line>>),
    GoMate(anyhow::Result<Duration>),
    Go(Box<Go>),
    /// With the clocks, if the GUI gives them anew.
    PonderHit(Clocks),
    Stop,
    Quit,
    /// Nothing to do or to answer.
    Nothing,
}

impl Command {
    /// A bad `position` or `go mate` is still that command, since it has to be followed up.
    pub(super) fn parse(line: &str) -> anyhow::Result<Command> {
        let words: Vec<&str> = line.split_whitespace().collect();
        Ok(match words[..] {
            [] | ["usinewgame", ..] => Command::Nothing,
            ["usi"] => Command::Usi,
            ["isready"] => Command::IsReady,
            ["setoption", "name", name, "value", value] => Command::SetOption {
                name: name.to_owned(),
                value: value.to_owned(),
            },
            ["setoption", ..] => bail!("write: setoption name NAME value VALUE"),
            ["position", ..] => Command::Position(line.parse().map(Box::new).map_err(Into::into)),
            ["go", "mate"] | ["go", "mate", "infinite"] => Command::GoMate(Ok(Duration::MAX)),
            ["go", "mate", ref time @ ..] => {
                let millis = time.concat().parse().ok().filter(|_| time.len() == 1);
                let millis = millis.context("go mate takes milliseconds, or infinite");
                Command::GoMate(millis.map(Duration::from_millis))
            }
            ["go", ref terms @ ..] => Command::Go(Box::new(Go::parse(terms))),
            ["ponderhit", ref terms @ ..] => Command::PonderHit(Clocks::parse(terms)),
            ["stop"] | ["gameover", ..] => Command::Stop,
            ["quit"] => Command::Quit,
            [first, ..] => bail!("not understood: {first:.40}"),
        })
    }
}

pub(super) const DEFAULTS: Effort = Effort {
    rules: None,
    shortest: false,
    time_limit: Duration::MAX,
    hash: Solver::DEFAULT_HASH as u32,
    threads: 1,
};

const MAX_SEED: i64 = i32::MAX as i64;

pub(super) fn options() -> String {
    format!(
        "option name USI_Hash type spin default {} min 1 max {MAX_HASH}\n\
         option name Threads type spin default 1 min 1 max {MAX_THREADS}\n\
         option name Rules type combo default auto var auto var tsume var game\n\
         option name Shortest type check default false\n\
         option name Level type spin default {best} min 1 max {best}\n\
         option name Seed type spin default 0 min 0 max {MAX_SEED}",
        DEFAULTS.hash,
        best = SkillLevel::BEST.number()
    )
}

pub(super) fn set_option(
    effort: &mut Effort,
    style: &mut Style,
    name: &str,
    value: &str,
) -> anyhow::Result<()> {
    let number = |max: i64| {
        let number = value.parse().unwrap_or(0);
        ensure!(
            (1..=max).contains(&number),
            "{name} is a number from 1 to {max}"
        );
        Ok(number as u32)
    };
    let value = value.to_ascii_lowercase();
    match name.to_ascii_lowercase().as_str() {
        "usi_hash" => effort.hash = number(MAX_HASH)?,
        "threads" => effort.threads = number(MAX_THREADS)?,
        "rules" if value == "auto" => effort.rules = None,
        "rules" => effort.rules = Some(value.parse().ok().context("Rules is auto, tsume or game")?),
        "shortest" => effort.shortest = value.parse().ok().context("Shortest is true or false")?,
        "level" => {
            style.level =
                SkillLevel::try_from(value.parse().unwrap_or(0)).map_err(|why| anyhow!(why))?
        }
        "seed" if value == "0" => style.seed = None,
        "seed" => style.seed = Some(number(MAX_SEED)?.into()),
        // Every GUI sends this one, asked or not.
        "usi_ponder" => style.ponder = value == "true",
        _ => bail!("no option is named {name:.40}"),
    }
    Ok(())
}
