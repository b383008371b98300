use crate::platform::http::paths;

paths! {
    NoticesPath = "/notices";
    NoticeEventsPath = "/notices/events";
    MarkReadPath = "/notices/read";
    NoticeSettingsPath = "/notices/settings";
    PushPath = "/notices/push";
    RemovePushPath = "/notices/push/remove";
    NtfyPath = "/notices/ntfy";
    NtfyTestPath = "/notices/ntfy/test";
    NtfyQrCodePath = "/notices/ntfy/qr.svg";
    /// Served by the site. A service worker can act only on addresses beside and below its own.
    ServiceWorkerPath = "/service-worker.js";
}
