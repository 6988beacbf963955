"""People at the pages, each in a browser of their own, and the things that they all do."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

PATIENCE_MS = 45_000
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True}


class Visitors:
    def __init__(self, browser):
        self.browser, self.contexts, self.faults = browser, [], []

    def __call__(self, url, device=DESKTOP):
        context = self.browser.new_context(reduced_motion="reduce", **device)
        context.set_default_timeout(PATIENCE_MS)
        self.contexts.append(context)
        address = urlsplit(url)

        def requested(request):
            if urlsplit(request.url).netloc != address.netloc:
                self.faults.append(f"a request to {request.url}")
            token = address.fragment.partition("token=")[2]
            if token and token in request.url.partition("#")[0]:
                self.faults.append(f"a token in {request.url}")

        def logged(message):
            # Refusals and dropped connections are logged too, but a violation of the policy reads otherwise.
            if message.type == "error" and not message.text.startswith("Failed to load resource"):
                self.faults.append(message.text)

        context.on("request", requested)
        context.on("console", logged)
        context.on("weberror", lambda error: self.faults.append(error.error.stack))
        page = context.new_page()
        page.goto(url)
        return page

    def leave(self):
        for context in self.contexts:
            context.close()
        return self.faults


def link(client, url=None):
    return f"{url or client.server.url}/#table={client.session_id}&token={client.token}"


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def dialog(page):
    return page.get_by_role("dialog").last


def field(within, label):
    """By its whole label, which is how a screen reader would name it."""
    roles = ("textbox", "combobox", "spinbutton", "checkbox")
    first, *rest = (within.get_by_role(role, name=label, exact=True) for role in roles)
    for other in rest:
        first = first.or_(other)
    return first


def log(page):
    return page.get_by_role("log", include_hidden=True)


def submit(page, verb):
    button(dialog(page), verb).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def open_action(page, name):
    button(page, "All actions").click()
    page.get_by_label("Search actions").fill(name)
    page.keyboard.press("Enter")
    return page.get_by_role("dialog", name=name, exact=True)


def tab_to(page, target):
    for _ in range(80):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard never reaches {target}")


def overflows(page):
    """What sticks out past the side of the screen."""
    return page.evaluate(
        """() => [...document.body.querySelectorAll("*")]
            .filter((one) => one.checkVisibility())
            .filter((one) => one.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
            .map((one) => `${one.localName}.${one.className}`)"""
    )
