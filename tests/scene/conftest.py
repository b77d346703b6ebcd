from pathlib import Path

import pytest

from tests.support.examples import EXAMPLES, installed


@pytest.fixture
def examples(tmp_path):
    with installed(tmp_path / "site", *EXAMPLES, Path(__file__).parent / "sampler"):
        yield
