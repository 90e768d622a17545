//! Figures about how a game was played.

use super::quarters::Quarters;
use super::scoring::{Clear, Spin};

/// The largest whole number that JavaScript holds exactly.
pub(crate) const MAX_SCORE: u64 = (1 << 53) - 1;

/// What the stack has earned. An undo takes it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) pieces: u32,
    pub(crate) attack: u32,
    /// Plain clears of 1 to 4 rows, then mini spins, then full spins of 0 to 3 rows.
    pub(crate) clears: [u32; 9],
    pub(crate) all_clears: u32,
    pub(crate) best_combo: u32,
    /// Back-to-back bonuses in a row, up to the last clear.
    pub(crate) chain: u32,
}

impl Tally {
    pub(crate) fn add_points(&mut self, points: u64) {
        self.score = self.score.saturating_add(points).min(MAX_SCORE);
    }

    pub(crate) fn attack_per_minute(&self, time: u32) -> f64 {
        60.0 * per_second(self.attack, time)
    }

    pub(crate) fn count(&mut self, clear: Clear) {
        let rows = usize::from(clear.rows);
        self.pieces = self.pieces.saturating_add(1);
        self.lines = self.lines.saturating_add(clear.rows.into());
        self.attack += u32::from(clear.attack);
        self.all_clears += u32::from(clear.all_clear);
        self.best_combo = self.best_combo.max(clear.combo);
        if rows > 0 {
            self.chain = if clear.back_to_back { self.chain + 1 } else { 0 };
        }
        match clear.spin {
            Spin::None if rows == 0 => {}
            Spin::None => self.clears[rows - 1] += 1,
            Spin::Mini => self.clears[4] += 1,
            Spin::Full => self.clears[5 + rows] += 1,
        }
    }
}

const PACE_SPANS: usize = 32;
const FIRST_SPAN_MS: u32 = 4000;
const MAX_SPLITS: usize = 100;

/// What the player has spent. It only grows, through undos too, and never in size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    pub(crate) keys: u32,
    pub(crate) locks: u32,
    pub(crate) faults: u32,
    /// A hint or an undo was used.
    pub(crate) assisted: bool,
    /// A piece was placed without keys.
    pub(crate) placed: bool,
    pub(crate) quarters: Quarters,
    /// Locks in each span of `span_ms`; the span doubles when the game outgrows them.
    pace: [u32; PACE_SPANS],
    span_ms: u32,
    splits: [u32; MAX_SPLITS],
    split_count: usize,
}

impl Effort {
    pub(crate) fn new() -> Self {
        Self {
            keys: 0,
            locks: 0,
            faults: 0,
            assisted: false,
            placed: false,
            quarters: Quarters::default(),
            pace: [0; PACE_SPANS],
            span_ms: FIRST_SPAN_MS,
            splits: [0; MAX_SPLITS],
            split_count: 0,
        }
    }

    pub(crate) fn lock(&mut self, time: u32, lines: u32) {
        self.locks += 1;
        while (time / self.span_ms) as usize >= PACE_SPANS {
            for i in 0..PACE_SPANS {
                self.pace[i] = if i < PACE_SPANS / 2 { self.pace[2 * i] + self.pace[2 * i + 1] } else { 0 };
            }
            self.span_ms *= 2;
        }
        self.pace[(time / self.span_ms) as usize] += 1;
        while self.split_count < MAX_SPLITS.min(lines as usize) {
            self.splits[self.split_count] = time;
            self.split_count += 1;
        }
    }

    /// When each of the first hundred lines was cleared, in ms.
    pub(crate) fn splits(&self) -> &[u32] {
        &self.splits[..self.split_count]
    }

    /// Over the whole game, undone pieces included.
    pub(crate) fn pieces_per_second(&self, time: u32) -> f64 {
        per_second(self.locks, time)
    }

    pub(crate) fn keys_per_piece(&self) -> f64 {
        if self.locks == 0 { 0.0 } else { f64::from(self.keys) / f64::from(self.locks) }
    }

    /// The end of each span up to `time`, with its pieces a second. The last span takes in the remainder,
    /// which alone would be too short to give a fair rate.
    pub(crate) fn pace(&self, time: u32) -> impl Iterator<Item = (u32, f64)> {
        let spans = (time / self.span_ms).clamp(1, PACE_SPANS as u32);
        (0..spans).map(move |i| {
            let start = i * self.span_ms;
            if i + 1 < spans {
                return (start + self.span_ms, per_second(self.pace[i as usize], self.span_ms));
            }
            (time, per_second(self.pace[i as usize..].iter().sum(), time - start))
        })
    }
}

fn per_second(count: u32, ms: u32) -> f64 {
    if ms == 0 { 0.0 } else { f64::from(count) * 1000.0 / f64::from(ms) }
}
