"""TensorFlow's Java API in Python."""

from typing import TYPE_CHECKING

from javacompat.java._exports import export_lazily as _export_lazily

if TYPE_CHECKING:
    from javacompat.conformance.lockstep.difference import LockstepError as LockstepError
    from javacompat.java._arrays import JArray as JArray
    from javacompat.java._primitives import JBoolean as JBoolean
    from javacompat.java._primitives import JByte as JByte
    from javacompat.java._primitives import JChar as JChar
    from javacompat.java._primitives import JDouble as JDouble
    from javacompat.java._primitives import JFloat as JFloat
    from javacompat.java._primitives import JInt as JInt
    from javacompat.java._primitives import JLong as JLong
    from javacompat.java._primitives import JShort as JShort
    from javacompat.java._quirks import JavaQuirkWarning as JavaQuirkWarning
    from javacompat.java._references import JObject as JObject
    from javacompat.java._references import JString as JString
    from javacompat.runtime.engine import use_engine as use_engine
    from javacompat.runtime.engine import use_session_target as use_session_target

_export_lazily(__name__)
