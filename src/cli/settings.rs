use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread::available_parallelism;
use std::time::Duration;

use crate::service;

#[derive(clap::Args)]
pub struct Settings {
    /// Address and port to listen on
    #[arg(long, env = "REVERSI_LISTEN", global = true, default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// Folder that holds reversi.db and all other state
    #[arg(long, env = "REVERSI_DATA_DIR", global = true, default_value = "./data")]
    pub data_dir: PathBuf,
    /// Long searches that run at once [default: cores less one, at least 1]
    #[arg(long, env = "REVERSI_ENGINE_THREADS", global = true)]
    engine_threads: Option<NonZeroUsize>,
    /// Least time in milliseconds between a move and the computer's next
    #[arg(long, env = "REVERSI_BOT_DELAY_MS", global = true, default_value = "700")]
    bot_delay_ms: u32,
}

impl Settings {
    pub fn service(&self) -> service::Config {
        let spare_cores = || NonZeroUsize::new(available_parallelism().ok()?.get() - 1);
        service::Config {
            engine_threads: self.engine_threads.or_else(spare_cores).unwrap_or(NonZeroUsize::MIN),
            bot_delay: Duration::from_millis(self.bot_delay_ms.into()),
        }
    }
}
