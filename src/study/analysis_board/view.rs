use askama::Template;
use askama::filters::HtmlSafe;
use askama_web::WebTemplate;
use reversi_rules::{Position, Record, Square};

use super::move_list::{self, Item};
use super::{BoardState, Edit, Source, Subject};
use crate::accounts::Visit;
use crate::platform::http::{FormId, Link};
use crate::platform::{Words, t};
use crate::play::GameSummary;
use crate::play::paths::{GamesPath, ReviewPath};
use crate::play::views::{Board, Mark, Narrator, opening_name};
use crate::study::annotations::transcript;
use crate::study::deepening::EnginePanel;
use crate::study::paths::{
    AnalysisPath, DiagramPngPath, DiagramSvgPath, EditorPath, RemoveStudyPath, StudiesPath, StudyExportPath,
    StudyPath,
};
use crate::study::studies::{LONGEST_COMMENT, LONGEST_TITLE, SavedStudy};

/// The element `#analysis`.
#[derive(Template, WebTemplate)]
#[template(path = "study/analysis.html")]
pub(super) struct BoardView {
    pub visit: Visit,
    pub state: BoardState,
}

impl HtmlSafe for BoardView {}

/// As the field `position` has it, which is left out for the usual start.
pub(super) fn start_field(start: Position) -> String {
    if start == Position::START { String::new() } else { start.to_string() }
}

impl BoardView {
    fn words(&self) -> Words {
        self.visit.client.words
    }

    fn record(&self) -> &Record {
        &self.state.workspace.record
    }

    pub fn study(&self) -> Option<&SavedStudy> {
        if let Subject::Study(saved) = &self.state.subject { Some(saved) } else { None }
    }

    fn own_study(&self) -> Option<&SavedStudy> {
        self.study().filter(|saved| Some(saved.player) == self.visit.player_id())
    }

    fn game(&self) -> Option<&GameSummary> {
        if let Subject::Game(reviewed) = &self.state.subject { Some(&reviewed.0) } else { None }
    }

    pub fn title(&self) -> String {
        match &self.state.subject {
            Subject::Nothing => t!(self.words(), "analysis"),
            Subject::Game(reviewed) => {
                Narrator::new(self.words(), &reviewed.0, self.visit.player_id()).title()
            }
            Subject::Study(saved) => saved.title.clone(),
        }
    }

    fn path(&self) -> String {
        let urls = &self.visit.client.urls;
        self.study().map_or_else(|| urls.to(AnalysisPath), |saved| urls.to(StudyPath(saved.id)))
    }

    /// All that says where the board stands. Those that are empty are left out, except for `moves`.
    fn fields(&self) -> Vec<(&'static str, String)> {
        let BoardState { subject, workspace, query, .. } = &self.state;
        let is_scratch = matches!(subject, Subject::Nothing);
        let mut fields = vec![
            ("game", self.game().map(|game| game.id.to_string()).unwrap_or_default()),
            ("position", if is_scratch { start_field(self.record().start()) } else { String::new() }),
            ("moves", self.record().to_string()),
            ("lines", workspace.unstored_lines()),
            ("turned", if query.turned { "true".into() } else { String::new() }),
            ("source", query.source.map(|source| source.to_string()).unwrap_or_default()),
        ];
        fields.retain(|(name, value)| *name == "moves" || !value.is_empty());
        fields
    }

    /// With one field changed.
    fn address_with(&self, changed: &str, value: &str) -> String {
        let mut fields = self.fields();
        fields.retain(|(name, _)| *name != changed);
        let mut query = url::form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(fields).extend_pairs([(changed, value)].into_iter().filter(|_| !value.is_empty()));
        format!("{}?{}", self.path(), query.finish())
    }

    fn address(&self) -> String {
        self.address_with("", "")
    }

    fn turned_address(&self) -> String {
        self.address_with("turned", if self.state.query.turned { "" } else { "true" })
    }

    fn board(&self) -> Board {
        let (position, latest) = (self.record().position(), self.record().moves().last().copied());
        let mut board = Board::new(self.words(), position, position.legal_moves(), latest);
        self.state.findings.iter().for_each(|findings| findings.show_on(&mut board));
        board.marks.push((
            Mark::Played,
            self.state.workspace.here().branches.iter().map(|&(square, _)| square).collect(),
        ));
        board.is_turned = self.state.query.turned;
        board
    }

