"""The Fate Deck's 54 faces and its back, as SVG."""

from functools import cache
from typing import NamedTuple

from fatewright.web.glyphs import CROW, MASK, PAPER, RAM, SKULL, SUN, TOME

_BRASS = "#b98f45"


class _Suit(NamedTuple):
    name: str
    ink: str
    glyph: str


_SUITS = {
    "R": _Suit("Rams", "#a1261f", RAM),
    "T": _Suit("Tomes", "#1f4d80", TOME),
    "C": _Suit("Crows", "#1d4630", CROW),
    "M": _Suit("Masks", "#652c7d", MASK),
}
_JOKERS = {"BJ": (0, _Suit("Black Joker", "#191517", SKULL)), "RJ": (14, _Suit("Red Joker", "#b8231b", SUN))}
CODES = frozenset({f"{value}{suit}" for suit in _SUITS for value in range(1, 14)} | {*_JOKERS, "BACK"})


def _placed(glyph: str, x: float, y: float, size: float) -> str:
    return f'<g transform="translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})">{glyph}</g>'


def _around(shape: str, count: int) -> str:
    """`count` copies of a shape, evenly round the card's centre."""
    turns = (360 * place / count for place in range(count))
    return "".join(f'<g transform="rotate({turn:.1f} 125 175)">{shape}</g>' for turn in turns)


def _svg(title: str, ink: str, ground: str, body: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350" viewBox="0 0 250 350" role="img" '
        f'color="{ink}" font-family="Georgia,\'Times New Roman\',serif" text-anchor="middle">'
        f'<title>{title}</title><rect width="250" height="350" rx="16" fill="{ground}"/>'
        f'<g fill="none" stroke="{_BRASS}"><rect x="8" y="8" width="234" height="334" rx="10" '
        'stroke-width="2.5"/>'
        f"</g>{body}</svg>"
    )


def _face(title: str, value: int, suit: _Suit) -> str:
    rays = _around(f'<path d="M125 76L128 98H122Z" fill="{_BRASS}" opacity=".55"/>', 48 if value > 10 else 0)
    ring = f'<circle cx="125" cy="175" r="77" fill="none" stroke="{_BRASS}" stroke-width="2"/>'
    pips = _around(f'<path d="M125 88L132 98L125 108L118 98Z" fill="currentColor" stroke="{PAPER}"/>', value)
    index = (
        f'<text x="{52 if value > 9 else 40}" y="68" font-size="62" font-weight="bold" '
        f'font-family="\'Times New Roman\',Times,serif" fill="currentColor">{value}</text>'
    )
    # The index stays upright at both ends, so that a 6 is never taken for a 9.
    foot = f'<g transform="translate({146 if value > 9 else 170} 256)">{index}</g>'
    name = (
        '<text x="22" y="324" font-size="18" letter-spacing="1" text-anchor="start" fill="currentColor">'
        f"{suit.name.upper()}</text>"
    )
    emblems = _placed(suit.glyph, 125, 175, 108) + _placed(suit.glyph, 204, 46, 48)
    return _svg(title, suit.ink, PAPER, rays + ring + pips + emblems + index + foot + name)


def _back() -> str:
    rays = _around(f'<path d="M125 72L127.5 120H122.5Z" fill="{_BRASS}" opacity=".6"/>', 36)
    star = _around(f'<path d="M125 132L134 166L125 175L116 166Z" fill="{PAPER}"/>', 4)
    ring = f'<circle cx="125" cy="175" r="50" fill="#24090c" stroke="{_BRASS}" stroke-width="3"/>'
    corners = ((52, 54), (198, 54), (52, 296), (198, 296))
    emblems = "".join(
        _placed(suit.glyph.replace(PAPER, "#4a1419"), x, y, 40)
        for suit, (x, y) in zip(_SUITS.values(), corners, strict=True)
    )
    return _svg("Card back", _BRASS, "#4a1419", rays + ring + star + emblems)


@cache
def card_svg(code: str) -> str:
    """The picture for one of `CODES`."""
    if code == "BACK":
        return _back()
    if code in _JOKERS:
        value, joker = _JOKERS[code]
        return _face(joker.name, value, joker)
    suit = _SUITS[code[-1]]
    return _face(f"{code[:-1]} of {suit.name}", int(code[:-1]), suit)
