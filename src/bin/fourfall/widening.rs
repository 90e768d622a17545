//! Thinking for as long as there is time, by searches of growing width.

use fourfall::bot::{Budget, Move, Search, Situation, Weights};

/// Placements to try between two looks for a message: some tens of microseconds.
const SLICE: u32 = 1000;
const FIRST_NODES: u32 = 2000;
/// Wider searches than this gain next to nothing, so after it the bot rests.
const MAX_NODES: u32 = 30_000_000;
const GROWTH: u32 = 8;
/// The main search aims at this percentage of the nodes that the last move had time for.
const AIM: u64 = 80;
/// A search that has only its last layer left is trusted over a narrower, whole one.
const NEARLY_OVER: f64 = 0.8;
const MAX_SUGGESTIONS: usize = 8;

pub struct WideningSearch {
    situation: Situation,
    /// The search under way, and its budget.
    search: Option<(Search, u32)>,
    ranking: Vec<(Move, i32)>,
    /// Nodes tried on this position, and those that the last one had by its `suggest`.
    spent: u64,
    expected: u64,
}

impl WideningSearch {
    pub fn new() -> Self {
        Self { situation: Situation::default(), search: None, ranking: Vec::new(), spent: 0, expected: 0 }
    }

    /// Starts afresh.
    pub fn consider(&mut self, situation: &Situation) {
        self.situation.clone_from(situation);
        self.spent = 0;
        self.ranking.clear();
        self.begin(FIRST_NODES);
    }

    pub fn rest(&mut self) {
        self.search = None;
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    fn begin(&mut self, nodes: u32) {
        self.search = Some((Search::new(&self.situation, &Weights::ATTACK, Budget::nodes(nodes)), nodes));
    }

    pub fn think(&mut self) {
        let Some((search, nodes)) = &mut self.search else { return };
        self.spent += u64::from(SLICE);
        if !search.advance(SLICE) {
            return;
        }
        let (ranking, nodes) = (search.ranking(), *nodes);
        self.ranking = ranking;
        self.search = None;
        // The passes before the main one are sized to lead up to it, so that they cost little.
        let mut next = (self.expected * AIM / 100).min(MAX_NODES.into()) as u32;
        while next / GROWTH > 2 * nodes {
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
        if let Some((search, _)) = self.search.as_ref().filter(|(search, _)| search.progress() >= NEARLY_OVER)
        {
            self.ranking = search.ranking();
        }
        self.ranking.iter().take(MAX_SUGGESTIONS).map(|&(found, _)| found).collect()
    }
}
