use crate::support::*;

#[tokio::test]
async fn a_class_of_30_behind_one_address_never_notices() {
    let app = TestApp::with_stalled_bot();
    for number in 0..30 {
        let (pupil, name) = (app.visitor(), format!("pupil {number}"));
        pupil.start_game("easy", "black").await;
        pupil.register(&name).await.redirect();
        assert_eq!(pupil.sign_in(&name, "a slip").await.status, 422);
        pupil.sign_in(&name, PASSWORD).await.redirect();
    }
}

#[tokio::test]
async fn a_run_of_wrong_passwords_is_slowed_without_locking_the_owner_out() {
    let app = TestApp::with(&[("REVERSI_TRUSTED_PROXIES", "127.0.0.1")]);
    app.account("owner").await;
    let from = |hops: &str| app.visitor().with_header("x-forwarded-for", hops);
    let mut statuses = Vec::new();
    for attempt in 0..20 {
        // Only the last hop is the proxy's word; the guesser writes the rest.
        statuses
            .push(from(&format!("127.0.1.{attempt}, 127.0.0.5")).sign_in("OWNER", "a guess").await.status);
    }
    assert_eq!((statuses[7], statuses[8], statuses[19]), (422, 429, 429));
    let barred = from("127.0.0.5").sign_in("owner", PASSWORD).await;
    barred.assert_refused(429, "Try again in");
    assert_ne!(barred.header("retry-after"), "");
    from("127.0.0.6").sign_in("owner", PASSWORD).await.redirect();
}

#[tokio::test]
async fn new_guests_are_limited_unless_limits_are_off() {
    for (limits, expected) in [("true", true), ("false", false)] {
        let app = TestApp::with(&[("REVERSI_RATE_LIMITS", limits)]);
        let mut refused = false;
        for _ in 0..200 {
            refused |= app.visitor().post("/settings", &[("sound", "false")]).await.status == 429;
        }
        assert_eq!(refused, expected);
    }
}
