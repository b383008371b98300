use reqwest::Response;
use reqwest::header::HeaderMap;
use tokio::time::timeout;

use super::{PATIENCE, Page};

/// An open stream of server-sent events.
pub struct Events {
    pub response: Response,
    unread: Vec<u8>,
}

impl Events {
    pub fn new(response: Response) -> Self {
        Self { response, unread: Vec::new() }
    }

    /// The next event's name and data, or `None` once the stream has ended.
    pub async fn next(&mut self) -> Option<(String, Page)> {
        loop {
            if let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                let event = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
                let field = |name| {
                    event.lines().filter_map(|line| line.strip_prefix(name)).collect::<Vec<_>>().join("\n")
                };
                return Some((field("event: "), Page::new(200, HeaderMap::new(), field("data: "))));
            }
            self.unread.extend(self.response.chunk().await.ok()??);
        }
    }

    pub async fn until(&mut self, name: &str, suits: impl Fn(&Page) -> bool) -> Page {
        let search = async {
            loop {
                let (event, page) = self.next().await.expect("the stream ended");
                if event == name && suits(&page) {
                    return page;
                }
            }
        };
        timeout(PATIENCE, search).await.expect("the awaited event never came")
    }

    pub async fn game_with(&mut self, attribute: &str, value: &str) -> Page {
        self.until("game", |page| page.game(attribute) == value).await
    }

    pub async fn assert_ends(&mut self) {
        timeout(PATIENCE, async { while self.next().await.is_some() {} })
            .await
            .expect("the stream stayed open");
    }
}
