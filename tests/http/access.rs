//! Every route, tried by everyone who is not its owner; and markup in everything that people write.

use reqwest::Method;

use crate::support::*;

/// What a visitor, a guest, a stranger with an account, the opponent and the admin get. `{id}` is a game in
/// play in which the host is to move, `{done}` a finished one and `{own}` one that the host imported.
const ROUTES: &[(&str, [u16; 5])] = &[
    ("GET /", [200; 5]),
    ("GET /events", [200; 5]),
    ("GET /healthz", [200; 5]),
    ("GET /how-to-play", [200; 5]),
    ("GET /stats", [200; 5]),
    ("GET /games", [200; 5]),
    ("GET /games/export", [200; 5]),
    ("GET /games/{id}", [200; 5]),
    ("GET /games/{id}/events", [200; 5]),
    ("GET /games/{id}/qr.svg", [200; 5]),
    ("GET /games/{id}/export", [200; 5]),
    ("GET /games/{id}/review", [404; 5]),
    ("GET /games/{id}/review/events", [404; 5]),
    ("GET /games/{done}/review", [200; 5]),
    ("POST /games/{id}/play-on", [404; 5]),
    ("POST /games/{id}/moves", [403, 403, 403, 422, 403]),
    ("POST /games/{id}/hint", [403, 403, 403, 422, 403]),
    ("POST /games/{id}/undo", [403, 403, 403, 422, 403]),
    ("POST /games/{id}/abort", [403, 403, 403, 409, 403]),
    ("POST /games/{id}/join", [409; 5]),
    ("POST /games/{id}/decline", [403; 5]),
    ("POST /games/{id}/draw", [403, 403, 403, 303, 403]),
    ("POST /games/{id}/takeback", [403, 403, 403, 303, 403]),
    ("POST /games/{id}/chat", [403, 403, 403, 303, 403]),
    ("POST /games/{id}/mute", [403, 403, 403, 303, 403]),
    ("POST /games/{id}/remove", [403, 403, 403, 422, 403]),
    ("POST /games/{id}/dealt", [403, 403, 403, 422, 403]),
    ("POST /games/{own}/dealt", [403; 5]),
    ("POST /games/{own}/remove", [403; 5]),
    ("POST /games/{done}/rematch", [403, 403, 403, 303, 403]),
    ("POST /games/{id}/resign", [403, 403, 403, 303, 403]),
    ("POST /games", [303; 5]),
    ("POST /games/local", [303; 5]),
    ("POST /challenges", [303; 5]),
    ("POST /settings", [303; 5]),
    ("GET /import", [200; 5]),
    ("POST /import", [400; 5]),
    ("POST /import/remove", [303; 5]),
    ("POST /import/empty-library", [403, 403, 403, 403, 303]),
    ("GET /openings", [200; 5]),
    ("GET /analysis", [200; 5]),
    ("POST /analysis", [422; 5]),
    ("GET /analysis/edit", [200; 5]),
    ("GET /diagram.svg", [200; 5]),
    ("GET /diagram.png", [200; 5]),
    ("GET /studies", [200; 5]),
    ("POST /studies", [422; 5]),
    ("GET /studies/{study}", [200; 5]),
    ("GET /studies/{study}/export", [200; 5]),
    ("POST /studies/{study}", [403; 5]),
    ("POST /studies/{study}/remove", [403; 5]),
    ("GET /practice", [200; 5]),
    ("GET /practice/{puzzle}", [404; 5]),
    ("POST /practice/{puzzle}", [404; 5]),
    ("GET /practice/daily", [200; 5]),
    ("GET /practice/set/{number}", [200; 5]),
    ("POST /practice/set/{number}", [422; 5]),
    ("POST /practice/side", [422; 5]),
    ("GET /lessons", [200; 5]),
    ("GET /lessons/{lesson}", [200; 5]),
    ("POST /lessons/{lesson}", [303; 5]),
    ("GET /progress", [200; 5]),
    ("GET /notices", [200; 5]),
    ("GET /notices/events", [404, 200, 200, 200, 200]),
    ("POST /notices/read", [303; 5]),
    ("GET /notices/settings", [200; 5]),
    ("POST /notices/settings", [422; 5]),
    ("POST /notices/push", [422; 5]),
    ("POST /notices/push/remove", [422; 5]),
    ("POST /notices/ntfy", [422; 5]),
    ("POST /notices/ntfy/test", [409; 5]),
    ("GET /notices/ntfy/qr.svg", [404; 5]),
    ("GET /service-worker.js", [200; 5]),
    ("GET /manifest.webmanifest", [200; 5]),
    ("GET /people", [303, 303, 200, 200, 200]),
    ("GET /people/{name}", [303, 303, 200, 200, 200]),
    ("GET /ratings", [303, 303, 200, 200, 200]),
    ("GET /tournaments", [303, 303, 200, 200, 200]),
    ("POST /tournaments", [303, 303, 422, 422, 422]),
    ("GET /tournaments/{tournament}", [200; 5]),
    ("GET /tournaments/{tournament}/events", [200; 5]),
    ("GET /tournaments/{tournament}/crosstable", [200; 5]),
    ("GET /tournaments/{tournament}/results.csv", [200; 5]),
    ("GET /tournaments/{tournament}/standings.csv", [200; 5]),
    ("GET /tournaments/{tournament}/games.pgn", [200; 5]),
    ("GET /tournaments/{tournament}/projector", [200; 5]),
    ("GET /tournaments/{tournament}/projector/events", [200; 5]),
    ("GET /tournaments/{tournament}/qr.svg", [200; 5]),
    ("POST /tournaments/{tournament}/players", [403, 403, 403, 403, 422]),
    ("POST /tournaments/{tournament}/rounds", [403, 403, 403, 403, 409]),
    ("POST /tournaments/{tournament}/rounds/undo", [403, 403, 403, 403, 409]),
    ("POST /tournaments/{tournament}/pairing", [403, 403, 403, 403, 422]),
    ("POST /tournaments/{tournament}/results", [403, 403, 403, 403, 422]),
    ("POST /tournaments/{tournament}/transcript", [403, 403, 403, 403, 422]),
    ("POST /tournaments/{tournament}/plan", [403, 403, 403, 403, 303]),
    ("POST /tournaments/{tournament}/end", [403, 403, 403, 403, 409]),
    ("POST /tournaments/{tournament}/join", [422, 422, 303, 303, 303]),
    ("POST /tournaments/{tournament}/withdraw", [303; 5]),
    ("POST /tournaments/{tournament}/delete", [403, 403, 403, 403, 303]),
    ("POST /blocks/{player}", [303, 303, 422, 422, 422]),
    ("POST /games/{id}/block", [303, 303, 403, 303, 403]),
    ("POST /games/{id}/chat/read", [403, 403, 403, 303, 403]),
    ("GET /device-link", [200; 5]),
    ("POST /device-link", [403, 303, 303, 303, 303]),
    ("GET /device-link/qr.svg", [403; 5]),
    ("GET /continue/{token}", [403; 5]),
    ("POST /continue/{token}", [403; 5]),
    ("GET /admin/guests", [303, 303, 403, 403, 200]),
    ("POST /admin/users/{player}/device-link", [303, 303, 403, 403, 404]),
    ("GET /login", [200; 5]),
    ("POST /login", [422; 5]),
    ("GET /register", [200; 5]),
    ("POST /register", [422; 5]),
    ("GET /setup", [403; 5]),
    ("POST /setup", [403; 5]),
    ("GET /reset", [403; 5]),
    ("POST /reset", [403; 5]),
    ("GET /account", [303, 303, 200, 200, 200]),
    ("GET /account/export", [303, 303, 200, 200, 200]),
    ("POST /account/password", [303, 303, 422, 422, 422]),
    ("POST /account/delete", [303, 303, 422, 422, 422]),
    ("GET /admin", [303, 303, 403, 403, 200]),
    ("POST /admin/invitations", [303, 303, 403, 403, 303]),
    ("POST /admin/invitations/withdraw", [303, 303, 403, 403, 303]),
    ("POST /admin/users/{player}/reset", [303, 303, 403, 403, 303]),
    ("POST /admin/users/{player}/delete", [303, 303, 403, 403, 303]),
    ("POST /account/logout-everywhere", [303; 5]),
    ("POST /logout", [303; 5]),
];

