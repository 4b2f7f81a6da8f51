from tests.fixtures.providers import provider, web_search  # noqa: F401
