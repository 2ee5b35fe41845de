// The desk: the moves of whoever acts, and the form of the one in hand, whose targets are chosen on the board.

import * as board from "./board.js";
import { asked, redrawRegions } from "./navigation.js";
import { oneAtATime } from "./pacing.js";
import { afterPause, all, find, isRoomy, keepingFocus, latestOnly, optionsOf, toast, untell } from "./screen.js";
import { api, ask, page, part } from "./server.js";

const [latestForm, latestDice] = [latestOnly(), latestOnly()];
const MOST_REMEMBERED = 150;

// What is open: its `verb`, the `move` (as `written` on its button) and the `ref` of its actor, those of whoever is
// `aimed` at, whether it has been `touched`, and a promise that it is `drawn`.
let open = null;
let actorShown = null;
let pointedAt = null;
let oddsAsked = 0;

const current = () => find("#form form");
const hand = () => find("#hand > div")?.dataset ?? {};
const isChanged = () => find("#form .toggle input:checked") || all("#form .choosing > [data-option=level]").some((menu) => menu.value);
const isGroup = ({ targets, spreads }) => targets === "many" || targets === "any" || Boolean(spreads && isChanged());
// How many darts or rays the move in hand has to share out, at the level that is chosen.
const shots = () => open.move.shots?.[find("#form .choosing > [data-menu]")?.value ?? ""] ?? open.move.shots?.[""];

// The hand

// A move that is no longer offered is put down, unless its actor is still the one at the desk.
function followHand() {
  find("#hand")?.removeAttribute("inert");
  if (open?.move && !buttonOf(open) && (open.verb === "respond" || hand().actor !== actorShown)) putDown();
  actorShown = hand().actor;
  showState();
}

async function actAs(actor) {
  asked.set("actor", actor);
  if (hand().turn) asked.set("during", hand().turn);
  else asked.delete("during");
  await redrawRegions().catch(({ code, message }) => code !== "unreachable" && toast(message));
  followHand();
}

function buttonOf({ ref, written }) {
  return all("#hand [data-do=move]").find(({ dataset }) => dataset.ref === ref && dataset.move === written);
}

function showState() {
  const pressed = open?.move && buttonOf(open);
  for (const button of all("#hand [data-do=move]")) button.setAttribute("aria-pressed", button === pressed);
  if (find("#further")) find("#further").value = open && !open.move && find(`#further [value=${open.verb}]`) ? open.verb : "";
  board.showAimed(open?.aimed, Boolean(open?.move?.shots));
  if (open?.aimed && find("#send")) {
    find("#send").hidden = !open.aimed.length && open.move.targets !== "any";
    find("#send span").textContent = `${open.move.aimed_at ? ":" : " on"} ${aimedAt()}`;
  }
}

// Shots that were not given out go round those who were chosen, as the rules would send them.
function aimedAt() {
  const sent = shots() && open.aimed.length ? Array.from({ length: shots() }, (_, shot) => open.aimed[shot % open.aimed.length]) : open.aimed;
  const named = [...new Set(sent)].map((ref) => board.nameOf(ref) + (shots() ? ` ×${sent.filter((each) => each === ref).length}` : ""));
  return named.length > (shots() ? 3 : 2) ? `${named.length} targets` : named.join(" and ") || "nobody";
}

// Forms

const memory = () => `ticked:${find("#view").dataset.campaign}`;
const remembered = () => JSON.parse(localStorage[memory()] ?? "{}");

function remember(form) {
  const ticked = all("[data-memory]", form).map((group) => [group.dataset.memory, all(":checked", group).map((box) => box.value)]);
  const older = Object.entries(remembered()).filter(([name]) => !ticked.some(([fresh]) => fresh === name));
  if (ticked.length) localStorage[memory()] = JSON.stringify(Object.fromEntries([...older, ...ticked].slice(-MOST_REMEMBERED)));
}

const formFor = (options, changed) => part(page("form"), { verb: open.verb, move: open.move, options, changed, remembered: remembered() });

function draw(options, changed) {
  const show = (form) => {
    const region = find("#form");
    if (!region || !open) return;
    const opened = current()?.dataset.verb === open.verb ? all("details[open]", region).map((each) => each.id) : [];
    keepingFocus(region, () => {
      region.replaceChildren(form);
      for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    });
    region.inert = false;
    showState();
    updateOdds();
  };
  return (open.drawn = latestForm(formFor(options, changed), show, (refusal) => (putDown(), toast(refusal.message))));
}

