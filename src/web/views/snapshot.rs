use askama::Template;
use askama::filters::HtmlSafe;
use reversi_rules::{Bitboard, ByColor, Color, Ply};

use super::board::BoardView;
use super::clock_face::{ClockFace, pace};
use super::narrator::Narrator;
use crate::domain::{Against, Audience, Credit, Game, Kind, Offer, Origin, Refusal, Status, Tally};
use crate::service::Registration;
use crate::web::App;
use crate::web::error::Result;
use crate::web::urls::Urls;
use crate::web::visit::Visit;

/// A page that is further behind than this jumps to the position instead of replaying the plies.
const RECENT_PLIES: std::ops::RangeInclusive<usize> = 4..=12;

const OPENING_PLIES: usize = 24;

/// The element `#game`: the whole game as one viewer sees it, for the page and the stream alike.
#[derive(Template)]
#[template(path = "game/snapshot.html")]
pub struct Snapshot {
    urls: Urls,
    pub url: String,
    pub game: Game,
    visit: Visit,
    /// The colour that the viewer acts for.
    pub color: Option<Color>,
    plies: Vec<Ply>,
    /// Whether each side is connected, where that is of interest.
    connected: Option<ByColor<bool>>,
    /// The viewer's statistics that this game has counted in.
    tally: Option<(Against, Tally)>,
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
        let (mut tally, mut first_result) = (None, false);
        if let Some(credit) = Credit::for_game(&game).find(|credit| Some(credit.player) == viewer) {
            let tallies = app.store.tallies(credit.player).await?;
            tally = tallies.get(&credit.against).map(|&tally| (credit.against, tally));
            first_result = tallies.values().map(Tally::games).sum::<u32>() == 1;
        }
        let is_connected = |player| Some(player) == viewer || app.is_connected(game.id, player);
        let connected = game
            .has_two_players()
            .then(|| ByColor::from_fn(|color| game.seats[color].player().is_some_and(is_connected)));
        let account_offer = (first_result && visit.account().is_none())
            .then_some(if app.config.registration == Registration::Open { "/register" } else { "/login" });
        let plies = game.record.plies().collect();
        Ok(Self {
            urls: app.urls.clone(),
            url: app.urls.game(&game.id),
            game,
            visit: visit.clone(),
            color,
            connected,
            plies,
            tally,
            account_offer,
        })
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::new(&self.game, self.visit.player_id())
    }

    fn seat(&self) -> &'static str {
        match self.visit.player_id() {
            Some(viewer) if self.game.holds_both_seats(viewer) => "both",
            _ => self.color.map_or("none", Color::name),
        }
    }

    pub fn between_people(&self) -> bool {
        self.game.kind == Kind::People
    }

    /// Other people's games do not stop for a menu, and one that is over has nothing to stop.
    pub fn pauses(&self) -> bool {
        !self.between_people() && self.color.is_some() && self.game.status == Status::Playing
    }

    pub fn menu_heading(&self) -> &'static str {
        if self.pauses() { "Paused" } else { "Menu" }
    }

    pub fn counts(&self) -> bool {
        Against::in_game(&self.game).is_some()
    }

    /// Whether the viewer has yet to place a disc against the computer, and may not know how.
    fn needs_hint(&self) -> bool {
        self.game.kind == Kind::Computer && self.viewer_to_move() && self.plies.len() < 2
    }

    fn presence(&self, side: Color) -> Option<&'static str> {
        let connected = self.connected.filter(|_| self.color != Some(side))?;
        Some(if connected[side] { "connected" } else { "away" })
    }

    fn link(&self) -> String {
        format!("{}{}", self.visit.client.origin, self.url)
    }

    fn may_join(&self) -> std::result::Result<Color, Refusal> {
        self.game.may_join(self.visit.player_id())
    }

    fn may_offer(&self, offer: Offer) -> bool {
        self.color.is_some_and(|color| self.game.may_offer(color, offer).is_ok())
    }

    /// An open offer to the viewer, or else one of theirs, with its words.
    fn open_offer(&self, to_viewer: bool) -> Option<(Offer, String)> {
        let asker = self
            .color
            .map(|color| if to_viewer { !color } else { color })
            .filter(|_| self.game.has_two_players())?;
        let offer = Offer::ALL.into_iter().find(|&offer| self.game.is_offering(asker, offer))?;
        Some((offer, self.narrator().offer(asker, offer)))
    }

    fn viewer_to_move(&self) -> bool {
        self.color.is_some() && self.color == self.game.turn()
    }

    /// Whether the game can change with no act of the viewer's.
    pub fn awaits_others(&self) -> bool {
        match self.game.status {
            Status::Waiting => self.color.is_some(),
            Status::Playing if !self.viewer_to_move() => true,
            _ => self.open_offer(false).is_some(),
        }
    }

    fn playable(&self) -> Bitboard {
        if self.viewer_to_move() { self.game.record.position().legal_moves() } else { Bitboard::EMPTY }
    }

    fn board(&self) -> BoardView {
        BoardView::new(self.game.record.position(), self.playable(), self.game.record.moves().last().copied())
    }

    /// Only for as long as it is of interest, and not for moves that nobody chose.
    fn opening_name(&self) -> Option<&'static str> {
        (self.plies.len() <= OPENING_PLIES && self.game.origin != Origin::Opening)
            .then(|| self.game.record.opening_name())?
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
