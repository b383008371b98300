use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::tournaments::TournamentId;
use crate::accounts::{Person, PlayerId};
use crate::platform::http::{RequestError, paths};

paths! {
    PeoplePath = "/people";
    /// By id, since a guest can be blocked too, and has no name of their own.
    BlockPath(PlayerId, RequestError) = "/blocks/{player}";
    RatingsPath = "/ratings";
    TournamentsPath = "/tournaments";
    TournamentPath(TournamentId, RequestError) = "/tournaments/{tournament}";
    TournamentEventsPath(TournamentId, RequestError) = "/tournaments/{tournament}/events";
    EnterPath(TournamentId, RequestError) = "/tournaments/{tournament}/join";
    EntrantsPath(TournamentId, RequestError) = "/tournaments/{tournament}/players";
    WithdrawPath(TournamentId, RequestError) = "/tournaments/{tournament}/withdraw";
    RoundsPath(TournamentId, RequestError) = "/tournaments/{tournament}/rounds";
    UndoRoundPath(TournamentId, RequestError) = "/tournaments/{tournament}/rounds/undo";
    PairingPath(TournamentId, RequestError) = "/tournaments/{tournament}/pairing";
    ResultsPath(TournamentId, RequestError) = "/tournaments/{tournament}/results";
    TranscriptPath(TournamentId, RequestError) = "/tournaments/{tournament}/transcript";
    PlanPath(TournamentId, RequestError) = "/tournaments/{tournament}/plan";
    EndPath(TournamentId, RequestError) = "/tournaments/{tournament}/end";
    DeleteTournamentPath(TournamentId, RequestError) = "/tournaments/{tournament}/delete";
    CrosstablePath(TournamentId, RequestError) = "/tournaments/{tournament}/crosstable";
    ResultsFilePath(TournamentId, RequestError) = "/tournaments/{tournament}/results.csv";
    StandingsFilePath(TournamentId, RequestError) = "/tournaments/{tournament}/standings.csv";
    GamesFilePath(TournamentId, RequestError) = "/tournaments/{tournament}/games.pgn";
    ProjectorPath(TournamentId, RequestError) = "/tournaments/{tournament}/projector";
    ProjectorEventsPath(TournamentId, RequestError) = "/tournaments/{tournament}/projector/events";
    TournamentQrCodePath(TournamentId, RequestError) = "/tournaments/{tournament}/qr.svg";
}

#[derive(TypedPath, Deserialize)]
#[typed_path("/people/{name}", rejection(RequestError))]
pub struct ProfilePath(pub String);

impl ProfilePath {
    pub fn of(account: &Person) -> Self {
        Self(account.name.clone().unwrap_or_default())
    }
}
