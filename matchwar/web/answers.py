"""A reply as an HTTP response."""

import json

from starlette.responses import Response

from matchwar.clerk import Exit, Reply
from matchwar.clerk.reply import to_failure
from matchwar.core.errors import Problem
from matchwar.wording.language import speaking

_BY_EXIT = {Exit.DONE: 200, Exit.REFUSED: 409, Exit.UNUSABLE: 400, Exit.FILE_TROUBLE: 503}
_BY_CODE = {
    "no-key": 401,
    "watching": 403,
    "other-site": 403,
    "no-route": 404,
    **dict.fromkeys(("stale", "repeat", "other-campaign", "map-changed"), 409),
    **dict.fromkeys(("same-skirmish", "added-to"), 409),
    **dict.fromkeys(("body-too-large", "upload-too-large", "file-too-large"), 413),
    **dict.fromkeys(("picture-too-large", "picture-too-long", "too-many-pixels"), 413),
}


def response(reply: Reply, **more: object) -> Response:
    """Send the reply's JSON object, with any further keys that it does not have already."""
    status = _BY_CODE.get(reply.problem.code if reply.problem else "", _BY_EXIT[reply.status])
    if reply.warnings:
        more["warnings"] = reply.warnings
    text = json.dumps({**more, **reply.data}, ensure_ascii=False, separators=(",", ":"))
    return Response(text.encode(errors="replace"), status, media_type="application/json")


def failure(problem: Problem, language: str | None) -> Response:
    with speaking(language or "en"):
        return response(to_failure(problem))
