"""A reply as a phone shows it. One that logged nothing has a button for each way on."""

from collections.abc import Mapping

from markupsafe import Markup

from matchwar.clerk import Reply
from matchwar.clerk.lines import read_line
from matchwar.clerk.parsing import with_options
from matchwar.core.errors import Problem
from matchwar.core.phrases.phrase import quoted
from matchwar.web.accounts import Account, account
from matchwar.web.controls import controls_of
from matchwar.web.rendering import render, said
from matchwar.web.state import ServerState
from matchwar.wording.language import speaking

_MOST_MISSED = 4


def sheet(server: ServerState, reply: Reply, typed: str | None = None) -> Markup:
    """Lay a reply out. `typed` is the line, if its player typed one."""

    def changing(values: Mapping[str, object]) -> dict[str, object]:
        if typed is None:
            return {"command": {"values": values}}
        switches = [f"--{flag}" for flag, is_added in values.items() if is_added]
        line = " ".join(map(quoted, with_options(read_line(typed).words, *switches)))
        return {"command": line} if switches else {}

    with speaking(reply.language):
        if reply.problem and reply.problem.code in ("same-skirmish", "stale", "repeat", "added-to"):
            return _about_others(server, reply.problem)
        if not server.clerk.opener.is_open:
            return said(reply.text)
        with controls_of(server.clerk.opener.open()):
            text = said([*reply.warnings, *reply.text], changing, with_hints=typed is not None)
        may_overrule = (
            reply.may_be_overruled and reply.verdict and (typed or not reply.verdict.is_past)
        )
        return render(
            "frame/answer.jinja",
            text=text,
            conflicts=_conflicts(server, reply),
            force=may_overrule and changing({"force": True}),
        )


def _conflicts(server: ServerState, reply: Reply) -> list[Account]:
    """Tell the later entries that stand in the way of a change to the past."""
    campaign, numbers = server.clerk.opener.open(), reply.data.get("conflicts", [])
    assert isinstance(numbers, list)
    with campaign.reading() as world:
        return [account(campaign, world, number) for number in numbers[::-1][:_MOST_MISSED]]


def _about_others(server: ServerState, problem: Problem) -> Markup:
    campaign, facts = server.clerk.opener.open(), problem.facts
    numbers = [facts["number"]] if "number" in facts else facts.get("entries", [])[-_MOST_MISSED:]
    with campaign.reading() as world:
        accounts = [account(campaign, world, number) for number in numbers if number]
        return render(
            "frame/others.jinja",
            code=problem.code,
            facts=facts,
            accounts=accounts,
            tick=campaign.tick,
        )


def arrived(server: ServerState, entry: object) -> Markup:
    """Say that a cancelled tap had been carried out, and offer to take its entry back."""
    campaign = server.clerk.opener.open()
    with campaign.reading() as world, controls_of(campaign):
        told = account(campaign, world, entry) if isinstance(entry, int) else None
        return render("frame/arrived.jinja", told=told)