// Until the new form has come, the old one cannot be sent in its place.
async function take(wanted, options, focus) {
  const taken = (open = wanted);
  board.closePerson(false);
  if (!isRoomy()) untell();
  for (const prompt of all("#reactions .prompt")) prompt.classList.add("passed-over");
  find("#form").inert = true;
  showState();
  await draw(options);
  if (open !== taken) return;
  if (isRoomy()) for (const each of all("#hand [aria-pressed=true], #form")) each.scrollIntoView({ block: "nearest" });
  else find("#desk").scrollTop = 0;
  const fields = all(".fields :is(input:not([type=hidden]), select)", current()).filter((each) => each.checkVisibility());
  const first = open.move ? fields.find((each) => each.required && !each.value) : fields[0];
  if (!focus || open.aimed) return;
  (first ?? find("#send"))?.focus({ preventScroll: true });
  first?.select?.();
}

const openForm = (verb, options = {}, focus = true) => take({ verb, touched: Object.keys(options).length > 0 }, options, focus);

function takeMove({ ref, move: written }, button) {
  if (open?.move && buttonOf(open) === button) return putDown();
  const move = JSON.parse(written);
  const aimed = move.targets === "none" ? null : board.refsWith(move.aimed_at);
  return take({ verb: move.verb, move, written, ref, aimed, touched: true }, { actor: ref }, true);
}

function putDown() {
  open = null;
  if (find("#form")?.contains(document.activeElement)) find("#main").focus({ preventScroll: true });
  find("#form")?.replaceChildren();
  showState();
}

// What the form says, with what follows from each target: a player is waited for, and anyone else defends at once.
function chosen(targets = open.aimed) {
  const options = optionsOf(current());
  if (!targets?.length) return open.move?.options?.target ? { ...options, target: open.move.options.target } : options;
  const against = JSON.parse(current().dataset.against)[targets[0]];
  const asking = find("#asking")?.value;
  const waits = asking === "always" || (asking === "" && against?.waits);
  return { ...options, ...(waits ? { wait: true } : against?.options), target: isGroup(open.move) ? targets : targets[0] };
}

// The server works on few odds for one person at a time, so only the latest choice is asked about next.
const fetchOdds = oneAtATime(async (isLatest) => {
  const region = find("#odds");
  if (!open || !region || find("#form").inert) return;
  const isPointed = pointedAt && open.aimed && !isGroup(open.move) && pointedAt !== open.ref;
  const { describe, ...options } = chosen(isPointed ? [pointedAt] : open.aimed);
  const { name, defence } = JSON.parse(current().dataset.against)[options.target] ?? {};
  const says = options.wait ? "will be asked to respond" : defence ? `defends with ${defence}` : defence === "" && "defends with nothing";
  find("#defence").textContent = says && name ? `${name} ${says}.` : "";
  const isWhole = current().checkValidity() && (!open.aimed || options.target);
  const mine = oddsAsked;
  const odds = isWhole ? await part(page("odds"), { verb: open.verb, options }).catch(() => "") : "";
  if (!isLatest() || mine !== oddsAsked) return;
  region.replaceChildren(odds);
  region.ariaBusy = null;
});
const fetchOddsSoon = afterPause(fetchOdds);

// The old odds are hidden at once, and keep their room so that nothing jumps.
function updateOdds() {
  oddsAsked += 1;
  find("#odds")?.setAttribute("aria-busy", "true");
  fetchOddsSoon();
}

// Advantage, a higher slot, a chosen feature or the target changes which dice are wanted. Says whether it has.
async function redrawDice() {
  if (!open || !find("#act-dice[open]")) return false;
  const [form, { die, total, ...options }] = [current(), chosen()];
  const wanted = (fields) => all("input", fields).map((input) => input.id + input.title).join();
  let hasChanged = false;
  const show = (fresh) => {
    const [region, fields] = [find("#act-dice .fields", form), find("#act-dice .fields", fresh)];
    if (!region || !fields || wanted(region) === wanted(fields)) return;
    for (const input of all("input", fields)) input.value = document.getElementById(input.id)?.value ?? "";
    keepingFocus(region, () => region.replaceChildren(...fields.childNodes));
    hasChanged = true;
  };
  await latestDice(formFor(options), show, () => {});
  return hasChanged;
}
// A target that is being chosen has them redrawn itself, and must be the one to learn that they changed.
const countDice = afterPause(() => open?.isChoosing || redrawDice());

