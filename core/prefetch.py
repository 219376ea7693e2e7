"""Asking the processor for memory ahead of need. Large tables are read at random, and waiting is slow."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from core.kernel import step

LINE_BYTES = 64
READ, KEEP_NEAR, DATA = 0, 3, 1


def _signature_and_code(_: Any, array: Any, index: Any, offset: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        fields, number = context.make_array(array)(context, builder, arguments[0]), ir.IntType(32)
        start = builder.add(builder.mul(arguments[1], builder.extract_value(fields.strides, 0)), arguments[2])
        address = builder.gep(builder.bitcast(fields.data, cgutils.voidptr_t), [start])
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, number, number, number])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, number(READ), number(KEEP_NEAR), number(DATA)])

    return types.void(array, types.int64, types.int64), generate


_prefetch: Any = intrinsic(_signature_and_code)


@step
def prefetch(array: np.ndarray, index: int) -> None:
    """Only a hint: an index out of range does no harm."""
    _prefetch(array, index, 0)


@step
def prefetch_row(rows: np.ndarray, row: int) -> None:
    for offset in range(0, rows.strides[0], LINE_BYTES):
        _prefetch(rows, row, offset)
