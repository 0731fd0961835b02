"""Messages: their ids, their translation, and sending them between processes."""

import ast
import pickle
from string import Formatter

from enlarger.core.errors import UsageError, explain
from enlarger.core.messages import Message
from support import ROOT


def calls():
    for path in (path for top in ("app", "core", "trainer") for path in (ROOT / top).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Message", "EnlargerError", "UsageError"):
                yield f"{path.relative_to(ROOT).as_posix()}:{node.lineno}", node


def is_valid(call):
    (id,) = call.args
    if not isinstance(id, ast.Constant):  # only an existing message may be passed on; an f-string may not
        return isinstance(id, ast.Name | ast.Attribute) or ast.unparse(id).startswith("explain(")
    placeholders = {name for _, name, _, _ in Formatter().parse(id.value) if name is not None}
    return placeholders == {keyword.arg for keyword in call.keywords}


def test_every_id_is_a_literal_with_exactly_its_values():
    found = list(calls())
    assert len(found) > 50
    assert [place for place, call in found if not is_valid(call)] == []


def test_ids_are_translated_at_every_depth_and_values_never():
    message = Message("{path}: {cause}", path="{cause} empty", cause=Message("empty"))
    german = {"{path}: {cause}": "{cause} ({path})", "empty": "leer"}
    assert str(message) == "{cause} empty: empty"
    assert message.sentence(german.get) == "leer ({cause} empty)"


def test_an_error_crosses_between_processes_as_data():
    error = pickle.loads(pickle.dumps(UsageError("{count} left", count=3)))
    assert type(error) is UsageError
    assert str(error) == "3 left"
    assert explain(error) == Message("{count} left", count=3)
