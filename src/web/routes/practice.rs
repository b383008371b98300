use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{Path, State};
use reversi_rules::{Bitboard, Square};

use crate::domain::GameId;
use crate::service::{Exercise, now};
use crate::store::PuzzleCounts;
use crate::web::App;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::views::{Advice, BoardView, Mark, Narrator, capitalized};
use crate::web::visit::Visit;

#[derive(Template, WebTemplate)]
#[template(path = "practice.html")]
pub struct Practice {
    page: Page,
    task: Option<Task>,
    counts: PuzzleCounts,
}

struct Task {
    id: i64,
    game: GameId,
    /// `open`, `solved` or `missed`.
    state: &'static str,
    board: BoardView,
    heading: String,
    text: String,
    source: String,
    review_url: String,
}

impl Task {
    fn open(exercise: &Exercise, page: &Page) -> Self {
        let Exercise { puzzle, game, position, .. } = exercise;
        let latest = puzzle.ply.checked_sub(1).map(|ply| game.record.moves()[ply]);
        let played = exercise.played();
        Self {
            id: puzzle.id,
            game: game.id,
            state: "open",
            board: BoardView {
                marks: vec![(Mark::Mistake, played.into())],
                ..BoardView::new(*position, position.legal_moves(), latest)
            },
            heading: format!("{} to move", capitalized(position.turn())),
            text: format!("The move in the game was {played}, outlined in red. Find a clearly better one."),
            source: format!(
                "Move {} · {}",
                puzzle.ply + 1,
                Narrator::new(game, page.visit.player_id()).title()
            ),
            review_url: format!("{}?move={}", page.urls.review(&game.id), puzzle.ply),
        }
    }

    async fn answered(mut self, app: &App, exercise: &Exercise, square: Square) -> Result<Self> {
        let analysis = &exercise.analysis;
        (self.board.playable, self.board.analysis) = (Bitboard::EMPTY, Some(analysis.clone()));
        if analysis.is_as_good_as_best(square) {
            let played = exercise.played();
            let gain = analysis.scores.loss(played).unwrap_or(0) - analysis.scores.loss(square).unwrap_or(0);
            let about = if analysis.exact { "" } else { "about " };
            self.board.marks = vec![(Mark::Best, square.into()), (Mark::Mistake, played.into())];
            let text = format!("That is {about}{gain} discs better than {played}.");
            return Ok(Self { state: "solved", heading: format!("Yes, {square}!"), text, ..self });
        }
        let advice = app.explain_miss(exercise, square).await?.map(|lesson| Advice::new(&lesson, true));
        let (text, marks) = advice.map(|advice| (advice.text, advice.marks)).unwrap_or_default();
        self.board.marks = marks;
        Ok(Self {
            state: "missed",
            heading: format!("Not {square}"),
            text: text + " This puzzle will come back.",
            ..self
        })
    }
}

async fn with_counts(app: &App, page: Page, task: Option<Task>) -> Result<Practice> {
    let counts = match page.visit.player_id() {
        Some(player) => app.store.count_puzzles(player, now()).await?,
        None => PuzzleCounts::default(),
    };
    Ok(Practice { page, task, counts })
}

pub async fn next(State(app): State<App>, page: Page, query: Fields) -> Result<Practice> {
    let (player, mut task) = (page.visit.player_id(), None);
    if let Some(id) = player
        && let Some(puzzle) = app.store.next_puzzle(id, query.optional("game")?, now()).await?
    {
        task = Some(Task::open(&app.exercise(player, puzzle.id).await?, &page));
    }
    with_counts(&app, page, task).await
}

pub async fn show(
    State(app): State<App>,
    Path(id): Path<i64>,
    page: Page,
    query: Fields,
) -> Result<Practice> {
    let exercise = app.exercise(page.visit.player_id(), id).await?;
    let mut task = Task::open(&exercise, &page);
    if let Some(square) =
        query.optional("tried")?.filter(|&square| exercise.position.legal_moves().contains(square))
    {
        task = task.answered(&app, &exercise, square).await?;
    }
    with_counts(&app, page, Some(task)).await
}

pub async fn answer(State(app): State<App>, Path(id): Path<i64>, visit: Visit, fields: Fields) -> Result {
    let (exercise, square) = (app.exercise(visit.player_id(), id).await?, fields.required("square")?);
    app.answer_puzzle(&exercise, square).await?;
    Ok(visit.go_to(&app.urls.to(format_args!("/practice/{id}?tried={square}"))))
}
