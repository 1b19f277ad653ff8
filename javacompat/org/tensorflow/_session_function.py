"""`SessionFunction`."""

from __future__ import annotations

from javacompat.java._declare import MapOf, overload, throws
from javacompat.java.io import IOException
from javacompat.java.lang import IllegalArgumentException

from ._result import Result
from ._session import Session
from ._signature import Signature
from ._tensor import Tensor
from ._tensor_function import TensorFunction, call_with_one
from .exceptions import TFUnimplementedException


class SessionFunction(TensorFunction):
    """A signature that is run on a session, and so sees and changes its variables."""

    def __init__(self, signature: Signature, session: Session) -> None:
        self._signature = signature
        self._session = session
        # As in Java, outputs are not checked: a model's init op is one, and has no tensor.
        for name, description in signature._inputs.items():
            if not description._is_composite():
                TensorFunction.validateDescription(description, session.graph(), name, "Input")

    @staticmethod
    def create(signature: Signature, session: Session) -> SessionFunction:
        return SessionFunction(signature, session)

    def signature(self) -> Signature:
        return self._signature

    def session(self) -> Session:
        return self._session

    def withNewSession(self, session: Session) -> SessionFunction:
        return SessionFunction(self._signature, session)

    @throws(IOException)
    def save(self, exportDir: str) -> None:
        """Exports a SavedModel with this one function."""
        from ._saved_model_bundle import SavedModelBundle

        SavedModelBundle.exporter(exportDir).withFunction(self).export()

    @overload
    def call(self, arguments: MapOf[str, Tensor]) -> Result:
        """Arguments that the signature lacks are ignored. The caller closes the result."""
        runner = self._session.runner()
        for name, description in self._signature._inputs.items():
            self._check_dense("input", name, description)
            if name not in arguments:
                raise IllegalArgumentException(f'No argument found for parameter "{name}"')
            if arguments[name] is None:
                raise IllegalArgumentException(
                    f'Can\'t pass null as an argument to a function.  Argument "{name}" was null.'
                )
            runner.feed(description.name, arguments[name])
        for name, description in self._signature._outputs.items():
            self._check_dense("output", name, description)
            runner._fetch(self._session.graph().outputOrThrow(description.name), name)
        return runner.run()

    @overload
    def call(self, tensor: Tensor) -> Tensor:
        return call_with_one(self, tensor)

    def _check_dense(self, role: str, name: str, description: Signature.TensorDescription) -> None:
        if description._is_composite():
            raise TFUnimplementedException(
                f'The {role} "{name}" of signature "{self._signature.key()}" is a sparse or composite '
                "tensor, which a function can neither take nor return. Give session().runner() "
                f"the names of its parts: {', '.join(description._part_names())}"
            )
