"""The few functions that every native module carries: calling Python, and managing an array's two buffers."""

from __future__ import annotations

from octpy.native import layout
from octpy.native.builder import Builder, Int
from octpy.native.layout import CAPACITY, COLUMNS, DATA, ROWS, SPARE, SPARE_CAPACITY
from octpy.native.operands import MOST_ELEMENTS, checked_size

DECLARATIONS = {
    "declare ptr @PyObject_CallNoArgs(ptr)",
    "declare void @Py_DecRef(ptr)",
    "declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)",
    "declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)",
    "declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)",
    '!0 = !{!"branch_weights", i32 1, i32 100000}',
}
ARRAY = "ptr %context, ptr %array, i64 %itemsize, i64 %shared"


def _ask(b: Builder) -> str:
    """Python runs its signal handlers in any call, so this also answers Ctrl-C."""
    b.guard(b.equal(b.get(layout.FAILED), 0))
    for word, value in enumerate(("%request", "%first", "%second"), layout.REQUEST):
        b.put(word, value)
    result = b.emit(f"call ptr @PyObject_CallNoArgs(ptr {b.get(layout.CALLBACK, 'ptr')})")
    b.guard(b.emit(f"icmp ne ptr {result}, null"))
    b.do(f"call void @Py_DecRef(ptr {result})")
    b.do(f"ret i64 {b.get(layout.ANSWER)}")
    b.label("fail")
    b.put(layout.FAILED, 1)
    b.do(f"ret i64 {layout.STOP}")
    return b.text("internal i64 @ask(ptr %context, i64 %request, i64 %first, i64 %second) noinline cold")


def _swap(b: Builder) -> str:
    data, capacity, spare, spare_capacity = (
        b.get(word, block="%array") for word in (DATA, CAPACITY, SPARE, SPARE_CAPACITY)
    )
    usable = b.largest(capacity, b.subtract(0, capacity))
    for word, value in ((DATA, spare), (CAPACITY, spare_capacity), (SPARE, data), (SPARE_CAPACITY, usable)):
        b.put(word, value, block="%array")
    b.do("ret void")
    return b.text("internal void @swap(ptr %array) alwaysinline")


def _finish(b: Builder, name: str, parameters: str) -> str:
    b.do("ret i1 true")
    b.label("fail")
    b.do("ret i1 false")
    return b.text(f"internal i1 @{name}({ARRAY}, {parameters}) noinline")


def _call(b: Builder, name: str, size: Int) -> None:
    b.guard(b.emit(f"call i1 @{name}({ARRAY}, i64 {size})"))


def _reserve(b: Builder) -> str:
    """Give the spare buffer room for %size elements, and more if it has been outgrown before."""
    b.guard(b.compare("ule", "%size", MOST_ELEMENTS))
    before = b.largest(b.get(SPARE_CAPACITY, block="%array"), b.get(CAPACITY, block="%array"))
    roomy = b.add(b.add("%size", 16), b.emit("lshr i64 %size, 1"))
    size = b.select(b.all(b.compare("slt", 0, before), b.compare("slt", before, "%size")), roomy, "%size")
    with b.when(b.equal("%shared", 1)):
        b.guard(b.equal(b.ask(layout.RESERVE, b.emit("ptrtoint ptr %array to i64"), size), layout.NEXT))
        b.do("ret i1 true")
    b.put(SPARE, b.allocate(b.multiply(size, "%itemsize"), layout.STACK), "ptr", "%array")
    b.put(SPARE_CAPACITY, size, block="%array")
    return _finish(b, "reserve", "i64 %size")


def _own(b: Builder) -> str:
    """Make the data writable, with room for at least %size elements."""
    count = b.multiply(b.get(ROWS, block="%array"), b.get(COLUMNS, block="%array"))
    size = b.largest(b.largest(count, "%size"), 1)
    with b.when(b.compare("slt", b.get(CAPACITY, block="%array"), size)):
        with b.when(b.compare("slt", b.get(SPARE_CAPACITY, block="%array"), size)):
            _call(b, "reserve", size)
        places = f"ptr {b.get(SPARE, 'ptr', '%array')}, ptr {b.get(DATA, 'ptr', '%array')}"
        b.do(f"call void @llvm.memcpy.p0.p0.i64({places}, i64 {b.multiply(count, '%itemsize')}, i1 false)")
        b.do("call void @swap(ptr %array)")
    return _finish(b, "own", "i64 %size")


def _reach(b: Builder) -> str:
    """Make one position writable, growing a vector in a direction that its kind allows."""
    rows, columns = b.get(ROWS, block="%array"), b.get(COLUMNS, block="%array")
    count, size = b.multiply(rows, columns), b.add("%position", 1)
    is_inside = b.compare("ult", "%position", count)
    as_row = b.any(b.equal(rows, 1), b.all(b.equal(rows, 0), b.equal(columns, 0)))
    as_column = b.all(b.compare("slt", 1, rows), b.equal(columns, 1), b.equal("%lengthens", 1))
    b.guard(b.compare("ult", "%position", MOST_ELEMENTS))
    b.guard(b.any(is_inside, b.all(as_row, b.equal("%widens", 1)), as_column))
    _call(b, "own", size)
    with b.when(b.negate(is_inside)):
        start = b.offset("i8", b.get(DATA, "ptr", "%array"), b.multiply(count, "%itemsize"))
        length = b.multiply(b.subtract(size, count), "%itemsize")
        b.do(f"call void @llvm.memset.p0.i64(ptr {start}, i8 0, i64 {length}, i1 false)")
        b.put(ROWS, b.select(as_row, 1, size), block="%array")
        b.put(COLUMNS, b.select(as_row, size, 1), block="%array")
    return _finish(b, "reach", "i64 %position, i64 %widens, i64 %lengthens")


def _resize(b: Builder) -> str:
    """Pad to a larger shape. New columns only lengthen the memory; new rows move every column, from the last."""
    rows, columns = b.get(ROWS, block="%array"), b.get(COLUMNS, block="%array")
    _call(b, "own", checked_size(b, "%rows", "%columns"))
    data = b.get(DATA, "ptr", "%array")
    old_height, height = b.multiply(rows, "%itemsize"), b.multiply("%rows", "%itemsize")
    with b.counting(b.subtract("%columns", b.select(b.equal(rows, "%rows"), columns, 0))) as k:
        column = b.subtract(b.subtract("%columns", 1), k)
        kept = b.select(b.compare("slt", column, columns), old_height, 0)
        target, source = (b.offset("i8", data, b.multiply(column, one)) for one in (height, kept))
        b.do(f"call void @llvm.memmove.p0.p0.i64(ptr {target}, ptr {source}, i64 {kept}, i1 false)")
        padding = f"ptr {b.offset('i8', target, kept)}, i8 0, i64 {b.subtract(height, kept)}"
        b.do(f"call void @llvm.memset.p0.i64({padding}, i1 false)")
    b.put(ROWS, "%rows", block="%array")
    b.put(COLUMNS, "%columns", block="%array")
    return _finish(b, "resize", "i64 %rows, i64 %columns")


def support_functions() -> list[str]:
    return [write(Builder(set())) for write in (_ask, _swap, _reserve, _own, _reach, _resize)]
