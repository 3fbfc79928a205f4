import json
import shutil
from contextlib import chdir
from tempfile import TemporaryDirectory

from matchwar.ledger import FORMAT
from tests.released import HERE, answers, interface, play_every_entry, questions_of, read
from tests.released.stored import stored

for name, today in (("interface.txt", interface), ("stored.txt", stored)):
    with TemporaryDirectory() as folder, chdir(folder):
        promises = {*read(name).splitlines(), *today()}
    (HERE / name).write_text("".join(f"{line}\n" for line in sorted(promises)), "utf-8")

if not (campaign := HERE / f"format-{FORMAT}.db").exists():
    with TemporaryDirectory() as folder, chdir(folder):
        table, _played = play_every_entry()
        shutil.copy(table.path, campaign)
        lines = (
            json.dumps(one, ensure_ascii=False) for _q, one in answers(table, questions_of(FORMAT))
        )
        campaign.with_suffix(".answers").write_text("".join(f"{line}\n" for line in lines), "utf-8")
