"""All that is said of this chapter: its commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Group, Messages, Option, Section
from matchwar.wording.remedies import Message, Remedy, See

MESSAGES = Messages(
    title=N_("When the table and the journal differ"),
    groups=(
        Group("fix", "поправить", N_("Mend the record when the table and the journal differ.")),
    ),
    commands=(
        Command(
            "match merge",
            "объединить",
            N_("The first hero was the second all along. Their marks add up."),
            N_("match merge Braed Bread"),
        ),
        Command(
            "player merge",
            "объединить",
            N_("The first player was the second all along."),
            N_("player merge Anna Ann"),
        ),
        Command(
            "fix cell",
            "клетка",
            N_("Set a cell's holder, and lift enemy boxes from it."),
            N_("fix cell C3 Ann"),
        ),
        Command(
            "fix fight", "бой", N_("Call off a fight or an owed retreat."), N_("fix fight Nevers")
        ),
        Command(
            "fix patent",
            "патент|патенты|patents",
            N_("Set a patent's holder, and change no cell."),
            N_("fix patent Nevers Bob"),
        ),
        Command(
            "fix box",
            "коробок|коробки|boxes",
            N_("Set a box's count, moves or cell."),
            N_("fix box Ann-1 --unnamed 12"),
        ),
        Command(
            "fix match",
            "спичка|герой|hero",
            N_("Set a hero's marks or fate."),
            N_("fix match Bread --kills 7"),
        ),
        Command(
            "fix prisoners",
            "пленные",
            N_("Set how many of the second's unnamed the first has in prison."),
            N_("fix prisoners Ann Bob 9"),
        ),
    ),
    options={
        "moves": Option("ходов", N_("How many moves it has left.")),
        "lift": Option("убрать-с-карты", N_("It is off the map.")),
        "unnamed": Option("безымянных", N_("How many unnamed matches it has.")),
        "kills": Option("побед", N_("How many marks it bears.")),
        "dead": Option("мёртв", N_("It is dead.")),
        "killed-by": Option("убийца", N_("It was broken by this hero, who gains no mark.")),
        "alive": Option("жив", N_("It is alive.")),
    },
    facts={
        "players-merged": N_("All that {old} had now belongs to {player}."),
        "heroes-merged": N_("{old} and {hero} are one match, with {kills:kills} between them."),
        "box-counted": N_("{box} now has {count:unnamed}."),
        "hero-recounted": N_("{hero} now has {kills:kills}."),
        "hero-restored": N_("{hero} is alive, in the reserve of {owner}."),
        "hero-imprisoned": N_("{hero} is a prisoner of {captor}."),
        "prison-counted": N_("{captor} now holds {count:unnamed} of {owner}."),
        "fight-called-off": N_("The fight at {place} is called off."),
    },
    findings={
        (Rule.MAP_RESIZE, "holders"): N_(
            "The grid is {old}, and the new one is {new}. {player} would lose {count:cells}, and "
            "keep only patents and fortresses."
        ),
        (Rule.MAP_RESIZE, "picture"): N_(
            "The grid is {old}, and the new one is {new}. The map's picture would be lost."
        ),
        (Rule.MATCH_TWICE, "merge"): N_(
            "{heroes} have fought each other, so they are not one match. Amend that duel first."
        ),
        (Rule.PRISONERS_HELD, "own-side"): N_(
            "{captor} and {owner} are on one side, which keeps none of its own in prison. "
            "Name the captor first."
        ),
    },
    problems={
        "namesakes": Message(
            N_("Both have a hero called {name}. Settle that, and then merge the players."),
            Remedy(N_("Make them one match"), "match merge", duplicate="{one}", hero="{other}"),
            Remedy(N_("Rename one"), "match rename", hero="{one}", name=...),
        ),
        "no-fight": Message(
            N_("No fight is open and no retreat is owed at {place}."), See("status")
        ),
        "not-the-same": Message(
            N_("{names} have played cards against each other, so they are two people."),
            Remedy(N_("Rename one of them"), "player rename"),
        ),
    },
)

RULEBOOK = (
    Section(
        N_("Corrections"),
        Article(
            Rule.JOURNAL_UNUSABLE,
            "исправление прошлого",
            ruling=N_(
                "When you erase, amend or insert an entry, everything after it is checked "
                "afresh. If a later entry would then break a rule, the change is refused and "
                "you are told which rules. This rule is the one broken when a later entry "
                "mentions something that would have ceased to exist. A correction changes "
                "only what you tell it to: it does not advance a box, pass a patent or "
                "complete a coronation. The referee then clears away whatever has become "
                "impossible. Empty boxes come off the map, fights and retreats that have lost "
                "a party end, pinned prisoners are checked again, and a coronation can be "
                "called off. Even a correction cannot make enemies share a position "
                "(`move.blocked`)."
            ),
        ),
        Article(
            Rule.MAP_RESIZE,
            "смена карты|размер сетки",
            ruling=N_(
                "When the map is changed, its cells keep their holders and its picture stays, as "
                "long as the grid keeps its size. On a grid of another size only patents, titles "
                "and fortresses carry over, so a change that would lose more is refused."
            ),
        ),
    ),
)
