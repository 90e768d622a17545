//! The coach's answers as JSON. `www/types/coach.d.ts` has their types.

use super::attempt::Verdict;
use super::hindsight::{Aftermath, Ending, gaps_made};
use super::hint::Hint;
use super::history::{History, Position, Turn};
use super::mistakes::{Excuse, Reason};
use super::review::{Findings, Review};
use super::solver::Chance;
use super::style::Style;
use crate::bot::board::WIDTH;
use crate::bot::job::Job;
use crate::bot::{Board, Move};
use crate::engine::error::Error;
use crate::engine::notation::write_board;
use crate::engine::piece::Point;
use crate::engine::ranking::Rank;
use crate::engine::rules::{Goal, Rules};
use crate::replay::json::Json;

/// A game's review, as `fourfall review` prints it.
///
/// # Errors
/// The replay is damaged, or has rules that the coach doesn't know.
pub fn review_json(replay: &[u8], style: Option<Style>) -> Result<String, Error> {
    let mut json = Json::default();
    json.review(&Review::new(replay, style)?.finish()?);
    Ok(json.0)
}

impl Json {
    /// In the cell buffer's coordinates.
    fn cells(&mut self, key: &str, cells: impl IntoIterator<Item = Point>) -> &mut Self {
        let top = (Rules::MODERN.rows + Rules::MODERN.sky_rows) as i8 - 1;
        self.array(key);
        for (x, y) in cells {
            self.array("").number("", x).number("", top - y).end_array();
        }
        self.end_array()
    }

    fn placed(&mut self, placed: Move) -> &mut Self {
        self.text("piece", placed.piece.name()).cells("cells", placed.cells())
    }

    /// A position and the move made in it. Leaves its object open.
    fn frame(&mut self, Position { situation, field, .. }: &Position, placed: Move) -> &mut Self {
        let queue: String = situation.queue.iter().map(|piece| piece.name()).collect();
        self.object("").text("board", &write_board(field)).text("queue", &queue);
        if let Some(piece) = situation.hold {
            self.text("hold", piece.name());
        }
        let Board(gaps) = gaps_made(situation.board, placed);
        let rows =
            |x: usize| (0..u32::BITS).filter(move |y| gaps[x] >> y & 1 == 1).map(move |y| (x as i8, y as i8));
        self.number("waiting", situation.waiting).placed(placed).cells("covers", (0..WIDTH).flat_map(rows));
        let mut board = situation.board;
        self.number("lines", board.lock(placed))
            .text("spin", placed.spin.name())
            .flag("allClear", board.is_empty())
    }

    fn line(&mut self, from: &Position, line: &[Move]) -> &mut Self {
        let mut position = from.clone();
        self.array("line");
        for &placed in line {
            self.frame(&position, placed).end_object();
            position.situation.play(placed);
            position.field.place(placed.cells(), placed.piece);
            position.field.clear_full_rows();
        }
        self.end_array()
    }

    pub(crate) fn turns(&mut self, History { turns, game, .. }: &History) {
        self.object("").text("rotation", game.options().rotation.name()).array("turns");
        for (index, Turn { before, played, millis, fatal, .. }) in turns.iter().enumerate() {
            let mut board = before.situation.board;
            board.lock(*played);
            self.frame(before, *played).number("time", before.time).number("millis", millis);
            self.number("height", board.height()).number("buried", board.covered().rows().count_ones());
            if let Some(excuse) = Excuse::of(&turns[index..]) {
                self.text("excuse", excuse.name());
            }
            self.flag("fatal", *fatal).end_object();
        }
        self.end_array().end_object();
    }

