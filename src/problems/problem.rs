//! What every source problem can do.

use std::any::Any;
use std::fmt;
use std::panic::RefUnwindSafe;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Edge, Instance, Summary, Witness};
use crate::{Budget, Error, Result, Setting};

/// An instance of a yes-or-no problem. Only the first three methods must be written.
pub trait Problem: Any + fmt::Debug + Send + Sync + RefUnwindSafe {
    /// Its kind and size.
    fn summary(&self) -> Summary;

    /// The answer, by a solver that knows nothing of boards; an error of kind
    /// [`Limit`](crate::ErrorKind::Limit) if the budget runs out.
    fn solve(&self, question: &Question) -> Result<bool>;

    /// Checks a solution against the instance alone. A wrong one is an error of kind
    /// [`Check`](crate::ErrorKind::Check).
    fn check(&self, witness: &Witness, budget: &Budget) -> Result<()>;

    /// The number of players that the instance calls for, if it has a say.
    fn players(&self) -> Option<Players> {
        None
    }

    /// The names of its vertices and edges, if it is a graph.
    fn outline(&self) -> Option<Outline> {
        None
    }

    /// With no player, how far the signal gets from the start that has this name. With this a board
    /// is compared edge by edge, and not only on its answer.
    fn signal_from(&self, _start: &str) -> Option<Signal> {
        None
    }

    /// For a no-instance, where the signal stops.
    fn stops(&self, _question: &Question) -> Result<Vec<Stop>> {
        Ok(Vec::new())
    }

    /// Instances that are one step smaller, with which a disagreement is shrunk.
    fn smaller(&self, _players: Players) -> Vec<Instance> {
        Vec::new()
    }

    /// The instance as a board file keeps it, so that a solution can be lifted later: an object
    /// whose `kind` is the problem's own.
    fn store(&self) -> Option<Value> {
        None
    }

    /// Reads back what [`Problem::store`] gave, or gives `None` if that is of another `kind`.
    fn restore(_stored: &Value) -> Option<Result<Self>>
    where
        Self: Sized,
    {
        None
    }
}

/// How many players a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Players {
    /// A simulation.
    Zero,
    /// A puzzle.
    One,
    /// A game.
    Two,
}

impl Players {
    /// All three, fewest first.
    pub const ALL: [Players; 3] = [Players::Zero, Players::One, Players::Two];

    /// 0, 1 or 2.
    pub fn count(self) -> u8 {
        self as u8
    }
}

impl TryFrom<u8> for Players {
    type Error = Error;

    fn try_from(count: u8) -> Result<Players> {
        let too_many = || Error::invalid("there are at most two players").mended_by(Setting::Players);
        Players::ALL.get(usize::from(count)).copied().ok_or_else(too_many)
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["no player", "one player", "two players"][*self as usize])
    }
}

impl Serialize for Players {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.count())
    }
}

/// What is asked of an instance.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// How many play. With two, yes means that the first wins.
    pub players: Players,
    /// A circuit's input bits.
    pub inputs: Option<Vec<bool>>,
    /// Which of a circuit's outputs is asked for.
    pub output: Option<usize>,
    /// The time allowed.
    pub budget: Budget,
}

impl Question {
    /// The plain question for this many players, with no time limit.
    pub fn new(players: Players) -> Question {
        Question { players, inputs: None, output: None, budget: Budget::default() }
    }
}

/// A graph's vertices and edges by the names that its author gave them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outline {
    /// The vertices' names.
    pub vertices: Vec<String>,
    /// The edges.
    pub edges: Vec<Edge>,
    /// The edges' names, such as `a -> b`.
    pub edge_names: Vec<String>,
    /// Whether the edges have a direction.
    pub directed: bool,
}

impl Outline {
    /// An outline in which each edge is named by its ends.
    pub fn new(vertices: Vec<String>, edges: Vec<Edge>, directed: bool) -> Outline {
        let arrow = if directed { "->" } else { "--" };
        let name = |edge: &Edge| format!("{} {arrow} {}", vertices[edge.from], vertices[edge.to]);
        let edge_names = edges.iter().map(name).collect();
        Outline { vertices, edges, edge_names, directed }
    }
}

/// How far a signal gets with no player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signal {
    /// Whether it reaches the target.
    pub succeeds: bool,
    /// Per edge, whether it passes there.
    pub edges: Vec<bool>,
}

/// A place where the signal stops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stop {
    /// The vertex that holds it up.
    pub vertex: String,
    /// The edge that cannot be reversed.
    pub edge: String,
    /// Why not.
    pub reason: String,
}

/// Some fields as an object that begins with its `kind`.
pub(super) fn store_as(kind: &str, fields: impl Serialize) -> Option<Value> {
    #[derive(Serialize)]
    struct Tagged<'a, T> {
        kind: &'a str,
        #[serde(flatten)]
        fields: T,
    }
    serde_json::to_value(Tagged { kind, fields }).ok()
}

/// Builds an instance from the fields of an object of this `kind`.
pub(super) fn restore_as<T: DeserializeOwned, P>(
    kind: &str,
    stored: &Value,
    build: impl FnOnce(T) -> Result<P>,
) -> Option<Result<P>> {
    if stored["kind"] != kind {
        return None;
    }
    let damaged = |cause| Error::syntax(format!("the source in the notes is damaged: {cause}"));
    Some(T::deserialize(stored).map_err(damaged).and_then(build))
}
