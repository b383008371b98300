use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};

use super::{Answer, RequestError};

/// A link as an SVG image.
pub fn qr_code(link: &str) -> Answer {
    let code = QRBuilder::new(link).ecl(ECL::L).build().map_err(|_| RequestError::NoSuchPage)?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], SvgBuilder::default().to_str(&code)).into_response())
}
