//! One attempt at a puzzle. It finds a mate in 1 by chance and grows it backwards two plies at a
//! time, changing pieces to raise its beauty and stripping the idle ones as it goes.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::mutation::{mutated, propped, scatter};
use super::retraction::retractions;
use super::{Brief, Composition};
use crate::shogi::{Color, Position, Square};
use crate::solver::{Limits, Reading, Search, Stopped};
use crate::tsume::composition::beauty::{MOST_TEMPTATION, form, temptation};
use crate::tsume::composition::line::Line;
use crate::tsume::composition::rating::rating;
use crate::tsume::composition::soundness::{is_flawless, stripped};
use crate::tsume::composition::{Examiner, Study, Theme};

const TABLE_BYTES: usize = 8 << 20;
/// The nodes for examining the finished puzzle, all questions together. This is far below what
/// `verify` gives to one, so that a change to the solver leaves the puzzle decided.
const FINAL_NODES: u64 = Examiner::NODES / 20;
/// The marks for showing the theme that an attempt is after.
const THEME_MARKS: i32 = 30;
/// A climb may step down by this much, to get off a small hill.
const SLACK: i32 = 4;

fn knob(name: &str, default: i64) -> i64 {
    std::env::var(name)
        .ok()
        .and_then(|v| v.parse().ok())
        .unwrap_or(default)
}

pub(super) struct Workshop {
    brief: Brief,
    search: Search,
    rng: ChaCha8Rng,
    /// Each attempt leans toward a theme, so that they do not all climb the same hill.
    leaning: Option<Theme>,
    k: [i64; 8],
}

/// A sound puzzle on the way to the length that is wanted.
#[derive(Clone)]
struct Draft {
    line: Line,
    score: i32,
}

impl Workshop {
    pub(super) fn new(brief: Brief) -> Workshop {
        Workshop {
            brief,
            search: Search::new(TABLE_BYTES),
            rng: ChaCha8Rng::seed_from_u64(brief.seed),
            leaning: None,
            k: [
                knob("MID", 150),
                knob("FIN", 600),
                knob("PROP", 600),
                knob("NODES", 600),
                knob("ROUNDS", 4),
                knob("BAR", -1000),
                knob("LOG", 0),
                knob("RE", 2),
            ],
        }
    }

    /// The result depends on the brief and the number alone.
    pub(super) fn attempt(&mut self, number: u64) -> Option<Composition> {
        self.rng = ChaCha8Rng::seed_from_u64(self.brief.seed);
        self.rng
            .set_stream(u64::from(self.brief.plies) << 48 | number);
        let mut themes = Theme::ALL.to_vec();
        themes.retain(|theme| theme.fewest_plies() <= self.brief.plies);
        self.leaning = self.brief.theme.or(themes.choose(&mut self.rng).copied());

        let mut draft = self.first_mate()?;
        while draft.line.plies() < self.brief.plies {
            draft = self.grow(draft)?;
        }
        let draft = self.climb(draft, self.k[1] as u32);
        self.finish(&draft.line)
    }

    fn first_mate(&mut self) -> Option<Draft> {
        (0..2000).find_map(|_| {
            let position = scatter(&mut self.rng)?;
            self.assess(&position, 1, i32::MIN)
        })
    }

    /// Two plies longer. A draft that has no good past is changed until it has one.
    fn grow(&mut self, mut draft: Draft) -> Option<Draft> {
        let mut best: Option<Draft> = None;
        for _ in 0..self.k[4] {
            draft = self.climb(draft, self.k[0] as u32);
            self.extend(&draft.line, &mut best);
            if best
                .as_ref()
                .is_some_and(|best| best.score > draft.score + 10)
            {
                break;
            }
        }
        best
    }

    /// Raises `best` with the ways to put a check and a defence before the line.
    fn extend(&mut self, line: &Line, best: &mut Option<Draft>) {
        let mut pasts: Vec<Line> = retractions(line.start())
            .into_iter()
            .filter_map(|past| Line::new(&past.position, &[&past.moves, line.moves()].concat()))
            .collect();
        pasts.shuffle(&mut self.rng);
        for past in &pasts {
            self.consider(past, best);
        }
        // Most fail for a hole or a second solution, which one more piece may mend.
        for _ in 0..self.k[2] {
            let Some(past) = pasts.choose(&mut self.rng) else {
                return;
            };
            let position = match self.rng.random_ratio(2, 3) {
                true => propped(past.start(), &mut self.rng),
                false => mutated(past.start(), &mut self.rng),
            };
            if let Some(mended) = position.and_then(|start| Line::new(&start, past.moves())) {
                self.consider(&mended, best);
            }
        }
    }

    fn consider(&mut self, line: &Line, best: &mut Option<Draft>) {
        if line.end().can_flee_or_capture() {
            return;
        }
        let floor = best.as_ref().map_or(i32::MIN, |best| best.score + 1);
        self.begin(line.start(), line.plies());
        if let Ok(Some(draft)) = self.judge(line.clone(), floor) {
            *best = Some(draft);
        }
    }

