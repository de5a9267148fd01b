//! Answers that are kept, each with all the questions that it answers.
//!
//! A question picks one **row** from each of several groups, and a lemma fits if it allows them all.
//! Lemmas stand in blocks of 64 with a word for each row, so a few ANDs try a whole block.

const BLOCK: usize = u64::BITS as usize;

pub(super) struct Lemmas<T> {
    rows: usize,
    /// Per block and row, the lemmas that allow it.
    words: Vec<u64>,
    list: Vec<T>,
}

impl<T> Lemmas<T> {
    pub fn new(rows: usize) -> Lemmas<T> {
        Lemmas { rows, words: Vec::new(), list: Vec::new() }
    }

    /// Adds a lemma, given for each row whether it allows it.
    pub fn add(&mut self, lemma: T, allows: &[bool]) {
        let (block, bit) = (self.list.len() / BLOCK, self.list.len() % BLOCK);
        self.words.resize((block + 1) * self.rows, 0);
        for (word, &is_allowed) in self.words[block * self.rows..].iter_mut().zip(allows) {
            *word |= u64::from(is_allowed) << bit;
        }
        self.list.push(lemma);
    }

    /// The lemmas that allow all these rows, of which there is at least one, with their numbers. The
    /// newest come first, since they are the likeliest to be of use.
    #[inline]
    pub fn fitting(&self, rows: &[usize]) -> impl Iterator<Item = (usize, &T)> {
        self.words.chunks_exact(self.rows).enumerate().rev().flat_map(move |(block, words)| {
            let mut fitting = rows.iter().fold(u64::MAX, |fitting, &row| fitting & words[row]);
            std::iter::from_fn(move || {
                let bit = fitting.checked_ilog2()?;
                fitting ^= 1 << bit;
                let number = block * BLOCK + bit as usize;
                Some((number, &self.list[number]))
            })
        })
    }

    pub fn get(&self, number: usize) -> &T {
        &self.list[number]
    }
}
