//! The ranking of a club's replays: which of them compete, and in what order.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::engine::game::Game;
use crate::engine::named;

/// What the ranking goes by in a game that has been played through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct ClubGame {
    variant: String,
    seed: u32,
    /// Two games with one history are copies.
    history: String,
    competes: bool,
    merit: u64,
}

impl ClubGame {
    pub(crate) fn of(game: &Game) -> Self {
        let options = game.options();
        Self {
            variant: options.variant(),
            seed: options.seed,
            history: game.history(),
            // Totals that were carried in are only claimed.
            competes: game.can_be_best() && options.carry.is_none(),
            merit: game.merit(0),
        }
    }
}

/// One link that was posted.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct ClubEntry {
    pub(crate) name: String,
    /// The name was read from the text round the link, and nobody has confirmed it.
    pub(crate) is_guess: bool,
    /// A link may hold a game's pieces, and no game.
    pub(crate) has_replay: bool,
    /// Absent if the replay can't be played.
    pub(crate) game: Option<ClubGame>,
}

named! {
    /// Why an entry isn't ranked.
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum Exclusion {
        PiecesOnly = "piecesOnly",
        Damaged = "damaged",
        Copy = "copy",
        Unranked = "unranked",
        OtherGame = "otherGame",
        OtherPieces = "otherPieces",
        /// The same person has a better one.
        Bettered = "bettered",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct RankedEntry {
    pub(crate) index: usize,
    /// From 1. Equals share a place.
    pub(crate) place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct ExcludedEntry {
    pub(crate) index: usize,
    pub(crate) why: Exclusion,
    /// The entry that this one copies, or is bettered by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) of: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClubTable {
    /// Best first.
    pub(crate) ranked: Vec<RankedEntry>,
    /// In the order posted.
    pub(crate) excluded: Vec<ExcludedEntry>,
    /// Only the games on the commonest seed are ranked.
    pub(crate) same_pieces: bool,
    pub(crate) has_other_pieces: bool,
}

/// An entry whose game has been played through.
#[derive(Clone, Copy)]
struct Played<'a> {
    index: usize,
    entry: &'a ClubEntry,
    game: &'a ClubGame,
}

impl Played<'_> {
    fn is_named(self) -> bool {
        !self.entry.name.is_empty() && !self.entry.is_guess
    }

    /// Stands for whoever may have posted it. No name has a line break in it.
    fn poster(self) -> String {
        if self.entry.name.is_empty() { format!("\n{}", self.index) } else { self.entry.name.clone() }
    }

    /// Entries are surely one person's only if they have a name that is no guess.
    fn person(self) -> String {
        if self.is_named() { self.poster() } else { format!("\n{}", self.index) }
    }
}

type KeyOf = fn(Played) -> String;

/// The entries that share each key, in the order of each group's first.
fn grouped<'a>(entries: &[Played<'a>], key_of: KeyOf) -> Vec<Vec<Played<'a>>> {
    let (mut groups, mut places) = (Vec::<Vec<_>>::new(), HashMap::new());
    for &played in entries {
        let place = *places.entry(key_of(played)).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(played);
    }
    groups
}

/// The entries with the key that the most people played, and then the others. Of equal groups, the first is taken.
fn commonest<'a>(entries: &[Played<'a>], key_of: KeyOf) -> (Vec<Played<'a>>, Vec<Played<'a>>) {
    let people = |group: &Vec<Played>| grouped(group, |played| played.person()).len();
    let key = grouped(entries, key_of).into_iter().rev().max_by_key(people).map(|group| key_of(group[0]));
    entries.iter().partition(|&&played| Some(key_of(played)) == key)
}

/// Whether some games on the same pieces are surely several people's: by their names, or by being most of the
/// links. A guessed name can only speak against that, which keeps more entries in.
fn is_challenge(entries: &[Played], links: usize) -> bool {
    let named: Vec<_> = entries.iter().copied().filter(|played| played.is_named()).collect();
    let are_several = |entries| grouped(entries, |played| played.poster()).len() > 1;
    are_several(&named) || 2 * entries.len() > links && are_several(entries)
}

/// Why each entry is left out, if it is.
struct Exclusions(Vec<Option<ExcludedEntry>>);

impl Exclusions {
    fn add(&mut self, entries: &[Played], why: Exclusion, of: Option<usize>) {
        for &Played { index, .. } in entries {
            self.0[index] = Some(ExcludedEntry { index, why, of });
        }
    }

    /// Keeps the first entry with each key.
    fn keep_firsts<'a>(&mut self, entries: &[Played<'a>], why: Exclusion, key_of: KeyOf) -> Vec<Played<'a>> {
        let first_of = |group: Vec<Played<'a>>| {
            self.add(&group[1..], why, Some(group[0].index));
            group[0]
        };
        grouped(entries, key_of).into_iter().map(first_of).collect()
    }
}

/// Without `same_pieces`, games on other pieces are left out if the links look like answers to one challenge.
pub(crate) fn rank(entries: &[ClubEntry], same_pieces: Option<bool>) -> ClubTable {
    let (mut exclusions, mut played) = (Exclusions(Vec::new()), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        let why = if entry.has_replay { Exclusion::Damaged } else { Exclusion::PiecesOnly };
        exclusions.0.push(entry.game.is_none().then_some(ExcludedEntry { index, why, of: None }));
        played.extend(entry.game.as_ref().map(|game| Played { index, entry, game }));
    }
    let originals = exclusions.keep_firsts(&played, Exclusion::Copy, |played| played.game.history.clone());
    let (competing, unranked): (Vec<Played>, Vec<_>) =
        originals.iter().partition(|played| played.game.competes);
    exclusions.add(&unranked, Exclusion::Unranked, None);
    let (mut alike, other_games) = commonest(&competing, |played| played.game.variant.clone());
    exclusions.add(&other_games, Exclusion::OtherGame, None);
    let (of_seed, other_pieces) = commonest(&alike, |played| played.game.seed.to_string());
    let same_pieces = same_pieces.unwrap_or_else(|| is_challenge(&of_seed, alike.len()));
    if same_pieces {
        exclusions.add(&other_pieces, Exclusion::OtherPieces, None);
        alike = of_seed;
    }
    alike.sort_unstable_by_key(|played| (Reverse(played.game.merit), played.index));
    let bests = exclusions.keep_firsts(&alike, Exclusion::Bettered, |played| played.person());
    let place = |played: &Played| 1 + bests.partition_point(|other| other.game.merit > played.game.merit);
    ClubTable {
        ranked: bests
            .iter()
            .map(|played| RankedEntry { index: played.index, place: place(played) })
            .collect(),
        excluded: exclusions.0.into_iter().flatten().collect(),
        same_pieces,
        has_other_pieces: !other_pieces.is_empty(),
    }
}
