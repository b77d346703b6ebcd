import pytest

from tests.support.examples import EXAMPLES, installed


@pytest.fixture
def examples(tmp_path):
    with installed(tmp_path / "site", *EXAMPLES):
        yield
