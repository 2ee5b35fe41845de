// Putting things on the screen without losing someone's place.

import { linkActions } from "./markup.js";

export const find = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const isRoomy = () => matchMedia("(min-width: 760px)").matches;

let fading;

// On a phone the desk is at the foot of the screen, and says it there instead, so that nothing is covered.
export function toast(message) {
  const desk = !isRoomy() && !find("#dialog").open && find("#told")?.parentElement.getBoundingClientRect();
  const place = find(desk && desk.top > 0 ? "#told" : "#toast");
  untell();
  place.textContent = message;
  linkActions(place);
  if (place.id === "told") place.parentElement.scrollTop = 0;
  else fading = setTimeout(untell, Math.max(5000, 60 * message.length));
}

export function untell() {
  clearTimeout(fading);
  for (const each of all("#toast, #told")) each.replaceChildren();
}

// Something with no id is found again by its place among its kind.
export function keepingFocus(region, change) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  const entry = focused?.closest("[data-entry]")?.dataset.entry;
  const kin = `${entry ? `[data-entry="${entry}"] ` : ""}${focused?.tagName}`;
  const place = focused ? all(kin, region).indexOf(focused) : -1;
  change();
  if (focused && !focused.isConnected) {
    (document.getElementById(focused.id) ?? all(kin, region)[place] ?? find("[name=reason]", region) ?? find("#main")).focus({ preventScroll: true });
  }
}

// What is open, folded or half typed in a region stays so in the one that is to replace it.
export function keepFolds(region, fresh) {
  const folds = new Map(all("details[id]", region).map((each) => [each.id, each.open]));
  for (const each of all("details[id]", fresh)) each.open = folds.get(each.id) ?? each.open;
  for (const field of all(".ask input", fresh)) field.value = document.getElementById(field.id)?.value ?? "";
}

// Of answers that overlap, only the one asked for last is shown.
export function latestOnly() {
  let asked = 0;
  return async (asking, show, fail) => {
    const mine = ++asked;
    try {
      const answer = await asking;
      if (mine === asked) show(answer);
    } catch (refusal) {
      if (mine === asked) fail(refusal);
    }
  };
}

export function afterPause(work, milliseconds = 150) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}

// A form's controls as the options of a command. A character goes by reference, since their name may have changed.
export function optionsOf(form) {
  const options = {};
  for (const control of all("[data-option]", form)) {
    if (control.closest(".toggle:not(:has(input:checked))")) continue;
    const { option, shape, key } = control.dataset;
    const value = (control.selectedOptions?.[0] ?? control).dataset.ref ?? control.value.trim();
    if (control.type === "checkbox" ? !control.checked : !value) continue;
    if (shape === "flag") options[option] = true;
    else if (shape === "many") (options[option] ??= []).push(value);
    else if (shape === "one") options[option] = control.type === "number" || "numeric" in control.dataset ? Number(value) : value;
    else if (option === "die" && isTotal(value, control.title)) options.total = { ...options.total, [key]: value };
    else options[option] = { ...options[option], ...(key ? { [key]: value } : pairsIn(value)) };
  }
  return options;
}

// One number in a field for several dice of one size is their sum. Two d20s are never added.
const isTotal = (typed, dice) => /^\d+$/.test(typed) && /^(?!1d)\d+d(?!20$)\d+$/.test(dice);

function pairsIn(text) {
  const pairs = text.split(/,|(?<=\d)\s+/).filter((pair) => pair.trim());
  return Object.fromEntries(pairs.map((pair) => pair.trim().match(/^(.*?)[\s=]*([+-]?\d*)$/).slice(1)));
}

// What was changed in a form, and what was emptied.
export function differences(was, now) {
  const options = {};
  const unset = [];
  for (const name of Object.keys({ ...was, ...now })) {
    if ((was[name] ?? now[name]).constructor === Object) {
      const inner = differences(was[name] ?? {}, now[name] ?? {});
      if (Object.keys(inner.options).length) options[name] = inner.options;
      if (name !== "die" && name !== "total") unset.push(...inner.unset);
    } else if (!(name in now)) unset.push(name);
    else if (JSON.stringify(was[name]) !== JSON.stringify(now[name])) options[name] = now[name];
  }
  return { options, unset };
}
