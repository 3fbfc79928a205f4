import pytest

from matchwar import Campaign


@pytest.fixture
def campaign(armies):
    """The armies' campaign, open through the Python API."""
    with Campaign(armies.path) as opened:
        yield opened
