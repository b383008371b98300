use std::collections::BTreeMap;
use std::fs;

use crate::support::*;

const TIGER: &str = "f5d6c3d3c4";
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
const CLUB_GAMES: &str = r#"
[Event "Open de Liège"] [Date "2019.05.04"] [Black "Zoë Müller-Søn"] [White "O'Neil <b>"] [Result "1-0"] f5 d6 c3 d3 c4 f4 f6
[Event "Club night"] [Date "2021.01.02"] [Black "Rose"] [White "Zoe Other"] [Result "0-1"] c4 e3 f6 e6 f5
[Event "Club night"] [Date "2021.01.09"] [Black "owner"] [White "Rose"] [Result "1/2-1/2"] f5 f6 e6 f4
"#;

async fn found(user: &User, query: &str) -> Vec<String> {
    let page = user.get(&format!("/games?{query}")).await;
    assert_eq!(page.status, 200, "{query}");
    page.all(".game-card strong").iter().map(|title| title.text().collect()).collect()
}

/// Each move of the explorer with its games, Black's wins, draws and White's wins.
async fn explored(user: &User, query: &str) -> Vec<String> {
    let page = user.get(&format!("/analysis?{query}")).await;
    let numbers = |row: &scraper::ElementRef<'_>| {
        ["value", "data-games", "data-black-wins", "data-draws", "data-white-wins"]
            .map(|name| row.attr(name).unwrap())
            .join(" ")
    };
    page.all("#explorer > button").iter().map(numbers).collect()
}

