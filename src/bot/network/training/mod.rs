//! Teaches the network from the bot's own play. A state's lesson is what a search from it finds, and that search
//! ends on states that the network judges. So each round of lessons sees a little further than the last.

mod learner;
mod lessons;

use std::sync::Arc;

use super::STEP;
use learner::Learner;
use lessons::{Lesson, Lessons};

const LESSONS_A_ROUND: usize = 200;
const STEPS_A_ROUND: usize = 40;
/// The size of a step at the start, and at the end.
const RATES: (f32, f32) = (0.0012, 0.0002);

pub struct Training {
    lessons: Lessons,
    made: Vec<Lesson>,
    learner: Learner,
    goal: usize,
}

impl Training {
    /// Starts from a random network, to make so many `lessons` by searches of so many `nodes`.
    pub fn new(seed: u64, lessons: usize, nodes: u32) -> Self {
        Self {
            lessons: Lessons::new(seed, nodes),
            made: Vec::new(),
            learner: Learner::new(seed),
            goal: lessons,
        }
    }

    /// Makes some lessons, and learns from them and from earlier ones. Returns the mean error on the new ones before
    /// they were learnt, in rows of attack, or `None` once the training is over.
    pub fn round(&mut self) -> Option<f32> {
        let before = Some(self.made.len()).filter(|&made| made < self.goal)?;
        let network = Arc::new(self.learner.averaged.clone());
        self.made.extend((0..LESSONS_A_ROUND).map(|_| self.lessons.next(&network)));
        let error = self.learner.error(&self.made[before..]);
        let rate = RATES.0 + (RATES.1 - RATES.0) * before as f32 / self.goal as f32;
        // The oldest lessons came from a much weaker network.
        (0..STEPS_A_ROUND).for_each(|_| self.learner.learn(&self.made[before / 3..], rate));
        Some(error)
    }

    /// The network so far, as `trained.bin` holds it.
    pub fn bytes(&self) -> Vec<u8> {
        self.learner
            .averaged
            .0
            .iter()
            .map(|parameter| ((parameter / STEP).round() as i8).cast_unsigned())
            .collect()
    }
}

#[test]
fn a_training_ends_with_a_file_of_the_right_size_and_repeats_from_its_seed() {
    let trained = |seed| {
        let mut training = Training::new(seed, LESSONS_A_ROUND, 500);
        assert_eq!(std::iter::from_fn(|| training.round()).count(), 1);
        training.bytes()
    };
    let first = trained(1);
    assert_eq!(first.len(), include_bytes!("../trained.bin").len());
    assert!(first == trained(1) && first != trained(2));
}
