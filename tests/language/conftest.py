from pathlib import Path

import pytest
import yaml

from custom_components.keepsake.language.words import load_languages, load_words


@pytest.fixture(params=list(load_languages().all), ids="in_{}".format)
def tag(request):
    return request.param


@pytest.fixture
def examples(tag):
    path = Path(__file__).parent / "examples" / f"{tag}.yaml"
    return yaml.safe_load(path.read_bytes())


@pytest.fixture
def words(tag):
    return load_words(tag)


@pytest.fixture
def in_use(tag):
    """The home is set to the language."""
    load_languages().use(tag)
    yield
    load_languages().in_use.clear()
