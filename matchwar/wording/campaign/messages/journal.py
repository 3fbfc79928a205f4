"""The messages of the journal, and of changes to the past."""

from matchwar.index import Rule
from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Messages, Option
from matchwar.wording.remedies import Hint, Message, Remedy, See

MESSAGES = Messages(
    title=N_("The journal"),
    commands=(
        Command(
            "log", "журнал", N_("Read the journal."), N_("log --about Bread"), is_everyday=True
        ),
        Command(
            "note", "заметка", N_("Add a line to the chronicle."), N_('note "The beer ran out"')
        ),
        Command(
            "date",
            "дата",
            N_("Date the next entries in the past: a day, a month, a year or long-ago."),
            N_("date 2007"),
        ),
        Command(
            "undo",
            "отмена|отменить|отмени|назад",
            N_("Take back the last entry."),
            N_("undo --last 2"),
            is_everyday=True,
        ),
        Command("redo", "вернуть", N_("Restore what was undone."), N_("redo")),
        Command(
            "erase",
            "стереть|удалить|delete",
            N_("Remove an old entry, and judge the later ones again."),
            N_("erase 57"),
        ),
        Command(
            "amend",
            "исправить",
            N_("Replace an old entry, or give it a new score, another box or more options."),
            N_("amend 57 --won Bread"),
        ),
        Command(
            "insert",
            "вставить",
            N_("Add a forgotten entry before an old one."),
            N_("insert 57 duel Bread Crumb"),
        ),
        Command(
            "standings",
            "положение|итоги|лидеры",
            N_("Who leads: each side's patents, fortresses and army."),
            N_("standings"),
            is_everyday=True,
        ),
        Command(
            "stats",
            "статистика",
            N_("Head to head, the bloodiest siege, the deadliest heroes and cards."),
            N_("stats"),
        ),
        Command(
            "recap",
            "сводка",
            N_("The last evening, or that one, in a few lines to paste into a chat."),
            N_("recap 2"),
        ),
    ),
    options={
        "all": Option("все", N_("Every entry, the undone and erased too.")),
        "about": Option(
            "про",
            N_(
                "Only entries about this hero, box or player, or else this province, fortress, "
                "cell or card."
            ),
        ),
        "recount": Option(
            "пересчёт", N_("If a later entry would find a box short, correct its count there.")
        ),
        "last": Option("последние", N_("This many of the latest.")),
    },
    facts={
        "noted": N_("Noted: {text}"),
        "hand-back": N_("{captor} hands back {count:prisoners} to {owner}."),
        "take-prisoners": N_("{captor} takes {count:prisoners} from {owner}."),
        "more-fallen": N_("{player} puts {count:matches} with the fallen."),
        "fewer-fallen": N_("{player} gets {count:matches} back from the fallen."),
        "hero-unmade": N_("{hero} is a hero no longer."),
        "hero-dies": N_("{hero} goes to the fallen."),
        "hero-lives": N_("{hero} is alive after all."),
        "hero-to-prison": N_("{hero} goes to {captor} as a prisoner."),
        "hero-handed-back": N_("{captor} hands back {hero}, who goes to {force}."),
        "hero-goes": N_("{hero} goes to {force}."),
        "hero-marks": N_("The marks on {hero} should be {kills}, not {was}."),
        "box-unmade": N_("The box {box} is out of the game."),
        "box-comes-off": N_("Take {box} off the map."),
        "box-goes": N_("Put {box} on {place}."),
        "box-gains": N_("Put {count:matches} into {box}, to make {has}."),
        "box-loses": N_("Take {count:matches} out of {box}, to leave {has}."),
        "patent-goes": N_("The patent of {province} goes to {player}."),
        "patent-goes-back": N_("Nobody holds the patent of {province}."),
        "reserve-has": N_("The reserve of {player} should have {count:unnamed}, not {was}."),
        "pinned-there": N_("{place} should have {count:prisoners} shut in, not {was}."),
        "hero-pinned": N_("{hero} is to be held at {place}."),
        "hero-unpinned": N_("{hero} goes from {place} to the prison."),
        "untitled": N_("{hero} is no longer {title}."),
        "uncrowned": N_("{hero} is no longer king."),
        "creatures-held": N_("{player} should have {count:creatures}, not {was}."),
        "lands-gained": N_("{player} gets {lands}."),
        "lands-lost": N_("{player} gives up {lands}."),
        "cards-buried": N_("Put {cards} in the graveyard."),
        "cards-unburied": N_("Take {cards} out of the graveyard."),
        "unit-stands": N_("Put {unit} on the field, for {player}."),
        "units-leave": N_("Take {units} off the field."),
        "game-goes-on": N_("The game goes on."),
        "no-retreat": N_("No retreat for {boxes} after all."),
        "no-fight-now": N_("The fight at {place} is off."),
        "fight-stands": N_("The fight at {place} goes on: {stage:term}."),
    },
    findings={
        (Rule.JOURNAL_UNUSABLE, ""): Message(
            N_("It names something that would not exist."),
            Remedy(N_("Erase that entry first"), "erase", number="{number}"),
        ),
        (Rule.JOURNAL_UNUSABLE, "cause"): Message(
            N_("{cause}"), Remedy(N_("Erase that entry first"), "erase", number="{number}")
        ),
    },
    problems={
        "unknown-evening": N_("There is no evening {number}: they run from 1 to {last}."),
        "no-evening": N_("No evening has been played yet."),
        "not-yet": Message(
            N_("{name} was added only after entry {number}."),
            Hint(N_("Erase that, and add it with `insert {number}` and the same command.")),
        ),
        "nothing-to-undo": N_("Not so much can be undone: {available:entries} at most."),
        "nothing-to-redo": N_(
            "Not so much can be redone: {available:entries} at most. A new entry ends the "
            "chance to redo."
        ),
        "bare-number": Message(
            N_("{number} could be an entry or a count."),
            Hint(
                N_(
                    "To remove entry {number}, type `erase {number}`. For the last {number}, add "
                    "--last."
                )
            ),
        ),
        "not-a-skirmish": Message(
            N_("Entry {number} is not a skirmish."),
            Hint(N_("Type the whole command after `amend {number}`.")),
        ),
        "diceless": Message(
            N_("Entry {number} has no dice."),
            Hint(N_("Type the whole command after `amend {number}`.")),
        ),
        "other-dice": N_("Give as many dice as entry {number} has: {dice}"),
        "no-such-blow": N_("{word} is neither a creature on the field nor an ability of {unit}."),
        "no-front": Message(
            N_("You have no front yet."),
            Hint(N_("Name both sides, as in Ann Bob 32, or type `front`.")),
        ),
        "nothing-to-flip": Message(
            N_("The last entry is no skirmish, duel or melee."),
            Hint(N_("Type `undo`, or find an older one in `log` and give its number: flip 57")),
        ),
        "stray-word": N_(
            '"{word}" cannot follow a score. A hero goes right after its sign: 32 +Sled -Nail.'
        ),
        "not-on-front": N_("{name} is on neither side of this front. Name both boxes."),
        "not-in-skirmish": Message(
            N_("{name} is on neither side of that skirmish."), Hint(N_("Type the whole command."))
        ),
        "no-choice": Message(
            N_("No choice {number} is on offer."),
            Hint(N_("A score has two digits, and `?` says what is owed.")),
        ),
        "unknown-entry": Message(N_("There is no live entry {number}."), See("log", all=True)),
        "number-taken": Message(
            N_("Number {number} is in use."),
            Hint(N_("Run an exported journal straight after `init`.")),
        ),
    },
)
