//! Graphviz's DOT language: its grammar here, its tokens in `lexer`, and its meaning in `builder`.

mod builder;
mod lexer;

use super::annotated::{Annotated, Attributes, LINK_KEYS, NODE_KEYS, known_key};
use crate::{Error, Limits, Result};
use builder::{Builder, End};
use lexer::Token;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
/// Attributes that only the builder looks at.
const BUILDER_KEYS: &[&str] = &["pos", "key"];

/// Reads one or more graphs.
pub(super) fn parse(text: &str, limits: &Limits) -> Result<Vec<Annotated>> {
    let mut parser = Parser { tokens: lexer::tokens(text, usize::MAX)?, at: 0 };
    let mut graphs = Vec::new();
    while parser.peek(0).is_some() || graphs.is_empty() {
        graphs.push(parser.graph(limits).map_err(|error| error.at(parser.line()))?);
    }
    Ok(graphs)
}

/// Whether a text opens as a graph does, up to its first brace.
pub(super) fn begins(text: &str) -> bool {
    // The longest opening is `strict digraph NAME {`, and what follows a shorter one may be at fault.
    let Some(tokens) = (2..=4).rev().find_map(|most| lexer::tokens(text, most).ok()) else { return false };
    let mut parser = Parser { tokens, at: 0 };
    parser.keyword("strict");
    let is_graph = parser.keyword("digraph") || parser.keyword("graph");
    parser.name().ok();
    is_graph && parser.mark('{')
}

/// A statement of nodes or edges, as far as it has been read.
#[derive(Default)]
struct Chain {
    ends: Vec<End>,
    /// The line of the arrow after each end.
    arrow_lines: Vec<usize>,
}

struct Parser {
    tokens: Vec<(Token, usize)>,
    at: usize,
}

impl Parser {
    fn peek(&self, ahead: usize) -> Option<&Token> {
        self.tokens.get(self.at + ahead).map(|(token, _)| token)
    }

    fn line(&self) -> usize {
        self.tokens.get(self.at).or(self.tokens.last()).map_or(1, |&(_, line)| line)
    }

    fn take_if(&mut self, wanted: impl Fn(&Token) -> bool) -> bool {
        let found = self.peek(0).is_some_and(wanted);
        if found {
            self.at += 1;
        }
        found
    }

    fn mark(&mut self, mark: char) -> bool {
        self.take_if(|token| *token == Token::Mark(mark))
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        self.take_if(|token| matches!(token, Token::Word(word) if word.eq_ignore_ascii_case(keyword)))
    }

    fn expected(&self, what: &str) -> Error {
        let found = self.peek(0).map_or("the end of the file".to_owned(), Token::to_string);
        Error::syntax(format!("expected {what}, found {found}"))
    }

    fn name(&mut self) -> Result<String> {
        let mut name = match self.peek(0) {
            Some(Token::Word(word)) if !KEYWORDS.iter().any(|keyword| word.eq_ignore_ascii_case(keyword)) => {
                word.clone()
            }
            Some(Token::Quoted(text)) => text.clone(),
            _ => return Err(self.expected("a name")),
        };
        self.at += 1;
        while let (Some(Token::Mark('+')), Some(Token::Quoted(more))) = (self.peek(0), self.peek(1)) {
            name += more;
            self.at += 2;
        }
        Ok(name)
    }

    fn graph(&mut self, limits: &Limits) -> Result<Annotated> {
        let line = self.line();
        let strict = self.keyword("strict");
        let directed = self.keyword("digraph");
        if !directed && !self.keyword("graph") {
            return Err(self.expected("`graph` or `digraph`"));
        }
        self.name().ok();
        let mut builder = Builder::new(strict, directed, line, limits);
        self.body(&mut builder)?;
        self.mark(';');
        Ok(builder.finish())
    }

    fn open_brace(&mut self) -> Result<()> {
        if self.mark('{') { Ok(()) } else { Err(self.expected("`{`")) }
    }

