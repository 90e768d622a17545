//! A Tetris Bot Protocol command, run as a child process.

use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crate::Result;
use crate::protocol::{FromBot, ToBot, WireMove, listen, send};

const PATIENCE: Duration = Duration::from_secs(10);
/// A bot with no move yet gets further turns for this long. On a busy machine its thinking may not have
/// started, and that shouldn't decide a game.
const GRACE: Duration = Duration::from_secs(1);
/// How long a bot has to exit after `quit`.
const FAREWELL: Duration = Duration::from_secs(2);

pub struct BotProcess {
    /// As the bot gives it.
    pub name: String,
    child: Child,
    /// `None` only while it is being dropped.
    input: Option<ChildStdin>,
    answers: Receiver<std::result::Result<FromBot, String>>,
    /// Messages that wait for its next turn, so that it can't start on a position early.
    pub news: Vec<ToBot>,
}

impl BotProcess {
    /// `command` is split into words as a shell would, but no shell runs it.
    pub fn launch(command: &str) -> Result<Self> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().ok_or_else(|| format!("{command:?} is not a command"))?;
        let spawned =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| format!("{program}: {error}"))?;
        let (input, output) = (child.stdin.take(), child.stdout.take().ok_or("the bot has no pipes")?);
        let mut bot = Self { name: program.clone(), child, input, answers: listen(output), news: Vec::new() };

        let FromBot::Info { name, .. } = bot.hear()? else {
            return Err(bot.fault("did not start with info"));
        };
        bot.name = name;
        bot.tell(&ToBot::Rules { randomizer: "seven_bag".into() })?;
        let FromBot::Ready = bot.hear()? else {
            return Err(bot.fault("did not answer rules with ready"));
        };
        bot.let_run(false)?;
        Ok(bot)
    }

    /// Passes on the news, lets it think for `time`, and returns its moves, best first.
    pub fn ask(&mut self, time: Duration) -> Result<Vec<WireMove>> {
        self.let_run(true)?;
        for message in std::mem::take(&mut self.news) {
            self.tell(&message)?;
        }
        let mut moves = self.ask_after(time)?;
        let deadline = Instant::now() + GRACE;
        while moves.is_empty() && Instant::now() < deadline {
            moves = self.ask_after(time)?;
        }
        self.let_run(false)?;
        Ok(moves)
    }

    fn ask_after(&mut self, time: Duration) -> Result<Vec<WireMove>> {
        std::thread::sleep(time);
        self.tell(&ToBot::Suggest)?;
        let FromBot::Suggestion { moves } = self.hear()? else { return Err(self.fault("did not suggest")) };
        Ok(moves)
    }

    fn tell(&mut self, message: &ToBot) -> Result<()> {
        let input = self.input.as_mut().ok_or("the bot has no pipes")?;
        send(input, message).map_err(|error| self.fault(&format!("stopped listening: {error}")))
    }

    fn hear(&self) -> Result<FromBot> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            return match self.answers.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Ok(FromBot::Unknown)) if Instant::now() < deadline => continue,
                Ok(Ok(FromBot::Error { reason })) => Err(self.fault(&format!("gave an error: {reason}"))),
                Ok(Ok(message)) => Ok(message),
                Ok(Err(why)) => Err(self.fault(&format!("sent a line that is no message: {why}"))),
                Err(_) => Err(self.fault("did not answer")),
            };
        }
    }

    fn fault(&self, what: &str) -> Box<dyn std::error::Error> {
        format!("{} {what}", self.name).into()
    }

    /// Bots think between messages. Suspending one between its turns keeps it off the other's processor,
    /// and unlike `stop` it lets the bot keep its search tree. Only Unix can.
    fn let_run(&self, #[cfg_attr(not(unix), allow(unused_variables))] running: bool) -> Result<()> {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process};
            kill_process(Pid::from_child(&self.child), if running { Signal::CONT } else { Signal::STOP })?;
        }
        Ok(())
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        _ = self.let_run(true);
        if let Some(mut input) = self.input.take() {
            // On a thread, since the write blocks if the bot has stopped reading and its pipe is full.
            std::thread::spawn(move || send(&mut input, &ToBot::Quit));
        }
        let deadline = Instant::now() + FAREWELL;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
        // This does nothing to one that has exited.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
