"""Stands between Playwright and Firefox, so that the tests can touch a page.

Usage: firefox_relay.py ADDRESS_FILE FIREFOX [ARGUMENTS]

Firefox takes touches through WebDriver BiDi, but Playwright sends none, and there can be only one session.
So Playwright starts this in Firefox's place, and its messages are passed on. A second client, at the
address that is written to ADDRESS_FILE, sends lists of input actions. They go to the page that Playwright last
brought to the front, and Firefox's answer comes back.
"""

import asyncio
import itertools
import json
import re
import sys
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

LISTENING = "WebDriver BiDi listening on "
# Far above any number that Playwright gives a command.
FIRST_ID = 10**12
# Playwright sends this for each new context, and Firefox ESR does not know it. A preference sets the scheme.
SETS_COLOUR_SCHEME = "emulation.setMediaFeaturesOverride"


class Relay:
    def __init__(self, firefox):
        self.firefox = firefox
        self.playwright = None
        self.front = None
        self.ids = itertools.count(FIRST_ID)
        self.askers = {}

    async def serve(self, client):
        take = self.take_command if client.request.path == "/session" else self.take_actions
        try:
            async for message in client:
                await take(client, message)
        except ConnectionClosed:
            pass

    async def take_command(self, client, message):
        self.playwright = client
        command = json.loads(message)
        if command["method"] == "browsingContext.activate":
            self.front = command["params"]["context"]
        if command["method"] == SETS_COLOUR_SCHEME and "userContexts" in command["params"]:
            await client.send(json.dumps({"id": command["id"], "type": "success", "result": {}}))
        else:
            await self.firefox.send(message)

    async def take_actions(self, client, message):
        number = next(self.ids)
        self.askers[number] = client
        params = {"context": self.front, "actions": json.loads(message)}
        await self.firefox.send(
            json.dumps({"id": number, "method": "input.performActions", "params": params})
        )

    async def pass_back(self):
        try:
            async for message in self.firefox:
                await self.askers.pop(json.loads(message).get("id"), self.playwright).send(message)
        except ConnectionClosed:
            pass


async def main(address_file, *command):
    process = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE)
    while not (found := re.search(LISTENING + r"(\S+)", line := (await process.stderr.readline()).decode())):
        if not line:
            sys.exit("Firefox stopped before it listened")
        print(line, end="", file=sys.stderr)
    # Unread, the pipe would fill and stall Firefox.
    draining = asyncio.create_task(process.stderr.read())
    options = {"max_size": None, "ping_interval": None, "compression": None}
    async with connect(found[1] + "/session", proxy=None, **options) as firefox:
        relay = Relay(firefox)
        async with serve(relay.serve, "127.0.0.1", 0, **options) as server:
            address = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            Path(address_file).write_text(address)
            print(LISTENING + address, file=sys.stderr, flush=True)
            await relay.pass_back()
    await process.wait()
    draining.cancel()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
