use std::io::{IsTerminal, Write, stdin, stdout};

use anyhow::{bail, ensure};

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
    match command {
        _ if folder.database().exists() => {}
        Command::Add { .. } => eprintln!("Making a new database at {}", folder.database().display()),
        Command::List => {
            eprintln!("No accounts: {}", FolderError::NoDatabase(folder.database()));
            return Ok(());
        }
        _ => bail!(FolderError::NoDatabase(folder.database())),
    }
    let service = Service::new(folder.open().await?, settings.service());
    match command {
        Command::List => {
            for account in service.store.accounts().await? {
                let role = if account.player.is_admin { "\tadmin" } else { "" };
                writeln!(stdout(), "{}{role}", account.player.name.unwrap_or_default())?;
            }
        }
        Command::Add { name } => {
            service.create_account(&name.parse()?, read_password()?).await?;
            eprintln!("Added {name}");
        }
        Command::ResetPassword { name } => {
            service.set_password(service.account_named(&name).await?.id, read_password()?).await?;
            eprintln!("{name} has the new password, and is signed out everywhere");
        }
        Command::MakeAdmin { name } => {
            service.store.make_admin(service.account_named(&name).await?.id).await?;
            eprintln!("{name} is an admin");
        }
        Command::Delete { name } => {
            service.delete_account(service.account_named(&name).await?.id).await?;
            eprintln!("Deleted {name}");
        }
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
