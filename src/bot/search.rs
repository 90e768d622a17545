//! A beam search over the previews and the hold. It can stop after any node and go on later, and what it
//! finds depends on its budget alone.

use std::cmp::Reverse;

use super::evaluation::count_lock;
use super::generator::Turning;
use super::judge::Judge;
use super::node::{Node, judge_all};
use super::seen::Seen;
use super::shape::Move;
use super::situation::Situation;
use super::weights::Weights;
use super::wide::wide;
use crate::engine::piece::Piece;

/// Most states have this many moves or more, so a beam of a layer's nodes over this seldom runs out first.
const BRANCHING: u32 = 40;
/// A judge is shown this many states for each that the beam goes on from.
const CANDIDATES: u32 = 4;
/// To judge a state takes about as long as to try this many placements.
const NODES_A_JUDGEMENT: u32 = 5;
/// A judge takes this many states at a time, so that a search can stop soon after it is told to.
const JUDGED_AT_ONCE: usize = 32;
/// The worth of a move that loses the game at once; each piece that it lasts adds one.
pub(crate) const LOST: i32 = -1_000_000;

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// About how many placements to try.
    pub nodes: u32,
    /// How many pieces to look ahead at most, the one in play included.
    pub depth: usize,
}

impl Budget {
    /// Through the piece in play and five previews.
    pub const fn nodes(nodes: u32) -> Self {
        Self { nodes, depth: 6 }
    }
}

/// A first move, and the best that came of it in the deepest layer where it was still in the beam.
#[derive(Clone, Copy)]
struct Root {
    first: Move,
    depth: usize,
    worth: i32,
}

/// How pieces move and what their locks are worth, which stays the same throughout a search.
#[derive(Clone, Copy)]
struct Setting {
    weights: Weights,
    turning: Turning,
    overtime: u32,
}

pub struct Search {
    setting: Setting,
    queue: Vec<Piece>,
    roots: Vec<Root>,
    judge: Option<Judge>,
    /// The nodes that each layer after the first may use, and how many of those are kept for the judge.
    share: u64,
    for_judge: u64,
    width: usize,
    depth: usize,
    /// Pieces placed in the states of `beam`, which is sorted best first and expanded up to `expanded`.
    layer: usize,
    beam: Vec<Node>,
    expanded: usize,
    children: Vec<Node>,
    /// Once all the children are made, how many of them the judge has yet to see.
    unjudged: usize,
    /// A child has to be worth more than this to have a chance of the next beam.
    bar: i32,
    seen: Seen,
    moves: Vec<Move>,
    nodes: u64,
}

impl Search {
    pub fn new(situation: &Situation, weights: &Weights, budget: Budget) -> Self {
        Self::among(&situation.moves(), situation, weights, budget)
    }

    /// A search in which the first move has to be one of `firsts`.
    pub(crate) fn among(firsts: &[Move], situation: &Situation, weights: &Weights, budget: Budget) -> Self {
        Self::begin(firsts, situation, weights, budget, None)
    }

    /// A search by the weights for duels, in which a judge has the last word.
    pub(super) fn judged(situation: &Situation, judge: Option<Judge>, budget: Budget) -> Self {
        Self::begin(&situation.moves(), situation, &Weights::DUEL, budget, judge)
    }

    fn begin(
        firsts: &[Move],
        situation: &Situation,
        weights: &Weights,
        budget: Budget,
        judge: Option<Judge>,
    ) -> Self {
        let (state, queue) = situation.start();
        let depth = budget.depth.min(situation.queue.len()).max(1);
        let Situation { turning, overtime, .. } = *situation;
        let setting = Setting { weights: weights.suited_to(situation), turning, overtime };
        let share = budget.nodes / (depth as u32 - 1).max(1);
        let mut search = Self::empty(setting, queue.to_vec(), depth, share, judge);
        search.roots = firsts.iter().map(|&first| Root { first, depth: 0, worth: LOST }).collect();
        for (root, &first) in firsts.iter().enumerate() {
            // Alone, so that every first move gets a worth, even one that the beam has no room for.
            if let Some(child) = search.child(&Node::start(state, root), first) {
                search.roots[root] = Root { first, depth: 1, worth: child.worth };
                search.children.push(child);
            }
        }
        search.end_layer();
        search
    }

    /// Goes on from the best states that this search ended with, as if `guess` followed the previews.
    pub(super) fn beyond(&self, guess: &[Piece], nodes: u32) -> Self {
        let (queue, depth) = ([&self.queue, guess].concat(), self.depth + guess.len());
        let judge = self.judge.as_ref().map(|judge| judge.after(guess));
        let mut search = Self::empty(self.setting, queue, depth, nodes / guess.len() as u32, judge);
        search.roots.clone_from(&self.roots);
        search.beam.extend(self.beam.iter().take(search.width));
        (search.layer, search.nodes) = (self.layer, search.share * (self.layer as u64 - 1));
        search
    }

    /// A search with no first moves yet, and room for layers of `share` nodes.
    fn empty(setting: Setting, queue: Vec<Piece>, depth: usize, share: u32, judge: Option<Judge>) -> Self {
        let (candidates, cost) = if judge.is_some() { (CANDIDATES, NODES_A_JUDGEMENT) } else { (1, 0) };
        let parents = (share / (BRANCHING + candidates * cost)).max(1);
        let width = (parents * candidates) as usize;
        Self {
            setting,
            queue,
            roots: Vec::new(),
            judge,
            share: share.into(),
            for_judge: (parents * candidates * cost).into(),
            width,
            depth,
            layer: 0,
            beam: Vec::with_capacity(2 * width),
            expanded: 0,
            children: Vec::with_capacity(2 * width),
            unjudged: 0,
            bar: i32::MIN,
            seen: Seen::with_room_for((parents * BRANCHING) as usize),
            moves: Vec::new(),
            nodes: 0,
        }
    }