    fn engine(&self) -> Option<EnginePanel<'_>> {
        let findings = self.state.findings.as_ref()?;
        Some(EnginePanel {
            words: self.words(),
            findings,
            asked: self.state.query.deepen,
            address: self.address(),
        })
    }

    /// Who is to move, or how the game ended.
    fn standing(&self) -> String {
        let (words, position) = (self.words(), self.record().position());
        let passer = self.record().plies().last().filter(|ply| ply.forces_pass()).map(|ply| !ply.color());
        match passer {
            _ if position.is_over() => {
                t!(words, "analysis-over", black = position.counts().black, white = position.counts().white)
            }
            Some(passer) => t!(words, "analysis-passed", color = passer),
            None => t!(words, "puzzle-to-move", color = position.turn()),
        }
    }

    fn opening(&self) -> Option<String> {
        opening_name(self.words(), self.record())
    }

    /// The first, previous, next and last positions of the line, as `go` has them.
    fn steps(&self) -> [(&'static str, String, Option<String>); 4] {
        let (words, line) = (self.words(), self.record().moves());
        let onward = [line, &self.state.workspace.here().main_line()].concat();
        let go = |length: usize| {
            let moves: &[Square] = onward.get(..length).filter(|_| length != line.len())?;
            Some(if moves.is_empty() { "-".into() } else { transcript(moves) })
        };
        [
            ("first", t!(words, "first-position"), go(0)),
            ("previous", t!(words, "previous-move"), go(line.len().saturating_sub(1))),
            ("next", t!(words, "next-move"), go(line.len() + 1)),
            ("last", t!(words, "last-position"), go(onward.len())),
        ]
    }

    fn items(&self) -> Vec<Item<'_>> {
        move_list::items(&Record::new(self.record().start()), &self.state.workspace.tree)
    }

    /// Each with its value and its label.
    fn edits(&self) -> Vec<(&'static str, String)> {
        let edits = [
            (Edit::Promote, "promote", t!(self.words(), "make-main-line")),
            (Edit::Remove, "remove", t!(self.words(), "remove-from-here")),
        ];
        let allowed = edits
            .into_iter()
            .filter(|(edit, ..)| self.state.workspace.allows(*edit, self.own_study().is_some()));
        allowed.map(|(_, value, label)| (value, label)).collect()
    }

    /// A game of the explorer's, opened at this position.
    fn explored_game(&self, game: &GameSummary) -> (Link, String) {
        let (narrator, wanted) =
            (Narrator::new(self.words(), game, self.visit.player_id()), self.record().position().canonical());
        let before = game.record.plies().take_while(|ply| ply.before.canonical() != wanted).count();
        let fields = [("game", game.id.to_string()), ("moves", transcript(&game.record.moves()[..before]))];
        let address = self
            .visit
            .client
            .urls
            .with_all(AnalysisPath, &fields.each_ref().map(|(name, value)| (*name, value.as_str())));
        let date = game.tags.as_ref().map(|tags| tags.date.as_str()).filter(|date| !date.is_empty());
        let detail =
            [narrator.count()].into_iter().chain(date.map(String::from)).collect::<Vec<_>>().join(" · ");
        (Link { address, label: narrator.title(), ..Link::default() }, detail)
    }

    fn all_games_address(&self, source: Source) -> String {
        let position = self.record().position().to_string();
        self.visit.client.urls.with_all(GamesPath, &[("show", &source.to_string()), ("position", &position)])
    }

    fn review_address(&self) -> Option<String> {
        let game = self.game()?;
        let shared =
            game.record.moves().iter().zip(self.record().moves()).take_while(|(a, b)| a == b).count();
        Some(self.visit.client.urls.with(ReviewPath(game.id), "move", shared))
    }

    fn editor_address(&self) -> String {
        self.visit.client.urls.with_all(EditorPath, &[("position", &start_field(self.record().position()))])
    }

    /// Each diagram that can be downloaded: what it shows, and its addresses as SVG and as PNG.
    fn diagrams(&self) -> Vec<(String, [String; 2])> {
        let (urls, record) = (&self.visit.client.urls, self.record());
        let addresses = |start, moves: &str| {
            let fields = [("position", start_field(start)), ("moves", moves.into())];
            let fields = fields.each_ref().map(|(name, value)| (*name, value.as_str()));
            [urls.with_all(DiagramSvgPath, &fields), urls.with_all(DiagramPngPath, &fields)]
        };
        let line = transcript(&[record.moves(), &self.state.workspace.here().main_line()].concat());
        let numbered = (!line.is_empty())
            .then(|| (t!(self.words(), "diagram-of-line"), addresses(record.start(), &line)));
        [(t!(self.words(), "diagram-of-position"), addresses(record.position(), ""))]
            .into_iter()
            .chain(numbered)
            .collect()
    }
}
