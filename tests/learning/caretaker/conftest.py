import pytest

from tests.learning.caretaker.sample_home import SampleHome


@pytest.fixture
def home():
    return SampleHome()
