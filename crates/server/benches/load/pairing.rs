//! Ten Swiss rounds of two games a pairing, with random results.

use std::time::Instant;

use inarow_server::{SwissPlayer, pair_swiss};

use crate::cpu_seconds;

pub fn run() {
    for size in [200, 999, 1000] {
        let mut random = fastrand::Rng::with_seed(size as u64);
        let mut players = vec![SwissPlayer::default(); size];
        let mut met = vec![vec![false; size]; size];
        let (mut slowest, mut most_cpu) = (0.0_f64, 0.0_f64);
        for _ in 0..10 {
            let mut order = Vec::from_iter(0..size);
            random.shuffle(&mut order);
            order.sort_by_key(|&player| -players[player].half_points);
            let ranked = Vec::from_iter(order.iter().map(|&player| players[player].clone()));
            let (began, cpu) = (Instant::now(), cpu_seconds(std::process::id()));
            let pairs = pair_swiss(&ranked, |a, b| met[order[a]][order[b]]);
            slowest = slowest.max(began.elapsed().as_secs_f64());
            most_cpu = most_cpu.max(cpu_seconds(std::process::id()) - cpu);
            assert_eq!(pairs.len(), size.div_ceil(2));
            for [a, b] in pairs {
                let (a, mut won) = (order[a], 4);
                if let Some(&b) = order.get(b) {
                    assert!(!met[a][b], "a rematch");
                    (met[a][b], met[b][a], won) = (true, true, random.i64(0..=4));
                    players[b].half_points += 4 - won;
                } else {
                    players[a].byes += 1;
                }
                players[a].half_points += won;
            }
        }
        println!(
            "pairing {size} players: the slowest of 10 rounds took {slowest:.2} s ({most_cpu:.2} s of CPU)"
        );
    }
}
