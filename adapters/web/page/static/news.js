// News: each item is announced once, and stays until it is dismissed.

import { all, find, isRoomy, toast, untell } from "./screen.js";

const KEPT = 50;
const shelf = () => `read:${find("#view").dataset.campaign}`;
const dismissed = () => JSON.parse(localStorage[shelf()] ?? "[]");
let known = new Set();
let played = null;

document.addEventListener("played", ({ detail }) => (played = String(detail.action)));

function isInView(item) {
  const { left, top, bottom } = item.getBoundingClientRect();
  return [top + 8, bottom - 8].every((y) => item.contains(document.elementFromPoint(left + 20, y)));
}

export function announce() {
  for (const item of all("[data-news]")) item.hidden = dismissed().includes(item.dataset.news);
  const items = all("[data-news]:not([hidden])");
  const fresh = items.filter((item) => !known.has(item.dataset.news));
  known = new Set(items.map((item) => item.dataset.news));
  const call = find("#calls > a, .prompt[data-news]") ? "● Your move · " : find("[data-news^=dispute]") ? "● A dispute · " : "";
  document.title = `${call}${find("#view").dataset.title} · Mulligan`;
  // At the Table the round's bar and the desk make the calls. A prompt says what it answers, and so does one's own toast.
  const isTold = ({ dataset }) => find(`.prompt[data-about="${dataset.about}"]`) || dataset.about === played;
  const isShown = (item) => isInView(item) || (find("#desk") && (item.matches("#calls > a") || isTold(item)));
  const unseen = fresh.filter((item) => !isShown(item) && !item.matches(".outcome ~ .outcome")).slice(0, 2);
  if (!isRoomy() && fresh.some((item) => item.matches("#desk .prompt"))) untell();
  if (unseen.length) toast(unseen.map((item) => (find(".gist", item) ?? item.firstElementChild).textContent.trim()).join(" · "));
  played = null;
  if (fresh.some((item) => item.matches("#calls > a, .prompt")) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
}

export function read({ key }) {
  localStorage[shelf()] = JSON.stringify([...dismissed(), key].slice(-KEPT));
  announce();
  find("#main").focus({ preventScroll: true });
}
