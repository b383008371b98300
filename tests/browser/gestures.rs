//! Real touches and keys on the board.

use fantoccini::key::Key;
use reversi_rules::Square;
use serde_json::{Value, json};

use crate::chromium::Browser;

pub fn square(name: &str) -> String {
    format!("#board [value={name}]")
}

impl Browser {
    async fn centre(&self, selector: &str) -> Value {
        let centre = "((r) => ({x: r.x + r.width / 2, y: r.y + r.height / 2}))";
        self.eval(&format!("{centre}($({selector:?}).getBoundingClientRect())")).await
    }

    async fn touch(&self, kind: &str, points: Vec<Value>) {
        self.devtools("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points})).await;
    }

    pub async fn press(&self, selector: &str) {
        self.touch("touchStart", vec![self.centre(selector).await]).await;
    }

    pub async fn slide_to(&self, selector: &str) {
        self.touch("touchMove", vec![self.centre(selector).await]).await;
    }

    pub async fn lift(&self) {
        self.touch("touchEnd", vec![]).await;
    }

    pub async fn tap(&self, name: &str) {
        self.press(&square(name)).await;
        self.lift().await;
    }

    /// The taps bear their own times, so that they are a double tap on a machine of any speed.
    pub async fn double_tap(&self, selector: &str) {
        self.until_still().await;
        let point = self.centre(selector).await;
        let start = self.eval("Date.now() / 1000").await.as_f64().unwrap();
        for (kind, after) in
            [("touchStart", 0.0), ("touchEnd", 0.05), ("touchStart", 0.2), ("touchEnd", 0.25)]
        {
            let points = if kind == "touchStart" { json!([point]) } else { json!([]) };
            let touch = json!({"type": kind, "touchPoints": points, "timestamp": start + after});
            self.devtools("Input.dispatchTouchEvent", touch).await;
            self.until_still().await;
        }
    }

    pub async fn key(&self, key: Key) {
        self.client.active_element().await.unwrap().send_keys(&key).await.unwrap();
    }

    /// Walks from the focused square with the arrow keys, and presses Enter.
    pub async fn play_by_keys(&self, name: &str) {
        let focused = self.eval("document.activeElement.value").await;
        let (from, to): (Square, Square) =
            (focused.as_str().unwrap().parse().unwrap(), name.parse().unwrap());
        let across = if to.column() > from.column() { Key::Right } else { Key::Left };
        let down = if to.row() > from.row() { Key::Down } else { Key::Up };
        let mut keys = across.repeat(from.column().abs_diff(to.column()).into());
        keys += &down.repeat(from.row().abs_diff(to.row()).into());
        keys += &Key::Enter;
        self.client.active_element().await.unwrap().send_keys(&keys).await.unwrap();
    }

    /// Waits for the viewer's turn and names a legal square, or nothing once the game is over.
    pub async fn next_move(&self) -> Option<String> {
        self.until("!$('[data-local-pending]') && ($('[data-legal]') || $('#results'))").await;
        self.eval("$('[data-legal]')?.value ?? null").await.as_str().map(String::from)
    }

    pub async fn until_moves(&self, transcript: &str) {
        self.until(&format!("$('#game').dataset.moves === {transcript:?}")).await;
    }
}
