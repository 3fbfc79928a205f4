"""What a blow costs in keys at the prompt."""

from statistics import mean

from matchwar import Campaign
from matchwar.clerk import Clerk
from matchwar.clerk.caller import PROMPT, Caller
from matchwar.clerk.desk import Desk
from matchwar.clerk.desk.completing import endings
from tests.driver import ROOT

OPENING = """
    player add Ann Bob
    cards start Ann Bob
    cards deal Ann Volcano Lagoon
    cards deal Bob Oldwood Catacombs
    cards attack Oldwood
    cards field Ann Hellhound Pyromancer Yeti Harpooner Salamander
    cards field Bob Ranger Dryad Basilisk Satyr Ogre
"""
BATTLE = """
    Yeti Ranger 24
    Ranger Pyromancer 14
    Pyromancer fireballs 5 Ranger Satyr
    Satyr revelry 4
    Hellhound double-attack Ranger 33 Dryad 25
    Basilisk petrify 2 Harpooner
    Yeti knockdown Basilisk 61
    Ogre Salamander 43
    Hellhound Dryad 62
    Ranger Hellhound 25
    Pyromancer fireballs 1 Ranger
    Ogre Pyromancer 32
    Yeti Satyr 51
    Ogre Yeti 16
    Hellhound Basilisk 61
    Ogre Hellhound 44
"""


def keys_for(desk, line):
    """Count Enter, and each word's letters until Tab would finish it, or else all and a space."""
    count, before = 0, ""
    for word in line.split():
        tabbed = (
            letters
            for letters in range(1, len(word))
            if [one.name for one in endings(desk, before + word[:letters])] == [word]
        )
        letters = next(tabbed, len(word))
        count, before = count + letters + 1, f"{before}{word} "
    # After a last word that was typed out, Enter stands in place of the space.
    return count + (letters < len(word))


def test_an_average_blow_takes_at_most_twelve_keys(tmp_path):
    """Fight a battle of five against five from the example deck."""
    Campaign.create(path := tmp_path / "blows.db").close()
    deck = (ROOT / "examples" / "deck.txt").read_text(encoding="utf-8")
    with Clerk(path) as clerk:
        desk = Desk(clerk, Caller(may=PROMPT))

        def take(line):
            assert all(reply.status == 0 for reply in desk.take(line)), line

        for line in (deck + OPENING).splitlines():
            take(line)
        counts = []
        for line in BATTLE.strip().splitlines():
            desk.refresh()
            counts.append(keys_for(desk, line))
            take(line)
    assert mean(counts) <= 12