    /// The best draft of the same length that some random changes lead to.
    fn climb(&mut self, mut draft: Draft, steps: u32) -> Draft {
        let mut best = draft.clone();
        for _ in 0..steps {
            let (plies, floor) = (draft.line.plies(), draft.score - SLACK);
            if let Some(position) = mutated(draft.line.start(), &mut self.rng)
                && let Some(changed) = self.assess(&position, plies, floor)
            {
                draft = changed;
                if draft.score >= best.score {
                    best = draft.clone();
                }
            }
        }
        best
    }

    fn begin(&mut self, position: &Position, plies: u16) {
        let limits = Limits::none().nodes(self.k[3] as u64 * u64::from(plies));
        self.search.clear();
        self.search.begin(position, Reading::Wide, &limits);
    }

    /// The position as a draft, if it is a sound mate in `plies` that scores at least `floor`.
    fn assess(&mut self, position: &Position, plies: u16, floor: i32) -> Option<Draft> {
        self.begin(position, plies);
        if self.search.shortest_within(position, plies).ok()?? != plies {
            return None;
        }
        let moves = self.search.main_line(position, plies).ok()?;
        self.judge(Line::new(position, &moves)?, floor).ok()?
    }

    /// The cheap tests come first.
    fn judge(&mut self, mut line: Line, floor: i32) -> Result<Option<Draft>, Stopped> {
        if !line.left_over().is_empty() {
            return Ok(None);
        }
        if !self
            .search
            .is_lost(line.first_turn().after, line.plies() - 1)?
            || self.prospects(&line)? + MOST_TEMPTATION < floor
            || !is_flawless(&mut self.search, &line)?
        {
            return Ok(None);
        }
        let mut tempts = temptation(&mut self.search, &line)?;
        if self.prospects(&line)? + tempts < floor {
            return Ok(None);
        }
        while let Some(lighter) = self.lighter(&line)? {
            line = lighter;
            tempts = temptation(&mut self.search, &line)?;
        }
        let score = self.prospects(&line)? + tempts;
        Ok((score >= floor).then_some(Draft { line, score }))
    }

    /// The line without one idle piece, if it has any.
    fn lighter(&mut self, line: &Line) -> Result<Option<Line>, Stopped> {
        for square in line.start().occupied() {
            let limits = Limits::none().nodes(self.k[3] as u64 * u64::from(line.plies()));
            self.search.begin(line.start(), Reading::Wide, &limits);
            if let Some(lighter) = stripped(&mut self.search, line, square)? {
                return Ok(Some(lighter));
            }
        }
        Ok(None)
    }

    /// The score, but for the tempting checks.
    fn prospects(&mut self, line: &Line) -> Result<i32, Stopped> {
        let mut score = form(line);
        if let Some(theme) = self.leaning
            && theme.is_in(&mut self.search, line)?
        {
            score += THEME_MARKS * if self.brief.theme.is_some() { 3 } else { 1 };
        }
        if let Some(most) = self.brief.max_rating {
            score -= rating(line, &[]).saturating_sub(most) as i32 / 2;
        }
        Ok(score)
    }

    /// Examines the puzzle afresh, with the king on the right as is the custom.
    fn finish(&mut self, line: &Line) -> Option<Composition> {
        let line = match line.start().king(Color::White)?.file() > 5 {
            true => mirrored(line)?,
            false => line.clone(),
        };
        let (search, start) = (&mut self.search, line.start());
        search.clear();
        search.begin(start, Reading::Wide, &Limits::none().nodes(FINAL_NODES));
        let mut is_sound = is_flawless(search, &line).ok()?;
        for square in start.occupied() {
            is_sound &= stripped(search, &line, square).ok()?.is_none();
        }
        let beauty = form(&line) + temptation(search, &line).ok()?;
        let study = Study::of(search, &line);
        search.tick().ok()?;
        if self.k[6] > 0 {
            eprintln!(
                "LOG {beauty} {} {} {:?} {}",
                search.nodes(),
                start.occupied().len(),
                self.leaning?,
                study.themes.contains(&self.leaning?)
            );
        }
        let Brief {
            theme, max_rating, ..
        } = self.brief;
        let is_wanted = theme.is_none_or(|theme| study.themes.contains(&theme))
            && max_rating.is_none_or(|most| study.rating <= most);
        (is_sound && is_wanted && beauty >= self.k[5] as i32).then(|| Composition {
            position: start.clone(),
            study,
        })
    }
}

fn mirrored(line: &Line) -> Option<Line> {
    let start = line.start().setup().mirrored().validate().ok()?;
    let moves = line
        .moves()
        .iter()
        .map(|mv| mv.map_squares(Square::mirrored));
    Line::new(&start, &moves.collect::<Vec<_>>())
}
