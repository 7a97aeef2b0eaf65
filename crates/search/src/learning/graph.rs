//! A design as the network sees it: places, each linked to its cells and to the turns that matter to it.

use std::collections::{BTreeMap, HashMap};

use inarow_engine::{Cell, Cells, Variant};

use crate::cell_images;

/// Beyond so many kinds, a place is known only by its family.
const MAX_KINDS: usize = 192;

/// Lists of numbers, end to end.
#[derive(Default)]
pub(super) struct Lists {
    ends: Vec<u32>,
    numbers: Vec<u32>,
}

impl Lists {
    fn of(lists: impl IntoIterator<Item = Vec<u32>>) -> Self {
        let mut all = Self {
            ends: vec![0],
            numbers: Vec::new(),
        };
        for list in lists {
            all.numbers.extend(list);
            all.ends.push(all.numbers.len() as u32);
        }
        all
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &[u32] {
        &self.numbers[self.ends[index] as usize..self.ends[index + 1] as usize]
    }

    pub fn total(&self) -> usize {
        self.numbers.len()
    }
}

/// A *place* is a set of cells that is a shape, or that one turn makes a shape.
/// A *node* is a cell, or after the cells, a turn.
pub(super) struct Graph {
    /// By cell, the places that hold it.
    pub places_at: Lists,
    /// By place, its cells, and the turns that make or break it.
    pub nodes_of: Lists,
    /// By place. Images of each other have one kind.
    pub kinds: Vec<u16>,
    /// By kind. Places of one size have one family if they are shapes, and another if not.
    pub families: Vec<usize>,
    /// By cell. Images of each other have one class.
    pub classes: Vec<u16>,
    pub largest_shape: usize,
}

impl Graph {
    pub fn new(variant: Variant) -> Self {
        let mut places = Vec::from_iter(places(variant));
        // Loops of equal length then follow each other, and are foreseen.
        places.sort_by_key(|(cells, (_, turns))| cells.len() + turns.len());
        let images = cell_images(variant);
        let least_image = |cells: Cells| {
            let image = |image: &Vec<usize>| {
                let indices = cells.iter().map(|cell| image[cell.index()]);
                indices.filter_map(Cell::from_index).collect()
            };
            images.iter().map(image).fold(cells, Ord::min)
        };
        let family = |cells: Cells, is_shape: bool| 2 * cells.len() + usize::from(is_shape);
        let number_by = |orbit: &dyn Fn(Cells) -> Cells| {
            let keys = places.iter();
            numbered(keys.map(|&(cells, (is_shape, _))| (family(cells, is_shape), orbit(cells))))
        };
        let (kinds, keys) = (variant.is_small())
            .then(|| number_by(&least_image))
            .filter(|(_, keys)| keys.len() <= MAX_KINDS)
            .unwrap_or_else(|| number_by(&|_| Cells::NONE));

        let mut places_at = vec![Vec::new(); variant.cell_count()];
        for (index, (cells, _)) in (0..).zip(&places) {
            (cells.iter()).for_each(|cell| places_at[cell.index()].push(index));
        }
        let nodes_of = places.iter().map(|(cells, (_, turns))| {
            let turns = turns.iter().map(|turn| variant.cell_count() + turn);
            let nodes = cells.iter().map(Cell::index).chain(turns);
            nodes.map(|node| node as u32).collect()
        });
        let cells = variant.cells().iter();
        Self {
            places_at: Lists::of(places_at),
            nodes_of: Lists::of(nodes_of),
            kinds,
            families: keys.into_iter().map(|(family, _)| family).collect(),
            classes: numbered(cells.map(|cell| least_image(Cells::only(cell)))).0,
            largest_shape: places
                .iter()
                .map(|(cells, _)| cells.len())
                .fold(0, Ord::max),
        }
    }
}

/// Each place, whether it is a shape, and the turns that change that.
fn places(variant: Variant) -> BTreeMap<Cells, (bool, Vec<usize>)> {
    let shapes = variant.shapes();
    let mut places = BTreeMap::from_iter(shapes.iter().map(|&shape| (shape, (true, Vec::new()))));
    for (index, &turn) in variant.turns().iter().enumerate() {
        for &shape in &shapes {
            let before = variant.turned(shape, turn.reversed());
            let (is_shape, turns) = places.entry(before).or_insert((false, Vec::new()));
            if !*is_shape {
                turns.push(index);
            }
            let after = variant.turned(shape, turn);
            if !places.get(&after).is_some_and(|&(is_shape, _)| is_shape) {
                (places.entry(shape)).and_modify(|(_, turns)| turns.push(index));
            }
        }
    }
    places
}

/// A number for each key, the same for equal ones, and the key of each number.
fn numbered<K: Copy + Eq + std::hash::Hash>(keys: impl Iterator<Item = K>) -> (Vec<u16>, Vec<K>) {
    let (mut numbers, mut distinct) = (HashMap::new(), Vec::new());
    let number = |key: K| {
        *numbers.entry(key).or_insert_with(|| {
            distinct.push(key);
            distinct.len() as u16 - 1
        })
    };
    (keys.map(number).collect(), distinct)
}
