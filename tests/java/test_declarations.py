from __future__ import annotations

import inspect
import pydoc
import subprocess
import sys
import textwrap
from typing import ClassVar, Generic, TypeVar

import pytest
from hypothesis import given
from hypothesis import strategies as st

from javacompat import JArray, JLong
from javacompat.java._declare import (
    Boxed,
    JavaClass,
    Protected,
    Signature,
    abstractmethod,
    attach,
    internal,
    jfloat,
    jint,
    jlong,
    overload,
    protected,
    throws,
    unchecked,
)
from javacompat.java._members import members_of
from javacompat.java._types import parse_type
from javacompat.java.io import IOException
from javacompat.java.lang import AbstractMethodError, Object

T = TypeVar("T")


class Holder(Object, Generic[T], interface=True, java_name="test.Holder"):
    @abstractmethod
    def put(self, value: T) -> object: ...


class Store(Holder[float], java_name="test.Store"):
    LIMIT: ClassVar[jlong] = JLong(3)
    parent: Protected[Store]

    class Options(Object, java_name="test.Store$Options"): ...

    @overload
    def __init__(self) -> None: ...

    @overload
    @protected
    def __init__(self, options: Options) -> None: ...

    def put(self, value: Boxed[jfloat]) -> object:
        return value

    @throws(IOException)
    def print_(self, path: str, *sizes: jlong) -> JArray[jint]:
        """Says more."""
        return [1]

    @unchecked
    def hot(self, index: jint) -> jint:
        return index

    @internal
    def extra(self, *, anything=None): ...


def test_members_are_listed_with_inherited_ones():
    members = members_of(Store)
    assert list(map(str, members.constructors)) == ["Store()", "protected Store(Store.Options options)"]
    assert set(members.methods) == {"equals", "getClass", "hashCode", "hot", "print", "put", "toString"}
    assert str(*members.methods["print"]) == "int[] print(String path, long... sizes) throws IOException"
    assert [signature.erasure for signature in members.methods["put"]] == [("java.lang.Float",)]
    fields = [(f.name, f.type.name, f.static, f.protected) for f in members.fields.values()]
    assert fields == [("LIMIT", "long", True, False), ("parent", "test.Store", False, True)]
    assert members.classes == {"Options": Store.Options}


def test_help_and_inspect_show_javas_signatures():
    assert str(inspect.signature(Store().print_)) == "(path: String, *sizes: long) -> int[]"
    text = pydoc.render_doc(Store, renderer=pydoc.plaintext)
    for expected in ("Store()", "protected Store(Store.Options options)", "Says more.", "put(Float value)"):
        assert expected in text


def test_unchecked_methods_and_users_methods_are_left_alone():
    def put(self, value: jint):
        return value

    assert Store().hot("anything") == "anything"
    assert type(Store)("Mine", (Store,), {"put": put}).put is put


def test_an_abstract_method_must_be_implemented_somewhere():
    class Mixin:
        def put(self, value):
            return "mixed in"

    class Complete(Holder, Mixin): ...

    class Incomplete(Holder): ...

    assert Complete().put(1) == "mixed in"
    with pytest.raises(AbstractMethodError, match=r"Incomplete does not implement Object put\(T value\)"):
        Incomplete().put(1)
    with pytest.raises(TypeError, match="abstract"):
        Holder()


def test_type_arguments_are_erased_and_slots_hold():
    class Slim(Holder[int]):
        __slots__ = ("x",)

    assert Holder[Store] is Holder
    assert not hasattr(Slim(), "__dict__")


def test_signatures_from_data_are_read_on_first_use_and_join_inherited_ones():
    reads = []

    def read():
        reads.append(1)
        return [Signature("put", [("in", "java.lang.Long...")], "long", static=True, body=lambda *v: sum(v))]

    cls = JavaClass("Made", (Store,), {"__module__": "javacompat.org.example._made"})
    attach(cls, "put", read)
    assert reads == []
    assert (cls.put(1, 2), cls().put(in_=[3]), cls().put(0.5)) == (3, 3, 0.5)
    assert reads == [1]
    assert cls.class_.getName() == "org.example.Made"


_NAMES = st.sampled_from(["java.util.List", "org.tensorflow.Session.Runner"])
_TYPES = st.recursive(
    st.sampled_from(["long[]", "T", "java.lang.Long"]),
    lambda inner: (
        st.builds("{}[]".format, inner)
        | st.builds("{}<{}, ?>".format, _NAMES, inner)
        | st.builds("{}<? extends {}>".format, _NAMES, inner)
    ),
)


@given(_TYPES)
def test_a_parsed_type_prints_as_written_without_packages(text):
    short = text.replace("java.util.", "").replace("java.lang.", "").replace("org.tensorflow.", "")
    assert str(parse_type(text)) == short
    with pytest.raises(ValueError, match="not a Java type"):
        parse_type(f"{text}>")


def run_python(folder, code):
    done = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(code)], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_a_call_does_not_import_what_another_overload_mentions(tmp_path):
    (tmp_path / "mentions.py").write_text(
        textwrap.dedent("""
            from __future__ import annotations
            from typing import TYPE_CHECKING
            from javacompat.java._declare import overload
            from javacompat.java.lang import Object
            if TYPE_CHECKING:
                from javacompat.java.nio import (
                    FloatBuffer as Floats,
                )

            class Reader(Object, java_name="test.Reader"):
                @overload
                def read(self, source: Floats) -> str: return "buffer"
                @overload
                def read(self, source: str) -> str: return "text"
        """)
    )
    run_python(
        tmp_path,
        """
        import sys
        from mentions import Reader
        assert Reader().read("a") == "text"
        assert not {"javacompat.java.nio", "javacompat.java.util"} & sys.modules.keys()
        from javacompat.java.nio import FloatBuffer
        assert Reader().read(FloatBuffer.allocate(1)) == "buffer"
        """,
    )


def test_every_export_imports_first_and_every_annotation_resolves(tmp_path):
    run_python(
        tmp_path,
        """
        import importlib, sys
        for package in ["", ".java.lang", ".java.io", ".java.nio", ".java.nio.charset", ".java.util",
                        ".java.util.function", ".java.util.stream"]:
            exports = {}
            for name in importlib.import_module("javacompat" + package).__all__:
                for loaded in [m for m in sys.modules if m.startswith("javacompat")]:
                    del sys.modules[loaded]
                module = importlib.import_module("javacompat" + package)
                origin = importlib.import_module("javacompat.java._exports").deferred_imports(module.__name__)
                if exports.setdefault(origin[name].module, name) == name:
                    getattr(module, name)
            from javacompat.java._members import members_of
            for name in set(module.__all__) - {"use_engine", "use_session_target"}:
                members = members_of(getattr(module, name))
                assert not package or "hashCode" in members.methods, name
        """,
    )
