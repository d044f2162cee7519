"""From a spec and its blueprint to a service's files: tables, code and tests."""

import ast

from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.cases import tool_cases
from worldfleet.authors.emit.code import function
from worldfleet.authors.emit.entries import tool_entry
from worldfleet.authors.emit.fit import check_fit
from worldfleet.authors.emit.naming import function_names
from worldfleet.authors.emit.printer import print_module
from worldfleet.authors.emit.sql import schema_sql
from worldfleet.authors.emit.written import written_code
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.service import Service
from worldfleet.formats.spec import Spec

__all__ = ["emit"]

_TOOLS = "This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."
_SERVER = '''"""Serves this service over stdio, from any working folder."""

from pathlib import Path

from worldfleet.cli.main import main

if __name__ == "__main__":
    folder = Path(__file__).resolve().parent
    main(["stdio", folder.name, "--workspace", str(folder.parents[1])])
'''
_UNPLANNED = Plan(op="none", reason="the blueprint does not mention it")


def emit(spec: Spec, blueprint: Blueprint, *, seed: int, rows: int, tests: bool = True) -> dict[str, str]:
    """The text of each file, by its path in the workspace. Raises `BadInput` if the two do not fit."""
    check_fit(spec, blueprint)
    names = function_names([tool.name for tool in spec.tools])
    plans = {tool.name: blueprint.tools.get(tool.name, _UNPLANNED) for tool in spec.tools}
    actions = [Action(tool, plans[tool.name], blueprint.tables) for tool in spec.tools]
    modelled = [action for action in actions if not action.obstacle()]
    entries = {action.tool.name: tool_entry(names[action.tool.name], action) for action in actions}
    functions: list[ast.FunctionDef] = [function(names[action.tool.name], action) for action in modelled]
    folder = f"servers/{spec.name}"
    imports, written = written_code(plans, names, f"{folder}/blueprint.yaml: ")
    files = {
        f"{folder}/service.yaml": Service(
            seed=seed,
            rows=rows,
            tables=blueprint.tables,
            tools=entries,
            refusals=blueprint.refusals,
            refusals_are_errors=blueprint.refusals_are_errors,
        ).to_yaml(),
        f"{folder}/schema.sql": schema_sql(blueprint.tables),
        f"{folder}/tools.py": print_module(_TOOLS, functions, imports, written),
        f"{folder}/server.py": _SERVER,
    }
    for cases in tool_cases(modelled) if tests else ():
        files[f"tool_tests/{spec.name}/{names[cases.tool]}.yaml"] = cases.to_yaml()
    return files
