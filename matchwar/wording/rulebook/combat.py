"""The articles on duels and skirmishes."""

from matchwar.core.rules import Rule
from matchwar.wording.language import N_
from matchwar.wording.rulebook.chapter import Article, Chapter

CHAPTERS = (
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
                "A score such as 3:2 counts the duels that each party won, so it adds up to the "
                "number of pairs at most. It is less when both matches of a pair break."
            ),
            ruling=N_(
                "Give the numbers in the order that you named the parties. To count a party's "
                "dead, subtract its wins from the pairs."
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
                "Whoever won more duels wins the skirmish. A level score is a draw. A win by "
                "4:1 does more than one by 3:2, and 5:0 more still."
            ),
            ruling=N_(
                "The names are ours: 5:0 is a rout, 4:1 a decisive win and 3:2 a narrow win. "
                "Whatever a decisive win does, a rout does as well. When some pairs lose both "
                "matches, look only at the winner's number: four is decisive, and three or less "
                "is narrow. That makes 4:0 a decisive win, but 3:0 a narrow one."
            ),
        ),
        Article(
            Rule.SKIRMISH_PRISONERS,
            text=N_(
                "The player whose box won captures the enemy matches that fought and survived."
            ),
            ruling=N_(
                "Each of those won a duel and keeps the mark for it. After a draw nobody is "
                "captured."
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
)
