"""Operations on `Quad`, as portable LLVM vector instructions.

In the search, the lanes are the four outcomes of a spawn on one cell, along one of its two lines:

    0: a 2, slid toward the start     2: a 4, slid toward the start
    1: a 2, slid toward the end       3: a 4, slid toward the end
"""

import operator
from typing import Any

from llvmlite import ir

from lab2048.engine.kernels.language import QUAD, WORD, Quad, Words, primitive
from lab2048.engine.kernels.primitives import call

_INDEX = ir.IntType(32)
_PAIR = ir.VectorType(WORD, 2)


def _shuffle(builder: Any, a: Any, b: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.VectorType(_INDEX, 4)(lanes))


def _pointer(builder: Any, words: Any, index: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(words, [index]), kind.as_pointer())


primitive(Quad, Quad, Quad, name=operator.add)(lambda builder, a, b: builder.add(a, b))
primitive(Quad, Quad, Quad, name=operator.sub)(lambda builder, a, b: builder.sub(a, b))
primitive(Quad, Quad, Quad, name=operator.mul)(lambda builder, a, b: builder.mul(a, b))
primitive(Quad, Quad, Quad, name=operator.and_)(lambda builder, a, b: builder.and_(a, b))
primitive(Quad, Quad, Quad, name=operator.xor)(lambda builder, a, b: builder.xor(a, b))
primitive(Quad, Quad, Quad, name=operator.lshift)(lambda builder, a, b: builder.shl(a, b))
primitive(Quad, Quad, Quad, name=operator.rshift)(lambda builder, a, b: builder.ashr(a, b))
primitive(int, Quad, int, name=operator.getitem)(
    lambda builder, a, i: builder.extract_element(a, i)
)


@primitive(Quad, int, int)
def by_tile(builder: Any, for_two: Any, for_four: Any) -> Any:
    pair = builder.insert_element(_PAIR(None), for_two, _INDEX(0))
    pair = builder.insert_element(pair, for_four, _INDEX(1))
    return _shuffle(builder, pair, pair, [0, 0, 1, 1])


@primitive(Quad, int)
def each(builder: Any, value: Any) -> Any:
    """The same value in every lane."""
    first = builder.insert_element(QUAD(None), value, _INDEX(0))
    return _shuffle(builder, first, first, [0, 0, 0, 0])


@primitive(Quad, Words, int)
def load(builder: Any, words: Any, index: Any) -> Any:
    return builder.load(_pointer(builder, words, index, QUAD), align=8)


@primitive(None, Words, int, Quad)
def store(builder: Any, words: Any, index: Any, quad: Any) -> None:
    builder.store(quad, _pointer(builder, words, index, QUAD), align=8)


@primitive(Quad, Words, int, int)
def load_pairs(builder: Any, words: Any, for_two: Any, for_four: Any) -> Any:
    """Two entries of a table that holds a pair for each line: toward the start, and the end."""
    pairs = builder.bitcast(words, _PAIR.as_pointer())
    low, high = (builder.load(builder.gep(pairs, [i]), align=8) for i in (for_two, for_four))
    return _shuffle(builder, low, high, [0, 1, 2, 3])


@primitive(Quad, Quad)
def gather(builder: Any, addresses: Any) -> Any:
    """The word at the address in each lane."""
    pointers = builder.inttoptr(addresses, ir.VectorType(WORD.as_pointer(), 4))
    all_lanes = ir.VectorType(ir.IntType(1), 4)([1] * 4)
    return call(
        builder, "llvm.masked.gather.v4i64.v4p0", QUAD, pointers, _INDEX(8), all_lanes, QUAD(None)
    )


@primitive(Quad, Quad, Quad)
def shift_lanes_down(builder: Any, bits: Any, distances: Any) -> Any:
    return builder.lshr(bits, distances)


@primitive(Quad, Quad, Quad)
def larger(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.icmp_signed(">", a, b), a, b)


@primitive(Quad, Quad)
def swap_directions(builder: Any, quad: Any) -> Any:
    return _shuffle(builder, quad, quad, [1, 0, 3, 2])


@primitive(Quad, Quad, Quad, Quad, Quad)
def where_equal(builder: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    return builder.select(builder.icmp_signed("==", a, b), then, otherwise)


@primitive(int, Quad, Quad)
def differing_lanes(builder: Any, a: Any, b: Any) -> Any:
    """Bit i is set if the two differ in lane i."""
    return builder.zext(builder.bitcast(builder.icmp_signed("!=", a, b), ir.IntType(4)), WORD)
