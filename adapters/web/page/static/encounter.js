// Making up an encounter. The line-up is kept for this tab until it is brought on, and its forecast follows it.

import { goTo } from "./navigation.js";
import { oneAtATime } from "./pacing.js";
import { afterPause, all, find, latestOnly, toast } from "./screen.js";
import { ask, page, part } from "./server.js";

const searching = latestOnly();
const place = () => `encounter:${find("#view").dataset.campaign}`;
const EMPTY = { newcomers: [], ticked: {}, name: "", hidden: false, reveal: false };
const SETTLING_MS = 1000;
let kept;
let sentWith = null;

const boxes = () => all("#line-up [name=present]");

function lineUp() {
  const { ticked, ...chosen } = kept;
  return { ...chosen, present: boxes().filter((box) => box.checked).map((box) => box.dataset.ref) };
}

function keep(changes = {}) {
  kept = { ...kept, ...changes };
  sessionStorage[place()] = JSON.stringify(kept);
}

function row({ entry, count, side }) {
  const item = find("#newcomer").content.cloneNode(true);
  find(".name", item).textContent = entry;
  Object.assign(find("select", item), { value: side, ariaLabel: `${entry}'s side` }).value ||= "foes";
  Object.assign(find("input", item), { value: count, ariaLabel: `How many of ${entry}` });
  find("button", item).ariaLabel = `Leave out ${entry}`;
  return item;
}

function redraw(changes) {
  keep(changes);
  find("#newcomers").replaceChildren(...kept.newcomers.map(row));
  foresee();
}

export function showEncounter(fresh) {
  if (!find("#line-up")) return;
  if (fresh) kept = { ...EMPTY, ...JSON.parse(sessionStorage[place()] ?? "{}") };
  for (const box of boxes()) if (!box.disabled && Object.hasOwn(kept.ticked, box.dataset.ref)) box.checked = kept.ticked[box.dataset.ref];
  for (const name of ["name", "hidden", "reveal"]) {
    for (const control of all(`#line-up [name=${name}]`)) control[name === "name" ? "value" : "checked"] = kept[name];
  }
  // They have arrived, though the answer that said so was lost.
  if (sentWith !== null && boxes().length > sentWith) broughtOn();
  else if (fresh) redraw();
  else foresee();
  if (fresh && find("#words")) search();
}

function broughtOn(changes = { newcomers: [] }) {
  sentWith = null;
  redraw(changes);
}

const entriesFor = (words) => part(page(`bestiary?${new URLSearchParams({ words })}`));

function search() {
  const show = (found) => find("#entries")?.replaceChildren(found);
  searching(entriesFor(find("#words").value), show, (refusal) => toast(refusal.message));
}

const searchSoon = afterPause(() => find("#words") && search());

function add(entry) {
  const known = kept.newcomers.find((each) => each.entry === entry);
  if (known) known.count += 1;
  else kept.newcomers = [...kept.newcomers, { entry, count: 1, side: "foes" }];
  redraw();
  toast(`${entry} × ${known?.count ?? 1} in the line-up`);
}

// Each click is one more, however quickly they come, so this is not among the clicks that are taken only once.
addEventListener("click", ({ target }) => target.dataset?.newcomer && add(target.dataset.newcomer), { capture: true });

const forecast = oneAtATime(async (isLatest) => {
  const region = find("#forecast");
  if (!region) return;
  const sides = [...boxes().filter((box) => box.checked).map((box) => box.dataset.side), ...kept.newcomers.map((each) => each.side)];
  find("#one-sided").hidden = new Set(sides).size > 1;
  const failed = ({ message }) => Object.assign(document.createElement("p"), { className: "problem", textContent: message });
  const isWanted = () => isLatest() && region.isConnected;
  const show = async (rough) => {
    const answer = await part(page("forecast"), { line_up: lineUp(), rough });
    if (isWanted()) region.replaceChildren(answer);
  };
  try {
    if (!find("#one-sided").hidden) return region.replaceChildren();
    await show(true);
    // The full forecast cannot be stopped, and the next would wait for it, so it waits for the line-up to settle.
    if (isWanted()) await new Promise((resume) => setTimeout(resume, SETTLING_MS));
    if (isWanted()) await show(false);
  } catch (refusal) {
    if (isWanted()) region.replaceChildren(failed(refusal));
  } finally {
    if (isLatest()) region.ariaBusy = null;
  }
});

function foresee() {
  find("#forecast").ariaBusy = "true";
  forecast();
}

export function onEncounterInput({ target }) {
  if (target.id === "words") return searchSoon();
  const { name, value, checked } = target;
  if (name === "present") keep({ ticked: { ...kept.ticked, [target.dataset.ref]: checked } });
  else if (name === "count" || name === "side") {
    if (!target.validity.valid) return null;
    kept.newcomers[all("#newcomers li").indexOf(target.closest("li"))][name] = name === "count" ? Number(value) : value;
    keep();
  } else return keep({ [name]: target.type === "checkbox" ? checked : value });
  return foresee();
}

export const CLICKS = {
  dropNewcomer: (_, button) => {
    redraw({ newcomers: kept.newcomers.toSpliced(all("#newcomers li").indexOf(button.closest("li")), 1) });
    (find("#newcomers button") ?? find("#words")).focus({ preventScroll: true });
  },
};

export const SUBMISSIONS = {
  // The list on the screen may still be that of earlier words, and the next name may be typed before this one is found.
  addFirst: ({ words }) => {
    const wanted = words.value.trim();
    const addFrom = (found) => {
      const first = find("[data-newcomer]", found);
      if (words.isConnected) first ? add(first.dataset.newcomer) : toast(`Nothing fits “${wanted}”.`);
    };
    words.select();
    if (wanted) entriesFor(wanted).then(addFrom, (refusal) => toast(refusal.message));
  },
  encounter: async (form, button) => {
    const fighting = button.value !== "later";
    sentWith = boxes().length;
    const { actions } = await ask(page("encounter"), { line_up: lineUp(), fighting });
    if (!actions.length) throw new Error("Choose who is to come first.");
    if (!form.isConnected) return null;
    broughtOn(fighting ? EMPTY : undefined);
    return fighting ? goTo("table", {}, form) : toast("They are in the campaign. One Undo takes it back.");
  },
};

// Enter in a count is no reason to start the fight.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("#line-up input:not([name=name])")) event.preventDefault();
});
