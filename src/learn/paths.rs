use super::puzzles::PuzzleId;
use crate::platform::http::{RequestError, paths};

paths! {
    HelpPath = "/how-to-play";
    PracticePath = "/practice";
    PuzzlePath(PuzzleId, RequestError) = "/practice/{puzzle}";
}
