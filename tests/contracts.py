"""An import contract that import-linter's own kinds cannot state, as they match neither suffixes nor Qt's parts."""

from importlinter import Contract, ContractCheck, output

_VIEW_LIBRARIES = ("QtWidgets", "pyqtgraph")


def is_model(module):
    return module.startswith("bjdesk.ui.jobs.") or (module.startswith("bjdesk.ui.") and module.endswith("model"))


class ModelsKnowNoViews(Contract):
    """A model, in `model.py` or `*_model.py`, imports only other models, the job pool, QtCore and QtGui."""

    def check(self, graph, verbose):
        faults = [
            f"{model}, line {found['line_number']}: {found['line_contents']}"
            for model in filter(is_model, graph.modules)
            for imported in graph.find_modules_directly_imported_by(model)
            for found in graph.get_import_details(importer=model, imported=imported)
            if (imported.startswith("bjdesk.ui.") and not is_model(imported))
            or any(library in found["line_contents"] for library in _VIEW_LIBRARIES)
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)
