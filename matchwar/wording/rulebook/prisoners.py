"""The articles on prisoners."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("The Convention on prisoners"),
        Article(
            Rule.CONVENTION_FIGHT,
            text=N_(
                "By joining the game you sign the Convention. It forbids sending prisoners "
                "to fight."
            ),
            ruling=N_(
                "Enlisting a prisoner takes its owner's consent. Prisoners do not belong "
                "to any box, so putting one in a skirmish goes against `skirmish.lineup` "
                "too. If you push any ban of the Convention aside with `--force`, a breach "
                "is recorded against the captor."
            ),
        ),
        Article(
            Rule.CONVENTION_DESTROY,
            text=N_("You must not break a prisoner deliberately."),
            ruling=N_(
                "If one breaks by accident (`--accident`), it is dead, but the Convention has "
                "been kept."
            ),
        ),
        Article(
            Rule.CONVENTION_MARK,
            text=N_("You must not put signs of your own on a prisoner unless its owner knows."),
            ruling=N_(
                "A new name or an epithet is such a sign. Confirm with `--consent` that the "
                "owner knows."
            ),
        ),
        Article(
            Rule.PRISONERS_HELD,
            ruling=N_(
                "To release, exchange, enlist or destroy prisoners, the captor must really "
                "have them, and they must belong to the owner you name."
            ),
        ),
        Article(
            Rule.PRISONERS_PINNED,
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
            ruling=N_(
                "A prisoner that you release or exchange returns to its owner's reserve. A "
                "volunteer returns there too: name its box with `--from` when you release "
                "it. "
                "In an exchange you act for your whole side: any of its heroes may come home,"
                " and any hero that it holds may go. You can also hand prisoners, unless they"
                " are pinned, to another captor. That frees them only if the new captor is on"
                " their side."
            ),
        ),
        Article(
            Rule.PRISONERS_VOLUNTEERS,
            text=N_(
                "The players tell of prisoners who fought as a band of volunteers in their "
                "captor's army."
            ),
            ruling=N_(
                "Prisoners can join one of their captor's boxes as volunteers. A volunteer "
                "still belongs to its owner, and if it dies the loss is the owner's. When its "
                "owner's side captures it, it is simply freed: it returns to the owner's "
                "reserve and adds nothing to the tally of prisoners. With `--at` you can raise "
                "a new box of volunteers on your side's land at any moment. During turns it "
                "appears with no moves left."
            ),
        ),
        Article(
            Rule.BOX_MIXED,
            ruling=N_(
                "All the unnamed matches in a box have the same owner. Your reserve takes "
                "no matches but yours. You can shift matches only among your own boxes and "
                "your reserve."
            ),
        ),
        Article(
            Rule.BOX_APART,
            ruling=N_(
                "Once turns are under way, a box on the map can give or receive matches "
                "only with another box in its own position. That limits transfers and "
                "enlisting volunteers. It does not stop you from adding matches or naming "
                "them."
            ),
        ),
    ),
)
