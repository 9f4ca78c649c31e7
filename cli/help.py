"""Help in which a flag shows no value. Typer prints `--json <bool>`, as if it took one."""

from typing import Any

from typer.core import TyperCommand, TyperGroup, TyperOption


def _bare_flags(parameters: list[Any]) -> None:
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""


class Command(TyperCommand):
    """The class of every command."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _bare_flags(self.get_params(ctx))
        super().format_help(ctx, formatter)


class Group(TyperGroup):
    """The class of every command that has subcommands."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _bare_flags(self.get_params(ctx))
        super().format_help(ctx, formatter)
