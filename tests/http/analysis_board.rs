use reversi_rules::{Position, Symmetry};

use crate::support::*;

fn address(page: &Page) -> String {
    page.attributes("#analysis", "data-address").remove(0)
}

fn depth(page: &Page) -> u8 {
    page.attributes("#engine", "data-depth")[0].parse().unwrap()
}

async fn press(user: &User, page: &Page, name: &str, value: &str) -> Page {
    user.get(&format!("{}&{name}={value}", address(page))).await
}

/// Asks for slices, as the page's script does.
async fn deepen(user: &User, mut page: Page, is_enough: impl Fn(&Page) -> bool) -> Page {
    while let [next] = &page.attributes("#engine", "data-deepen")[..]
        && !is_enough(&page)
    {
        page = user.by_htmx().get(next).await;
    }
    page
}

#[tokio::test]
async fn both_sides_are_played_and_the_address_holds_every_variation() {
    let app = TestApp::start();
    let user = app.visitor();
    let mut page = user.get("/analysis?moves=F5+d6").await;
    for (name, value) in [("square", "c3"), ("go", "f5"), ("square", "f6"), ("turned", "true")] {
        page = press(&user, &page, name, value).await;
    }
    assert_eq!(address(&page), "/analysis?moves=f5f6&lines=f5d6c3.1f6&turned=true");
    let shared = app.visitor().get(&address(&page)).await;
    assert_eq!(shared.attributes("#moves button", "value"), ["f5", "f5d6", "f5f6", "f5d6c3"]);
    assert!(shared.has(".variation [aria-current]") && shared.has("#board [data-turned]"));
    assert_eq!(
        (shared.text("#opening").as_str(), shared.all("#board b").len()),
        ("Diagonal", shared.legal_moves().len())
    );
    assert_eq!(
        address(&press(&user, &page, "edit", "remove").await),
        "/analysis?moves=f5&lines=f5d6c3&turned=true"
    );
    assert_eq!(app.number("SELECT count(*) FROM players").await, 0);

    user.get("/analysis?moves=f5h8").await.assert_refused(422, "h8 flips nothing");
    user.get("/analysis?position=XO").await.assert_refused(422, "64 cells");
}

#[tokio::test]
async fn the_search_deepens_to_a_solution_which_is_kept_in_any_orientation() {
    let app = TestApp::start();
    let user = app.visitor();
    let position = game_reaching(|position| position.empty().len() == 18).position();
    let first = user.get(&format!("/analysis?position={position}")).await;
    assert!(first.has("#engine[data-exact=false]") && first.has("#deeper"));
    let solved = deepen(&user, first, |_| false).await;
    let output =
        String::from_utf8(app.run(&["solve", "-"], position.to_string().as_bytes()).unwrap()).unwrap();
    let score: i8 = output.split(' ').nth(2).unwrap().parse().unwrap();
    assert_eq!(solved.text("[data-grade=best]").replace('−', "-").parse(), Ok(score));

    let turned: Position = Symmetry::all().nth(5).unwrap().position(position);
    let again = app.visitor().get(&format!("/analysis?position={turned}")).await;
    assert!(again.has("#engine[data-exact=true]") && !again.has("#deeper"));
    assert_eq!(again.text("#verdict"), solved.text("#verdict"));
    let line: String = again.text("#best-line").split(' ').skip(2).take(3).collect();
    assert_eq!(press(&user, &again, "go", &line).await.text("#verdict"), solved.text("#verdict"));
}

#[tokio::test]
async fn a_step_forward_starts_from_what_was_just_known() {
    let app = TestApp::start();
    let user = app.visitor();
    let deep = deepen(&user, user.get("/analysis?moves=f5d6c3d3c4f4").await, |page| depth(page) >= 14).await;
    let next = press(&user, &deep, "square", &deep.attributes("[data-mark=best]", "value")[0]).await;
    assert_eq!(depth(&next), depth(&deep) - 1);
    assert_eq!(next.text("#verdict"), deep.text("#verdict"));
}

#[tokio::test]
async fn a_review_tries_moves_with_the_same_analysis_and_opens_its_position_on_the_board() {
    let app = TestApp::start();
    let user = app.visitor();
    let (review, record) = user.import_poor_ending(16).await;
    let page = user.review(&review).await;
    let other = page.legal_moves().pop().unwrap();
    let tried = user.get(&format!("{review}?move=0&square={other}")).await;
    let margin = page.text(&format!("[value={other}] b"));
    let verdict = tried.text("#verdict");
    assert!(
        verdict.ends_with(&format!("by {}", margin.trim_start_matches(['+', '−']))) || margin == "0",
        "{verdict}"
    );
    assert!(deepen(&user, tried, |_| false).await.has("#review #board [data-exact]"));

    let board = user.get(&page.attributes("#analyse", "href")[0]).await;
    assert!(
        board.has("#engine[data-exact=true]") && board.all("#moves button").len() == record.moves().len()
    );
}