export function onDeskInput({ target }) {
  if (target.id === "actor") return actAs(target.value);
  if (target.id === "further") return target.value ? openForm(target.value, {}, false) : putDown();
  if (!open || !current()?.contains(target)) return null;
  open.touched = true;
  // A redrawing that is on its way would wipe out what has just been typed.
  latestForm(null, () => {});
  if ("leads" in target.dataset) return draw(optionsOf(current()), target.dataset.option);
  if (open.aimed && shots()) open.aimed.splice(shots());
  showState();
  if (target.dataset.option !== "die") countDice();
  return updateOdds();
}

// Playing

// What came of it, less what the board shows by itself and, where there is much to say, less the working.
// If not all of it fits, what befell `who` comes first.
function tell({ action, verb, status, events, total, notices }, revision, who) {
  document.dispatchEvent(new CustomEvent("played", { detail: { action, revision } }));
  const apartFrom = (types, among) => among.filter((event) => !types.test(event.type));
  const news = total === null ? apartFrom(verb === "start" ? /^(Roll|FightJoined)/ : /^(Roll|ExchangeAnswered|Turn|Round)/, events) : events;
  const brief = news.length > 3 ? apartFrom(/^(Check|Counter)|MoveUsed/, news) : news;
  if (brief.length > 4) brief.sort((one, other) => (other.character === who) - (one.character === who));
  const told = status === "waiting" ? [] : ([brief, news].find((each) => each.length) ?? (verb === "next" ? [] : events)).map((event) => event.text);
  toast([...told.slice(0, 4), ...(told.length > 4 ? ["…"] : []), ...notices.map((notice) => notice.text)].join(" · "));
}

export async function act(verb, options = {}) {
  // The last actor's moves must not be played for the next.
  if (verb === "next") find("#hand").inert = true;
  try {
    const played = await ask(api(`actions/${verb}`), { ...options, ask_later: true });
    tell(played, played.revision);
    if (played.status === "waiting") find("#hand")?.removeAttribute("inert");
    board.closePerson();
    find("#story")?.scrollTo(0, 0);
    if (verb === "next" && open?.verb === "attack" && !open.move) openForm("attack", {}, false);
  } catch (refusal) {
    find("#hand")?.removeAttribute("inert");
    throw refusal;
  }
}

async function sendAction(form) {
  const [{ verb }, sent] = [form.dataset, open];
  if (form !== current()) return act(verb, optionsOf(form));
  const unchosen = all("[data-needed]", form).find((group) => !find(":checked", group));
  if (unchosen) throw new Error(`Choose at least one under “${unchosen.dataset.needed}”.`);
  if (open.aimed?.length === 0 && open.move.targets !== "any") throw new Error("Choose a target on the board.");
  await act(verb, chosen());
  remember(form);
  if (open !== sent) return null;
  return ["add", "equip"].includes(verb) ? openForm(verb, { target: optionsOf(form).target }) : putDown();
}

async function pick({ ref }, button) {
  const aiming = open;
  if (!aiming?.aimed) return board.openPerson(button);
  const isMany = isGroup(aiming.move);
  if (current()?.ariaBusy && !find("#form").inert) return null;
  const others = aiming.aimed.filter((each) => each !== ref);
  const isFull = aiming.aimed.length >= shots();
  const isUnchosen = others.length < aiming.aimed.length && (isFull || !shots());
  aiming.aimed = !isMany ? [ref] : isUnchosen ? others : [...aiming.aimed.slice(isFull ? 1 : 0), ref];
  aiming.isChoosing = true;
  showState();
  await aiming.drawn;
  if (open !== aiming) return null;
  updateOdds();
  // Someone who has typed dice is first shown the others that this target calls for.
  const hasTyped = all("#act-dice input").some((input) => input.value);
  const wantsOthers = (await redrawDice()) && hasTyped;
  aiming.isChoosing = false;
  if (open !== aiming) return null;
  if (!isMany && !wantsOthers) return current().requestSubmit();
  return button.matches(":focus-visible") ? null : find("#send").focus({ preventScroll: true });
}

