// Keeps the banner at the top of every page current. An outage makes no event while it is Kafka's
// or the API's own, so the page has to ask.
"use strict";

(() => {
  const banner = document.getElementById("outages");
  if (!banner) return;
  const { root } = document.body.dataset;
  let silentSince = null;

  function notice(text, ...more) {
    const shown = Object.assign(document.createElement("p"), { className: "notice tone-failed" });
    shown.append(text, ...more);
    return [shown];
  }

  async function news() {
    const options = { headers: { "X-Fragment": "part" }, signal: AbortSignal.timeout(15000) };
    const reply = await fetch(`${root}/outages`, options).catch(() => null);
    const ours = reply?.headers.has("Content-Security-Policy");
    const text = ours && (await reply.text().catch(() => null));
    if (typeof text !== "string") {
      silentSince ??= new Date().toISOString().slice(11, 19);
      return notice(`Modelyard has not answered since ${silentSince} UTC. This page may be out of date.`);
    }
    silentSince = null;
    if (reply.status === 401) return notice("Your session has ended. ", loginLink());
    return reply.status === 429 ? null : new DOMParser().parseFromString(text, "text/html").body.children;
  }

  async function ask() {
    const nodes = document.hidden ? null : await news();
    if (nodes) {
      const fresh = banner.cloneNode();
      fresh.append(...nodes);
      morph(banner, fresh);
    }
    setTimeout(ask, 5000);
  }

  setTimeout(ask, 5000);
})();

function loginLink() {
  const { root } = document.body.dataset;
  const next = location.pathname.slice(root.length) + location.search;
  const href = `${root}/login?${new URLSearchParams({ next })}`;
  return Object.assign(document.createElement("a"), { href, textContent: "Log in" });
}
