//! A word as a set of numbers below 64.

/// From the lowest up.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The mask spares whoever indexes by a member the check of its bounds.
        let member = (set != 0).then_some(set.trailing_zeros() as usize & 63);
        set &= set.wrapping_sub(1);
        member
    })
}

/// The lowest member, as a set.
#[inline(always)]
pub const fn lowest(set: u64) -> u64 {
    set & set.wrapping_neg()
}

#[inline(always)]
pub const fn has_several(set: u64) -> bool {
    set & set.wrapping_sub(1) != 0
}
