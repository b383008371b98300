use std::ffi::{OsStr, OsString};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, ensure};
use clap::CommandFactory;
use clap::parser::ValueSource;
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;
use tokio::time::timeout;

use super::{Arguments, Settings};

const PATIENCE: Duration = Duration::from_secs(4);

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    // In a container the check shares the server's environment, but not the arguments that override it.
    let mut address = listen_argument(env::args_os())
        .or_else(|| listen_argument(container_command_line()))
        .unwrap_or(settings.listen);
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let client = Client::builder(TokioExecutor::new()).build_http::<String>();
    let ask = async {
        anyhow::Ok(timeout(PATIENCE, client.get(format!("http://{address}/healthz").parse()?)).await??)
    };
    let status = ask.await.with_context(|| format!("no answer from {address}"))?.status();
    ensure!(status.is_success(), "the server at {address} answered “{status}”");
    Ok(())
}

/// The address that `--listen` gives in a command line of this program.
fn listen_argument(command_line: impl IntoIterator<Item = OsString>) -> Option<SocketAddr> {
    let matches = Arguments::command().try_get_matches_from(command_line).ok()?;
    matches
        .get_one("listen")
        .copied()
        .filter(|_| matches.value_source("listen") == Some(ValueSource::CommandLine))
}

/// The command line with which process 1 runs this program, or nothing if it does not.
fn container_command_line() -> Vec<OsString> {
    let bytes = fs::read("/proc/1/cmdline").unwrap_or_default();
    let words = bytes.strip_suffix(b"\0").unwrap_or_default().split(|&byte| byte == 0).map(OsStr::from_bytes);
    // `docker run --init` puts a program of its own in front.
    words.skip_while(|word| !Path::new(word).ends_with(env!("CARGO_BIN_NAME"))).map(Into::into).collect()
}
