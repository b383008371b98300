use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::PlayerId;
use crate::platform::http::{RequestError, paths};

paths! {
    LoginPath = "/login";
    LogoutPath = "/logout";
    RegisterPath = "/register";
    SetupPath = "/setup";
    ResetPath = "/reset";
    PreferencesPath = "/settings";
    AccountPath = "/account";
    PasswordPath = "/account/password";
    LogoutEverywherePath = "/account/logout-everywhere";
    /// Served by the site, which knows what every feature stores.
    PersonalDataPath = "/account/export";
    DeleteAccountPath = "/account/delete";
    AdminPath = "/admin";
    InvitationsPath = "/admin/invitations";
    WithdrawInvitationsPath = "/admin/invitations/withdraw";
    AdminResetPath(PlayerId, RequestError) = "/admin/users/{player}/reset";
    AdminDeviceLinkPath(PlayerId, RequestError) = "/admin/users/{player}/device-link";
    AdminGuestsPath = "/admin/guests";
    DeviceLinkPath = "/device-link";
    DeviceLinkQrCodePath = "/device-link/qr.svg";
    AdminDeletePath(PlayerId, RequestError) = "/admin/users/{player}/delete";
}

/// Where a device link leads.
#[derive(TypedPath, Deserialize)]
#[typed_path("/continue/{token}", rejection(RequestError))]
pub struct ContinuePath(pub String);
