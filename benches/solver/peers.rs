//! What the solver is measured against. Each works on a flat array of bytes, built beforehand.

use std::collections::VecDeque;

use pathfinding::prelude::{astar, bfs, dijkstra};

pub struct Flat {
    bays: Vec<u8>,
    cols: u32,
}

impl Flat {
    pub fn new(rows: &[Vec<u8>]) -> Self {
        Self { bays: rows.concat(), cols: rows[0].len() as u32 }
    }

    fn exit(&self) -> u32 {
        self.bays.len() as u32 - 1
    }

    fn burn(&self, at: u32) -> u32 {
        self.bays[at as usize].into()
    }

    fn beside(&self, at: u32) -> [Option<u32>; 4] {
        let col = at % self.cols;
        [
            (col + 1 < self.cols).then(|| at + 1),
            (at + self.cols <= self.exit()).then(|| at + self.cols),
            (col > 0).then(|| at - 1),
            at.checked_sub(self.cols),
        ]
    }

    fn neighbours(&self, at: u32) -> impl Iterator<Item = u32> + use<> {
        self.beside(at).into_iter().flatten()
    }

    pub fn zero_one_bfs(&self) -> u32 {
        let mut least = vec![u32::MAX; self.bays.len()];
        let mut queue = VecDeque::from([0]);
        least[0] = self.burn(0);
        while let Some(at) = queue.pop_front() {
            let so_far = least[at as usize];
            if at == self.exit() {
                return so_far;
            }
            for next in self.beside(at) {
                let Some(next) = next else { continue };
                let burn = so_far + self.burn(next);
                if burn < least[next as usize] {
                    least[next as usize] = burn;
                    if burn == so_far { queue.push_front(next) } else { queue.push_back(next) }
                }
            }
        }
        unreachable!("every bay can be reached")
    }

    pub fn dijkstra_least_burn(&self) -> u32 {
        let onward = |&at: &u32| self.neighbours(at).map(|next| (next, self.burn(next)));
        dijkstra(&0, onward, |&at| at == self.exit()).unwrap().1 + self.burn(0)
    }

    /// The safest (burn, moves), packed into one cost with the burn on top.
    pub fn dijkstra_safest(&self) -> (u32, u32) {
        let cost = |next| u64::from(self.burn(next)) << 32 | 1;
        let onward = |&at: &u32| self.neighbours(at).map(|next| (next, cost(next)));
        let (_, total) = dijkstra(&0, onward, |&at| at == self.exit()).unwrap();
        ((total >> 32) as u32 + self.burn(0), total as u32)
    }

    fn surviving(&self, (at, burn): (u32, u32), health: u32) -> impl Iterator<Item = (u32, u32)> {
        let onward = self.neighbours(at).map(move |next| (next, burn + self.burn(next)));
        onward.filter(move |&(_, burn)| burn < health)
    }

    pub fn bfs_fewest_moves(&self, health: u32) -> u32 {
        let onward = |&state: &_| self.surviving(state, health);
        bfs(&(0, self.burn(0)), onward, |&(at, _)| at == self.exit()).unwrap().len() as u32 - 1
    }

    pub fn astar_fewest_moves(&self, health: u32) -> u32 {
        let onward = |&state: &_| self.surviving(state, health).map(|state| (state, 1));
        let diagonal = |at: u32| at / self.cols + at % self.cols;
        let left = |&(at, _): &(u32, u32)| diagonal(self.exit()) - diagonal(at);
        astar(&(0, self.burn(0)), onward, left, |&(at, _)| at == self.exit()).unwrap().1
    }
}
