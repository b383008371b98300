use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::Arc;

use super::Site;
use super::urls::Urls;
use crate::service::{self, Service};

/// What every handler shares.
#[derive(Clone)]
pub struct App {
    service: Arc<Service>,
    pub(super) site: Arc<Site>,
    /// Where the person who reads the log can reach the site.
    origin_for_host: Arc<str>,
    pub(super) urls: Urls,
}

impl Deref for App {
    type Target = Arc<Service>;

    fn deref(&self) -> &Self::Target {
        &self.service
    }
}

impl App {
    pub fn new(service: Arc<Service>, site: Site, address: SocketAddr) -> Self {
        let origin_for_host = site.public_origin().unwrap_or_else(|| local_origin(address)).into();
        Self { service, urls: Urls::new(site.base_path()), site: Arc::new(site), origin_for_host }
    }

    /// The home page on this machine, past any proxy.
    pub fn local_address(&self, address: SocketAddr) -> String {
        local_origin(address) + &self.urls.to("/")
    }

    /// The printed addresses name this machine only, which leaves the host wondering about phones.
    pub fn log_reach(&self, address: SocketAddr) {
        match address.ip() {
            _ if self.site.base_url.is_some() => {}
            ip if ip.is_loopback() => tracing::info!(
                "Only this machine can reach the server. To let other devices in, set REVERSI_LISTEN=0.0.0.0:{}",
                address.port()
            ),
            ip if ip.is_unspecified() => {
                tracing::info!("On other devices, put this machine's name or address in place of localhost.");
            }
            _ => {}
        }
    }

    pub async fn log_setup_link(&self) -> service::Result<()> {
        if let Some(token) = self.new_setup_link().await? {
            let link = format!("{}{}?token={}", self.origin_for_host, self.urls.to("/setup"), token.0);
            tracing::info!("There is no admin yet. Make one with this link, which works once: {link}");
        }
        Ok(())
    }
}

/// A browser cannot go to `0.0.0.0`.
fn local_origin(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{}", address.port())
    } else {
        format!("http://{address}")
    }
}
