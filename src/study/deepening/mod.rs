//! The live analysis of a position. A page asks for one slice of search after another, so nothing is searched for
//! a page that has been closed. What is found is kept for everyone, in memory.

mod evaluation;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use hashlink::LruCache;
use parking_lot::Mutex;
use reversi_engine::{Analysis, Engine, Limits};
use reversi_rules::{Position, Record, Symmetry};
use serde::Deserialize;
use tokio::time::timeout;

pub use self::evaluation::Evaluation;
pub use self::view::EnginePanel;
use super::review::Review;
use crate::platform::Result;
use crate::platform::search::SearchPool;

/// Each takes about a kilobyte.
const POSITIONS_KEPT: usize = 5000;
/// About a hundredth of a second, so that a whole club gets its first estimates at once.
const FIRST_LOOK_NODES: u64 = 100_000;
/// A slice is as long as all those before it, within these bounds. The first steps then show quickly, and the
/// long later ones are not broken off too often.
const SHORTEST_SLICE: Duration = Duration::from_millis(100);
const LONGEST_SLICE: Duration = Duration::from_secs(3);
/// The page gives a request up after ten seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// How much search one position may have in all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Budget {
    Usual,
    /// After "Go deeper".
    Deep,
}

impl Budget {
    fn nodes(self) -> u64 {
        match self {
            Self::Usual => 30_000_000,
            Self::Deep => 5_000_000_000,
        }
    }
}

#[derive(Clone)]
struct Search {
    /// Of the canonical position.
    analysis: Analysis,
    time: Duration,
}

impl Search {
    fn is_within(&self, budget: Budget) -> bool {
        self.analysis.nodes() < budget.nodes() && self.analysis.variations().iter().any(|it| !it.score.exact)
    }
}

/// The read model.
pub struct Findings {
    pub position: Position,
    pub evaluation: Evaluation,
    /// The least budget that would allow more search. Nothing once it is solved, or every budget is spent.
    pub next_budget: Option<Budget>,
}

pub struct Deepener {
    searches: Arc<SearchPool>,
    kept: Arc<Mutex<LruCache<Position, Search>>>,
}

impl Deepener {
    pub fn new(searches: &Arc<SearchPool>) -> Self {
        Self { searches: searches.clone(), kept: Arc::new(Mutex::new(LruCache::new(POSITIONS_KEPT))) }
    }

    /// Of the position that a line ends in, after one more slice if a budget is given. Nothing if the game is over.
    /// `review` is of a game that the line may follow for a while.
    pub async fn look(
        &self,
        line: &Record,
        review: Option<&Review>,
        budget: Option<Budget>,
    ) -> Result<Option<Findings>> {
        let (position, canonical) = (line.position(), line.position().canonical());
        if position.is_over() {
            return Ok(None);
        }
        let has_room = |budget| self.kept.lock().get(&canonical).map(|search| search.is_within(budget));
        if has_room(Budget::Usual).is_none() {
            let first_look = self.slice(canonical, FIRST_LOOK_NODES);
            self.searches
                .on_demand(move |engine: &mut Engine, limits: Limits<'_>| first_look(engine, limits, 1.0))
                .await?;
        }
        if let Some(budget) = budget.filter(|&budget| has_room(budget) == Some(true)) {
            // On a busy server the page is shown what there is, and asks again.
            timeout(LONGEST_WAIT, self.searches.in_turn(self.slice(canonical, budget.nodes())))
                .await
                .unwrap_or(Ok(()))?;
        }
        Ok(self.evaluation(line, review).map(|evaluation| {
            let next_budget =
                [Budget::Usual, Budget::Deep].into_iter().find(|&budget| has_room(budget) != Some(false));
            Findings {
                position,
                next_budget: next_budget.filter(|_| !evaluation.is_solved(position)),
                evaluation,
            }
        }))
    }

    /// Searches on, until the position has had `nodes` in all. It keeps what it finds even if it is stopped.
    fn slice(
        &self,
        canonical: Position,
        nodes: u64,
    ) -> impl FnOnce(&mut Engine, Limits<'_>, f64) + Send + use<> {
        let kept = self.kept.clone();
        move |engine, limits, share| {
            let earlier = kept.lock().get(&canonical).cloned();
            let mut search =
                earlier.unwrap_or(Search { analysis: Analysis::new(canonical), time: Duration::ZERO });
            let (started, time) =
                (Instant::now(), search.time.min(LONGEST_SLICE.mul_f64(share)).max(SHORTEST_SLICE));
            let limits = limits.with_time(time).with_nodes(nodes.saturating_sub(search.analysis.nodes()));
            engine.analyse(&mut search.analysis, u8::MAX, limits, |_| {});
            search.time += started.elapsed();
            // Someone else's slice may have gone further meanwhile.
            let mut kept = kept.lock();
            if kept.peek(&canonical).is_none_or(|other| other.analysis.nodes() <= search.analysis.nodes()) {
                kept.insert(canonical, search);
            }
        }
    }

    /// Goes along the line, so that each position starts with what the one before it knew.
    fn evaluation(&self, line: &Record, review: Option<&Review>) -> Option<Evaluation> {
        let own = |ply: usize, position: Position| {
            let (canonical, review) =
                (position.canonical(), review.filter(|it| it.position(ply) == position));
            let searched = self.kept.lock().peek(&canonical).and_then(|search| {
                Evaluation::of_search(&search.analysis, Symmetry::between(canonical, position)?)
            });
            Evaluation::surer(
                review.and_then(|review| Evaluation::of_review(review.analysis(ply)?)),
                searched,
            )
        };
        (1..).zip(line.plies()).fold(own(0, line.start()), |before, (count, ply)| {
            Evaluation::corrected(own(count, ply.after), before.and_then(|before| before.after(&ply)))
        })
    }
}
