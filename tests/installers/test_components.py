import json
import zipfile
from importlib import metadata

import pytest

from installers import components
from installers.components import Component
from installers.tools import BuildError


def crate(name, licence, **more):
    licences = [{"expression": licence}] if licence else []
    return {"name": name, "version": "1.0", "purl": f"pkg:cargo/{name}@1.0", "licenses": licences, **more}


def listed(tmp_path, *entries):
    folder = tmp_path / "sheets-1.dist-info"
    (folder / "sboms").mkdir(parents=True)
    (folder / "sboms/bill.json").write_text(json.dumps({"components": entries}))
    (folder / "RECORD").write_text("sheets-1.dist-info/sboms/bill.json,,\n")
    return components.in_distribution(metadata.Distribution.at(folder))


def test_a_bill_of_materials_gives_the_crates_that_ship_and_rust_itself(tmp_path):
    *crates, rust = listed(
        tmp_path,
        crate("zip", "MIT", author="The zip team"),
        crate("dates", "Apache-2.0  OR  MIT"),
        crate("builder", "MIT", scope="excluded"),
        {"name": "libgomp", "purl": "pkg:rpm/libgomp"},
    )
    assert crates == [
        Component("zip 1.0", "MIT", [], ["The zip team"]),
        Component("dates 1.0", "Apache-2.0 OR MIT", [], ["the authors of dates"]),
    ]
    assert "Rust" in rust.name


def test_a_crate_with_no_licence_fails_the_build(tmp_path):
    with pytest.raises(BuildError, match=r"zip 1\.0"):
        listed(tmp_path, crate("zip", None))


def test_a_notice_credits_each_component_and_gives_each_text_once(tmp_path):
    with zipfile.ZipFile(tmp_path / "licensedcode_data-1-py3-none-any.whl", "w") as wheel:
        for name in "MIT", "Zlib", "Unused":
            content = f"---\nspdx_license_key: {name}\n---\n\nTerms of {name}\n---\nin full"
            wheel.writestr(f"licensedcode/data/licenses/{name.lower()}.LICENSE", content)
    parts = [Component("zip", "(MIT OR Zlib) AND MIT", holders=["2020 The zip team"]), Component("dates", "MIT")]
    notice = components.notice("sheets", parts, components.licence_texts(tmp_path))
    assert "zip\n    Copyright 2020 The zip team\n    Licence: (MIT OR Zlib) AND MIT" in notice
    assert [notice.count(f"Terms of {name}\n---\nin full") for name in ("MIT", "Zlib", "Unused")] == [1, 1, 0]


def test_a_missing_text_fails_the_build():
    with pytest.raises(BuildError, match="for LLVM-exception, which code inside sheets"):
        components.notice("sheets", [Component("zip", "MIT WITH LLVM-exception")], {"MIT": "Terms"})


def test_all_that_is_inside_qt_is_credited_to_someone():
    inside = components.in_qt()
    assert {"HarfBuzz", "PCRE2", "libpng", "XSVG"} <= {component.name for component in inside}
    assert all(component.holders or component.authors for component in inside)
