"""The war's vocabulary and its rules for duels, skirmishes, prisoners and corrections."""

from matchwar.core.rules import Rule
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
            text=N_(
                "A hero is a match that has been given a name. Its deeds are recorded separately."
            ),
            ruling=N_(
                "The rest are unnamed matches. The referee knows only how many there are "
                "and does not make up identities for them."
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
    Chapter(
        N_("Duels"),
        Article(
            Rule.DUEL_RESULT,
            text=N_(
                "Press two matches together. The one that breaks dies, and the other gets "
                "a mark: marks count its kills. When both break, no mark is given."
            ),
        ),
        Article(
            Rule.DUEL_FRIENDLY,
            ruling=N_(
                "Outside a skirmish, any match may duel any other, even if both have the "
                "same owner. Nobody is taken prisoner."
            ),
        ),
        Article(
            Rule.MATCH_DEAD,
            text=N_("Once a match has died, it is out of the game for good."),
        ),
        Article(
            Rule.MATCH_TWICE,
            ruling=N_("A hero gets one duel in a skirmish at most, and is never its own opponent."),
        ),
        Article(
            Rule.BOX_EMPTY,
            text=N_(
                "You can take from a box only what is in it. With nothing in it, a box "
                "neither fights nor goes on the map."
            ),
        ),
    ),
    Chapter(
        N_("Skirmishes"),
        Article(
            Rule.SKIRMISH_PAIRS,
            text=N_("A skirmish is five duels, with five matches from each party."),
            ruling=N_(
                "When a counted box is down to fewer than five matches, there is one pair "
                "for each of them. Use `--pairs` to record a shorter skirmish. It cannot "
                "make one longer."
            ),
        ),
        Article(
            Rule.SKIRMISH_SCORE,
            text=N_(
                "A score such as 3:2 gives the duels won by each party, in the order you "
                "named them. The two numbers add up to the number of pairs at most. Any "
                "pair left over means that both matches broke. To count a party's dead, "
                "subtract its wins from the pairs."
            ),
        ),
        Article(
            Rule.SKIRMISH_LINEUP,
            ruling=N_(
                "Name only heroes from the boxes or reserves that are fighting, and give "
                "them results that the score allows. In `--won H:V` and `--both H:V`, "
                "heroes H and V come from opposing boxes. Name just one hero if its "
                "opponent was unnamed. Unnamed matches fill all other places, and the box "
                "must have that many. For a hero that won its duel but ends this skirmish "
                "a prisoner, `--captured H` means the same as `--won H`. With `--wiped "
                "BOX`, that box's count becomes 0 after the skirmish, which is possible "
                "only if no hero and none of its surviving fighters remain in it. Matches "
                "that were on its count only by mistake are written off, not added to the "
                "dead."
            ),
        ),
        Article(
            Rule.SKIRMISH_FRIENDS,
            ruling=N_("Boxes of the same side never attack each other."),
        ),
        Article(
            Rule.SKIRMISH_GRADE,
            text=N_(
                "Whoever won more duels wins the skirmish. 5:0 is a rout, 4:1 a decisive "
                "win and 3:2 a narrow win. A level score is a draw. Whatever a decisive "
                "win does, a rout does as well."
            ),
            ruling=N_(
                "When some pairs lose both matches, look only at the winner's number: four "
                "is decisive, and three or less is narrow. That makes 4:0 a decisive win, "
                "but 3:0 a narrow one."
            ),
        ),
        Article(
            Rule.SKIRMISH_PRISONERS,
            text=N_(
                "The player whose box won captures the enemy matches that fought and "
                "survived. Each of those won a duel and keeps the mark for it. After a "
                "draw nobody is captured."
            ),
        ),
        Article(
            Rule.SKIRMISH_PLAYOFF,
            text=N_(
                "After a draw you may leave it at that, or let the survivors settle it in "
                "a play-off."
            ),
            ruling=N_(
                "You can record a play-off as long as neither box or reserve has done "
                "anything since the draw, the fight has not changed stage, nobody in it "
                "owes a retreat, and there has been no new turn or round entry. Giving a "
                "match a name in the meantime is fine. All the survivors of the draw "
                "fight, and nobody else, so name the heroes among them once more. After "
                "0:0 there is nobody to fight. Name the boxes in either order. A play-off "
                "is free and may itself end level. Winning it is always a narrow win. The "
                "attacker, the stage and `--hold` carry over from the draw."
            ),
        ),
        Article(
            Rule.SKIRMISH_GROUND,
            ruling=N_(
                "A skirmish needs both parties on the map, or neither, or else a stage "
                "given with `--stage`. If neither is on the map, or you give a stage, the "
                "referee ignores the map. Deaths, marks and prisoners are recorded, and "
                "the prisoners go to prison, but it takes no moves and can happen on "
                "anyone's turn. With `--stage` the score is read as usual for that stage: "
                "field, walls, streets, a fight inside, or a citadel's walls or streets. "
                "Retreats and counterattacks are then not tracked, and moving the boxes is "
                "up to you."
            ),
        ),
    ),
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
            text=N_(
                "You must not break a prisoner deliberately. If one breaks by accident "
                "(`--accident`), it is dead, but the Convention has been kept."
            ),
        ),
        Article(
            Rule.CONVENTION_MARK,
            text=N_(
                "The owner must know before you give a prisoner a new name or an epithet. "
                "Confirm that with `--consent`."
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
                "Surrounded defenders cannot send away the prisoners they take. These "
                "prisoners are pinned in that position."
            ),
            ruling=N_(
                "Prisoners from a sortie or a counterattack are not pinned and go straight "
                "to prison. You cannot release, exchange or enlist a pinned prisoner. As "
                "soon as an entry opens the ring, or the captor's side leaves the "
                "position, they move to prison automatically. But should the last of the "
                "boxes holding them be destroyed, they are freed and return to their "
                "owners' reserves. A city's pinned prisoners follow the first box that "
                "retreats into its citadel."
            ),
        ),
        Article(
            Rule.PRISONERS_RELEASE,
            ruling=N_(
                "A prisoner that you release or exchange returns to its owner's reserve. A "
                "volunteer returns there too: name its box with `--from` when you release "
                "it."
            ),
        ),
        Article(
            Rule.PRISONERS_VOLUNTEERS,
            text=N_("Prisoners can join one of their captor's boxes as volunteers."),
            ruling=N_(
                "A volunteer still belongs to its owner, and if it dies the loss is the "
                "owner's. When its owner's side captures it, it is simply freed: it "
                "returns to the owner's reserve and adds nothing to the tally of "
                "prisoners."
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
    ),
)
