use crate::support::*;

#[tokio::test]
async fn chat_is_plain_text_between_the_players_and_leaves_the_revision_alone() {
    let app = TestApp::start();
    let (pair, spectator) = (Pair::of_guests(&app, "none").await, app.visitor());
    let (mut whites, mut spectators) =
        (pair.white.watch(&pair.game).await, spectator.watch(&pair.game).await);
    let revision = pair.state("revision").await;
    pair.black.post(&pair.route("chat"), &[("text", "<b>hi</b>\r\n\r\nevent: game")]).await.redirect();
    assert_eq!(whites.until("chat", |page| page.has(".theirs")).await.text("bdi"), "<b>hi</b> event: game");
    assert_eq!(pair.state("revision").await, revision);
    spectator.post(&pair.route("chat"), &[("text", "boo")]).await.assert_refused(403, "not playing");
    assert!(!spectator.get(&pair.game).await.body.contains("event: game"));
    pair.after("f5").await;
    while let Some((name, page)) = spectators.next().await {
        assert_ne!(name, "chat");
        if name == "game" && page.game("moves") == "f5" {
            break;
        }
    }
}

#[tokio::test]
async fn chat_is_bounded_rate_limited_and_can_be_muted() {
    let app = TestApp::start();
    let pair = Pair::of_guests(&app, "none").await;
    let say = async |text: &str| pair.black.post(&pair.route("chat"), &[("text", text)]).await;
    say(&"🎲".repeat(501)).await.assert_refused(422, "500 characters");
    say(&"🎲".repeat(500)).await.redirect();
    for (muted, shown) in [("true", false), ("false", true)] {
        let log = pair.white.by_htmx().post(&pair.route("mute"), &[("muted", muted)]).await;
        assert_eq!(log.has(".theirs"), shown);
    }
    let mut refused = false;
    for _ in 0..40 {
        refused |= say("again").await.status == 429;
    }
    assert!(refused);
}
