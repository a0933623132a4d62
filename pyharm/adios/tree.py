"""A pattern's tree, as in the second paper's Figures 5 and 6: as text, and as SVG.

Each pattern or class is opened once. In the SVG, what would make the tree too wide is opened in trees below it.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from types import NoneType
from xml.etree.ElementTree import Element, SubElement, tostring

from pyharm.adios.grammar import Equivalence, Grammar, Pattern
from pyharm.errors import PyharmError
from pyharm.text import printable

WIDTH = 1100
MARGIN, GAP, DROP, LINE, LETTER, PADDING = 16, 8, 34, 15, 7.3, 5
"""In pixels. DROP parts a node from its children, and LETTER is the width of one."""
BRANCHES = 5
"""A class with more patterns than this lists them."""
COLUMN = 12
"""The most lines in a list, before it takes another column."""
FILLS = {Pattern: "#d7e5f4", Equivalence: "#fde3c6", NoneType: "#f4f4f4"}
LEGEND = "P: a pattern, read from left to right.  E: a class, of which one is chosen.  Dashed: opened elsewhere."


def _runs(symbols: Sequence[int]) -> list[tuple[int, str]]:
    return [(symbol, f" ×{count}" * (count > 1)) for symbol, run in groupby(symbols) for count in [len(list(run))]]


def richest(grammar: Grammar) -> int:
    """The pattern with the most patterns and classes in it."""
    under: dict[int, set[int]] = {}
    for symbol, rule in enumerate(grammar.rules, len(grammar.words)):
        under[symbol] = {symbol}.union(*(under.get(inner, ()) for inner in rule[0]))
    if not under:
        raise PyharmError("The grammar has no patterns. Learn from more sentences, or with a higher alpha.")
    return max(under, key=lambda symbol: len(under[symbol]))


def tree_text(grammar: Grammar, root: int, name: Callable[[str], str], remarks: Mapping[int, str]) -> str:
    lines, opened = [], set()
    waiting = [(root, "", 0)]
    while waiting:
        symbol, times, depth = waiting.pop()
        rule, label = grammar.rule(symbol), grammar.name(symbol)
        label = f"class {label}" if isinstance(rule, Equivalence) else label
        if rule is None:
            text = name(label) + times
        elif symbol in opened:
            text = f"{label}{times}, as above"
        else:
            opened.add(symbol)
            text = label + times + (", one of" if isinstance(rule, Equivalence) else "")
            text += f" ({remarks[symbol]})" if symbol in remarks else ""
            waiting += [(inner, times, depth + 1) for inner, times in reversed(_runs(rule[0]))]
        lines.append("  " * depth + text + "\n")
    return "".join(lines)


@dataclass(eq=False)
class _Node:
    lines: list[str]
    kind: type = NoneType
    symbols: Sequence[int] = ()
    """The patterns and classes that it names."""
    children: list["_Node"] = field(default_factory=list)

    @property
    def column_width(self) -> float:
        return LETTER * max(map(len, self.lines)) + 2 * PADDING

    @property
    def box(self) -> tuple[float, float]:
        return self.column_width * -(-len(self.lines) // COLUMN), LINE * min(len(self.lines), COLUMN) + 2 * PADDING

    @property
    def spread(self) -> float:
        return sum(child.width + GAP for child in self.children) - GAP

    @property
    def width(self) -> float:
        return max(self.box[0], self.spread)

    @property
    def height(self) -> float:
        return self.box[1] + max((DROP + child.height for child in self.children), default=0)


def _trees(grammar: Grammar, root: int, name: Callable[[str], str], remarks: Mapping[int, str]) -> Iterator[_Node]:
    def node(symbol: int, times: str = "") -> _Node:
        rule, label = grammar.rule(symbol), grammar.name(symbol)
        if rule is None:
            return _Node([*name(label).split(" over ", 1), *times.split()])
        return _Node([label + times, *([remarks[symbol]] if symbol in remarks else [])], type(rule), [symbol])

    def children(symbol: int) -> list[_Node]:
        rule = grammar.rules[symbol - len(grammar.words)]
        if isinstance(rule, Pattern):
            return [node(*run) for run in _runs(rule.parts)]
        words = [name(grammar.name(member)) for member in rule.members if not grammar.rule(member)]
        others = [member for member in rule.members if grammar.rule(member)]
        if len(others) > BRANCHES:
            return [_Node([*words, *map(grammar.name, others)], symbols=others)]
        return [*([_Node(words)] if words else []), *map(node, others)]

    opened: set[int] = set()
    later = deque([root])
    while later:
        if (symbol := later.popleft()) in opened:
            continue
        tree = node(symbol)
        waiting = deque([tree])
        while waiting:
            parent = waiting.popleft()
            if parent.kind is NoneType:
                later += parent.symbols
            elif (symbol := parent.symbols[0]) not in opened:
                limit = max(WIDTH, tree.width)
                parent.children = children(symbol)
                if parent is tree or tree.width <= limit:
                    opened.add(symbol)
                    waiting += parent.children
                else:
                    parent.children = []
                    later.append(symbol)
        yield tree


def _add(parent: Element, tag: str, text: str | None = None, /, **values: object) -> Element:
    shown = {key.replace("_", "-"): f"{v:.1f}" if isinstance(v, float) else str(v) for key, v in values.items()}
    element = SubElement(parent, tag, shown)
    element.text = text
    return element


def _add_tree(svg: Element, node: _Node, left: float, top: float) -> None:
    (width, height), middle = node.box, left + node.width / 2
    start = middle - node.spread / 2
    for child in node.children:
        line = {"x1": middle, "y1": top + height, "x2": start + child.width / 2, "y2": top + height + DROP}
        _add(svg, "line", stroke="#d9791f" if node.kind is Equivalence else "#4c78a8", **line)
        _add_tree(svg, child, start, top + height + DROP)
        start += child.width + GAP
    box = _add(svg, "rect", x=middle - width / 2, y=top, width=width, height=height, fill=FILLS[node.kind])
    box.attrib |= {"stroke": "#666", "rx": "11" if node.kind is Equivalence else "2"}
    if node.kind is not NoneType and not node.children:
        box.set("stroke-dasharray", "3 2")
    for number, text in enumerate(node.lines):
        column, row = divmod(number, COLUMN)
        x, y = middle - width / 2 + (column + 0.5) * node.column_width, top + PADDING + LINE * (row + 0.78)
        _add(svg, "text", text, x=x, y=y, text_anchor="middle")


def tree_svg(grammar: Grammar, root: int, name: Callable[[str], str], remarks: Mapping[int, str]) -> str:
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "monospace", "font-size": "12"})
    _add(svg, "rect", width="100%", height="100%", fill="white")
    left, top, bottom, right = 0.0, float(MARGIN), 0.0, LETTER * len(LEGEND)
    for number, tree in enumerate(_trees(grammar, root, name, remarks)):
        if number == 1 or (left and left + tree.width > WIDTH):
            left, top = 0.0, bottom + DROP
            _add(svg, "line", x1=0, x2="100%", y1=top - DROP / 2, y2=top - DROP / 2, stroke="#ddd")
        _add_tree(svg, tree, MARGIN + left, top)
        right, bottom = max(right, left + tree.width), max(bottom, top + tree.height)
        left += tree.width + DROP
    _add(svg, "text", LEGEND, x=MARGIN, y=bottom + DROP, fill="#666")
    width, height = round(right + 2 * MARGIN), round(bottom + DROP + MARGIN)
    svg.attrib |= {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
    return printable(tostring(svg, encoding="unicode")) + "\n"
