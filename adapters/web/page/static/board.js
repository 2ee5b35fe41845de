// The board: keeping the turn in view, showing who is aimed at, and the card that opens on a person.

import { all, find, isRoomy, latestOnly, toast } from "./screen.js";
import { page, part } from "./server.js";

const fetching = latestOnly();
let turnShown = null;
let opener = null;
let typedAhead = null;

export const pickOf = (key) => all("#board .pick").find((each) => each.getAttribute("aria-keyshortcuts") === key);

export const nameOf = (ref) => find(`#board .pick[data-ref="${ref}"]`)?.dataset.who ?? "someone who has left";

export const refsWith = (status) => [...new Set(all("#board .pick").filter(({ dataset }) => JSON.parse(dataset.statuses).includes(status)).map(({ dataset }) => dataset.ref))];

// `aimed` is null unless targets are being chosen. Someone is in it once for each dart or ray that they get.
export function showAimed(aimed, isShared) {
  find("#board")?.classList.toggle("aiming", Boolean(aimed));
  find("#board")?.classList.toggle("sharing", isShared);
  for (const pick of all("#board .pick")) {
    if (aimed) pick.setAttribute("aria-pressed", aimed.includes(pick.dataset.ref));
    else pick.removeAttribute("aria-pressed");
    const shots = aimed?.filter((ref) => ref === pick.dataset.ref).length;
    pick.dataset.shots = shots > 1 ? `×${shots}` : "";
  }
}

// Someone who has scrolled down to read the log is left there.
export function followTurn() {
  const row = find("#board [aria-current]");
  const turn = row && `${find("#turns h2").textContent} ${find(".pick", row).id}`;
  if (row && turn !== turnShown && find("#board").getBoundingClientRect().bottom > innerHeight / 3) {
    row.scrollIntoView({ block: "nearest" });
  }
  turnShown = turn;
}

export async function openPerson(pick) {
  const { id, dataset } = pick;
  if (opener === id) return closePerson();
  const show = (content) => {
    const [card, amount] = [find("#person"), find("#amount", content)];
    if (!card) return;
    card.replaceChildren(content);
    card.hidden = false;
    opener = id;
    markOpener();
    place(card, document.getElementById(id) ?? pick);
    if (amount) amount.value = typedAhead ?? "";
    ((isRoomy() && amount) || find("button", card)).focus({ preventScroll: true });
  };
  typedAhead = "";
  await fetching(part(page(`person?${new URLSearchParams({ who: dataset.ref })}`)), show, ({ message }) => toast(message));
  typedAhead = null;
}

// Digits that are typed before the card has come belong to its amount.
export function keptForCard(key) {
  if (typedAhead === null || !/^[\dd+-]$/.test(key)) return false;
  typedAhead += key;
  return true;
}

// Beside the board, which stays in sight.
function place(card, pick) {
  const row = pick.closest("li").getBoundingClientRect();
  card.style.setProperty("--top", `${Math.max(Math.min(row.top - 4, innerHeight - card.offsetHeight - 12), 8)}px`);
  card.style.setProperty("--left", `${find("#board").getBoundingClientRect().right + 4}px`);
}

export function closePerson(refocus = true) {
  const card = find("#person");
  if (card && !card.hidden) {
    if (refocus) document.getElementById(opener)?.focus({ preventScroll: true });
    card.hidden = true;
  }
  opener = null;
  markOpener();
}

function markOpener() {
  for (const pick of all("#board .pick")) pick.setAttribute("aria-expanded", pick.id === opener);
}

document.addEventListener("click", ({ target }) => target.isConnected && !target.closest("#person, .pick") && closePerson(false));
document.addEventListener("focusin", ({ target }) => !target.closest("#person, .pick, #main:focus") && closePerson(false));
