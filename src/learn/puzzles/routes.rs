use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::routing::get;
use axum_extra::routing::TypedPath;
use futures_util::future::BoxFuture;
use reversi_rules::{Bitboard, Square};
use serde::Deserialize;
use serde_with::{DisplayFromStr, serde_as};

use super::{Exercise, PuzzleCounts, store};
use crate::accounts::Visit;
use crate::learn::Learn;
use crate::learn::paths::{PracticePath, PuzzlePath};
use crate::platform::http::{Answer, Fields, Form, Link, Page};
use crate::platform::{Database, Result, Words, t};
use crate::play::GameId;
use crate::play::paths::{GamesPath, ReviewPath};
use crate::play::views::{Board, Mark, Narrator};
use crate::study::review::{self, Advice, Mistake};

pub fn routes() -> Router<Arc<Learn>> {
    Router::new().route(PracticePath::PATH, get(show_next)).route(PuzzlePath::PATH, get(show).post(answer))
}

/// To the viewer's puzzles from one game, if any are due.
pub fn practice_link<'a>(
    database: &'a Database,
    visit: &'a Visit,
    game: GameId,
) -> BoxFuture<'a, Result<Option<Link>>> {
    Box::pin(async move {
        let Some(player) = visit.player_id() else { return Ok(None) };
        let count = store::count_due_in(database, game, player).await?;
        Ok((count > 0).then(|| Link {
            address: visit.client.urls.with(PracticePath, "game", game),
            label: t!(visit.client.words, "practise-puzzles", count = count),
            ..Link::default()
        }))
    })
}

#[derive(Template, WebTemplate)]
#[template(path = "learn/practice.html")]
struct PracticePage {
    page: Page,
    task: Option<Task>,
    counts: PuzzleCounts,
}

impl PracticePage {
    async fn new(learn: &Learn, visit: &Visit, page: Page, task: Option<Task>) -> Result<Self> {
        let counts = match visit.player_id() {
            Some(player) => store::count(&learn.database, player).await?,
            None => PuzzleCounts::default(),
        };
        Ok(Self { page, task, counts })
    }
}

/// A puzzle as the page shows it.
struct Task {
    exercise: Exercise,
    /// `open`, `solved` or `missed`.
    state: &'static str,
    board: Board,
    heading: String,
    sentences: Vec<String>,
    game_title: String,
}

impl Task {
    fn open(visit: &Visit, exercise: Exercise) -> Self {
        let (words, Exercise { puzzle, game, position, played, .. }) = (visit.client.words, &exercise);
        let latest = puzzle.ply.checked_sub(1).map(|ply| game.record.moves()[ply]);
        let mut board = Board::new(words, *position, position.legal_moves(), latest);
        board.marks = vec![(Mark::Mistake, (*played).into())];
        Self {
            state: "open",
            board,
            heading: t!(words, "puzzle-to-move", color = position.turn()),
            sentences: vec![t!(words, "puzzle-task", played = played)],
            game_title: Narrator::new(words, game, visit.player_id()).title(),
            exercise,
        }
    }

    fn solved(mut self, words: Words, square: Square) -> Self {
        let Exercise { played, ref analysis, .. } = self.exercise;
        let gain = analysis.scores.loss(played).unwrap_or(0) - analysis.scores.loss(square).unwrap_or(0);
        self.sentences =
            vec![t!(words, "puzzle-gain", exact = analysis.exact, count = gain, played = played)];
        self.show_scores(vec![(Mark::Best, square.into()), (Mark::Mistake, played.into())]);
        Self { state: "solved", heading: t!(words, "puzzle-solved", square = square), ..self }
    }

    fn missed(mut self, words: Words, square: Square, mistake: Option<Mistake>) -> Self {
        let advice = mistake.map(|mistake| Advice::new(words, &mistake, true));
        let (mut sentences, marks) =
            advice.map(|advice| (advice.sentences, advice.marks)).unwrap_or_default();
        sentences.push(t!(words, "puzzle-comes-back"));
        self.show_scores(marks);
        Self { state: "missed", heading: t!(words, "puzzle-missed", square = square), sentences, ..self }
    }

    fn show_scores(&mut self, marks: Vec<(Mark, Bitboard)>) {
        let (board, analysis) = (&mut self.board, &self.exercise.analysis);
        (board.playable, board.marks) = (Bitboard::EMPTY, marks);
        (board.scores, board.are_scores_exact) = (analysis.scores.0.clone(), analysis.exact);
    }
}

#[derive(Deserialize)]
struct NextQuery {
    /// Its puzzles come first.
    game: Option<GameId>,
}

async fn show_next(
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    page: Page,
    Form(query): Form<NextQuery>,
) -> Result<PracticePage> {
    let mut task = None;
    if let Some(player) = visit.player_id()
        && let Some(puzzle) = store::next_due(&learn.database, player, query.game).await?
    {
        task = Some(Task::open(&visit, super::exercise(&learn, puzzle).await?));
    }
    PracticePage::new(&learn, &visit, page, task).await
}

#[serde_as]
#[derive(Deserialize)]
struct TriedQuery {
    #[serde_as(as = "Option<DisplayFromStr>")]
    tried: Option<Square>,
}

async fn show(
    PuzzlePath(id): PuzzlePath,
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    page: Page,
    Form(query): Form<TriedQuery>,
) -> Result<PracticePage> {
    let exercise = super::find(&learn, visit.player_id(), id).await?;
    let (words, position, analysis) = (visit.client.words, exercise.position, exercise.analysis.clone());
    let task = Task::open(&visit, exercise);
    let task = match query.tried.filter(|&square| position.legal_moves().contains(square)) {
        None => task,
        Some(square) if analysis.is_as_good_as_best(square) => task.solved(words, square),
        Some(square) => {
            task.missed(words, square, review::explain(&learn.study, position, square, analysis).await?)
        }
    };
    PracticePage::new(&learn, &visit, page, Some(task)).await
}

#[serde_as]
#[derive(Deserialize)]
struct AnswerForm {
    #[serde_as(as = "DisplayFromStr")]
    square: Square,
}

async fn answer(
    PuzzlePath(id): PuzzlePath,
    State(learn): State<Arc<Learn>>,
    visit: Visit,
    fields: Fields,
) -> Answer {
    let exercise = super::find(&learn, visit.player_id(), id).await?;
    let AnswerForm { square } = fields.parse()?;
    super::answer(&learn, &exercise, square).await?;
    Ok(visit.client.go_to(&visit.client.urls.with(PuzzlePath(id), "tried", square)))
}
