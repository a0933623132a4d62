"""Type at SWI-Prolog's real top level, through a pseudo-terminal."""

import os
import pty
import re
import select
import subprocess
import termios
import time

PROMPT = re.compile(rb"\n(\d+ )?\?- \Z")
PATIENCE = 120


class TopLevel:
    def __init__(self):
        self._process = None

    def start(self, command, env):
        """Leave any top level that is open, run a command, and return what it prints before its first prompt."""
        self.close()
        self._terminal, device = pty.openpty()
        settings = termios.tcgetattr(device)
        settings[3] &= ~termios.ECHO
        termios.tcsetattr(device, termios.TCSANOW, settings)
        plain = {"TERM": "dumb", "LC_ALL": "C.UTF-8", "XDG_CONFIG_HOME": os.devnull}
        self._process = subprocess.Popen(
            f"exec {command}", shell=True, env=env | plain, stdin=device, stdout=device, stderr=device
        )
        os.close(device)
        return self._read(0)

    def ask(self, query, more):
        """Type a query, and `;` for up to `more` further answers. Return what is printed."""
        os.write(self._terminal, f"{query}\n".encode())
        return self._read(more)

    def close(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            os.close(self._terminal)
            self._process = None

    def _read(self, more):
        printed, answered, deadline = b"\n", 0, time.monotonic() + PATIENCE
        while not PROMPT.search(printed):
            assert time.monotonic() < deadline and self._process.poll() is None, printed.decode()
            if select.select([self._terminal], [], [], 0.005)[0]:
                printed += os.read(self._terminal, 65536).replace(b"\r", b"")
            elif len(printed) > answered and self._wants_a_key():
                os.write(self._terminal, b";" if more > 0 else b".")
                answered, more = len(printed), more - 1
        return PROMPT.sub(b"", printed).decode().strip() + "\n"

    def _wants_a_key(self):
        return not termios.tcgetattr(self._terminal)[3] & termios.ICANON
