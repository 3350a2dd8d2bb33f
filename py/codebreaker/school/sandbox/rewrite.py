"""Two small changes to a pupil's program, which let it be halted and replayed unseen."""

import ast

STAY_HALTED = "__stay_halted__"
RECORDED = "__recorded__"
_DATETIME_CLOCKS = ("now", "today", "utcnow")
_CLEAN_UP_METHODS = ("__exit__", "__del__")


def rewritten(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        # A halt is an exception, but a program that waits for a line must run no handler.
        if isinstance(node, ast.ExceptHandler) or (
            isinstance(node, ast.FunctionDef) and node.name in _CLEAN_UP_METHODS
        ):
            node.body.insert(0, _stay_halted())
        elif isinstance(node, ast.Try | ast.TryStar) and node.finalbody:
            node.finalbody.insert(0, _stay_halted())
    return ast.fix_missing_locations(_Rewriter().visit(tree))  # type: ignore[no-any-return]


class _Rewriter(ast.NodeTransformer):
    def visit_With(self, node: ast.With) -> list[ast.AST]:
        """A context manager can swallow the halt."""
        return [self.generic_visit(node), _stay_halted()]

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        """`datetime.now` is built in and cannot be replaced, so it is wrapped where it is used."""
        self.generic_visit(node)
        if node.attr not in _DATETIME_CLOCKS or not isinstance(node.ctx, ast.Load):
            return node
        return ast.copy_location(ast.Call(ast.Name(RECORDED, ast.Load()), [node], []), node)

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        """A pattern may hold no call."""
        pattern, node.pattern = node.pattern, ast.MatchAs()
        self.generic_visit(node)
        node.pattern = pattern
        return node


def _stay_halted() -> ast.stmt:
    """On line 0, so that it is never taken for one of the pupil's lines."""
    call = ast.Call(ast.Name(STAY_HALTED, ast.Load()), [], [])
    return ast.Expr(call, lineno=0, end_lineno=0, col_offset=0, end_col_offset=0)
