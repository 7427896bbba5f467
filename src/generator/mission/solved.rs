//! A layout that is being judged, and how it compares with changed copies of itself.

use super::requirements::Requirements;
use crate::generator::layout::Layout;
use crate::puzzle::{Cost, Health, Map, Position, Tile};
use crate::solver::{CannotTell, Solver};

const LEAST_HEALTH: u32 = 2;

pub struct Solved<'a> {
    pub layout: &'a Layout,
    pub wanted: &'a Requirements,
    pub map: Map,
    pub needed: Health,
    /// Of the optimal route. Most layouts are refused before either is wanted.
    burn: Option<u32>,
    cost: Option<Cost>,
}

impl<'a> Solved<'a> {
    /// `None` if the layout needs too little health, or more than `most_health`.
    pub fn of(
        layout: &'a Layout,
        wanted: &'a Requirements,
        most_health: u32,
    ) -> Result<Option<Self>, CannotTell> {
        let map = layout.map();
        let needed = Solver::new().needed_within(&map, most_health)?;
        let needed = needed.filter(|needed| needed.get() >= LEAST_HEALTH);
        Ok(needed.map(|needed| Self { layout, wanted, map, needed, burn: None, cost: None }))
    }

    pub fn without(&self, fitting: Position) -> Map {
        self.layout.with(&[fitting], Tile::Clean).map()
    }

    pub fn cost(&mut self) -> Result<Option<Cost>, CannotTell> {
        if self.cost.is_none() {
            self.cost = Solver::new().solve(&self.map, None)?.map(|solution| solution.cost);
        }
        Ok(self.cost)
    }

    pub fn needs_the_same(&self, changed: &Map) -> Result<bool, CannotTell> {
        Ok(Solver::new().needed_within(changed, self.needed.get())? == Some(self.needed))
    }

    /// Whether `changed` has the same health needed and burn.
    pub fn burns_the_same(&mut self, changed: &Map) -> Result<bool, CannotTell> {
        if !self.needs_the_same(changed)? {
            return Ok(false);
        }
        // Without a pad, the health needed fixes the burn.
        if self.layout.count(|tile| tile == Tile::Pad) == 0 {
            return Ok(true);
        }
        if self.burn.is_none() {
            self.burn = Solver::new().burn(&self.map, self.needed)?;
        }
        Ok(Solver::new().burn(changed, self.needed)? == self.burn)
    }

    /// Whether `changed` has the same health needed, burn and moves.
    pub fn costs_the_same(&mut self, changed: &Map) -> Result<bool, CannotTell> {
        if !self.burns_the_same(changed)? {
            return Ok(false);
        }
        self.cost()?.map_or(Ok(false), |cost| Solver::new().costs(changed, self.needed, cost))
    }
}
