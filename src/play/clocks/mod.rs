//! Time in games: the clocks, the time that they run on, and the timers that act when it is up.

mod clock;
mod form;
mod game_time;
mod store;
mod time_control;
pub(super) mod timers;
mod views;

pub use self::clock::Clock;
pub use self::form::ClockForm;
pub(super) use self::game_time::GameTime;
pub use self::time_control::TimeControl;
pub(super) use self::views::ClockFace;
pub use self::views::{clock_text, describe_time_control, describe_time_left};
