// The sheet's form. It sends all that it holds, and the server works out what was changed.

import { go, goTo, markSaved, markUnsaved } from "./navigation.js";
import { all, find, optionsOf, toast } from "./screen.js";
import { ask, page } from "./server.js";

// A list always ends in an empty row.
export function onSheetInput({ target }) {
  markUnsaved(target.form);
  if (target.id === "item-type") for (const each of all("[data-item]")) each.hidden = each.dataset.item !== target.value;
  if (target.matches("#item-type, [name=item]")) find("[data-item]:not([hidden])").scrollIntoView({ block: "nearest" });
  if (target.name !== "title") return;
  const row = target.closest("[data-kind]");
  find("[name=level]", row).required = Boolean(target.value.trim());
  if (row.nextElementSibling) return;
  const next = row.parentElement.appendChild(row.cloneNode(true));
  for (const input of all("input", next)) Object.assign(input, input.type === "checkbox" ? { checked: false } : { value: "", required: false });
}

// "Sabre +6" may be typed whole, as it is written on paper.
document.addEventListener("change", ({ target }) => {
  const [, title, level] = (target.matches("#sheet [name=title]") && target.value.match(/^(.*\S)\s+([+-]\d+)\s*$/)) || [];
  if (title) [target.value, target.nextElementSibling.value] = [title, Number(level)];
});

const rowOf = (row) => ({
  kind: row.dataset.kind,
  was: row.dataset.was,
  name: find("[name=title]", row).value.trim(),
  value: Number(find("[name=level]", row).value),
  usual: all("[name=use]:checked", row).map((box) => box.value),
});

const asText = (pairs = {}) => Object.fromEntries(Object.entries(pairs).map(([key, value]) => [key, String(value)]));

export async function saveSheet(form, button) {
  const { name, side, hidden, count, weapon, defend, item } = Object.fromEntries(new FormData(form));
  const type = find("#item-type");
  const figures = asText(optionsOf(find("[data-item]:not([hidden])")).item_values);
  const written = {
    ...{ name, side, weapon, defend, item: item.trim(), hidden: Boolean(hidden), count: count > 1 ? Number(count) : null },
    values: asText(optionsOf(form).values),
    rows: all("[data-kind]", form).map(rowOf).filter((row) => row.name),
    item_values: type.selectedIndex ? { ...figures, type: type.value } : figures,
  };
  const { who, revision, then } = form.dataset;
  const { actions } = await ask(page("sheet"), { who: who || null, revision: Number(revision), written });
  markSaved(form);
  const done = actions.length ? `${who ? "Saved" : "Added"} ${name}.` : "Nothing was changed.";
  toast([done, ...actions.flatMap((action) => action.notices.map((notice) => notice.text))].join(" "));
  if (button?.value === "another") return go(location.search, form);
  const [first] = actions.flatMap((action) => action.events).filter((event) => event.type === "CharacterAdded");
  return goTo(then, then === "characters" ? { who: who || first.character } : {}, form);
}