    /// The first moves that are still in the beam, and by how much each is worse than the best.
    pub(crate) fn regrets(&self) -> Vec<(Move, i32)> {
        let best = self.beam.first().map_or(0, |node| node.worth);
        let alive = self.roots.iter().filter(|root| root.depth == self.layer);
        alive.map(|root| (root.first, best - root.worth)).collect()
    }

    /// Tries about `nodes` more placements. Returns whether the search is over.
    pub fn advance(&mut self, nodes: u32) -> bool {
        let until = self.nodes + u64::from(nodes);
        while !self.is_over() && self.nodes < until {
            if self.unjudged > 0 {
                self.judge_some();
                continue;
            }
            expand(self, self.beam[self.expanded]);
            self.expanded += 1;
            if self.expanded == self.beam.len()
                || self.nodes + self.for_judge >= self.share * self.layer as u64
            {
                self.end_layer();
            }
        }
        self.is_over()
    }

    /// Runs to the end and returns the best move, if there is any.
    pub fn best(&mut self) -> Option<Move> {
        self.advance(u32::MAX);
        self.ranking().first().map(|&(first, _)| first)
    }

    /// Runs until so many pieces are placed, and returns the states of the beam then, best first.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(super) fn beam_after(&mut self, placed: usize) -> Vec<super::evaluation::State> {
        while self.layer < placed && !self.advance(1) {}
        self.beam.iter().map(|node| node.state).collect()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let layers = self.layer as f64 + self.expanded as f64 / self.beam.len().max(1) as f64;
        if self.is_over() { 1.0 } else { layers / self.depth as f64 }
    }

    /// Placements tried so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Every first move with its worth, best first as far as the search has got.
    pub fn ranking(&self) -> Vec<(Move, i32)> {
        let mut roots = self.roots.clone();
        roots.sort_by_key(|root| Reverse((root.depth, root.worth)));
        let dies = |root: &Root| self.beam.is_empty() || root.depth == 0;
        roots
            .iter()
            .map(|root| (root.first, if dies(root) { LOST + root.depth as i32 } else { root.worth }))
            .collect()
    }

    fn is_over(&self) -> bool {
        self.layer == self.depth || self.beam.is_empty() && self.unjudged == 0
    }

    #[inline(always)]
    fn expand(&mut self, parent: Node) {
        let mut moves = std::mem::take(&mut self.moves);
        moves.clear();
        let next = self.queue.get(self.layer).copied();
        for piece in next.into_iter().chain(parent.state.reserve.filter(|&piece| Some(piece) != next)) {
            self.setting.turning.moves(&parent.state.board, piece, None, |found| moves.push(found));
        }
        for &placed in &moves {
            if let Some(child) = self.child(&parent, placed).filter(|child| child.worth > self.bar) {
                self.children.push(child);
                if self.children.len() >= 2 * self.width {
                    self.prune();
                }
            }
        }
        self.moves = moves;
    }

    /// `None` if the move loses, or leads to a state that has already come up with as much earned.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn child(&mut self, parent: &Node, placed: Move) -> Option<Node> {
        self.nodes += 1;
        let Node { mut state, mut earned, .. } = *parent;
        state.take(placed.piece, self.queue.get(self.layer).copied());
        let clear = state.lock(placed, self.setting.overtime)?;
        let (weights, to_come) = (&self.setting.weights, self.depth - self.layer - 1);
        count_lock(placed.piece, clear, to_come, &mut |term, count| earned += weights.worth(term, count));

        if !self.seen.is_new(&state, self.layer, earned) {
            return None;
        }
        let mut worth = earned + parent.correction;
        let t_next = self.queue.get(self.layer + 1) == Some(&Piece::T);
        state.count(t_next, &mut |term, count| worth += weights.worth(term, count));
        Some(Node { state, earned, worth, attack: clear.attack, ..*parent })
    }

    fn prune(&mut self) {
        if self.children.len() > self.width {
            self.bar = self.children.select_nth_unstable_by_key(self.width - 1, Node::order).1.worth;
            self.children.truncate(self.width);
        }
    }

    /// All the children are made. They become the next beam, once any judge has seen them.
    fn end_layer(&mut self) {
        self.children.retain(|child| !self.seen.is_bettered(&child.state, self.layer, child.earned));
        if let Some(judge) = &mut self.judge {
            judge.begin_layer(self.layer + 1, self.queue.get(self.layer + 1..).unwrap_or_default());
            self.prune();
            self.unjudged = self.children.len();
        }
        if self.unjudged == 0 {
            self.next_layer();
        }
    }

    fn judge_some(&mut self) {
        let some = self.unjudged.saturating_sub(JUDGED_AT_ONCE)..self.unjudged;
        self.unjudged = some.start;
        self.nodes += some.len() as u64 * u64::from(NODES_A_JUDGEMENT);
        self.judge.iter().for_each(|judge| judge_all(judge, &mut self.children[some.clone()]));
        if self.unjudged == 0 {
            self.next_layer();
        }
    }

    fn next_layer(&mut self) {
        let mut children = std::mem::take(&mut self.children);
        children.sort_unstable_by_key(Node::order);
        children.truncate(self.width);
        self.layer += 1;
        for node in children.iter().rev() {
            let root = &mut self.roots[usize::from(node.root)];
            (root.depth, root.worth) = (self.layer, node.worth);
        }
        self.children = std::mem::replace(&mut self.beam, children);
        self.children.clear();
        (self.expanded, self.bar) = (0, i32::MIN);
    }
}

wide!(
    fn expand(search: &mut Search, parent: Node) {
        search.expand(parent);
    }
);
