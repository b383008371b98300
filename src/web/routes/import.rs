use askama::Template;
use askama_web::WebTemplate;
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_LENGTH, HeaderMap};
use axum::response::IntoResponse;

use crate::domain::GameId;
use crate::store::ImportReport;
use crate::web::App;
use crate::web::bodies::{IMPORT_LIMIT, unreadable};
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::guards::seated;
use crate::web::page::Page;
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "import.html")]
pub struct ImportPage {
    page: Page,
    imported: u32,
    report: Option<ImportReport>,
    /// What was pasted, so that a refusal does not lose it.
    text: String,
    error: String,
}

pub async fn show(State(app): State<App>, page: Page, query: Fields) -> Result<ImportPage> {
    let (mut imported, mut report) = (0, None);
    if let Some(player) = page.visit.player_id() {
        imported = app.store.count_imported(player).await?;
        report = app.store.import_report(player).await?.filter(|_| query.holds("show", "report"));
    }
    Ok(ImportPage { page, imported, report, text: String::new(), error: String::new() })
}

/// The pasted text and the chosen file, either of which may be empty.
async fn read_form(mut form: Multipart) -> std::result::Result<[Vec<u8>; 2], MultipartError> {
    let [mut text, mut file] = Default::default();
    while let Some(field) = form.next_field().await? {
        match field.name() {
            Some("text") => text = field.bytes().await?.into(),
            Some("file") => file = field.bytes().await?.into(),
            _ => {}
        }
    }
    Ok([text, file])
}

pub async fn import(State(app): State<App>, page: Page, headers: HeaderMap, form: Multipart) -> Result {
    // Before the upload, so that the refusal is quick.
    let length = headers.get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    if length > Some(IMPORT_LIMIT) {
        return Err(Error::TooLarge);
    }
    let turn = app.import_turn(page.visit.client.network)?;
    let [text, file] = read_form(form).await.map_err(|error| unreadable(&error, error.status()))?;
    let pasted = String::from_utf8_lossy(&text).into_owned();
    let again = |page, report, error| ImportPage { page, imported: 0, report, text: pasted, error };
    if !file.is_empty() && !text.trim_ascii().is_empty() {
        let error = "There is both pasted text and a file. Import one at a time.".into();
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, again(page, None, error)).into_response());
    }
    let file = match turn.read(if file.is_empty() { text } else { file }).await {
        Ok(file) => file,
        Err(error) => {
            return Error::from(error)
                .in_form(|error| again(page, None, format!("Nothing was imported: {error}")));
        }
    };
    if file.is_empty() {
        let report = Some(ImportReport { problems: file.problems, ..ImportReport::default() });
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, again(page, report, "Nothing was imported.".into()))
            .into_response());
    }
    Ok(page.visit.go_to(&match app.import(&page.visit.player_or_guest(&app).await?, file).await? {
        Some(game) => app.urls.review(&game),
        None => app.urls.to("/import?show=report"),
    }))
}

pub async fn remove(State(app): State<App>, id: GameId, visit: Visit, fields: Fields) -> Result {
    let (_, player) = seated(&app, id, &visit).await?;
    if !app.store.delete_imported(player, Some(id)).await? {
        return Err(Error::BadField { name: "game", problem: "not an imported one".into() });
    }
    Ok(visit.go_to(&app.urls.next_or(fields.text("next"), app.urls.to("/games"))))
}

pub async fn remove_all(State(app): State<App>, visit: Visit) -> Result {
    if let Some(player) = visit.player_id() {
        app.remove_all_imported(player).await?;
    }
    Ok(visit.go_to(&app.urls.to("/import")))
}
