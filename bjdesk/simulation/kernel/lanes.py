"""Sixteen small integers in one vector register, one for each card.

Numba unrolls a loop this short and never vectorises it, so these few operations are written in LLVM's own terms.
LLVM lowers them to whatever the processor has, and being integers they give the same result everywhere.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from bjdesk.simulation.layout import LANES

Lanes = Any

_numba = cast(Any, extending)
_VECTOR = ir.VectorType(ir.IntType(16), LANES)
_WIDE = ir.VectorType(ir.IntType(32), LANES)


class LanesType(types.Type):
    def __init__(self) -> None:
        cast(Any, super()).__init__(name="Lanes")


_LANES = LanesType()
_numba.register_model(LanesType)(lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _VECTOR))
intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _numba.intrinsic


def _address(context: Any, builder: Any, kind: Any, row: Any) -> Any:
    return builder.bitcast(context.make_array(kind)(context, builder, row).data, _VECTOR.as_pointer())


@intrinsic
def load(_: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, row, args[0]), align=2)

    return _LANES(row), emit


@intrinsic
def store(_: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[1], _address(context, builder, row, args[0]), align=2)
        return context.get_dummy_value()

    return types.none(row, lanes), emit


@intrinsic
def plus(_: Any, left: Any, right: Any) -> Any:
    return _LANES(left, right), lambda context, builder, signature, args: builder.add(*args)


@intrinsic
def minus(_: Any, left: Any, right: Any) -> Any:
    return _LANES(left, right), lambda context, builder, signature, args: builder.sub(*args)


@intrinsic
def dot(_: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        products = builder.mul(*(builder.sext(lanes, _WIDE) for lanes in args))
        add_up = cast(Any, cgutils).get_or_insert_function(
            builder.module, ir.FunctionType(_WIDE.element, [_WIDE]), f"llvm.vector.reduce.add.v{LANES}i32"
        )
        return builder.sext(builder.call(add_up, [products]), ir.IntType(64))

    return types.int64(left, right), emit
