// Keeps the parts marked data-live current. On a cue the page asks for itself again, so whatever
// was missed, however much, one request catches up.
"use strict";

(() => {
  const main = document.querySelector("main");
  const indicator = document.getElementById("connection");
  const LABELS = {
    connecting: "Connecting",
    live: "Live",
    lost: "Reconnecting",
    paused: "Paused",
    out: "Logged out",
    gone: "Deleted",
  };

  if (main.hasAttribute("data-retry")) {
    setInterval(async () => {
      const reply = await fetch(location.href).catch(() => null);
      if (reply && !reply.headers.has("Retry-After")) location.reload();
    }, 3000);
  }
  if (!indicator) return;

  let shown = Number(main.dataset.position);
  let link = "connecting";
  let trouble = null;
  let [stale, busy, paused] = [false, false, false];
  let refreshedAt = Date.now();
  let notBefore = 0;

  function report() {
    const state = trouble ?? (paused && link === "live" ? "paused" : link);
    if (indicator.dataset.state === state) return;
    indicator.dataset.state = state;
    indicator.textContent = LABELS[state];
    if (state === "out") indicator.append(loginLink());
  }

  const atEnd = (box) => box.scrollHeight - box.scrollTop - box.clientHeight < 24;

  function scrollLogs(except = []) {
    for (const box of document.querySelectorAll("[data-follow]")) {
      if (!except.includes(box)) box.scrollTop = box.scrollHeight;
    }
  }

  function apply(page) {
    const [selection, focused] = [getSelection(), document.activeElement];
    const scrolledUp = [...document.querySelectorAll("[data-follow]")].filter((box) => !atEnd(box));
    for (const part of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(part.id);
      if (!selection.isCollapsed && selection.containsNode(part, true)) stale = true; // later
      else if (fresh) morph(part, fresh);
    }
    if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
    scrollLogs(scrolledUp);
    // After a login in another tab, what is typed here can still be sent.
    const token = page.querySelector("[name=csrf]").value;
    for (const field of document.getElementsByName("csrf")) field.value = token;
    shown = Number(page.querySelector("main").dataset.position);
    document.dispatchEvent(new Event("refreshed"));
  }

  async function refresh() {
    const started = Date.now();
    [busy, stale] = [true, false];
    try {
      const options = { headers: { "X-Fragment": "page" }, signal: AbortSignal.timeout(30000) };
      const reply = await fetch(location.href, options);
      trouble = reply.ok ? null : ({ 401: "out", 404: "gone" }[reply.status] ?? "lost");
      const page = new DOMParser().parseFromString(await reply.text(), "text/html");
      if (paused || trouble) stale = true;
      else apply(page);
    } catch {
      [trouble, stale] = ["lost", true];
    }
    refreshedAt = Date.now();
    // Under a flood of events, a tab keeps the server busy a fifth of the time at most.
    const pause = trouble ? 3000 : 1000 * Number(main.dataset.pauseS ?? 0.7);
    notBefore = refreshedAt + Math.max(pause, Math.min(4 * (refreshedAt - started), 10000));
    busy = false;
    report();
  }

  function tick() {
    // Durations and "5 min ago" change without an event.
    const every = Number(document.querySelector("[data-every]")?.dataset.every ?? 30);
    const due = stale || Date.now() - refreshedAt > 1000 * every;
    // A paused page asks only to learn how the connection stands.
    const wanted = !paused || trouble || link !== "live";
    if (due && wanted && !busy && !document.hidden && Date.now() >= notBefore) refresh();
  }

  function hear({ state, position, subjects }) {
    const subject = main.dataset.subject;
    const concerned = !subject || !subjects || subjects.includes(subject);
    // When the stream is lost, only a request can tell an outage from a session that has ended.
    if (state === "lost" ? link !== "lost" : position > shown && concerned) stale = true;
    if (state !== link) notBefore = 0;
    link = state;
    report();
    tick();
  }

  function listenAlone() {
    let stop = document.hidden ? null : followCues(hear);
    document.addEventListener("visibilitychange", () => {
      stop?.();
      stop = document.hidden ? null : followCues(hear);
    });
  }

  function listen() {
    if (!window.SharedWorker) return listenAlone();
    const worker = new SharedWorker(document.body.dataset.stream);
    worker.onerror = listenAlone;
    worker.port.onmessage = ({ data }) => hear(data);
    worker.port.postMessage(true);
    addEventListener("pagehide", () => worker.port.postMessage(false));
    addEventListener("pageshow", ({ persisted }) => persisted && worker.port.postMessage(true));
  }

  document.querySelector("[data-pause]")?.addEventListener("click", ({ currentTarget: button }) => {
    paused = !paused;
    button.textContent = paused ? "Resume" : "Pause";
    button.classList.toggle("primary", paused);
    report();
  });
  document.addEventListener("acted", () => {
    [stale, notBefore] = [true, 0];
    tick();
  });
  scrollLogs();
  listen();
  setInterval(tick, 200);
})();
