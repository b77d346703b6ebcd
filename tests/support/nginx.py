"""A real nginx on loopback, with HTTPS and the site that the docs give."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

import nginx as program
import pytest

from tests.support.devices import LAN_NAME

SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
_BUFFERS = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"


class Nginx:
    """Its port is taken at once, since the server behind it must be told its public address."""

    def __init__(self, folder):
        self._program = program.find()
        if self._program is None or os.name != "posix" or not shutil.which("openssl"):
            pytest.skip(program.MISSING)
        self._folder, self._process = folder, None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setblocking(False)
        self.port = self._listener.getsockname()[1]
        self.origin = f"https://{LAN_NAME}:{self.port}"

    def start(self, server, root):
        site = SITE.read_text("utf-8")
        for written, ours in {
            "127.0.0.1:8642": f"127.0.0.1:{server.port}",
            "listen 80;": f"listen 127.0.0.1:{self.port};",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/games.example.org": str(self._folder),
            "location / {": f"location {root}/ {{",
        }.items():
            assert written in site
            site = site.replace(written, ours)
        # The site that redirects to HTTPS gets another name, since both now share a port.
        site = site.replace("server_name games.example.org;", "server_name plain.test;", 1)
        site = site.replace(" ssl;", " ssl default_server;")
        buffers = "".join(f"{each}_temp_path {each};" for each in _BUFFERS)
        (self._folder / "nginx.conf").write_text(
            "daemon off; pid nginx.pid; error_log stderr; events {}\n"
            f"http {{ access_log access.log; proxy_max_temp_file_size 0; {buffers}\n{site}}}"
        )
        certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        files = "-keyout", "privkey.pem", "-out", "fullchain.pem"
        subprocess.run(
            ["openssl", *certify.split(), *files], cwd=self._folder, check=True, capture_output=True
        )
        (self._folder / "access.log").touch()  # A test may read it before nginx has opened it.
        descriptor = self._listener.fileno()
        self._process = subprocess.Popen(
            [self._program, "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"],
            env={"NGINX": f"{descriptor};"},  # This is how nginx is handed a socket that already listens.
            pass_fds=[descriptor],
        )
        self._listener.close()

    def requests(self):
        """Returns the path and the status of each request that has ended."""
        lines = (self._folder / "access.log").read_text().splitlines()
        return [(words[6], int(words[8])) for words in map(str.split, lines) if words[6].startswith("/")]

    def close(self):
        self._listener.close()
        if self._process:
            self._process.terminate()
            self._process.wait()
