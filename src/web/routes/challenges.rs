use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};

use super::home::Home;
use crate::domain::{Audience, Game, GameId, TimeControl};
use crate::service::{Opening, Opponent};
use crate::web::App;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::visit::Visit;

pub async fn create(State(app): State<App>, mut visit: Visit, fields: Fields) -> Result {
    match challenge(&app, &visit, &fields).await {
        Ok(game) => Ok(visit.go_to(&app.urls.game(&game.id))),
        Err(error) if visit.htmx => Err(error),
        Err(error) => {
            visit.path = app.urls.to("/");
            let page = Page { dialog: "challenge".into(), ..Page::new(&app, visit).await };
            let home = Home::new(&app, page, fields).await?;
            error.in_form(|error| Home { error, ..home })
        }
    }
}

async fn challenge(app: &App, visit: &Visit, fields: &Fields) -> Result<Game> {
    let (color, control, name) = (fields.required("color")?, time_control(fields)?, fields.optional("name")?);
    let opening = Opening::random_if(fields.flag("random_opening")?);
    let audience = audience(app, visit, fields).await?;
    let host = visit.named_player(app, name).await?;
    Ok(app.start_game(&host, color, Opponent::Remote(audience, control), opening).await?)
}

fn time_control(fields: &Fields) -> Result<TimeControl> {
    if fields.text("clock") != "custom" {
        return fields.required("clock");
    }
    let custom =
        format!("{}+{}", fields.required::<f64>("minutes")?, fields.optional("increment")?.unwrap_or(0_u32));
    custom.parse().map_err(|cause| Error::invalid("clock", cause))
}

async fn audience(app: &App, visit: &Visit, fields: &Fields) -> Result<Audience> {
    match (fields.text("audience"), fields.text("opponent").trim()) {
        ("link", _) | ("", "") => Ok(Audience::Link),
        ("lobby", _) => Ok(Audience::Lobby),
        ("account" | "", _) => {
            let account = app.account_named(&fields.required::<String>("opponent")?).await?;
            if Some(account.id) == visit.player_id() {
                return Err(Error::BadField { name: "opponent", problem: "your own name".into() });
            }
            Ok(Audience::Person(account.person()))
        }
        _ => Err(Error::BadField { name: "audience", problem: "not link, lobby or account".into() }),
    }
}

pub async fn qr_code(State(app): State<App>, id: GameId, visit: Visit) -> Result {
    let link = visit.client.origin + &app.urls.game(&app.game(id).await?.id);
    let code = QRBuilder::new(link).ecl(ECL::L).build().map_err(|_| Error::NoSuchPage)?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], SvgBuilder::default().to_str(&code)).into_response())
}