    /// Everything in a graph's braces. Each turn of the loop reads one end of a chain.
    ///
    /// An end may be a subgraph, with chains of its own. The chain that it interrupts waits in a list
    /// instead of on the call stack, which deep nesting would overflow.
    fn body(&mut self, builder: &mut Builder) -> Result<()> {
        self.open_brace()?;
        let (mut chain, mut interrupted) = (Chain::default(), Vec::new());
        loop {
            let is_between_statements = chain.ends.is_empty();
            if is_between_statements && self.mark('}') {
                let Some(outer) = interrupted.pop() else { return Ok(()) };
                chain = outer;
                chain.ends.push(builder.close_subgraph());
            } else if is_between_statements && self.setting(builder)? {
                continue;
            } else if self.keyword("subgraph") || self.peek(0) == Some(&Token::Mark('{')) {
                builder.open_subgraph(self.name().ok())?;
                self.open_brace()?;
                interrupted.push(std::mem::take(&mut chain));
                continue;
            } else {
                chain.ends.push(self.nodes(builder)?);
            }
            match self.arrow(builder.is_directed())? {
                Some(line) => chain.arrow_lines.push(line),
                None => self.finish_chain(std::mem::take(&mut chain), builder)?,
            }
        }
    }

    /// Reads a statement that names no node, and says whether there was one.
    fn setting(&mut self, builder: &mut Builder) -> Result<bool> {
        if self.peek(0).is_none() {
            return Err(self.expected("`}`"));
        } else if self.keyword("node") {
            builder.set_node_defaults(&self.attributes(NODE_KEYS)?);
        } else if self.keyword("edge") {
            builder.set_edge_defaults(&self.attributes(LINK_KEYS)?);
        } else if self.keyword("graph") {
            self.attributes(&[])?;
        } else if self.peek(1) == Some(&Token::Mark('=')) {
            self.assignment()?;
        } else {
            return Ok(self.mark(';'));
        }
        Ok(true)
    }

    /// A key and its value.
    fn assignment(&mut self) -> Result<(String, String)> {
        let key = self.name()?;
        if !self.mark('=') {
            return Err(self.expected("`=`"));
        }
        Ok((key, self.name()?))
    }

    /// Any number of lists in square brackets, of which the attributes with some keys are kept.
    fn attributes(&mut self, keys: &[&'static str]) -> Result<Attributes> {
        let mut attributes = Attributes::default();
        while self.mark('[') {
            while !self.mark(']') {
                let line = self.line();
                let (key, value) = self.assignment()?;
                if let Some(key) = known_key(&key, keys).or(known_key(&key, BUILDER_KEYS)) {
                    attributes.set(key, &value, line);
                }
                self.take_if(|token| matches!(token, Token::Mark(',' | ';')));
            }
        }
        Ok(attributes)
    }

    /// Reads an arrow, if there is one, and gives its line.
    fn arrow(&mut self, is_digraph: bool) -> Result<Option<usize>> {
        let line = self.line();
        match self.peek(0) {
            Some(Token::Arrow(true)) if !is_digraph => Err(self.expected("`--` in an undirected graph")),
            Some(Token::Arrow(false)) if is_digraph => Err(self.expected("`->` in a digraph")),
            Some(Token::Arrow(_)) => {
                self.at += 1;
                Ok(Some(line))
            }
            _ => Ok(None),
        }
    }

    /// Reads the attributes after a chain, and makes its edges or describes its nodes.
    fn finish_chain(&mut self, chain: Chain, builder: &mut Builder) -> Result<()> {
        if let [End::Nodes(nodes)] = chain.ends.as_slice() {
            builder.describe_nodes(nodes, &self.attributes(NODE_KEYS)?);
            return Ok(());
        }
        let attributes = self.attributes(LINK_KEYS)?;
        for (pair, line) in chain.ends.windows(2).zip(chain.arrow_lines) {
            builder.join([&pair[0], &pair[1]], line, &attributes).map_err(|error| error.at(line))?;
        }
        Ok(())
    }

    /// A list of one or more nodes.
    fn nodes(&mut self, builder: &mut Builder) -> Result<End> {
        let mut nodes = vec![self.node(builder)?];
        while self.mark(',') {
            nodes.push(self.node(builder)?);
        }
        Ok(End::Nodes(nodes))
    }

    /// A node's name, and any port after it.
    fn node(&mut self, builder: &mut Builder) -> Result<usize> {
        let line = self.line();
        let name = self.name()?;
        while self.mark(':') {
            self.name()?;
        }
        builder.node(name, line)
    }
}
