"""Numba's compiler, less the passes that our code has no use for. They take a fifth of its time."""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class KernelLibrary(JITCodeLibrary):
    """Optimised once. Numba does so twice more, to prune the reference counting that we have turned off."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        manager, builder = self._codegen._module_pass_manager()
        manager.run(self._final_module, builder)


class StepLibrary(KernelLibrary):
    """Only ever linked into a kernel, so it needs neither optimising nor machine code of its own."""

    def _optimize_final_module(self) -> None:
        self._shared_module = _with_linkage(self._final_module.clone(), "linkonce_odr")
        _with_linkage(self._final_module, "available_externally")


def _with_linkage(module: Any, linkage: str) -> Any:
    for function in module.functions:
        if not function.is_declaration:
            function.linkage = linkage
    return module


class LeanCompiler(Compiler):
    def compile_extra(self, function: Any) -> Any:
        kind = StepLibrary if self.state.flags.forceinline else KernelLibrary
        self.state.library = kind(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)
