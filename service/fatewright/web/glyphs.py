"""The emblems of the four suits and the Jokers, each in a box of 100 by 100, drawn in `currentColor`."""

PAPER = "#f3e8cf"


def _mirrored(half: str) -> str:
    return f'{half}<g transform="matrix(-1 0 0 1 100 0)">{half}</g>'


def _solid(path: str) -> str:
    return f'<path d="{path}" fill="currentColor" fill-rule="evenodd"/>'


def _etched(path: str, width: float = 1.6) -> str:
    return f'<path d="{path}" fill="none" stroke="{PAPER}" stroke-width="{width}" stroke-linecap="round"/>'


RAM = _mirrored(
    _solid("M49.5 25C58 25 64 30 65 39C66 50 60 60 59 73C59 83 56 89 49.5 96Z")
    + _solid(
        "M54 23C60 5 87 3 96 25C104 46 93 67 78 65C67 63 65 50 73 44C73 52 79 56 84 51"
        "C90 44 88 30 79 28C74 27 69 30 67 35C65 28 60 24 54 23Z"
    )
    + _etched("M64 15L68 25M75 11L75 22M86 16L82 24M94 29L88 32M96 43L90 42M92 56L87 52")
    + _etched("M55 49L61 44", 3.2)
    + _etched("M55 74L50 79V85M54 54C53 60 53 64 54 68")
)
TOME = _mirrored(
    _solid("M51.5 40C62 30 78 29 90 33V79C78 75 63 76 51.5 85Z")
    + _solid("M49.5 89C62 79 79 79 93 83V38L98 40V89C82 85 66 85 56 93H49.5Z")
    + _solid("M49.7 3C51 13 54 16 63 17.5C54 19 51 22 49.7 32Z")
    + _solid("M73 14L75 19L80 21L75 23L73 27L71 23L66 21L71 19Z")
    + _etched(
        "M58 46C66 41 75 40 84 41M58 55C66 50 75 49 84 50M58 64C66 59 75 58 84 59M58 73C63 70 68 68 73 68",
        2.2,
    )
)
CROW = (
    _solid(
        "M99 25C94 19 87 16 80 15C75 6 61 6 55 15C51 21 50 27 44 33C31 43 21 61 1 82L13 80L8 89L36 70"
        "C40 71 44 71 47 70L50 87H40V90H76V87H63L58 67C71 61 78 50 78 39L81 41L79 33L82 34L80 28Z"
        "M52 69L55 68L60 87H53Z"
    )
    + f'<circle cx="71" cy="18" r="2.6" fill="{PAPER}"/>'
    + _etched("M81 22L93 24M63 35C68 50 52 62 22 69M56 42C54 51 44 58 33 61M48 42C45 48 41 52 36 54")
)
MASK = _mirrored(
    _solid(
        "M49.6 48C60 38 78 42 98 24C102 54 93 78 73 78C63 78 57 71 49.6 66Z"
        "M59 60C65 68 80 68 86 51C76 49 65 52 59 60Z"
    )
    + _solid("M49.7 4C59 16 57 30 49.7 42Z")
    + _solid("M55 40C57 27 65 18 77 15C75 27 67 36 55 40Z")
    + _solid("M49.7 76L56 86L49.7 97Z")
    + _etched("M58 52C68 44 80 47 92 37")
)
SUN = _mirrored(
    _solid("M49.7 0L56 22L75 7L68 29L93 25L77 43L100 50L77 57L93 75L68 71L75 93L56 78L49.7 100Z")
    + _etched("M50 27A23 23 0 0 1 50 73", 2)
    + _etched("M55 46Q60 40 65 46M50 64Q58 64 62 56", 2.6)
)
SKULL = _mirrored(
    _solid(
        "M49.6 6C72 6 87 21 87 42C87 52 82 56 84 63C84 70 74 70 71 74V86C66 93 57 95 49.6 95Z"
        "M57 50C57 39 77 36 77 49C77 61 57 62 57 50Z"
    )
    + f'<path d="M49.6 58L56 71H49.6Z" fill="{PAPER}"/>'
    + _etched("M50 82Q62 82 70 78M50 77V89M57 77V88M64 76V86", 2)
)
