"""Reads the package's source, to find every message and fact that it can ever give."""

import ast
from functools import cache

from matchwar.index import Rule
from tests.driver import ROOT

PACKAGE = ROOT / "matchwar"
TELLING = ("tell", "headline", "advise")


@cache
def _calls():
    """Every call with an argument. Each node is given its `parent` on the way."""
    found = []
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            for child in ast.iter_child_nodes(node):
                child.parent = node
            if isinstance(node, ast.Call) and node.args:
                found.append(node)
    return found


def _called(call):
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)


def calls_to(*names):
    """The calls to these functions, less those by which one of them hands on to another."""
    calls = [call for call in _calls() if _called(call) in names]
    return [call for call in calls if not any(is_inside(call, f"World.{name}") for name in names)]


def _ancestors(node):
    while node := getattr(node, "parent", None):
        yield node


def function_around(node):
    return next(
        (up for up in _ancestors(node) if isinstance(up, ast.FunctionDef | ast.AsyncFunctionDef)),
        None,
    )


def is_inside(node, qualified_name):
    names = [up.name for up in _ancestors(node) if isinstance(up, ast.FunctionDef | ast.ClassDef)]
    return ".".join(reversed(names)) == qualified_name


def literals(node):
    """The strings that are written out in an argument."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def possible(node):
    """Every string or rule that an expression may be. Raises LookupError if that is not plain."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.Attribute(value=ast.Name(id="Rule"), attr=name):
            return [Rule[name]]
        case ast.IfExp():
            options = [node.body, node.orelse]
        case ast.Name():
            options = _meanings(node)
        case ast.Subscript(value=ast.Name() as table):
            options = _table(table).values
        case ast.Call(func=ast.Name(id=name)):
            body = [
                n for f in _module(node).body if getattr(f, "name", "") == name for n in ast.walk(f)
            ]
            options = [n.value for n in body if isinstance(n, ast.Return)]
        case _:
            options = []
    if not options:
        raise LookupError(f"Spell out what `{ast.unparse(node)}` may be, on line {node.lineno}.")
    return [value for option in options for value in possible(option)]


def _module(node):
    return list(_ancestors(node))[-1]


def _table(name):
    match _meanings(name):
        case [ast.Dict() as table]:
            return table
    raise LookupError(f"`{name.id}` is not a dict that is written out, on line {name.lineno}.")


def _meanings(name):
    """The expressions that a variable is given: by assignment, by a loop, or by callers."""
    function = function_around(name)
    for scope in filter(None, (function, _module(name))):
        stores = [
            node
            for node in ast.walk(scope)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            if node.id == name.id
            and function_around(node) is (function if scope is function else None)
        ]
        found = [value for store in stores for value in _assigned(store)]
        if scope is function:
            found += _passed(function, name.id)
        if found:
            return found
    return []


def _assigned(target):
    match target.parent:
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            return [value]
        case ast.Tuple(
            elts=[first, _],
            parent=ast.comprehension(
                iter=ast.Call(func=ast.Attribute(ast.Name() as table, "items"))
            ),
        ) if first is target:
            return _table(table).keys
    raise LookupError(f"Spell out what `{target.id}` may be, on line {target.lineno}.")


def _passed(function, parameter):
    names = [argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")]
    if parameter not in names:
        return []
    return [call.args[names.index(parameter)] for call in calls_to(function.name)]
