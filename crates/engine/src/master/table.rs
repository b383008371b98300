//! The transposition table.

use bytemuck::{Pod, Zeroable};
use memmap2::MmapMut;

use super::board::Board;

pub(super) const NO_MOVE: u32 = 64;
pub(super) const INFINITY: i32 = 1000;

/// A [`TableEntry`] as it is stored, in 16 bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PackedEntry {
    signature: u64,
    pub lower: i16,
    pub upper: i16,
    pub depth: u8,
    /// The selectivity of the search that gave the bounds. A higher level is more certain.
    pub selectivity: u8,
    pub best: u8,
    age: u8,
}

impl PackedEntry {
    /// The lowest is replaced first: an empty entry, then one of an earlier search, then the shallowest.
    #[inline(always)]
    fn priority(&self, age: u8, generation: u8) -> u32 {
        u32::from(self.signature as u8 == generation)
            * (u32::from(self.age == age) << 8 | u32::from(self.depth))
    }
}

/// One cache line.
type Bucket = [PackedEntry; 4];

#[derive(Clone, Copy)]
pub(super) struct Key {
    bucket: usize,
    /// A hash that is independent of the bucket's, with the table's generation as its lowest byte.
    signature: u64,
}

/// The bounds on a position's score that one search proved, and its best move.
#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    pub lower: i32,
    pub upper: i32,
    pub depth: i32,
    pub selectivity: u8,
    pub best: u32,
}

/// Straight from the system: aligned, zeroed only as it is touched, and really freed on drop.
pub(super) fn zeroed_pages(bytes: usize) -> MmapMut {
    MmapMut::map_anon(bytes).unwrap_or_else(|error| panic!("no memory for a search: {error}"))
}

pub(super) struct TableStorage {
    pages: MmapMut,
    /// Counts searches.
    age: u8,
    /// Changes whenever the table is forgotten. An entry of another generation counts as empty.
    generation: u8,
}

pub(super) struct TranspositionTable<'a> {
    buckets: &'a mut [Bucket],
    age: u8,
    generation: u8,
}

impl TableStorage {
    /// `bytes` is a power of two.
    pub fn new(bytes: usize) -> Self {
        let pages = zeroed_pages(bytes);
        // Probes land all over the table, so small pages would miss the TLB every time.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Self { pages, age: 0, generation: 1 }
    }

    /// Clearing takes longer than a small search, so it waits until the generations run out.
    pub fn forget(&mut self) {
        if self.generation == u8::MAX {
            self.pages.fill(0);
            self.generation = 0;
        }
        self.generation += 1;
        self.age = 0;
    }

    /// The table for a new search, in which older entries are the first to be replaced.
    pub fn table(&mut self) -> TranspositionTable<'_> {
        self.age = self.age.wrapping_add(1);
        TranspositionTable {
            buckets: bytemuck::cast_slice_mut(&mut self.pages),
            age: self.age,
            generation: self.generation,
        }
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

impl TranspositionTable<'_> {
    #[inline(always)]
    pub fn key(&self, board: Board) -> Key {
        let bucket = mix(board.own, board.other) as usize & (self.buckets.len() - 1);
        Key { bucket, signature: mix(board.other, board.own) << 8 | u64::from(self.generation) }
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[key.bucket]
    }

    #[inline(always)]
    pub fn probe(&self, key: Key) -> Option<PackedEntry> {
        self.bucket(key).iter().find(|entry| entry.signature == key.signature).copied()
    }

    #[inline(always)]
    pub fn store(&mut self, key: Key, result: TableEntry) {
        let (age, generation, bucket) = (self.age, self.generation, &mut self.buckets[key.bucket]);
        let mut new = PackedEntry {
            signature: key.signature,
            lower: result.lower as i16,
            upper: result.upper as i16,
            depth: result.depth as u8,
            selectivity: result.selectivity,
            best: result.best as u8,
            age,
        };
        if let Some(old) = bucket.iter_mut().find(|entry| entry.signature == key.signature) {
            old.age = age;
            if (new.depth, new.selectivity) < (old.depth, old.selectivity) {
                return;
            }
            if (new.depth, new.selectivity) == (old.depth, old.selectivity)
                && new.lower <= old.upper
                && old.lower <= new.upper
            {
                (new.lower, new.upper) = (new.lower.max(old.lower), new.upper.min(old.upper));
            }
            *old = PackedEntry { best: if result.best == NO_MOVE { old.best } else { new.best }, ..new };
        } else if let Some(least) = bucket.iter_mut().min_by_key(|entry| entry.priority(age, generation)) {
            *least = new;
        }
    }
}
