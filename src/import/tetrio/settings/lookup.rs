//! One option's value, or a refusal that names both.

use std::ops::RangeInclusive;

use super::Growing;
use crate::import::Refusal;
use crate::import::tetrio::json::{Json, Table};

const MAX_AMOUNT: f64 = 1e9;

impl Table {
    pub(super) fn refusal(&self, name: &str) -> Refusal {
        Refusal::Unsupported(format!("{name} {}", self.get(name).unwrap_or(&Json::Null)))
    }

    /// Whichever of an option's two names this game uses.
    pub(super) fn newer<'a>(&self, newer: &'a str, older: &'a str) -> &'a str {
        if self.get(newer).is_some() { newer } else { older }
    }

    pub(super) fn amount(&self, name: &str, usual: f64) -> Result<f64, Refusal> {
        let Some(value) = self.get(name) else { return Ok(usual) };
        // A form's field is sometimes saved as it was typed.
        let amount = value.number().or_else(|| value.text()?.parse().ok());
        amount.filter(|amount| (0.0..=MAX_AMOUNT).contains(amount)).ok_or_else(|| self.refusal(name))
    }

    pub(super) fn whole(&self, name: &str, usual: u32, range: RangeInclusive<u32>) -> Result<u32, Refusal> {
        let amount = self.amount(name, usual.into())?;
        let is_allowed = amount.fract() == 0.0 && range.contains(&(amount as u32));
        if is_allowed { Ok(amount as u32) } else { Err(self.refusal(name)) }
    }

    pub(super) fn flag(&self, name: &str, usual: bool) -> Result<bool, Refusal> {
        Ok(self.amount(name, usual.into())? > 0.0)
    }

    /// The file has 0 for none.
    pub(super) fn limit(&self, name: &str) -> Result<u32, Refusal> {
        Ok(Some(self.amount(name, 0.0)? as u32).filter(|&limit| limit > 0).unwrap_or(u32::MAX))
    }

    /// The first choice is the usual one.
    pub(super) fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T, Refusal> {
        let word = self.get(name).map_or(Some(choices[0].0), Json::text);
        let choice = choices.iter().find(|(choice, _)| Some(*choice) == word);
        choice.map(|&(_, value)| value).ok_or_else(|| self.refusal(name))
    }

    pub(super) fn growing(
        &self,
        [value, a_second, after]: [&str; 3],
        usual: f64,
    ) -> Result<Growing, Refusal> {
        Ok(Growing {
            value: self.amount(value, usual)?,
            a_second: self.amount(a_second, 0.0)?,
            after: self.amount(after, 0.0)?,
        })
    }
}
