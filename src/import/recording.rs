//! Writing an imported game down as one of our replays.

use super::played::Played;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::input::Input;
use crate::engine::options::Options;
use crate::engine::source::{Imported, Site, Source};
use crate::replay::name::clean_name;
use crate::replay::recorder::Recorder;

impl Played {
    /// Whether one replay can hold both games. Its two sides share their rules and their pieces.
    pub(super) fn pairs_with(&self, other: &Self) -> bool {
        let same_pieces = self.queue.iter().zip(&other.queue).all(|(own, theirs)| own == theirs);
        self.exact && other.exact && self.options == other.options && same_pieces
    }

    /// The replay, with the rival's side in it too.
    pub(super) fn replay(&self, site: Site, rival: Option<&Self>) -> Result<Vec<u8>, Error> {
        let sides =
            || std::iter::once((Side::Player, self)).chain(rival.map(|rival| (Side::Opponent, rival)));
        let queue = sides().map(|(_, game)| &game.queue).max_by_key(|queue| queue.len());
        let source = Source {
            site,
            exact: self.exact,
            round: self.round,
            name: clean_name(&self.name),
            rival: rival.map(|rival| clean_name(&rival.name)),
        };
        let mut recorder = Recorder::new(Options {
            queue: queue.into_iter().flatten().map(|piece| piece.name()).collect(),
            source: Some(source),
            ..self.options.clone()
        })?;
        let mut facts: Vec<_> = sides()
            .flat_map(|(side, game)| game.facts.iter().map(move |&(time, fact)| (time, side, fact)))
            .collect();
        facts.sort_by_key(|&(time, ..)| time);
        for (time, side, fact) in facts {
            recorder.input(side, Input::Imported(Imported(fact)), time.into())?;
        }
        Ok(recorder.replay())
    }
}