#[tokio::test]
async fn every_route_answers_each_kind_of_person_as_it_should() {
    let app = TestApp::with_stalled_bot();
    let done = Pair::start(app.account("host").await, app.account("opponent").await, "none").await;
    done.black.act(&done.game, "resign", &[]).await.redirect();
    let pair = Pair::start(done.black, done.white, "none").await.after("f5d6").await;
    let own = pair.black.import("text", "f5").await.redirect().replace("/review", "");
    app.sql("INSERT INTO puzzles (player, game, ply) SELECT 1, id, 0 FROM games WHERE tags IS NOT NULL")
        .await;
    let study = pair.black.post("/studies", &[]).await.redirect();
    let tournament = Tournament::create(&pair.black, &[("venue", "board")]).await.address;
    let guest = app.visitor();
    guest.start_game("easy", "black").await;
    let (stranger, admin, revision) =
        (app.account("stranger").await, app.admin().await, pair.state("revision").await);
    let fields = [
        ("square", "c3"),
        ("revision", &revision),
        ("text", "hello"),
        ("muted", "true"),
        ("level", "easy"),
        ("color", "black"),
        ("clock", "none"),
    ];

    for (route, expected) in ROUTES {
        let (method, path) = route.split_once(' ').unwrap();
        let path = path
            .replace("/games/{id}", &pair.game)
            .replace("/games/{done}", &done.game)
            .replace("/games/{own}", &own);
        let path = path
            .replace("{puzzle}", "1")
            .replace("{number}", "1")
            .replace("/studies/{study}", &study)
            .replace("/tournaments/{tournament}", &tournament)
            .replace("{lesson}", "corners")
            .replace("{player}", "1")
            .replace("{name}", "host")
            .replace("{token}", "x");
        let mut statuses = Vec::new();
        for user in [&app.visitor(), &guest, &stranger, &pair.white, &admin] {
            let request = |user: &User| match method {
                "GET" => user.request(Method::GET, &path),
                _ => user.request(Method::POST, &path).form(&fields),
            };
            if method == "POST" {
                let forged =
                    request(&user.with_header("origin", "http://elsewhere.example")).send().await.unwrap();
                assert_eq!(forged.status(), 403, "{route}");
            }
            let response = request(user).send().await.unwrap();
            assert!(response.headers().contains_key("content-security-policy"), "{route}");
            statuses.push(response.status().as_u16());
        }
        assert_eq!(statuses, expected, "{route}");
    }
}

