//! Graphviz's DOT language, as far as it says which vertices and edges there are.
//!
//! Chains, subgraphs as ends of edges, ports, default attributes and `strict` all follow the
//! language's definition. Of the attributes, only a vertex's `kind` is kept.

mod lexer;

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::problems::Edge;
use crate::{Error, Limits, Result};
use lexer::Token;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

/// A `kind` attribute, with its line.
type KindAttribute = Option<(String, usize)>;

pub(super) struct Node {
    pub name: String,
    /// Where it is first mentioned.
    pub line: usize,
    pub kind: KindAttribute,
}

#[derive(Default)]
pub(super) struct DotGraph {
    pub directed: bool,
    pub line: usize,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

/// Reads one or more graphs.
pub(super) fn parse(text: &str, limits: &Limits) -> Result<Vec<DotGraph>> {
    let tokens = lexer::tokens(text)?;
    let (mut graphs, mut at) = (Vec::new(), 0);
    while at < tokens.len() || graphs.is_empty() {
        let mut parser =
            Parser { tokens: &tokens, at, limits, graph: DotGraph::default(), names: Names::default() };
        parser.graph().map_err(|error| error.at(parser.line()))?;
        at = parser.at;
        graphs.push(parser.graph);
    }
    Ok(graphs)
}

#[derive(Default)]
struct Names {
    nodes: HashMap<String, usize>,
    /// A subgraph that is named again goes on where it left off.
    subgraphs: HashMap<String, Scope>,
    /// In a strict graph, the pairs that are joined already.
    joined: Option<HashSet<(usize, usize)>>,
}

#[derive(Clone, Default)]
struct Scope {
    members: BTreeSet<usize>,
    default_kind: KindAttribute,
}

struct Parser<'a> {
    tokens: &'a [(Token, usize)],
    at: usize,
    limits: &'a Limits,
    graph: DotGraph,
    names: Names,
}

impl Parser<'_> {
    fn peek(&self, ahead: usize) -> Option<&Token> {
        self.tokens.get(self.at + ahead).map(|(token, _)| token)
    }

    fn line(&self) -> usize {
        self.tokens.get(self.at).or(self.tokens.last()).map_or(1, |&(_, line)| line)
    }

    fn take_if(&mut self, wanted: impl Fn(&Token) -> bool) -> bool {
        let found = self.peek(0).is_some_and(wanted);
        self.at += usize::from(found);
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

    fn graph(&mut self) -> Result<()> {
        self.graph.line = self.line();
        self.names.joined = self.keyword("strict").then(HashSet::new);
        self.graph.directed = self.keyword("digraph");
        if !self.graph.directed && !self.keyword("graph") {
            return Err(self.expected("`graph` or `digraph`"));
        }
        self.name().ok();
        self.block(&mut Scope::default(), 0)?;
        self.mark(';');
        Ok(())
    }

    fn block(&mut self, scope: &mut Scope, depth: usize) -> Result<()> {
        self.limits.check_nesting(depth)?;
        if !self.mark('{') {
            return Err(self.expected("`{`"));
        }
        while !self.mark('}') {
            if self.peek(0).is_none() {
                return Err(self.expected("`}`"));
            } else if self.keyword("node") {
                scope.default_kind = self.attributes()?.or(scope.default_kind.take());
            } else if self.keyword("edge") || self.keyword("graph") {
                self.attributes()?;
            } else if self.peek(1) == Some(&Token::Mark('=')) {
                self.attribute()?;
            } else if !self.mark(';') {
                self.chain(scope, depth)?;
            }
        }
        Ok(())
    }

    fn attribute(&mut self) -> Result<KindAttribute> {
        let (line, key) = (self.line(), self.name()?);
        if !self.mark('=') {
            return Err(self.expected("`=`"));
        }
        let value = self.name()?;
        Ok(key.eq_ignore_ascii_case("kind").then_some((value, line)))
    }

    fn attributes(&mut self) -> Result<KindAttribute> {
        let mut kind = None;
        while self.mark('[') {
            while !self.mark(']') {
                kind = self.attribute()?.or(kind);
                let _ = self.mark(',') || self.mark(';');
            }
        }
        Ok(kind)
    }

    /// A node statement, a subgraph, or a chain of edges between them.
    fn chain(&mut self, scope: &mut Scope, depth: usize) -> Result<()> {
        let mut tails = self.end(scope, depth)?;
        let mut is_node = !matches!(self.tokens[self.at - 1].0, Token::Mark('}'));
        while let Some(&Token::Arrow(directed)) = self.peek(0) {
            if directed != self.graph.directed {
                return Err(self.expected(if directed {
                    "`--` in an undirected graph"
                } else {
                    "`->` in a digraph"
                }));
            }
            let line = Some(self.line());
            self.at += 1;
            let heads = self.end(scope, depth)?;
            self.limits.check_count(self.graph.edges.len() + tails.len() * heads.len(), "edges")?;
            for (from, to) in tails.iter().flat_map(|&from| heads.iter().map(move |&to| (from, to))) {
                let pair = if directed { (from, to) } else { (from.min(to), from.max(to)) };
                if self.names.joined.as_mut().is_none_or(|joined| joined.insert(pair)) {
                    self.graph.edges.push(Edge { from, to, line });
                }
            }
            (tails, is_node) = (heads, false);
        }
        if let Some(kind) = self.attributes()?.filter(|_| is_node) {
            tails.iter().for_each(|&node| self.graph.nodes[node].kind = Some(kind.clone()));
        }
        Ok(())
    }

    /// The vertices of a subgraph, or of a list of one or more nodes.
    fn end(&mut self, scope: &mut Scope, depth: usize) -> Result<Vec<usize>> {
        let mut nodes = Vec::new();
        if self.keyword("subgraph") || self.peek(0) == Some(&Token::Mark('{')) {
            let name = self.name().ok();
            let mut inner =
                name.as_ref().and_then(|name| self.names.subgraphs.remove(name)).unwrap_or_default();
            inner.default_kind = inner.default_kind.or_else(|| scope.default_kind.clone());
            self.block(&mut inner, depth + 1)?;
            nodes.extend(&inner.members);
            self.names.subgraphs.extend(name.map(|name| (name, inner)));
        } else {
            while nodes.is_empty() || self.mark(',') {
                nodes.push(self.node(scope)?);
            }
        }
        scope.members.extend(&nodes);
        Ok(nodes)
    }

    fn node(&mut self, scope: &Scope) -> Result<usize> {
        let (line, name) = (self.line(), self.name()?);
        while self.mark(':') {
            self.name()?;
        }
        let nodes = &mut self.graph.nodes;
        let number = *self.names.nodes.entry(name.clone()).or_insert_with(|| {
            nodes.push(Node { name, line, kind: scope.default_kind.clone() });
            nodes.len() - 1
        });
        self.limits.check_count(nodes.len(), "vertices").map(|()| number)
    }
}
