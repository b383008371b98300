use askama::Template;
use askama_web::WebTemplate;
use reversi_engine::Level;

use super::Report;
use super::habits::{self, Habit, PhaseLoss, ReviewedGame};
use crate::learn::paths::{LessonPath, LessonsPath, PracticePath};
use crate::platform::http::{FormId, Page};
use crate::platform::search::Difficulty;
use crate::platform::{Chart, Timestamp, Words, t};
use crate::play::paths::{GamesPath, ReviewPath};
use crate::play::place_on_dial;

/// The first few estimates of a skill are too rough to show a trend from.
const SETTLING_GAMES: usize = 3;

#[derive(Template, WebTemplate)]
#[template(path = "learn/progress.html")]
pub struct ProgressPage {
    pub page: Page,
    pub(super) report: Report,
    pub now: Timestamp,
}

impl ProgressPage {
    fn words(&self) -> Words {
        self.page.client.words
    }

    fn level_name(&self, level: Level) -> String {
        self.words().level(Difficulty::Level(level))
    }

    fn ends(&self, times: &[Timestamp]) -> [String; 2] {
        let first = times.first().filter(|_| times.len() > 1);
        [first, times.last()]
            .map(|time| time.map(|&time| self.words().ago(self.now.since(time))).unwrap_or_default())
    }

    /// The strength now, and where that is among the levels.
    fn strength(&self) -> Option<(String, Vec<String>)> {
        let (words, skill) = (self.words(), self.report.skill.last()?.skill);
        let above = Level::ALL.iter().copied().find(|&level| place_on_dial(level) > skill);
        let below = Level::ALL.iter().copied().rfind(|&level| place_on_dial(level) <= skill);
        let mut sentences =
            vec![match (below.map(|it| self.level_name(it)), above.map(|it| self.level_name(it))) {
                (Some(below), Some(above)) => t!(words, "progress-between", below = below, above = above),
                (None, above) => t!(words, "progress-below", above = above.unwrap_or_default()),
                (Some(below), None) => t!(words, "progress-at-the-top", below = below),
            }];
        let settled = self.report.skill.get(SETTLING_GAMES - 1..).unwrap_or_default();
        if let Some(first) = settled.first().filter(|first| skill - first.skill >= 1.0) {
            let steps = f64::from((skill - first.skill).round());
            sentences.push(t!(words, "progress-risen", steps = steps, games = settled.len() - 1));
        }
        Some((
            t!(words, "progress-strength", strength = f64::from(skill.round().clamp(1.0, 20.0))),
            sentences,
        ))
    }

    /// It reaches up to the next level to beat.
    fn strength_chart(&self) -> Chart {
        let (times, skills): (Vec<_>, Vec<_>) =
            self.report.skill.iter().map(|it| (it.time, it.skill)).unzip();
        let lowest = skills.iter().copied().fold(f32::MAX, f32::min);
        let highest = skills.iter().copied().fold(0.0, f32::max);
        let places = Level::ALL.iter().copied().map(place_on_dial);
        let bottom = places.clone().rfind(|&place| place <= lowest).unwrap_or(lowest);
        let top = places.clone().find(|&place| place > highest + 1.0).unwrap_or(highest);
        let scale = Level::ALL.iter().map(|&level| (place_on_dial(level), self.level_name(level)));
        Chart::new(&skills, bottom - 0.5..top + 0.5, scale.collect(), self.ends(&times))
    }

    fn accuracy(&self) -> String {
        let mean = |games: &[ReviewedGame]| {
            let sum: usize = games.iter().map(|game| usize::from(game.accuracy)).sum();
            (sum + games.len() / 2).checked_div(games.len())
        };
        let (words, (earlier, recent)) = (self.words(), habits::split(&self.report.games));
        let (count, percent) = (recent.len(), mean(recent).unwrap_or(0));
        match mean(earlier) {
            Some(before) => {
                t!(words, "progress-accuracy-compared", count = count, percent = percent, before = before)
            }
            None => t!(words, "progress-accuracy", count = count, percent = percent),
        }
    }

    fn accuracy_chart(&self) -> Chart {
        let games = self.report.games.iter();
        let (times, values): (Vec<_>, Vec<_>) = games.map(|it| (it.ended_at, f32::from(it.accuracy))).unzip();
        let bottom = (values.iter().copied().fold(75.0, f32::min) / 25.0).floor() * 25.0;
        let line = |percent: u8| (percent.into(), t!(self.words(), "percent", number = percent));
        Chart::new(&values, bottom..100.0, [0, 25, 50, 75, 100].map(line).into(), self.ends(&times))
    }

    /// With the largest number among them, which fills a bar.
    fn losses(&self) -> (Vec<PhaseLoss>, u32) {
        let losses = habits::losses_by_phase(&self.report.games);
        let most = losses.iter().map(|loss| loss.recent.max(loss.earlier.unwrap_or(0))).max();
        (losses, most.unwrap_or(0).max(1))
    }

    fn habits(&self) -> Vec<Habit> {
        habits::habits(&self.report.games)
    }
}
