use super::coach::Idea;
use crate::platform::http::{RequestError, paths};
use crate::play::{GameId, NoSuchGame};

paths! {
    ImportPath = "/import";
    RemoveImportsPath = "/import/remove";
    ExportAllPath = "/games/export";
    ExportPath(GameId, NoSuchGame) = "/games/{id}/export";
    RemovePath(GameId, NoSuchGame) = "/games/{id}/remove";
    DealtPath(GameId, NoSuchGame) = "/games/{id}/dealt";
    ReviewEventsPath(GameId, NoSuchGame) = "/games/{id}/review/events";
    PlayOnPath(GameId, NoSuchGame) = "/games/{id}/play-on";
    /// Served by `learn`. The coach links to it.
    LessonPath(Idea, RequestError) = "/lessons/{lesson}";
}