fn wthor_files() -> [(&'static str, Vec<u8>); 3] {
    let games = [([1, 1, 2], WIPE_OUT), ([1, 2, 1], WIPE_OUT), ([1, 0, 2], TIGER)];
    [
        ("WTH_1985.wtb", wthor_games(1985, &games.map(|(numbers, moves)| (numbers, moves.parse().unwrap())))),
        ("WTH.JOU", wthor_list(20, &["???", "Longname-Longer Thierry", "Zoë Short"])),
        ("WTH.TRN", wthor_list(26, &["Other", "Spring Open"])),
    ]
}

#[tokio::test]
async fn games_are_found_by_player_event_year_opening_result_and_position() {
    let app = TestApp::with_stalled_bot();
    let owner = app.account("owner").await;
    owner.import("text", CLUB_GAMES).await.redirect();
    app.win(&owner, "easy").await;
    let [liege, rose, own, won] =
        ["Zoë Müller-Søn vs O'Neil <b>", "Rose vs Zoe Other", "owner vs Rose", "Against Easy bot"];
    for (query, expected) in [
        ("q=ZOE", &[rose, liege][..]),
        ("q=muller+son+against+o'neil", &[liege]),
        ("q=liège+2019", &[liege]),
        ("q=club&year=2021&result=draw", &[own]),
        ("q=tiger", &[rose, liege]),
        ("q=stephenson", &[liege]),
        ("player=rose", &[own, rose]),
        ("opening=rose", &[]),
        ("position=d3c5f6f5e6", &[rose, liege]),
        ("q=easy", &[won]),
        ("result=won", &[won]),
        ("show=played&q=owner", &[won]),
        ("show=imported&q=owner", &[own]),
        ("q=%22+OR+*+NEAR(", &[]),
    ] {
        assert_eq!(found(&owner, query).await, expected, "{query}");
    }
    let page = owner.get("/games?q=zoe").await;
    assert!(page.text("#count") == "2 games" && page.text(".cards").contains("Open de Liège · 2019-05-04"));
    let export = owner.get(&page.attributes("#export a[href$=pgn]", "href")[0]).await.body;
    assert_eq!(export.matches("[Black ").count(), 2);
    assert_eq!(owner.get("/games").await.text("#count"), "4 games");
    owner.get("/games?position=f5h8").await.assert_refused(422, "cannot be read");
    owner.get(&format!("/games?q={}", "ab+".repeat(17))).await.assert_refused(422, "at most 16 words");
}

#[tokio::test]
async fn a_long_search_comes_in_pages() {
    let app = TestApp::start();
    let owner = app.visitor();
    owner.import("text", many_games(0..45)).await.redirect();
    let (mut page, mut cards) = (owner.get("/games?q=perpendicular").await, 0);
    while let [older] = &page.attributes("[rel=next]", "href")[..] {
        cards += page.all(".game-card").len();
        page = owner.get(older).await;
    }
    assert_eq!((cards + page.all(".game-card").len(), page.text("#count").as_str()), (45, "45 games"));
}

#[tokio::test]
async fn the_explorer_joins_mirror_images_and_transpositions_and_forgets_removed_games() {
    let app = TestApp::start();
    let owner = app.account("owner").await;
    owner.import("text", CLUB_GAMES).await.redirect();
    let transposed = owner.import("text", "f5d6c4d3c3f4 1-0").await.redirect();
    assert_eq!(explored(&owner, "").await, ["f5 4 2 1 1"]);
    assert_eq!(explored(&owner, "moves=c4").await, ["e3 3 2 0 1", "c3 1 0 1 0"]);
    assert_eq!(explored(&owner, &format!("moves={TIGER}")).await, ["f4 2 2 0 0"]);
    let page = owner.get(&format!("/analysis?moves={TIGER}")).await;
    assert_eq!(owner.get(&page.attributes("#all-games", "href")[0]).await.text("#count"), "3 games");
    assert_eq!(
        owner.get(&page.attributes("#explorer li a", "href")[0]).await.attributes("#analysis", "data-moves"),
        ["f5d6c4d3c3"]
    );

    owner.post(&transposed.replace("review", "remove"), &[]).await.redirect();
    assert_eq!(explored(&owner, &format!("moves={TIGER}")).await, ["f4 1 1 0 0"]);
}

#[tokio::test]
async fn nobodys_private_game_or_game_in_play_is_found_or_counted() {
    let app = TestApp::start();
    let pair =
        Pair::start(app.account("host").await, app.account("friend").await, "none").await.after("f5d6").await;
    assert_eq!(explored(&pair.black, "").await, [""; 0]);
    pair.black
        .get(&format!("/analysis?game={}", &pair.game[7..]))
        .await
        .assert_refused(404, "when it is finished");
    assert!(!pair.black.get(&pair.game).await.body.contains("/analysis"));
    pair.white.act(&pair.game, "resign", &[]).await.redirect();
    pair.black.import("text", CLUB_GAMES).await.redirect();
    assert_eq!(explored(&pair.white, "").await, ["f5 1 1 0 0"]);
    assert_eq!(found(&pair.white, "q=host").await.len(), 1);
    for stranger in [app.visitor(), app.admin().await] {
        for query in ["source=own", "source=library"] {
            assert_eq!(explored(&stranger, query).await, [""; 0]);
        }
        for query in ["q=host", "q=zoe", "position=f5", "show=library"] {
            assert_eq!(found(&stranger, query).await, [""; 0]);
        }
    }
}

#[tokio::test]
async fn the_index_follows_a_sign_in_and_a_deleted_opponent() {
    let app = TestApp::start();
    let pair = Pair::start(app.visitor(), app.account("rival").await, "none").await.after("f5d6").await;
    let (account, guest) = (app.account("owner").await, &pair.black);
    pair.white.act(&pair.game, "resign", &[]).await.redirect();
    guest.import("text", CLUB_GAMES).await.redirect();
    guest.sign_in("owner", PASSWORD).await.redirect();
    eventually("the merge", async || (found(&pair.white, "q=owner").await.len() == 1).then_some(())).await;
    assert_eq!(explored(&account, "").await, ["f5 4 2 1 1"]);
    let openings = account.get("/openings").await;
    assert_eq!(openings.all("#as-black li").len(), 2);
    assert!(openings.text("#as-black").contains("1 won · 0 drawn · 0 lost") && !openings.has("#as-white"));
    assert!(pair.white.get("/openings").await.text("#as-white").contains("0 won · 0 drawn · 1 lost"));

    pair.white.post("/account/delete", &[("password", PASSWORD)]).await.redirect();
    eventually("the deletion", async || found(&account, "q=rival").await.is_empty().then_some(())).await;
    assert_eq!(found(&account, "q=former").await.len(), 1);
}

#[tokio::test]
async fn wthors_names_come_with_before_or_after_the_games_and_from_an_archive() {
    let app = TestApp::start();
    let files = wthor_files();
    let [games, players, events] = files.each_ref().map(|(name, bytes)| (*name, bytes.as_slice()));
    let archive = zipped(&[
        ("base/WTH_1985.wtb", games.1),
        players,
        events,
        ("__MACOSX/._x", b"\0"),
        ("readme.txt", b"Hello"),
    ]);
    type Upload<'a> = &'a [(&'a str, &'a [u8])];
    let orders: [&[Upload<'_>]; 4] = [
        &[&[games, players, events]],
        &[&[games], &[players], &[events]],
        &[&[players, events], &[games]],
        &[&[("all.zip", &archive)]],
    ];
    for uploads in orders {
        let (owner, mut report) = (app.visitor(), String::new());
        for upload in uploads {
            report = owner.follow(&owner.import_files(upload, &[]).await).await.text("#report");
        }
        assert_eq!(found(&owner, "q=thierry+longname+zoe+spring+1985").await.len(), 2, "{report}");
        assert_eq!(found(&owner, "q=short").await[0], "Black vs Zoë Short");
        assert_eq!(report.contains("readme.txt was left out"), uploads[0][0].0 == "all.zip", "{report}");
    }
}

#[tokio::test]
async fn the_same_game_from_two_sources_is_kept_once_with_the_fuller_details() {
    let app = TestApp::start();
    let files = wthor_files();
    let all = files.each_ref().map(|(name, bytes)| (*name, bytes.as_slice()));
    let pgn = format!(
        r#"[Event "Spring Open - 1985"] [Date "1985.04.06"] [Black "Thierry Longname-Longer"] [White "Zoe Short"] {WIPE_OUT} {{ Ouch }} *
           [Event "Spring Open - 1985"] [Date "1985"] [Black "Zoë Short"] [White "Longname-Longer Thi"] {WIPE_OUT} *
           [Event "Spring Open - 1985"] [Date "1985"] [Black "???"] [White "Zoë Short"] {TIGER} *
           [Event "Spring Open - 1985"] [Date "1985"] [Black "Someone Else"] [White "Zoë Short"] {WIPE_OUT} *"#
    );
    let pgn = [("games.pgn", pgn.as_bytes())];
    for uploads in [[&all[..], &pgn], [&pgn, &all], [&all[..1], &pgn], [&[&all[..], &pgn].concat(), &pgn]] {
        let owner = app.visitor();
        for upload in uploads {
            owner.import_files(upload, &[]).await.redirect();
        }
        let export = owner.get("/games/export?format=pgn").await.body;
        assert_eq!(export.matches("Spring Open - 1985").count(), 4, "{export}");
        assert_eq!(owner.get("/games").await.text("#count"), "4 games");
        assert!(
            ["1985.04.06", "\"Thierry Longname-Longer\"", "{ Ouch }"]
                .iter()
                .all(|text| export.contains(text)),
            "{export}"
        );
    }
}

#[tokio::test]
async fn an_archive_past_a_limit_or_damaged_is_refused_whole() {
    let app = TestApp::start();
    let (owner, spaces) = (app.visitor(), vec![b' '; 9 << 20]);
    let names: Vec<_> = (0..201).map(|number| format!("{number}.txt")).collect();
    let of = |count: usize, bytes| {
        zipped(&names[..count].iter().map(|name| (name.as_str(), bytes)).collect::<Vec<_>>())
    };
    let good = of(2, TIGER.as_bytes());
    for (archive, status, words) in [
        (of(201, TIGER.as_bytes()), 413, "more than 200 files"),
        (of(4, &spaces), 413, "more than 32 MB"),
        (good[..good.len() / 2].to_vec(), 422, "games.zip is damaged"),
    ] {
        owner
            .import_files(&[("one.txt", b"f5f6"), ("games.zip", &archive)], &[])
            .await
            .assert_refused(status, words);
    }
    assert_eq!(app.number("SELECT count(*) FROM games").await, 0);
    let report =
        owner.follow(&owner.import_files(&[("one.txt", b"f5f6"), ("two.txt", b"f5h8")], &[]).await).await;
    assert!(report.text("#report").contains("two.txt, game 1, move 2"));
}

#[tokio::test]
async fn only_an_admin_changes_the_library_and_everyone_searches_it() {
    let app = TestApp::start();
    let (admin, member, visitor) = (app.admin().await, app.account("member").await, app.visitor());
    let (upload, to_library) = ([("club.pgn", CLUB_GAMES.as_bytes())], [("library", "true")]);
    member.import_files(&upload, &to_library).await.assert_refused(403, "Only an admin");
    let report = admin.import_files(&upload, &to_library).await.redirect();
    eventually("the import", async || admin.get(&report).await.has("#report .done").then_some(())).await;

    let paths = wthor_files().map(|(name, bytes)| {
        fs::write(app.scratch(name), bytes).unwrap();
        app.scratch(name).display().to_string()
    });
    for _ in 0..2 {
        app.run(&["import", &paths[0], &paths[1], &paths[2]], b"").unwrap();
    }
    let converted = app.run(&["convert", &paths[0], &paths[1], "--to", "pgn"], b"").unwrap();
    assert!(String::from_utf8(converted).unwrap().contains("[White \"Zoë Short\"]"));
    assert_eq!(found(&visitor, "q=zoe").await.len(), 5);
    assert_eq!(explored(&visitor, "").await, ["f5 6 3 1 1"]);
    assert!(
        found(&admin, "").await.is_empty()
            && visitor.get("/games?show=library").await.text("#count") == "6 games"
    );

    let game = visitor.get("/games?q=liege").await.attributes(".game-card", "href").remove(0);
    assert!(visitor.review(&format!("{game}/review")).await.has("#analyse"));
    assert_eq!(member.post(&format!("{game}/remove"), &[]).await.status, 403);
    member.post("/import/empty-library", &[]).await.assert_refused(403, "Only an admin");
    admin.post(&format!("{game}/remove"), &[]).await.redirect();
    assert_eq!(found(&member, "q=zoe").await.len(), 4);
    assert!(explored(&visitor, "").await[0].starts_with("f5 5 "));
    assert_eq!(visitor.get("/games?show=library").await.text("#count"), "5 games");
    admin.post("/import/empty-library", &[]).await.redirect();
    assert_eq!(app.number("SELECT count(*) FROM archive_terms").await, 0);
}

#[tokio::test]
#[ignore = "needs ../shared/data"]
async fn the_samples_are_954_games_and_the_explorer_agrees_with_a_count_of_the_pgn() {
    let app = TestApp::start();
    let names = ["WTH_1985.wtb", "wthor-1985.pgn", "WTH.JOU", "WTH.TRN"];
    let files = names.map(|name| (name, fs::read(format!("../shared/data/games/{name}")).unwrap()));
    let owner = app.visitor();
    for (name, bytes) in &files {
        owner.import_files(&[(name, bytes)], &[]).await.redirect();
    }
    assert_eq!(owner.get("/games").await.text("#count"), "954 games");
    assert_eq!(found(&owner, "q=Bernard-Guelle+Genthon").await, ["Bernard-Guelle Thie vs Genthon Philippe"]);

    let games: Vec<_> =
        reversi_rules::files::read(&files[1].1).unwrap().into_iter().map(|it| it.unwrap().record).collect();
    for (game, length) in games.iter().step_by(10).zip((0..30).cycle()) {
        let mut line = game.clone();
        line.truncate(length);
        let mut counts = BTreeMap::<_, [u32; 4]>::new();
        for (other, ply) in games.iter().filter_map(|other| Some((other, other.plies().nth(length)?))) {
            if ply.before.canonical() == line.position().canonical() {
                let count = counts.entry(ply.after.canonical().to_string()).or_default();
                count[0] += 1;
                count[2] += u32::from(other.position().is_over() && other.position().winner().is_none());
                count[1] += u32::from(
                    other.position().is_over()
                        && other.position().winner() == Some(reversi_rules::Color::Black),
                );
                count[3] += u32::from(
                    other.position().is_over()
                        && other.position().winner() == Some(reversi_rules::Color::White),
                );
            }
        }
        let row = |text: &String| {
            let after = line.clone().play(text[..2].parse().unwrap()).unwrap().after;
            let numbers: Vec<u32> = text[3..].split(' ').map(|number| number.parse().unwrap()).collect();
            (after.canonical().to_string(), numbers.try_into().unwrap())
        };
        assert_eq!(
            explored(&owner, &format!("moves={line}")).await.iter().map(row).collect::<BTreeMap<_, _>>(),
            counts,
            "{line}"
        );
    }
}
