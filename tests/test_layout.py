import ast
from collections import Counter

from tests.playing import ROOT

MODULES = {path: ast.parse(path.read_text("utf-8")) for path in (ROOT / "bjdesk").rglob("*.py")}


def test_each_class_name_has_one_meaning():
    names = Counter(node.name for tree in MODULES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_each_module_says_what_it_is():
    assert [path.name for path, tree in MODULES.items() if not ast.get_docstring(tree) and "__" not in path.name] == []
