//! Each option's name and its usual value, which version 19 leaves out.

use std::ops::RangeInclusive;

use super::{Handling, Objective, Settings};
use crate::engine::kicks::Rotation;
use crate::engine::scoring::Spin;
use crate::import::Refusal;
use crate::import::tetrio::bag::BagType;
use crate::import::tetrio::clears::{AttackRules, Combos, Levels};
use crate::import::tetrio::game::SpinRules;
use crate::import::tetrio::garbage::{Blocking, GarbageRules};
use crate::import::tetrio::json::{Json, Table};

const VERSIONS: RangeInclusive<f64> = 15.0..=19.0;

/// What we can follow only while it is off. Some have had two names.
const MUST_BE_OFF: &str = "zenith usezenconfig zenlevels tutorial usebombs infinite_hold infinitehold stock \
    infinite_stock infinitestock are lineclear_are garbagephase garbagequeue garbagefavor shielded b2bextras \
    allclear_charges masterlevels inverted void_holes map";
const MUST_BE_ONE: [&str; 3] = ["garbageholesize", "receivemultiplier", "cancelmultiplier"];

impl Settings {
    pub(in crate::import::tetrio) fn read(options: &Table, players: usize) -> Result<Self, Refusal> {
        let version = options.version()?;
        options.check_followable(players)?;
        let is_free = options.flag(options.newer("infinite_movement", "infinitemovement"), false)?;
        Ok(Self {
            version,
            seed: options.seed()?,
            bag: options.bag()?,
            starts_flat: options.flag("no_szo", false)?,
            previews: options.whole("nextcount", 5, 0..=7)? as u8
                * u8::from(options.flag("display_next", true)?),
            width: options.whole("boardwidth", 10, 4..=16)? as u8,
            height: options.whole("boardheight", 20, 4..=80)? as u8,
            buffer: options.whole("boardbuffer", 20, 4..=40)? as u8,
            rotation: options.choice("kickset", &[("SRS+", Rotation::SrsPlus), ("SRS", Rotation::Srs)])?,
            spins: options.spins()?,
            allows_half_turn: options.flag("allow180", false)?,
            allows_hard_drop: options.flag("allow_harddrop", true)?,
            allows_hold: options.flag("display_hold", true)?,
            allows_undo: options.flag("can_undo", false)?,
            gravity: options.growing(["g", "gincrease", "gmargin"], 0.02)?,
            gravity_slams: options.flag("gravitymay20g", true)?,
            levels: options.flag("levels", false)?.then(|| options.levels()).transpose()?,
            lock_time: options.amount("locktime", 30.0)?,
            lock_resets: if is_free { u32::MAX / 2 } else { options.whole("lockresets", 15, 0..=30)? },
            locks_out: !options.flag("nolockout", false)?,
            clutches: options.flag("clutch", true)?,
            handling: options.handling()?,
            is_versus: options.flag("hasgarbage", false)? || players > 1,
            attack: options.attack()?,
            garbage: options.garbage()?,
            timed_garbage: options.timed_garbage(version)?,
            objective: options.objective()?,
        })
    }
}

impl Table {
    fn version(&self) -> Result<u8, Refusal> {
        match self.get("version") {
            Some(&Json::Number(version)) if VERSIONS.contains(&version) => Ok(version as u8),
            Some(stated @ Json::Number(version)) if version > VERSIONS.end() => {
                Err(Refusal::Newer(stated.to_string()))
            }
            Some(stated @ Json::Number(_)) => Err(Refusal::Older(stated.to_string())),
            _ => Err(Refusal::Damaged("a game has no version".into())),
        }
    }

    fn seed(&self) -> Result<u64, Refusal> {
        let seed = self.number("seed").ok_or_else(|| Refusal::Damaged("a game has no seed".into()))?;
        if seed as u64 as f64 == seed { Ok(seed as u64) } else { Err(self.refusal("seed")) }
    }

    fn check_followable(&self, players: usize) -> Result<(), Refusal> {
        for name in MUST_BE_OFF.split(' ') {
            if self.text(name) != Some("") {
                self.whole(name, 0, 0..=0)?;
            }
        }
        for name in MUST_BE_ONE {
            self.whole(name, 1, 1..=1)?;
        }
        // The bonus is for having several attackers.
        if players > 2 {
            self.choice("garbagetargetbonus", &[("none", ())])?;
        }
        self.choice("garbageentry", &[("instant", ())])
    }

    fn bag(&self) -> Result<BagType, Refusal> {
        let kinds = [
            ("7-bag", BagType::Seven(0)),
            ("7bag", BagType::Seven(0)),
            ("7+1-bag", BagType::Seven(1)),
            ("7+2-bag", BagType::Seven(2)),
            ("7+x-bag", BagType::SevenAndSpares),
            ("14-bag", BagType::Fourteen),
            ("pairs", BagType::Pairs),
            ("classic", BagType::Classic),
            ("total mayhem", BagType::Random),
        ];
        self.choice("bagtype", &kinds)
    }

    fn spins(&self) -> Result<SpinRules, Refusal> {
        use Spin::*;
        let rules = |cornered_t, wedged_t, wedged_other| SpinRules { cornered_t, wedged_t, wedged_other };
        let kinds = [
            ("T-spins", rules(Full, None, None)),
            ("T-spins+", rules(Full, Mini, None)),
            ("all", rules(Full, None, Full)),
            ("all+", rules(Full, Mini, Full)),
            ("all-mini", rules(Full, None, Mini)),
            ("all-mini+", rules(Full, Mini, Mini)),
            ("mini-only", rules(Mini, Mini, Mini)),
            ("none", rules(None, None, None)),
        ];
        self.choice("spinbonuses", &kinds)
    }

