use super::puzzles::{PuzzleId, SetNumber};
use crate::platform::http::{RequestError, paths};
pub use crate::study::paths::LessonPath;

paths! {
    HelpPath = "/how-to-play";
    LessonsPath = "/lessons";
    PracticePath = "/practice";
    PuzzlePath(PuzzleId, RequestError) = "/practice/{puzzle}";
    SetPuzzlePath(SetNumber, RequestError) = "/practice/set/{number}";
    DailyPuzzlePath = "/practice/daily";
    OwnSidePath = "/practice/side";
    ProgressPath = "/progress";
}
