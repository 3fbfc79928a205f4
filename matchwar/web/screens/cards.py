"""The card game: its start, the table between battles, and the deck to pick from."""

from markupsafe import Markup

from matchwar.core.players import players
from matchwar.elements.rows import Game
from matchwar.reports.elements.abilities.offers import CardOffers
from matchwar.reports.elements.game.cards import CardsList, CardsOptions, CardsShow, CardTableReport
from matchwar.reports.mentions import names
from matchwar.web.rendering import render
from matchwar.web.screens import card_battle
from matchwar.web.visit import Visit
from matchwar.wording.elements.game.definitions import levelled
from matchwar.wording.elements.game.history import ending

MOST_OF_THE_DECK = 200
"""The rest of a larger deck is reached by typing."""


def show(visit: Visit) -> Markup:
    with visit.campaign.reading() as world:
        table = CardsShow().asked_of(world) if world.last(Game) else None
        if table is None or table["over"]:
            last = ending(table) if table else None
            seats = sorted(names(players(world)), key=lambda name: name != visit.player)
            return render("cards/start.jinja", players=seats, last=last)
        if (player := visit.query.get("pick")) in table["players"]:
            return _deck(visit, table, str(player))
        offers = CardOffers().asked_of(world)
        if table["battle"]:
            return card_battle.show(visit, table, table["battle"], offers["deeds"])
        revivals = [CardsOptions(player=seated).asked_of(world) for seated in table["players"]]
    revivals.sort(key=lambda revival: revival["player"] != visit.player)
    return render(
        "cards/table.jinja", table=table, revivals=revivals, offers=offers, levelled=levelled
    )


def _deck(visit: Visit, table: CardTableReport, player: str) -> Markup:
    """Offer creatures to field in a battle, and otherwise lands to deal."""
    wanted = "creature" if table["battle"] else "land"
    deck = [
        card for card in visit.campaign.ask(CardsList())["definitions"] if card["type"] == wanted
    ]
    return render("cards/deck.jinja", table=table, player=player, deck=deck[:MOST_OF_THE_DECK])
