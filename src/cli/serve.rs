use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, anyhow};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio::time::timeout;

use super::Settings;
use crate::service::Service;
use crate::web::{self, App};

/// How long requests in flight may take to finish, and then the database to close.
const GRACE: Duration = Duration::from_millis(700);

pub async fn run(settings: Settings) -> anyhow::Result<()> {
    let site = settings.site()?;
    // Each open page holds a connection, and the usual soft limit is 1,024 files.
    let _ = setrlimit(
        Resource::Nofile,
        Rlimit { current: getrlimit(Resource::Nofile).maximum, ..getrlimit(Resource::Nofile) },
    );
    // Unhandled, a limit on file size would kill the server instead of failing the write.
    let _file_too_large = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?;
    let mut folder = settings.data_folder()?;
    folder.claim()?;
    let listener =
        TcpListener::bind(settings.listen).await.map_err(|error| cannot_listen(settings.listen, &error))?;
    let address = listener.local_addr()?;
    let store =
        folder.open().await.with_context(|| format!("cannot open {}", folder.database().display()))?;
    let service = Service::new(store, settings.service());
    let app = App::new(service.clone(), site, address);
    // Games can be played without an admin, and read even while the disk is full.
    if let Err(error) = app.log_setup_link().await {
        tracing::error!(%error, "could not make the set-up link");
    }
    app.log_reach(address);
    // Before the first page, so that none shows a clock that has paid for the outage.
    let _ = service.pulse().await;
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    service.start();
    println!("Reversi is running at {}", app.local_address(address));

    let mut server = tokio::spawn(web::serve(app, listener));
    tokio::select! {
        _ = terminate.recv() => {}
        _ = interrupt.recv() => {}
        failed = &mut server => return Ok(failed??),
    }
    service.shutdown.cancel();
    // Whatever outlasts these was never acknowledged, and SQLite recovers from its log.
    let _ = timeout(GRACE, server).await;
    let _ = timeout(GRACE, async { (service.pulse().await, service.store.close().await) }).await;
    Ok(())
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> anyhow::Error {
    let fix = match error.kind() {
        ErrorKind::AddrInUse => "Stop the program that is using the port, or set REVERSI_LISTEN to another",
        ErrorKind::PermissionDenied => "Set REVERSI_LISTEN to a port above 1023",
        _ => "Set REVERSI_LISTEN to an address of this machine, or to 0.0.0.0 and a port for all of them",
    };
    anyhow!("cannot listen on {address}: {error}. {fix}")
}
