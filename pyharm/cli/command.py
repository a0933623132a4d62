"""Make a command of a function. Each parameter has a `Flag`, or is one of the classes in pyharm/options.py."""

import signal
from collections.abc import Callable
from dataclasses import fields
from functools import cached_property
from inspect import Parameter, getdoc, signature
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import click

from pyharm.options import Flag, Options


def flagged(kind: type[Options]) -> dict[str, Parameter]:
    """The fields that the command offers, each as if it were a parameter of the function."""
    found = {}
    for field in fields(kind):
        if get_origin(field.type) is Annotated:
            default = None if field.default == () else field.default
            found[field.name] = Parameter(field.name, Parameter.KEYWORD_ONLY, default=default, annotation=field.type)
    return found


def _declared(parameter: Parameter) -> click.Parameter:
    typed, flag = get_args(parameter.annotation)
    assert isinstance(flag, Flag)
    typed = flag.type or typed
    if get_origin(typed) in (Union, UnionType):
        (typed,) = set(get_args(typed)) - {NoneType}
    if many := get_origin(typed) in (list, tuple):
        typed = get_args(typed)[0]
    *names, metavar = flag.names.split()
    required = parameter.default is Parameter.empty
    if typed is bool:
        default = parameter.default and "/" in metavar
        return click.Option([*names, metavar, parameter.name], is_flag=True, default=default, help=flag.help)
    kind = click.Path(readable=False, path_type=Path) if typed is Path else typed
    shared: dict[str, Any] = {"type": kind, "metavar": metavar, "required": required, "help": flag.help}
    if not names:
        return click.Argument([parameter.name], nargs=-1 if many else 1, **shared)
    if not required and parameter.default is not None:
        shared |= {"default": parameter.default, "show_default": True}
    return click.Option([*names, parameter.name], multiple=many, **shared)


def _options(kind: type[Options], typed: dict[str, Any]) -> Options:
    """A switch with one side turns its field from the default. With no theory files, Prolog is not started yet."""
    given = {name: value for name, value in typed.items() if value is not None}
    for name, parameter in flagged(kind).items():
        typed_as, flag = get_args(parameter.annotation)
        if name in given and typed_as is bool and "/" not in flag.names:
            given[name] = given[name] != parameter.default
    if files := given.pop("theory", None):
        from pyharm.theory.theory import Theory

        given["theory"] = Theory(*files)
    return kind.of(given)


class Command(click.Command):
    """For a parameter that is a class of options, it offers the fields and hands the function an instance.

    `Annotated[kind, names]` offers only the fields that are named. Only the command that is run reads its function.
    """

    def __init__(self, function: Callable[..., None], name: str | None = None) -> None:
        """Under another `name` than the function's, it is left out of the list of commands."""
        help = getdoc(function)
        super().__init__(name or function.__name__, help=help, short_help=help, hidden=bool(name))
        self._function = function
        del self.params

    @cached_property
    def _groups(self) -> dict[str, tuple[type[Options] | None, dict[str, Parameter]]]:
        """For each of the function's parameters, its class of options if it has one, and what is offered for it."""
        groups: dict[str, tuple[type[Options] | None, dict[str, Parameter]]] = {}
        for name, parameter in signature(self._function).parameters.items():
            annotation = parameter.annotation
            kind, names = get_args(annotation) if get_origin(annotation) is Annotated else (annotation, None)
            if isinstance(names, Flag):
                groups[name] = None, {name: parameter}
            else:
                members = flagged(kind)
                groups[name] = kind, {each: members[each].replace(name=f"{name}_{each}") for each in names or members}
        return groups

    @cached_property
    def params(self) -> list[click.Parameter]:  # type: ignore[override]
        return [_declared(parameter) for _, offered in self._groups.values() for parameter in offered.values()]

    def invoke(self, ctx: click.Context) -> None:
        typed = {
            name: (list(value) or None) if isinstance(value, tuple) else value for name, value in ctx.params.items()
        }
        given = {}
        for name, (kind, offered) in self._groups.items():
            values = {field: typed[parameter.name] for field, parameter in offered.items()}
            given[name] = _options(kind, values) if kind else values[name]
        try:
            self._function(**given)
        except KeyboardInterrupt:
            ctx.exit(128 + signal.SIGINT)  # click would give the status of bad input


class Commands(click.Group):
    def add(self, *functions: Callable[..., None]) -> None:
        for function in functions:
            self.add_command(Command(function))

    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order in which they were added."""
        return list(self.commands)
