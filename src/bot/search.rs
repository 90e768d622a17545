//! A beam search over the previews and the hold. It can stop after any node and go on later, and what it
//! finds depends on its budget alone.

use std::cmp::Reverse;

use super::evaluation::{State, count_lock};
use super::generator::Turning;
use super::shape::Move;
use super::situation::Situation;
use super::weights::Weights;
use super::wide::wide;
use crate::engine::piece::Piece;

/// Most states have this many moves or more, so a beam of a layer's nodes over this seldom runs out first.
const BRANCHING: u32 = 40;
/// More slots than this would fall out of the processor's cache, which costs more than the merges save.
const MAX_SEEN: usize = 1 << 16;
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

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// What the locks on the way here earned.
    earned: i32,
    /// That, and the state's own worth.
    worth: i32,
    /// The index of the first move on the way here.
    root: u16,
}

/// A state that has come up, and the most that it came with.
#[derive(Clone, Copy, Default)]
struct Seen {
    key: u32,
    earned: i32,
}

/// A first move, and the best that came of it in the deepest layer where it was still in the beam.
#[derive(Clone, Copy)]
struct Root {
    first: Move,
    depth: usize,
    worth: i32,
}

pub struct Search {
    weights: Weights,
    turning: Turning,
    overtime: u32,
    queue: Vec<Piece>,
    roots: Vec<Root>,
    /// The nodes that each layer after the first may use.
    share: u64,
    width: usize,
    depth: usize,
    /// Pieces placed in the states of `beam`, which is sorted best first and expanded up to `expanded`.
    layer: usize,
    beam: Vec<Node>,
    expanded: usize,
    children: Vec<Node>,
    /// A child has to be worth more than this to have a chance of the next beam.
    bar: i32,
    seen: Vec<Seen>,
    moves: Vec<Move>,
    nodes: u64,
}

impl Search {
    pub fn new(situation: &Situation, weights: &Weights, budget: Budget) -> Self {
        Self::among(&situation.moves(), situation, weights, budget)
    }

    /// A search in which the first move has to be one of `firsts`.
    pub(crate) fn among(firsts: &[Move], situation: &Situation, weights: &Weights, budget: Budget) -> Self {
        let (state, queue) = situation.start();
        let depth = budget.depth.min(situation.queue.len()).max(1);
        let roots = firsts.iter().map(|&first| Root { first, depth: 0, worth: LOST }).collect();
        let share = budget.nodes / (depth as u32 - 1).max(1);
        let weights = weights.suited_to(situation);
        let mut search = Self::unstarted(&weights, situation.turning, queue.to_vec(), roots, depth, share);
        search.overtime = situation.overtime;
        for (root, &first) in firsts.iter().enumerate() {
            // Alone, so that every first move gets a worth, even one that the beam has no room for.
            if let Some(child) = search.child(&Node { state, earned: 0, worth: 0, root: root as u16 }, first)
            {
                search.roots[root] = Root { first, depth: 1, worth: child.worth };
                search.children.push(child);
            }
        }
        search.next_layer();
        search
    }

    /// Goes on from the best states that this search ended with, as if `guess` followed the previews.
    pub(super) fn beyond(&self, guess: &[Piece], nodes: u32) -> Self {
        let (queue, depth) = ([&self.queue, guess].concat(), self.depth + guess.len());
        let share = nodes / guess.len() as u32;
        let mut search =
            Self::unstarted(&self.weights, self.turning, queue, self.roots.clone(), depth, share);
        search.overtime = self.overtime;
        search.beam.extend(self.beam.iter().take(search.width));
        (search.layer, search.nodes) = (self.layer, search.share * (self.layer as u64 - 1));
        search
    }

    fn unstarted(
        weights: &Weights,
        turning: Turning,
        queue: Vec<Piece>,
        roots: Vec<Root>,
        depth: usize,
        share: u32,
    ) -> Self {
        let width = (share / BRANCHING).max(1) as usize;
        Self {
            weights: *weights,
            turning,
            overtime: 0,
            queue,
            roots,
            share: share.into(),
            width,
            depth,
            layer: 0,
            beam: Vec::with_capacity(2 * width),
            expanded: 0,
            children: Vec::with_capacity(2 * width),
            bar: i32::MIN,
            seen: vec![Seen::default(); (width * BRANCHING as usize).next_power_of_two().min(MAX_SEEN)],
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
            expand(self, self.beam[self.expanded]);
            self.expanded += 1;
            if self.expanded == self.beam.len() || self.nodes >= self.share * self.layer as u64 {
                self.next_layer();
            }
        }
        self.is_over()
    }

    /// Runs to the end and returns the best move, if there is any.
    pub fn best(&mut self) -> Option<Move> {
        self.advance(u32::MAX);
        self.ranking().first().map(|&(first, _)| first)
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
        self.layer == self.depth || self.beam.is_empty()
    }

    #[inline(always)]
    fn expand(&mut self, parent: Node) {
        let mut moves = std::mem::take(&mut self.moves);
        moves.clear();
        let next = self.queue.get(self.layer).copied();
        for piece in next.into_iter().chain(parent.state.reserve.filter(|&piece| Some(piece) != next)) {
            self.turning.moves(&parent.state.board, piece, None, |found| moves.push(found));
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
        let Node { mut state, mut earned, root, .. } = *parent;
        state.take(placed.piece, self.queue.get(self.layer).copied());
        let clear = state.lock(placed, self.overtime)?;
        let (weights, to_come) = (&self.weights, self.depth - self.layer - 1);
        count_lock(placed.piece, clear, to_come, &mut |term, count| earned += weights.worth(term, count));

        let (slot, key) = self.locate(&state);
        let seen = &mut self.seen[slot];
        if seen.key == key && seen.earned >= earned && self.layer > 0 {
            return None;
        }
        *seen = Seen { key, earned };

        let mut worth = earned;
        let t_next = self.queue.get(self.layer + 1) == Some(&Piece::T);
        state.count(t_next, &mut |term, count| worth += weights.worth(term, count));
        Some(Node { state, earned, worth, root })
    }

    /// A child's slot in `seen`, and the key that tells it from others there.
    #[inline(always)]
    fn locate(&self, state: &State) -> (usize, u32) {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let reserve = state.reserve.map_or(0, |piece| piece as u8 + 1);
        let rest = [self.layer as u8, reserve, state.combo, state.chain, state.waiting, state.risen, 0, 1];
        let words = state.board.0.as_chunks().0.iter().map(|&[a, b]| u64::from(a) | u64::from(b) << 32);
        let hash = words
            .chain([u64::from_le_bytes(rest)])
            .fold(0, |hash: u64, word| (hash.rotate_left(23) ^ word).wrapping_mul(MIX));
        let hash = (hash ^ hash >> 32).wrapping_mul(MIX);
        ((hash >> 48) as usize & (self.seen.len() - 1), (hash >> 16) as u32)
    }

    fn prune(&mut self) {
        if self.children.len() > self.width {
            self.bar = self.children.select_nth_unstable_by_key(self.width - 1, Node::order).1.worth;
            self.children.truncate(self.width);
        }
    }

    fn next_layer(&mut self) {
        let mut children = std::mem::take(&mut self.children);
        // A state that came up again with more earned has replaced its first copy.
        children.retain(|child| {
            let (slot, key) = self.locate(&child.state);
            self.seen[slot].key != key || self.seen[slot].earned <= child.earned
        });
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

impl Node {
    /// Best first.
    fn order(&self) -> Reverse<i32> {
        Reverse(self.worth)
    }
}
