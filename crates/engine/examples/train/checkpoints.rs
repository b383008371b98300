//! The folder in which a run keeps its work, so that it can be stopped and go on.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bytemuck::Pod;

use crate::samples::Sample;

pub struct Checkpoints(pub PathBuf);

/// A file that holds one `T` as it lies in memory.
pub fn read<T: Pod>(file: &Path) -> Result<Box<T>> {
    let mut value: Box<T> = bytemuck::zeroed_box();
    fs::File::open(file)
        .and_then(|mut file| file.read_exact(bytemuck::bytes_of_mut(&mut *value)))
        .with_context(|| format!("cannot read {}", file.display()))?;
    Ok(value)
}

/// Writes all of it or, if the run is stopped, nothing.
pub fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    let partial = file.with_extension("partial");
    fs::File::create(&partial)
        .and_then(|mut new| new.write_all(bytes).and_then(|()| new.sync_all()))
        .and_then(|()| fs::rename(&partial, file))
        .with_context(|| format!("cannot write {}", file.display()))
}

impl Checkpoints {
    /// The files whose names end in `.{kind}`, the oldest first.
    fn files(&self, kind: &str) -> Result<Vec<PathBuf>> {
        fs::create_dir_all(&self.0).with_context(|| format!("cannot make {}", self.0.display()))?;
        let mut files = fs::read_dir(&self.0)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == kind));
        files.sort();
        Ok(files)
    }

    /// How many files of a kind there are, which is also the number of the next.
    pub fn count(&self, kind: &str) -> Result<u64> {
        Ok(self.files(kind)?.len() as u64)
    }

    pub fn add(&self, kind: &str, bytes: &[u8]) -> Result<()> {
        write(&self.0.join(format!("{:05}.{kind}", self.count(kind)?)), bytes)
    }

    pub fn latest<T: Pod>(&self, kind: &str) -> Result<Option<Box<T>>> {
        self.files(kind)?.last().map(|file| read(file)).transpose()
    }

    /// The newest first, and no more than `most`.
    pub fn latest_samples(&self, most: usize) -> Result<Vec<Sample>> {
        let mut samples = Vec::new();
        for file in self.files("games")?.iter().rev() {
            if samples.len() >= most {
                break;
            }
            let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
            samples
                .extend(bytes.chunks_exact(size_of::<Sample>()).map(bytemuck::pod_read_unaligned::<Sample>));
        }
        samples.truncate(most);
        Ok(samples)
    }
}
