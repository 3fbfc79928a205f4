"""Why a rule of the war is broken, and what to type instead."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_

_FIGHTING = {
    (Rule.MATCH_DEAD, ""): N_("{hero} is dead. If not: `fix match {hero:typed} --alive`."),
    (Rule.MATCH_TWICE, ""): N_(
        "{hero} is named twice. A hero fights one duel, against another match."
    ),
    (Rule.MATCH_TWICE, "merge"): N_(
        "{heroes} have fought each other, so they are not one match. Amend that duel first."
    ),
    (Rule.JOURNAL_UNUSABLE, ""): N_(
        "It names something that would not exist. Type `erase {number}` first."
    ),
    (Rule.JOURNAL_UNUSABLE, "cause"): N_(
        "{cause} To change the past, type `erase {number}` first."
    ),
    (Rule.BOX_EMPTY, ""): N_("{box} is empty. If not: `fix box {box:typed} --unnamed N`."),
    (Rule.BOX_EMPTY, "short"): N_(
        "{box} has {has:unnamed}, not {wanted}. To recount: `fix box {box:typed} --unnamed N`."
    ),
    (Rule.BOX_EMPTY, "hero"): N_("{hero} is not in {force}. See `kills {hero:typed}`."),
    (Rule.SKIRMISH_PAIRS, ""): N_(
        "At most {most:pairs} can fight here, not {said}. Leave out --pairs."
    ),
    (Rule.SKIRMISH_SCORE, ""): N_(
        "{score} is more duels than the {pairs:pairs} that fought. Check the score."
    ),
    (Rule.SKIRMISH_SCORE, "short"): N_(
        "{box} has only {pairs:matches}, too few for {score}. Check the score, or recount: `fix "
        "box {box:typed} --unnamed N`."
    ),
    (Rule.SKIRMISH_FRIENDS, ""): N_(
        "{one} and {other} are on one side. For a friendly bout use `duel`."
    ),
    (Rule.SKIRMISH_PLAYOFF, ""): N_(
        "These two have no fresh draw with survivors. Leave out --playoff."
    ),
    (Rule.SKIRMISH_PLAYOFF, "pairs"): N_(
        "All the draw's survivors fight on: {pairs:pairs}. Leave out --pairs."
    ),
    (Rule.SKIRMISH_GROUND, ""): N_(
        "{on} is on the map and {off} is not. Place it with --from or --at, or add --stage."
    ),
    (Rule.SKIRMISH_LINEUP, "absent"): N_(
        "{hero} is in {source}, which is not fighting. To move it: `box transfer "
        "{source:typed} {target:typed} --hero {hero:typed}`."
    ),
    (Rule.SKIRMISH_LINEUP, "in-no-box"): N_(
        "{hero} is in no box or reserve. See `kills {hero:typed}`."
    ),
    (Rule.SKIRMISH_LINEUP, "same-box"): N_(
        "{heroes} fight on the same side. Name each on its own."
    ),
    (Rule.SKIRMISH_LINEUP, "doubles"): N_(
        "The score leaves {doubles:doubles}. Check it, or drop a --both."
    ),
    (Rule.SKIRMISH_LINEUP, "wins"): N_(
        "{force} has {wins:wins}, fewer than the heroes' results need. The score's first "
        "number is the first-named's."
    ),
    (Rule.SKIRMISH_LINEUP, "unnamed"): N_(
        "{box} has fewer than {needed:unnamed}, so some of {heroes:list} fought. Say who, "
        "with --won or --fell, or use `fix box {box:typed} --unnamed N`."
    ),
    (Rule.SKIRMISH_LINEUP, "not-captured"): N_(
        "This result takes no prisoners from the side of {hero}. Use --won."
    ),
    (Rule.SKIRMISH_LINEUP, "wiped-stranger"): N_(
        "{box} is not in this skirmish. Use `fix box {box:typed} --unnamed 0`."
    ),
    (Rule.SKIRMISH_LINEUP, "wiped-survivors"): N_(
        "{box} keeps {wins:matches} alive, so it is not wiped out. Leave out --wiped."
    ),
    (Rule.SKIRMISH_LINEUP, "wiped-heroes"): N_(
        "{box} still has {heroes}. Say what became of them with --fell or --captured."
    ),
    (Rule.SKIRMISH_LINEUP, "must-play-off"): N_(
        "{hero} survived the draw, and so fights on. Add --won, --fell or --both."
    ),
    (Rule.SKIRMISH_LINEUP, "not-in-draw"): N_(
        "{hero} was not among the draw's survivors. Leave it out."
    ),
    (Rule.FIGHT_ENGAGED, ""): N_(
        "{box} is tied up in the fight at {place}. Finish it, or call it off: `fix fight "
        "{place:typed}`."
    ),
}

_CONVENTION = {
    (Rule.CONVENTION_FIGHT, ""): N_(
        "{hero} is a prisoner, and prisoners do not fight. To free it: `prisoners release "
        "{captor:typed} {owner:typed} --hero {hero:typed}`."
    ),
    (Rule.CONVENTION_FIGHT, "enlist"): N_(
        "Volunteers need their owner's leave. If {owner} agrees, add --consent. Without "
        "it, this is a breach."
    ),
    (Rule.CONVENTION_DESTROY, ""): N_(
        "{captor} may not destroy prisoners. If it was not meant, add --accident."
    ),
    (Rule.CONVENTION_MARK, ""): N_(
        "{hero} is a prisoner, and is not to be written on. If {owner} agrees, add --consent."
    ),
    (Rule.PRISONERS_HELD, ""): N_(
        "{captor} holds {held:unnamed} of {owner}, not {wanted}. To recount: `fix prisoners "
        "{captor:typed} {owner:typed} N`."
    ),
    (Rule.PRISONERS_HELD, "hero"): N_(
        "{hero} is not a match of {owner} held by {captor}. If it is: `fix match {hero:typed} "
        "--captor {captor:typed}`."
    ),
    (Rule.PRISONERS_HELD, "volunteers"): N_(
        "{captor} has no such volunteers of {owner} in {box}. See `box show {box:typed}`."
    ),
    (Rule.PRISONERS_HELD, "own-side"): N_(
        "{captor} and {owner} are on one side, which keeps none of its own in prison. Name the "
        "captor first."
    ),
    (Rule.PRISONERS_PINNED, ""): N_(
        "Those prisoners are shut in at {place}. Break the ring first."
    ),
    (Rule.BOX_MIXED, "owners"): N_(
        "{force} holds matches of {holds}, and cannot mix in those of {owner}. Use a box of "
        "their own."
    ),
    (Rule.BOX_MIXED, "players"): N_(
        "{source} and {target} are not one player's. Choose a box of the same player."
    ),
    (Rule.BOX_APART, ""): N_(
        "During turns, matches reach or leave {place} only by a box that stands there. March "
        "it there first."
    ),
    (Rule.SIDE_MIXED, "vassal"): N_(
        "{player} would be both lord and vassal. Swear to the highest lord, or use `player "
        "free` first."
    ),
    (Rule.SIDE_MIXED, "fight"): N_("The fight at {place} is not settled. Finish it first."),
    (Rule.SIDE_MIXED, "together"): N_(
        "{player} would share {place} with an enemy. Move a box away first."
    ),
}

FINDINGS = _FIGHTING | _CONVENTION
