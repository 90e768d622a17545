//! A state that a search has reached, with what it is worth.

use std::cmp::Reverse;

use super::evaluation::State;
use super::judge::Judge;
use super::wide::wide;

/// A judge's opinion of a state counts this many times over when the weights pick among the states that follow it.
const TRUST: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) state: State,
    /// What the locks on the way here earned, by the weights.
    pub(super) earned: i32,
    /// That, and the state's own worth. A judge replaces it by its own.
    pub(super) worth: i32,
    /// The index of the first move on the way here.
    pub(super) root: u16,
    /// The rows that the last lock sent.
    pub(super) attack: u8,
    /// What the locks on the way here gained, by the judge.
    pub(super) gained: i32,
    /// What to add to the weights' worth of the states that follow, so that they start from the judge's opinion.
    pub(super) correction: i32,
}

impl Node {
    pub(super) fn start(state: State, root: usize) -> Self {
        Self { state, earned: 0, worth: 0, root: root as u16, attack: 0, gained: 0, correction: 0 }
    }

    /// Best first.
    pub(super) fn order(&self) -> Reverse<i32> {
        Reverse(self.worth)
    }
}

wide!(
    /// Gives each node the worth that the judge finds.
    pub(super) fn judge_all(judge: &Judge, nodes: &mut [Node]) {
        for node in nodes {
            node.gained += judge.gain(&node.state, node.attack);
            let worth = node.gained + judge.worth(&node.state);
            node.correction += TRUST * worth - node.worth;
            node.worth = worth;
        }
    }
);
