// Forms that answer in place, parts that load when opened, and the list's tick boxes.
// All markup comes from the server, which escapes it.
"use strict";

(() => {
  function notice(text) {
    const shown = Object.assign(document.createElement("p"), { textContent: text, role: "alert" });
    shown.className = "notice tone-failed";
    return shown;
  }

  const nodesIn = (html) => [...new DOMParser().parseFromString(html, "text/html").body.children];

  async function* eventsIn(reply) {
    const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unread = "", read; !(read = await reader.read()).done; ) {
      const lines = (unread + read.value).split("\n");
      unread = lines.pop();
      for (const line of lines) if (line.startsWith("data: {")) yield JSON.parse(line.slice(6));
    }
  }

  // Shows a reply in `part` as it is written, and returns what is to take its place.
  async function follow(reply, part) {
    let shown, outcome;
    try {
      for await (const { coming, finished, error, ...pieces } of eventsIn(reply)) {
        const atEnd = coming || part.scrollHeight - part.scrollTop - part.clientHeight < 40;
        if (coming) part.append((shown = nodesIn(coming)[0]));
        if (finished || error) outcome = { ok: !error, nodes: nodesIn(finished ?? error.notice) };
        for (const [name, text] of Object.entries(pieces)) shown.querySelector(`[data-fills=${name}]`).append(text);
        if (atEnd) part.scrollTop = part.scrollHeight;
      }
    } finally {
      shown?.remove();
    }
    return outcome ?? { ok: false, nodes: [notice("The reply broke off. Try again.")] };
  }

  async function fragment(url, options = {}, part = null) {
    try {
      const reply = await fetch(url, { ...options, headers: { "X-Fragment": "part" } });
      // Without our policy header it is a proxy's page, and not ours to show.
      if (!reply.headers.has("Content-Security-Policy")) {
        return { ok: false, nodes: [notice(`The server answered ${reply.status}. Try again.`)] };
      }
      if (reply.headers.get("Content-Type") === "text/event-stream") return await follow(reply, part);
      return { ok: reply.ok, nodes: nodesIn(await reply.text()) };
    } catch {
      return { ok: false, nodes: [notice("Modelyard does not answer. Try again shortly.")] };
    }
  }

  // By the id of the part that each answer is for.
  const awaited = new Map();

  function empty(id) {
    for (const { request } of awaited.get(id) ?? []) request.abort();
    replace(document.getElementById(id), []);
    requireMessage(document.getElementById(id));
  }

  // The results of a turn's calls can be sent without a message.
  function requireMessage(part) {
    const box = part.closest("form")?.querySelector("[data-enter-sends]");
    if (box) box.required = !part.querySelector(":scope > :last-child [data-awaits-results]");
  }

  // A <template data-holds> in a part stops the form that it names, and says why.
  function replace(part, nodes) {
    for (const { dataset } of part.querySelectorAll("[data-holds]")) showProblem(document.forms[dataset.holds], []);
    part.replaceChildren(...nodes);
  }

  // A form with no place for a refusal gets it under the button, where no live update removes it.
  const refusal = document.getElementById("refusal");
  function placeRefusal({ bottom, right }) {
    refusal.style.top = `${bottom + scrollY + 6}px`;
    refusal.style.left = `${Math.max(right - refusal.offsetWidth, 12) + scrollX}px`;
  }
  addEventListener("pointerdown", ({ target }) => refusal?.contains(target) || refusal?.replaceChildren());
  addEventListener("keydown", ({ key }) => key === "Escape" && refusal?.replaceChildren());

  function showProblem(form, nodes, button = form) {
    const problem = form.querySelector("[data-problem]") ?? refusal;
    problem.replaceChildren(...nodes);
    labelMistakes(problem);
    if (problem === refusal && button.isConnected) placeRefusal(button.getBoundingClientRect());
    // The refusal of a stale form says what changed, and brings the token for a second try.
    const token = problem.querySelector("[data-seen]")?.dataset.seen;
    if (token) form.elements.seen.value = token;
    if (nodes.length) problem.scrollIntoView({ block: "nearest" });
  }

  // Forms that answer into the same part take turns, since each sends what that part holds.
  async function send(form, submitter) {
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    const [request, into] = [new AbortController(), form.dataset.into];
    const earlier = awaited.get(into) ?? [];
    const done = Promise.allSettled(earlier.map((each) => each.done)).then(() => post(form, submitter, request.signal));
    if (into) awaited.set(into, [...earlier.slice(-1), { request, done }]);
    await done;
    form.ariaBusy = "false";
    document.dispatchEvent(new Event("acted"));
  }

  async function post(form, submitter, signal) {
    const unfinished = document.querySelector(`template[data-holds="${form.getAttribute("id")}"]`);
    if (unfinished) return showProblem(form, [...unfinished.content.cloneNode(true).children]);
    const body = new URLSearchParams(new FormData(form, submitter));
    const target = document.getElementById(form.dataset.into);
    if (refusal && submitter) placeRefusal(submitter.getBoundingClientRect()); // An update may remove it.
    const { ok, nodes } = await fragment(form.getAttribute("action"), { method: "POST", body, signal }, target);
    if (signal.aborted) return;
    showProblem(form, ok ? [] : nodes, submitter ?? form);
    if (!ok) return;
    if ("acts" in form.dataset) return markSaved(form);
    if ("append" in form.dataset) {
      target.append(...nodes);
      target.scrollTop = target.scrollHeight;
      requireMessage(target);
    } else {
      replace(target, nodes);
      // Whoever has moved on to type elsewhere keeps the focus.
      if (form.contains(document.activeElement) || document.activeElement === document.body) target.focus();
    }
    const box = form.querySelector("[data-enter-sends]");
    if (box && box.value === body.get(box.name)) box.value = "";
  }

  // From now on, live updates apply to it again.
  function markSaved(form) {
    for (const field of form.querySelectorAll("input, textarea")) field.defaultValue = field.value;
    form.reset();
  }

  document.addEventListener("submit", (event) => {
    if (!event.target.matches("[data-into], [data-acts]")) return;
    event.preventDefault();
    send(event.target, event.submitter);
  });

  for (const form of document.querySelectorAll("[data-filters]")) {
    form.addEventListener("formdata", ({ formData }) => {
      for (const [name, value] of [...formData]) if (!value) formData.delete(name);
    });
    // Back restores the page as it was left, with the next page's filters typed in.
    addEventListener("pageshow", ({ persisted }) => persisted && form.reset());
  }

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (key === "Enter" && !event.shiftKey && !event.isComposing && target.matches("[data-enter-sends]")) {
      event.preventDefault();
      target.form.requestSubmit();
    }
    const search = document.querySelector("[role=search] input:not([type=hidden])");
    if (key === "/" && search && !target.matches("input, textarea, select")) {
      event.preventDefault();
      search.focus();
    }
  });

  async function giveThumb(button) {
    const { thumb: rating, inference: inference_id } = button.dataset;
    const body = new URLSearchParams({ csrf: button.form.elements.csrf.value, rating, inference_id });
    const { ok, nodes } = await fragment(`${document.body.dataset.root}/feedback`, { method: "POST", body });
    button.form.querySelector("[data-problem]").replaceChildren(...nodes);
    if (ok) for (const each of button.parentElement.children) each.ariaPressed = each === button;
  }

  document.addEventListener("click", ({ target }) => {
    if (target.dataset?.thumb) giveThumb(target);
    if (target.dataset?.empties) empty(target.dataset.empties);
  });

  function previewFormatter(box) {
    const [form, name] = [box.closest("form"), box.dataset.previews];
    let timer, request;

    async function show() {
      const own = [...new FormData(form)].filter(([field]) => field === "csrf" || field.startsWith(name));
      const body = new URLSearchParams([...own, ["field", name]]);
      request?.abort();
      const { signal } = (request = new AbortController());
      const address = `${document.body.dataset.root}/formatter-preview`;
      const shown = form.elements[name].value && (await fragment(address, { method: "POST", body, signal }));
      if (!signal.aborted) box.replaceChildren(...(shown.nodes ?? []));
    }

    function showSoon() {
      clearTimeout(timer);
      timer = setTimeout(show, 200);
    }

    box.parentElement.addEventListener("input", showSoon);
    box.addEventListener("click", ({ target }) => {
      if (!target.dataset.copies) return;
      for (const cell of box.querySelectorAll("[data-part]")) form.elements[`${name}.${cell.dataset.part}`].value = cell.textContent;
      for (const [part, on] of Object.entries(JSON.parse(target.dataset.copies))) form.elements[`${name}.${part}`].checked = on;
      form.elements[name].value = "custom";
      form.elements[name].dispatchEvent(new Event("input", { bubbles: true }));
      box.parentElement.querySelector("textarea").focus();
    });
    addEventListener("pageshow", show); // By then a draft has been put back.
  }

  document.querySelectorAll("[data-previews]").forEach(previewFormatter);

  async function load(part) {
    const box = part.open && part.dataset.load && part.querySelector("[data-loaded]");
    const version = part.dataset.version ?? "only";
    if (!box || box.dataset.loaded === version) return;
    box.dataset.loaded = version;
    const { ok, nodes } = await fragment(part.dataset.load);
    if (box.dataset.loaded !== version) return; // A newer one is on its way.
    box.replaceChildren(...nodes);
    if (!ok) box.dataset.loaded = "";
  }

  // `toggle` does not bubble, so it is caught on the way down.
  document.addEventListener("toggle", ({ target }) => load(target), true);
  document.addEventListener("refreshed", () => document.querySelectorAll("[data-version]").forEach(load));

  const bulk = [...document.querySelectorAll("[data-counts]")];
  function countTicks({ target } = {}) {
    const boxes = [...document.querySelectorAll("input[form=bulk]")];
    const all = document.querySelector("[data-checks-all]");
    if (all && target === all) for (const box of boxes) box.checked = all.checked;
    const count = boxes.filter((box) => box.checked).length;
    if (all) all.checked = count > 0 && count === boxes.length;
    if (all) all.indeterminate = count > 0 && count < boxes.length;
    const matches = document.querySelector("#bulk [name=all_matches]");
    if (matches) matches.parentElement.hidden = !all?.checked;
    if (matches?.parentElement.hidden) matches.checked = false;
    for (const button of bulk) {
      button.disabled = !count;
      button.lastElementChild.textContent = count ? `(${matches?.checked ? "all" : count})` : "";
    }
  }
  if (bulk.length) {
    for (const name of ["change", "refreshed"]) document.addEventListener(name, countTicks);
    addEventListener("pageshow", countTicks);
  }
})();
