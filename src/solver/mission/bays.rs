//! Sets of bays.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};
use std::{array, iter};

/// A bay's place in reading order.
pub type Bay = usize;

/// A set of bays, a bit each, in `N` words. `-` takes one set from another.
#[derive(Clone, Copy)]
pub struct Bays<const N: usize>([u64; N]);

impl<const N: usize> Bays<N> {
    pub const NONE: Self = Self([0; N]);

    /// How many states of the budget it takes to make and keep one set.
    pub const WEIGHT: usize = 1 + N / 4;

    pub fn only(bay: Bay) -> Self {
        Self(array::from_fn(|word| u64::from(word == bay / 64) << (bay % 64)))
    }

    pub fn insert(&mut self, bay: Bay) {
        self.0[bay / 64 % N] |= 1 << (bay % 64);
    }

    pub fn has(&self, bay: Bay) -> bool {
        self.0[bay / 64 % N] >> (bay % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Bay> {
        let (mut word, mut bits) = (0, self.0[0]);
        iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let bay = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(bay)
        })
    }

    /// Each bay moved from 1 to 63 places on in reading order.
    pub fn later(self, places: usize) -> Self {
        let carry = |word: usize| if word > 0 { self.0[word - 1] >> (64 - places) } else { 0 };
        Self(array::from_fn(|word| self.0[word] << places | carry(word)))
    }

    /// Each bay moved from 1 to 63 places back.
    pub fn earlier(self, places: usize) -> Self {
        let carry = |word: usize| if word + 1 < N { self.0[word + 1] << (64 - places) } else { 0 };
        Self(array::from_fn(|word| self.0[word] >> places | carry(word)))
    }
}

impl<const N: usize> FromIterator<Bay> for Bays<N> {
    fn from_iter<I: IntoIterator<Item = Bay>>(bays: I) -> Self {
        bays.into_iter().fold(Self::NONE, |set, bay| set | Self::only(bay))
    }
}

impl<const N: usize> BitAnd for Bays<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Bays<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Sub for Bays<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const N: usize> BitOrAssign for Bays<N> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> SubAssign for Bays<N> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const N: usize> PartialEq for Bays<N> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<const N: usize> Eq for Bays<N> {}

/// A word at a time: an array would be hashed as a length and a run of bytes, which is slower.
impl<const N: usize> Hash for Bays<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for word in self.0 {
            hasher.write_u64(word);
        }
    }
}
