//! What each command does.

use std::io::{self, Write, stdout};
use std::time::{Duration, Instant};

use anyhow::Context;
use reversi_engine::{Analysis, Engine, Limits};
use reversi_rules::{Color, Position, Record};

use super::game::{Game, PASS};

const DEFAULT_DEPTH: u8 = 16;
/// As Master has. It keeps a game within any clock that NBoard offers.
const MOVE_TIME: Duration = Duration::from_secs(1);
/// Solving costs about as much as a midgame search that stops this far from the end.
const SOLVING_REACH: u8 = 6;

pub struct Session {
    engine: Engine,
    game: Game,
    depth: u8,
}

impl Default for Session {
    fn default() -> Self {
        Self { engine: Engine::default(), game: Game::default(), depth: DEFAULT_DEPTH }
    }
}

/// A move, or a pass, as NBoard shows it.
struct Hint {
    /// Begins with the move, and has passes in it.
    line: String,
    /// For the side to move.
    discs: f32,
    depth: String,
}

fn say(line: &str) -> io::Result<()> {
    writeln!(stdout(), "{line}")
}

impl Session {
    /// A command that is refused changes nothing, and the cause goes to NBoard's status line.
    pub fn obey(&mut self, line: &str, limits: Limits<'_>) -> io::Result<()> {
        let words: Vec<_> = line.split_whitespace().collect();
        let result = match words[..] {
            ["nboard", ..] => return say("set myname Reversi"),
            ["ping", number] => return say(&format!("pong {number}")),
            ["learn"] => return say("learned"),
            ["go"] => return self.go(limits),
            ["analyze"] => return self.analyse_game(limits),
            ["hint", count] => match count.parse() {
                Ok(count) => return self.hint(count, limits),
                Err(error) => Err(error).context("hint takes a number of moves"),
            },
            ["set", "depth", depth] => {
                depth.parse().map(|depth| self.depth = depth).context("a depth is from 0 to 255")
            }
            ["set", "game", ..] => Game::from_ggf(&words[2..].join(" "))
                .map(|game| self.game = game)
                .context("cannot read the game"),
            // A score and a time may follow the move, as in F5/1.50/0.2.
            ["move", name, ..] => self
                .game
                .play(name.split('/').next().unwrap_or(name))
                .with_context(|| format!("cannot play {name}")),
            // The protocol has the engine ignore what it does not know.
            _ => Ok(()),
        };
        result.or_else(|error| say(&format!("status {}", format!("{error:#}").replace('\n', " "))))
    }

    fn hint(&mut self, count: usize, limits: Limits<'_>) -> io::Result<()> {
        let (position, started, mut written) =
            (self.game.position(), Instant::now(), say("status Analysing"));
        self.search(position, limits, |analysis| {
            let lines = hints(position, analysis)
                .take(count)
                .map(|Hint { line, discs, depth }| format!("search {line} {discs:.2} 0 {depth}\n"));
            let statistics = format!("nodestats {} {:.2}", analysis.nodes(), started.elapsed().as_secs_f64());
            if written.is_ok() {
                written = say(&(lines.collect::<String>() + &statistics));
            }
        });
        written.and_then(|()| say("status"))
    }

    fn go(&mut self, limits: Limits<'_>) -> io::Result<()> {
        let (position, started) = (self.game.position(), Instant::now());
        let analysis = self.search(position, limits.with_time(MOVE_TIME), |_| {});
        let Some(Hint { line, discs, .. }) = hints(position, &analysis).next() else {
            return say("status The game is over");
        };
        let seconds = started.elapsed().as_secs_f64();
        say(&format!(
            "nodestats {} {seconds:.2}\n=== {}/{discs:.2}/{seconds:.2}",
            analysis.nodes(),
            &line[..2]
        ))
    }

    /// From the end, since what those positions leave in the table helps the earlier ones. NBoard draws the
    /// scores as they come, so they are all Black's.
    fn analyse_game(&mut self, limits: Limits<'_>) -> io::Result<()> {
        say("status Analysing the game")?;
        for (moves_made, position) in self.game.positions().into_iter().enumerate().rev() {
            let analysis = self.search(position, limits, |_| {});
            if limits.is_stopped() {
                break;
            }
            let counts = position.tournament_counts();
            let for_black = match hints(position, &analysis).next() {
                Some(best) if position.turn() == Color::Black => best.discs,
                Some(best) => 0.0 - best.discs,
                None => f32::from(counts.black) - f32::from(counts.white),
            };
            say(&format!("analysis {moves_made} {for_black:.2}"))?;
        }
        say("status")
    }

    /// If the side to move must pass, this analyses the position after the pass.
    fn search(&mut self, position: Position, limits: Limits<'_>, report: impl FnMut(&Analysis)) -> Analysis {
        let is_solved = position.empty().len() <= self.depth.saturating_add(self.depth.min(SOLVING_REACH));
        let depth = if is_solved { u8::MAX } else { self.depth };
        let mut analysis = Analysis::new(Record::new(position).position());
        self.engine.analyse(&mut analysis, depth, limits, report);
        analysis
    }
}

/// The best first. A player who must pass gets just that.
fn hints(position: Position, analysis: &Analysis) -> impl Iterator<Item = Hint> {
    let count = if position.must_pass() { 1 } else { usize::MAX };
    analysis.variations().iter().take(count).map(move |variation| {
        let (mut record, mut line) = (Record::new(position), Vec::new());
        line.extend(position.must_pass().then(|| PASS.to_owned()));
        for ply in variation.line.iter().map_while(|&square| record.play(square).ok()) {
            line.push(ply.square.to_string().to_uppercase());
            line.extend(ply.forces_pass().then(|| PASS.to_owned()));
        }
        let score = variation.score;
        Hint {
            line: line.concat(),
            discs: if position.must_pass() { 0.0 - score.discs } else { score.discs },
            depth: if score.exact { "100%".into() } else { analysis.depth().to_string() },
        }
    })
}
