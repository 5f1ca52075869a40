//! Main time, and after it byoyomi: so many seconds for each move, which cannot be saved up.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TimeControl {
    pub(crate) minutes: u16,
    /// In seconds.
    pub(crate) byoyomi: u16,
}

/// What a player has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeLeft {
    pub(crate) main: Duration,
    pub(crate) byoyomi: Duration,
}

impl TimeLeft {
    pub(crate) fn has_run_out(self) -> bool {
        self.main.is_zero() && self.byoyomi.is_zero()
    }
}

impl TimeControl {
    pub(crate) const USUAL: [TimeControl; 5] = [
        TimeControl::new(30, 60),
        TimeControl::new(15, 60),
        TimeControl::new(10, 30),
        TimeControl::new(5, 10),
        TimeControl::new(3, 0),
    ];

    const fn new(minutes: u16, byoyomi: u16) -> TimeControl {
        TimeControl { minutes, byoyomi }
    }

    /// After earlier moves that took `used` in all, and `thinking` into this one.
    pub(super) fn read(self, used: Duration, thinking: Duration) -> TimeLeft {
        let main = Duration::from_secs(60 * u64::from(self.minutes)).saturating_sub(used);
        let byoyomi = Duration::from_secs(self.byoyomi.into());
        TimeLeft {
            main: main.saturating_sub(thinking),
            byoyomi: byoyomi.saturating_sub(thinking.saturating_sub(main)),
        }
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TimeControl, &'static str> {
        let (minutes, byoyomi) = text.split_once('+').unwrap_or((text, "0"));
        match (minutes.trim().parse(), byoyomi.trim().parse()) {
            (Ok(minutes), Ok(byoyomi)) if (minutes, byoyomi) != (0, 0) => {
                Ok(TimeControl { minutes, byoyomi })
            }
            _ => Err("give minutes, and then seconds of byoyomi, such as 10+30"),
        }
    }
}
