use crate::platform::http::paths;

paths! {
    HomeEventsPath = "/events";
}
