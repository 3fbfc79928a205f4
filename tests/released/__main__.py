from contextlib import chdir
from tempfile import TemporaryDirectory

from tests.released import HERE, interface, read

with TemporaryDirectory() as folder, chdir(folder):
    promises = {*read("interface.txt").splitlines(), *interface()}
(HERE / "interface.txt").write_text("".join(f"{line}\n" for line in sorted(promises)), "utf-8")
