//! Shrinking an instance on which source and board disagree.

use super::compare::verify_by;
use super::verdict::Verdict;
use crate::problems::Instance;
use crate::reduce::{Member, Options};

/// Takes any smaller instance that still disagrees, until there is none or the time is up.
pub(super) fn shrink(member: &Member, first: (Instance, Verdict), options: &Options) -> (Instance, Verdict) {
    let disagreement = |instance: Instance| {
        let verdict = verify_by(member, &instance, options).ok()?;
        (verdict.agree() == Some(false)).then_some((instance, verdict))
    };
    let mut smallest = first;
    loop {
        let Ok(players) = member.players(&smallest.0, options) else { return smallest };
        match smallest.0.problem().smaller(players).into_iter().find_map(disagreement) {
            Some(smaller) => smallest = smaller,
            None => return smallest,
        }
    }
}
