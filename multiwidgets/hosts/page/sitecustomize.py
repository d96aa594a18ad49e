"""Makes Pyodide start sooner. In a page, Python runs this before Pyodide's own imports.

Pyodide's standard library is source code in a zip file, and `zipimport` compiles each module twice:
the first time only to learn the name of its file.
"""

import sys
from zipimport import zipimporter


class SourceImporter(zipimporter):
    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.py" if self.is_package(fullname) else ".py"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


if __name__ == "sitecustomize":
    sys.path_hooks.insert(0, SourceImporter)
    sys.path_importer_cache.clear()
