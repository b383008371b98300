use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{Path, State};

use crate::domain::{Link, Player, PlayerId};
use crate::service::{Registration, Token, now};
use crate::store::AccountSummary;
use crate::web::App;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::guards::Admin;
use crate::web::page::Page;
use crate::web::views::ago;
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "admin.html")]
pub struct AdminPage {
    page: Page,
    accounts: Vec<AccountSummary>,
    registration: Registration,
    /// How many are still good. Only their hashes are kept, so they cannot be shown again.
    invitations: u32,
    /// What the link that was just made is for, and its address.
    new_link: Option<(String, String)>,
}

pub async fn show(State(app): State<App>, _: Admin, page: Page, query: Fields) -> Result<AdminPage> {
    let token = Token(query.text("link").into());
    let address = |route| format!("{}{}?token={}", page.visit.client.origin, app.urls.to(route), token.0);
    let new_link = match app.store.link(&token.hash(), now()).await? {
        Some(Link::Invitation) => Some(("Invitation, good for 14 days".into(), address("/register"))),
        Some(Link::Reset(_)) => {
            let name = app.account_to_reset(&token).await?.name.unwrap_or_default();
            Some((format!("New password for {name}, good for 2 days"), address("/reset")))
        }
        _ => None,
    };
    Ok(AdminPage {
        accounts: app.store.accounts().await?,
        registration: app.config.registration,
        invitations: app.store.count_invitations(now()).await?,
        new_link,
        page,
    })
}

async fn make_link(app: &App, visit: &Visit, link: Link) -> Result {
    let token = app.new_link(link).await?;
    Ok(visit.go_to(&app.urls.to(format_args!("/admin?link={}", token.0))))
}

pub async fn invite(State(app): State<App>, _: Admin, visit: Visit) -> Result {
    make_link(&app, &visit, Link::Invitation).await
}

pub async fn withdraw_invitations(State(app): State<App>, _: Admin, visit: Visit) -> Result {
    app.store.delete_invitations().await?;
    Ok(visit.go_to(&app.urls.to("/admin")))
}

pub async fn reset(State(app): State<App>, _: Admin, Path(player): Path<i64>, visit: Visit) -> Result {
    make_link(&app, &visit, Link::Reset(account(&app, player).await?.id)).await
}

pub async fn delete(State(app): State<App>, _: Admin, Path(player): Path<i64>, visit: Visit) -> Result {
    delete_account(&app, &account(&app, player).await?).await?;
    Ok(visit.go_to(&app.urls.to("/admin")))
}

pub async fn delete_account(app: &App, account: &Player) -> Result<()> {
    app.delete_account(account.id).await?;
    if account.is_admin {
        app.log_setup_link().await?;
    }
    Ok(())
}

async fn account(app: &App, id: i64) -> Result<Player> {
    app.store.player(PlayerId(id)).await?.filter(|player| !player.is_guest()).ok_or(Error::NoSuchPage)
}
