//! What a player who counts pieces knows of those beyond the previews.

use oorandom::Rand32;

use crate::engine::game::Game;
use crate::engine::piece::Piece;
use crate::engine::rules::Dealing;

/// The pieces that are left in the bag that deals next, a bit each. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag(u8);

impl Bag {
    pub const FULL: Self = Self(0x7f);

    /// With no pieces, the next bag is a new one.
    pub fn of(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let left = pieces.into_iter().fold(0, |left, piece| left | 1 << piece as u8);
        if left == 0 { Self::FULL } else { Self(left) }
    }

    /// What is left once a game's previews are dealt. `None` unless all its pieces come from bags.
    pub(super) fn after_previews(game: &Game) -> Option<Self> {
        let mut dealer = game.position.dealer.clone();
        (game.rules.dealer == Dealing::Bag && game.options().queue.is_empty()).then(|| {
            (0..game.rules.previews).for_each(|_| _ = dealer.deal());
            Self::of(std::iter::from_fn(|| (!dealer.at_boundary()).then(|| dealer.deal().piece)))
        })
    }

    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.iter().copied().filter(move |&piece| self.0 >> piece as u8 & 1 == 1)
    }

    pub fn without(self, dealt: Piece) -> Self {
        Self::of(self.pieces().filter(|&piece| piece != dealt))
    }

    pub(super) fn after(self, dealt: &[Piece]) -> Self {
        dealt.iter().fold(self, |bag, &piece| bag.without(piece))
    }

    /// Every order that the next `length` pieces can come in, shuffled; or a sample, if there are over `most`.
    pub fn futures(self, length: usize, most: usize) -> Vec<Vec<Piece>> {
        let mut dice = Rand32::new(self.0.into());
        let mut futures = vec![(Vec::new(), self)];
        for _ in 0..length {
            let longer = |(future, bag): (Vec<Piece>, Self)| {
                bag.pieces().map(move |piece| ([&future[..], &[piece]].concat(), bag.without(piece)))
            };
            futures = futures.into_iter().flat_map(longer).collect();
            futures.sort_by_cached_key(|_| dice.rand_u32());
            futures.truncate(most);
        }
        futures.into_iter().map(|(future, _)| future).collect()
    }
}
