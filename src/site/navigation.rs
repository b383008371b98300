//! The links around every page.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;

use crate::accounts::Visit;
use crate::accounts::paths::{AccountPath, LoginPath};
use crate::learn::paths::{HelpPath, PracticePath};
use crate::platform::http::{Client, Link, Navigation, NavigationSource};
use crate::platform::{Database, markup, t};
use crate::play::paths::{GamePath, GamesPath, StatisticsPath};
use crate::play::store;

/// Gives the request, and any error page that its answer becomes, a way to read the visitor's navigation.
pub async fn supply(
    State(database): State<Database>,
    visit: Visit,
    mut request: Request,
    next: Next,
) -> Response {
    let source =
        NavigationSource(Arc::new(move |client| Box::pin(read(database.clone(), visit.clone(), client))));
    request.extensions_mut().insert(source.clone());
    let mut response = next.run(request).await;
    response.extensions_mut().insert(source);
    response
}

/// For a request that fails before it is known whose it is.
pub fn for_unknown_visitor(guests_allowed: bool) -> NavigationSource {
    NavigationSource(Arc::new(move |client| {
        Box::pin(async move { if guests_allowed { places(&client, 0) } else { Navigation::default() } })
    }))
}

/// Never fails, since error pages need it too.
async fn read(database: Database, visit: Visit, client: Client) -> Navigation {
    let (mut unfinished, mut challenges) = (None, 0);
    // The home page shows both in full.
    if let Some(player) =
        visit.player_id().filter(|_| visit.is_admitted() && client.uri.path() != client.urls.home())
    {
        unfinished = store::latest_unfinished(&database, player).await.ok().flatten();
        if !visit.is_guest() {
            challenges = store::count_challenges_to(&database, player).await.unwrap_or(0);
        }
    }
    let account = match visit.account() {
        Some(account) => link(client.urls.to(AccountPath), "account", account.account_name().into()),
        None => link(client.urls.to(LoginPath), "account", t!(client.words, "sign-in")),
    };
    Navigation {
        unfinished_game: unfinished.map(|game| client.urls.to(GamePath(game))),
        account: Some(account).filter(|link| visit.account().is_some() || link.address != client.uri.path()),
        signed_in: visit.account().is_some(),
        ..if visit.is_admitted() { places(&client, challenges) } else { Navigation::default() }
    }
}

fn places(Client { urls, words, .. }: &Client, challenges: u32) -> Navigation {
    let home = |label| Link {
        badge: (challenges > 0).then(|| markup!(words, "nav-challenges-html", count = challenges)),
        ..link(urls.home(), "play", label)
    };
    let games = || link(urls.to(GamesPath), "games", t!(words, "nav-games"));
    Navigation {
        tabs: vec![
            home(t!(words, "nav-play")),
            games(),
            link(urls.to(PracticePath), "practice", t!(words, "nav-practice")),
            link(urls.to(StatisticsPath), "stats", t!(words, "nav-stats")),
            link(urls.to(HelpPath), "help", t!(words, "nav-help")),
        ],
        menu: vec![
            home(t!(words, "nav-home")),
            games(),
            link(urls.to(StatisticsPath), "stats", t!(words, "statistics")),
            link(urls.to(HelpPath), "help", t!(words, "how-to-play")),
        ],
        ..Navigation::default()
    }
}

fn link(address: String, icon: &'static str, label: String) -> Link {
    Link { address, icon, label, badge: None }
}
