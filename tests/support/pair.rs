use super::{TestApp, User};

/// Two people and their game.
pub struct Pair {
    pub black: User,
    pub white: User,
    pub game: String,
}

impl Pair {
    pub async fn of_guests(app: &TestApp, clock: &str) -> Self {
        Self::start(app.visitor(), app.visitor(), clock).await
    }

    pub async fn start(black: User, white: User, clock: &str) -> Self {
        let game = black.challenge(clock).await;
        white.join(&game).await.redirect();
        Self { black, white, game }
    }

    /// Each move is made by whoever's turn it is.
    pub async fn after(self, transcript: &str) -> Self {
        for at in (0..transcript.len()).step_by(2) {
            let mover = if self.state("turn").await == "black" { &self.black } else { &self.white };
            mover.play(&self.game, &transcript[at..at + 2]).await.redirect();
        }
        self
    }

    pub async fn state(&self, attribute: &str) -> String {
        self.black.get(&self.game).await.game(attribute)
    }

    pub fn route(&self, action: &str) -> String {
        format!("{}/{action}", self.game)
    }

    /// Black's and then White's.
    pub async fn records(&self) -> [String; 2] {
        [self.black.get("/stats").await.tally("#people"), self.white.get("/stats").await.tally("#people")]
    }
}
