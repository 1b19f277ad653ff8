"""`SavedModelBundle`, its `Loader` and its `Exporter`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, ClassVar

from javacompat.formats.saved_model import INIT_SIGNATURE
from javacompat.java._declare import MapOf, Spread, internal, overload, throws, with_array_body
from javacompat.java._text import string_of
from javacompat.java.io import IOException
from javacompat.java.lang import (
    AutoCloseable,
    IllegalArgumentException,
    IllegalStateException,
    NullPointerException,
    Object,
    UnsupportedOperationException,
)
from javacompat.java.util import ArrayList, HashMap, List

from ._graph import Graph
from ._loading import load
from ._result import Result
from ._session import Session
from ._session_function import SessionFunction
from ._signature import Signature
from ._status import java_exceptions
from ._tensor import Tensor
from .proto._view import wrap

if TYPE_CHECKING:
    from .proto import ConfigProto, MetaGraphDef, RunOptions


def _with_tags(builder: Any, tags: Sequence[Any] | None) -> Any:
    if tags is None or any(tag is None for tag in tags):
        shown = "null" if tags is None else f"[{', '.join(map(string_of, tags))}]"
        raise IllegalArgumentException(f"Invalid tags: {shown}")
    builder._tags = list(tags)
    return builder


def _load_with_tags(folder: str, tags: Sequence[Any] | None) -> SavedModelBundle:
    loader: SavedModelBundle.Loader = _with_tags(SavedModelBundle.Loader(folder), tags)
    return loader.load()


class SavedModelBundle(AutoCloseable):
    """A loaded model: its graph, a session that holds its variables, and its signatures as functions."""

    DEFAULT_TAG: ClassVar[str] = "serve"

    class Loader(Object):
        @internal
        def __init__(self, folder: str) -> None:
            self._folder = folder
            self._tags = [SavedModelBundle.DEFAULT_TAG]
            self._config: ConfigProto | None = None
            self._options: RunOptions | None = None

        @with_array_body(_with_tags)
        def withTags(self, *tags: Spread[str]) -> SavedModelBundle.Loader:
            """They must be all of one graph's tags, in any order."""
            _with_tags(self, tags)
            return self

        def withConfigProto(self, configProto: ConfigProto | None) -> SavedModelBundle.Loader:
            self._config = configProto
            return self

        def withRunOptions(self, options: RunOptions | None) -> SavedModelBundle.Loader:
            """For the runs that restore and initialize the model."""
            self._options = options
            return self

        def load(self) -> SavedModelBundle:
            with java_exceptions, ExitStack() as opened:
                folder = _checked(self._folder)
                session, meta_graph = load(folder, self._tags, self._config, self._options, opened)
                bundle = SavedModelBundle(session, wrap(meta_graph))
                opened.pop_all()
            return bundle

    class Exporter(Object):
        @internal
        def __init__(self, folder: str) -> None:
            self._folder = folder
            self._tags = [SavedModelBundle.DEFAULT_TAG]
            self._session: Session | None = None
            self._signatures: dict[str, Signature] = {}

        @with_array_body(_with_tags)
        def withTags(self, *tags: Spread[str]) -> SavedModelBundle.Exporter:
            _with_tags(self, tags)
            return self

        def withSession(self, session: Session) -> SavedModelBundle.Exporter:
            if self._session is not None and self._session is not session:
                raise IllegalStateException(
                    "This exporter already has a session that differs from the passed session"
                )
            self._session = session
            return self

        def withFunction(self, function: SessionFunction) -> SavedModelBundle.Exporter:
            signature = function.signature()
            if signature.key() in self._signatures:
                raise IllegalArgumentException(f'Function "{signature.key()}" was already added to the model')
            if self._session is not None and self._session is not function.session():
                raise UnsupportedOperationException(
                    "This exporter already has a session that differs from the passed function's session"
                )
            self._session = function.session()
            self._signatures[signature.key()] = signature
            return self

        def withFunctions(self, *functions: Spread[SessionFunction]) -> SavedModelBundle.Exporter:
            for function in functions:
                self.withFunction(SessionFunction @ function)
            return self

        def withSignature(self, signature: Signature) -> SavedModelBundle.Exporter:
            if self._session is None:
                raise IllegalStateException(
                    "Session has not been set yet, you must call withSession or withFunction first."
                )
            return self.withFunction(self._session.function(signature))

        def withSignatures(self, *signatures: Spread[Signature]) -> SavedModelBundle.Exporter:
            for signature in signatures:
                self.withSignature(Signature @ signature)
            return self

        @throws(IOException)
        def export(self) -> None:
            """Replaces a model that is in the folder. If it fails, that model is left as it was."""
            from ._exporting import export

            if self._session is None or not self._signatures:
                raise IllegalStateException("Model should contain at least one valid function")
            with java_exceptions:
                export(self._session, _checked(self._folder), self._tags, self._signatures.values())

    @internal
    def __init__(self, session: Session, meta_graph: MetaGraphDef) -> None:
        self._session = session
        self._meta_graph = meta_graph
        self._functions: HashMap[str, SessionFunction] = HashMap()
        for key, definition in meta_graph.getSignatureDefMap().items():
            self._functions.put(key, SessionFunction(Signature(key, definition), session))

    @overload
    @staticmethod
    def load(exportDir: str) -> SavedModelBundle:
        return SavedModelBundle.Loader(exportDir).load()

    @overload
    @staticmethod
    @with_array_body(_load_with_tags)
    def load(exportDir: str, *tags: Spread[str]) -> SavedModelBundle:
        return _load_with_tags(exportDir, tags)

    @staticmethod
    def loader(exportDir: str) -> SavedModelBundle.Loader:
        return SavedModelBundle.Loader(exportDir)

    @staticmethod
    def exporter(exportDir: str) -> SavedModelBundle.Exporter:
        return SavedModelBundle.Exporter(exportDir)

    def metaGraphDef(self) -> MetaGraphDef:
        return self._meta_graph

    def graph(self) -> Graph:
        return self._session.graph()

    def session(self) -> Session:
        return self._session

    def signatures(self) -> List[Signature]:
        return ArrayList([each.signature() for key, each in self._functions.items() if key != INIT_SIGNATURE])

    def functions(self) -> List[SessionFunction]:
        """Unlike `signatures`, these include the one that names the model's init op."""
        return ArrayList(self._functions.values())

    def function(self, signatureKey: str) -> SessionFunction:
        if signatureKey not in self._functions:
            raise IllegalArgumentException(f"Function with signature [{string_of(signatureKey)}] not found")
        return self._functions.get(signatureKey)

    def call(self, arguments: MapOf[str, Tensor]) -> Result:
        """Calls the only function, or else `serving_default`."""
        key = next(iter(self._functions.keySet())) if len(self._functions) == 1 else Signature.DEFAULT_KEY
        if key not in self._functions:
            raise IllegalArgumentException("Cannot elect a default function for this model")
        return self._functions.get(key).call(arguments)

    def close(self) -> None:
        self._session.close()
        self._session.graph().close()


def _checked(folder: str) -> str:
    if folder is None:
        raise NullPointerException("the model's folder is null")
    return folder
