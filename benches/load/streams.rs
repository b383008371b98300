//! What open pages cost: a change that 500 of them must show, and the memory that closed ones leave behind.

use std::path::Path;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use reversi_rules::ByColor;
use tokio::time::sleep;

use crate::client::{Player, Stream, Table};
use crate::{cpu_time, memory, server};

const HOME_PAGES: usize = 500;
const CHANGES: u32 = 20;
const IN_THE_LOBBY: [(&str, &str); 3] = [("color", "black"), ("clock", "3d"), ("audience", "lobby")];

/// Each viewer has a game of their own, and the lobby's two lists are full.
pub async fn lobby(binary: &Path) {
    let app = server(binary);
    let visitor = Player::new(&app.address);
    let mut host = visitor.clone();
    for number in 0..40 {
        let challenge = host.post("/challenges", &IN_THE_LOBBY).await;
        if number % 2 == 0 {
            visitor.clone().post(&format!("{challenge}/join"), &[]).await;
        }
    }
    let open_home_page = async |_| {
        let mut viewer = visitor.clone();
        viewer.post("/games", &[("level", "easy"), ("color", "black")]).await;
        viewer.stream("/events").await
    };
    let mut pages: Vec<_> =
        stream::iter(0..HOME_PAGES).map(open_home_page).buffer_unordered(16).collect().await;
    let before = cpu_time(&app);
    for _ in 0..CHANGES {
        let challenge = host.post("/challenges", &IN_THE_LOBBY).await;
        let shows_it = async |page: &mut Stream| while !page.next_event().await.contains(&challenge) {};
        join_all(pages.iter_mut().map(shows_it)).await;
    }
    println!(
        "lobby: {:.0?} of CPU time a change, with {HOME_PAGES} home pages open",
        (cpu_time(&app) - before) / CHANGES
    );
}

pub async fn dropped(binary: &Path) {
    let app = server(binary);
    let table = Table::open(ByColor::from_fn(|_| Player::new(&app.address))).await;
    let mut sizes = vec![memory(&app, "VmRSS")];
    for _ in 0..4 {
        let open_and_drop = async |_| drop(table.players.black.watch(&table.game).await.next_event().await);
        stream::iter(0..20_000).for_each_concurrent(200, open_and_drop).await;
        // Longer than a closed stream counts as present.
        sleep(Duration::from_secs(3)).await;
        sizes.push(memory(&app, "VmRSS"));
    }
    println!("dropped streams: memory at the start, and after each 20,000: {}", sizes.join(", "));
}
