//! Connections. The server drives hyper itself, since `axum::serve` sets no time limit on a request's headers.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Hosting, NavigationSource, layers};
use crate::platform::Database;

/// A connection is closed if it brings no request's headers within this.
const LONGEST_WAIT_FOR_A_REQUEST: Duration = Duration::from_secs(20);
/// A phone that loses its signal closes nothing. By default it would count as looking at its game, and so get no
/// notices, for a quarter of an hour.
#[cfg(target_os = "linux")]
const LONGEST_WAIT_FOR_AN_ACK_MS: u32 = 30_000;
const LONGEST_LINGER: Duration = Duration::from_secs(5);

/// Serves `routes` until `shutdown`. `navigation` is for the page of a request that fails before it reaches them.
pub async fn serve(
    mut listener: TcpListener,
    hosting: Arc<Hosting>,
    (routes, navigation): (Router, NavigationSource),
    database: Database,
    shutdown: CancellationToken,
) -> io::Result<()> {
    let router = layers::around(routes, navigation, &hosting, database).map_err(io::Error::other)?;
    let connections = TaskTracker::new();
    while let Some((socket, peer)) = shutdown.run_until_cancelled(Listener::accept(&mut listener)).await {
        connections.spawn(serve_connection(socket, peer, hosting.clone(), router.clone(), shutdown.clone()));
    }
    drop(listener);
    connections.close();
    connections.wait().await;
    Ok(())
}

async fn serve_connection(
    mut socket: TcpStream,
    peer: SocketAddr,
    hosting: Arc<Hosting>,
    router: Router,
    shutdown: CancellationToken,
) {
    // Events are small writes, which Nagle's algorithm would hold back.
    let _ = socket.set_nodelay(true);
    #[cfg(target_os = "linux")]
    let _ = rustix::net::sockopt::set_tcp_user_timeout(&socket, LONGEST_WAIT_FOR_AN_ACK_MS);
    let mut http = http1::Builder::new();
    // A proxy keeps its own time, and would lose a move that it sent just as we closed.
    http.timer(TokioTimer::new())
        .header_read_timeout((!hosting.trusts(peer.ip())).then_some(LONGEST_WAIT_FOR_A_REQUEST));
    let router = TowerToHyperService::new(router);
    let answer = service_fn(move |mut request: Request<Incoming>| {
        let client = hosting.client(peer.ip(), request.uri(), request.headers());
        request.extensions_mut().insert(client);
        router.call(request)
    });
    {
        let mut connection = pin!(http.serve_connection(TokioIo::new(&mut socket), answer));
        if shutdown.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
    shutdown.run_until_cancelled(linger(socket)).await;
}

/// Reads and drops what the client is still sending. Closing with unread data resets the connection, and
/// a client that is in the middle of a refused upload would then lose the answer that says why.
async fn linger(mut socket: TcpStream) {
    let _ = socket.shutdown().await;
    let _ = timeout(LONGEST_LINGER, tokio::io::copy(&mut socket, &mut tokio::io::sink())).await;
}
