"""LLVM text to machine code, and machine code into this process."""

from __future__ import annotations

import ctypes
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import llvmlite.binding as llvm

from octpy.cache import cached, version_of

# The code keeps Python's lock, and an exception that a callback has raised is raised again on return.
ENTRY = ctypes.PYFUNCTYPE(ctypes.c_int64, ctypes.c_void_p)


@cache
def processor() -> tuple[str, str, str]:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    for name in ("PyObject_CallNoArgs", "Py_DecRef"):
        llvm.add_symbol(name, ctypes.cast(getattr(ctypes.pythonapi, name), ctypes.c_void_p).value)
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()


def _target_machine() -> Any:
    triple, name, features = processor()
    return llvm.Target.from_triple(triple).create_target_machine(cpu=name, features=features, opt=2, jit=True)


def _compile(text: str) -> bytes:
    machine = _target_machine()
    module = llvm.parse_assembly(text)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = True
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    return machine.emit_object(module)


@contextmanager
def _interrupt_held() -> Iterator[None]:
    """llvmlite's objects do not survive a KeyboardInterrupt in mid-call, so Ctrl-C waits until they are gone."""
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is None:
        yield
        return
    pressed = []
    handler = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if pressed:
            signal.raise_signal(signal.SIGINT)


@_interrupt_held()
@cache
def load(text: str) -> Callable[[int], int]:
    """The code is never unloaded: that can leave the C++ runtime with stale unwinding tables, and Matplotlib throws."""
    key = version_of("native") + repr((processor(), llvm.llvm_version_info, text)).encode()
    code = cached("machine-code", key, lambda: _compile(text))
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    entry = ENTRY(engine.get_function_address("entry"))
    entry.engine = engine  # type: ignore[attr-defined]  # it owns the code's memory
    return entry
