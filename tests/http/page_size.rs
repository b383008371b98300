use reqwest::Method;

use crate::support::*;

#[tokio::test]
async fn a_first_visit_to_a_game_is_under_100_kb_and_a_snapshot_under_12() {
    let app = TestApp::start();
    let pair =
        Pair::start(app.account(&"黒".repeat(32)).await, app.account(&"白".repeat(32)).await, "5+3").await;
    let pair = pair.after("f5d6c3d3e3b2c4c5a1c2b1d2c1d1e1a2a3f6b3f4e2f1g1f2f3g2g4h3h1g5g3e6d7h2h4h5b4a4b5f7g6e7g7h6f8h7h8g8e8").await;
    pair.black.post(&pair.route("draw"), &[]).await.redirect();
    let snapshot = pair.white.watch(&pair.game).await.game_with("seat", "white").await.body.len();
    let page = pair.white.get(&pair.game).await;
    let linked = [
        page.attributes("script", "src"),
        page.attributes("link:not([rel=apple-touch-icon])", "href"),
        page.attributes("use", "href"),
    ];
    let mut addresses: Vec<_> =
        linked.concat().iter().map(|address| address.split('#').next().unwrap().to_owned()).collect();
    addresses.push(pair.game.clone());
    let (mut total, mut fetched) = (snapshot, Vec::new());
    while let Some(address) = addresses.pop() {
        if !fetched.contains(&address) {
            let response = pair
                .white
                .with_header("accept-encoding", "gzip")
                .request(Method::GET, &address)
                .send()
                .await
                .unwrap();
            total += response
                .headers()
                .iter()
                .map(|(name, value)| name.as_str().len() + value.len() + 4)
                .sum::<usize>();
            total += response.bytes().await.unwrap().len();
            let (source, base) = (
                pair.white.get(&address).await.body,
                url::Url::parse(&format!("http://test{address}")).unwrap(),
            );
            let imports = source
                .lines()
                .filter(|line| line.starts_with("import "))
                .filter_map(|line| line.split('"').nth(1));
            addresses.extend(imports.map(|import| base.join(import).unwrap().path().to_owned()));
            fetched.push(address);
        }
    }
    println!("first visit: {total} bytes in {} requests; snapshot: {snapshot} bytes", fetched.len() + 1);
    assert!(fetched.len() > 15 && total < 100_000 && snapshot < 12_000, "{total}, {snapshot}");
}