    pub(crate) fn review(&mut self, findings: &Findings) {
        let Findings { history: History { turns, .. }, style, mistakes, ideas, praise, .. } = findings;
        self.object("").number("accuracy", findings.accuracy()).text("style", style.name());
        self.number("pieces", turns.len()).array("mistakes");
        for mistake in mistakes {
            self.object("").number("index", mistake.index).text("severity", mistake.severity().name());
            self.text("reason", mistake.reason.name()).number("cost", mistake.cost);
            if let Some(Aftermath { ending, pieces, rows, .. }) = mistake.aftermath {
                self.object("aftermath").flag("mended", ending == Ending::Mended);
                if ending == Ending::Unknown {
                    self.flag("cutShort", true);
                }
                self.number("pieces", pieces).number("rows", rows).end_object();
            }
            self.line(&turns[mistake.index].before, &mistake.better).end_object();
        }
        self.end_array().array("ideas");
        for idea in ideas {
            self.object("").number("index", idea.index).text("reason", idea.theme.name());
            self.line(&turns[idea.index].before, &idea.line).end_object();
        }
        self.end_array().array("praise");
        for praise in praise {
            self.object("").number("index", praise.index).text("reason", praise.feat.name());
            self.number("count", praise.count).end_object();
        }
        self.end_array().pace(findings).costs(findings).end_object();
    }

    fn pace(&mut self, Findings { history, pace, .. }: &Findings) -> &mut Self {
        self.object("hesitations").number("usual", pace.piece_millis).number("lost", pace.hesitated);
        self.array("longest");
        for hesitation in &pace.hesitations {
            self.object("").number("index", hesitation.index).number("lost", hesitation.lost).end_object();
        }
        self.end_array().end_object().object("finesse").number("faults", pace.faults);
        self.number("lost", pace.millis_for(pace.faults)).array("shapes");
        for shape in &pace.shapes {
            self.object("").number("index", shape.index).placed(history.turns[shape.index].played);
            self.number("times", shape.times).number("faults", shape.faults);
            self.number("lost", pace.millis_for(shape.faults)).keys(false, &shape.keys).end_object();
        }
        self.end_array().end_object()
    }

    /// What each habit cost, in pieces. Time counts only where the clock does.
    fn costs(&mut self, Findings { history, mistakes, pace, .. }: &Findings) -> &mut Self {
        self.object("costs");
        for &reason in Reason::ALL {
            let alike = mistakes.iter().filter(|mistake| mistake.reason == reason);
            self.number(reason.name(), alike.map(|mistake| mistake.cost).sum::<u32>());
        }
        let Rules { rank, goal, .. } = history.game.rules;
        let is_timed = matches!(rank, Some(Rank::Fastest | Rank::Wins)) || matches!(goal, Goal::Millis(_));
        let pieces = |millis: u32| if is_timed { millis / pace.piece_millis.max(1) } else { 0 };
        self.number("finesse", pieces(pace.millis_for(pace.faults)));
        self.number("hesitation", pieces(pace.hesitated)).end_object()
    }

    pub(crate) fn hint(&mut self, hint: Option<Hint>) {
        let Some(Hint { best, hold, steps, point: (point, count) }) = hint else { return self.null() };
        self.object("").placed(best).flag("hold", hold).keys(hold, &steps);
        self.text("reason", point.name()).number("count", count).end_object();
    }

    pub(crate) fn all_clear(&mut self, found: Option<(usize, String)>) {
        let Some((pieces, picture)) = found else { return self.null() };
        self.object("").number("pieces", pieces).text("picture", &picture).end_object();
    }

    pub(crate) fn verdict(&mut self, verdict: Option<Verdict>) {
        let Some(verdict) = verdict else { return self.null() };
        match verdict {
            Verdict::Best => self.object("").text("grade", "best"),
            Verdict::Good => self.object("").text("grade", "good"),
            Verdict::Poor(reason) => self.object("").text("grade", "poor").text("reason", reason),
        }
        .end_object();
    }

    pub(crate) fn chance(&mut self, Chance { solved, all, solution }: Chance) {
        self.object("").number("solved", solved).number("all", all);
        if let Some(solution) = solution {
            self.object("solution").text("queue", &solution.queue).text("picture", &solution.picture);
            self.array("moves");
            for placed in solution.moves {
                self.object("").placed(placed).end_object();
            }
            self.end_array().end_object();
        }
        self.end_object();
    }

    pub(super) fn null(&mut self) {
        self.0.push_str("null");
    }
}
