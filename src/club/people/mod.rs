//! The list of accounts, and each one's profile. Only accounts see them.

mod routes;

use serde::Serialize;

pub(super) use self::routes::routes;
use super::Club;
use crate::accounts::{Person, Player, PlayerId, blocks, players};
use crate::platform::Result;
use crate::platform::http::RequestError;
use crate::play::{GameId, GameSummary, HeadToHead, OpenGames, head_to_head, store};

const PEOPLE_A_PAGE: u32 = 50;

#[derive(Serialize)]
struct Member {
    person: Person,
    is_online: bool,
    /// The viewer's challenge to them, if one is open.
    challenge: Option<GameId>,
}

impl Member {
    fn new(club: &Club, viewers_games: &OpenGames, person: Person) -> Self {
        let challenge =
            viewers_games.waiting.iter().find(|game| game.invitee().is_some_and(|it| it.id == person.id));
        Self {
            is_online: club.accounts.online.includes(person.id),
            challenge: challenge.map(|game| game.id),
            person,
        }
    }
}

#[derive(Serialize)]
struct People {
    /// On the first page, those who are online come first.
    members: Vec<Member>,
    /// The name that the next page begins with.
    next: Option<String>,
    blocked: Vec<Person>,
}

/// One page of the listed accounts whose names hold `search`, from the name `first` on.
async fn list(club: &Club, viewer: PlayerId, search: &str, first: &str) -> Result<People> {
    let online = &club.accounts.online;
    let mut accounts = players::listed_accounts(&club.database, search, first, PEOPLE_A_PAGE + 1).await?;
    let next = accounts.get(PEOPLE_A_PAGE as usize).and_then(|account| account.name.clone());
    accounts.truncate(PEOPLE_A_PAGE as usize);
    let mut people: Vec<_> = accounts.iter().map(Player::person).collect();
    if search.is_empty() && first.is_empty() {
        let on_later_pages = online
            .listed()
            .iter()
            .filter(|it| !people.contains(it) && online.includes(it.id))
            .cloned()
            .collect::<Vec<_>>();
        people.extend(on_later_pages.into_iter().take(PEOPLE_A_PAGE as usize));
    }
    let blocked = blocks::blocked_by(&club.database, viewer).await?;
    people.retain(|person| person.id != viewer && !blocked.contains(person));
    let games = OpenGames::of(&club.play, viewer).await?;
    let mut members: Vec<_> = people.into_iter().map(|person| Member::new(club, &games, person)).collect();
    members.sort_by_key(|member| !member.is_online);
    Ok(People { members, next, blocked })
}

/// It holds only what the viewer has had a part in, so a game by private link stays private.
#[derive(Serialize)]
struct Profile {
    member: Member,
    is_own: bool,
    is_blocked: bool,
    /// The viewer's wins, losses and draws.
    record: HeadToHead,
    shared_games: Vec<GameSummary>,
}

/// Someone who is unlisted has a profile only for those who have played them.
async fn profile(club: &Club, viewer: PlayerId, name: &str) -> Result<Profile> {
    let database = &club.database;
    let account = players::find_account(database, name).await?.ok_or(RequestError::NoSuchPage)?;
    let is_own = account.id == viewer;
    let shared_games =
        if is_own { Vec::new() } else { store::games_between(database, viewer, account.id).await? };
    if !account.preferences.listed && !is_own && shared_games.is_empty() {
        return Err(RequestError::NoSuchPage.into());
    }
    Ok(Profile {
        member: Member::new(club, &OpenGames::of(&club.play, viewer).await?, account.person()),
        is_own,
        is_blocked: blocks::has_blocked(database.reader(), viewer, account.id).await?,
        record: head_to_head(database, viewer, account.id).await?,
        shared_games,
    })
}
