"""Builds `Ops`, and its groups such as `MathOps`, from `spec`."""

from __future__ import annotations

from functools import cache, cached_property, partial
from operator import attrgetter
from typing import Any

from javacompat.java._declare import with_array_body
from javacompat.java._dispatch import build_method, overloads_of
from javacompat.java._meta import attach
from javacompat.java._names import api_prefix, python_name
from javacompat.java._signature import Signature
from javacompat.java._types import Reference
from javacompat.java.lang import UnsupportedOperationException
from javacompat.org._from_spec._signatures import signature_of
from javacompat.spec import java_api, wiring
from javacompat.spec.java_api import JavaClass, Member

from .._shared.dialect import dialect_of
from ._building import Accelerated, Function, mirror_of, new_class, shortcut
from ._create import creator


def group_class(record: JavaClass) -> Any:
    """An instance holds `_scope`. A group also holds `_ops`, the `Ops` that it belongs to."""
    subject = "ops in one scope" if record.qualified_name == "Ops" else "the ops of one group, in one scope"
    endpoints = wiring.endpoint_names(record.name)

    def bind(method: Member) -> Function:
        return _own_body(cls, method)

    cls = new_class(record, bind, {*endpoints}, __doc__=f"Builds {subject}.", __annotations__={})
    for name in endpoints:
        attribute = python_name(name)
        attach(
            cls,
            attribute,
            partial(_endpoint_signatures, record, name),
            direct=Accelerated(cls, attribute, partial(_accelerate, record, name)),
        )
    for name in filter(record.is_field, record.member_names()):
        _add_group_field(cls, record, name)
    return cls


def _own_body(cls: Any, method: Member) -> Function:
    """The few methods that build no op."""
    match method.name:
        case "create":
            return partial(_create, cls)
        case "scope":
            return lambda ops: ops._scope
        case "ops":
            return lambda group: group._ops
        case name if method.varargs:
            return lambda ops, *controls: _ops_in(getattr(ops._scope, name)(controls), cls)
        case name:
            return lambda ops, *arguments: _ops_in(getattr(ops._scope, name)(*arguments), cls)


def _create(ops_class: Any, *environment: Any) -> Any:
    name = ops_class._binary_name_
    (env,) = environment or (mirror_of(f"{api_prefix(name)}org.tensorflow.EagerSession").getDefault(),)
    return _ops_in(dialect_of(name).base_scope(env), ops_class)


def _ops_in(scope: object, ops_class: Any = None) -> Any:
    ops = object.__new__(ops_class or _current_ops_class())
    ops._scope = scope
    return ops


@cache
def _current_ops_class() -> Any:
    return mirror_of("org.tensorflow.op.Ops")


def _add_group_field(cls: Any, record: JavaClass, name: str) -> None:
    field, *methods = sorted(record.members(name), key=lambda member: member.kind != "field")

    def group(owner: Any) -> Any:
        instance = object.__new__(mirror_of(field.type.name))
        instance._scope = owner._scope
        instance._ops = getattr(owner, "_ops", owner)
        return instance

    group.__doc__ = "\n".join(
        [f"{field.type} {name}", *(str(signature_of(record, m, None)) for m in methods)]
    )
    cls.__annotations__[name] = group.__annotations__["return"] = Reference(field.type.name)
    is_getter = bool(methods) and not wiring.endpoints(record.name, name)  # As the legacy API's `tf.math()`.
    if is_getter:
        attach(cls, name, lambda: [signature_of(record, methods[0], attrgetter(name))])
    # Made on first use, because `withName` and its kin make a new `Ops` for every op.
    descriptor = cached_property(group)
    descriptor.__set_name__(cls, name)
    setattr(cls, name, descriptor)
    if methods:
        call = _itself if is_getter else _call_of_namesake(cls, name, group.__doc__)
        mirror_of(field.type.name).__call__ = call


def _itself(self: Any) -> Any:
    """This group, which Java offers as both a field and a method."""
    return self


def _call_of_namesake(owner: type, name: str, doc: str) -> Function:
    """Where a field and a method share a name, calling the field's group calls the method."""
    method = cache(partial(build_method, owner, name))

    def __call__(self: Any, *arguments: Any, **named: Any) -> Any:
        return method()(self._ops, *arguments, **named)

    __call__.__doc__ = doc
    return __call__


def _overloads(record: JavaClass, name: str) -> list[tuple[Member, wiring.Endpoint]]:
    methods = (member for member in record.members(name) if member.kind == "method")
    return list(zip(methods, wiring.endpoints(record.name, name), strict=True))


def _endpoint_signatures(record: JavaClass, name: str) -> list[Signature]:
    overloads = _overloads(record, name)
    signatures = []
    for method, endpoint in overloads:
        if wiring.kind(endpoint.class_name) == "op":
            body = _op_creator(method, endpoint)
        else:
            body = _helper_body(signature_of(record, method, None), endpoint)
        signatures.append(signature_of(record, method, _in_own_scope(body)))
    for endpoint in dict.fromkeys(
        endpoint for _, endpoint in overloads if not wiring.kind(endpoint.class_name)
    ):
        signatures += [_without_scope(name, each) for each in _helper_overloads(endpoint) if not each.is_java]
    return signatures


def _in_own_scope(static_method: Function) -> Function:
    def body(group: Any, *arguments: Any) -> Any:
        return static_method(group._scope, *arguments)

    array_body = getattr(static_method, "_array_body_", None)
    return with_array_body(_in_own_scope(array_body))(body) if array_body else body


def _op_creator(method: Member, endpoint: wiring.Endpoint) -> Function:
    overloads = java_api.java_class(endpoint.class_name).members("create")
    (overload,) = (each for each in overloads if len(each.parameters) == len(method.parameters) + 1)
    return creator(mirror_of(endpoint.class_name), overload)


@cache
def _helper_overloads(endpoint: wiring.Endpoint) -> list[Signature]:
    helper = mirror_of(endpoint.class_name)
    return overloads_of(helper, endpoint.method) if helper else []


def _helper_body(signature: Signature, endpoint: wiring.Endpoint) -> Function:
    """The body of the very overload that Java calls: once converted, a `float` no longer says it is one."""
    for candidate in _helper_overloads(endpoint):
        if candidate.erasure[1:] == signature.erasure:
            return candidate.body

    def refuse(*arguments: object) -> None:
        raise UnsupportedOperationException(
            f"{signature} needs {endpoint.class_name}.{endpoint.method}, which javacompat does not have"
        )

    return refuse


def _without_scope(name: str, helper: Signature) -> Signature:
    """A group's form of a helper's overload that only Python has."""
    body = _in_own_scope(helper.body)
    return Signature(name, helper.parameters[1:], helper.returns, body=body, varargs=helper.varargs)


def _accelerate(record: JavaClass, name: str, general: Function) -> Function:
    (method, endpoint), *others = _overloads(record, name)
    if others or wiring.kind(endpoint.class_name) != "op":
        return general
    return shortcut(general, [method], _op_creator(method, endpoint))
