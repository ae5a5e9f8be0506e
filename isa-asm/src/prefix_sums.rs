//! A Fenwick tree: numbers that can change, with the sum of those before any index.

#[derive(Default)]
pub(crate) struct PrefixSums(Vec<u64>);

impl PrefixSums {
    pub fn new(numbers: impl Iterator<Item = u64>) -> Self {
        let mut tree: Vec<u64> = numbers.collect();
        for index in 0..tree.len() {
            let sum = tree[index];
            if let Some(parent) = tree.get_mut(index | (index + 1)) {
                *parent += sum;
            }
        }
        Self(tree)
    }

    /// `change` wraps, so it may stand for a negative one.
    pub fn add(&mut self, mut index: usize, change: u64) {
        while let Some(sum) = self.0.get_mut(index) {
            *sum = sum.wrapping_add(change);
            index |= index + 1;
        }
    }

    /// Numbers past the end count as zero.
    #[inline]
    pub fn sum_before(&self, index: usize) -> u64 {
        let mut end = index.min(self.0.len());
        let mut sum = 0;
        while end > 0 {
            sum += self.0[end - 1];
            end &= end - 1;
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn sums_follow_changes() {
        let mut sums = super::PrefixSums::new(1..=6);
        sums.add(1, 10);
        sums.add(4, 3_u64.wrapping_neg());
        assert_eq!(std::array::from_fn(|index| sums.sum_before(index)), [0, 1, 13, 16, 20, 22, 28, 28]);
    }
}
