//! Random circuits.

use crate::problems::{Circuit, CircuitBuilder, GateKind};

/// A circuit of AND, OR and XOR gates and their negations, with at least one input and one output.
pub fn circuit(inputs: usize, gates: usize, seed: u64) -> Circuit {
    let (mut rng, mut builder) = (fastrand::Rng::with_seed(seed), CircuitBuilder::default());
    let (inputs, name) = (inputs.max(1), |signal: usize| format!("s{signal}"));
    let added = (0..inputs + gates).try_for_each(|signal| {
        if signal < inputs {
            return builder.gate(&name(signal), GateKind::Input, false, Vec::new(), None);
        }
        // Leaning to late signals makes the output depend on most of the gates.
        let operands = (0..rng.usize(2..4))
            .map(|_| (name(rng.usize(..signal).max(rng.usize(..signal))), false))
            .collect();
        builder.gate(
            &name(signal),
            [GateKind::And, GateKind::Or, GateKind::Xor][rng.usize(..3)],
            rng.bool(),
            operands,
            None,
        )
    });
    builder.output((name(inputs + gates - 1), false), None);
    added.and_then(|()| builder.finish()).expect("each signal is new, and uses only earlier ones")
}
