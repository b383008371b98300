use reqwest::header::HeaderMap;
use scraper::{ElementRef, Html, Selector};

/// An answer, or the data of an event.
pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    html: Html,
}

impl Page {
    pub fn new(status: u16, headers: HeaderMap, body: String) -> Self {
        Self { status, headers, html: Html::parse_document(&body), body }
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn redirect(&self) -> String {
        assert_eq!(self.status, 303, "{}", self.text("body"));
        self.header("location").into()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.text("body"));
        assert!(self.text("body").contains(words), "no “{words}” in {}", self.text("body"));
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.html.select(&Selector::parse(selector).unwrap()).collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        let Some(element) = self.all(selector).first().copied() else {
            panic!("no {selector} in {}", self.html.root_element().text().collect::<Vec<_>>().join(" "));
        };
        element.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.all(selector).iter().filter_map(|element| element.attr(name)).map(String::from).collect()
    }

    /// A `data-` attribute of `#game`, or nothing.
    #[track_caller]
    pub fn game(&self, name: &str) -> String {
        assert!(self.has("#game"), "no game in {}", self.body);
        self.attributes("#game", &format!("data-{name}")).concat()
    }

    pub fn legal_moves(&self) -> Vec<String> {
        self.attributes("#board [data-legal]", "value")
    }

    /// All eight statistics under an element, in the order shown.
    pub fn tally(&self, selector: &str) -> String {
        let stats = ["games", "wins", "losses", "draws", "win-rate", "streak", "best-streak", "biggest-win"];
        stats.map(|stat| self.text(&format!("{selector} [data-stat={stat}]"))).join(" ")
    }
}
