"""A sentence for each thing that can happen in the war.

The Russian is in the present tense, with names left undeclined, so that any name fits.
"""

from matchwar.wording.language import N_

_CAMPAIGN = {
    "noted": N_("Noted: {text}"),
    "house-rule": N_("From now on, {rule:house} is {value:house}."),
    "renamed": N_("{old} is now called {new}."),
    "players-merged": N_("All that {old} had now belongs to {player}."),
    "heroes-merged": N_("{old} and {hero} are one match, with {kills:kills} between them."),
    "players-added": N_("At the table: {players}."),
    "sworn": N_("{lord} takes the oath of {players}."),
    "independent": N_("{player} is nobody's vassal now."),
    "home": N_("Home duchy of {players}: {duchy}."),
    "map-set": N_("The map is laid out: {provinces:provinces}."),
    "province-added": N_("New province off the grid: {province} ({duchy}), capital {capital}."),
}

_ARMIES = {
    "boxes-added": N_("{player} fields {boxes}: {size:matches} to a box."),
    "boxes-uncounted": N_("{player} fields {boxes}, uncounted."),
    "box-counted": N_("{box} now has {count:unnamed}."),
    "strength": N_("That makes {count:matches} in {box}."),
    "off-map": N_("{box} is off the map."),
    "box-short": N_("{box} is down to {count:matches}."),
    "box-destroyed": N_("{box} is destroyed: take it off the table."),
    "transferred": N_("Move {count:matches}{heroes:among} from {source} to {target}."),
    "heroes-added": N_("{force} gains {heroes}."),
    "hero-named": N_("A match from {force} is named {hero}: {kills:kills}."),
    "epithet": N_('{hero} is now known as "{epithet}".'),
    "hero-recounted": N_("{hero} now has {kills:kills}."),
    "hero-restored": N_("{hero} is alive, in the reserve of {owner}."),
}

_FIGHTING = {
    "duel-won": N_("{winner:opening} breaks {loser}."),
    "duel-both": N_("{winner:opening} and {loser} both break."),
    "marked": N_("Mark {hero}: {kills:kills}."),
    "hero-fell": N_("{hero} falls, with {kills:kills}."),
    "skirmish-won": N_("{winner} beats {loser} {score}{place:where}."),
    "skirmish-drawn": N_("{winner} and {loser} draw {score}{place:where}."),
    "short-skirmish": N_("Only {pairs:pairs} fought."),
    "double-deaths": N_("{count:doubles} assumed."),
    "may-play-off": N_("The draw stands, or {pairs:pairs} of survivors may fight on: --playoff."),
    "repulsed": N_("{defender} holds, and nobody moves."),
    "walls-held": N_("The walls hold: it takes 4 wins, or the last defender."),
    "walls-taken": N_("The walls are taken. Next: the streets."),
    "continues-streets": N_("The street fight goes on."),
    "continues-inside": N_("The fight inside goes on."),
    "continues-citadel-streets": N_("The fight in the citadel goes on."),
    "expelled": N_("{attacker} is thrown out, and must start again."),
    "retreat-anywhere": N_("{box} must retreat to any free neighbour."),
    "retreat-straight": N_("{box} must retreat straight back, if that cell is free."),
    "fortress-yields": N_("That wins the fortress, but for a citadel: --stage citadel-walls."),
    "moves-lost": N_("{box} loses all its moves."),
    "may-counterattack": N_("{box} may counterattack for free."),
}

_PRISONERS = {
    "prisoners-taken": N_("{captor} takes {count:prisoners}{heroes:among}."),
    "prisoners-pinned": N_(
        "{captor} takes {count:prisoners}{heroes:among}: leave them at {place}."
    ),
    "volunteers-freed": N_("Back to their owner's reserve: {count:volunteers}."),
    "prisoners-freed": N_("Hand back to their owners: {count:prisoners}{heroes:among}."),
    "released": N_("{captor} hands {count:matches}{heroes:among} back to {owner}."),
    "enlisted": N_("Put {count:volunteers} of {owner}{heroes:among} in {box}."),
    "prisoners-died": N_("{owner} loses {count:prisoners} held by {captor}."),
    "breach": N_("{captor} has breached the Convention."),
    "hero-imprisoned": N_("{hero} is a prisoner of {captor}."),
    "prison-counted": N_("{captor} now holds {count:unnamed} of {owner}."),
}

_MAP = {
    "round-started": N_("Round {round} begins."),
    "lands-returned": N_("Back to their patent holders: {provinces:list}."),
    "deploy": N_("Place your boxes, then type `turn`."),
    "round-ended": N_("Round {round} is over. Play is free until the next."),
    "turn": N_("It is the turn of {player}."),
    "placed": N_("Put {boxes} on {place}."),
    "lifted": N_("Take {boxes} off the map."),
    "marched": N_("{box} marches to {place}, for {cost:moves}."),
    "moves-left": N_("{box} has {moves:moves} left."),
    "joined": N_("{box} joins the fight at {place}."),
    "must-retreat": N_("{boxes} must retreat to {options:or}."),
    "retreated": N_("{box} retreats to {place}."),
    "cornered": N_("No way out for {boxes}: the fight goes on inside {place}."),
    "advanced": N_("Move {boxes} into {place}."),
    "fortress-taken": N_("{player} takes {place}."),
    "citadel-holds": N_("Next: the citadel's walls, held by {boxes}."),
    "held-back": N_("Leave {boxes} at {place}."),
    "citadel-fell": N_("The citadel has fallen. Leave {boxes} in {place}."),
    "fight-called-off": N_("The fight at {place} is called off."),
    "prisoners-carried": N_("Take {count:prisoners} along."),
    "unpinned": N_("From {place} to the prison: {count:prisoners}."),
    "cell-taken": N_("{player} holds {place}."),
    "patent-won": N_("{player} gets the patent of {province}."),
    "patent-lacks": N_("The patent of {province} also needs {cells:list}."),
    "handed-over": N_("{player} is handed {provinces}."),
    "patents-dealt": N_("{count:provinces} dealt to {players}."),
}

FACTS = _CAMPAIGN | _ARMIES | _FIGHTING | _PRISONERS | _MAP
