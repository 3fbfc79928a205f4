"""The articles on the war's own words."""

from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
    Chapter(
        N_("Words"),
        Article(
            "side",
            ruling=N_(
                "A lord and all their vassals make one side and use the same ground. "
                "Anyone outside it is an enemy. Vassals cannot take vassals of their own."
            ),
        ),
        Article(
            "hero",
            text=N_("A hero is a match that has been given a name."),
            ruling=N_(
                "Its deeds are recorded separately. The rest are unnamed matches. The referee "
                "knows only how many there are and does not make up identities for them."
            ),
        ),
        Article(
            "box",
            text=N_("A box is a troop of matches that one player commands."),
            ruling=N_(
                "It may hold heroes, and unnamed matches of a single owner. Add them all "
                "up to get its strength. When that drops to 0, the box comes off the map."
            ),
        ),
        Article(
            "uncounted",
            ruling=N_(
                "You do not have to count a box, and most players never do. The strength "
                "of an uncounted box is unknown. Its player can keep drawing unnamed "
                "matches from it until you count it or report that it was wiped out."
            ),
        ),
        Article(
            "reserve",
            ruling=N_(
                "Your reserve is every match of yours that is not in a box. It is "
                "bottomless: when it lacks unnamed matches, new ones are recruited, and "
                "those that live remain in the reserve."
            ),
        ),
        Article(
            "position",
            ruling=N_(
                "A position is a place where boxes can stand: any cell of land, or the "
                "citadel of a city."
            ),
        ),
        Article(
            "fortress",
            text=N_(
                "Castles and cities are fortresses. A county is ruled from a castle, and a "
                "duchy from a city."
            ),
            ruling=N_("A city also serves as the capital of the county it stands in."),
        ),
        Article(
            "holder",
            ruling=N_(
                "The player in control of a cell is its holder. The boxes on that cell, "
                "the patent and the title may each belong to someone else."
            ),
        ),
        Article(
            "free-play",
            ruling=N_(
                "Outside a round you are in free play. Nobody keeps track of turns or "
                "moves, but the remaining rules still hold."
            ),
        ),
        Article(
            "siege-state",
            ruling=N_(
                "A fortress is shown with the first state in this list that is true of it: "
                "fighting in its streets; fighting in its citadel's streets; city and "
                "citadel split between enemies; besieged, meaning surrounded with a "
                "garrison inside; open."
            ),
        ),
    ),
)
