use askama::Template;
use askama_web::WebTemplate;

use crate::domain::Level;
use crate::web::page::Page;
use crate::web::views::Diagram;

#[derive(Template, WebTemplate)]
#[template(path = "help.html")]
pub struct Help {
    page: Page,
}

pub async fn show(page: Page) -> Help {
    Help { page }
}
