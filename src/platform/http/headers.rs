use axum::http::HeaderValue;
use axum::response::Response;

const DEFAULTS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    // `no-referrer` would turn `Origin` into `null`, and on plain HTTP the cross-site check needs it.
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn add_security_headers(mut response: Response) -> Response {
    for (name, value) in DEFAULTS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
