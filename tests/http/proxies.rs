use crate::support::*;

const NEW_GAME: [(&str, &str); 2] = [("level", "easy"), ("color", "black")];

#[tokio::test]
async fn every_address_sits_under_the_base_path() {
    let app = TestApp::with(&[("REVERSI_BASE_URL", "http://example.org/play/reversi/")]);
    let player = app.visitor();
    let created = player.post("/play/reversi/games", &NEW_GAME).await;
    assert!(created.header("set-cookie").contains("; Path=/play/reversi;"));
    let routes = ["/", "/games", "/stats", "/login", "/register", "/nowhere"]
        .map(|route| format!("/play/reversi{route}"));
    for path in routes.into_iter().chain([created.redirect()]) {
        let page = player.get(&path).await;
        assert_eq!(page.status == 404, path.ends_with("nowhere"), "{path}");
        for attribute in ["href", "src", "action", "hx-post", "data-events"] {
            for address in page.attributes("*", attribute) {
                assert!(address.starts_with("/play/reversi/"), "{address} on {path}");
            }
        }
    }
    for path in ["/", "/play/reversi"] {
        assert_eq!(player.get(path).await.redirect(), "/play/reversi/");
    }
    for path in ["/healthz", "/play/reversi/healthz"] {
        assert_eq!(player.get(path).await.status, 200);
    }
    player.get("/games").await.assert_refused(404, "REVERSI_BASE_URL");
}

#[tokio::test]
async fn the_cookie_is_secure_exactly_when_the_site_is_reached_by_https() {
    let (base, trusted) =
        (("REVERSI_BASE_URL", "https://example.org"), ("REVERSI_TRUSTED_PROXIES", "127.0.0.0/8, ::1"));
    for (setting, header, secure) in [
        (base, ("host", "example.org"), true),
        (base, ("host", "homeserver:8080"), false),
        (base, ("x-forwarded-proto", "https"), false),
        (trusted, ("x-forwarded-proto", "https"), true),
        (trusted, ("x-forwarded-proto", "http"), false),
    ] {
        let app = TestApp::with(&[setting]);
        let page = app.visitor().with_header(header.0, header.1).post("/games", &NEW_GAME).await;
        assert_eq!(page.header("set-cookie").contains("; Secure"), secure, "{setting:?} {header:?}");
    }
}

#[tokio::test]
async fn a_proxy_that_rewrites_the_host_is_told_of_the_setting_that_mends_it() {
    let mut app = TestApp::start();
    let browser = app.visitor().with_header("origin", "http://example.org:81");
    let refusal = browser.post("/games", &NEW_GAME).await;
    refusal.assert_refused(403, "REVERSI_BASE_URL");
    assert_eq!(refusal.header("x-content-type-options"), "nosniff");
    app.kill();
    app.resume_with(&[("REVERSI_BASE_URL", "http://example.org:81")]);
    browser.post("/games", &NEW_GAME).await.redirect();
}

#[tokio::test]
async fn the_proxys_header_is_believed_only_when_set_and_only_from_the_proxy() {
    let header = ("REVERSI_AUTH_HEADER", "Remote-User");
    let (here, elsewhere) =
        (("REVERSI_TRUSTED_PROXIES", "127.0.0.1"), ("REVERSI_TRUSTED_PROXIES", "127.0.0.2"));
    for (settings, believed) in [(&[here][..], false), (&[header, elsewhere], false), (&[header, here], true)]
    {
        let app = TestApp::with(settings);
        let user = app
            .visitor()
            .with_header("remote-user", "zoë@example.org")
            .with_header("x-forwarded-for", "127.0.0.2");
        assert_eq!(user.account_name().await, believed.then(|| "zoë@example.org".into()));
        app.visitor().sign_in("zoë@example.org", "").await.assert_refused(422, "is wrong");
    }
}

#[tokio::test]
async fn a_guest_who_arrives_through_the_proxy_brings_their_games() {
    let app =
        TestApp::with(&[("REVERSI_AUTH_HEADER", "Remote-User"), ("REVERSI_TRUSTED_PROXIES", "127.0.0.1")]);
    let guest = app.visitor();
    let game = guest.start_game("easy", "black").await;
    guest.with_header("remote-user", "owner").get("/").await;
    assert_eq!(app.visitor().with_header("remote-user", "owner").get(&game).await.game("seat"), "black");
}
