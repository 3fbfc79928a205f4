from contextlib import chdir
from tempfile import TemporaryDirectory

from tests.released import HERE, interface, read
from tests.released.stored import stored

for name, today in (("interface.txt", interface), ("stored.txt", stored)):
    with TemporaryDirectory() as folder, chdir(folder):
        promises = {*read(name).splitlines(), *today()}
    (HERE / name).write_text("".join(f"{line}\n" for line in sorted(promises)), "utf-8")
