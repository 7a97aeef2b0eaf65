//! Memory for the solvers' hash tables.

use std::io;
use std::ops::Deref;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed words that threads share, on huge pages where the system has them.
///
/// The first word starts a cache line. A page costs neither time nor memory until it is touched.
pub struct TableMemory {
    map: MmapRaw,
    /// Bytes skipped so that the words start on a huge page.
    skipped: usize,
    words: usize,
}

impl TableMemory {
    /// Reserves `words` words, or fails if the system refuses that much.
    pub fn zeroed(words: usize) -> io::Result<Self> {
        let bytes = words
            .checked_mul(size_of::<AtomicU64>())
            .and_then(|bytes| bytes.checked_add(HUGE_PAGE))
            .ok_or(io::ErrorKind::OutOfMemory)?;
        let map = MmapRaw::from(MmapMut::map_anon(bytes)?);
        // A refusal only costs speed.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let skipped = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        Ok(Self {
            map,
            skipped,
            words,
        })
    }
}

impl Deref for TableMemory {
    type Target = [AtomicU64];

    #[inline(always)]
    fn deref(&self) -> &[AtomicU64] {
        // SAFETY: the map is writable, outlives the slice, and holds `words` aligned words after
        // `skipped`. Any bits are a valid atomic, and nothing reaches them but through this slice.
        unsafe {
            std::slice::from_raw_parts(self.map.as_mut_ptr().add(self.skipped).cast(), self.words)
        }
    }
}

/// Starts to bring `word`'s cache line in from memory.
#[inline(always)]
pub fn prefetch(word: &AtomicU64) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(word.as_ptr().cast_const().cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every ARM64 processor has this instruction, and it changes nothing.
    unsafe {
        std::arch::asm!(
            "prfm pldl1keep, [{}]",
            in(reg) word.as_ptr(),
            options(nostack, preserves_flags, readonly),
        );
    }
    #[cfg(not(any(target_arch = "aarch64", target_arch = "x86_64")))]
    let _ = word;
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering::Relaxed;

    use super::*;

    #[test]
    fn words_are_zeroed_aligned_and_writable() {
        let memory = TableMemory::zeroed(1000).unwrap();
        assert_eq!(memory.len(), 1000);
        assert_eq!(memory.as_ptr().addr() % HUGE_PAGE, 0);
        assert!(memory.iter().all(|word| word.load(Relaxed) == 0));
        prefetch(&memory[999]);
        memory[999].store(7, Relaxed);
        assert_eq!(memory[999].load(Relaxed), 7);
    }

    #[test]
    fn an_impossible_size_is_an_error() {
        assert!(TableMemory::zeroed(usize::MAX).is_err());
        assert!(TableMemory::zeroed(usize::MAX / 16).is_err());
    }
}
