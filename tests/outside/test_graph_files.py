"""Seeded graphs, written by NetworkX, pandas, igraph and nauty, and read back from a compiled board's notes.

A file must give the same names and edges, or else a warning or a refusal. `pytest -s` prints how many did which.
"""

import random
import subprocess
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from os import environ

import igraph
import networkx as nx
import pytest
import yaml
from conftest import PROGRAM

SEEDS = range(int(environ.get("CELTIC_SEEDS", "2")))
SIZE = 8

NAMES = {
    "from 0": list(range(SIZE)),
    "from 1": list(range(1, SIZE + 1)),
    "letters": list("pcuvexyn"),
    "keywords": ["source", "target", "from", "to", "graph", "aag", "node", "strict"],
    "sharps": ["C", "C#", "D", "D#", "F#", "G#", "A#", "50%"],
    "tags": ["#a", "#b", "c", "%d", "e", "#6", "g", "h"],
    "spaces": ["New York", "Boston", "v 1", "v 2", "Le Mans", "Room #4", "a b c", "x"],
    "commas": ["0,0", "0,1", "1,0", "1,1", "a;b", "Paris,FR", "x", "y"],
    "tuples": [(row, column) for row in range(2) for column in range(SIZE // 2)],
    "marks": ['5"', "it's", "<a>", "a&b", "x:y", "a-b", "-1", "[k]"],
    "accents": ["é", "Zürich", "東京", "α", "Ω", "ß", "naïve", "😀"],
    "numerals": ["01", "1", "1.0", "1e3", "no", "null", "NaN", "007"],
}


def seeded_graph(names, seed, directed):
    """Most of a prism's edges, so that it compiles, with its vertices and edges in a random order."""
    rng = random.Random(f"{names} {seed}")
    named = rng.sample(names, SIZE)
    edges = [rng.sample([named[a], named[b]], 2) for a, b in nx.circular_ladder_graph(SIZE // 2).edges]
    graph = nx.DiGraph() if directed else nx.Graph()
    graph.add_nodes_from(names)
    for tail, head in rng.sample(edges, rng.randint(len(edges) - 4, len(edges))):
        graph.add_edge(tail, head, weight=rng.choice([1, 2, 2.5]))
    return graph


@dataclass
class Writer:
    extension: str
    write: Callable
    # The kinds of name that must be read back exactly; with the others, a warning or a refusal will do.
    exact: tuple
    keeps_lone_vertices: bool = False
    keeps_names: bool = True
    says_direction: bool = False
    takes_digraphs: bool = True


def table(**options):
    return lambda graph, path: nx.to_pandas_edgelist(graph).to_csv(path, **options)


def renamed_table(columns, **options):
    def write(graph, path):
        nx.to_pandas_edgelist(graph)[["source", "target"]].set_axis(columns, axis=1).to_csv(path, **options)

    return write


def with_igraph(method, **options):
    def write(graph, path):
        numbered = nx.convert_node_labels_to_integers(graph)
        copy = igraph.Graph(len(graph), list(numbered.edges), directed=graph.is_directed())
        copy.vs["name"] = list(map(str, graph))
        copy.es["weight"] = [weight for _, _, weight in numbered.edges(data="weight")]
        getattr(copy, method)(str(path), **options)

    return write


def with_nauty(*flags):
    """nauty is given the matrix, so that every code is its own work."""

    def write(graph, path):
        rows = ["".join(str(int(graph.has_edge(tail, head))) for head in graph) for tail in graph]
        matrix = f"n={len(graph)}\nm\n" + "\n".join(rows) + "\n"
        own_flags = ["-z"] if graph.is_directed() else flags
        subprocess.run(["nauty-amtog", "-q", *own_flags, "-", path], input=matrix, text=True, check=True)

    return write


def planar_code(graph, path):
    code = nx.to_graph6_bytes(graph, header=False)
    subprocess.run(["nauty-planarg", "-q", "-p", "-", path], input=code, check=True)


def numbered(write):
    return lambda graph, path: write(nx.convert_node_labels_to_integers(graph), path)


ALL = tuple(NAMES)
WORDS = ("from 0", "from 1", "sharps", "accents", "numerals")
QUOTED = tuple(kind for kind in NAMES if kind != "tags")
WHOLE = {"keeps_lone_vertices": True, "says_direction": True}
CODE = {"keeps_lone_vertices": True, "keeps_names": False, "says_direction": True}

WRITERS = {
    "networkx edgelist": Writer("edgelist", nx.write_edgelist, (*WORDS, "tuples")),
    "networkx edgelist, bare": Writer("txt", lambda g, p: nx.write_edgelist(g, p, data=False), WORDS),
    "networkx edgelist, weighted": Writer("edges", nx.write_weighted_edgelist, WORDS),
    "networkx edgelist, tabs": Writer("edges", lambda g, p: nx.write_edgelist(g, p, delimiter="\t"), WORDS),
    "networkx edgelist, commas": Writer("csv", lambda g, p: nx.write_edgelist(g, p, delimiter=","), WORDS),
    "networkx edgelist, gzip": Writer("edgelist.gz", nx.write_edgelist, WORDS),
    "networkx adjlist": Writer("adjlist", nx.write_adjlist, (*WORDS, "tuples"), keeps_lone_vertices=True),
    "networkx multiline adjlist": Writer("txt", nx.write_multiline_adjlist, WORDS, keeps_lone_vertices=True),
    "networkx graphml": Writer("graphml", nx.write_graphml, ALL, **WHOLE),
    "networkx graph6": Writer("g6", numbered(nx.write_graph6), ALL, **CODE, takes_digraphs=False),
    "networkx sparse6": Writer("s6", numbered(nx.write_sparse6), ALL, **CODE, takes_digraphs=False),
    "pandas csv": Writer("csv", table(), ALL),
    "pandas csv, no index": Writer("csv", table(index=False), QUOTED),
    "pandas csv, all quoted": Writer("csv", table(index=False, quoting=1), ALL),
    "pandas csv, decimal commas": Writer("csv", table(sep=";", decimal=","), ALL),
    "pandas csv, for Excel": Writer("csv", table(encoding="utf-8-sig", lineterminator="\r\n"), ALL),
    "pandas csv, no header": Writer("csv", table(index=False, header=False), ()),
    "pandas csv, index but no header": Writer("csv", renamed_table([0, 1], header=False), ()),
    "pandas csv, unnamed columns": Writer("csv", renamed_table([0, 1], index=False), ()),
    "pandas csv, own columns": Writer("csv", renamed_table(["city", "next"], index=False), WORDS),
    "pandas tsv": Writer("tsv", table(sep="\t"), ALL),
    "pandas with spaces": Writer("txt", table(sep=" ", index=False), QUOTED),
    "pandas with spaces and index": Writer("txt", table(sep=" "), WORDS),
    "igraph edgelist": Writer("edges", with_igraph("write_edgelist"), ALL, keeps_names=False),
    "igraph ncol": Writer("ncol", with_igraph("write_ncol"), WORDS),
    "igraph graphml": Writer("graphml", with_igraph("write_graphml"), ALL, **WHOLE),
    "igraph graphmlz": Writer("graphmlz", with_igraph("write_graphmlz"), ALL, **WHOLE),
    "igraph dot": Writer("dot", with_igraph("write_dot"), ALL, **CODE),
    "nauty graph6 and digraph6": Writer("txt", with_nauty("-g"), ALL, **CODE),
    "nauty sparse6": Writer("txt", with_nauty("-s", "-h"), ALL, **CODE, takes_digraphs=False),
    "nauty planar_code": Writer("pc", planar_code, ALL, **CODE, takes_digraphs=False),
}


def summary(directed, vertices, edges):
    """A graph in a form that is equal for equal graphs, whatever their order."""
    ends = [[str(tail), str(head)] for tail, head in edges]
    return directed, sorted(map(str, vertices)), sorted(ends if directed else map(sorted, ends))


def expected(graph, writer):
    """The graph, less what the writer leaves out of the file."""
    if not writer.keeps_names:
        graph = nx.convert_node_labels_to_integers(graph, first_label=int(writer.extension == "pc"))
    vertices = [vertex for vertex in graph if writer.keeps_lone_vertices or graph.degree(vertex) > 0]
    return summary(graph.is_directed(), vertices, graph.edges)


def read_back(path, options):
    """The graph that the program compiled, or None if it refused; and its messages."""
    board = path.with_name("board.yaml")
    command = [PROGRAM, "compile", path, "-o", board, *options]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode in (0, 2), done.stderr
    if done.returncode == 2:
        return None, done.stderr
    text = board.read_text()
    notes = text[text.index("\ncompiled:") : text.index("\n  gadgets:")] if "\n  gadgets:" in text else text
    source = yaml.load(notes, yaml.BaseLoader)["compiled"]["source"]
    names = source["vertices"]
    edges = [(names[int(tail)], names[int(head)]) for tail, head in source["edges"]]
    return summary(source["directed"] == "true", names, edges), done.stderr


def outcome(graph, writer, path):
    try:
        writer.write(graph, path)
    except igraph.InternalError:
        return "not written", "igraph refuses such names in this format"
    options = ["--directed"] if graph.is_directed() and not writer.says_direction else []
    found, messages = read_back(path, options)
    if found is None:
        return "refused", messages
    is_warned = "warning:" in messages
    if found == expected(graph, writer):
        return ("exact, with a warning" if is_warned else "exact"), messages
    return ("different, with a warning" if is_warned else "silently different"), f"{messages}{found}"


@pytest.fixture(scope="module")
def tally():
    counts = Counter()
    yield counts
    print(f"\n{counts.total()} files:", ", ".join(f"{count} {kind}" for kind, count in counts.most_common()))


@pytest.mark.parametrize("name", WRITERS)
def test_no_file_is_silently_another_graph(name, tmp_path, tally):
    writer, faults = WRITERS[name], []
    path = tmp_path / f"graph.{writer.extension}"
    for kind, names in NAMES.items():
        for seed in SEEDS:
            graph = seeded_graph(names, seed, directed=writer.takes_digraphs and seed % 2 == 1)
            result, details = outcome(graph, writer, path)
            tally[result] += 1
            is_exact = result.startswith("exact") or result == "not written"
            if result == "silently different" or (kind in writer.exact and not is_exact):
                faults.append(f"{kind}, seed {seed}: {result}\n{path.read_bytes()[:400]}\n{details}")
    assert not faults, "\n".join(faults)
