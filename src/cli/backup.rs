use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::Settings;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write it, in place of any file that is there; - is standard output
    file: PathBuf,
}

pub async fn run(settings: &Settings, Arguments { file }: &Arguments) -> anyhow::Result<()> {
    let folder = settings.data_folder()?;
    if file != Path::new("-") {
        folder.back_up_to(file).await.with_context(|| format!("cannot back up to {}", file.display()))?;
        eprintln!("Backed up {} to {}", folder.database().display(), file.display());
        return Ok(());
    }
    let mut output = io::stdout();
    ensure!(
        !output.is_terminal(),
        "a terminal would garble the backup. Send it to a file, and leave -t out of `docker exec`"
    );
    let mut copy = folder.snapshot_in(&folder.path).await?;
    io::copy(&mut copy, &mut output)?;
    Ok(output.flush()?)
}
