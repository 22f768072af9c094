"""The .deb and the portable .tar.gz."""

import functools
import os
import platform
import shutil
import string
import sys
import sysconfig
import tarfile
import time
from pathlib import Path

from bjdesk import qt_libraries
from installers.freezing import freeze_here
from installers.project import APP_ID, PACKAGING, ROOT, VERSION
from installers.tools import BuildError, call, emptied, provide, provide_packages
from run import provide_qt_libraries, say

_FILES = PACKAGING / "linux"
_LICENCES = "_internal/bjdesk/assets/licences"
# Qt's window needs these small helpers, which many desktops lack. The .deb asks apt for them instead.
_PORTABLE_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-util.so.1": "libxcb-util1",
}


def build_deb(work: Path, dist: Path) -> Path:
    _check_system()
    provide({"dpkg-deb": "dpkg", "dpkg-shlibdeps": "dpkg-dev"})
    frozen = _frozen(work)
    say("packing the .deb.")
    phase = emptied(work / "deb")
    tree = phase / "debian" / "bjdesk"  # where dpkg-shlibdeps looks for a package's own libraries
    bundle = _copy_bundle(frozen, tree / "usr/lib/bjdesk")
    _add_desktop_files(tree / "usr", frozen / "icons")
    architecture = call("dpkg", "--print-architecture").strip()
    size = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    (tree / "DEBIAN").mkdir()
    depends = _dependencies(phase, bundle)
    _fill_in("control", tree / "DEBIAN/control", architecture=architecture, size=str(size), depends=depends)
    call("chmod", "-R", "u=rwX,go=rX", tree)  # whatever the builder's umask
    deb = dist / f"bjdesk_{VERSION}_{architecture}.deb"
    call("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", tree, deb)
    return deb


def build_tar(work: Path, dist: Path) -> Path:
    _check_system()
    frozen = _frozen(work)
    say("packing the .tar.gz.")
    bundle = _copy_bundle(frozen, emptied(work / "tar") / f"bjdesk-{VERSION}")
    for library, package in _PORTABLE_LIBRARIES.items():
        shutil.copy(_system_library(library), bundle / "_internal" / library)
        shutil.copy(f"/usr/share/doc/{package}/copyright", bundle / _LICENCES / f"{package}.txt")
    (bundle / "licences").symlink_to(_LICENCES)
    shutil.copy(ROOT / "assets/icon.svg", bundle / "bjdesk.svg")
    call("chmod", "-R", "u=rwX,go=rX", bundle)
    archive = dist / f"bjdesk-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(bundle, bundle.name, filter=_ownerless)
    return archive


def _check_system() -> None:
    if not shutil.which("dpkg") or sys.platform != "linux":
        raise BuildError("the Linux installers are built on Debian or Ubuntu.")


@functools.cache
def _frozen(work: Path) -> Path:
    provide({"objdump": "binutils", "strip": "binutils"})
    # The bundle serves every desktop, and dpkg-shlibdeps names a library's package only if that is installed.
    provide_qt_libraries(qt_libraries.missing_for(qt_libraries.DESKTOP_PLATFORMS))
    # Debian's Python keeps the library that PyInstaller needs in a package of its own.
    if sys.base_prefix == "/usr" and (library := sysconfig.get_config_var("INSTSONAME")) not in _system_libraries():
        provide_packages(library, [f"libpython{sysconfig.get_python_version()}"])
    frozen = freeze_here(work)
    internal = frozen / "bjdesk/_internal"
    # Not everything: stripping breaks the libraries that come patched in wheels.
    call("strip", "--strip-unneeded", *internal.glob("libpython*"), *internal.glob("**/lib-dynload/*.so"))
    return frozen


def _system_libraries() -> dict[str, str]:
    lines = [line.split() for line in call("/sbin/ldconfig", "--print-cache").splitlines() if "=>" in line]
    return {words[0]: words[-1] for words in reversed(lines)}  # the native one is listed first


def _system_library(name: str) -> str:
    if path := _system_libraries().get(name):
        return path
    raise BuildError(f"this build needs {name}:\n\n    sudo apt-get install {_PORTABLE_LIBRARIES[name]}\n")


def _copy_bundle(frozen: Path, target: Path) -> Path:
    shutil.copytree(frozen / "bjdesk", target, symlinks=True)
    return target


def _add_desktop_files(usr: Path, icons: Path) -> None:
    def place(name: str) -> Path:
        (usr / name).parent.mkdir(parents=True, exist_ok=True)
        return usr / name

    place("bin/bjdesk").symlink_to("../lib/bjdesk/bjdesk")
    place("share/doc/bjdesk/licences").symlink_to(f"../../../lib/bjdesk/{_LICENCES}")
    _fill_in("copyright", place("share/doc/bjdesk/copyright"), licence=(ROOT / "LICENSE").read_text("utf-8"))
    _fill_in("bjdesk.desktop", place("share/applications/bjdesk.desktop"))
    today = time.strftime("%Y-%m-%d", time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))))
    _fill_in("metainfo.xml", place(f"share/metainfo/{APP_ID}.metainfo.xml"), id=APP_ID, date=today)
    shutil.copy(ROOT / "assets/icon.svg", place("share/icons/hicolor/scalable/apps/bjdesk.svg"))
    for state in icons.glob("*.png"):
        shutil.copy(state, place(f"share/icons/hicolor/{state.stem}x{state.stem}/apps/bjdesk.png"))


def _fill_in(template: str, target: Path, **values: str) -> None:
    text = string.Template((_FILES / template).read_text("utf-8")).substitute(values, version=VERSION)
    target.write_text(text, encoding="utf-8")


def _dependencies(phase: Path, bundle: Path) -> str:
    """The packages, and their oldest versions, that the bundle's programs and libraries link to."""
    libraries = [path for path in bundle.rglob("*.so*") if not path.is_symlink() and _is_elf(path)]
    linked = [path for path in libraries if path.parent.name != "printsupport"]  # CUPS is only recommended
    folders = sorted({f"-l{path.parent}" for path in libraries})
    (phase / "debian/control").write_text("Source: bjdesk\n\nPackage: bjdesk\nArchitecture: any\n")
    found = call("dpkg-shlibdeps", "-O", "--warnings=0", *folders, bundle / "bjdesk", *linked, folder=phase)
    return found.strip().removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member
