//! Who meets whom next in an arena.

use super::Millis;
use crate::room::messages::MemberId;

/// The ms for which a player who has come free isn't paired, so that they can read the result or take a break.
const REST: Millis = 5000;
/// The further ms for which two who have just met wait for somebody else.
const PATIENCE: Millis = 15_000;

/// A player who is free.
#[derive(Clone, Copy)]
pub(super) struct Waiter {
    pub(super) id: MemberId,
    pub(super) since: Millis,
    pub(super) wins: u32,
    pub(super) last_rival: Option<MemberId>,
}

impl Waiter {
    fn has_just_met(&self, other: &Self) -> bool {
        self.last_rival == Some(other.id) || other.last_rival == Some(self.id)
    }
}

/// The duels to begin now. Whoever has waited longest chooses first, so the odd one out is never left out twice running.
pub(super) fn pair(mut waiters: Vec<Waiter>, is_duel_on: bool, now: Millis) -> Vec<[MemberId; 2]> {
    let is_anyone_else = is_duel_on || waiters.len() > 2;
    waiters.retain(|waiter| waiter.since + REST <= now);
    waiters.sort_by_key(|waiter| waiter.since);
    let mut pairs = Vec::new();
    while !waiters.is_empty() {
        let first = waiters.remove(0);
        let takes_rematch = !is_anyone_else || first.since + REST + PATIENCE <= now;
        let rivals =
            waiters.iter().enumerate().filter(|(_, other)| takes_rematch || !first.has_just_met(other));
        let best =
            rivals.min_by_key(|(_, other)| (first.has_just_met(other), first.wins.abs_diff(other.wins)));
        if let Some((index, _)) = best {
            pairs.push([first.id, waiters.remove(index).id]);
        }
    }
    pairs
}

/// The next time at which [`pair`] may give more, if nobody else comes free.
pub(super) fn next_chance(waiters: &[Waiter], now: Millis) -> Option<Millis> {
    let times = waiters.iter().flat_map(|waiter| [waiter.since + REST, waiter.since + REST + PATIENCE]);
    times.filter(|&time| time > now).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waiter(id: MemberId, since: Millis, wins: u32) -> Waiter {
        Waiter { id, since, wins, last_rival: None }
    }

    #[test]
    fn the_longest_waiter_gets_the_nearest_in_wins_of_those_who_have_rested() {
        let waiters = vec![
            waiter(1, 300, 0),
            waiter(2, 200, 4),
            waiter(3, 100, 5),
            waiter(4, 150, 1),
            waiter(5, 900, 5),
        ];
        assert_eq!(pair(waiters.clone(), false, REST + 300), [[3, 2], [4, 1]]);
        assert_eq!(next_chance(&waiters, REST + 300), Some(REST + 900));
    }

    #[test]
    fn the_last_rival_comes_after_anyone_else_however_far_in_wins() {
        let waiters =
            vec![Waiter { last_rival: Some(2), ..waiter(1, 0, 3) }, waiter(2, 0, 3), waiter(3, 0, 9)];
        assert_eq!(pair(waiters, true, REST + PATIENCE), [[1, 3]]);
    }
}
