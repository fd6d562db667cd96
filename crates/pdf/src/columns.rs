//! Blocks set side by side, in columns of about the same height.

/// The least height at which blocks of these heights fill `columns` in order and uncut. It is None
/// if they need more than `room`.
pub fn balanced_height(heights: &[f32], columns: usize, room: f32) -> Option<f32> {
    let fits = |&limit: &f32| {
        let (mut filled, mut used) = (1, 0.0);
        for &height in heights {
            (filled, used) =
                if used + height > limit { (filled + 1, height) } else { (filled, used + height) };
        }
        filled <= columns && heights.iter().all(|&height| height <= limit)
    };
    (1..room as u16).map(f32::from).find(fits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_stay_whole_and_in_order() {
        assert_eq!(balanced_height(&[30.0, 10.0, 20.0, 20.0], 2, 100.0), Some(40.0));
        assert_eq!(balanced_height(&[10.0, 90.0, 10.0], 2, 100.0), None);
    }
}
