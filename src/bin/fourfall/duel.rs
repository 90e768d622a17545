//! `fourfall duel`: bots play piece for piece, with the same pieces.

use std::io::{Write, stdout};
use std::num::NonZeroU32;
use std::time::Duration;

use fourfall::bot::arena::{Loss, Seat};
use serde_json::json;

use crate::Result;
use crate::process::BotProcess;
use crate::protocol::{Letter, ROWS, Start, ToBot};

#[derive(clap::Args)]
pub struct Settings {
    /// A bot's command line, as "fourfall tbp"
    first: String,
    /// The other's; without one, the first plays alone
    second: Option<String>,
    #[arg(long, default_value_t = 10)]
    games: u32,
    /// Time to think for each move
    #[arg(long, default_value_t = 50)]
    millis: u64,
    /// The second bot's time, if it differs from the first's
    #[arg(long, requires = "second")]
    second_millis: Option<u64>,
    /// Also send each bot a row of garbage after every so many pieces
    #[arg(long, value_name = "PIECES")]
    garbage_every: Option<NonZeroU32>,
    /// Pieces a side after which a game is drawn
    #[arg(long, default_value_t = 1000)]
    pieces: u32,
    /// The first game's seed; each game adds one
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    pieces: u64,
    attack: u64,
    lost: u32,
    won: u32,
}

impl Totals {
    fn rate(self) -> f64 {
        self.attack as f64 / self.pieces.max(1) as f64
    }
}

/// One bot's side of one game.
struct Player<'a> {
    bot: &'a mut BotProcess,
    seat: Seat,
    totals: Totals,
    loss: Option<Loss>,
}

impl<'a> Player<'a> {
    fn new(bot: &'a mut BotProcess, seed: u32) -> Self {
        let mut player = Self { bot, seat: Seat::new(seed), totals: Totals::default(), loss: None };
        player.restart();
        player
    }

    /// The protocol's only way to change the board under a bot.
    fn restart(&mut self) {
        let (seat, situation) = (&self.seat, self.seat.situation());
        let bag: Vec<_> = seat.bag().into_iter().map(Letter).collect();
        self.bot.news.push(ToBot::Start(Start {
            hold: situation.hold.map(Letter),
            queue: situation.queue.iter().copied().map(Letter).collect(),
            combo: situation.combo,
            back_to_back: situation.chain > 0,
            board: (0..ROWS).map(|y| std::array::from_fn(|x| seat.filled(x, y).then_some('G'))).collect(),
            randomizer: json!({ "type": "seven_bag", "bag_state": bag }),
        }));
    }

    /// Plays the first legal move that the bot suggests, and returns the garbage that it sends.
    fn play(&mut self, time: Duration) -> Result<u8> {
        let legal = self.seat.situation().moves();
        let mut suggested = self.bot.ask(time)?.into_iter().filter_map(|wire| Some((wire, wire.placed()?)));
        let chosen = suggested.find(|(_, placed)| legal.contains(placed)).ok_or(Loss::IllegalMove);
        let (wire, played) = match chosen.and_then(|(wire, placed)| Ok((wire, self.seat.play(placed)?))) {
            Ok(outcome) => outcome,
            Err(loss) => {
                self.loss = Some(loss);
                return Ok(0);
            }
        };
        self.totals.pieces += 1;
        self.totals.attack += u64::from(played.attack);
        if played.risen > 0 {
            self.bot.news.push(ToBot::Stop);
            self.restart();
        } else {
            let queue = &self.seat.situation().queue;
            let dealt = queue[queue.len() - played.dealt..]
                .iter()
                .map(|&piece| ToBot::NewPiece { piece: Letter(piece) });
            self.bot.news.extend([ToBot::Play { played: wire }].into_iter().chain(dealt));
        }
        Ok(played.sent)
    }

    fn summary(&self) -> String {
        let fate = match self.loss {
            None => "",
            Some(Loss::TopOut) => ", topped out",
            Some(Loss::IllegalMove) => ", gave no legal move",
        };
        format!("{} {:.3} in {} pieces{fate}", self.bot.name, self.totals.rate(), self.totals.pieces)
    }
}

/// Both sides move before either's attack arrives, so going first is no advantage.
fn play_game(players: &mut [Player], settings: &Settings) -> Result<()> {
    let times =
        [settings.millis, settings.second_millis.unwrap_or(settings.millis)].map(Duration::from_millis);
    for piece in 1..=settings.pieces {
        let sent = players
            .iter_mut()
            .zip(times)
            .map(|(player, time)| player.play(time))
            .collect::<Result<Vec<_>>>()?;
        if players.iter().any(|player| player.loss.is_some()) {
            break;
        }
        if let [first, second] = players {
            first.seat.receive(sent[1]);
            second.seat.receive(sent[0]);
        }
        if settings.garbage_every.is_some_and(|every| piece % every == 0) {
            players.iter_mut().for_each(|player| player.seat.receive(1));
        }
    }
    Ok(())
}

pub fn run(settings: &Settings) -> Result<()> {
    let commands = std::iter::once(&settings.first).chain(&settings.second);
    let mut bots = commands.map(|command| BotProcess::launch(command)).collect::<Result<Vec<_>>>()?;
    let mut totals = vec![Totals::default(); bots.len()];
    for game in 0..settings.games {
        let seed = settings.seed.wrapping_add(game);
        let mut players: Vec<_> = bots.iter_mut().map(|bot| Player::new(bot, seed)).collect();
        play_game(&mut players, settings)?;
        let summaries: Vec<_> = players.iter().map(Player::summary).collect();
        writeln!(stdout(), "seed {seed}: {}", summaries.join("; "))?;

        let decided = players.iter().any(|player| player.loss.is_some());
        for (player, total) in players.iter_mut().zip(&mut totals) {
            total.pieces += player.totals.pieces;
            total.attack += player.totals.attack;
            total.lost += u32::from(player.loss.is_some());
            total.won += u32::from(decided && player.loss.is_none());
            player.bot.news = vec![ToBot::Stop];
        }
    }
    for (bot, total) in bots.iter().zip(&totals) {
        writeln!(stdout(), "{}: {:.3} attack a piece, {} lost", bot.name, total.rate(), total.lost)?;
    }
    if let [first, second] = totals[..] {
        let drawn = settings.games - first.won - second.won;
        writeln!(stdout(), "wins {} to {}, {drawn} drawn", first.won, second.won)?;
    }
    Ok(())
}
