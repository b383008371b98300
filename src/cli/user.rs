use std::io::{IsTerminal, Write, stdin, stdout};

use anyhow::ensure;

use super::Settings;
use crate::domain::Password;
use crate::service::Service;
use crate::store::FolderError;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the accounts, a line each
    List,
    /// Make an account. The password is prompted for, or is the first line of standard input
    Add { name: String },
    /// Set an account's password, and sign it out everywhere
    ResetPassword { name: String },
    /// Let an account use the admin page
    MakeAdmin { name: String },
    /// Delete an account, with the games that are nobody else's
    Delete { name: String },
}

pub async fn run(settings: &Settings, command: Command) -> anyhow::Result<()> {
    let mut folder = settings.data_folder()?;
    // A mistyped folder should not quietly become an empty site.
    ensure!(
        matches!(command, Command::Add { .. } | Command::List) || folder.database().exists(),
        FolderError::NoDatabase(folder.database())
    );
    let service = Service::new(folder.open().await?, settings.service());
    match command {
        Command::List => {
            for account in service.store.accounts().await? {
                let role = if account.player.is_admin { "\tadmin" } else { "" };
                writeln!(stdout(), "{}{role}", account.player.name.unwrap_or_default())?;
            }
        }
        Command::Add { name } => drop(service.create_account(&name.parse()?, read_password()?).await?),
        Command::ResetPassword { name } => {
            service.set_password(service.account_named(&name).await?.id, read_password()?).await?;
        }
        Command::MakeAdmin { name } => {
            service.store.make_admin(service.account_named(&name).await?.id).await?
        }
        Command::Delete { name } => service.delete_account(service.account_named(&name).await?.id).await?,
    }
    service.store.close().await;
    Ok(())
}

fn read_password() -> anyhow::Result<Password> {
    if !stdin().is_terminal() {
        return Ok(Password::new(&stdin().lines().next().transpose()?.unwrap_or_default())?);
    }
    let typed = rpassword::prompt_password("Password: ")?;
    let password = Password::new(&typed)?;
    ensure!(typed == rpassword::prompt_password("Again: ")?, "the two passwords differ");
    Ok(password)
}
