use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, Multipart, State};
use axum::http::header::{CONTENT_LENGTH, HeaderMap};
use axum::response::IntoResponse;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use reversi_rules::files::MOST_BYTES;
use serde::Deserialize;

use super::reading::{InputFile, MOST_FILES};
use super::report::{ImportReport, LONGEST_TEXT_KEPT};
use super::{ImportResult, Upload, store};
use crate::accounts::Visit;
use crate::platform::http::{
    Answer, Client, Fields, Flash, Form, FormId, FormState, Next, Page, RequestError, form_action,
    unreadable_body,
};
use crate::platform::{Error, Result, t};
use crate::play::paths::{GamesPath, ReviewPath};
use crate::play::store::imported;
use crate::study::Study;
use crate::study::archive::{Shelf, Show};
use crate::study::errors::StudyError;
use crate::study::paths::{
    DealtPath, EmptyLibraryPath, ExportAllPath, ImportPath, RemoveImportsPath, RemovePath,
};

/// For all the files together, with room for the rest of the form.
const UPLOAD_LIMIT: usize = MOST_BYTES + 64 * 1024;

pub fn routes() -> Router<Arc<Study>> {
    let to_import_page = async |client: Client| client.go_to(&client.urls.to(ImportPath));
    let to_list = async |client: Client| client.go_to(&client.urls.to(GamesPath));
    let to_review = async |DealtPath(id), client: Client| client.go_to(&client.urls.to(ReviewPath(id)));
    Router::new()
        .route(ImportPath::PATH, get(show).post(import).layer(DefaultBodyLimit::max(UPLOAD_LIMIT)))
        .route(RemoveImportsPath::PATH, form_action(remove_all, to_import_page))
        .route(EmptyLibraryPath::PATH, form_action(empty_library, to_import_page))
        .route(RemovePath::PATH, form_action(remove, to_list))
        .route(DealtPath::PATH, form_action(set_dealt, to_review))
}

#[derive(Template, WebTemplate)]
#[template(path = "study/import.html")]
struct ImportPage {
    page: Page,
    is_player: bool,
    imported: u32,
    /// How many games the library has, for an admin.
    in_library: Option<u32>,
    is_library_filling: bool,
    report: Option<ImportReport>,
    /// Whether a refused paste was too long to be put back in the form.
    lost_text: bool,
}

impl ImportPage {
    async fn new(study: &Study, visit: &Visit, page: Page, report: Option<ImportReport>) -> Result<Self> {
        let imported = match visit.player_id() {
            Some(player) => imported::count(study.database.reader(), Some(player)).await?,
            None => 0,
        };
        let in_library = match super::admin(visit.player.as_ref()) {
            Ok(_) => Some(imported::count(study.database.reader(), None).await?),
            Err(_) => None,
        };
        let (is_player, is_library_filling) = (visit.player.is_some(), super::is_library_filling(study));
        Ok(Self { page, is_player, imported, in_library, is_library_filling, report, lost_text: false })
    }

    /// The report, if its import is still going on.
    fn running(&self) -> Option<&ImportReport> {
        self.report.as_ref().filter(|report| report.is_for_library && self.is_library_filling)
    }

    /// Where the report's games are listed.
    fn shelf_name(&self) -> Show {
        if self.report.as_ref().is_some_and(|report| report.is_for_library) {
            Show::Library
        } else {
            Show::Imported
        }
    }

    fn text_to_correct(&self) -> &str {
        self.report.as_ref().map_or("", |report| &report.text_to_correct)
    }
}

#[derive(Deserialize)]
struct PageQuery {
    show: Option<String>,
}

async fn show(
    State(study): State<Arc<Study>>,
    visit: Visit,
    page: Page,
    Form(query): Form<PageQuery>,
) -> Result<ImportPage> {
    // Before the report is read, since an import that has ended by then has saved all of it.
    let is_library_filling = super::is_library_filling(&study);
    let report = match visit.player_id().filter(|_| query.show.as_deref() == Some("report")) {
        Some(player) => store::report(&study.database, player).await?,
        None => None,
    };
    Ok(ImportPage { is_library_filling, ..ImportPage::new(&study, &visit, page, report).await? })
}

/// Any of its fields may be empty.
#[derive(Default)]
struct ImportForm {
    text: Vec<u8>,
    files: Vec<InputFile>,
    dealt: String,
    is_for_library: bool,
}

#[derive(Deserialize)]
struct DealtForm {
    dealt: Option<u8>,
}

