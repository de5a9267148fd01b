//! The generating function of a strip, in lowest terms and with a proof.
//!
//! Berlekamp and Massey's algorithm gives the shortest recurrence of some terms. Over the rationals
//! its numbers swell, so it runs modulo primes, and the Chinese remainder theorem gives the integer
//! coefficients. That is only a candidate P/Q, of order L. Two facts certify it:
//!
//! - The true function has degrees of at most D, the automaton's bound. The difference of the two
//!   has a numerator of degree at most D + L, so it is zero if D + L + 1 terms agree. They are
//!   compared as exact integers.
//! - A common factor would leave a shorter recurrence, with integer coefficients by Fatou's lemma.
//!   It would hold modulo every prime, but modulo one the shortest has order L.

use dashu_int::{IBig, UBig};

use super::automaton::Automaton;
use super::counts::Counts;
use super::formula::{Formula, Polynomial};
use crate::{Budget, Error, Result};

pub struct Series {
    pub function: Formula,
    /// The exact terms that certify it, from length 0.
    pub terms: Vec<UBig>,
}

impl Series {
    pub fn of(automaton: &Automaton, budget: &Budget) -> Result<Series> {
        let (bound, mut counts) = (automaton.degree_bound(), Counts::new(automaton, true, budget));
        let mut denominator = Lift::new(0);
        for prime in primes() {
            counts.reach(bound + denominator.order())?;
            let residue = |term: &UBig| budget.check_time().map(|()| term % prime);
            let residues: Vec<u64> = counts.terms.iter().map(residue).collect::<Result<_>>()?;
            budget.report(|| format!("lifting a recurrence of order {}", denominator.order()));
            let recurrence = shortest_recurrence(&residues, prime, budget)?;
            let order = recurrence.len() - 1;
            if order > denominator.order() {
                // With more terms, or a luckier prime, the order has grown.
                denominator = Lift::new(order);
            } else if order == denominator.order() && denominator.settles(&recurrence, prime) {
                let product = times_series(&denominator.coefficients, &counts.terms, budget)?;
                let (numerator, rest) = product.split_at(order);
                if rest.iter().all(IBig::is_zero) {
                    let [numerator, denominator] = [numerator, &denominator.coefficients]
                        .map(|side| Polynomial::new(side.iter().cloned().map(Into::into).collect()));
                    return Ok(Series { function: Formula { numerator, denominator }, terms: counts.terms });
                }
            }
        }
        Err(Error::check("no recurrence fits the counts"))
    }
}

/// Primes whose products fit in 64 bits.
fn primes() -> impl Iterator<Item = u64> {
    (1u64 << 30..1 << 31).rev().filter(|&number| (2..=number.isqrt()).all(|factor| number % factor != 0))
}

/// By Fermat's little theorem.
fn inverse(number: u64, prime: u64) -> u64 {
    let step =
        |power: u64, bit: u32| power * power % prime * number.pow((prime - 2) as u32 >> bit & 1) % prime;
    (0..32).rev().fold(1, step)
}

/// The coefficients 1, q₁, … of the recurrence, one more than its order. The last may be 0.
fn shortest_recurrence(terms: &[u64], prime: u64, budget: &Budget) -> Result<Vec<u64>> {
    let mut current = vec![1];
    // The recurrence before the order last grew, the inverse of its error, and how long ago that was.
    let (mut earlier, mut scale, mut shift) = (vec![1], 1, 0);
    for index in 0..terms.len() {
        budget.check_time()?;
        shift += 1;
        let latest = terms[..=index].iter().rev();
        let error = current.iter().zip(latest).fold(0, |sum, (q, term)| (sum + q * term) % prime);
        if error == 0 {
            continue;
        }
        let (mut mended, factor) = (current.clone(), (prime - error) * scale % prime);
        mended.resize(current.len().max(earlier.len() + shift), 0);
        for (q, old) in mended[shift..].iter_mut().zip(&earlier) {
            *q = (*q + factor * old) % prime;
        }
        if mended.len() > current.len() {
            (earlier, scale, shift) = (current, inverse(error, prime), 0);
        }
        current = mended;
    }
    Ok(current)
}

/// The integers nearest to zero that have all the residues seen so far.
struct Lift {
    coefficients: Vec<IBig>,
    modulus: IBig,
}

impl Lift {
    fn new(order: usize) -> Lift {
        Lift { coefficients: vec![IBig::ZERO; order + 1], modulus: IBig::ONE }
    }

    fn order(&self) -> usize {
        self.coefficients.len() - 1
    }

    /// Takes in one more prime, and says whether that changed nothing.
    fn settles(&mut self, residues: &[u64], prime: u64) -> bool {
        let reduce = |number: &IBig| (number % prime as i64).rem_euclid(prime as i64) as u64;
        let (scale, mut settled) = (inverse(reduce(&self.modulus), prime), true);
        for (coefficient, residue) in self.coefficients.iter_mut().zip(residues) {
            let digit = (residue + prime - reduce(coefficient)) * scale % prime;
            *coefficient += &self.modulus * (digit as i64 - if digit > prime / 2 { prime as i64 } else { 0 });
            settled &= digit == 0;
        }
        self.modulus *= prime;
        settled
    }
}

/// As many terms of the product as the series has.
fn times_series(polynomial: &[IBig], series: &[UBig], budget: &Budget) -> Result<Vec<IBig>> {
    let term = |index: usize| {
        budget.report(|| format!("certified {index} of {} terms", series.len()));
        let products = polynomial.iter().zip(series[..=index].iter().rev()).map(|(q, term)| q * term);
        budget.check_time().map(|()| products.sum())
    };
    (0..series.len()).map(term).collect()
}
