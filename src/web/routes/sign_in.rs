//! The ways in and out: signing in, registering, the set-up link and reset links.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::IntoResponse;

use crate::service::{self, Token};
use crate::web::App;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::visit::Visit;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Login,
    Register,
    Setup,
    Reset,
}

#[derive(Template, WebTemplate)]
#[template(path = "sign_in.html")]
pub struct SignInForm {
    page: Page,
    purpose: Purpose,
    username: String,
    fields: Fields,
    error: String,
}

impl SignInForm {
    fn new(page: Page, purpose: Purpose, fields: Fields) -> Self {
        Self { page, purpose, username: fields.text("username").into(), fields, error: String::new() }
    }

    /// Goes on with the new cookie, or shows the form again with what was wrong.
    fn answer(self, signed_in: service::Result<Token>, landing: &str) -> Result {
        match signed_in {
            Ok(token) => {
                self.page.visit.set_cookie(token);
                Ok(self.page.visit.go_to(&self.page.urls.within_site(landing)))
            }
            Err(error) => Error::from(error).in_form(|error| Self { error, ..self }),
        }
    }

    async fn register(self, app: &App, landing: &str) -> Result {
        let (visit, fields) = (&self.page.visit, &self.fields);
        let credentials = (fields.text("username"), fields.text("password"));

        let registered =
            app.register(credentials, &token(fields), visit.sign_in(), visit.client.network).await;
        self.answer(registered, landing)
    }
}

fn token(fields: &Fields) -> Token {
    Token(fields.text("token").into())
}

pub async fn login_form(page: Page, query: Fields) -> Result {
    if page.visit.client.vouched.is_some() {
        return Ok(page.visit.go_to(&page.urls.within_site(query.text("next"))));
    }
    Ok(SignInForm::new(page, Purpose::Login, query).into_response())
}

pub async fn login(State(app): State<App>, page: Page, fields: Fields) -> Result {
    let signed_in = async {
        let account = app
            .authenticate(fields.text("username"), fields.text("password"), page.visit.client.network)
            .await?;
        app.switch_to(account.id, page.visit.sign_in()).await
    };
    let (signed_in, next) = (signed_in.await, fields.text("next").to_owned());
    SignInForm::new(page, Purpose::Login, fields).answer(signed_in, &next)
}

pub async fn logout(State(app): State<App>, visit: Visit) -> Result {
    if let Some((player, token)) = visit.sign_in() {
        app.sign_out(player.id, token).await?;
        visit.remove_cookie();
    }
    Ok(visit.go_to(&app.urls.to("/")))
}

pub async fn register_form(State(app): State<App>, page: Page, query: Fields) -> Result<SignInForm> {
    app.admit_to_register(&token(&query)).await?;
    Ok(SignInForm::new(page, Purpose::Register, query))
}

pub async fn register(State(app): State<App>, page: Page, fields: Fields) -> Result {
    let next = fields.text("next").to_owned();
    SignInForm::new(page, Purpose::Register, fields).register(&app, &next).await
}

pub async fn setup_form(State(app): State<App>, page: Page, query: Fields) -> Result<SignInForm> {
    app.check_setup_link(&token(&query)).await?;
    Ok(SignInForm::new(page, Purpose::Setup, query))
}

/// Makes an admin of the account that is signed in, or of a new one.
pub async fn setup(State(app): State<App>, page: Page, fields: Fields) -> Result {
    let admin_page = app.urls.to("/admin");
    app.check_setup_link(&token(&fields)).await?;
    match page.visit.account() {
        Some(account) => {
            app.claim_admin(&token(&fields), account.id).await?;
            Ok(page.visit.go_to(&admin_page))
        }
        None => SignInForm::new(page, Purpose::Setup, fields).register(&app, &admin_page).await,
    }
}

pub async fn reset_form(State(app): State<App>, page: Page, query: Fields) -> Result<SignInForm> {
    let username = app.account_to_reset(&token(&query)).await?.name.unwrap_or_default();
    Ok(SignInForm { username, ..SignInForm::new(page, Purpose::Reset, query) })
}

pub async fn reset(State(app): State<App>, page: Page, fields: Fields) -> Result {
    let signed_in = async {
        let account = app.reset_password(&token(&fields), fields.text("password")).await?;
        app.switch_to(account.id, page.visit.sign_in()).await
    };
    let signed_in = signed_in.await;
    SignInForm::new(page, Purpose::Reset, fields).answer(signed_in, "")
}
