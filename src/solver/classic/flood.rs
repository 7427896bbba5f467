//! The least burn, found by flooding 64 bays at a time from both ends.
//!
//! Each end floods all the clean floor it can reach, which leaves it ringed by a *shore* of
//! scorched bays. Paying 1 burn steps onto the whole shore at once, and the flood goes on from
//! there. The search is over when one end touches the other's shore.

use std::mem;

use crate::puzzle::{Grid, Position, TILE};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// The smallest burn of any route, start and exit included. A level is winnable when its health
/// is more than this.
///
/// ```
/// let grid = safewalk::Grid::from_rows(&[vec![0, 1, 0], vec![1, 1, 0], vec![0, 0, 1]])?;
/// assert_eq!(safewalk::least_burn(&grid), 2);
/// # Ok::<(), safewalk::GridError>(())
/// ```
pub fn least_burn(grid: &Grid) -> u32 {
    if grid.size().rows == 1 || grid.size().cols == 1 {
        return grid.scorched_bays();
    }
    // The start and the exit are the first shores, whatever they hold. Every shore paid for,
    // and the one where the ends meet, is 1 burn; two of those are the ends themselves.
    let mut flood = Flood::new(grid);
    let mut shores = 2;
    while !flood.advance_smaller_end() {
        shores += 1;
    }
    shores - 2 + grid.burn_at(Position::START) + grid.burn_at(grid.exit())
}

/// 8x8 bays, a bit each.
#[derive(Clone, Copy, Default)]
struct Block {
    clean: u64,
    /// Not yet touched from either end. Bays off the grid never are.
    dry: u64,
    /// Reached, and yet to be flooded from.
    seeds: u64,
    /// The start's shore, and the exit's.
    shore: [u64; 2],
}

/// A list of blocks with room for them all, so that a conditional push needs no branch.
struct BlockList {
    slots: Vec<u32>,
    len: usize,
}

impl BlockList {
    fn with_room_for(blocks: usize) -> Self {
        Self { slots: vec![0; blocks + 1], len: 0 }
    }

    fn push_if(&mut self, wanted: bool, block: usize) {
        self.slots[self.len] = block as u32;
        self.len += usize::from(wanted);
    }

    fn drain(&mut self) -> impl Iterator<Item = usize> {
        self.slots[..mem::take(&mut self.len)].iter().map(|&block| block as usize)
    }
}

struct Flood {
    /// The grid's blocks inside a border of empty ones, so every block has four neighbours.
    blocks: Vec<Block>,
    stride: usize,
    shores: [BlockList; 2],
    wave: BlockList,
    next_wave: BlockList,
}

impl Flood {
    fn new(grid: &Grid) -> Self {
        let exit = grid.exit();
        let (last_row, last_col) = (exit.row / TILE, exit.col / TILE);
        let stride = last_col + 2;
        let bottom_part = u64::MAX >> (TILE * (TILE - 1 - exit.row % TILE));
        let right_part = LEFT_EDGE * (0xff >> (TILE - 1 - exit.col % TILE));

        let mut blocks = vec![Block::default(); stride * (last_row + 3)];
        for (row, scorched) in grid.tile_rows().enumerate() {
            let dry = if row == last_row { bottom_part } else { u64::MAX };
            let line = &mut blocks[(row + 1) * stride..][..=last_col];
            for (block, scorched) in line.iter_mut().zip(scorched) {
                (block.clean, block.dry) = (!scorched, dry);
            }
            line[last_col].dry &= right_part;
        }

        let list = || BlockList::with_room_for((last_row + 1) * (last_col + 1));
        let mut shores = [list(), list()];
        for (end, at) in [Position::START, exit].into_iter().enumerate() {
            let index = (at.row / TILE + 1) * stride + at.col / TILE;
            let bit = 1 << (at.row % TILE * TILE + at.col % TILE);
            blocks[index].dry &= !bit;
            blocks[index].shore[end] = bit;
            shores[end].push_if(true, index);
        }
        Self { blocks, stride, shores, wave: list(), next_wave: list() }
    }

    /// Growing the shorter shore frees a walled-in corner before the open floor is flooded.
    fn advance_smaller_end(&mut self) -> bool {
        if self.shores[0].len <= self.shores[1].len {
            self.advance::<0>()
        } else {
            self.advance::<1>()
        }
    }

    /// Steps onto one end's shore and floods on. True if that touches the other end's shore.
    fn advance<const END: usize>(&mut self) -> bool {
        let Self { blocks, stride, shores, wave, next_wave } = self;
        let (blocks, stride, shore) = (blocks.as_mut_slice(), *stride, &mut shores[END]);
        mem::swap(wave, shore);
        for &index in &wave.slots[..wave.len] {
            let block = &mut blocks[index as usize];
            block.seeds = mem::take(&mut block.shore[END]);
        }
        while wave.len > 0 {
            let mut met = 0;
            for index in wave.drain() {
                let block = &mut blocks[index];
                let wet = fill(mem::take(&mut block.seeds), block.clean & block.dry);
                block.dry &= !wet;

                let mut touch = |index: usize, bays: u64| {
                    let block = &mut blocks[index];
                    met |= bays & block.shore[1 - END];
                    let fresh = bays & block.dry;
                    let (clean, scorched) = (fresh & block.clean, fresh & !block.clean);
                    next_wave.push_if((clean != 0) & (block.seeds == 0), index);
                    shore.push_if((scorched != 0) & (block.shore[END] == 0), index);
                    block.dry ^= fresh;
                    block.seeds |= clean;
                    block.shore[END] |= scorched;
                };
                touch(index, around(wet));
                touch(index + 1, (wet & RIGHT_EDGE) >> 7);
                touch(index + stride, wet >> 56);
                touch(index - 1, (wet & LEFT_EDGE) << 7);
                touch(index - stride, wet << 56);
            }
            if met != 0 {
                return true;
            }
            mem::swap(wave, next_wave);
        }
        false
    }
}

/// The bays of a block that are one move from any of `bays`.
fn around(bays: u64) -> u64 {
    (bays << 1) & !LEFT_EDGE | (bays >> 1) & !RIGHT_EDGE | bays << 8 | bays >> 8
}

/// `seeds`, and all of `open` that is joined to them within the block.
fn fill(seeds: u64, open: u64) -> u64 {
    let spread = |wet| wet | around(wet) & open;
    let mut wet = seeds;
    if open == 0 {
        return wet;
    }
    loop {
        // A mispredicted loop exit costs more than a few spare steps do.
        let nearly = spread(spread(spread(wet)));
        wet = spread(nearly);
        if wet == nearly {
            return wet;
        }
    }
}
