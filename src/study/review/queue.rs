//! Works through the queued reviews, a position at a time. The queue is in the database, and each position is
//! saved as it is done, so a restart loses nothing.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::Arc;
use std::time::{Duration, Instant};

use reversi_engine::{Engine, Limits};
use tokio::time::sleep;

use super::{QUEUE_TOPIC, ReviewUpdated, progress_topic, store};
use crate::accounts::PlayerId;
use crate::platform::Result;
use crate::platform::search::Cores;
use crate::play::{GameId, PlayError};
use crate::study::Study;
use crate::study::analyst::analyse_in_game;

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
/// How long a newcomer is served alone. It is enough for an ordinary game.
const HEAD_START: Duration = Duration::from_secs(3);

pub async fn work_through_queue(study: Arc<Study>) {
    let mut worker = Worker::default();
    loop {
        if let Err(error) = worker.take_one_turn(&study).await {
            tracing::error!(%error, "a review could not go on, and will try again");
            sleep(PAUSE_AFTER_FAILURE).await;
        }
    }
}

/// People take turns, and so do one person's games.
#[derive(Default)]
struct Worker {
    askers: Turns<Option<PlayerId>>,
    games: Turns<GameId>,
    /// Games whose current position has given way to a newcomer. None does so twice, so that it gets done.
    interrupted: HashSet<GameId>,
}

impl Worker {
    async fn take_one_turn(&mut self, study: &Study) -> Result<()> {
        let queue = store::queue(&study.database).await?;
        self.askers.set_members(queue.iter().map(|&(_, asker)| asker));
        self.games.set_members(queue.iter().map(|&(game, _)| game));
        self.interrupted.retain(|game| queue.iter().any(|(queued, _)| queued == game));
        let next =
            queue.iter().min_by_key(|(game, asker)| (self.askers.served(asker), self.games.served(game)));
        let Some(&(game, asker)) = next else { return take_idle_turn(study).await };
        study.searches.give_way_to_bots().await;
        let started = Instant::now();
        let may_give_way = !self.interrupted.remove(&game);
        let step = analyse_next_position(study, game, Cores::Spare, may_give_way).await;
        self.askers.charge(asker, started.elapsed());
        self.games.charge(game, started.elapsed());
        if matches!(step?, Step::Interrupted) {
            self.interrupted.insert(game);
        }
        Ok(())
    }
}

/// Waits for something to do, or does a little of a review that nobody has asked for.
async fn take_idle_turn(study: &Study) -> Result<()> {
    let Some(game) = store::newest_idle(&study.database).await? else {
        tokio::select! {
            () = study.review_queued.notified() => return Ok(()),
            () = study.idle_review_queued.notified() => return Ok(()),
        }
    };
    tokio::select! {
        () = study.review_queued.notified() => Ok(()),
        () = study.searches.until_idle() => analyse_next_position(study, game, Cores::One, true).await.map(drop),
    }
}

enum Step {
    Taken,
    /// A newcomer does not wait for a hard position. That is searched again on its next turn.
    Interrupted,
}

async fn analyse_next_position(study: &Study, id: GameId, cores: Cores, may_give_way: bool) -> Result<Step> {
    let (game, review) = match super::read(&study.database, id).await {
        // It left the queue when it was removed.
        Err(error) if matches!(error.downcast(), Some(PlayError::NoSuchGame)) => return Ok(Step::Taken),
        found => found?,
    };
    // From the end: those positions are quick, and what they leave in the table helps the earlier ones.
    let Some(ply) = review.analyses.iter().rposition(Option::is_none) else {
        return finish(study, id).await.map(|()| Step::Taken);
    };
    let position = review.position(ply);
    let search = move |engine: &mut Engine, limits: Limits<'_>| {
        analyse_in_game(engine, &game.record, position, limits)
    };
    let found = tokio::select! {
        found = study.searches.in_background(cores, search) => found,
        () = study.review_queued.notified(), if may_give_way => return Ok(Step::Interrupted),
    };
    match found {
        Ok(Some(analysis)) => {
            store::add_analysis(&study.database, id, ply, &analysis).await?;
            study.database.hub().publish(progress_topic(id));
            Ok(Step::Taken)
        }
        Ok(None) => Ok(Step::Taken),
        // Left in the queue, it would crash again on every turn.
        Err(crash) => finish(study, id).await.and(Err(crash)),
    }
}

async fn finish(study: &Study, game: GameId) -> Result<()> {
    let mut transaction = study.database.begin().await?;
    store::dequeue(&mut transaction, game).await?;
    study.events.emit(&mut transaction, &ReviewUpdated { game }).await?;
    transaction.publish(QUEUE_TOPIC);
    // The game's results name the turning point.
    transaction.publish(game.topic());
    transaction.commit().await
}

/// How long each member of a queue has been served. Whoever has had the least goes next.
struct Turns<K> {
    served: HashMap<K, Duration>,
    /// The most that the least-served member has ever had. It never falls, so newcomers cannot pull it down.
    baseline: Duration,
}

impl<K> Default for Turns<K> {
    fn default() -> Self {
        Self { served: HashMap::new(), baseline: Duration::ZERO }
    }
}

impl<K: Copy + Eq + Hash> Turns<K> {
    /// A newcomer starts only a little behind the rest, so that a long review is not put off for good.
    fn set_members(&mut self, members: impl Iterator<Item = K> + Clone) {
        let least = members.clone().filter_map(|member| self.served.get(&member)).min();
        self.baseline = self.baseline.max(least.copied().unwrap_or_default());
        let served =
            |member| self.served.get(&member).copied().unwrap_or(self.baseline.saturating_sub(HEAD_START));
        self.served = members.map(|member| (member, served(member))).collect();
    }

    fn served(&self, member: &K) -> Duration {
        self.served.get(member).copied().unwrap_or_default()
    }

    fn charge(&mut self, member: K, time: Duration) {
        *self.served.entry(member).or_default() += time;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newcomer_goes_first_but_only_for_its_head_start() {
        let mut turns = Turns::default();
        turns.set_members(["slow"].into_iter());
        turns.charge("slow", Duration::from_secs(15));
        turns.set_members(["slow", "new"].into_iter());
        assert_eq!(turns.served(&"new") + HEAD_START, turns.served(&"slow"));
        turns.set_members(["slow", "new", "newer"].into_iter());
        assert_eq!(turns.served(&"newer"), turns.served(&"new"));
        turns.set_members(["new"].into_iter());
        assert!(!turns.served.contains_key("slow"));
    }
}
