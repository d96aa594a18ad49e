"""A file opened with no encoding fails the tests."""

import os
import sys

import pytest


@pytest.mark.skipif(
    not sys.flags.warn_default_encoding and os.environ.get("CI") != "true",
    reason="run Python with -X warn_default_encoding",
)
def test_a_missing_encoding_is_an_error_in_our_code(tmp_path):
    with pytest.raises(EncodingWarning):
        exec("open(path, 'w').close()", {"__name__": "multiwidgets.any", "path": tmp_path / "file"})
