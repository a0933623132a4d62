"""Write the pages of docs/reference/ from the source: `make reference`.

Signatures are quoted as written, and help is laid out here, so that no page depends on Python's or click's version.
"""

import ast
import inspect
import pkgutil
import re
import subprocess
import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pyharm
from pyharm import options
from pyharm.cli.command import flagged
from pyharm.cli.main import COMMANDS

ROOT = Path(__file__).resolve().parent.parent
SHARED = {
    "Options for reading": options.ScoreOptions,
    "Options for analysis": options.AnalysisOptions,
    "Options for many files": options.BatchOptions,
    "Options for choosing pieces": options.SubcorpusOptions,
}
RESULTS = ("corpus.analyses.Analyses", "piece.Segment", "piece.Span", "piece.Key", "adios.tunes.compose.Tune")
"""Classes that users are handed, but never name."""
KEYWORDS = {name: kind for name, kind in vars(options).items() if re.fullmatch(r"\w+Options", name)}
FILE_MODULES = re.compile(r"^(io|score|files|corpus)/|(^|/)(storage|cache)\.py$")
Definition = ast.FunctionDef | ast.ClassDef


def anchor(heading: str) -> str:
    """As GitHub makes it."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def page(title: str, source: str, introduction: str, sections: list[str]) -> str:
    body = "\n\n".join(sections)
    contents = " ·\n".join(f"[{heading}](#{anchor(heading)})" for heading in re.findall(r"^## (.*)", body, re.M))
    notice = f"`make reference` generates this page from {source}, with `scripts/reference.py`. Do not edit it."
    return "\n\n".join(filter(None, [f"# {title}", introduction, notice, contents, body])) + "\n"


def table(heading: str, rows: list[tuple[str, str]]) -> str:
    lines = [" | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in row) for row in rows]
    return "\n".join([f"| {heading} | Meaning |", "|---|---|", *(f"| {line} |" for line in lines)]) if rows else ""


def paragraphs(*parts: Any) -> str:
    return "\n\n".join(filter(None, parts))


# Commands


def leaves(command: Any, name: str) -> Iterator[tuple[str, Any]]:
    if not hasattr(command, "commands"):
        yield name, command
    for word, each in getattr(command, "commands", {}).items():
        if not each.hidden:
            yield from leaves(each, f"{name} {word}")


def option_row(parameter: Any) -> tuple[str, str]:
    if parameter.param_type_name == "argument":
        return f"`{parameter.metavar}`", parameter.help
    names = ", ".join([*parameter.opts, *parameter.secondary_opts])
    if parameter.required:
        default = "Required."
    else:
        default = "" if parameter.is_flag or not parameter.show_default else f"Default: {parameter.default}."
    return f"`{names}{'' if parameter.is_flag else ' ' + parameter.metavar}`", f"{parameter.help} {default}"


def commands() -> str:
    groups: dict[str, str] = {}  # the title of the group that each shared help belongs to
    for title, kind in SHARED.items():
        for parameter in flagged(kind).values():
            groups.setdefault(parameter.annotation.__metadata__[0].help, title)
    shared: dict[str, dict[tuple[str, str], None]] = {title: {} for title in SHARED}
    sections = []
    for name, command in leaves(COMMANDS, "pyharm"):
        ordered = sorted(command.params, key=lambda each: each.param_type_name != "argument")
        usage = [each.metavar for each in ordered if each.param_type_name == "argument"]
        also = []
        for title in SHARED:
            if members := [each for each in ordered if groups.get(each.help) == title]:
                shared[title] |= dict.fromkeys(map(option_row, members))
                also += [f"- [{title}](#{anchor(title)}): {', '.join(f'`{each.opts[0]}`' for each in members)}"]
        own = table("Argument or option", [option_row(each) for each in ordered if each.help not in groups])
        synopsis = f"`{' '.join([name, *usage])}`"
        sections += [paragraphs(f"## {name}", synopsis, inspect.cleandoc(command.help), own, "\n".join(also))]
    sections += [paragraphs(f"## {title}", table("Option", list(rows))) for title, rows in shared.items()]
    introduction = "`pyharm COMMAND --help` prints the same facts. Options that many commands share are at the end."
    return page("Commands", "the commands' help", introduction, sections)


# Python


@cache
def definition(thing: Any) -> tuple[str, Any]:
    source = textwrap.dedent(inspect.getsource(thing))
    return source, ast.parse(source).body[0]


def quoted(source: str, node: ast.AST) -> str:
    return " ".join((ast.get_source_segment(source, node) or "").split())


def prose(node: Definition) -> str:
    """The docstring, without its doctests."""
    return re.split(r"^>>> ", ast.get_docstring(node) or "", flags=re.M)[0].strip()


def signature(source: str, node: ast.FunctionDef, name: str) -> str:
    returned = quoted(source, node.returns).strip('"') if node.returns else "None"
    if any("property" in ast.unparse(decorator) for decorator in node.decorator_list):
        return f"{name}: {returned}"
    header = re.match(r"def \w+\((.*?)\) ->", quoted(source, node))
    assert header, f"{name} has no return type"
    given = re.sub(r"^(self|cls)\b[^,]*,? ?", "", header[1].strip(" ,"))
    given = re.sub(r'(?<=: )"([^"]*)"', r"\1", given)
    return f"{name}({given})" + ("" if returned == "None" else f" -> {returned}")


def members(kind: type) -> Iterator[tuple[str, str]]:
    """Each field and method that the class itself defines: its signature, and what it means."""
    source, node = definition(kind)
    flags = flagged(kind) if issubclass(kind, options.Options) else None
    for each, following in zip(node.body, [*node.body[1:], None]):
        if isinstance(each, ast.FunctionDef) and flags is None:
            name = kind.__name__ if each.name == "__init__" and prose(each) else each.name
            if not name.startswith("_"):
                yield signature(source, each, name), prose(each)
        elif isinstance(each, ast.AnnAssign) and not (name := ast.unparse(each.target)).startswith("_"):
            if flags and name in flags:
                option = flags[name].annotation.__metadata__[0]
                yield f"{name}={getattr(kind, name)!r}", f"`{option.names.split()[0]}`. {option.help}"
            else:
                said = following.value.value if isinstance(following, ast.Expr) else ""
                yield f"{name}: " + quoted(source, each.annotation).strip('"'), said


def described(name: str, thing: Any) -> str:
    source, node = definition(thing)
    if name.rpartition(".")[2] != node.name:
        return paragraphs(f"### {name}", f"Another name for `{node.name}`.")
    if isinstance(node, ast.FunctionDef):
        return paragraphs(f"### {name}", f"`{signature(source, node, name)}`", prose(node))
    entries = [f"- `{head}`" + (f": {' '.join(said.split())}" if said else "") for head, said in members(thing)]
    bases = [f"`{base.__name__}`" for base in thing.__bases__ if base.__name__ in KEYWORDS]
    return paragraphs(f"### {name}", prose(node), bases and f"Those of {' and '.join(bases)} too.", "\n".join(entries))


def python() -> str:
    public = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in (pyharm, pyharm.adios)
        for name in sorted(module.__all__)
        if name != "adios"
    }
    groups = {
        "Functions": {name: thing for name, thing in public.items() if not inspect.isclass(thing)},
        "Classes": {name: thing for name, thing in public.items() if inspect.isclass(thing)},
        "Results": {name.rpartition(".")[2]: pkgutil.resolve_name(f"pyharm.{name}") for name in RESULTS},
        "Keywords": KEYWORDS,
    }
    sections = [paragraphs(f"## {title}", *map(described, group, group.values())) for title, group in groups.items()]
    introduction = (
        "The public names of `pyharm` and `pyharm.adios`, the classes of their results, and the keywords that\n"
        "`**options` stands for. Bad input raises `PyharmError`."
    )
    return page("Python", "signatures and docstrings", introduction, sections)


# Files and methods


def module_sections(about_files: bool) -> list[str]:
    """Each module's docstring, from its first line that starts with `## `."""
    package = ROOT / "pyharm"
    found = []
    for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*.py")):
        text = (package / name).read_text(encoding="utf-8")
        if "\n## " in text and bool(FILE_MODULES.search(name)) == about_files:
            found += re.findall(r"^## .*", ast.get_docstring(ast.parse(text)) or "", re.M | re.S)
    return found


def pages() -> dict[str, str]:
    files = "What pyharm reads, writes and stores, and the limits of each format."
    methods = "How pyharm arrives at its results."
    prolog = ["swipl", "-f", "none", ROOT / "scripts" / "reference.pl"]
    return {
        "commands.md": commands(),
        "python.md": python(),
        "files.md": page("Files", "the modules' docstrings", files, module_sections(about_files=True)),
        "methods.md": page("Methods", "the modules' docstrings", methods, module_sections(about_files=False)),
        "prolog.md": subprocess.check_output(prolog, encoding="utf-8"),
    }


if __name__ == "__main__":
    for name, text in pages().items():
        (ROOT / "docs" / "reference" / name).write_text(text, encoding="utf-8")
