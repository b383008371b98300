//! What can be put into a message.

use askama::filters::{Html, escape};
use fluent_bundle::FluentValue;
use reversi_engine::Level;
use reversi_rules::{Color, Square};

use crate::platform::search::Difficulty;

/// Text is shown as it is, a number also picks a plural form, and a code such as `black` picks a variant.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        (**self).value()
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'static> {
                (*self).into()
            }
        }
    )+};
}
numbers!(u8, u32, u64, usize, i8, i32, i64, f64);

macro_rules! texts {
    ($($type:ty),+) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'static> {
                self.to_string().into()
            }
        }
    )+};
}
texts!(str, String, char, bool, Square, Color, Level, Difficulty);

/// An argument made safe for a message that holds HTML.
pub fn escaped(argument: &impl Argument) -> FluentValue<'static> {
    match argument.value() {
        FluentValue::String(text) => {
            let Ok(text) = escape(text, Html);
            text.to_string().into()
        }
        number => number,
    }
}
