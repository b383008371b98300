use std::io::stdin;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file that `reversi backup` wrote; - is standard input
    file: PathBuf,
}

pub async fn run(settings: &Settings, Arguments { file }: &Arguments) -> anyhow::Result<()> {
    let mut folder = settings.data_folder()?;
    let restore = async {
        let backup =
            if file == Path::new("-") { Box::new(stdin()) } else { folder.read_backup(file).await? };
        folder.restore(backup, settings.system_clock().now()).await
    };
    if let Some(kept) = restore.await.with_context(|| format!("cannot restore {}", file.display()))? {
        eprintln!("The old database is kept as {}", kept.display());
    }
    eprintln!("Restored {}", folder.database().display());
    Ok(())
}
