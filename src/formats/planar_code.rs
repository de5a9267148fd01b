//! plantri's planar_code, a binary format. Each graph is its number of vertices, and then each vertex's
//! neighbours, counted from 1 and closed by 0. A graph that begins with a zero byte has two-byte entries.

use std::collections::HashMap;

use crate::problems::{Edge, Graph};
use crate::{Error, Limits, Result};

/// How the two bytes of an entry make a number.
type Order = fn([u8; 2]) -> u16;

/// A header that names no order is from a machine of either kind, so both are tried.
const EITHER_ORDER: &[Order] = &[u16::from_be_bytes, u16::from_le_bytes];
const HEADERS: [(&[u8], &[Order]); 3] = [
    (b">>planar_code<<", EITHER_ORDER),
    (b">>planar_code be<<", &[u16::from_be_bytes]),
    (b">>planar_code le<<", &[u16::from_le_bytes]),
];

pub(super) fn has_header(bytes: &[u8]) -> bool {
    HEADERS.iter().any(|(header, _)| bytes.starts_with(header))
}

/// Reads every graph. After one whose end cannot be found, there is no telling where the next begins.
pub(super) fn read(bytes: &[u8], limits: &Limits) -> Vec<Result<Graph>> {
    let (mut graphs, mut rest, mut orders) = (Vec::new(), bytes, EITHER_ORDER);
    while !rest.is_empty() {
        // Files that were joined have a header each.
        if let Some((header, named)) = HEADERS.iter().find(|(header, _)| rest.starts_with(header)) {
            (rest, orders) = (&rest[header.len()..], named);
            continue;
        }
        let number = graphs.len() + 1;
        match next_lists(rest, &mut orders, limits, number) {
            Ok((lists, after)) => {
                graphs.push(graph(&lists, number));
                rest = after;
            }
            Err(error) => {
                graphs.push(Err(error));
                break;
            }
        }
    }
    graphs
}

/// Each vertex's neighbours, counted from 0.
type Lists = Vec<Vec<usize>>;

/// The lists of the next graph, and the bytes after them. An order that works is kept for later graphs.
fn next_lists<'a>(
    bytes: &'a [u8],
    orders: &mut &[Order],
    limits: &Limits,
    number: usize,
) -> Result<(Lists, &'a [u8])> {
    let [0, wide @ ..] = bytes else {
        let mut entries = bytes.iter();
        let lists = lists(&mut entries.by_ref().map(|&entry| usize::from(entry)), limits, number)?;
        return Ok((lists, entries.as_slice()));
    };
    loop {
        let (order, mut pairs) = (orders[0], wide.as_chunks::<2>().0.iter());
        let available = pairs.len();
        match lists(&mut pairs.by_ref().map(|&pair| usize::from(order(pair))), limits, number) {
            Ok(lists) => {
                *orders = &orders[..1];
                return Ok((lists, &wide[2 * (available - pairs.len())..]));
            }
            Err(error) if orders.len() == 1 => return Err(error),
            Err(_) => *orders = &orders[1..],
        }
    }
}

fn lists(entries: &mut dyn Iterator<Item = usize>, limits: &Limits, number: usize) -> Result<Lists> {
    let mut next =
        || entries.next().ok_or_else(|| Error::syntax(format!("the file ends inside graph {number}")));
    let count = next()?;
    limits.check_count(count, "vertices")?;
    let (mut lists, mut ends) = (vec![Vec::new(); count], 0);
    for list in &mut lists {
        while let Some(neighbour) = next()?.checked_sub(1) {
            if neighbour >= count {
                let why = format!("graph {number} has {count} vertices, but names vertex {}", neighbour + 1);
                return Err(Error::syntax(why));
            }
            list.push(neighbour);
            ends += 1;
            limits.check_count(ends / 2, "edges")?;
        }
    }
    Ok(lists)
}

/// Pairs up the two ends of each edge. A loop stands twice in its vertex's list.
fn graph(lists: &Lists, number: usize) -> Result<Graph> {
    let mut edges = Vec::new();
    let mut unpaired: HashMap<(usize, usize), usize> = HashMap::new();
    for (from, list) in lists.iter().enumerate() {
        for &to in list {
            match unpaired.get_mut(&(to, from)).filter(|count| **count > 0) {
                Some(count) => *count -= 1,
                None => {
                    *unpaired.entry((from, to)).or_default() += 1;
                    edges.push(Edge::new(from, to));
                }
            }
        }
    }
    if let Some(edge) = edges.iter().find(|edge| unpaired[&(edge.from, edge.to)] > 0) {
        let (from, to) = (edge.from + 1, edge.to + 1);
        return Err(Error::invalid(format!(
            "in graph {number}, the edge from {from} to {to} is listed at only one end"
        )));
    }
    Graph::numbered(false, lists.len(), 1, edges)
}