    fn handling(&self) -> Result<Handling, Refusal> {
        let [das, arr, sdf] = match self.flag("room_handling", false)? {
            true => ["room_handling_das", "room_handling_arr", "room_handling_sdf"],
            false => ["handling.das", "handling.arr", "handling.sdf"],
        };
        Ok(Handling {
            das: self.amount(das, 10.0)?,
            arr: self.amount(arr, 2.0)?,
            dcd: self.amount("handling.dcd", 0.0)?,
            soft_drop_factor: self.amount(sdf, 6.0)?,
            cancels: self.flag("handling.cancel", false)?,
            is_safe: self.flag("handling.safelock", true)?,
            soft_drop_slams: self.flag("handling.may20g", true)?,
            turns_early: self.text("handling.irs") == Some("hold"),
            holds_early: self.text("handling.ihs") == Some("hold"),
        })
    }

    fn levels(&self) -> Result<Levels, Refusal> {
        let fixed_lines = self.amount("levelstaticspeed", 10.0)?;
        Ok(Levels {
            first: self.whole("startinglevel", 1, 1..=1000)?,
            fixed_lines: self.flag("levelstatic", false)?.then_some(fixed_lines),
            pace: self.amount("levelspeed", 1.0)?,
            base: self.amount(self.newer("levelgbase", "gbase"), 0.8)?,
            step: self.amount(self.newer("levelgspeed", "gspeed"), 0.007)?,
        })
    }

    fn attack(&self) -> Result<AttackRules, Refusal> {
        let combos = [
            ("multiplier", Combos::Multiply),
            ("classic guideline", Combos::Add(&[0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5])),
            ("modern guideline", Combos::Add(&[0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4])),
        ];
        let charge = (self.whole("b2bcharge_at", 4, 0..=100)?, self.whole("b2bcharge_base", 0, 0..=100)?);
        let rewards_all_clear = self.flag("allclears", true)?;
        Ok(AttackRules {
            combos: self.choice("combotable", &combos)?,
            chains: self.flag("b2bchaining", false)?,
            charge: self.flag("b2bcharging", false)?.then_some(charge),
            rewards_all_clear,
            all_clear_rows: self.amount("allclear_garbage", 10.0)?,
            all_clear_chain: self.whole("allclear_b2b", 0, 0..=100)? * u32::from(rewards_all_clear),
            all_clear_chain_adds: self.flag("allclear_b2b_dupes", true)?,
            all_clear_chain_sends: self.flag("allclear_b2b_sends", false)?,
            rewards_digging: self.flag("garbagespecialbonus", false)?,
            multiplier: self.growing(["garbagemultiplier", "garbageincrease", "garbagemargin"], 1.0)?,
            rounds_by_chance: self.choice("roundmode", &[("down", false), ("rng", true)])?,
            limit: self.limit("garbageattackcap")?,
        })
    }

    fn garbage(&self) -> Result<GarbageRules, Refusal> {
        let blocking = [
            ("combo blocking", Blocking::Combo),
            ("limited blocking", Blocking::Limited),
            ("none", Blocking::None),
        ];
        let usual_passthrough = self.get("passthrough").is_none() && self.number("version") >= Some(19.0);
        Ok(GarbageRules {
            travel: self.whole("garbagespeed", 20, 0..=1_000_000)?,
            rise: self.growing(["garbagecap", "garbagecapincrease", "garbagecapmargin"], 8.0)?,
            highest_rise: self.amount("garbagecapmax", 40.0)?,
            most_waiting: self.limit("garbageabsolutecap")?,
            blocking: self.choice("garbageblocking", &blocking)?,
            meets_midway: usual_passthrough
                || matches!(self.text("passthrough"), Some("zero" | "consistent")),
            opener: self.whole("openerphase", 0, 0..=1_000_000)?,
            moves_between: self.amount("messiness_change", 1.0)?,
            moves_within: self.amount("messiness_inner", 0.0)?,
            moves_after: self.limit("messiness_timeout")?,
            never_repeats: self.flag("messiness_nosame", false)?,
            avoids_edges: self.flag("messiness_center", false)?,
        })
    }

    fn timed_garbage(&self, version: u8) -> Result<Option<(u32, f64)>, Refusal> {
        // Later versions draw its holes in another way.
        let known = &[("none", false), ("timer", true)][..if version == 15 { 2 } else { 1 }];
        if !self.choice("survivalmode", known)? {
            return Ok(None);
        }
        self.whole("survival_cap", 0, 0..=0)?;
        let frames = self.whole("survival_timer_itv", 1, 1..=1_000_000)?;
        Ok(Some((frames, self.amount("survival_messiness", 0.0)? / 100.0)))
    }

    fn objective(&self) -> Result<Objective, Refusal> {
        let amount = |newer, older| self.amount(self.newer(newer, older), 0.0).map(|amount| amount as u32);
        Ok(match self.text(self.newer("objective_type", "objective.type")) {
            Some("lines") => Objective::Lines(amount("objective_count", "objective.count")?),
            Some("timed") => Objective::Millis(amount("objective_time", "objective.time")?),
            _ => Objective::Other,
        })
    }
}
