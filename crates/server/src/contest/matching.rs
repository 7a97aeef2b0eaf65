//! Pairing a field by weights.

/// A maximum-weight matching of `0..count`, where a weight of zero forbids the pair.
pub(super) fn heaviest_matching(
    count: usize,
    weight: impl Fn(usize, usize) -> i64,
) -> Vec<[usize; 2]> {
    let pairs = (0..count).flat_map(|a| (0..count).map(move |b| (a, b)));
    let weights: Vec<i64> = pairs
        .map(|(a, b)| if a < b { weight(a, b) } else { 0 })
        .collect();
    // The solver keeps its tables for as long as its thread lives.
    let mates = std::thread::scope(|scope| {
        let solver = scope.spawn(|| integer_blossom::max_weight_matching(&weights, count));
        solver.join().expect("the table is square")
    });
    let pairs = mates.into_iter().enumerate();
    pairs
        .filter_map(|(a, mate)| mate.filter(|&b| a < b).map(|b| [a, b]))
        .collect()
}
