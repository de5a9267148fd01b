//! The names that headers give to the columns of an edge's ends.

/// Names for the two ends that nobody gives to the vertices of a first edge.
pub(super) const PLAIN_NAMES: &[[&str; 2]] = &[["source", "target"], ["from", "to"]];
/// Other names for them. Some, like `u` and `v`, are just as often vertices.
const OTHER_NAMES: &[[&str; 2]] = &[
    ["u", "v"],
    ["src", "dst"],
    ["src", "dest"],
    ["src", "tgt"],
    ["source", "destination"],
    ["origin", "destination"],
    ["tail", "head"],
    ["start", "end"],
    ["node1", "node2"],
    ["nodea", "nodeb"],
    ["vertex1", "vertex2"],
    ["v1", "v2"],
    ["id1", "id2"],
    ["startid", "endid"],
    ["sourceid", "targetid"],
    ["fromid", "toid"],
    ["fromnodeid", "tonodeid"],
];

/// The columns that a header gives to the tail and the head, if it uses names that we know.
pub(super) fn named_ends(fields: &[String]) -> Option<[usize; 2]> {
    columns_named(fields, PLAIN_NAMES).or_else(|| columns_named(fields, OTHER_NAMES))
}

pub(super) fn columns_named(fields: &[String], names: &[[&str; 2]]) -> Option<[usize; 2]> {
    let column = |name: &str| {
        fields.iter().position(|field| {
            field.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).eq(name.chars())
        })
    };
    names.iter().find_map(|[tail, head]| Some([column(tail)?, column(head)?]))
}
