//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable, must_cast};
use memmap2::MmapMut;
use zerocopy::FromBytes;

use super::board::Board;

pub(super) const NO_MOVE: u32 = 64;
pub(super) const INFINITY: i32 = 1000;
const HUGE_PAGE_BYTES: usize = 2 << 20;

/// The bounds on a position's score that one search proved, and its best move.
#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    pub lower: i32,
    pub upper: i32,
    pub depth: i32,
    /// The selectivity of the search that gave the bounds. A higher level is more certain.
    pub selectivity: u8,
    pub best: u32,
}

impl TableEntry {
    #[inline(always)]
    pub fn best(self) -> Option<u32> {
        (self.best != NO_MOVE).then_some(self.best)
    }

    /// What is known of a position once a `new` search has ended.
    #[inline(always)]
    fn updated(self, mut new: Self) -> Self {
        let (effort, new_effort) = ((self.depth, self.selectivity), (new.depth, new.selectivity));
        if new_effort < effort {
            return self;
        }
        if new_effort == effort && new.lower <= self.upper && self.lower <= new.upper {
            new.upper = new.upper.min(self.upper);
            if self.lower > new.lower {
                (new.lower, new.best) = (self.lower, self.best);
            }
        }
        Self { best: new.best().unwrap_or(self.best), ..new }
    }
}

/// A [`TableEntry`] in one word, with the number of the search that last stored it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct PackedEntry {
    lower: i16,
    upper: i16,
    depth: u8,
    selectivity: u8,
    best: u8,
    age: u8,
}

impl PackedEntry {
    #[inline(always)]
    fn new(TableEntry { lower, upper, depth, selectivity, best }: TableEntry, age: u8) -> Self {
        Self {
            lower: lower as i16,
            upper: upper as i16,
            depth: depth as u8,
            selectivity,
            best: best as u8,
            age,
        }
    }

    #[inline(always)]
    fn unpacked(self) -> TableEntry {
        let Self { lower, upper, depth, selectivity, best, .. } = self;
        TableEntry {
            lower: lower.into(),
            upper: upper.into(),
            depth: depth.into(),
            selectivity,
            best: best.into(),
        }
    }
}

/// An entry, and its position's signature XORed with it. If the two words come from different threads'
/// writes, the signature matches no position.
type Slot = [AtomicU64; 2];
/// One cache line.
type Bucket = [Slot; 4];

#[inline(always)]
fn read([entry, check]: &Slot) -> (u64, PackedEntry) {
    let entry = entry.load(Relaxed);
    (check.load(Relaxed) ^ entry, must_cast(entry))
}

#[inline(always)]
fn write([entry, check]: &Slot, signature: u64, packed: PackedEntry) {
    let word: u64 = must_cast(packed);
    entry.store(word, Relaxed);
    check.store(signature ^ word, Relaxed);
}

#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub bucket: &'a Bucket,
    /// A hash that is independent of the bucket's, with the table's generation as its lowest byte.
    signature: u64,
}

/// Straight from the system: aligned, zeroed only as it is touched, and really freed on drop.
pub(super) fn try_zeroed_pages(bytes: usize) -> std::io::Result<MmapMut> {
    let pages = MmapMut::map_anon(bytes.checked_next_multiple_of(HUGE_PAGE_BYTES).unwrap_or(bytes))?;
    // Look-ups land all over them, so small pages would miss the TLB every time.
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Ok(pages)
}

pub(super) fn zeroed_pages(bytes: usize) -> MmapMut {
    try_zeroed_pages(bytes).unwrap_or_else(|error| panic!("no memory for a search: {error}"))
}

pub(super) struct TableStorage {
    pages: MmapMut,
    buckets: usize,
    /// Counts searches.
    age: u8,
    /// Changes whenever the table is forgotten. An entry of another generation counts as empty.
    generation: u8,
}

#[derive(Clone, Copy)]
pub(super) struct TranspositionTable<'a> {
    buckets: &'a [Bucket],
    age: u8,
    generation: u8,
}

impl TableStorage {
    pub fn new(bytes: usize) -> std::io::Result<Self> {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        Ok(Self { pages: try_zeroed_pages(buckets * size_of::<Bucket>())?, buckets, age: 0, generation: 1 })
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
        let buckets = <[Bucket]>::mut_from_bytes(&mut self.pages).expect("whole pages hold whole buckets");
        TranspositionTable { buckets: &buckets[..self.buckets], age: self.age, generation: self.generation }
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

impl<'a> TranspositionTable<'a> {
    #[inline(always)]
    pub fn key(&self, board: Board) -> Key<'a> {
        // Scales the hash to the table's length, which is quicker than a remainder.
        let bucket = (u128::from(mix(board.own, board.other)) * self.buckets.len() as u128) >> 64;
        Key {
            bucket: &self.buckets[bucket as usize],
            signature: mix(board.other, board.own) << 8 | u64::from(self.generation),
        }
    }

    #[inline(always)]
    pub fn probe(&self, key: Key<'_>) -> Option<TableEntry> {
        let found = key.bucket.iter().map(read).find(|&(signature, _)| signature == key.signature);
        found.map(|(_, entry)| entry.unpacked())
    }

    /// Replaces an empty entry if it can, or else one of an earlier search, or else the shallowest.
    #[inline(always)]
    pub fn store(&self, key: Key<'_>, new: TableEntry) {
        let (mut replaced, mut least_worth) = (&key.bucket[0], u32::MAX);
        for slot in key.bucket {
            let (signature, old) = read(slot);
            if signature == key.signature {
                return write(slot, signature, PackedEntry::new(old.unpacked().updated(new), self.age));
            }
            let worth = u32::from(signature as u8 == self.generation)
                * (u32::from(old.age == self.age) << 8 | u32::from(old.depth));
            if worth < least_worth {
                (replaced, least_worth) = (slot, worth);
            }
        }
        write(replaced, key.signature, PackedEntry::new(new, self.age));
    }
}
