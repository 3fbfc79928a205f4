"""The card game: its start, the table between battles, and the deck to pick from."""

from collections import Counter

from markupsafe import Markup

from matchwar.core.players import PLAYER, players
from matchwar.core.world import World
from matchwar.elements.game import books
from matchwar.elements.rows import Card, Copies, Game
from matchwar.reports.elements.abilities.offers import CardOffers
from matchwar.reports.elements.game.cards import CardsOptions, CardsShow, in_deck_order
from matchwar.reports.mentions import names
from matchwar.web.colours import worn
from matchwar.web.rendering import render
from matchwar.web.screens.cards import battle
from matchwar.web.visit import Visit
from matchwar.wording.elements.game.definitions import levelled
from matchwar.wording.elements.game.history import ending
from matchwar.wording.sentences import _, counted


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        table = CardsShow().asked_of(world) if world.last(Game) else None
        if table is None or table["over"]:
            seats = sorted(names(players(world)), key=lambda name: name != visit.player)
            return render("cards/start.jinja", players=seats, last=table and ending(table))
        if picking := visit.query.get("pick"):
            deck = _deck(world, of_lands=not table["battle"])
            player = PLAYER.of(world, picking).name
            return render("cards/deck.jinja", table=table, player=player, deck=deck)
        if table["battle"]:
            return battle.show(visit, world, table, table["battle"])
        revivals = [CardsOptions(player=seated).asked_of(world) for seated in table["players"]]
        revivals.sort(key=lambda revival: revival["player"] != visit.player)
        unspent = [
            f"{one['player']} ({counted(one['points'], 'points')})"
            for one in revivals
            if one["may_revive"]
        ]
        return render(
            "cards/contract.jinja" if "deal" in visit.query else "cards/table.jinja",
            table=table,
            revivals=revivals,
            warning=unspent
            and _(
                "Points that are not spent on reviving will be lost: {players}.",
                players=unspent,
            ),
            has_begun=CardOffers().asked_of(world)["has_begun"],
            deal=visit.query.get("deal"),
            swapper=next(
                (one for one in table["players"] if one == visit.query.get("player")),
                revivals[0]["player"],
            ),
            deck=_deck(world, of_lands=True),
            colours=worn(world),
            levelled=levelled,
        )


def _deck(world: World, *, of_lands: bool) -> list[tuple[Card, int | None]]:
    """List the cards that are still to be had, each with its copies if they are known.

    A land is taken to have one, unless its definition says otherwise.
    """
    held = Counter(land.id for side in books.SIDES for land in books.lands(world, side))
    deck = []
    for card in (one for one in in_deck_order(world) if one.is_land == of_lands):
        printed = world.get(Copies, card.id)
        copies = printed.count if printed else 1 if of_lands else None
        deck.append((card, copies and copies - held[card.id]))
    return [(card, left) for card, left in deck if left is None or left > 0]
