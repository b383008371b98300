use std::sync::Arc;

use parking_lot::Mutex;

use super::Words;

/// Text that is the same for every reader of a language, and is needed too often to be put together each time.
pub struct PerLanguage<T>(Mutex<Vec<(&'static str, Arc<T>)>>);

impl<T> PerLanguage<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn get(&self, words: Words, make: impl FnOnce() -> T) -> Arc<T> {
        let mut made = self.0.lock();
        if let Some((_, value)) = made.iter().find(|(tag, _)| *tag == words.tag()) {
            return value.clone();
        }
        let value = Arc::new(make());
        made.push((words.tag(), value.clone()));
        value
    }
}
