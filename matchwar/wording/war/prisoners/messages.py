"""All that is said of this chapter: its commands, facts, refusals and rules."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Article, Command, Group, Messages, Option, Section
from matchwar.wording.remedies import Hint, Message, Remedy, Retry, See

MESSAGES = Messages(
    title=N_("Prisoners and oaths"),
    groups=(
        Group(
            "prisoners",
            "пленные",
            N_("List, release, exchange and enlist prisoners."),
            alone="list",
        ),
    ),
    commands=(
        Command(
            "player swear",
            "присяга|вассал",
            N_("Make the first a vassal of the second."),
            N_("player swear Vic Ann"),
        ),
        Command("player free", "освободить", N_("End a vassal's oath."), N_("player free Vic")),
        Command(
            "player retire",
            "уйти|отставка",
            N_("Take a player out of the war. Their heroes and history stay."),
            N_("player retire Vic --heir Ann"),
        ),
        Command(
            "player return",
            "вернуться|вернуть",
            N_("Bring a retired player back."),
            N_("player return Vic"),
        ),
        Command(
            "prisoners list",
            "список",
            N_("Who holds whose matches."),
            N_("prisoners list --captor Ann"),
            view="war.prisoners.prisoners:prisoners",
        ),
        Command(
            "prisoners release",
            "отпустить",
            N_("The first lets the second's matches go: all, unless some are named."),
            N_("prisoners release Ann Bob --count 2"),
        ),
        Command(
            "prisoners exchange",
            "обменять|обмен",
            N_("Two players exchange prisoners."),
            N_("prisoners exchange Ann Bob --give 2 --take 3"),
        ),
        Command(
            "prisoners hand",
            "передать",
            N_(
                "The first passes the second's matches to another captor: all, unless some are "
                "named."
            ),
            N_("prisoners hand Vic Bob --to Ann"),
        ),
        Command(
            "prisoners enlist",
            "завербовать",
            N_("The first takes the second's matches on as volunteers."),
            N_("prisoners enlist Ann Bob --into Legion --count 5 --consent"),
        ),
        Command(
            "prisoners destroy",
            "уничтожить",
            N_("Record the death of the second's matches in the first's hands."),
            N_("prisoners destroy Ann Bob --count 1 --accident"),
        ),
    ),
    options={
        "captor": Option("у", N_("Held by this player.")),
        "owner": Option("хозяин", N_("Only this player's matches.")),
        "prisoners release --from": Option("откуда", N_("Release volunteers from this box.")),
        "heir": Option(
            "наследник", N_("Who gets their patents and cells. By default, their lord.")
        ),
        "prisoners hand --to": Option("кому", N_("The new captor.")),
        "prisoners enlist --at": Option(
            "где", N_("Raise the new box on this cell, which your side must hold.")
        ),
        "give": Option("отдать", N_("How many the first hands over.")),
        "take": Option("взять", N_("How many the first receives.")),
        "into": Option("в", N_("The box to serve in. A new name makes a new box.")),
        "accident": Option("случайно", N_("It was not on purpose.")),
    },
    facts={
        "independent": N_("{player} is nobody's vassal now."),
        "retired": N_("{player} retires from the war."),
        "returned": N_("{player} returns to the war."),
        "lands-abandoned": N_("Left with no master: {provinces}."),
        "turn-abandoned": Message(
            N_("It was the turn of {player}."), Remedy(N_("Pass the turn"), "turn")
        ),
        "handed": N_("{captor} hands {keeper} {count:prisoners} of {owner}{heroes:among}."),
        "off-map": N_("{box} is off the map."),
        "prisoners-taken": N_("{captor} takes {count:prisoners}{heroes:among}."),
        "prisoners-pinned": N_(
            "{captor} takes {count:prisoners}{heroes:among}: leave them at {place}."
        ),
        "volunteers-freed": N_("Back to their owner's reserve: {count:volunteers}."),
        "volunteers-returned": N_("Hand {count:volunteers}{heroes:among} back to {owner}."),
        "prisoners-returned": N_("Hand {count:prisoners}{heroes:among} back to {owner}."),
        "prisoners-freed": N_("Hand back to their owners: {count:prisoners}{heroes:among}."),
        "released": N_("{captor} hands {count:matches}{heroes:among} back to {owner}."),
        "enlisted": N_("Put {count:volunteers} of {owner}{heroes:among} in {box}."),
        "prisoners-died": N_("{owner} loses {count:prisoners} held by {captor}."),
        "breach": N_("{captor} has breached the Convention."),
        "unpinned": N_("From {place} to the prison: {count:prisoners}."),
    },
    findings={
        (Rule.CONVENTION_FIGHT, "enlist"): Message(
            N_("Volunteers need their owner's leave. Without that of {owner}, this is a breach."),
            Retry(N_("The owner agrees"), add="consent"),
        ),
        (Rule.CONVENTION_DESTROY, ""): Message(
            N_("{captor} may not destroy prisoners."), Retry(N_("It was not meant"), add="accident")
        ),
        (Rule.PRISONERS_HELD, ""): Message(
            N_("{captor} holds {held:unnamed} of {owner}, not {wanted}."),
            Remedy(
                N_("Recount them"), "fix prisoners", captor="{captor}", owner="{owner}", count=...
            ),
        ),
        (Rule.PRISONERS_HELD, "hero"): Message(
            N_("{hero} is not a match of {owner} held by {captor}."),
            Remedy(N_("Record it as a prisoner"), "fix match", hero="{hero}", captor="{captor}"),
        ),
        (Rule.PRISONERS_HELD, "volunteers"): Message(
            N_("{captor} has no such volunteers of {owner} in {box}."), See("box show", box="{box}")
        ),
        (Rule.PRISONERS_HELD, "owner"): N_(
            "{hero} belongs to {owner}. Name that player, or leave the hero out."
        ),
        (Rule.DEPLOY_TERRITORY, "volunteers"): N_(
            "The side of {player} does not hold {place}. Raise the volunteers on a cell that "
            "it holds."
        ),
        (Rule.PLAYER_RETIRED, ""): Message(
            N_("{player} has retired."),
            Remedy(N_("Bring them back"), "player return", player="{player}"),
        ),
        (Rule.PRISONERS_PINNED, ""): N_(
            "Those prisoners are shut in at {place}. Break the ring first."
        ),
        (Rule.SIDE_MIXED, "fight"): N_("The fight at {place} is not settled. Finish it first."),
        (Rule.SIDE_MIXED, "together"): N_(
            "{player} would share {place} with an enemy. Move a box away first."
        ),
    },
    problems={
        "not-retired": Message(N_("{player} has not retired."), See("player list")),
        "box-not-new": Message(
            N_("{box} exists already, and only a new box can be placed so."),
            Hint(N_("Leave out --at, or give a new name.")),
        ),
        "not-a-vassal": Message(N_("{player} is nobody's vassal."), See("player list")),
    },
)

RULEBOOK = (
    Section(
        N_("The Convention on prisoners"),
        Article(
            Rule.CONVENTION_FIGHT,
            "пленные не сражаются",
            text=N_(
                "By joining the game you sign the Convention. It forbids sending prisoners "
                "to fight."
            ),
            ruling=N_(
                "Enlisting a prisoner takes its owner's consent. Prisoners do not belong to "
                "any box, so putting one in a skirmish goes against `skirmish.lineup` too. If "
                "the table overrules any ban of the Convention, a breach is recorded against "
                "the captor."
            ),
        ),
        Article(
            Rule.CONVENTION_DESTROY,
            "уничтожение пленных",
            text=N_("You must not break a prisoner deliberately."),
            ruling=N_("If one breaks by accident, it is dead, but the Convention has been kept."),
        ),
        Article(
            Rule.CONVENTION_MARK,
            "надписи на пленных",
            text=N_("You must not put signs of your own on a prisoner unless its owner knows."),
            ruling=N_(
                "A new name or an epithet is such a sign. The captor confirms that the owner knows."
            ),
        ),
        Article(
            Rule.PRISONERS_HELD,
            "чьи пленные",
            ruling=N_(
                "To release, exchange, enlist or destroy prisoners, the captor must really "
                "have them, and they must belong to the owner you name."
            ),
        ),
        Article(
            Rule.PRISONERS_PINNED,
            "пленные в окружении",
            text=N_(
                "Surrounded defenders cannot send away the prisoners they take. These prisoners "
                "are pinned in that position. Once the ring is broken, their captor may take "
                "them to prison."
            ),
            ruling=N_(
                "Prisoners from a sortie or a counterattack are not pinned and go straight to "
                "prison. You cannot release, exchange or enlist a pinned prisoner. As soon as "
                "an entry opens the ring, or the captor's side leaves the position, they move "
                "to prison automatically. But should the last of the boxes holding them be "
                "destroyed, they are freed and return to their owners' reserves. A city's "
                "pinned prisoners follow the first box that retreats into its citadel."
            ),
        ),
        Article(
            Rule.PRISONERS_RELEASE,
            "освобождение и обмен",
            ruling=N_(
                "A prisoner that you release or exchange returns to its owner's reserve. A "
                "volunteer returns there too, when it is released from its box. In an "
                "exchange you act for your whole side: any of its heroes may come home, and "
                "any hero that it holds may go. You can also hand prisoners, unless they are "
                "pinned, to another captor. That frees them only if the new captor is on "
                "their side."
            ),
        ),
        Article(
            Rule.PRISONERS_VOLUNTEERS,
            "добровольцы",
            text=N_(
                "The players tell of prisoners who fought as a band of volunteers in their "
                "captor's army."
            ),
            ruling=N_(
                "Prisoners can join one of their captor's boxes as volunteers. A volunteer "
                "still belongs to its owner, and if it dies the loss is the owner's. When its "
                "owner's side captures it, it is simply freed: it returns to the owner's "
                "reserve and adds nothing to the tally of prisoners. You can raise a new box "
                "of volunteers on your side's land at any moment. During turns it appears "
                "with no moves left."
            ),
        ),
        Article(
            Rule.BOX_MIXED,
            "чужие спички в коробке",
            ruling=N_(
                "All the unnamed matches in a box have the same owner. Your reserve takes "
                "no matches but yours. You can shift matches only among your own boxes and "
                "your reserve."
            ),
        ),
        Article(
            Rule.BOX_APART,
            "передача спичек",
            ruling=N_(
                "Once turns are under way, a box on the map can give or receive matches "
                "only with another box in its own position. That limits transfers and "
                "enlisting volunteers. It does not stop you from adding matches or naming "
                "them."
            ),
        ),
    ),
)
