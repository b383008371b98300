use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio::time::timeout;

use super::Settings;
use crate::service::Service;
use crate::store::Store;
use crate::web;

/// How long requests in flight may take to finish, and then the database to close.
const GRACE: Duration = Duration::from_millis(700);

pub async fn run(settings: Settings) -> anyhow::Result<()> {
    let listener = TcpListener::bind(settings.listen)
        .await
        .with_context(|| format!("cannot listen on {}", settings.listen))?;
    std::fs::create_dir_all(&settings.data_dir)
        .with_context(|| format!("cannot create {}", settings.data_dir.display()))?;
    let store =
        Store::open(&settings.data_dir.join("reversi.db")).await.context("cannot open the database")?;
    let service = Service::start(store, settings.service());
    println!("Reversi is running at http://{}/", listener.local_addr()?);

    let server = tokio::spawn(web::serve(listener, service.clone()));
    tokio::signal::ctrl_c().await?;
    service.shutdown.cancel();
    // Whatever outlasts these was never acknowledged, and SQLite recovers from its log.
    let _ = timeout(GRACE, server).await;
    let _ = timeout(GRACE, service.store.close()).await;
    Ok(())
}
