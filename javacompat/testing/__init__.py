"""For users' own tests. `plugin` is what pytest loads."""

from typing import TYPE_CHECKING

from javacompat.java._exports import export_lazily as _export_lazily

if TYPE_CHECKING:
    from ._conformance import assert_conforms as assert_conforms

_export_lazily(__name__)
