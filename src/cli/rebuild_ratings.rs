use anyhow::ensure;

use super::Settings;
use crate::club::ratings;
use crate::platform::database::FolderError;

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    let mut folder = settings.data_folder()?;
    ensure!(folder.database().exists(), FolderError::NoDatabase(folder.database()));
    let database = folder.open(&settings.system_clock()).await?;
    let games = ratings::rebuild(&database).await?;
    database.close().await;
    eprintln!("Rebuilt the ratings. Rated games: {games}.");
    Ok(())
}
