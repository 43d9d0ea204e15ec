"""Calls a Python function on every case. The files are described in run/sandbox.hpp."""

import __future__

import builtins
import struct
import sys
from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from types import ModuleType
from typing import Any, NoReturn

FORM, EXPRESSION, SOURCE_PATH = sys.argv[1:4]
GAME_LIBRARIES = {"arcade", "pgzero", "pgzrun", "pygame", "pyglet", "pyray", "pyxel", "raylib"}
GAME_LIBRARIES |= {"pico2d", "tkinter", "turtle"}
fields_read: set[str] = set()
star_imports: dict[str, Any] = {}  # kept apart, so that they hide none of the file's own names


class LibraryStub:
    """Replaces a game library: calls do nothing, and using a value from it is an error."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> "LibraryStub":
        if name.startswith("__"):
            raise AttributeError(name)
        return LibraryStub(f"{self._name}.{name}")

    def __call__(self, *_arguments: object, **_keywords: object) -> "LibraryStub":
        return self

    def __instancecheck__(self, _instance: object) -> bool:
        return False

    def __mro_entries__(self, _bases: object) -> tuple[()]:
        return ()

    def _reject_use(self, *_operands: object) -> NoReturn:
        raise ImportError(f"the result depends on {self._name}, which is not loaded")

    __bool__ = __lt__ = __le__ = __gt__ = __ge__ = __iter__ = _reject_use
    __add__ = __radd__ = __sub__ = __rsub__ = _reject_use


def import_or_stub(name: str, *arguments: Any, **keywords: Any) -> object:
    is_game_library = name.partition(".")[0] in GAME_LIBRARIES
    return LibraryStub(name) if is_game_library else real_import(name, *arguments, **keywords)


class LazyNames(dict[str, Any]):
    """The module's builtins. A name's statements run when it is first looked up."""

    def __missing__(self, name: str) -> Any:
        run_statements(name)
        if name not in vars(module) and name not in vars(builtins):
            run_statements("*")
        self[name] = ChainMap(vars(module), vars(builtins), star_imports)[name]
        return self[name]


def run_statements(name: str) -> None:
    for statement in [statement for statement in statements if name in statement[0].split()]:
        if statement in statements:
            statements.remove(statement)
            text = "\n" * (int(statement[1]) - 1) + statement[2]
            flags = __future__.annotations.compiler_flag
            scope = star_imports if name == "*" else vars(module)
            try:
                exec(compile(text, SOURCE_PATH, "exec", flags), vars(module), scope)
            except ImportError:
                if name != "*":
                    raise


def make_fields(x: int, y: int, w: int, h: int) -> dict[str, int]:
    sizes = {"w": w, "h": h, "width": w, "height": h, "size": w}
    return {"x": x, "y": y, "left": x, "top": y, "right": x + w, "bottom": y + h, **sizes}


class Box:
    def __init__(self, values: Sequence[int]) -> None:
        self.__dict__ = make_fields(*values)


class Probe(list[int]):
    """A sequence, a mapping and an object at once, which records how it is read."""

    def __getattr__(self, name: str) -> int:
        fields_read.add("." + name)
        return int(getattr(Box(self), name))

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        fields_read.add("[" + key)
        return make_fields(*self)[key]

    def get(self, key: str, default: object = None) -> Any:
        return self[key] if key in make_fields(*self) else default


ARGUMENT_MAKERS: dict[str, Callable[[tuple[int, ...]], tuple[object, ...]]] = {
    "squares": lambda values: values[:3] + values[4:7],
    "numbers": lambda values: values,
    "sequence": lambda values: (list(values[:4]), list(values[4:])),
    "object": lambda values: (Box(values[:4]), Box(values[4:])),
    "mapping": lambda values: (make_fields(*values[:4]), make_fields(*values[4:])),
    "probe": lambda values: (Probe(values[:4]), Probe(values[4:])),
}


def read_bytes(name: str) -> bytes:
    with open(name, "rb") as file:
        return file.read()


def describe_error(error: BaseException) -> str:
    line, message = None, str(error)
    if isinstance(error, SyntaxError):
        line, message = error.lineno, error.msg
    elif isinstance(error, MemoryError):
        message = "out of memory"
    frame = error.__traceback__
    while frame:
        line = frame.tb_lineno if frame.tb_frame.f_code.co_filename == SOURCE_PATH else line
        frame = frame.tb_next
    return (f"line {line}: " if line else "") + f"{type(error).__name__}: {message}"


def generate_results() -> Iterator[str]:
    kind = "E"
    try:
        compile(read_bytes("source").decode(errors="replace"), SOURCE_PATH, "exec")
        function = eval(EXPRESSION or "None", vars(module))
        kind = "!"
        make_arguments = ARGUMENT_MAKERS[FORM]
        for values in struct.iter_unpack("8b", read_bytes("cases")):
            result = function(*make_arguments(values))
            yield ("1" if result else "0") + repr(result)[:80]
    except BaseException as error:
        yield kind + describe_error(error)


parts = read_bytes("statements").decode(errors="replace").split("\0")
statements = list(zip(parts[0::3], parts[1::3], parts[2::3], strict=False))
real_import = builtins.__import__
vars(builtins)["__import__"] = import_or_stub
module = sys.modules["learner"] = ModuleType("learner")
vars(module)["__file__"] = SOURCE_PATH
vars(module)["__builtins__"] = LazyNames(
    __import__=import_or_stub, __build_class__=builtins.__build_class__
)
sys.path.append(SOURCE_PATH.rpartition("/")[0])
with open("results", "w", encoding="utf-8", errors="replace") as output:
    output.writelines(line.replace("\n", " ") + "\n" for line in generate_results())
    output.writelines(f"{field}\n" for field in fields_read)
