"""Finding the Latin words in Russian output."""

import re

_EXCUSED = re.compile(
    r"""
      \[[a-z.-]+,\ [^]]+]                             # the rule's id beside a refusal
    | \b[A-Za-z]\b | [=.\#@][A-Z]x\b                  # a column, or marks on the map
    | ([A-Z]:)?[\w/\\-]*\.(html|svg|png|jpg|heic|txt|json|db|csv|xls[xb]?|ods|numbers|toml)\b
    | \b(CSV|TSV|XLSX?|ODS|JSON|TOML|HTML|SVG|PNG|JPEG|WebP|HEIC|AVIF|GIF|BMP|TIFF|PDF|UTF-8)\b
    | multipart/form-data
    | \b(Tab|Enter|Ctrl-[A-Z])\b                      # as the keyboard has them
    | \bmatchwar(-demo)?\b
    """,
    re.VERBOSE,
)


def latin_words(text):
    """A cell's code has a digit, and so is no word."""
    return set(re.findall(r"\b[A-Za-z_]+\b", _EXCUSED.sub(" ", text)))
