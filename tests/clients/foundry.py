"""Plays Foundry's server: the world's shared data, and a browser for each user."""

import contextlib
import functools
import http.server
import shutil
import threading
from pathlib import Path

from playwright.sync_api import Error


class _Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(module):
    """The module's folder with the stand-in, at an origin that is not the service's."""
    shutil.copy(Path(__file__).with_name("foundry_host.js"), module)
    (module / "index.html").write_text(
        '<meta charset="utf-8"><script type="module" src="foundry_host.js"></script>'
    )
    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(_Files, directory=module)
    ) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield f"http://localhost:{files.server_port}/"
        files.shutdown()


class World:
    def __init__(self, browser, url, version, server):
        self.browser, self.url, self.version, self.pages, self.errors = browser, url, version, {}, []
        users = {
            name: {"name": name, "isGM": name == "GM", "active": False, "flags": {}}
            for name in ("Blue", "GM", "Red")
        }
        self.shared = {"users": users, "messages": [], "settings": {"fatewright.url": server.url}}

    def enter(self, name):
        page = self.browser.new_context().new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.expose_function(
            "fromWorld", lambda: {"version": self.version, "userId": name, "world": self.shared}
        )
        page.expose_function("toWorld", self.change)
        self.shared["users"][name]["active"] = True
        self.pages[name] = page
        self.load(page)
        self.change({})
        return page

    def load(self, page):
        page.goto(self.url)
        page.wait_for_function("window.ready")

    def exit(self, name):
        self.pages.pop(name).context.close()
        self.shared["users"][name]["active"] = False
        self.change({})

    def change(self, change):
        if message := change.get("message"):
            self.shared["messages"].append(message)
        if setting := change.get("setting"):
            self.shared["settings"][setting["id"]] = setting["value"]
        if flag := change.get("flag"):
            self.shared["users"][flag["id"]]["flags"].setdefault(flag["scope"], {})[flag["key"]] = flag[
                "value"
            ]
        for page in list(self.pages.values()):
            # A page may be closing or reloading.
            with contextlib.suppress(Error):
                page.evaluate(
                    "([now, change]) => window.ready && receive(now, change)", [self.shared, change]
                )

    def posted(self):
        """The `seq` of each event in the chat."""
        return [m["flags"]["fatewright"]["event"]["seq"] for m in self.shared["messages"] if m["flags"]]

    def close(self):
        while self.pages:
            self.pages.popitem()[1].context.close()
