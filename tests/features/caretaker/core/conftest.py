import pytest

from tests.features.caretaker.core.sample_home import SampleHome


@pytest.fixture
def home():
    return SampleHome()
