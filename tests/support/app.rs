use std::fs::{self, File};
use std::io::{BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use parking_lot::Mutex;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use super::User;

pub const BINARY: &str = env!("CARGO_BIN_EXE_reversi");

/// The binary under test, untouched by the settings of whoever runs the tests.
pub fn reversi(data_dir: &Path) -> Command {
    command_of(Path::new(BINARY), data_dir)
}

fn command_of(binary: &Path, data_dir: &Path) -> Command {
    let mut command = Command::new(binary);
    command.env_clear().env("REVERSI_DATA_DIR", data_dir).env("REVERSI_LISTEN", "127.0.0.1:0");
    command
}

/// A running server with a data folder of its own.
pub struct TestApp {
    /// Such as `127.0.0.1:40123`. It outlasts restarts.
    pub address: String,
    pub binary: PathBuf,
    pub settings: Vec<(String, String)>,
    pub server: Option<Child>,
    folder: TempDir,
    /// In milliseconds: the time that has been made to pass, and how far the system's clock has been set.
    clock_offsets: Mutex<(u128, i128)>,
}

impl TestApp {
    pub fn start() -> Self {
        Self::with(&[])
    }

    /// The computer does not get to move.
    pub fn with_stalled_bot() -> Self {
        Self::with(&[("REVERSI_BOT_DELAY_MS", "3600000")])
    }

    pub fn with(settings: &[(&str, &str)]) -> Self {
        let mut app = Self::stopped();
        app.resume_with(settings);
        app
    }

    pub fn stopped() -> Self {
        let folder = TempDir::new().unwrap();
        let clock = folder.path().join("clock").display().to_string();
        Self {
            address: "127.0.0.1:0".into(),
            binary: BINARY.into(),
            settings: vec![("REVERSI_BOT_DELAY_MS".into(), "0".into()), ("REVERSI_TEST_CLOCK".into(), clock)],
            server: None,
            folder,
            clock_offsets: Mutex::default(),
        }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut server) = self.server.take() {
            server.kill().unwrap();
            server.wait().unwrap();
        }
    }

    pub fn resume_with(&mut self, settings: &[(&str, &str)]) {
        self.settings.extend(settings.iter().map(|&(name, value)| (name.into(), value.into())));
        let log = File::options().create(true).append(true).open(self.scratch("log")).unwrap();
        let mut server = self.command().stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        self.server = Some(server);
        let address = greeting.split('/').nth(2);
        self.address = address.unwrap_or_else(|| panic!("the server did not start: {}", self.log())).into();
    }

    /// The binary with this server's settings.
    pub fn command(&self) -> Command {
        let mut command = command_of(&self.binary, &self.data_dir());
        command.env("REVERSI_LISTEN", &self.address).envs(self.settings.iter().cloned());
        command
    }

    /// Makes time go by at once, whether the server is running or not.
    pub fn pass_time(&self, time: Duration) {
        let (passed, stepped) = *self.clock_offsets.lock();
        self.set_clock_offsets(passed + time.as_millis(), stepped);
    }

    /// Sets the system's clock forward or back, with no time going by.
    pub fn step_system_clock(&self, seconds: i128) {
        let (passed, stepped) = *self.clock_offsets.lock();
        self.set_clock_offsets(passed, stepped + seconds * 1000);
    }

    fn set_clock_offsets(&self, passed: u128, stepped: i128) {
        *self.clock_offsets.lock() = (passed, stepped);
        fs::write(
            self.scratch("next-clock"),
            format!(r#"{{"passed_ms": {passed}, "stepped_ms": {stepped}}}"#),
        )
        .unwrap();
        fs::rename(self.scratch("next-clock"), self.scratch("clock")).unwrap();
    }

    /// Like a full disk, this fails the log's writes as well as the database's, and it needs no root.
    #[cfg(target_os = "linux")]
    pub fn limit_file_size(&self, bytes: Option<u64>) {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};

        let server = Some(Pid::from_child(self.server.as_ref().unwrap()));
        prlimit(server, Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap();
    }

    /// Waits until a query gives this number.
    pub async fn await_number(&self, query: &'static str, expected: i64) {
        super::eventually(query, async || (self.number(query).await == expected).then_some(())).await;
    }

    pub fn data_dir(&self) -> PathBuf {
        self.scratch("data")
    }

    pub fn scratch(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.scratch("log")).unwrap()
    }

    pub fn visitor(&self) -> User {
        User::new(&self.address)
    }

    pub async fn account(&self, name: &str) -> User {
        let user = self.visitor();
        user.register(name).await.redirect();
        user
    }

    pub async fn admin(&self) -> User {
        let admin = self.account("admin").await;
        self.run(&["user", "make-admin", "admin"], b"").unwrap();
        admin
    }

    /// Runs a command beside the server: its output, or its message if it fails.
    pub fn run(&self, arguments: &[&str], input: &[u8]) -> Result<Vec<u8>, String> {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
        let output = self.command().args(arguments).stdin(stdin).output().unwrap();
        if output.status.success() {
            Ok(output.stdout)
        } else {
            Err(String::from_utf8(output.stderr).unwrap())
        }
    }

    #[track_caller]
    pub fn assert_fails(&self, arguments: &[&str], input: &[u8], words: &str) {
        let message = self.run(arguments, input).unwrap_err();
        assert!(message.contains(words) && !message.contains("panicked"), "no “{words}” in {message}");
    }

    /// Black wins a game 13–0 against a level.
    pub async fn win(&self, player: &User, level: &str) -> String {
        let game = player.start_game(level, "black").await;
        self.set_moves(&game, super::BEFORE_THE_WIPE_OUT).await;
        player.play(&game, "c5").await.redirect();
        game
    }

    pub async fn database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.data_dir().join("reversi.db"));
        SqliteConnection::connect_with(&options).await.unwrap()
    }

    pub async fn sql(&self, statements: &'static str) {
        sqlx::raw_sql(statements).execute(&mut self.database().await).await.unwrap();
    }

    pub async fn number(&self, query: &'static str) -> i64 {
        sqlx::query_scalar(query).fetch_one(&mut self.database().await).await.unwrap()
    }

    /// Puts a game in a position that the computer could not be steered into.
    pub async fn set_moves(&self, game: &str, transcript: &str) {
        sqlx::query(
            "UPDATE games SET moves = ?, revision = revision + 9, version = version + 9, due_at = 0 WHERE id = ?",
        )
        .bind(transcript)
        .bind(game.rsplit('/').next())
        .execute(&mut self.database().await)
        .await
        .unwrap();
    }
}

impl Drop for TestApp {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("server log:\n{}", fs::read_to_string(self.scratch("log")).unwrap_or_default());
        }
    }
}
