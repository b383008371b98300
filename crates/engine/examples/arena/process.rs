//! An outside engine's process, spoken to in lines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

use crate::cpu;

pub struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    timeout: Duration,
    last_command: String,
    sent_at: Instant,
}

impl Process {
    pub fn start(command_line: &str, timeout: Duration) -> anyhow::Result<Self> {
        let words = shlex::split(command_line).context("its command line has an open quote")?;
        let (program, arguments) = words.split_first().context("its command line is empty")?;
        let mut child =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        // A pipe cannot be read with a timeout, but a channel can.
        let (sender, lines) = mpsc::sync_channel(1024);
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Self { child, input, lines, timeout, last_command: String::new(), sent_at: Instant::now() })
    }

    pub fn send(&mut self, command: &str) -> anyhow::Result<()> {
        self.last_command = command.into();
        self.sent_at = Instant::now();
        let sent = self.input.write_all(format!("{command}\n").as_bytes());
        sent.with_context(|| format!("it quit before it answered `{command}`"))
    }

    /// The next line that is `wanted`. Engines chatter, so the others are skipped.
    pub fn line_where(&mut self, wanted: impl Fn(&str) -> bool) -> anyhow::Result<String> {
        let command = &self.last_command;
        let mut last_words = String::new();
        while let Some(time_left) = self.timeout.checked_sub(self.sent_at.elapsed()) {
            match self.lines.recv_timeout(time_left) {
                Ok(line) if wanted(&line) => return Ok(line),
                Ok(line) if line.is_empty() => {}
                Ok(line) => last_words = format!("; it last said `{line}`"),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    bail!("it quit before it answered `{command}`{last_words}")
                }
            }
        }
        bail!("it did not answer `{command}` within {:?}{last_words}", self.timeout)
    }

    pub fn cpu_time(&self) -> Option<Duration> {
        cpu::time_of(self.child.id())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Killed and not asked, since it may be the engine's silence that ended the match.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
