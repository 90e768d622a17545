//! What a lock is worth: its attack, its points, and the counts that the file states.

use super::bag::Minstd;
use super::settings::Growing;
use crate::engine::scoring::Spin;

/// By spin, then by rows.
const ATTACKS: [[u8; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 2, 4], [0, 2, 4, 6, 10]];
const POINTS: [[u16; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 800, 1600], [400, 800, 1200, 1600, 2600]];
const COMBO_POINTS: u64 = 50;
const ALL_CLEAR_POINTS: u64 = 3500;

#[derive(Clone, Copy)]
pub(super) enum Combos {
    Multiply,
    /// The rows that it adds, from its second clear on.
    Add(&'static [u8]),
}

#[derive(Clone, Copy)]
pub(super) struct AttackRules {
    pub(super) combos: Combos,
    /// A back-to-back adds more the longer it is.
    pub(super) chains: bool,
    /// A back-to-back that is longer than the first number sends the excess and the second number when it ends.
    pub(super) charge: Option<(u32, u32)>,
    pub(super) rewards_all_clear: bool,
    pub(super) all_clear_rows: f64,
    /// What an all clear adds to a back-to-back, whether that is on top of a quad's or a spin's, and whether it earns
    /// the bonus by itself.
    pub(super) all_clear_chain: u32,
    pub(super) all_clear_chain_adds: bool,
    pub(super) all_clear_chain_sends: bool,
    /// A quad or a spin that clears garbage sends a row more.
    pub(super) rewards_digging: bool,
    pub(super) multiplier: Growing,
    pub(super) rounds_by_chance: bool,
    pub(super) limit: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Levels {
    pub(super) first: u32,
    /// The lines of each level, unless they are five times the level times the pace.
    pub(super) fixed_lines: Option<f64>,
    pub(super) pace: f64,
    pub(super) base: f64,
    pub(super) step: f64,
}

impl Levels {
    pub(super) fn lines(self, level: u32) -> u32 {
        (self.fixed_lines.unwrap_or(f64::from(level) * self.pace * 5.0).ceil() as u32).max(1)
    }

    /// In rows a frame.
    pub(super) fn gravity(self, level: u32) -> f64 {
        let gained = f64::from(level - 1);
        (1.0 / 60.0 / (self.base - gained * self.step).max(1e-9).powf(gained)).min(1e9)
    }
}

/// A lock, whether or not it cleared.
#[derive(Clone, Copy)]
pub(super) struct Clear {
    pub(super) rows: u8,
    pub(super) garbage_rows: u8,
    pub(super) spin: Spin,
    pub(super) is_all_clear: bool,
}

/// How a lock stands to those before it.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// The clears in a row before this one.
    combo: u32,
    /// The length of the back-to-back, less one, if this lock earns its bonus.
    bonuses: u32,
    /// The length of the back-to-back that it ends.
    broken: u32,
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) pieces: u32,
    pub(super) lines: u32,
    pub(super) holds: u32,
    pub(super) presses: u32,
    pub(super) score: u64,
    /// Locks by spin, then by rows.
    pub(super) kinds: [[u32; 5]; 3],
    pub(super) all_clears: u32,
    /// Each counts its first clear.
    pub(super) combo: u32,
    pub(super) chain: u32,
    pub(super) top_combo: u32,
    pub(super) top_chain: u32,
    pub(super) garbage_cleared: u32,
}

impl Tally {
    pub(super) fn count(&mut self, clear: Clear, rules: &AttackRules) -> Run {
        self.pieces += 1;
        self.lines += u32::from(clear.rows);
        self.garbage_cleared += u32::from(clear.garbage_rows);
        self.kinds[clear.spin as usize][usize::from(clear.rows)] += 1;
        self.all_clears += u32::from(clear.is_all_clear);
        let mut run = Run { combo: 0, bonuses: 0, broken: 0 };
        if clear.rows == 0 {
            self.combo = 0;
            return run;
        }
        run.combo = self.combo;
        self.combo += 1;
        let (own, extra) =
            (u32::from(clear.is_hard()), rules.all_clear_chain * u32::from(clear.is_all_clear));
        match if rules.all_clear_chain_adds { own + extra } else { own.max(extra) } {
            0 => run.broken = std::mem::take(&mut self.chain),
            links => {
                self.chain += links;
                run.bonuses = if links != extra || rules.all_clear_chain_sends { self.chain - 1 } else { 0 };
            }
        }
        self.top_combo = self.top_combo.max(self.combo);
        self.top_chain = self.top_chain.max(self.chain);
        run
    }
}

impl Clear {
    fn is_hard(self) -> bool {
        self.rows == 4 || self.spin != Spin::None
    }

    /// At level 1.
    pub(super) fn points(self, run: Run) -> u64 {
        let base = u64::from(POINTS[self.spin as usize][usize::from(self.rows)]);
        let bonus = if run.bonuses > 0 { base / 2 } else { 0 };
        base + bonus + COMBO_POINTS * u64::from(run.combo) + ALL_CLEAR_POINTS * u64::from(self.is_all_clear)
    }
}

impl AttackRules {
    /// The three parts in which a back-to-back that has ended sends its charge.
    pub(super) fn surge(&self, run: Run) -> [u32; 3] {
        let charge =
            self.charge.filter(|&(at, _)| run.broken > at).map_or(0, |(at, base)| run.broken - at + base);
        let rows = u32::from((f64::from(charge) * self.multiplier.value) as u16);
        let third = (rows + 1) / 3;
        [third, third, rows - 2 * third]
    }

    pub(super) fn attack(&self, clear: Clear, run: Run, random: &mut Minstd) -> u32 {
        let chain = (f64::from(run.bonuses) * 0.8).ln_1p();
        let bonus = match run.bonuses {
            0 => 0.0,
            2.. if self.chains => (1.0 + chain).floor() + (1.0 + chain.fract()) / 3.0,
            _ => 1.0,
        };
        let (base, combo) =
            (f64::from(ATTACKS[clear.spin as usize][usize::from(clear.rows)]) + bonus, f64::from(run.combo));
        let rows = match (self.combos, run.combo as usize) {
            (_, 0) => base,
            (Combos::Multiply, 1) => base * 1.25,
            (Combos::Multiply, _) => (base * (1.0 + 0.25 * combo)).max((1.25 * combo).ln_1p()),
            (Combos::Add(table), combo) => base + f64::from(table[combo.min(table.len()) - 1]),
        };
        let digs = self.rewards_digging && clear.garbage_rows > 0 && clear.is_hard();
        (self.multiplied(rows, random) + u32::from(digs)).min(self.limit)
    }

    pub(super) fn multiplied(&self, rows: f64, random: &mut Minstd) -> u32 {
        let rows = rows * self.multiplier.value;
        let rounds_up = self.rounds_by_chance && rows.fract() > 0.0 && random.fraction() < rows.fract();
        u32::from(rows as u16) + u32::from(rounds_up)
    }
}
