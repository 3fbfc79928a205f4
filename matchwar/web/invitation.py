"""What the laptop shows as the server starts: the code, the links, and what to try."""

from itertools import zip_longest

import segno
from markupsafe import Markup

from matchwar.clerk import Reply
from matchwar.web.keys import Keys
from matchwar.wording.blocks import Block, Drawing, Verbatim
from matchwar.wording.sentences import _

# By the darkness of two modules, one above the other. A terminal's ink is usually the light part.
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def links(keys: Keys) -> dict[str, str]:
    url, watch_url = (f"http://{keys.address}/?key={key}" for key in (keys.key, keys.watch_key))
    return {"url": url, "watch_url": watch_url, "key": keys.key, "watch_key": keys.watch_key}


def invitation(keys: Keys, campaign: str, other_addresses: list[str], *, has_moved: bool) -> Reply:
    url, watch_url = links(keys)["url"], links(keys)["watch_url"]
    text: list[Block] = [_code(url), _("To play, scan the code with a phone, or open:")]
    text += [Verbatim(f"  {url}\n"), _("To watch, on a television or this laptop:")]
    text += [Verbatim(f"  {watch_url}\n")]
    if has_moved:
        text.append(_("The address has changed since last time, so every phone must scan again."))
    text.append(
        _(
            "If a phone cannot connect: put it on the same Wi-Fi as this laptop, and not the guest "
            "one. Let Python through the firewall. Turn off any VPN, on both."
        )
    )
    if other_addresses:
        text.append(_("This laptop is also at {addresses:or}.", addresses=other_addresses))
    text.append(_("Leave this window open. Ctrl-C ends it."))
    return Reply.of({**links(keys), "port": keys.port, "campaign": campaign}, text)


def _code(url: str) -> Drawing:
    rows = [list(row) for row in segno.make(url, error="l", micro=False).matrix_iter(border=2)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    return Drawing(["".join(_HALVES[two] for two in zip(*pair, strict=True)) for pair in pairs])


def svg_code(url: str) -> Markup:
    """Draw a link's QR code for a screen."""
    code = segno.make(url, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
