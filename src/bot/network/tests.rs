//! What the network sees of a state.

use oorandom::Rand32;

use super::inputs::INPUTS;
use super::{MOST_TRUE, TRAINED, describe};
use crate::bot::evaluation::State;
use crate::bot::{Bag, Board, Situation};

fn inputs_of(state: &State) -> Vec<usize> {
    let mut inputs = Vec::new();
    describe(state, &mut |input| inputs.push(input));
    inputs
}

fn state(board: Board) -> State {
    State { board, ..Situation::default().start().0 }
}

#[test]
fn any_state_that_a_search_can_reach_has_a_worth() {
    let mut dice = Rand32::new(1);
    for _ in 0..5000 {
        // The stack can be of any height beside the spawn, and any garbage can wait.
        let (most, waiting) = (dice.rand_range(0..33), dice.rand_range(0..2) * dice.rand_range(0..41));
        let column =
            |x| dice.rand_u32().unbounded_shr(32 - if (3..7).contains(&x) { most.min(20) } else { most });
        let state =
            State { waiting: waiting as u8, combo: u8::MAX, ..state(Board(std::array::from_fn(column))) };
        let inputs = inputs_of(&state);
        assert!(inputs.len() <= MOST_TRUE && inputs.iter().all(|&input| input < INPUTS));
        assert!(TRAINED.worth(&state, TRAINED.expect(&[], Bag::FULL)).is_finite());
    }
}

#[test]
fn garbage_that_waits_is_seen_under_the_highest_column() {
    let board = Board([1, 1, 7, 3, 0, 0, 0, 0, 0, 0]);
    let waiting = inputs_of(&State { waiting: 2, risen: 1, ..state(board) });
    assert_eq!(waiting, inputs_of(&state(Board([15, 15, 56, 31, 7, 7, 7, 7, 7, 7]))));
}
