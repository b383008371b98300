use super::coach::Idea;
use super::studies::StudyId;
use crate::platform::http::{RequestError, paths};
use crate::play::{GameId, NoSuchGame};

paths! {
    ImportPath = "/import";
    RemoveImportsPath = "/import/remove";
    EmptyLibraryPath = "/import/empty-library";
    OpeningsPath = "/openings";
    ExportAllPath = "/games/export";
    ExportPath(GameId, NoSuchGame) = "/games/{id}/export";
    RemovePath(GameId, NoSuchGame) = "/games/{id}/remove";
    DealtPath(GameId, NoSuchGame) = "/games/{id}/dealt";
    ReviewEventsPath(GameId, NoSuchGame) = "/games/{id}/review/events";
    PlayOnPath(GameId, NoSuchGame) = "/games/{id}/play-on";
    AnalysisPath = "/analysis";
    EditorPath = "/analysis/edit";
    DiagramSvgPath = "/diagram.svg";
    DiagramPngPath = "/diagram.png";
    StudiesPath = "/studies";
    StudyPath(StudyId, RequestError) = "/studies/{study}";
    StudyExportPath(StudyId, RequestError) = "/studies/{study}/export";
    RemoveStudyPath(StudyId, RequestError) = "/studies/{study}/remove";
    /// Served by `learn`. The coach links to it.
    LessonPath(Idea, RequestError) = "/lessons/{lesson}";
}
