"""Writes the manual that ships with the integration: `python -m scripts.help_page`."""

import re
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from custom_components.keepsake.home.help import MANUAL

ROOT = Path(__file__).parent.parent
_FOR_DEVELOPERS = {"architecture", "development"}
_PAGES = (
    ROOT / "README.md",
    *(p for p in sorted(ROOT.glob("docs/*.md")) if p.stem not in _FOR_DEVELOPERS),
)
_MARKDOWN = MarkdownIt("commonmark").enable("table")


def render() -> str:
    """Return the README and the householder's pages as one web page."""
    frame = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    return Template(frame).substitute(pages="\n".join(map(_article, _PAGES)))


def _article(page: Path) -> str:
    tokens = _MARKDOWN.parse(page.read_text(encoding="utf-8"))
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            words = re.sub(r"[^\w -]", "", tokens[index + 1].content.lower())
            token.attrSet("id", _anchor(page, words.replace(" ", "-")))
        if token.children:
            token.children = [t for t in token.children if t.type != "image"]
            for link in (t for t in token.children if t.type == "link_open"):
                _redirect(link, page)
    body = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return f'<article id="{_anchor(page)}">\n{body}</article>'


def _redirect(link: Token, page: Path) -> None:
    """Point a link into this one page. One to a file that isn't shipped is text."""
    address = urlsplit(str(link.attrs["href"]))
    target = (page.parent / address.path).resolve() if address.path else page
    if address.scheme:
        link.attrs |= {"target": "_blank", "rel": "noreferrer"}
    elif target in _PAGES:
        link.attrSet("href", f"#{_anchor(target, address.fragment)}")
    else:
        del link.attrs["href"]


def _anchor(page: Path, heading: str = "") -> str:
    return f"{page.stem.lower()}--{heading}" if heading else page.stem.lower()


if __name__ == "__main__":
    MANUAL.write_text(render(), encoding="utf-8")
