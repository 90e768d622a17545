use super::Refusal;
use super::played::Games;

pub(super) fn read(_text: &str) -> Result<Games, Refusal> {
    Err(Refusal::Unknown)
}
