"""Large campaigns, made by legal play on the bundled map: whatever is refused is not logged."""

from contextlib import suppress
from datetime import datetime, timedelta
from random import Random

from matchwar import Campaign, MatchwarError, entries, queries

LORDS = ["Anjou", "Burgundy", "Lorraine", "Provence"]
VASSALS = ["Brittany", "Savoy", "Flanders", "Toulouse"]
SCORES = ["32", "23"] * 5 + ["41", "14"] * 3 + ["50", "05", "22", "31"]
EVENING = 200
ON_THE_MAP = 120


class War:
    def __init__(self, campaign, scale):
        self.campaign, self.dice, self.logged = campaign, Random(scale), 0
        self.boxes, self.heroes = {}, {}
        self.muster(boxes=150 * scale, heroes=2000 * scale)

    def log(self, kind, **fields):
        evening, entry = divmod(self.logged, EVENING)
        when = datetime(2007, 6, 9, 18) + timedelta(weeks=evening, minutes=entry)
        with suppress(MatchwarError):
            verdict = self.campaign.log(kind(**fields, when=when.isoformat()))
            self.logged += 1
            return verdict
        return None

    def muster(self, boxes, heroes):
        self.log(entries.PlayerAdd, names=LORDS)
        for lord, vassal in zip(LORDS, VASSALS, strict=True):
            self.log(entries.PlayerAdd, names=[vassal], lord=lord)
        self.log(entries.PatentDeal, seed=1)
        cells = [cell["cell"] for cell in self.campaign.ask(queries.MapShow())["cells"]]
        for number in range(boxes):
            player = (LORDS + VASSALS)[number % 8]
            (box,) = self.log(entries.BoxAdd, player=player, size=1000).answer["boxes"]
            self.boxes[box] = player
            self.heroes[box] = [f"Спичка {n}" for n in range(number, heroes, boxes)]
            self.log(entries.MatchAdd, into=box, recruits=self.heroes[box])
        self.field, self.camp = list(self.boxes)[:ON_THE_MAP], list(self.boxes)[ON_THE_MAP:]
        self.cells = cells
        self.deploy()

    def deploy(self):
        self.log(entries.RoundStart, beer=12)
        for box in self.field:
            while not self.campaign.ask(queries.BoxShow(box=box))["cell"]:
                self.log(entries.Place, box=box, cell=self.dice.choice(self.cells))
        self.log(entries.Turn)

    def skirmish(self, first, second, **fields):
        heroes = self.heroes[self.dice.choice([first, second])]
        if heroes and self.dice.random() < 0.5:
            fields[self.dice.choice(["won"] * 7 + ["fell"])] = [self.dice.choice(heroes)]
        score = self.dice.choice(SCORES)
        verdict = self.log(entries.Skirmish, first=first, second=second, score=score, **fields)
        if verdict and verdict.answer["next"] != "none":
            self.settle()

    def settle(self):
        for front in self.campaign.ask(queries.Status())["fronts"][:1]:
            if not front["owing"]:
                self.skirmish(front["attackers"][0], front["defenders"][0])
            else:
                self.log(
                    entries.Retreat, box=front["owing"][0], cell=self.dice.choice(front["options"])
                )
            self.settle()

    def manoeuvre(self):
        box = self.dice.choice(self.field)
        if at := self.campaign.ask(queries.BoxShow(box=box))["cell"]:
            near = self.dice.choice(
                self.campaign.ask(queries.MapShow(around=at, radius=1))["cells"]
            )
            if near["boxes"]:
                self.skirmish(box, near["boxes"][0]["name"], ahead=True)
            else:
                self.log(entries.Move, box=box, cells=[near["cell"]], ahead=True)

    def play(self, until):
        evening = 0
        while self.logged < until:
            roll = self.dice.random()
            if self.logged // EVENING > evening:
                evening = self.logged // EVENING
                self.log(entries.Funeral)
                self.log(entries.RoundEnd)
                self.deploy()
            elif roll < 0.65:
                self.manoeuvre()
            elif roll < 0.93:
                self.skirmish(*self.dice.sample(self.camp, 2))
            elif roll < 0.97:
                self.log(entries.Turn)
            else:
                captor, owner = self.dice.sample(LORDS + VASSALS, 2)
                self.log(entries.PrisonersRelease, captor=captor, owner=owner)
        self.log(entries.RoundEnd)


def finale(campaign):
    """The same few pieces in every campaign, so that the same commands can be timed in each."""
    campaign.log(entries.PlayerAdd(names=["Red", "Blue"]))
    for player, cell in (("Red", "P11"), ("Blue", "Q11")):
        campaign.log(entries.Take(player=player, cell=cell))
        campaign.log(entries.BoxAdd(player=player))
        campaign.log(entries.BoxAdd(player=player, at=cell))
    campaign.log(entries.Take(player="Blue", cell="Q12"))
    campaign.log(entries.Skirmish(first="Red-2", second="Blue-2", score="32"))
    campaign.log(entries.MatchAdd(into="Red-1", recruits=["Champion"]))
    deadliest = campaign.ask(queries.Kills())["heroes"][0]
    campaign.log(entries.MatchAdd(into="Red-1", recruits=["Squire"]))
    campaign.log(entries.MatchRename(hero=f"@{deadliest['number']}", name="Veteran", consent=True))


def generate(path, scale):
    """Scale 1 is the usual size: 2,000 heroes, 150 boxes and 10,000 entries. 0 is empty."""
    with Campaign.create(path) as campaign, campaign.batch():
        if scale:
            War(campaign, scale).play(until=10_000 * scale)
        finale(campaign)
