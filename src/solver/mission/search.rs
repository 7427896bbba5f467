//! What the searches for one question share: the board, the worlds met so far, and the budget.

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::bays::{Bay, Bays};
use super::board::{Board, Move, Restriction, World};
use super::trail::StageId;
use crate::puzzle::{Map, Position};
use crate::solver::limits::Meter;

/// A world's number. Worlds are few beside states, so each is stored and hashed once, and the
/// searches keep their tables by number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WorldId(u32);

impl WorldId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// States that differ only in the drone's bay, and so can be moved all at once.
#[derive(Clone, Copy)]
pub struct Wave<const N: usize> {
    pub world: WorldId,
    /// How far the drone is below full health.
    pub damage: u32,
    /// The burn since the search began.
    pub burn: u32,
    /// The stage of a flood that it comes from.
    pub from: StageId,
    pub bays: Bays<N>,
}

/// Where one move takes a wave.
pub struct Ahead<const N: usize> {
    pub clean: Wave<N>,
    pub burnt: Wave<N>,
    /// On fittings that have yet to act: see [`Search::enter`].
    pub fittings: Wave<N>,
}

pub struct Search<const N: usize> {
    pub board: Board<N>,
    pub meter: Meter,
    /// Whether floods take the shortcuts of [`crowded`](super::crowded).
    pub is_crowded: bool,
    /// Each with the world that a move turns it into, once that is asked for.
    worlds: IndexMap<World<N>, Option<WorldId>, FixedState>,
}

impl<const N: usize> Search<N> {
    /// A search of `map`, and the state of a drone at `at`.
    pub fn new(map: &Map, at: Position, damage: u32, meter: &Meter) -> (Self, Wave<N>) {
        let (board, world) = Board::new(map, at);
        let bays = Bays::only(board.start);
        let worlds = IndexMap::with_capacity_and_hasher(112, FixedState::default());
        let mut search = Self { board, meter: meter.clone(), is_crowded: false, worlds };
        let world = search.number(world);
        (search, Wave { world, damage, burn: 0, from: StageId::NONE, bays })
    }

    /// Changes the rules for the searches to come.
    pub fn restrict(&mut self, restriction: Restriction<N>) {
        if restriction.lights_nothing != self.board.restriction.lights_nothing {
            self.worlds.values_mut().for_each(|after| *after = None);
        }
        self.board.restriction = restriction;
        self.is_crowded = false;
    }

    pub fn number(&mut self, world: World<N>) -> WorldId {
        let entry = self.worlds.entry(world);
        let id = WorldId(entry.index() as u32);
        entry.or_insert_with(|| {
            self.meter.add(2 * Bays::<N>::WEIGHT);
            None
        });
        id
    }

    /// The number of `world`, if it has been met.
    pub fn find(&self, world: &World<N>) -> Option<WorldId> {
        self.worlds.get_index_of(world).map(|index| WorldId(index as u32))
    }

    pub fn world(&self, id: WorldId) -> &World<N> {
        self.worlds.get_index(id.index()).expect("only `number` makes an ID").0
    }

    /// The world once a move has let the fire spread. A world is *still* if that is itself.
    pub fn after(&mut self, id: WorldId) -> WorldId {
        if let Some(after) = self.worlds[id.index()] {
            return after;
        }
        let world = self.board.spread(*self.world(id));
        let after = if world == *self.world(id) { id } else { self.number(world) };
        self.worlds[id.index()] = Some(after);
        after
    }

    /// Makes every move from every bay of `wave`.
    #[inline]
    pub fn ahead(&mut self, wave: Wave<N>) -> Ahead<N> {
        self.meter.add(2 * Bays::<N>::WEIGHT);
        self.onto(wave, self.board.around(wave.bays))
    }

    /// Moves the drones of `wave` onto those of `bays` that are open. Every search moves by this,
    /// and then by [`enter`](Self::enter).
    #[inline(always)]
    pub fn onto(&mut self, wave: Wave<N>, bays: Bays<N>) -> Ahead<N> {
        let mut bays = bays & self.board.open(self.world(wave.world));
        if let Some(allowed) = self.board.restriction.allowed {
            self.meter.add(2 * Bays::<N>::WEIGHT);
            bays = bays & allowed(&self.move_of(wave));
        }
        let world = self.after(wave.world);
        let (damage, burn) = (wave.damage.saturating_add(1), wave.burn + 1);
        let World { fire, unspent } = *self.world(world);
        let fittings = bays & unspent & self.board.fittings;
        Ahead {
            clean: Wave { world, bays: bays - fire - fittings, ..wave },
            burnt: Wave { world, damage, burn, bays: bays & fire, ..wave },
            fittings: Wave { world, bays: fittings, ..wave },
        }
    }

    pub fn move_of(&mut self, wave: Wave<N>) -> Move<'_, N> {
        let after = self.after(wave.world);
        let (before, after) = (*self.world(wave.world), *self.world(after));
        Move { board: &self.board, drones: wave.bays, is_hurt: wave.damage > 0, before, after }
    }

    /// The whole of one drone's move to `bay`, unless that is solid or forbidden.
    pub fn move_one(&mut self, drone: Wave<N>, bay: Bay) -> Option<Wave<N>> {
        let Ahead { clean, burnt, fittings } = self.onto(drone, Bays::only(bay));
        let entered = fittings.bays.has(bay).then(|| self.enter(&fittings, bay));
        entered.into_iter().chain([clean, burnt]).find(|wave| wave.bays.has(bay))
    }

    /// Lets the fitting at `bay` act on a drone of `wave`.
    pub fn enter(&mut self, wave: &Wave<N>, bay: Bay) -> Wave<N> {
        self.meter.add(Bays::<N>::WEIGHT);
        let world = self.number(self.board.enter(*self.world(wave.world), bay));
        let damage = if self.board.pads.has(bay) { 0 } else { wave.damage };
        Wave { world, damage, bays: Bays::only(bay), ..*wave }
    }

    pub fn is_gain(&self, wave: &Wave<N>, bay: Bay) -> bool {
        self.board.is_gain(self.world(wave.world), bay, wave.damage > 0)
    }

    /// Whether a drone of `wave` is on the exit with every beacon.
    pub fn wins(&self, wave: &Wave<N>) -> bool {
        wave.bays.has(self.board.exit) && self.board.has_every_beacon(self.world(wave.world))
    }

    pub fn is_still(&mut self, id: WorldId) -> bool {
        self.after(id) == id
    }

    /// Adds all that `wave` can reach with no burn and no change of world, short of `walls` and
    /// of any `stops` that are unspent. Only a search that counts no moves may do so.
    pub fn flood(&mut self, wave: &mut Wave<N>, stops: Bays<N>, walls: Bays<N>) {
        if self.is_still(wave.world) {
            let world = self.world(wave.world);
            let clean = self.board.open(world) - world.fire - (world.unspent & stops) - walls;
            let (bays, work) = self.board.fill(wave.bays, clean);
            self.meter.add(work);
            wave.bays = bays;
        }
    }
}
