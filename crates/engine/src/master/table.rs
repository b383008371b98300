//! The transposition table.

use bytemuck::{Pod, Zeroable};
use memmap2::MmapMut;

use super::board::Board;

pub(super) const NO_MOVE: u32 = 64;
pub(super) const UNBOUNDED: i32 = 1000;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    check: u64,
    pub lower: i16,
    pub upper: i16,
    pub depth: u8,
    /// Which of the ever less selective passes gave the bounds.
    pub certainty: u8,
    pub best: u8,
    age: u8,
}

/// One cache line.
type Bucket = [Entry; 4];

#[derive(Clone, Copy)]
pub(super) struct Key {
    bucket: usize,
    /// Hashed apart from the bucket, so that all 64 bits tell two positions apart.
    check: u64,
}

/// What a search of one position found.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub lower: i32,
    pub upper: i32,
    pub depth: i32,
    pub certainty: u8,
    pub best: u32,
}

/// Straight from the system: aligned, zeroed only as it is touched, and really freed on drop.
pub(super) fn zeroed_pages(bytes: usize) -> MmapMut {
    MmapMut::map_anon(bytes).unwrap_or_else(|error| panic!("no memory for a search: {error}"))
}

pub(super) struct Memory {
    pages: MmapMut,
    age: u8,
}

pub(super) struct Table<'a> {
    buckets: &'a mut [Bucket],
    age: u8,
}

impl Memory {
    /// `bytes` is a power of two.
    pub fn new(bytes: usize) -> Self {
        let pages = zeroed_pages(bytes);
        // Probes land all over the table, so small pages would miss the TLB every time.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Self { pages, age: 0 }
    }

    pub fn forget(&mut self) {
        self.pages.fill(0);
        self.age = 0;
    }

    /// The table for a new search, in which older entries are the first to be replaced.
    pub fn table(&mut self) -> Table<'_> {
        self.age = self.age.wrapping_add(1);
        Table { buckets: bytemuck::cast_slice_mut(&mut self.pages), age: self.age }
    }
}

#[inline(always)]
pub(super) fn mix(first: u64, second: u64) -> u64 {
    let fold = |value: u64, odd: u64| {
        let product = u128::from(value) * u128::from(odd);
        product as u64 ^ (product >> 64) as u64
    };
    fold(fold(first, 0xd6e8_feb8_6659_fd93) ^ second, 0xa3b1_9535_4a39_b70d)
}

impl Table<'_> {
    #[inline(always)]
    pub fn key(&self, board: Board) -> Key {
        let bucket = mix(board.own, board.other) as usize & (self.buckets.len() - 1);
        Key { bucket, check: mix(board.other, board.own) }
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[key.bucket]
    }

    #[inline(always)]
    pub fn probe(&self, key: Key) -> Option<Entry> {
        self.bucket(key).iter().find(|entry| entry.check == key.check).copied()
    }

    #[inline(always)]
    pub fn store(&mut self, key: Key, found: Finding) {
        let (age, bucket) = (self.age, &mut self.buckets[key.bucket]);
        let mut new = Entry {
            check: key.check,
            lower: found.lower as i16,
            upper: found.upper as i16,
            depth: found.depth as u8,
            certainty: found.certainty,
            best: found.best as u8,
            age,
        };
        if let Some(old) = bucket.iter_mut().find(|entry| entry.check == key.check) {
            old.age = age;
            if (new.depth, new.certainty) < (old.depth, old.certainty) {
                return;
            }
            if (new.depth, new.certainty) == (old.depth, old.certainty)
                && new.lower <= old.upper
                && old.lower <= new.upper
            {
                (new.lower, new.upper) = (new.lower.max(old.lower), new.upper.min(old.upper));
            }
            *old = Entry { best: if found.best == NO_MOVE { old.best } else { new.best }, ..new };
        } else if let Some(least) =
            bucket.iter_mut().min_by_key(|entry| u32::from(entry.age == age) << 8 | u32::from(entry.depth))
        {
            *least = new;
        }
    }
}
