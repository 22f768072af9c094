"""A 64-bit word for each of several shoes, in vector registers.

They have the operators of an unsigned number, so the one random generator serves both.
"""

import operator
from typing import Any, cast

from llvmlite import ir
from numba import extending, types

from bjdesk.simulation.kernel.lanes import intrinsic
from bjdesk.simulation.layout import ABREAST

_numba = cast(Any, extending)
_VECTOR = ir.VectorType(ir.IntType(64), ABREAST)
_INSTRUCTIONS = {
    operator.add: "add",
    operator.sub: "sub",
    operator.mul: "mul",
    operator.and_: "and_",
    operator.or_: "or_",
    operator.xor: "xor",
    operator.lshift: "shl",
    operator.rshift: "lshr",
}


class WordsType(types.Type):
    def __init__(self) -> None:
        cast(Any, super()).__init__(name="Words")


_WORDS = WordsType()
_numba.register_model(WordsType)(lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _VECTOR))


@intrinsic
def load_words(_: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data = context.make_array(row)(context, builder, args[0]).data
        return builder.load(builder.bitcast(data, _VECTOR.as_pointer()), align=8)

    return _WORDS(row), emit


@intrinsic
def store_words(_: Any, row: Any, words: Any) -> Any:
    """Each is cut to the width of the row's numbers."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data = context.make_array(row)(context, builder, args[0]).data
        narrow = ir.VectorType(ir.IntType(row.dtype.bitwidth), ABREAST)
        builder.store(builder.trunc(args[1], narrow), builder.bitcast(data, narrow.as_pointer()), align=1)
        return context.get_dummy_value()

    return types.none(row, words), emit


def _define(symbol: Any, instruction: str) -> None:
    """The right operand may also be one unsigned number, for all the shoes."""

    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return getattr(builder, instruction)(args[0], args[1] if right == _WORDS else _spread(builder, args[1]))

        return _WORDS(left, right), emit

    def choose(left, right):  # type: ignore[no-untyped-def]  # Numba wants the lambda's very signature
        return (lambda left, right: apply(left, right)) if left == _WORDS and right in (_WORDS, types.uint64) else None

    _numba.overload(symbol, jit_options={"forceinline": True})(choose)


def _spread(builder: Any, word: Any) -> Any:
    place = ir.IntType(32)
    first = builder.insert_element(_VECTOR(None), word, place(0))
    return builder.shuffle_vector(first, first, ir.VectorType(place, ABREAST)(None))


for _symbol, _instruction in _INSTRUCTIONS.items():
    _define(_symbol, _instruction)
