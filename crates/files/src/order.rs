//! Stable sorting that is compiled once.
//!
//! The standard library's is compiled anew at each call, which would come to a thirtieth of the
//! static site. This one sorts places, through the same code for every type.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once, in the items' order.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        swaps.into_iter().enumerate().for_each(|(at, other)| self.swap(at, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let swaps = swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        swaps.into_iter().enumerate().for_each(|(at, other)| self.swap(at, other));
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    for at in 0..count {
        // An item from an earlier place has been swapped away, and is found by following it.
        while places[at] < at {
            places[at] = places[places[at]];
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_orders_as_the_standard_sort_does() {
        for count in 0..60_u32 {
            let items = Vec::from_iter((0..count).map(|at| (at * at * 7 % 11, at)));
            let [mut expected, mut by_key, mut compared] = [0; 3].map(|_| items.clone());
            expected.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            compared.order_by(|one, other| one.0.cmp(&other.0));
            assert_eq!([by_key, compared], [expected.clone(), expected]);
        }
    }
}
