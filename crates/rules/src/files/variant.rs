//! The signs of other rules that several formats share.

use super::{GameFault, OtherRules};

/// Discs added to one side's score. Zero changes nothing.
pub(super) fn check_komi(value: &str) -> Result<(), GameFault> {
    match value.trim().replace(',', ".").parse::<f32>() {
        Ok(discs) if discs != 0.0 => Err(GameFault::OtherRules(OtherRules::Komi)),
        _ => Ok(()),
    }
}

/// PlayStrategy names its variant only in the event, as in `Rated AntiOthello game`.
pub(super) fn check_event(event: &str) -> Result<(), GameFault> {
    let event = event.to_ascii_lowercase().replace('-', "");
    refuse_anti(["antiothello", "antireversi", "antiflipello"].iter().any(|name| event.contains(name)))
}

/// SGF's name for a set of rules. Any other name is taken for the usual rules.
pub(super) fn check_rules(name: &str) -> Result<(), GameFault> {
    refuse_anti(name.to_ascii_lowercase().starts_with("anti"))
}

pub(super) fn refuse_anti(is_anti: bool) -> Result<(), GameFault> {
    if is_anti { Err(GameFault::OtherRules(OtherRules::Anti)) } else { Ok(()) }
}
