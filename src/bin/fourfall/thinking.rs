//! Thinking for as long as there is time: a quick search, the chase for an all clear, and then searches of
//! growing width.

use fourfall::bot::{Bag, Foresight, Move, Situation, Turning, Weights};
use fourfall::coach::Chase;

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
    situation: Situation,
    bag: Option<Bag>,
    chase: Chase,
    /// The search under way, and its budget.
    search: Option<(Foresight, u32)>,
    ranking: Vec<Move>,
    /// Nodes tried on this position, and those that the last one had by its `suggest`.
    spent: u64,
    expected: u64,
}

impl Thinker {
    pub fn new() -> Self {
        let (situation, ranking, chase) = (Situation::default(), Vec::new(), Chase::new(Turning::default()));
        Self { situation, bag: None, chase, search: None, ranking, spent: 0, expected: 0 }
    }

    /// Starts afresh. Unless it is `calm`, garbage would spoil a long plan, so no all clear is gambled on.
    pub fn consider(&mut self, situation: &Situation, bag: Option<Bag>, calm: bool) {
        self.situation.clone_from(situation);
        (self.bag, self.spent) = (bag, 0);
        self.ranking.clear();
        self.chase.consider(situation, bag.filter(|_| calm));
        self.begin(FIRST_NODES);
    }

    pub fn rest(&mut self) {
        self.search = None;
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    fn begin(&mut self, nodes: u32) {
        self.search = Some((Foresight::new(&self.situation, &Weights::DUEL, self.bag, nodes), nodes));
    }

    pub fn think(&mut self) {
        let Some((search, nodes)) = &mut self.search else { return };
        if *nodes > FIRST_NODES && !self.chase.advance() {
            return;
        }
        self.spent += u64::from(SLICE);
        if !search.advance(SLICE) {
            return;
        }
        let (ranking, nodes) = (search.ranking(), *nodes);
        self.ranking = ranking;
        self.search = None;
        // The passes before the main one are sized to lead up to it, so that they cost little.
        let mut next = (self.expected.saturating_sub(self.spent) * AIM / 100).min(MAX_NODES.into()) as u32;
        while next / GROWTH > GROWTH / 2 * nodes {
            next /= GROWTH;
        }
        if nodes < MAX_NODES {
            self.begin(next.max(2 * nodes).min(MAX_NODES));
        }
    }

    /// The best moves so far, best first.
    pub fn suggest(&mut self) -> Vec<Move> {
        self.expected = self.spent;
        while self.ranking.is_empty() && self.is_busy() && !self.situation.moves().is_empty() {
            self.think();
        }
        if let Some((search, _)) = self.search.as_ref().filter(|(search, _)| search.is_nearly_over()) {
            self.ranking = search.ranking();
        }
        let clearing = self.chase.likeliest();
        self.ranking.sort_by_key(|first| !clearing.contains(first));
        self.ranking.iter().copied().take(MAX_SUGGESTIONS).collect()
    }
}
