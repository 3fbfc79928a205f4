"""A mypy plugin that checks the keywords of `find`, `update`, `add` and `replace`.

Each takes a row's columns as keywords, which no annotation can say. The plugin puts the row's own
fields in the place of `**values`. A call that unpacks a dict is left to the check at run time.
"""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, ARG_STAR2, CallExpr, Var
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import (
    CallableType,
    Instance,
    Type,
    TypeType,
    TypeVarType,
    UnionType,
    get_proper_type,
)

ROW = "matchwar.core.state.rows.Row"
METHODS = ("find", "update", "add", "replace")


class RowPlugin(Plugin):
    def get_method_signature_hook(
        self, fullname: str
    ) -> Callable[[MethodSigContext], CallableType] | None:
        is_ours = fullname.startswith("matchwar.") and fullname.rpartition(".")[2] in METHODS
        return _with_columns if is_ours else None


def _with_columns(ctx: MethodSigContext) -> CallableType:
    signature, call = ctx.default_signature, ctx.context
    if signature.arg_kinds[-1:] != [ARG_STAR2] or not isinstance(call, CallExpr):
        return signature
    if ARG_STAR2 in call.arg_kinds:
        return signature
    # `replace` is called on its row. The others take the row, or its class, first.
    takes_row = len(signature.arg_kinds) > 1 and ctx.args[0]
    columns = _columns(ctx.api.get_expression_type(ctx.args[0][0]) if takes_row else ctx.type)
    if not columns:
        return signature
    if signature.arg_names[-1] == "equal":
        not_none = ctx.api.named_generic_type("types.EllipsisType", [])
        columns = {name: UnionType([hint, not_none]) for name, hint in columns.items()}
    elif signature.arg_names[-1] == "amounts":
        columns = {name: signature.arg_types[-1] for name in columns if _counts(columns[name])}
    return signature.copy_modified(
        arg_types=[*signature.arg_types[:-1], *columns.values()],
        arg_kinds=[*signature.arg_kinds[:-1], *[ARG_NAMED_OPT] * len(columns)],
        # The row is passed by position, and its parameter may be named like a column: `kind`.
        arg_names=[*[None] * (len(signature.arg_names) - 1), *columns],
    )


def _columns(hint: Type) -> dict[str, Type]:
    """Return the fields of a row or of its class. A union has those that its members share."""
    match get_proper_type(hint):
        case CallableType(ret_type=row) | TypeType(item=row) | TypeVarType(upper_bound=row):
            return _columns(row)
        case UnionType(items=[first, *others]):
            shared = _columns(first).items()
            return {n: h for n, h in shared if all(n in _columns(other) for other in others)}
        case Instance(type=info) if info.has_base(ROW):
            names = [field["name"] for field in info.metadata["dataclass"]["attributes"]]
            fields = [info[name].node for name in names]
            return {f.name: f.type for f in fields if isinstance(f, Var) and f.type}
    return {}


def _counts(hint: Type) -> bool:
    found = get_proper_type(hint)
    if isinstance(found, UnionType):
        return any(map(_counts, found.items))
    return isinstance(found, Instance) and found.type.fullname == "builtins.int"


def plugin(_version: str) -> type[Plugin]:
    return RowPlugin
