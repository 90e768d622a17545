//! Fits the network to lessons, by gradient descent with Adam.

use std::array::from_fn;

use oorandom::Rand32;

use super::lessons::{IN_SIGHT, Lesson, RIVALS};
use crate::bot::network::inputs::{self, INPUTS};
use crate::bot::network::{ANSWER_ROWS, FIRST, Network, PARAMETERS, SECOND, Sums, describe, passed_on};

const LESSONS_A_STEP: usize = 96;
/// A search only compares rivals, so the error that they share counts for less than how they differ.
const SHARED_ERROR: f32 = 0.15;
/// In rows. A larger error pulls no harder, so that one top-out doesn't undo much.
const MAX_ERROR: f32 = 6.0;
/// Each step shrinks every parameter by this much of its size, so that the network keeps only what many lessons teach.
const DECAY: f32 = 0.05;
/// The network that plays is a running mean of this many steps, which is steadier than any one.
const STEPS_AVERAGED: f32 = 400.0;

pub(super) struct Learner {
    network: Network,
    pub(super) averaged: Network,
    gradient: Vec<f32>,
    /// Adam's running means of the gradient and of its square.
    moments: Vec<(f32, f32)>,
    dice: Rand32,
}

/// One state's way through the network.
struct Pass {
    inputs: Vec<usize>,
    first: Sums,
    second: [f32; SECOND],
    worth: f32,
}

impl Learner {
    /// The network starts with small random parameters.
    pub(super) fn new(seed: u64) -> Self {
        let mut dice = Rand32::new(seed);
        let size = |at: usize| if at < INPUTS * FIRST { 0.03 } else { 0.2 };
        let network = Network((0..PARAMETERS).map(|at| size(at) * (2.0 * dice.rand_float() - 1.0)).collect());
        let (gradient, moments) = (vec![0.0; PARAMETERS], vec![(0.0, 1e-3); PARAMETERS]);
        Self { averaged: network.clone(), network, gradient, moments, dice }
    }

    /// Takes one step, on a few of the lessons.
    pub(super) fn learn(&mut self, lessons: &[Lesson], rate: f32) {
        for _ in 0..LESSONS_A_STEP {
            let lesson = lessons[self.dice.rand_range(0..lessons.len() as u32) as usize];
            let lesson = if self.dice.rand_float() < 0.5 { lesson.mirrored() } else { lesson };
            // A search asks about states with any number of previews left.
            let shown = self.dice.rand_range(0..IN_SIGHT as u32) as usize;
            let passes = self.network.passes(&lesson, shown);
            let (shared, own) = errors(&passes, &lesson);
            for (pass, own) in passes.iter().zip(own) {
                let pull = own.clamp(-MAX_ERROR, MAX_ERROR) + SHARED_ERROR * shared;
                self.add_gradient(pass, pull * ANSWER_ROWS / LESSONS_A_STEP as f32);
            }
        }
        let parameters = self.network.0.iter_mut().zip(&mut self.averaged.0);
        for ((now, mean), (gradient, (drift, spread))) in
            parameters.zip(self.gradient.iter_mut().zip(&mut self.moments))
        {
            // The small sums keep an unused input's numbers from becoming subnormal, which is slow.
            *drift = 0.9 * *drift + 0.1 * *gradient + 1e-20;
            *spread = 0.999 * *spread + 0.001 * *gradient * *gradient + 1e-20;
            *now = (*now - rate * (*drift / (spread.sqrt() + 1e-4) + DECAY * *now)).clamp(-1.0, 1.0);
            *mean += (*now - *mean) / STEPS_AVERAGED;
            *gradient = 0.0;
        }
    }

    /// How far the averaged network is from telling rivals apart: the mean error, in rows.
    pub(super) fn error(&self, lessons: &[Lesson]) -> f32 {
        let of =
            |lesson| errors(&self.averaged.passes(lesson, 0), lesson).1.map(f32::abs).iter().sum::<f32>();
        lessons.iter().map(of).sum::<f32>() / (lessons.len() * RIVALS) as f32
    }

    fn add_gradient(&mut self, pass: &Pass, pull: f32) {
        let rows = self.network.rows().1;
        let (of_inputs, of_rows) = self.gradient.split_at_mut(INPUTS * FIRST);
        let (of_inputs, of_rows) =
            (of_inputs.as_chunks_mut::<FIRST>().0, of_rows.as_chunks_mut::<SECOND>().0);
        let second: [f32; SECOND] =
            from_fn(|unit| if pass.second[unit] > 0.0 { pull * rows[FIRST + 1][unit] } else { 0.0 });
        add(&mut of_rows[FIRST + 1], pull, &pass.second.map(passed_on));
        add(&mut of_rows[FIRST], 1.0, &second);
        let mut first = [0.0; FIRST];
        for unit in (0..FIRST).filter(|&unit| pass.first[unit] > 0.0) {
            add(&mut of_rows[unit], pass.first[unit], &second);
            first[unit] = rows[unit].iter().zip(second).map(|(weight, pull)| weight * pull).sum();
        }
        pass.inputs.iter().for_each(|&input| add(&mut of_inputs[input], 1.0, &first));
    }
}

impl Network {
    fn passes(&self, lesson: &Lesson, shown: usize) -> [Pass; RIVALS] {
        let shown = &lesson.pieces[..shown];
        lesson.states.map(|state| {
            let (mut inputs, mut first) = (Vec::with_capacity(128), [0.0; FIRST]);
            inputs::of_pieces(shown, lesson.bag.after(shown), |input| inputs.push(input));
            let start = describe(&state, &mut |input| inputs.push(input));
            inputs.iter().for_each(|&input| self.add(&mut first, input));
            let second = self.second_layer(&first);
            Pass { inputs, first, second, worth: start + self.answer(&second) }
        })
    }
}

/// The error that the rivals share, and what each has beyond that.
fn errors(passes: &[Pass; RIVALS], lesson: &Lesson) -> (f32, [f32; RIVALS]) {
    let errors: [f32; RIVALS] = from_fn(|rival| passes[rival].worth - lesson.worths[rival]);
    let shared = errors.iter().sum::<f32>() / RIVALS as f32;
    (shared, errors.map(|error| error - shared))
}

fn add<const N: usize>(sums: &mut [f32; N], times: f32, values: &[f32; N]) {
    *sums = from_fn(|i| sums[i] + times * values[i]);
}

#[test]
fn the_gradient_says_how_each_parameter_changes_a_worth() {
    const NUDGE: f32 = 1e-3;
    let mut learner = Learner::new(1);
    let (mut lessons, network) = (super::Lessons::new(1, 1000), learner.network.clone().into());
    let lesson = (0..5).map(|_| lessons.next(&network)).last().unwrap();
    let [pass, ..] = learner.network.passes(&lesson, 2);
    learner.add_gradient(&pass, ANSWER_ROWS);
    let used: Vec<_> = (0..PARAMETERS).filter(|&at| learner.gradient[at] != 0.0).collect();
    assert!(used.len() > 500);
    // A few nudges switch a unit on or off, and the slope changes there.
    let wrong = used.iter().filter(|&&at| {
        let mut nudged = learner.network.clone();
        nudged.0[at] += NUDGE;
        ((nudged.passes(&lesson, 2)[0].worth - pass.worth) / NUDGE - learner.gradient[at]).abs() > 0.002
    });
    assert!(wrong.count() < used.len() / 20);
}
