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

/// Above any one pair's cost, so that a matching leaves nobody out.
const ANY_PAIR: i64 = 1 << 53;

/// The ways to pair all of `0..count`, cheapest first, by Murty's method.
pub(super) struct Matchings<Cost> {
    count: usize,
    cost: Cost,
    /// Disjoint sets of matchings, each with the cost of its cheapest.
    queue: Vec<(i128, Subset)>,
    /// The set whose cheapest was given last. It is split only if another is asked for.
    given: Option<Subset>,
}

/// The matchings that have the first `fixed` pairs of `cheapest`, and none of `banned`.
#[derive(Clone, Default)]
struct Subset {
    cheapest: Vec<[usize; 2]>,
    fixed: usize,
    banned: Vec<[usize; 2]>,
}

impl<Cost: Fn(usize, usize) -> i64> Matchings<Cost> {
    /// `cost` is asked with the lower index first.
    pub fn new(count: usize, cost: Cost) -> Self {
        let mut matchings = Matchings {
            count,
            cost,
            queue: Vec::new(),
            given: None,
        };
        matchings.add(&[], Vec::new());
        matchings
    }

    fn add(&mut self, fixed: &[[usize; 2]], banned: Vec<[usize; 2]>) {
        let free = Vec::from_iter((0..self.count).filter(|n| !fixed.as_flattened().contains(n)));
        let rest = heaviest_matching(free.len(), |a, b| match [free[a], free[b]] {
            pair if banned.contains(&pair) => 0,
            [a, b] => ANY_PAIR - (self.cost)(a, b),
        });
        if 2 * rest.len() == free.len() {
            let rest = rest.into_iter().map(|pair| pair.map(|index| free[index]));
            let cheapest = Vec::from_iter(fixed.iter().copied().chain(rest));
            let cost = cheapest
                .iter()
                .map(|&[a, b]| i128::from((self.cost)(a, b)))
                .sum();
            self.queue.push((
                cost,
                Subset {
                    cheapest,
                    fixed: fixed.len(),
                    banned,
                },
            ));
        }
    }
}

impl<Cost: Fn(usize, usize) -> i64> Iterator for Matchings<Cost> {
    type Item = Vec<[usize; 2]>;

    fn next(&mut self) -> Option<Self::Item> {
        let Subset {
            cheapest,
            fixed,
            banned,
        } = self.given.take().unwrap_or_default();
        for kept in fixed..cheapest.len().saturating_sub(1) {
            self.add(
                &cheapest[..kept],
                [&banned[..], &cheapest[kept..=kept]].concat(),
            );
        }
        let index = (0..self.queue.len()).min_by_key(|&index| self.queue[index].0)?;
        Some(
            self.given
                .insert(self.queue.swap_remove(index).1)
                .cheapest
                .clone(),
        )
    }
}
