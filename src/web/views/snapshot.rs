use askama::Template;
use askama::filters::HtmlSafe;
use reversi_rules::{Bitboard, Color, Ply, Square};

use super::narrator::Narrator;
use crate::domain::{Game, PlayerId, Status, Tally};
use crate::service::Registration;
use crate::web::App;
use crate::web::error::Result;
use crate::web::urls::Urls;
use crate::web::visit::Visit;

/// A page that is further behind than this jumps to the position instead of replaying the plies.
const RECENT_PLIES: std::ops::RangeInclusive<usize> = 4..=12;

/// The element `#game`: the whole game as one viewer sees it, for the page and the stream alike.
#[derive(Template)]
#[template(path = "game/snapshot.html")]
pub struct Snapshot {
    urls: Urls,
    pub url: String,
    pub game: Game,
    viewer: Option<PlayerId>,
    /// The colour that the viewer acts for.
    pub color: Option<Color>,
    plies: Vec<Ply>,
    /// The viewer's statistics at this level, once the game has counted.
    tally: Option<Tally>,
    /// The route that keeps a guest's games, offered with their first result only.
    account_offer: Option<&'static str>,
}

impl HtmlSafe for Snapshot {}

struct RecentPly<'a> {
    ply: &'a Ply,
    pass: Option<String>,
}

impl Snapshot {
    pub async fn new(app: &App, visit: &Visit, game: Game) -> Result<Self> {
        let viewer = visit.player_id();
        let color = viewer.and_then(|viewer| game.color_of(viewer));
        let tallies = match viewer.filter(|_| color.is_some() && game.outcome().is_some()) {
            Some(player) => app.store.tallies(player).await?,
            None => Vec::new(),
        };
        let tally = tallies.iter().find(|(level, _)| Some(*level) == game.level()).map(|(_, tally)| *tally);
        let first_result = tallies.iter().map(|(_, tally)| tally.games()).sum::<u32>() == 1;
        let account_offer = (first_result && visit.account().is_none())
            .then_some(if app.config.registration == Registration::Open { "/register" } else { "/login" });
        let plies = game.record.plies().collect();
        Ok(Self {
            urls: app.urls.clone(),
            url: app.urls.game(&game.id),
            game,
            viewer,
            color,
            plies,
            tally,
            account_offer,
        })
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::new(&self.game, self.viewer)
    }

    fn seat(&self) -> &'static str {
        self.color.map_or("none", Color::name)
    }

    fn viewer_to_move(&self) -> bool {
        self.color.is_some() && self.color == self.game.turn()
    }

    /// Whether the game can change with no act of the viewer's.
    pub fn awaits_others(&self) -> bool {
        self.game.status == Status::Playing && !self.viewer_to_move()
    }

    fn playable(&self) -> Bitboard {
        if self.viewer_to_move() { self.game.record.position().legal_moves() } else { Bitboard::EMPTY }
    }

    fn is_latest(&self, square: Square) -> bool {
        self.game.record.moves().last() == Some(&square)
    }

    fn can_undo(&self) -> bool {
        self.color.is_some_and(|color| self.game.undo_point(color).is_ok())
    }

    /// Back to the start of the latest run of passes, so that each of them can be shown.
    fn recent_plies(&self) -> impl Iterator<Item = RecentPly<'_>> {
        let passes = self.plies.iter().rev().skip(1).take_while(|ply| ply.forces_pass()).count();
        let count = (passes + 2).clamp(*RECENT_PLIES.start(), *RECENT_PLIES.end());
        (self.plies.len().saturating_sub(count)..self.plies.len()).map(|index| RecentPly {
            ply: &self.plies[index],
            pass: self.narrator().pass(&self.plies[..=index]),
        })
    }
}
