use super::{Error, Result, Service, Topic, now};
use crate::domain::{ChatLine, ChatText, Game, PlayerId, Refusal};

impl Service {
    pub async fn say(&self, game: &Game, author: PlayerId, text: &ChatText) -> Result<()> {
        game.color_of(author).ok_or(Refusal::NoSeat)?;
        if !game.has_two_players() {
            return Err(Refusal::NobodyToAsk.into());
        }
        self.rates.chat.charge(&author)?;
        if !self.store.add_chat_line(game.id, author, text, now()).await? {
            return Err(Error::ChatFull);
        }
        self.hub.publish(Topic::Chat(game.id));
        Ok(())
    }

    /// Nothing for a spectator, and only their own lines for a player who has muted the chat.
    pub async fn chat_for(&self, game: &Game, reader: PlayerId) -> Result<Vec<ChatLine>> {
        let Some(color) = game.color_of(reader) else { return Ok(Vec::new()) };
        let mut lines = self.store.chat(game.id).await?;
        lines.retain(|line| line.author == reader || !game.conduct[color].muted);
        Ok(lines)
    }
}
