//! Relaxes the branches that edits have put out of reach.
//!
//! Such a branch hops along islands: rows of jumps, which the code around them skips. Unlike a jump through a
//! register, that needs no free registers and changes no flags.

use std::collections::{BTreeMap, HashMap};

use isa_asm::Error;
use isa_core::{Flow, Untyped};

use super::Label;
use super::layout::{Content, Item};

/// What an instruction set's islands are made of.
#[derive(Clone, Copy, Debug)]
pub struct Islands {
    pub(super) jump: fn(&str) -> String,
    jump_size: u64,
    reach: u64,
}

impl Islands {
    /// `jump` gives the source of a jump to a label, which takes `jump_size` bytes. That and every conditional branch
    /// cover `reach` bytes in either direction.
    pub const fn new(jump: fn(&str) -> String, jump_size: u64, reach: u64) -> Self {
        Self { jump, jump_size, reach }
    }
}

struct Island {
    /// The index of the item that it stands before.
    item: usize,
    offset: u64,
    /// By the label that they are bound for: the label of each jump, and where that leads.
    jumps: BTreeMap<Label, (Label, Label)>,
}

struct Router {
    islands: Vec<Island>,
    /// The offsets of the labels, without the islands.
    places: HashMap<Label, u64>,
    /// How far a hop may go. The rest of the reach is room for the islands on the way.
    hop: u64,
    most_jumps: usize,
    labels: usize,
}

fn size(content: &Content<'_>) -> u64 {
    match *content {
        Content::Kept(line) => line.size as u64,
        Content::Plain(_, size, _) | Content::Branch { size, .. } => size as u64,
        Content::Label(_) | Content::Jump(_) => 0,
    }
}

/// The same items if every branch reaches. There are `labels` so far, and all that are used are bound.
pub(super) fn relax<'a>(
    mut items: Vec<Item<'a>>,
    kind: Islands,
    labels: usize,
    governs: fn(&Untyped) -> usize,
) -> Result<Vec<Item<'a>>, Error> {
    let mut end = 0;
    let mut offsets = Vec::with_capacity(items.len());
    for item in &items {
        offsets.push(end);
        end += size(&item.content);
    }
    let label = |(item, &offset): (&Item<'_>, &u64)| match item.content {
        Content::Label(label) => Some((label, offset)),
        _ => None,
    };
    let places: HashMap<_, _> = items.iter().zip(&offsets).filter_map(label).collect();
    // The assembler may pad a few branches.
    let is_near = |(item, offset): (&Item<'_>, &u64)| match item.content {
        Content::Branch { to, .. } => places[&to].abs_diff(*offset) <= kind.reach - kind.reach / 64,
        _ => true,
    };
    if items.iter().zip(&offsets).all(is_near) {
        return Ok(items);
    }
    let islands = sites(&items, &offsets, kind.reach / 4, governs);
    // A hop passes at most three islands.
    let most_jumps = (kind.reach / 8 / kind.jump_size.max(1)) as usize;
    let mut router = Router { islands, places, hop: kind.reach / 2, most_jumps, labels };
    for (item, &offset) in items.iter_mut().zip(&offsets) {
        if let Content::Branch { to, .. } = &mut item.content {
            *to = router.route(offset, *to)?;
        }
    }
    Ok(router.insert(items))
}

/// Empty islands, each at the first fit place that is `spacing` bytes after the one before.
fn sites(items: &[Item<'_>], offsets: &[u64], spacing: u64, governs: fn(&Untyped) -> usize) -> Vec<Island> {
    let mut islands: Vec<Island> = Vec::new();
    let mut governed = 0usize;
    for (index, (item, &offset)) in items.iter().zip(offsets).enumerate() {
        let Some(instruction) = item.content.instruction() else { continue };
        if governed == 0 && offset >= islands.last().map_or(0, |last| last.offset) + spacing {
            islands.push(Island { item: index, offset, jumps: BTreeMap::new() });
        }
        // Some processors take no jump right after a branch.
        let after_branch = usize::from(instruction.flow(0) != Flow::Next);
        governed = governed.saturating_sub(1).max(governs(instruction)).max(after_branch);
    }
    islands
}

impl Router {
    fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }

    /// The island that is furthest on the way from `from` to `goal`, within one hop.
    fn next_island(&self, from: u64, goal: u64) -> Option<usize> {
        if goal > from {
            let index = self.islands.partition_point(|it| it.offset <= from + self.hop).checked_sub(1)?;
            (self.islands[index].offset > from).then_some(index)
        } else {
            let index = self.islands.partition_point(|it| it.offset < from.saturating_sub(self.hop));
            (self.islands.get(index)?.offset < from).then_some(index)
        }
    }

    /// Where a branch at `from` must go to get to `goal`. Branches with one goal share their jumps.
    fn route(&mut self, mut from: u64, goal: Label) -> Result<Label, Error> {
        let crowded = || Error::new("there is no room for the jumps that its long branches need");
        let place = self.places[&goal];
        let mut way = Vec::new();
        let mut next = goal;
        while place.abs_diff(from) > self.hop {
            let island = self.next_island(from, place).ok_or_else(crowded)?;
            if let Some(&(shared, _)) = self.islands[island].jumps.get(&goal) {
                next = shared;
                break;
            }
            way.push(island);
            from = self.islands[island].offset;
        }
        for island in way.into_iter().rev() {
            let own = self.new_label();
            let jumps = &mut self.islands[island].jumps;
            jumps.insert(goal, (own, next));
            if jumps.len() > self.most_jumps {
                return Err(crowded());
            }
            next = own;
        }
        Ok(next)
    }

    fn insert(mut self, items: Vec<Item<'_>>) -> Vec<Item<'_>> {
        let islands = std::mem::take(&mut self.islands);
        let mut islands = islands.into_iter().filter(|island| !island.jumps.is_empty()).peekable();
        let mut all = Vec::with_capacity(items.len());
        for (index, item) in items.into_iter().enumerate() {
            if let Some(island) = islands.next_if(|island| island.item == index) {
                let past = self.new_label();
                let jumps = island.jumps.into_values().flat_map(|(own, to)| [Content::Label(own), Content::Jump(to)]);
                let contents = [Content::Jump(past)].into_iter().chain(jumps).chain([Content::Label(past)]);
                all.extend(contents.map(|content| Item { line: item.line, content }));
            }
            all.push(item);
        }
        all
    }
}
