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
    AdminDeletePath(PlayerId, RequestError) = "/admin/users/{player}/delete";
}
