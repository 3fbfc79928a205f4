import pytest

from tests.driver import Table, matchwar


@pytest.fixture
def demo():
    matchwar("demo")
    return Table("matchwar-demo.db")
