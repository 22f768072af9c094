import ast
import re
from collections import Counter

from tests.playing import ROOT

MODULES = {path: ast.parse(path.read_text("utf-8")) for path in (ROOT / "bjdesk").rglob("*.py")}


def test_each_class_name_has_one_meaning():
    names = Counter(node.name for tree in MODULES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_each_module_says_what_it_is():
    assert [path.name for path, tree in MODULES.items() if not ast.get_docstring(tree) and "__" not in path.name] == []


def test_each_link_in_the_manual_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    broken = []
    for page in ROOT / "README.md", *(ROOT / "docs").glob("*.md"):
        for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []
