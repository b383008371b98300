use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use anyhow::{Context, ensure};
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;
use tokio::time::timeout;

use super::Settings;

const PATIENCE: Duration = Duration::from_secs(4);

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    let mut address = settings.listen;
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
