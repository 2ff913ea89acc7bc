"""Compiles every module that has a `.pxd` file beside it, and the translations."""

import os
import platform
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

FOLDERS = {"sudoku_logic": "sudoku_logic", "sudoku_logic.techniques": "techniques"}
TECHNIQUES = ("sudoku_logic.techniques", "sudoku_logic.techniques.parts")
# Its .pxd holds inline C functions; its .py serves only when nothing is compiled.
INLINE_ONLY = Path("sudoku_logic/model/bits.pxd")
DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "annotation_typing": False,
    "auto_pickle": False,
    "binding": False,
    "cdivision": True,
    "nonecheck": False,
}


def compiler_flags() -> list[str]:
    if platform.system() == "Windows":
        return []
    count_bits = ["-mpopcnt"] if platform.machine() == "x86_64" else []
    return ["-O2", "-g0", *count_bits]


def extensions() -> list[Extension]:
    return [
        Extension(
            ".".join([package, *header.relative_to(folder).with_suffix("").parts]),
            [header.with_suffix(".py").as_posix()],
            extra_compile_args=compiler_flags(),
        )
        for package, folder in FOLDERS.items()
        for header in sorted(Path(folder).rglob("*.pxd"))
        if header != INLINE_ONLY
    ]


def include_path() -> str:
    """Cython finds a header by its dotted name, so it needs `techniques/` under that name.

    A checkout has a symbolic link for this, but an sdist or a checkout on Windows has none.
    """
    root = Path("build/include")
    for header in Path("techniques").rglob("*.pxd"):
        copy = root / "sudoku_logic" / header
        copy.parent.mkdir(parents=True, exist_ok=True)
        (copy.parent / "__init__.py").touch()
        if not copy.exists() or copy.read_bytes() != header.read_bytes():
            copy.write_bytes(header.read_bytes())
    (root / "sudoku_logic" / "__init__.py").touch()
    return str(root)


def compile_catalogues() -> list[str]:
    """Put each .mo beside its .po, where a checkout finds it too. Their paths in the package."""
    package = Path("sudoku_logic")
    sources = sorted(package.glob("locale/*/LC_MESSAGES/*.po"))
    for source in sources:
        with source.open("rb") as text, source.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, read_po(text))
    return [source.with_suffix(".mo").relative_to(package).as_posix() for source in sources]


class Compile(build_ext):
    """Runs Cython only when something is built, and not for metadata or an sdist."""

    def run(self) -> None:
        self.parallel = os.cpu_count() or 1
        translated = cythonize(
            extensions(),
            build_dir="build/c",
            include_path=[".", include_path()],
            compiler_directives=DIRECTIVES,
            nthreads=self.parallel,
        )
        sources = {extension.name: extension.sources for extension in translated}
        for extension in self.extensions:
            extension.sources = sources[extension.name]
        super().run()


if __name__ == "__main__":
    setup(
        packages=sorted({*find_packages(include=["sudoku_logic*"]), *TECHNIQUES}),
        package_dir=FOLDERS,
        package_data={"sudoku_logic": compile_catalogues()},
        ext_modules=extensions(),
        cmdclass={"build_ext": Compile},
    )
