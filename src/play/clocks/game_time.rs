//! The time that games run on. It passes only while the server could take a move, so nobody is charged for a
//! locked database, a full disk, a suspended machine or a restart. Setting the system's clock does not move it.
//!
//! A heartbeat proves that moves could be taken, and game time runs only a little way past the last beat. At
//! each start it is set to the date, and the stored clocks are shifted to match.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::OnceCell;
use tokio::time::sleep;

use super::store;
use crate::platform::{Database, Result, SystemClock, Timestamp};
use crate::play::game::{Game, GameId, Now};

const BEAT: Duration = Duration::from_millis(50);
/// How far game time runs past the last beat, which is the most that a stall can cost a player.
const TOLERANCE: Duration = Duration::from_millis(100);
/// How often game time is stored, which is the most that a crash can give a player.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);
/// Pages count their clocks down by themselves, so after a stall this long they are told to look again.
const VISIBLE_STALL: Duration = Duration::from_secs(1);
/// Pages are told no more often than this, since thousands that look at once can cause the next stall.
const REFRESH_INTERVAL: Duration = Duration::from_secs(10);

pub struct GameTime {
    database: Database,
    system_clock: SystemClock,
    last_beat: Mutex<Beat>,
    resumed: OnceCell<()>,
    /// Whether any live clock is running. Only then is every beat worth a look at the database.
    live_clocks_run: AtomicBool,
    /// After a failed write, only a write that succeeds counts as a beat.
    write_failed: AtomicBool,
    /// A move is stored with the time of its arrival, but the next wait begins when it is committed.
    commit_delays: Mutex<HashMap<GameId, CommitDelay>>,
}

#[derive(Clone, Copy)]
struct Beat {
    game_time: Timestamp,
    instant: Instant,
    /// What [`SystemClock::skipped`] was.
    skipped: Duration,
}

struct CommitDelay {
    arrived: Timestamp,
    committed: Timestamp,
}

impl GameTime {
    /// Stands where the last run left it, until it is resumed.
    pub async fn load(database: &Database, system_clock: &SystemClock) -> Result<Arc<Self>> {
        let game_time = store::saved_time(database).await?.unwrap_or_else(|| database.now());
        Ok(Arc::new(Self {
            database: database.clone(),
            system_clock: system_clock.clone(),
            last_beat: Mutex::new(Beat {
                game_time,
                instant: Instant::now(),
                skipped: system_clock.skipped(),
            }),
            resumed: OnceCell::new(),
            live_clocks_run: AtomicBool::new(false),
            write_failed: AtomicBool::new(false),
            commit_delays: Mutex::default(),
        }))
    }

    pub fn now(&self) -> Now {
        let beat = *self.last_beat.lock();
        let skipped = self.system_clock.skipped().saturating_sub(beat.skipped);
        let game_time = beat.game_time + beat.instant.elapsed().min(TOLERANCE) + skipped;
        Now { date: self.database.now(), game_time }
    }

    /// The time for a change that is about to be made. It must be asked outside any transaction.
    pub async fn arrival(&self) -> Result<Now> {
        self.resume().await?;
        Ok(self.now())
    }

    /// Gives every clock back the time that the server was down. It does so only once.
    pub async fn resume(&self) -> Result<()> {
        let resume = async || {
            let date = self.database.now();
            store::shift_clocks_to(&self.database, date).await?;
            self.beat_at(date);
            Ok(())
        };
        self.resumed.get_or_try_init(resume).await.copied()
    }

    /// Beats for as long as the server runs.
    pub async fn run(self: Arc<Self>) {
        let mut saved_at: Option<Instant> = None;
        let mut refreshed_at: Option<Instant> = None;
        let mut pages_are_behind = false;
        loop {
            let save_is_due = saved_at.is_none_or(|time| time.elapsed() > SAVE_INTERVAL);
            if save_is_due {
                saved_at = Some(Instant::now());
            }
            match self.prove_writable(save_is_due).await {
                Ok(()) => pages_are_behind |= self.beat() > VISIBLE_STALL,
                Err(error) if save_is_due => {
                    tracing::error!(%error, "could not write to the database, so clocks stand still; will try again");
                }
                Err(_) => {}
            }
            if pages_are_behind && refreshed_at.is_none_or(|time| time.elapsed() > REFRESH_INTERVAL) {
                self.database.hub().publish_where(GameId::is_game_topic);
                (pages_are_behind, refreshed_at) = (false, Some(Instant::now()));
            }
            sleep(BEAT).await;
        }
    }

    async fn prove_writable(&self, save_is_due: bool) -> Result<()> {
        self.resume().await?;
        if save_is_due || self.write_failed.load(Ordering::Relaxed) {
            let saved = self.save().await;
            self.write_failed.store(saved.is_err(), Ordering::Relaxed);
            saved
        } else if self.live_clocks_run.load(Ordering::Relaxed) {
            store::take_and_release_write_lock(&self.database).await
        } else {
            Ok(())
        }
    }

    pub async fn save(&self) -> Result<()> {
        self.resume().await?;
        let running = store::running_clocks(&self.database).await?;
        self.live_clocks_run.store(running.live, Ordering::Relaxed);
        // With no clock running, an idle server leaves its disk alone.
        if running.any {
            store::save_time(&self.database, self.now().game_time).await?;
        }
        Ok(())
    }

    /// Gives the time since the beat before.
    fn beat(&self) -> Duration {
        let gap = self.last_beat.lock().instant.elapsed();
        self.beat_at(self.now().game_time);
        gap
    }

    fn beat_at(&self, game_time: Timestamp) {
        *self.last_beat.lock() =
            Beat { game_time, instant: Instant::now(), skipped: self.system_clock.skipped() };
    }

    pub fn note_failed_write(&self) {
        self.write_failed.store(true, Ordering::Relaxed);
    }

    /// For a change that has begun a new wait.
    pub fn note_commit(&self, game: &Game) {
        let is_live = game.clock.control.is_live();
        self.live_clocks_run.fetch_or(is_live, Ordering::Relaxed);
        if is_live && game.running_clock().is_some() {
            let delay = CommitDelay { arrived: game.clock.since, committed: self.now().game_time };
            self.commit_delays.lock().insert(game.id, delay);
        } else if is_live {
            self.commit_delays.lock().remove(&game.id);
        }
    }

    /// Starts the current wait of a game that was just read from when its last move was committed.
    pub fn start_wait_at_commit(&self, game: &mut Game) {
        if let Some(delay) = self.commit_delays.lock().get(&game.id)
            && delay.arrived == game.clock.since
        {
            game.clock.since = delay.committed;
        }
    }
}
