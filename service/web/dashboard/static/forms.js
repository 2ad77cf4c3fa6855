// Forms that answer in place, parts that load when opened, and the list's tick boxes.
// All markup comes from the server, which escapes it.
"use strict";

(() => {
  function notice(text) {
    const shown = Object.assign(document.createElement("p"), { textContent: text, role: "alert" });
    shown.className = "notice tone-failed";
    return shown;
  }

  async function fragment(url, options = {}) {
    try {
      const reply = await fetch(url, { ...options, headers: { "X-Fragment": "part" } });
      // Without our policy header it is a proxy's page, and not ours to show.
      if (!reply.headers.has("Content-Security-Policy")) {
        return { ok: false, nodes: [notice(`The server answered ${reply.status}. Try again.`)] };
      }
      const page = new DOMParser().parseFromString(await reply.text(), "text/html");
      return { ok: reply.ok, nodes: [...page.body.children] };
    } catch {
      return { ok: false, nodes: [notice("Modelyard does not answer. Try again shortly.")] };
    }
  }

  // By the id of the part that each answer is for.
  const awaited = new Map();

  function empty(id) {
    awaited.get(id)?.abort();
    document.getElementById(id).replaceChildren();
  }

  async function send(form, submitter) {
    if (form.ariaBusy === "true") return;
    const request = new AbortController();
    awaited.set(form.dataset.into, request);
    const body = new URLSearchParams(new FormData(form, submitter));
    form.ariaBusy = "true";
    const options = { method: "POST", body, signal: request.signal };
    const { ok, nodes } = await fragment(form.getAttribute("action"), options);
    form.ariaBusy = "false";
    if (request.signal.aborted) return;
    const problem = form.querySelector("[data-problem]") ?? document.getElementById("refusal");
    problem.replaceChildren(...(ok ? [] : nodes));
    if ("acts" in form.dataset) return void document.dispatchEvent(new Event("acted"));
    if (!ok) return;
    const target = document.getElementById(form.dataset.into);
    if ("append" in form.dataset) {
      target.append(...nodes);
      target.scrollTop = target.scrollHeight;
    } else {
      target.replaceChildren(...nodes);
      target.focus();
    }
    if (form.elements.message?.value === body.get("message")) form.elements.message.value = "";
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
