//! Thinking for as long as there is time: a quick search, the chase for an all clear, and then searches of
//! growing width.

use fourfall::bot::{Duelist, Move, Outlook, Turning};

/// Placements to try between two looks for a message: some tens of microseconds.
const SLICE: u32 = 1000;
/// A millisecond or two, and enough to play by if the chase takes all the rest.
const FIRST_NODES: u32 = 12_000;
/// Wider searches than this gain next to nothing, so after it the bot rests.
const MAX_NODES: u32 = 30_000_000;
const GROWTH: u32 = 8;
/// The main search aims at this percentage of the nodes that the last move had time for.
const AIM: u64 = 95;
const MAX_SUGGESTIONS: usize = 8;

pub struct Thinker {
    duelist: Duelist,
    /// The budget of the search under way.
    nodes: Option<u32>,
    /// Nodes tried on this position, and those that the last one had by its `suggest`.
    spent: u64,
    expected: u64,
}

impl Thinker {
    pub fn new() -> Self {
        Self { duelist: Duelist::new(Turning::default()), nodes: None, spent: 0, expected: 0 }
    }

    /// Starts afresh.
    pub fn consider(&mut self, outlook: Outlook) {
        self.duelist.consider(outlook);
        self.spent = 0;
        self.begin(FIRST_NODES);
    }

    pub fn rest(&mut self) {
        self.nodes = None;
    }

    pub fn is_busy(&self) -> bool {
        self.nodes.is_some()
    }

    fn begin(&mut self, nodes: u32) {
        self.nodes = Some(nodes);
        self.duelist.begin_search(nodes);
    }

    pub fn think(&mut self) {
        let Some(nodes) = self.nodes else { return };
        if nodes > FIRST_NODES && !self.duelist.chase() {
            return;
        }
        self.spent += u64::from(SLICE);
        if !self.duelist.search(SLICE) {
            return;
        }
        self.rest();
        // The passes before the main one are sized to lead up to it, so that they cost little.
        let mut next = (self.expected.saturating_sub(self.spent) * AIM / 100).min(MAX_NODES.into()) as u32;
        while next / GROWTH > GROWTH / 2 * nodes {
            next /= GROWTH;
        }
        if nodes < MAX_NODES {
            self.begin(next.max(2 * nodes).min(MAX_NODES));
        }
    }

    /// The best moves so far, best first. The first search is always finished for them.
    pub fn suggest(&mut self) -> Vec<Move> {
        self.expected = self.spent;
        while self.nodes == Some(FIRST_NODES) {
            self.think();
        }
        self.duelist.ranking().into_iter().take(MAX_SUGGESTIONS).collect()
    }
}
