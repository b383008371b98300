use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::{Request, State};
use axum::response::IntoResponse;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use reversi_rules::Record;
use reversi_rules::files::{self, Format};
use serde::Deserialize;

use super::{Change, SavedStudy, StudyId, store};
use crate::accounts::Visit;
use crate::platform::http::{Answer, Client, Fields, Flash, Page, download, form_action};
use crate::platform::{Result, Timestamp, t};
use crate::play::views::Diagram;
use crate::study::Study;
use crate::study::analysis_board::{self, BoardQuery, Subject};
use crate::study::paths::{AnalysisPath, RemoveStudyPath, StudiesPath, StudyExportPath, StudyPath};

pub fn routes() -> Router<Arc<Study>> {
    let to_list = async |client: Client| client.go_to(&client.urls.to(StudiesPath));
    Router::new()
        .route(StudiesPath::PATH, get(list).post(create))
        .route(StudyPath::PATH, get(show).post(update))
        .route(StudyExportPath::PATH, get(export))
        .route(RemoveStudyPath::PATH, form_action(remove, to_list))
}

#[derive(Template, WebTemplate)]
#[template(path = "study/studies.html")]
struct ListPage {
    page: Page,
    studies: Vec<SavedStudy>,
    now: Timestamp,
}

impl ListPage {
    /// A study of a set position shows that, and any other where its main line ends.
    fn diagram(saved: &SavedStudy) -> Diagram {
        Diagram::of(if saved.start == Record::default().start() {
            saved.main_line().position()
        } else {
            saved.start
        })
    }
}

async fn list(State(study): State<Arc<Study>>, visit: Visit, page: Page) -> Result<ListPage> {
    let studies = match visit.player_id() {
        Some(player) => store::all_of(&study.database, player).await?,
        None => Vec::new(),
    };
    Ok(ListPage { page, studies, now: study.database.now() })
}

async fn show(
    StudyPath(id): StudyPath,
    State(study): State<Arc<Study>>,
    visit: Visit,
    fields: Fields,
    request: Request,
) -> Answer {
    let subject = Subject::Study(store::find(study.database.reader(), id).await?);
    analysis_board::show(&study, visit, subject, fields.parse()?, request).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StudyForm {
    title: Option<String>,
    comment: String,
    /// Whether `comment` was on the form, since an empty one removes the comment.
    has_comment: bool,
    /// Someone else's study, of which this makes a copy.
    copy_of: Option<StudyId>,
}

fn to_study(client: &Client, id: StudyId, board: &BoardQuery, record: &Record) -> Answer {
    let fields =
        [("moves", record.to_string()), ("turned", if board.turned { "true".into() } else { String::new() })];
    let address =
        client.urls.with_all(StudyPath(id), &fields.each_ref().map(|(name, value)| (*name, value.as_str())));
    Ok((Flash::done(t!(client.words, "study-saved")), client.go_to(&address)).into_response())
}

async fn create(State(study): State<Arc<Study>>, visit: Visit, fields: Fields) -> Answer {
    let (form, board): (StudyForm, BoardQuery) = (fields.parse()?, fields.parse()?);
    let subject = match form.copy_of {
        Some(id) => Subject::Study(store::find(study.database.reader(), id).await?),
        None => Subject::of(&study, &board).await?,
    };
    let workspace = subject.workspace(&study, &board).await?;
    let id = super::create(&study, &visit, &form.title.unwrap_or_default(), &workspace).await?;
    to_study(&visit.client, id, &board, &workspace.record)
}

async fn update(
    StudyPath(id): StudyPath,
    State(study): State<Arc<Study>>,
    visit: Visit,
    fields: Fields,
) -> Answer {
    let (form, board): (StudyForm, BoardQuery) = (fields.parse()?, fields.parse()?);
    let change = Change { title: form.title.as_deref(), comment: form.has_comment.then_some(&form.comment) };
    to_study(&visit.client, id, &board, &super::update(&study, visit.player_id(), id, &board, change).await?)
}

async fn export(StudyExportPath(id): StudyExportPath, State(study): State<Arc<Study>>) -> Answer {
    let text = files::write(&store::find(study.database.reader(), id).await?.filed(), Format::Sgf);
    Ok(download(&format!("study-{}.sgf", &id.to_string()[..8]), "text/plain; charset=utf-8", text.into()))
}

async fn remove(
    RemoveStudyPath(id): RemoveStudyPath,
    State(study): State<Arc<Study>>,
    visit: Visit,
) -> Answer {
    super::remove(&study, visit.player_id(), id).await?;
    let client = &visit.client;
    Ok((Flash::done(t!(client.words, "study-removed")), client.go_to(&client.urls.to(StudiesPath)))
        .into_response())
}
