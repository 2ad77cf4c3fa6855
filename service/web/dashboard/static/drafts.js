// Keeps what was typed into a form marked data-draft, for as long as its tab is open. It comes back
// after Back, Forward or a login. Passwords and tokens are never kept.
"use strict";

(() => {
  // Back can't return to the answer to a POST, so that takes the address of its form.
  const { postedFrom } = document.body.dataset;
  if (postedFrom) history.replaceState(null, "", postedFrom);

  const form = document.querySelector("form[data-draft]");
  if (!form) return;
  const key = JSON.stringify([document.body.dataset.user, location.pathname, location.search]);
  const isKept = ({ name, type }) => name && !["password", "file"].includes(type) && !["csrf", "nonce"].includes(name);
  const fields = [...form.querySelectorAll("input, select, textarea")].filter(isKept);
  const property = (field) => (field.type === "checkbox" ? "checked" : "value");

  // A sweep's token is typed as a line of `set`, and a gate's secret among its settings.
  const SECRETS = /^.*(hf_token|hosted_key|\bhf_[a-z0-9]{16}).*\n?|whsec_[\w+/=-]*|(?<=secret["']?\s*:\s*["']?)[^\s"',}]+/gim;
  const withoutTokens = (value) => value.replace?.(SECRETS, "") ?? value;

  function keep() {
    const typed = fields.map((field) => [field.name, withoutTokens(field[property(field)])]);
    sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(typed)));
  }

  function restore() {
    const draft = JSON.parse(sessionStorage.getItem(key)) ?? {};
    for (const field of fields) field[property(field)] = draft[field.name] ?? field[property(field)];
  }

  const afterLogin = URL.parse(document.referrer)?.pathname.endsWith("/login");
  if (afterLogin || performance.getEntriesByType("navigation")[0]?.type === "back_forward") restore();
  else keep();
  form.addEventListener("input", keep);
})();
