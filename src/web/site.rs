//! How the site is reached: its public address, and the proxies in front of it.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::header::HOST;
use axum::http::{HeaderMap, HeaderName};
use ipnet::IpNet;
use url::{Host, Url};

use crate::domain::Name;
use crate::service::Network;

#[derive(Clone)]
pub struct BaseUrl(Url);

impl FromStr for BaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("write a whole address, such as https://example.org/reversi")?;
        let plain = |symbol: char| symbol.is_ascii_alphanumeric() || "/-._~%".contains(symbol);
        if url.query().is_some() || url.fragment().is_some() || url.authority().contains('@') {
            Err("leave out any user name, query and fragment")
        } else if !url.path().chars().all(plain) || url.path().contains("//") {
            Err("its path may hold letters, digits, - . _ ~ and single slashes")
        } else {
            Ok(Self(url))
        }
    }
}

pub struct Site {
    pub base_url: Option<BaseUrl>,
    pub guests: bool,
    pub trusted_proxies: Vec<IpNet>,
    pub auth_header: Option<HeaderName>,
}

/// What can be believed of where a request came from.
#[derive(Clone, Default)]
pub struct Client {
    pub network: Network,
    pub https: bool,
    /// Scheme and host, for links that are passed to other people.
    pub origin: String,
    /// The user that a trusted proxy has signed in.
    pub vouched: Option<Name>,
}

impl Client {
    /// Whether links made for this client lead nowhere on any other device.
    pub fn has_local_origin(&self) -> bool {
        Url::parse(&self.origin).is_ok_and(|url| match url.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        })
    }
}

impl Site {
    pub fn base_path(&self) -> &str {
        self.base_url.as_ref().map_or("", |url| url.0.path().trim_end_matches('/'))
    }

    pub fn public_origin(&self) -> Option<String> {
        self.base_url.as_ref().map(|url| url.0.origin().ascii_serialization())
    }

    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let text = |name: &str| headers.get(name).and_then(|value| str::from_utf8(value.as_bytes()).ok());
        let forwarded = |name: &str| text(name).filter(|_| self.trusts(peer));
        let host = text(HOST.as_str()).unwrap_or("localhost");
        let proxy_says_https = forwarded("x-forwarded-proto")
            .and_then(|schemes| schemes.split(',').next())
            .is_some_and(|scheme| scheme.trim().eq_ignore_ascii_case("https"));
        // The same server may also be reached over plain HTTP by its address on the home network.
        let at_https_base = self.base_url.as_ref().is_some_and(|base| {
            Url::parse(&format!("https://{host}")).is_ok_and(|asked| asked.origin() == base.0.origin())
        });
        let https = proxy_says_https || at_https_base;
        Client {
            network: self.address(peer, headers).into(),
            https,
            origin: self
                .public_origin()
                .unwrap_or_else(|| format!("{}://{host}", if https { "https" } else { "http" })),
            vouched: self
                .auth_header
                .as_ref()
                .and_then(|name| forwarded(name.as_str()))
                .and_then(Name::vouched),
        }
    }

    pub fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|range| range.contains(&address.to_canonical()))
    }

    /// Walks back through the proxies while they are trusted; the client can write what lies beyond.
    fn address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().map(|list| list.to_str().unwrap_or(""));
        let mut hops = lists.flat_map(|list| list.split(',')).map(str::trim).rev();
        let parse =
            |hop: &str| hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|socket| socket.ip())).ok();
        let mut address = peer;
        while self.trusts(address)
            && let Some(earlier) = hops.next().and_then(parse)
        {
            address = earlier;
        }
        address
    }
}
