//! The symbols that mathematics may hold. LaTeX has all of them with no package.

/// How a symbol looks and is spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// A slanted letter.
    Variable,
    Ordinary,
    /// One that stands between two terms.
    Operator,
    Relation,
    Opening,
    Punctuation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Symbol {
    pub character: char,
    pub latex: String,
    pub class: Class,
}

/// Each entry is a character and the name of its command. The first name of a character is the one written.
const COMMANDS: [(Class, &str); 5] = [
    (
        Class::Variable,
        "αalpha βbeta γgamma δdelta ϵepsilon εvarepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda μmu \
         νnu ξxi πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon ϕphi φvarphi χchi ψpsi ωomega ℓell",
    ),
    (
        Class::Ordinary,
        "ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ¬neg ¬lnot ∀forall ∃exists ⊤top \
         ⊥bot ∅emptyset ∅varnothing ∞infty …ldots …dots ⋯cdots ′prime ⟩rangle ⌋rfloor ⌉rceil",
    ),
    (
        Class::Operator,
        "∧wedge ∧land ∨vee ∨lor ⊕oplus ⊗otimes ∪cup ∩cap ∖setminus ×times ⋅cdot ±pm ∘circ ⋆star ∗ast",
    ),
    (
        Class::Relation,
        "≤leq ≤le ≥geq ≥ge ≠neq ≠ne ≡equiv ≈approx ∼sim ∈in ∉notin ∋ni ⊂subset ⊆subseteq ⊃supset ⊇supseteq \
         →to →rightarrow ←gets ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇒implies ⇐Leftarrow ⇔Leftrightarrow ⇔iff \
         ↦mapsto ↑uparrow ↓downarrow ⊢vdash ⊨models ∣mid ≺prec ≻succ",
    ),
    (Class::Opening, "⟨langle ⌊lfloor ⌈lceil"),
];

/// Every command: its character, its name and its class.
pub(super) fn commands() -> impl Iterator<Item = (char, &'static str, Class)> {
    COMMANDS.into_iter().flat_map(|(class, entries)| {
        entries.split_whitespace().filter_map(move |entry| {
            let character = entry.chars().next()?;
            Some((character, &entry[character.len_utf8()..], class))
        })
    })
}

impl Symbol {
    /// The symbol of a command, given without its backslash.
    pub fn named(name: &str) -> Option<Symbol> {
        let escaped =
            |character: char, class: Class| Symbol { character, latex: format!("\\{character}"), class };
        match name {
            "{" => Some(escaped('{', Class::Opening)),
            "}" => Some(escaped('}', Class::Ordinary)),
            "#" => Some(escaped('#', Class::Ordinary)),
            _ => Symbol::typed(commands().find(|&(_, known, _)| known == name)?.0),
        }
    }

    /// The symbol that a character stands for by itself.
    pub fn typed(typed: char) -> Option<Symbol> {
        let (character, class) = match typed {
            'a'..='z' | 'A'..='Z' => (typed, Class::Variable),
            '0'..='9' | ')' | ']' | '.' | '/' | '|' | '!' | '?' => (typed, Class::Ordinary),
            '(' | '[' => (typed, Class::Opening),
            ',' | ';' => (typed, Class::Punctuation),
            '=' | '<' | '>' | ':' => (typed, Class::Relation),
            '+' => (typed, Class::Operator),
            '-' | '−' => {
                return Some(Symbol { character: '−', latex: "-".to_owned(), class: Class::Operator });
            }
            '*' => ('∗', Class::Operator),
            _ => {
                let (character, name, class) = commands().find(|&(known, _, _)| known == typed)?;
                return Some(Symbol { character, latex: format!("\\{name} "), class });
            }
        };
        Some(Symbol { character, latex: typed.to_string(), class })
    }
}