#[tokio::test]
async fn a_position_is_set_up_by_tapping_or_pasted() {
    let app = TestApp::start();
    let user = app.visitor();
    let mut editor = user.get("/analysis/edit").await;
    let position = |page: &Page| page.attributes("[name=position]", "value").remove(0);
    for tap in
        ["brush=black&square=a1", "brush=white&square=b1", "brush=white&square=d4", "brush=black&square=e5"]
    {
        editor = user.get(&format!("/analysis/edit?position={}&{tap}", position(&editor))).await;
    }
    let board = user
        .follow(
            &user.get(&format!("/analysis/edit?position={}&turn=white&done=true", position(&editor))).await,
        )
        .await;
    assert_eq!(board.attributes("#board [data-disc=black]", "value"), ["a1", "e4", "d5", "e5"]);
    assert!(board.legal_moves() == ["c1"] && board.has("#engine"));
    assert!(
        user.get(&format!("/analysis?position={}+X", "-".repeat(64)))
            .await
            .text("#standing")
            .contains("over")
    );

    let pasted = user.post("/analysis", &[("text", "[Event \"?\"] 1. f5 d6 (1... f6) 2. c3 *")]).await;
    assert_eq!(pasted.redirect(), "/analysis?moves=f5d6c3&lines=f5d6c3.1f6");
    let refused = user.post("/analysis", &[("text", "f5 h8")]).await;
    refused.assert_refused(422, "h8 flips nothing");
    assert_eq!(refused.text("#paste[open] textarea"), "f5 h8");
}

#[tokio::test]
async fn a_diagram_numbers_each_disc_in_the_colour_that_played_it() {
    let app = TestApp::start();
    let user = app.visitor();
    let svg = user.get("/diagram.svg?moves=f5f6e6f4e3c5c4e7b5e2").await;
    assert_eq!(svg.header("content-type"), "image/svg+xml");
    assert_eq!(
        [svg.text("[data-square=e2] title"), svg.attributes("[data-square=f5] circle", "fill").concat()],
        ["10", "black"]
    );
    assert!(svg.all("[data-square]").len() == 14 && user.get("/diagram.svg").await.has(".to-move"));
    let png = user
        .request(reqwest::Method::GET, "/diagram.png?moves=f5")
        .send()
        .await
        .unwrap()
        .bytes()
        .await
        .unwrap();
    let picture = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap();
    let red_at = |column: u32, row: u32| {
        picture.pixel(3 * (26 + 40 * column + 8), 3 * (26 + 40 * row + 20)).unwrap().red()
    };
    assert_eq!([red_at(5, 4), red_at(5, 5)], [0, 255]);
    user.get("/diagram.png?moves=a1").await.assert_refused(422, "flips nothing");
}

#[tokio::test]
async fn a_study_is_saved_commented_shared_copied_and_exported() {
    let app = TestApp::start();
    let (owner, stranger) = (app.visitor(), app.visitor());
    let scratch = owner.get("/analysis?moves=f5f6&lines=f5d6c3.1f6").await;
    let study = owner.follow(&owner.submit(&scratch, "#save-study", &[("title", "<i>Mine</i>")]).await).await;
    let comment = "<b>Sharp</b> ] \\\r\nand (;GM[2] short";
    let study = owner
        .follow(
            &owner
                .submit(&press(&owner, &study, "square", "e6").await, "#notes", &[("comment", comment)])
                .await,
        )
        .await;
    let study = owner
        .follow(&owner.submit(&study, "#notes", &[("comment", comment), ("edit", "promote")]).await)
        .await;
    let too_long = owner.submit(&study, "#notes", &[("comment", &"é".repeat(1001))]).await;
    too_long.assert_refused(422, "at most 1000 characters");

    let seen = stranger.get(&address(&study)).await;
    assert!(
        seen.text("h1") == "<i>Mine</i>"
            && seen.text(".comment").starts_with("<b>Sharp</b>")
            && !seen.has("#notes")
    );
    stranger.submit(&study, "#notes", &[("comment", "mine")]).await.assert_refused(403, "someone else");
    assert!(stranger.follow(&stranger.submit(&seen, "#save-study", &[]).await).await.has("#notes"));

    let sgf = stranger.get(&seen.attributes("#export-study", "href")[0]).await.body;
    let review = stranger.import("text", sgf.clone()).await.redirect();
    assert_eq!(stranger.get(&review.replace("review", "export?format=sgf")).await.body, sgf);
    let page = stranger.get(&format!("{review}?move=2")).await;
    assert!(
        page.text("#comment").contains("short")
            && stranger.get(&page.attributes("#analyse", "href")[0]).await.has(".variation")
    );

    let account = app.account("owner").await;
    owner.sign_in("owner", PASSWORD).await.redirect();
    eventually("the merge", async || account.get("/studies").await.has(".game-card").then_some(())).await;
    assert!(account.get("/account/export").await.body.contains("Sharp"));
    account.submit(&account.get(&address(&study)).await, "#remove-study", &[]).await.redirect();
    stranger.get(&address(&study)).await.assert_refused(404, "no such study");
}
