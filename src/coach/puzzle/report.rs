//! Answers about puzzles as JSON. `www/app/bot/client.js` has their types.

use super::Puzzle;
use super::blame::LosingMove;
use super::lapses::Lapse;
use super::search::Outcome;
use crate::bot::Move;
use crate::engine::game::Game;
use crate::replay::json::Json;

impl Json {
    /// Moves with their bags, as cells of the game's buffer with no row cleared.
    pub(crate) fn tiles(
        &mut self,
        key: &str,
        game: &Game,
        puzzle: &Puzzle,
        moves: &[(Move, usize)],
    ) -> &mut Self {
        let unfolded = puzzle.unfolded(&moves.iter().map(|&(played, _)| played).collect::<Vec<_>>());
        self.array(key);
        for (&(played, bag), cells) in moves.iter().zip(unfolded) {
            self.object("").text("piece", played.piece.name()).number("bag", bag).array("cells");
            for (x, y) in cells.map(|cell| game.on_screen(cell)) {
                self.array("").number("", x).number("", y).end_array();
            }
            self.end_array().end_object();
        }
        self.end_array()
    }

    /// With no puzzle, the game's rules are beyond the search.
    pub(crate) fn outcome(&mut self, game: &Game, searched: Option<(&Puzzle, Outcome)>) {
        self.object("");
        match searched {
            Some((puzzle, Outcome::Solved(moves))) => {
                let moves: Vec<_> = moves.into_iter().map(|played| (played, 0)).collect();
                self.text("outcome", "solved").tiles("tiles", game, puzzle, &moves)
            }
            Some((puzzle, Outcome::Impossible)) => puzzle
                .flaw()
                .iter()
                .fold(self.text("outcome", "impossible"), |json, flaw| json.text("flaw", flaw)),
            Some((_, Outcome::Unknown)) | None => self.text("outcome", "unknown"),
        }
        .end_object();
    }

    pub(crate) fn losing_move(&mut self, found: Option<LosingMove>) {
        let Some(LosingMove { index, piece }) = found else { return self.null() };
        self.object("").number("index", index).text("piece", piece.name()).end_object();
    }

    pub(crate) fn lapses(&mut self, lapses: &[Lapse]) {
        self.array("");
        for Lapse { index, reason, puzzle } in lapses {
            self.object("").number("index", index).text("reason", reason).text("puzzle", puzzle).end_object();
        }
        self.end_array();
    }
}
