"""The messages of the server for phones."""

from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Messages, Option
from matchwar.wording.remedies import Hint, Message

MESSAGES = Messages(
    title=N_("Phones"),
    commands=(
        Command(
            "play",
            "играть",
            N_("Open the last campaign or a new one, for the phones."),
            N_("play"),
            is_everyday=True,
        ),
        Command(
            "serve",
            "телефоны",
            N_("Let every phone in the room log and look up."),
            N_("serve"),
        ),
    ),
    options={
        "serve --host": Option("адрес", N_("Listen on this address alone.")),
        "play --host": Option("адрес", N_("Listen on this address alone.")),
        "no-browser": Option("без-браузера", N_("Print the page's link, and open no browser.")),
        "port": Option("порт", N_("Listen on this port. 0 takes any that is free.")),
        "new-key": Option("новый-ключ", N_("Make the old links useless, and print new ones.")),
    },
    problems={
        "bad-host": Message(
            N_("{host} is not an address of this computer."), Hint(N_("Leave out --host."))
        ),
        "port-taken": Message(
            N_("Port {port} is taken."), Hint(N_("Leave out --port, or give another."))
        ),
        "no-campaign-name": N_("A campaign needs a name with a letter or a digit in it."),
        "campaign-name-taken": N_(
            'There is a campaign called "{name}" already. Choose another name.'
        ),
        "not-open": N_("No campaign is open on the laptop. Open one there, and try again."),
        "still-starting": N_(
            "matchwar is running already, but does not answer. Close its window, and start again."
        ),
        "no-key": N_("The key is missing or out of date. Scan the code on the laptop."),
        "other-site": N_("That came from a page of another site, and was not logged."),
        "no-route": N_("There is no such page. Go back to the first one."),
        "body-too-large": N_("A command may take up to {kilobytes} KB. Shorten it."),
        "bad-sketch": N_("The editor's draft is damaged. Start afresh from its menu."),
        "bad-request": N_(
            "Send a JSON object whose line is one command. It may also have by, id of up to 100 "
            "characters, sender, campaign, age, seen and again."
        ),
        "repeat": N_(
            "Somebody has just logged the same: #{number} {command:command}. Was this another one?"
        ),
        "stale": N_(
            "Nothing was logged, because play has moved on[: {numbers:list}|]. Look again."
        ),
        "other-campaign": N_("The laptop now serves another campaign, so nothing was logged."),
        "same-skirmish": N_("Somebody has just logged a skirmish here. Is yours the same one?"),
        "added-to": N_("[{player}|Somebody] has added to that entry. It would go with it."),
        "other-entry": N_(
            "That is another kind of entry. Finish or cancel the amendment, and then log it."
        ),
        "which-storm": N_("These two have a later storm. Name this one's fortress to go on."),
    },
)
