// Words each mistake with the label of its field, and marks that field. A control stands for the
// request's field of its own name, or for the one in its data-field. A refusal of a name belongs to
// the control in which that name was typed.
"use strict";

function labelMistakes(part) {
  const scope = part.closest("form") ?? document;
  for (const control of scope.querySelectorAll("[data-mistaken]")) control.ariaInvalid = null;
  const fieldOf = (control) => control.dataset.field ?? control.name;
  const labelled = [...scope.querySelectorAll("input, select, textarea")].filter((each) => each.labels?.length);
  for (const refusal of part.querySelectorAll("[data-culprit]:empty")) {
    const control = labelled.find((each) => each.value.split(/[\s,=]+/).includes(refusal.dataset.culprit));
    if (!control) continue;
    refusal.append(document.createElement("b"), ": ");
    refusal.firstChild.dataset.path = fieldOf(control);
  }
  for (const mistake of part.querySelectorAll("[data-path]")) {
    const { path } = mistake.dataset;
    const owners = labelled.filter((each) => `${path}.`.startsWith(`${fieldOf(each)}.`));
    const [control] = owners.sort((a, b) => fieldOf(b).length - fieldOf(a).length);
    const [label] = control?.labels ?? [];
    const rest = path.slice(control ? fieldOf(control).length : 0).replace(/\.submission_id$/, "");
    const words = rest.split(/\.(\d+)(?=\.|$)/).map((text, n) => (n % 2 ? `item ${+text + 1}` : text.replace(/^\./, "")));
    mistake.textContent = [(label?.querySelector("span") ?? label)?.textContent.trim(), ...words].filter(Boolean).join(", ");
    if (control) [control.ariaInvalid, control.dataset.mistaken] = ["true", ""];
  }
}

labelMistakes(document.body);