impl ImportForm {
    async fn read(mut multipart: Multipart) -> std::result::Result<Self, MultipartError> {
        let mut form = Self::default();
        while let Some(field) = multipart.next_field().await? {
            match field.name() {
                Some("text") => form.text = field.bytes().await?.into(),
                // One more than is allowed is enough for the refusal.
                Some("file") if form.files.len() <= MOST_FILES => {
                    let name = field.file_name().unwrap_or_default().into();
                    let bytes: Vec<u8> = field.bytes().await?.into();
                    form.files.extend((!bytes.is_empty()).then_some(InputFile { name, bytes }));
                }
                Some("library") => form.is_for_library = field.text().await? == "true",
                Some("dealt") => form.dealt = field.text().await?,
                _ => {}
            }
        }
        Ok(form)
    }

    /// What the form starts with if it is shown again.
    fn fields(&self) -> Fields {
        let text =
            String::from_utf8_lossy(if self.text.len() > LONGEST_TEXT_KEPT { &[] } else { &self.text });
        let dealt = self.dealt.chars().take(8).collect();
        [
            ("text".into(), text.into()),
            ("dealt".into(), dealt),
            ("library".into(), self.is_for_library.to_string()),
        ]
        .into_iter()
        .collect()
    }

    fn into_upload(self) -> Result<Upload> {
        let dealt = self.fields().parse::<DealtForm>()?.dealt.map(usize::from);
        let is_pasted = self.files.is_empty();
        if !is_pasted && !self.text.trim_ascii().is_empty() {
            return Err(StudyError::TextAndFile.into());
        }
        let files =
            if is_pasted { vec![InputFile { name: String::new(), bytes: self.text }] } else { self.files };
        Ok(Upload { files, is_pasted, dealt, is_for_library: self.is_for_library })
    }
}

async fn import(
    State(study): State<Arc<Study>>,
    visit: Visit,
    mut page: Page,
    headers: HeaderMap,
    multipart: Multipart,
) -> Answer {
    let length = headers.get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    if length > Some(UPLOAD_LIMIT) {
        return Err(RequestError::TooLarge.into());
    }
    let permit = super::permit(&study, &visit)?;
    let form = ImportForm::read(multipart).await.map_err(|error| unreadable_body(&error, error.status()))?;
    let (fields, lost_text) = (form.fields(), form.text.len() > LONGEST_TEXT_KEPT);
    let ImportResult { report, only_game, error } = match form.into_upload() {
        Ok(upload) => super::import(&study, &visit, upload, permit).await,
        Err(error) => ImportResult { error: Some(error), ..ImportResult::default() },
    };
    let client = &visit.client;
    let Some(error) = error else {
        let report_page = || client.urls.with(ImportPath, "show", "report");
        return Ok(client.go_to(&only_game.map_or_else(report_page, |game| client.urls.to(ReviewPath(game)))));
    };
    let status = error.status();
    if status.is_server_error() {
        tracing::error!(%error, "an import failed");
    }
    let error = if report.stored() > 0 && status.is_server_error() {
        Error::from(StudyError::PartlyImported)
    } else {
        error
    };
    page.refused = FormState::refused(client.uri.path(), &fields, &error, client.words);
    let page = ImportPage::new(&study, &visit, page, Some(report)).await?;
    Ok((status, ImportPage { lost_text, ..page }).into_response())
}

async fn set_dealt(
    DealtPath(id): DealtPath,
    State(study): State<Arc<Study>>,
    visit: Visit,
    Form(form): Form<DealtForm>,
) -> Answer {
    super::set_dealt(&study, visit.player.as_ref(), id, form.dealt.unwrap_or(0).into()).await?;
    Ok(visit.client.go_to(&visit.client.urls.to(ReviewPath(id))))
}

async fn remove(
    RemovePath(id): RemovePath,
    State(study): State<Arc<Study>>,
    visit: Visit,
    Form(form): Form<Next>,
) -> Answer {
    super::remove(&study, visit.player.as_ref(), id).await?;
    let client = visit.client;
    let done = Flash::done(t!(client.words, "game-removed"));
    Ok((done, client.go_to(&client.urls.next_or(&form.next, client.urls.to(GamesPath)))).into_response())
}

async fn remove_all(State(study): State<Arc<Study>>, visit: Visit) -> Answer {
    let client = &visit.client;
    let flash = match visit.player_id() {
        Some(owner) => {
            // In a task of its own, so that it is finished even if the client hangs up.
            tokio::spawn(async move { super::remove_all(&study, Shelf::Player(owner)).await }).await??;
            Flash::done(t!(client.words, "imports-removed"))
        }
        None => Flash::not_done(t!(client.words, "sign-in-ended")),
    };
    Ok((flash, client.go_to(&client.urls.to(ImportPath))).into_response())
}

async fn empty_library(State(study): State<Arc<Study>>, visit: Visit) -> Answer {
    super::admin(visit.player.as_ref())?;
    tokio::spawn(async move { super::remove_all(&study, Shelf::Library).await }).await??;
    let client = &visit.client;
    Ok((Flash::done(t!(client.words, "library-emptied")), client.go_to(&client.urls.to(ImportPath)))
        .into_response())
}
