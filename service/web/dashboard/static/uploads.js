// A form marked data-uploads sends its chosen file as the body of a PUT, which has no form's limit.
"use strict";

(() => {
  const form = document.querySelector("form[data-uploads]");

  const saying = (textContent) =>
    Object.assign(document.createElement("p"), { className: "notice tone-failed", role: "alert", textContent });

  function show(notice) {
    form.querySelector("[data-problem]").replaceChildren(notice);
    labelMistakes(notice);
    notice.scrollIntoView({ block: "nearest" });
  }

  async function upload(file) {
    const { name, revision, csrf } = form.elements;
    const query = new URLSearchParams({ name: name.value, revision: revision.value, file: file.name });
    const headers = { "X-Fragment": "part", "X-CSRF-Token": csrf.value };
    const reply = await fetch(`${form.action}?${query}`, { method: "PUT", body: file, headers });
    if (reply.ok) return location.assign(reply.url);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    show(page.querySelector(".notice") ?? saying(`The server answered ${reply.status}. Try again.`));
  }

  // Enter would press the form's first button, whichever section it is typed in.
  form.addEventListener("keydown", (event) => {
    const button = event.target.closest("section")?.querySelector("button[formaction]");
    if (event.key !== "Enter" || !button || !event.target.matches("input")) return;
    event.preventDefault();
    form.requestSubmit(button);
  });

  form.addEventListener("submit", async (event) => {
    const chooser = form.querySelector("[type=file]");
    if (!chooser.files.length || event.submitter?.hasAttribute("formaction")) return;
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    await upload(chooser.files[0]).catch(() => show(saying("The file could not be sent. Choose it again.")));
    form.ariaBusy = "false";
    chooser.value = ""; // A browser can't send a file again once it has been corrected.
  });
})();
