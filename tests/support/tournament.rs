use super::{Page, User};

/// A tournament, with the person who runs it.
pub struct Tournament {
    pub organiser: User,
    pub address: String,
}

impl Tournament {
    /// `fields` are beside those of a Swiss online, or in their place.
    pub async fn create(organiser: &User, fields: &[(&str, &str)]) -> Self {
        let usual = [("name", "Club night"), ("system", "swiss"), ("venue", "online")];
        let address = organiser.post("/tournaments", &[&usual, fields].concat()).await.redirect();
        Self { organiser: organiser.clone(), address }
    }

    pub async fn over_the_board(organiser: &User, names: &str, fields: &[(&str, &str)]) -> Self {
        let tournament = Self::create(organiser, &[&[("venue", "board")], fields].concat()).await;
        tournament.post("players", &[("name", names)]).await.redirect();
        tournament
    }

    pub fn route(&self, action: &str) -> String {
        format!("{}/{action}", self.address)
    }

    pub async fn post(&self, action: &str, fields: &[(&str, &str)]) -> Page {
        self.organiser.post(&self.route(action), fields).await
    }

    pub async fn page(&self) -> Page {
        self.organiser.get(&self.address).await
    }

    pub async fn join(&self, user: &User, name: &str) -> Page {
        user.post(&self.route("join"), &[("name", name)]).await
    }

    pub async fn pair(&self) {
        self.post("rounds", &[]).await.redirect();
    }

    pub async fn set_result(&self, round: usize, board: usize, black: &str, white: &str) -> Page {
        let place = [("round", &*round.to_string()), ("board", &board.to_string())];
        self.post("results", &[&place[..], &[("black", black), ("white", white)]].concat()).await
    }

    /// The address of the game that the user has to play.
    pub async fn game_of(&self, user: &User) -> Option<String> {
        user.get(&self.address).await.attributes("#own-game", "href").pop()
    }

    /// Its rows, without the header.
    pub async fn file(&self, name: &str) -> Vec<Vec<String>> {
        let text = self.organiser.get(&self.route(name)).await.body;
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
    }

    /// Each one's name and points, with the first place first.
    pub async fn standings(&self) -> Vec<String> {
        self.file("standings.csv").await.iter().map(|row| format!("{} {}", row[1], row[2])).collect()
    }
}
