"""Things to take away, which come down as bytes: the chronicle, a copy, and sheets to print."""

import shutil
from datetime import date
from pathlib import Path
from tempfile import mkdtemp

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from matchwar.campaign import Campaign
from matchwar.core.errors import FileTrouble, Unusable
from matchwar.core.phrases.access import Access
from matchwar.files.home import name_of
from matchwar.web.state import ServerState, language_of
from matchwar.wording.language import N_, speaking
from matchwar.wording.sentences import _

_FILES = {
    "campaign": ("", "db"),
    "chronicle": (N_("chronicle"), "html"),
    "patents": (N_("patents"), "html"),
    "cards": (N_("cards"), "html"),
    "map": (N_("map"), "svg"),
}


def for_phone(request: Request) -> Response:
    """A copy holds all that was ever taken back, which is not for one who only watches."""
    if Access.WRITE not in request.state.may:
        raise Unusable("watching", command=request.url.path)
    with speaking(language_of(request)):
        return download(ServerState.of(request).clerk.opener.open(), request.path_params["kind"])


def download(campaign: Campaign, kind: str) -> Response:
    """Make the file in a scratch folder, which goes once it has been sent."""
    if kind not in _FILES:
        raise Unusable("no-route")
    (what, ending), folder = _FILES[kind], Path(mkdtemp(prefix="matchwar-"))
    try:
        _write(campaign, kind, folder / kind)
    except BaseException:
        shutil.rmtree(folder)
        raise
    words = name_of(campaign.path), what and _(what), date.today().isoformat()
    return FileResponse(
        folder / kind,
        filename=f"{' '.join(filter(None, words))}.{ending}",
        media_type="application/octet-stream",
        # Compressing photographs gains nothing, and would hold up the taps.
        headers={"Content-Encoding": "identity"},
        background=BackgroundTask(shutil.rmtree, folder),
    )


def _write(campaign: Campaign, kind: str, file: Path) -> None:
    from matchwar.clerk.actions.pages import ExportCards, ExportHtml, ExportSvg

    if kind == "campaign":
        campaign.backup(file)
        return
    export = {
        "chronicle": ExportHtml(file=kind),
        "patents": ExportHtml(file=kind, patents=True),
        "cards": ExportCards(file=kind),
        "map": ExportSvg(file=kind, blank=True),
    }[kind]
    try:
        with campaign.snapshot() as frozen, file.open("wb") as stream:
            stream.writelines(map(str.encode, export.text(frozen)))
    except OSError as error:
        raise FileTrouble("disk-full", file=file.name) from error
