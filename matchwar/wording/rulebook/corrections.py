"""The articles on corrections."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("Corrections"),
        Article(
            Rule.JOURNAL_UNUSABLE,
            ruling=N_(
                "When you `erase`, `amend` or `insert` an entry, everything after it is "
                "checked afresh. If a later entry would then break a rule, the change is "
                "refused and you are told which rules. This rule is the one broken when a "
                "later entry mentions something that would have ceased to exist. A `fix` "
                "changes only what you tell it to: it does not advance a box, pass a "
                "patent or complete a coronation. The referee then clears away whatever "
                "has become impossible. Empty boxes come off the map, fights and retreats "
                "that have lost a party end, pinned prisoners are checked again, and a "
                "coronation can be called off. Even a `fix` cannot make enemies share a "
                "position (`move.blocked`)."
            ),
        ),
        Article(
            Rule.MAP_RESIZE,
            ruling=N_(
                "When the map is changed, its cells keep their holders and its picture stays, as "
                "long as the grid keeps its size. On a grid of another size only patents, titles "
                "and fortresses carry over, so a change that would lose more is refused."
            ),
        ),
    ),
)
