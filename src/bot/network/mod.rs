//! A small neural network that says how much attack a state will lead to. It has two layers of units. Each unit adds
//! up what comes to it, and passes the sum on if that is positive.

mod inputs;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod training;

use std::array::from_fn;
use std::sync::{Arc, LazyLock};

use super::bag::Bag;
use super::evaluation::State;
use super::weights::Weights;
use crate::engine::piece::Piece;
use inputs::INPUTS;

/// The units of the first layer, and of the second.
const FIRST: usize = 32;
const SECOND: usize = 16;
const PARAMETERS: usize = INPUTS * FIRST + (FIRST + 2) * SECOND;
/// A parameter lies between -1 and 1, and is stored as a signed byte of such steps.
const STEP: f32 = 1.0 / i8::MAX as f32;
/// The rows of attack that an answer of 1 stands for.
const ANSWER_ROWS: f32 = 4.0;
/// A state's worth starts from this share of what the weights say, so that one unlike any lesson is still judged sanely.
const WEIGHTS_SHARE: f32 = 0.3;
/// No state has more inputs that are true.
const MOST_TRUE: usize = 128;

/// `examples/train.rs` wrote the file. Any change to the inputs, the layers or `Weights::DUEL` needs a new one.
pub(super) static TRAINED: LazyLock<Arc<Network>> = LazyLock::new(|| {
    let bytes: &[u8; PARAMETERS] = include_bytes!("trained.bin");
    Network(bytes.iter().map(|byte| f32::from(byte.cast_signed()) * STEP).collect()).into()
});

/// The parameters, in rows: what each input adds to the first layer, what each unit there adds to the second, the sums
/// that the second starts from, and what each of its units adds to the answer.
#[derive(Clone)]
pub(super) struct Network(Box<[f32]>);

/// The first layer's sums.
pub(super) type Sums = [f32; FIRST];

impl Network {
    /// The sums for the pieces to come: those `shown`, and then what is left in the `bag`.
    pub(super) fn expect(&self, shown: &[Piece], bag: Bag) -> Sums {
        let mut sums = [0.0; FIRST];
        inputs::of_pieces(shown, bag, |input| self.add(&mut sums, input));
        sums
    }

    /// The rows of attack that a state is worth beyond a usual one, given the sums for the pieces to come.
    #[inline(always)]
    pub(super) fn worth(&self, state: &State, mut sums: Sums) -> f32 {
        // The inputs are listed first, so that the sums can stay in registers while they are added.
        let (mut inputs, mut count) = ([0u16; MOST_TRUE], 0);
        let start = describe(state, &mut |input| {
            inputs[count] = input as u16;
            count += 1;
        });
        inputs[..count].iter().for_each(|&input| self.add(&mut sums, input.into()));
        start + self.answer(&self.second_layer(&sums))
    }

    /// The rows of the inputs, and those that follow them.
    #[inline(always)]
    fn rows(&self) -> (&[Sums], &[[f32; SECOND]]) {
        let (first, second) = self.0[..PARAMETERS].split_at(INPUTS * FIRST);
        (first.as_chunks().0, second.as_chunks().0)
    }

    #[inline(always)]
    fn add(&self, sums: &mut Sums, input: usize) {
        let row = &self.rows().0[input];
        *sums = from_fn(|unit| sums[unit] + row[unit]);
    }

    #[inline(always)]
    fn second_layer(&self, first: &Sums) -> [f32; SECOND] {
        let rows = self.rows().1;
        let mut sums = rows[FIRST];
        for (row, passed) in rows.iter().zip(first.map(passed_on)) {
            sums = from_fn(|unit| sums[unit] + passed * row[unit]);
        }
        sums
    }

    #[inline(always)]
    fn answer(&self, second: &[f32; SECOND]) -> f32 {
        let row = self.rows().1[FIRST + 1];
        ANSWER_ROWS * (0..SECOND).map(|unit| passed_on(second[unit]) * row[unit]).sum::<f32>()
    }
}

#[inline(always)]
fn passed_on(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// Visits the inputs that are true of a state, and returns the worth that it starts from.
#[inline(always)]
fn describe(state: &State, visit: &mut impl FnMut(usize)) -> f32 {
    let (state, mut worth) = (state.with_garbage_risen(), 0);
    state.count(false, &mut |term, count| {
        worth += Weights::DUEL.worth(term, count);
        inputs::of_term(term, count, visit);
    });
    inputs::of_state(&state, visit);
    worth as f32 * WEIGHTS_SHARE / 100.0
}
