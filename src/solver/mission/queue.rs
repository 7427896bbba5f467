//! A priority queue for ranks that never fall, with no heap.

/// Two small numbers, sorted by the first and then by the second.
pub type Rank = (u32, u32);

const END: u32 = u32::MAX;

struct Slot<T> {
    item: T,
    second: u32,
    next: u32,
}

/// Gives items out by rising rank, and within a rank the last one in first. Every item is kept,
/// under the number that comes out with it.
pub struct Queue<T> {
    slots: Vec<Slot<T>>,
    rank: Rank,
    /// A list for each second number under the present first number.
    near: Vec<u32>,
    /// A list for each later first number, to be dealt into `near` when its turn comes.
    far: Vec<u32>,
}

impl<T: Copy> Queue<T> {
    pub fn new() -> Self {
        Self { slots: Vec::with_capacity(512), rank: (0, 0), near: vec![END; 64], far: Vec::new() }
    }

    pub fn get(&self, number: u32) -> T {
        self.slots[number as usize].item
    }

    /// Gives the item's number. A rank below that of the last item out counts as the same.
    #[inline]
    pub fn push(&mut self, rank: Rank, item: T) -> u32 {
        let (first, second) = rank.max(self.rank);
        let number = self.slots.len() as u32;
        let next = if first == self.rank.0 {
            prepend(&mut self.near, second, number)
        } else {
            prepend(&mut self.far, first, number)
        };
        self.slots.push(Slot { item, second, next });
        number
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u32, T)> {
        loop {
            match self.near.get_mut(self.rank.1 as usize) {
                Some(&mut END) => self.rank.1 += 1,
                Some(head) => {
                    let slot = &self.slots[*head as usize];
                    return Some((std::mem::replace(head, slot.next), slot.item));
                }
                None => self.deal_next_list()?,
            }
        }
    }

    fn deal_next_list(&mut self) -> Option<()> {
        self.rank = (self.rank.0 + 1, 0);
        self.near.clear();
        let mut number = *self.far.get(self.rank.0 as usize)?;
        while let Some(slot) = self.slots.get_mut(number as usize) {
            let next = prepend(&mut self.near, slot.second, number);
            number = std::mem::replace(&mut slot.next, next);
        }
        Some(())
    }
}

/// Makes `number` the head of a list, and gives the old head.
#[inline]
fn prepend(lists: &mut Vec<u32>, list: u32, number: u32) -> u32 {
    let list = list as usize;
    if list >= lists.len() {
        lists.resize(list + 32, END);
    }
    std::mem::replace(&mut lists[list], number)
}
