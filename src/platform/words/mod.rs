//! All that a person reads on the site comes from the Fluent files under `locales/`, through [`t!`].

mod arguments;
mod per_language;
mod phrases;
mod pseudo;

use std::fmt;
use std::sync::LazyLock;

use askama::filters::HtmlSafe;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};

pub use self::arguments::{Argument, escaped};
pub use self::per_language::PerLanguage;

/// A message in the reader's language: `t!(words, "id", name = value)`. An unknown id fails the build.
macro_rules! t {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($words.loader(), $id $(, $name = $crate::platform::words::Argument::value(&($value)))*)
    };
}
pub(crate) use t;

/// As [`t!`], for a message that holds HTML. Its id ends in `-html`, and its arguments are escaped.
macro_rules! markup {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::platform::words::Markup(
            i18n_embed_fl::fl!($words.loader(), $id $(, $name = $crate::platform::words::escaped(&($value)))*)
        )
    };
}
pub(crate) use markup;

/// HTML that a template writes as it is.
#[derive(derive_more::Display)]
pub struct Markup(pub String);

impl HtmlSafe for Markup {}

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct LocaleFiles;

struct Language {
    tag: &'static str,
    loader: FluentLanguageLoader,
}

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language { tag: "en", loader: english_loader() });

static PSEUDO: LazyLock<Language> = LazyLock::new(|| {
    let loader = english_loader();
    loader.with_bundles_mut(|bundle| bundle.set_transform(Some(pseudo::widen)));
    Language { tag: pseudo::TAG, loader }
});

fn english_loader() -> FluentLanguageLoader {
    let loader = fluent_language_loader!();
    loader.load_fallback_language(&LocaleFiles).expect("the build has checked the English messages");
    // Isolation marks would end up in titles, attributes and exported files.
    loader.set_use_isolating(false);
    loader
}

/// One language's messages.
#[derive(Clone, Copy)]
pub struct Words(&'static Language);

impl Words {
    pub fn english() -> Self {
        Self(&ENGLISH)
    }

    /// Every language that people read the site in.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::english()].into_iter()
    }

    /// The language for a browser's `Accept-Language`.
    pub fn negotiate(accepted: &str) -> Self {
        if accepted.starts_with(pseudo::TAG) { Self(&PSEUDO) } else { Self::english() }
    }

    /// As `<html lang>` has it.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// For the macros.
    pub fn loader(self) -> &'static FluentLanguageLoader {
        &self.0.loader
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
