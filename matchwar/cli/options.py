"""What each option means, for the help. A key with a command's words applies to that one alone."""

from matchwar.core.phrase import Slot
from matchwar.views.language import N_

GLOBAL_OPTIONS = (
    ("db", "FILE", N_("The campaign. Otherwise MATCHWAR_DB, or the nearest matchwar.db.")),
    ("lang", "en|ru", N_("The language. Otherwise MATCHWAR_LANG, the campaign's or the system's.")),
    ("json", "", N_("Answer with one JSON object.")),
    ("help", "", N_("Explain the command.")),
    ("version", "", N_("Show the version.")),
)

_MEANINGS = {
    "note": N_("A remark to keep with the entry."),
    "when": N_("When it happened, if not just now."),
    "force": N_("Overrule the rules that the table may overrule."),
    # The campaign
    "map": N_("A map file of your own, instead of France."),
    "all": N_("Every entry, the undone and erased too."),
    "about": N_("Only entries about this hero, box or player."),
    "last": N_("This many of the latest."),
    "keep-going": N_("Save each line by itself, and go on after a failure."),
    "repair": N_("Rebuild the state tables from the journal."),
    # Fighting
    "won": N_("A hero that won its duel, and the hero that it broke."),
    "captured": N_("A hero that won its duel and is taken prisoner."),
    "fell": N_("A hero broken by an unnamed match."),
    "both": N_("Both matches broke."),
    "playoff": N_("The survivors of a draw fight on."),
    "pairs": N_("How many pairs fought, if fewer than five."),
    "wiped": N_("This box has no matches left."),
    "stage": N_("Where it is fought, leaving the map out of it."),
    # The map
    "skirmish --from": N_("First place the attacker here."),
    "skirmish --at": N_("First place the defender here."),
    "at": N_("The cell that it stands on."),
    "hold": N_("The attacker stays where it is, even if it wins."),
    "ahead": N_("Out of turn, by agreement, spending the coming turn's moves."),
    "beer": N_("How much beer there is."),
    "order": N_("The players who go first, in order."),
    "with": N_("The hero who was in the box, for its charter."),
    "around": N_("Only the cells near this one."),
    "radius": N_("How many cells each way."),
    "duchy": N_("The land is a whole duchy."),
    "province add --duchy": N_("Its duchy, old or new."),
    "capital": N_("The name of its fortress."),
    "city": N_("The fortress is the duchy's city."),
    "seed": N_("The same number gives the same shuffle."),
    "moves": N_("How many moves it has left."),
    "lift": N_("It is off the map."),
    "ask retreat --from": N_("Where the attack came from."),
    "blocked": N_("The other sides that are not free."),
    # The crown and tournaments
    "finish": N_("The coronation's turn has passed."),
    "paris": N_("The candidate's side holds Paris."),
    "reims": N_("The candidate's side holds Reims."),
    "present": N_("The candidate stands in Reims."),
    "host": N_("The player who holds it."),
    "prize": N_("The province that the champion wins."),
    "occasion": N_("What it is in honour of."),
    # Armies
    "player": N_("Only this player's."),
    "living": N_("Only the living."),
    "fallen": N_("Only the fallen."),
    "home": N_("The home duchy."),
    "lord": N_("The player whom they serve."),
    "boxes": N_("How many boxes."),
    "size": N_("Matches in each. Without it a box is uncounted."),
    "name": N_("The name to give."),
    "count": N_("How many unnamed matches."),
    "hero": N_("A hero. Repeat it for several."),
    "unnamed": N_("How many unnamed matches it has."),
    "kills": N_("How many marks it bears."),
    "dead": N_("It is dead."),
    "killed-by": N_("It was broken by this hero, who gains no mark."),
    "alive": N_("It is alive."),
    # Prisoners
    "consent": N_("The prisoner's owner agrees."),
    "captor": N_("Held by this player."),
    "owner": N_("Only this player's matches."),
    "prisoners release --from": N_("Release volunteers from this box."),
    "give": N_("How many the first hands over."),
    "take": N_("How many the first receives."),
    "into": N_("The box to serve in. A new name makes a new box."),
    "accident": N_("It was not on purpose."),
}


def describe_option(command: str, slot: Slot) -> str:
    return _MEANINGS.get(f"{command} --{slot.flag}") or _MEANINGS[str(slot.flag)]
