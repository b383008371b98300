use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;

use crate::domain::{Password, Player};
use crate::service;
use crate::web::App;
use crate::web::download::download;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::guards::Account;
use crate::web::page::Page;
use crate::web::views::personal_data;
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "account.html")]
pub struct AccountPage {
    page: Page,
    account: Player,
    password_changed: bool,
    error: String,
}

pub async fn show(Account(account): Account, page: Page, query: Fields) -> AccountPage {
    AccountPage { page, account, password_changed: query.text("changed") == "password", error: String::new() }
}

fn refuse(error: service::Error, page: Page, account: Player) -> Result {
    Error::from(error).in_form(|error| AccountPage { page, account, password_changed: false, error })
}

/// So that a browser left signed in is not enough to take or destroy the account.
async fn confirm(app: &App, visit: &Visit, account: &Player, password: &str) -> service::Result<()> {
    if let Some(name) =
        account.name.as_ref().filter(|_| account.has_password && visit.client.vouched.is_none())
    {
        app.authenticate(name, password, visit.client.network).await?;
    }
    Ok(())
}

pub async fn change_password(
    State(app): State<App>,
    Account(account): Account,
    page: Page,
    fields: Fields,
) -> Result {
    let change = async {
        let password = Password::new(fields.text("password"))?;
        confirm(&app, &page.visit, &account, fields.text("current_password")).await?;
        app.set_password(account.id, password).await?;
        app.switch_to(account.id, None).await
    };
    match change.await {
        Ok(token) => {
            page.visit.set_cookie(token);
            Ok(page.visit.go_to(&app.urls.to("/account?changed=password")))
        }
        Err(error) => refuse(error, page, account),
    }
}

pub async fn sign_out_everywhere(State(app): State<App>, Account(account): Account, visit: Visit) -> Result {
    app.sign_out_everywhere(account.id).await?;
    visit.remove_cookie();
    Ok(visit.go_to(&app.urls.to("/login")))
}

pub async fn export(State(app): State<App>, Account(account): Account) -> Result {
    Ok(download("reversi.json", "application/json", personal_data(&app, account).await?))
}

pub async fn delete(State(app): State<App>, Account(account): Account, page: Page, fields: Fields) -> Result {
    if let Err(error) = confirm(&app, &page.visit, &account, fields.text("password")).await {
        return refuse(error, page, account);
    }
    super::admin::delete_account(&app, &account).await?;
    page.visit.remove_cookie();
    Ok(page.visit.go_to(&app.urls.to("/")))
}
