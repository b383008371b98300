use serde::Deserialize;
use tempfile::TempDir;

use super::*;
use crate::platform::database::DataFolder;
use crate::platform::{Database, Failure, SystemClock};

#[derive(Serialize, Deserialize)]
struct Job {
    subject: String,
    name: String,
    /// How many steps each reaction needs. With none, it fails.
    steps: u32,
}

impl Event for Job {
    fn subject(&self) -> String {
        self.subject.clone()
    }
}

/// Writes a row for each step that it takes.
struct Worker(&'static str);

#[async_trait]
impl Reaction<Job> for Worker {
    fn name(&self) -> &'static str {
        self.0
    }

    async fn react(&self, transaction: &mut Transaction, job: &Job) -> Result<Progress> {
        let taken: u32 =
            sqlx::query_scalar("INSERT INTO steps VALUES (?1); SELECT count(*) FROM steps WHERE step = ?1")
                .bind(format!("{}{}", job.name, self.0))
                .fetch_one(transaction.connection())
                .await?;
        match job.steps {
            0 if taken > 1 => Err(Failure::internal("a bug")),
            steps if taken == steps => Ok(Progress::Done),
            _ => Ok(Progress::More),
        }
    }
}

/// What a process has. A second one on the same folder stands for a restart.
struct Process {
    database: Database,
    outbox: Arc<Outbox>,
    events: Events<Job>,
}

impl Process {
    async fn start(folder: &TempDir) -> Self {
        let database = DataFolder::new(folder.path()).unwrap().open(&SystemClock::default()).await.unwrap();
        sqlx::query("CREATE TABLE IF NOT EXISTS steps (step)").execute(database.writer()).await.unwrap();
        let outbox = Outbox::new(&database);
        let events = Events::new(&outbox);
        events.subscribe(Worker("1"));
        events.subscribe(Worker("2"));
        Self { database, outbox, events }
    }

    async fn emit(&self, subject: &str, name: &str, steps: u32) -> Transaction {
        let mut transaction = self.database.begin().await.unwrap();
        let job = Job { subject: subject.into(), name: name.into(), steps };
        self.events.emit(&mut transaction, &job).await.unwrap();
        transaction
    }

    async fn steps(&self) -> String {
        let query = sqlx::query_scalar("SELECT coalesce(group_concat(step, ' '), '') FROM steps");
        query.fetch_one(self.database.reader()).await.unwrap()
    }
}

#[tokio::test]
async fn reactions_happen_with_their_transaction_or_not_at_all() {
    let folder = TempDir::new().unwrap();
    let process = Process::start(&folder).await;
    drop(process.emit("x", "a", 3).await);
    process.emit("x", "b", 1).await.commit().await.unwrap();
    assert_eq!(process.steps().await, "b1 b2");
    process.outbox.drain().await.unwrap();
    assert_eq!(process.steps().await, "b1 b2");
}

#[tokio::test]
async fn long_reactions_go_on_after_a_restart_and_keep_their_subjects_order() {
    let folder = TempDir::new().unwrap();
    let process = Process::start(&folder).await;
    for (subject, name, steps) in [("x", "a", 2), ("x", "b", 1), ("y", "c", 1)] {
        process.emit(subject, name, steps).await.commit().await.unwrap();
    }
    assert_eq!(process.steps().await, "a1 c1 c2");
    let restarted = Process::start(&folder).await;
    restarted.outbox.drain().await.unwrap();
    assert_eq!(restarted.steps().await, "a1 c1 c2 a1 a2 a2 b1 b2");
}

#[tokio::test]
async fn a_reaction_that_fails_holds_up_only_its_own_subject() {
    let folder = TempDir::new().unwrap();
    let process = Process::start(&folder).await;
    for (subject, name, steps) in [("x", "a", 0), ("y", "b", 2)] {
        process.emit(subject, name, steps).await.commit().await.unwrap();
    }
    assert!(process.outbox.drain().await.is_err());
    assert_eq!(process.steps().await, "a1 b1 b1 b2 b2");
}
