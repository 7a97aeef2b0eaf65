//! Remembers searched boards. Each slot holds a whole key of two words, so it is not mistaken.

#[derive(Clone, Copy)]
pub struct Entry {
    pub lower: i16,
    pub upper: i16,
    /// [`Entry::PROVED`] if no line ended in an estimate.
    pub depth: u16,
    /// The best move's `Child::id`.
    pub best: u16,
}

impl Entry {
    pub const PROVED: u16 = u16::MAX;
}

pub struct TranspositionTable {
    /// Plain words, so that the system hands over zeroed pages only as they are used.
    slots: Vec<[u64; 3]>,
    bits: u32,
}

impl TranspositionTable {
    /// A table of `1 << bits` slots.
    pub fn new(bits: u32) -> Self {
        Self {
            slots: vec![[0; 3]; 1 << bits],
            bits,
        }
    }

    /// The largest table that fits in `megabytes`, or else an error if the system refuses it.
    pub fn within(megabytes: usize) -> std::io::Result<Self> {
        let bits = (megabytes.max(1).saturating_mul(1 << 20) / size_of::<[u64; 3]>()).ilog2();
        // `vec!` would abort the program.
        Vec::<[u64; 3]>::new().try_reserve_exact(1 << bits)?;
        Ok(Self::new(bits))
    }

    #[inline]
    fn index(&self, key: [u64; 2]) -> usize {
        let mixed = key[0].wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ key[1];
        (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - self.bits)) as usize
    }

    #[inline]
    pub fn get(&self, key: [u64; 2]) -> Option<Entry> {
        let [first, second, data] = self.slots[self.index(key)];
        ([first, second] == key && data != 0).then_some(Entry {
            lower: data as i16,
            upper: (data >> 16) as i16,
            depth: (data >> 32) as u16,
            best: (data >> 48) as u16,
        })
    }

    #[inline]
    pub fn set(&mut self, key: [u64; 2], entry: Entry) {
        let data = u64::from(entry.lower as u16)
            | u64::from(entry.upper as u16) << 16
            | u64::from(entry.depth) << 32
            | u64::from(entry.best) << 48;
        let index = self.index(key);
        self.slots[index] = [key[0], key[1], data];
    }
}