#[test]
fn the_table_has_every_route() {
    let lists: Vec<_> =
        files_under("src").into_iter().filter(|(path, _)| path.ends_with("/paths.rs")).collect();
    let declared: Vec<_> = lists
        .iter()
        .flat_map(|(_, text)| text.split('"').skip(1).step_by(2))
        .filter(|text| text.starts_with('/'))
        .collect();
    assert!(declared.contains(&"/games/{id}/moves"));
    let tried = |path: &str| {
        ROUTES.iter().any(|(route, _)| route.replace("{done}", "{id}").ends_with(&format!(" {path}")))
    };
    assert_eq!(declared.into_iter().filter(|path| !tried(path)).collect::<Vec<_>>(), [""; 0]);
}

#[tokio::test]
async fn markup_stays_text_on_every_page_stream_and_export() {
    const MARKUP: &str = "\"'><x-bad a=\"];\\\">";
    let app =
        TestApp::with(&[("REVERSI_AUTH_HEADER", "Remote-User"), ("REVERSI_TRUSTED_PROXIES", "127.0.0.1")]);
    // A proxy is the only way to such an account name.
    let (named, other) = (app.visitor().with_header("remote-user", MARKUP), app.admin().await);
    let listed = named
        .post("/challenges", &[("color", "black"), ("clock", "none"), ("audience", "lobby")])
        .await
        .redirect();
    let done = Pair::start(named.clone(), other.clone(), "none").await.after("f5").await;
    named.post(&done.route("chat"), &[("text", MARKUP)]).await.redirect();
    named.act(&done.game, "resign", &[]).await.redirect();
    named.act(&done.game, "rematch", &[]).await.redirect();
    let escaped = MARKUP.replace('\\', "\\\\").replace('"', "\\\"");
    let imported = other
        .import("text", format!("[Event \"{escaped}\"]\n[Black \"{escaped}\"]\n1. f5 *"))
        .await
        .redirect();

    let mut pages =
        vec![named.get("/account").await, other.stream("/events").await.until("home", |_| true).await];
    let mut stream = other.watch(&done.game).await;
    pages.extend([stream.until("game", |_| true).await, stream.until("chat", |_| true).await]);
    for path in [
        "/",
        "/games",
        "/stats",
        "/admin",
        "/notices",
        "/people",
        &listed,
        &done.game,
        &done.route("review"),
        &imported,
        &imported.replace("/review", ""),
    ] {
        pages.push(other.get(path).await);
    }
    for page in pages {
        assert!(!page.has("x-bad") && page.text("html").contains(MARKUP), "{}", page.text("html"));
    }
    for format in ["pgn", "ggf", "sgf"] {
        let export = other.get(&format!("/games/export?format={format}")).await;
        assert!(export.header("content-type").starts_with("text/plain"));
        let games = reversi_rules::files::read(export.body.as_bytes()).unwrap();
        assert_eq!(games.into_iter().map(|game| game.unwrap().black).collect::<Vec<_>>(), [MARKUP; 2]);
    }
    let data: serde_json::Value = serde_json::from_str(&other.get("/account/export").await.body).unwrap();
    assert_eq!(data["games"][0]["chat"][0]["text"], MARKUP);
}

pub fn posted_routes() -> impl Iterator<Item = String> {
    let posted = ROUTES.iter().filter_map(|(route, _)| route.strip_prefix("POST "));
    posted.map(|path| path.replace("{done}", "{id}").replace("{own}", "{id}"))
}
