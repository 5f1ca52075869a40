//! One attempt at a puzzle. It finds a mate in 1 by chance and grows it backwards two plies at a
//! time. At each length it changes pieces to raise the score, mends flaws and strips idle pieces.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::mending::{hidden_flaw, mended, plain_flaw};
use super::mutation::{guarded, mutated, scatter};
use super::pasts::pasts;
use super::taste::Taste;
use super::{Brief, Composition};
use crate::shogi::{Color, Position, Square};
use crate::solver::{Limits, Reading, Search, Stopped};
use crate::tsume::composition::beauty::{form, temptation};
use crate::tsume::composition::line::Line;
use crate::tsume::composition::soundness::{is_flawless, readings_agree, stripped};
use crate::tsume::composition::{Examiner, Study};

/// The nodes for examining the finished puzzle, all questions together. This is far below what
/// `verify` gives to one, so that a change to the solver leaves the puzzle decided.
const FINAL_NODES: u64 = Examiner::NODES / 20;

fn knob(name: &str, default: i64) -> i64 {
    std::env::var(name)
        .ok()
        .and_then(|v| v.parse().ok())
        .unwrap_or(default)
}

pub(super) struct Workshop<'a> {
    brief: &'a Brief,
    search: &'a mut Search,
    rng: ChaCha8Rng,
    taste: Taste,
    k: [i64; 18],
}

/// A sound puzzle on the way to the length that is wanted.
#[derive(Clone)]
struct Draft {
    line: Line,
    /// By the attempt's taste.
    score: i32,
    /// For tempting wrong checks, which count only once the first move is final.
    tempts: i32,
}

/// The result depends on the brief and the number alone.
pub(super) fn attempt(brief: &Brief, number: u64, search: &mut Search) -> Option<Composition> {
    let mut rng = ChaCha8Rng::seed_from_u64(brief.seed);
    rng.set_stream(u64::from(brief.plies) << 48 | number);
    let taste = Taste::new(brief, &mut rng);
    let mut workshop = Workshop {
        brief,
        search,
        rng,
        taste,
        k: [
            knob("MID", 60),
            knob("FIN", 250),
            knob("TRIES", 25),
            knob("NODES", 400),
            knob("ROUNDS", 6),
            knob("BAR", -1000),
            knob("LOG", 0),
            knob("FIRST", 200),
            knob("FLOOR", -12),
            knob("TIRE", 10),
            knob("GUARDS", 8),
            knob("MENDS", 3),
            knob("DEEP", 5),
            knob("GOOD", 16),
            knob("JUMP", 1),
            knob("SOLVE", 100),
            knob("SAME", 4),
            knob("SLACK", 4),
        ],
    };
    if workshop.k[6] > 0 {
        eprintln!("STAGE 0");
    }
    let draft = workshop.grow()?;
    let draft = workshop.climb(draft, workshop.k[1] as u32);
    workshop.finish(&draft.line)
}