async function react({ dataset: { actor, move, to }, level }) {
  const { answered, revision } = await ask(api("react"), { actor, move, to, ...(level?.value && { level: Number(level.value) }) });
  tell(answered, revision, actor);
}

async function supply({ dataset: { action, only, roller }, dice }, button) {
  const given = button?.name === "roll" ? { roll: true } : { dice: dice.value };
  const { answered, revision } = await ask(api("supply"), { ref: action, only, ...given });
  dice.value = "";
  return answered ? tell(answered, revision, roller) : toast("Your roll has gone to the GM.");
}

function heal(_, { form }) {
  const { target, amount } = optionsOf(form);
  return form.reportValidity() && act("heal", { target, amount });
}

function tag({ status }, button) {
  const { target, rounds } = optionsOf(button.form);
  return act("status", { target, status, ...(button.getAttribute("aria-pressed") === "true" ? { remove: true } : { rounds }) });
}

// A button takes no press until its work is done. One that only chooses must take every press, however slow the server.
const unawaited = (choose) => (dataset, button) => void choose(dataset, button);

export const CLICKS = {
  act: ({ verb, options }) => act(verb, JSON.parse(options ?? "{}")),
  actAs: async ({ who }) => (board.closePerson(), await actAs(who), find("#hand .moves button")?.focus()),
  form: ({ verb, options }) => openForm(verb, JSON.parse(options ?? "{}")),
  fullForm: () => openForm(open.verb, { ...chosen(), wait: undefined }),
  heal,
  move: unawaited(takeMove),
  pick: unawaited(pick),
  putAway: () => board.closePerson(),
  putDown,
  tag,
  toDesk: () => (putDown(), find("#desk .prompt button")?.focus()),
};

export const SUBMISSIONS = { action: sendAction, react, supply };

// Keeping up

export function openDesk() {
  [open, actorShown] = [null, hand().actor];
  board.closePerson(false);
  board.followTurn();
  if (find("#desk[data-first]")) openForm(find("#desk").dataset.first, {}, false);
}

export function startAfresh() {
  find("#line")?.form.reset();
  board.closePerson();
  putDown();
}

// A form that nobody has begun follows the story. One that is begun is left alone, but for its odds.
export function followStory() {
  board.followTurn();
  followHand();
  if (open && !open.touched && !["add", "equip"].includes(open.verb) && !find("#form").inert) draw({});
  else updateOdds();
}

// A digit takes up a move and a letter is a person. Only Enter plays.
export function onKey(event) {
  const { key } = event;
  const move = /^[1-9]$/.test(key) && find(`#hand:not([inert]) [aria-keyshortcuts="${key}"]`);
  const person = board.pickOf(key);
  if (board.keptForCard(key)) return event.preventDefault();
  if (!move && !person) return null;
  event.preventDefault();
  if (move) return find("#main").focus({ preventScroll: true }), takeMove(move.dataset, move);
  if (open?.aimed && !isGroup(open.move)) return person.focus();
  person.scrollIntoView({ block: "nearest" });
  return pick(person.dataset, person);
}

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || find("#dialog").open || !find("#board")) return;
  if (find("#person").hidden) putDown();
  else board.closePerson();
});

document.addEventListener("toggle", ({ target }) => target.id === "act-dice" && countDice(), { capture: true });

for (const type of ["mouseover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const ref = target.closest?.("#board .pick")?.dataset.ref;
    if (ref && ref !== pointedAt) updateOdds();
    pointedAt = ref ?? pointedAt;
  });
}

// "none" stands alone among abilities, and is what is left when the last is unticked.
function keepNoneApart({ target }) {
  const boxes = target.type === "checkbox" ? all("input", target.closest(".chips") ?? target) : [];
  const none = boxes.find((box) => box.value === "none");
  if (!none) return;
  if (target === none && none.checked) for (const box of boxes) box.checked = box === none;
  else none.checked = !boxes.some((box) => box !== none && box.checked);
}

document.addEventListener("input", keepNoneApart, { capture: true });
