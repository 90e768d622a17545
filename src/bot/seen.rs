//! The states that have come up in a search, so that each is followed only once.

use super::evaluation::State;

/// More slots than this would fall out of the processor's cache, which costs more than the merges save.
const MAX_SLOTS: usize = 1 << 16;

/// A state, and the most that the way to it has earned. A later state may take its slot.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u32,
    earned: i32,
}

pub(super) struct Seen(Vec<Slot>);

impl Seen {
    pub(super) fn with_room_for(states: usize) -> Self {
        Self(vec![Slot::default(); states.next_power_of_two().min(MAX_SLOTS)])
    }

    /// Notes a state, and returns true, unless it has come up in this layer with as much earned. In the first layer
    /// all count as new, so that every first move gets a worth.
    #[inline(always)]
    pub(super) fn is_new(&mut self, state: &State, layer: usize, earned: i32) -> bool {
        let (at, key) = self.locate(state, layer);
        let slot = &mut self.0[at];
        if slot.key == key && slot.earned >= earned && layer > 0 {
            return false;
        }
        *slot = Slot { key, earned };
        true
    }

    /// Whether the state has come up again with more earned.
    pub(super) fn is_bettered(&self, state: &State, layer: usize, earned: i32) -> bool {
        let (at, key) = self.locate(state, layer);
        self.0[at].key == key && self.0[at].earned > earned
    }

    /// A state's slot, and the key that tells it from others there.
    #[inline(always)]
    fn locate(&self, state: &State, layer: usize) -> (usize, u32) {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let reserve = state.reserve.map_or(0, |piece| piece as u8 + 1);
        let rest = [layer as u8, reserve, state.combo, state.chain, state.waiting, state.risen, 0, 1];
        let words = state.board.0.as_chunks().0.iter().map(|&[a, b]| u64::from(a) | u64::from(b) << 32);
        let hash = words
            .chain([u64::from_le_bytes(rest)])
            .fold(0, |hash: u64, word| (hash.rotate_left(23) ^ word).wrapping_mul(MIX));
        let hash = (hash ^ hash >> 32).wrapping_mul(MIX);
        ((hash >> 48) as usize & (self.0.len() - 1), (hash >> 16) as u32)
    }
}