impl Workshop<'_> {
    /// The best of those that chance gives.
    fn first_mate(&mut self) -> Option<Draft> {
        let mut best = None;
        for _ in 0..self.k[7] {
            if let Some(line) = scatter(&mut self.rng).and_then(|start| self.solve(&start, 1..=1)) {
                best = self.refine(line, best.as_ref()).or(best);
            }
        }
        best
    }

    /// Works on the most promising draft so far, again and again, until one is long and good enough.
    /// A draft that leads nowhere loses its promise, and the work goes back to a shorter one.
    fn grow(&mut self) -> Option<Draft> {
        let mut drafts: Vec<(Draft, i32)> = Vec::new();
        let mut best: Option<Draft> = None;
        for _ in 0..self.k[4] * i64::from(self.brief.plies) {
            let promise = |(draft, visits): &(Draft, i32)| {
                draft.score + self.k[12] as i32 * i32::from(draft.line.plies())
                    - self.k[9] as i32 * visits
            };
            let chosen = (0..drafts.len()).max_by_key(|&index| promise(&drafts[index]));
            let found = match chosen.filter(|&index| promise(&drafts[index]) > -20) {
                Some(index) => {
                    let (draft, visits) = &mut drafts[index];
                    *visits += 1;
                    self.develop(draft, *visits)
                }
                None => Vec::from_iter(self.first_mate()),
            };
            for draft in found {
                if draft.line.plies() < self.brief.plies {
                    if drafts
                        .iter()
                        .all(|(known, _)| known.line.moves() != draft.line.moves())
                    {
                        drafts.push((draft, 0));
                    }
                } else if best.as_ref().is_none_or(|best| draft.score > best.score) {
                    best = Some(draft);
                }
            }
            let good = self.k[13] as i32 * i32::from(self.brief.plies / 2) + 10;
            if best.as_ref().is_some_and(|best| {
                self.brief.plies == 1 || form(&best.line, self.brief.plies) >= good
            }) {
                break;
            }
        }
        best
    }

    /// Longer drafts that this one leads to. It is changed on the way, so that the next visit differs.
    fn develop(&mut self, draft: &mut Draft, visits: i32) -> Vec<Draft> {
        let mut found = Vec::new();
        let bar = Draft {
            score: draft.score + self.k[8] as i32,
            tempts: 0,
            ..draft.clone()
        };
        let (plies, mut changed) = (draft.line.plies(), visits == 1);
        for _ in 0..self.k[0] {
            let Some(line) = self.varied(&draft.line, plies + 2 * self.k[14] as u16) else {
                continue;
            };
            if line.plies() > plies {
                let better = self.refine(line, found.last().or(Some(&bar)));
                if self.k[6] > 0 && better.is_some() {
                    eprintln!("STAGE jump");
                }
                found.extend(better);
            } else if let Some(other) =
                self.refine(line, Some(if changed { &*draft } else { &bar }))
            {
                changed |= other.line.start() != draft.line.start();
                *draft = other;
            }
        }
        for past in self.pasts(&draft.line).into_iter().take(self.k[2] as usize) {
            for _ in 0..2 {
                let rival = found.last().unwrap_or(&bar);
                {
                    let better = self.refine(past.clone(), Some(rival));
                    if self.k[6] > 0 && better.is_some() {
                        eprintln!("STAGE past");
                    }
                    found.extend(better);
                }
            }
        }
        if self.k[6] > 0 {
            eprintln!("STAGE {plies}");
        }
        found
    }

    /// The line after each check and defence that could have come before it, the most hopeful first.
    fn pasts(&mut self, line: &Line) -> Vec<Line> {
        self.begin(line.start(), u64::MAX);
        let mut found = pasts(self.search, line, line.start().side(Color::White));
        // A guard that the new first move draws away is idle in the shorter puzzle.
        for _ in 0..self.k[10] {
            if let Some(start) = guarded(line.start(), &mut self.rng)
                && let Some(guarded) = Line::new(&start, line.moves())
                && let Ok(Some(None)) =
                    self.search.within(100 * u64::from(line.plies()), |search| {
                        plain_flaw(search, &guarded)
                    })
            {
                let guard = start.occupied() ^ line.start().occupied();
                found.extend(pasts(self.search, &guarded, guard));
            }
        }
        found.sort_by_cached_key(|past| 8 * past.holes - self.taste.hope(&past.line));
        found.into_iter().map(|past| past.line).collect()
    }

    /// Keeps each random change that raises the score.
    fn climb(&mut self, mut draft: Draft, steps: u32) -> Draft {
        for _ in 0..steps {
            if let Some(line) = self.varied(&draft.line, draft.line.plies()) {
                draft = self.refine(line, Some(&draft)).unwrap_or(draft);
            }
        }
        draft
    }

    /// A slightly different position, with the same moves or with its own, which are no fewer.
    fn varied(&mut self, line: &Line, longest: u16) -> Option<Line> {
        let start = mutated(line.start(), &mut self.rng)?;
        let varied = match self.rng.random_ratio(self.k[16] as u32, 12) {
            true => Line::new(&start, line.moves())?,
            false => self.solve(&start, line.plies()..=longest)?,
        };
        let only_adds = varied.moves() == line.moves()
            && start.occupied().len() > line.start().occupied().len();
        (!only_adds).then_some(varied)
    }

    fn begin(&mut self, position: &Position, nodes: u64) {
        self.search.clear();
        (self.search).begin(position, Reading::Wide, &Limits::none().nodes(nodes));
    }

    /// The main line, if the position is a mate of such a length that is quickly found.
    fn solve(&mut self, position: &Position, plies: RangeInclusive<u16>) -> Option<Line> {
        self.begin(position, self.k[15] as u64 * u64::from(*plies.end()));
        let length = self.search.shortest_within(position, *plies.end()).ok()?;
        let moves = (self.search).main_line(position, length.filter(|n| plies.contains(n))?);
        Line::new(position, &moves.ok()?)
    }

    /// The line as a sound draft, mended and stripped, if that scores more than `rival`.
    fn refine(&mut self, line: Line, rival: Option<&Draft>) -> Option<Draft> {
        if !line.left_over().is_empty() {
            return None;
        }
        let (score, tempts) = rival.map_or((i32::MIN, 0), |rival| (rival.score, rival.tempts));
        let mut line = self.mend(line, score).ok()??;
        while let Some(lighter) = self.lighter(&line).ok()? {
            line = lighter;
        }
        let draft = Draft {
            score: self.taste.score(self.search, &line).ok()?,
            tempts: match line.plies() == self.brief.plies {
                true => temptation(self.search, &line).ok()?,
                false => 0,
            },
            line,
        };
        (draft.score + draft.tempts > score + tempts).then_some(draft)
    }

    /// Adds pieces until the line meets rules 1 to 3. The cheap tests come first.
    fn mend(&mut self, mut line: Line, floor: i32) -> Result<Option<Line>, Stopped> {
        for _ in 0..=self.k[11] {
            if self.taste.hope(&line) + self.k[17] as i32 <= floor {
                break;
            }
            self.begin(line.start(), 4 * self.k[3] as u64 * u64::from(line.plies()));
            let mut flaw = plain_flaw(self.search, &line)?;
            if flaw.is_none() {
                if self.taste.score(self.search, &line)? <= floor {
                    return Ok(None);
                }
                flaw = hidden_flaw(self.search, &line, self.k[3] as u64)?;
            }
            if self.k[6] > 1 {
                eprintln!("MEND {} {flaw:?} {}", line.plies(), self.search.nodes());
            }
            let Some(flaw) = flaw else {
                return Ok(readings_agree(self.search, &line)?.then_some(line));
            };
            match mended(&line, flaw, &mut self.rng) {
                Some(next) => line = next,
                None => break,
            }
        }
        Ok(None)
    }

    /// The line without one idle piece, if it has any.
    fn lighter(&mut self, line: &Line) -> Result<Option<Line>, Stopped> {
        let limits = Limits::none().nodes(4 * self.k[3] as u64 * u64::from(line.plies()));
        for square in line.start().occupied() {
            self.search.begin(line.start(), Reading::Wide, &limits);
            if let Some(lighter) = stripped(self.search, line, square)? {
                return Ok(Some(lighter));
            }
        }
        self.search.begin(line.start(), Reading::Wide, &limits);
        Ok(None)
    }

    /// Examines the puzzle afresh, with the king on the right as is the custom.
    fn finish(&mut self, line: &Line) -> Option<Composition> {
        let line = match line.start().king(Color::White)?.file() > 5 {
            true => mirrored(line)?,
            false => line.clone(),
        };
        self.begin(line.start(), FINAL_NODES);
        let (search, start) = (&mut *self.search, line.start());
        let mut is_sound = is_flawless(search, &line).ok()?;
        for square in start.occupied() {
            is_sound &= stripped(search, &line, square).ok()?.is_none();
        }
        let beauty = form(&line, line.plies()) + temptation(search, &line).ok()?;
        let study = Study::of(search, &line);
        search.tick().ok()?;
        if self.k[6] > 0 {
            eprintln!("LOG {beauty} {}", search.nodes());
        }
        let Brief {
            theme, max_rating, ..
        } = *self.brief;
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
