"""Takes out of a logged message whatever says who or where the household is."""

import re
from ipaddress import ip_address, ip_network

_MASK = "[redacted]"
_NEAR = [
    ip_network(network)
    for network in (
        "0.0.0.0/8",
        "10.0.0.0/8",
        "127.0.0.0/8",
        "169.254.0.0/16",
        "172.16.0.0/12",
        "192.168.0.0/16",
        "224.0.0.0/3",
        "::/127",
    )
]
"""The same in every home, and a help in finding the device."""
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+(?:@|%40)[\w-]+(?:\.[\w-]+)+")
_MAC = re.compile(
    r"(?<![0-9a-f])(?:[0-9a-f]{2}([:_-])(?:[0-9a-f]{2}\1){4,6}[0-9a-f]{2}"
    r"|(?:[0-9a-f]{4}\.){2}[0-9a-f]{4}|(?=[0-9]*[a-f])[0-9a-f]{12})(?![0-9a-f])",
    re.IGNORECASE,
)
_IPV6 = re.compile(r"(?<!\w)[0-9a-f]{0,4}(?::[0-9a-f]{0,4}){2,7}(?!\w)", re.IGNORECASE)
_IPV4 = re.compile(r"(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)")
_COORDINATES = re.compile(
    r"(?:(?<![a-z])(?:lat|latitude|lon|long|lng|longitude)\W{1,4}?)-?\d{1,3}(?:[.,]\d+)?"
    r"|(?<![\d.:])-?\d{1,3}\.\d{2,}°? ?[NS]?(?:[,;/_] ?|%2C| )-?\d{1,3}\.\d{2,}"
    r"|\d{1,3}° ?\d{1,2}['′][\d. ]*[\"″]?"
    r"|(?<![\d.:])-?\d{1,3}\.\d{4,}(?!\d| ?(?:s|ms|sec\w*)\b)",
    re.IGNORECASE,
)


def mask_personal(text: str) -> str:
    """Mask coordinates, and email, MAC and public IP addresses."""
    text = _IPV6.sub(_mask_public, _MAC.sub(_MASK, _EMAIL.sub(_MASK, text)))
    return _COORDINATES.sub(_MASK, _IPV4.sub(_mask_public, text))


def _mask_public(match: re.Match[str]) -> str:
    written = match[0] if match[0].endswith("::") else match[0].removesuffix(":")
    try:
        address = ip_address(written)
    except ValueError:
        return match[0]
    return match[0] if any(address in network for network in _NEAR) else _MASK
