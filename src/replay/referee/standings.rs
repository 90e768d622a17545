//! Who is ahead in a round.

use super::{Forfeit, Referee};
use crate::replay::json::Json;

impl Referee {
    /// More is better. In versus a side is as good as its last player to go.
    fn merit(&self, seat: usize) -> (bool, u64) {
        if self.is_versus() {
            let allies = (0..self.seats()).filter(|&other| self.are_allies(seat, other));
            return (
                true,
                allies.map(|ally| u64::from(self.seats[ally].exit.unwrap_or(u32::MAX))).max().unwrap_or(0),
            );
        }
        let stayed = matches!(self.seats[seat].forfeit, None | Some(Forfeit::TimeUp));
        (stayed, self.game(seat).merit(self.seats[seat].entrant.handicap))
    }

    /// From 1, as things stand. Allies and equals share a place.
    pub(crate) fn place(&self, seat: usize) -> usize {
        let leads_its_side = |&other: &usize| !(0..other).any(|earlier| self.are_allies(earlier, other));
        1 + (0..self.seats())
            .filter(leads_its_side)
            .filter(|&other| self.merit(other) > self.merit(seat))
            .count()
    }

    /// `over`, the viewpoint as `seat`, and each of the `seats`.
    pub(crate) fn write_standings(&self, json: &mut Json, key: &str) {
        json.object(key).flag("over", self.is_over()).number("seat", self.viewpoint).array("seats");
        for (index, seat) in self.seats.iter().enumerate() {
            let game = self.game(index);
            json.object("").escaped("name", &seat.entrant.name).number("team", seat.entrant.team);
            json.number("handicap", seat.entrant.handicap).number("place", self.place(index));
            json.text("status", game.status().name())
                .number("time", game.time())
                .number("score", game.score());
            json.number("lines", game.lines())
                .number("pieces", game.pieces())
                .number("sent", seat.rows_sent());
            if let Some(why) = seat.forfeit {
                json.text("forfeit", why.name());
            }
            json.end_object();
        }
        json.end_array().end_object();
    }
}
