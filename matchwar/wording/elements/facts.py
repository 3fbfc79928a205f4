"""A sentence for each thing that can happen in the card game."""

from matchwar.wording.language import N_

_GAME = {
    "creature-defined": N_("{card} is a creature of level {level}: {features:feature}."),
    "land-defined": N_("{card} is a land of level {level}. Element: {element:feature}."),
    "game-started": N_(
        "{first} and {second} begin a game. Deal the lands: `cards deal {first:typed} Hill:3`."
    ),
    "game-abandoned": N_("The game is abandoned."),
    "game-won": N_("{player} wins the game!"),
    "game-drawn": N_("The game is a draw."),
    "lands-dealt": N_("{player} gets {lands}, and draws {creatures:creatures}."),
    "cards-turn": N_("{player} attacks next."),
    "passed": N_("{player} passes."),
    "lands-given": N_("{player} hands over {lands}."),
    "creatures-given": N_("{player} hands over {creatures:creatures}."),
    "both-draw": N_("Each player draws {creatures:creatures}."),
    "swapped": N_("{player} changes {creatures:creatures} with the deck."),
    "holdings": N_("{player} has {lands:lands} and {creatures:creatures}."),
    "graveyard": N_("The graveyard: {cards:list}."),
}

_BATTLE = {
    "battle-begun": N_("{player} attacks {land}. Each side lays down up to {creatures:creatures}."),
    "native-element": N_("Defenders of {element:feature} gain a block."),
    "fielded": N_("{player} fields {units}."),
    "natives": N_("A block for the land's own: {units}."),
    "losses": N_("{player} loses {units}."),
    "score-so-far": N_("{player} has killed {levels:levels} so far."),
    "land-taken": N_("{player} takes {land}."),
    "land-held": N_("{player} keeps {land}."),
    "points": N_("{player}: {levels:levels}, {points:points}."),
    "points-afford": N_("{player}: {levels:levels}, {points:points}, enough for {cards:or}."),
    "revives-first": N_("{player} revives first."),
    "may-revive": N_("{players} may revive."),
    "revived": N_("{player} takes {cards} from the graveyard, with {points:points} left."),
    "declined": N_("{player} revives no more."),
}

_BLOWS = {
    "attacks": N_("{unit} attacks {targets}."),
    "attacks-with": N_("{unit} attacks {targets} with {ability:feature}."),
    "roll": N_("{roll:sums}"),
    "spell-worked": N_("{unit} casts {ability:feature}: {die}, needing at most {needs}. It works."),
    "spell-failed": N_(
        "{unit} casts {ability:feature}: {die}, needing at most {needs}. The roll fails."
    ),
    "bonus-worked": N_(
        "{unit} tries {ability:feature}: {die}, needing at least {needs}. It works."
    ),
    "bonus-failed": N_(
        "{unit} tries {ability:feature}: {die}, needing at least {needs}. It fails."
    ),
    "shifted": N_("{unit} changes place."),
    "waited": N_("{player} waits."),
    "unit-died": N_("{unit} goes to the graveyard."),
    "unit-returned": N_("{unit} returns to the field, for {player}."),
    "unit-away": N_("{unit} leaves the field until the battle ends."),
    "changed-side": N_("{unit} now fights for {player}."),
    "unharmed": N_("{unit} is unharmed: {why:feature}."),
    "saved-by-blessing": N_("The blessing saves {unit}, and is gone."),
    "effect": N_("{unit}: {effect:feature}."),
    "effect-for": N_("{unit}: {effect:feature} ({turns:turns})."),
    "effects-ended": N_("{unit} is no longer {effects:feature}."),
    "poison-works": N_("The poison takes {unit}."),
    "abilities-lost": N_("{unit} loses {abilities:feature}."),
    "abilities-regained": N_("{unit} regains {abilities:feature}."),
    "abilities-now": N_("{unit} now has: {abilities:feature}."),
    "blocks-lost": N_("{unit} loses its blocks."),
}

_REMINDERS = {
    "acts-next": N_("{player} acts next."),
    "field-decided": N_("One side is gone from the field: `cards result {outcome:outcome}`."),
    "rebirth-offered": N_("{unit} may be reborn now: `cards bonus {unit:typed} rebirth DIE`."),
    "pact-offered": N_("{ally} may die instead: `cards pact {unit:typed}`."),
    "thorns-due": N_("First, the thorns of {unit}."),
    "last-turn": N_("{unit}: the last turn of {effect:feature}."),
    "poison-due": N_("{unit} dies of poison after this turn."),
    "order-holds": N_("Order protects {player} for {turns:turns} more."),
}

FACTS = _GAME | _BATTLE | _BLOWS | _REMINDERS
