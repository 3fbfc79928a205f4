"""A real `matchwar serve`, on loopback."""

import json
import subprocess
import sys

import httpx


class Server:
    program = (sys.executable, "-m", "matchwar")

    def __init__(self, campaign, *options, **popen):
        self.campaign, self._popen = campaign, popen
        self.start("--port", "0", *options)

    def command(self):
        return ["--db", str(self.campaign), "serve"]

    def start(self, *options):
        """With no options, it comes back on the port that it had."""
        words = [*self.command(), "--json", "--host", "127.0.0.1", *options]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen([*self.program, *words], **pipes, **self._popen)
        self.links = json.loads(self.process.stdout.readline())
        self.site = f"http://127.0.0.1:{self.links['port']}"
        self.http = self.client(self.links["key"])

    def client(self, key=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return httpx.Client(base_url=self.site, headers=headers, trust_env=False, timeout=60)

    def send(self, line, **more):
        return self.http.post("/api/command", json={"line": line, **more})

    def kill(self):
        """Ends it as a power cut would, and gives what it wrote to standard error."""
        self.http.close()
        self.process.kill()
        return self.process.communicate()[1].decode()

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        said = self.kill()
        assert "Traceback" not in said, said
