"""Uses the dashboard over HTTP, as a browser without scripts would."""

from dataclasses import dataclass
from html.parser import HTMLParser

import aiohttp

HOSTILE = "\"'></textarea></title><script>hacked=1</script><img src=x onerror=hacked=1>{{7*7}}"


class Page(HTMLParser):
    def __init__(self, response, html):
        super().__init__()
        self.status, self.headers, self.html = response.status, response.headers, html
        self.elements, self.text, self.fields = [], "", {}
        self._field = None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, attributes := dict(attributes)))
        if tag in ("select", "textarea"):
            self._field = tag, attributes["name"]
            self.fields[attributes["name"]] = ""
        elif tag == "option" and "selected" in attributes:
            self.fields[self._field[1]] = attributes.get("value")
        elif tag == "input" and (attributes.get("type") != "checkbox" or "checked" in attributes):
            self.fields[attributes["name"]] = attributes.get("value", "")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._field = None

    def handle_data(self, data):
        self.text += data
        if self._field and self._field[0] == "textarea":
            self.fields[self._field[1]] += data.replace("\n", "\r\n")

    def values(self, attribute, starting=""):
        found = [attributes.get(attribute) for _, attributes in self.elements]
        return [value for value in found if value is not None and value.startswith(starting)]

    def link(self, rel):
        return next((a["href"] for _, a in self.elements if a.get("rel") == rel), None)


@dataclass
class Visitor:
    url: str
    session: aiohttp.ClientSession

    async def request(self, method, path, **options):
        url = path if path.startswith("http") else self.url + path
        headers = {"Accept": "text/html"} | options.pop("headers", {})
        async with self.session.request(
            method, url, allow_redirects=False, headers=headers, **options
        ) as response:
            return Page(response, await response.text())

    async def get(self, path, **options):
        return await self.request("GET", path, **options)

    async def post(self, path, fields=None, **options):
        """With the CSRF token, unless `fields` has another."""
        csrf = (await self.get("/login")).fields["csrf"]
        return await self.request("POST", path, data={"csrf": csrf} | (fields or {}), **options)

    async def is_logged_in(self):
        return {200: True, 303: False}[(await self.get("/vote")).status]


async def new_key(yard, name, role="developer"):
    return (await yard.http("POST", "/api/v1/keys", {"name": name, "role": role})).json


async def login_link(yard, **options):
    return (await yard.http("POST", "/api/v1/login-links", **options)).json["path"]
