// The dialog in which the past is changed: a correction, its preview, and the word that confirms it.

import { afterPause, all, differences, find, isRoomy, keepFolds, keepingFocus, latestOnly, optionsOf, toast } from "./screen.js";
import { api, ask, page, part } from "./server.js";

const dialog = find("#dialog");
const UNCHANGED = "Change a die or an option, and everything that would follow appears here.";
const [previewing, redrawing] = [latestOnly(), latestOnly()];
let original = {};
let previewed = null;
// Until a confirmation is answered it may have been stored, and a fresh preview would offer the change a second time.
let confirming = null;

const current = () => find("form", dialog);

// Nothing opens if another view has been asked for while the dialog's content was on its way. Says whether it opened.
export async function openDialog(coming) {
  const [address, view] = [location.href, find("#view")];
  const content = await coming;
  if (address !== location.href || !view.isConnected) return false;
  for (const menu of all(".menu[open]")) {
    find("summary", menu).focus({ preventScroll: true });
    menu.open = false;
  }
  dialog.replaceChildren(content);
  find("footer", dialog).prepend(Object.assign(find("#offline").cloneNode(true), { id: "offline-too" }));
  original = optionsOf(current());
  confirming = null;
  if (!dialog.open) dialog.showModal();
  if (isRoomy()) find("[name=reason]", dialog)?.focus({ preventScroll: true });
  else find("[data-folds]", dialog)?.removeAttribute("open");
  preview();
  return true;
}

export const closeDialog = () => dialog.close();
export const closeIfConfirmed = () => confirming && closeDialog();

export async function correct({ action, die, part: modifier, roller }, source) {
  const faces = all("[data-die]", source.closest(".entry") ?? source).filter((each) => each.dataset.die === die);
  if (!(await openDialog(part(page(`correction?action=${action}`))))) return;
  showOdds(action);
  const controls = all("[data-option]", dialog);
  const named = (option) => controls.find((each) => each.dataset.option === option);
  const isFoe = roller && roller === named("target")?.value;
  const ticked = controls.filter((each) => each.value === modifier?.replace(/^wound /, ""));
  const chosen =
    controls.find((each) => die && each.dataset.key === die) ??
    ticked.find((each) => each.checked && each.dataset.option.startsWith("foe_") === Boolean(isFoe)) ??
    (modifier && named(isFoe ? "foe_mod" : "mod"));
  const control = chosen || controls[0];
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
  control?.select?.();
  const face = die && [...(chosen?.value.matchAll(/-?\d+/g) ?? [])][faces.indexOf(source)];
  if (face) chosen.setSelectionRange(face.index, face.index + face[0].length);
}

async function showOdds(action) {
  const place = find("#past-odds");
  place?.append(await part(page(`past-odds?action=${action}`)).catch(() => ""));
}

export async function insert({ beside, side }) {
  if (await openDialog(part(page("insertion"), { beside, side }))) find("#insert-verb").focus();
}

// Whoever acts and what they do decide which controls there are.
function redrawInsertion(form, changed) {
  const body = { beside: form.dataset.beside, side: form.dataset.side, verb: form.verb.value, options: changed ? optionsOf(form) : {}, changed };
  const show = (content) => {
    keepingFocus(form, () => find(".choices", form).replaceWith(find(".choices", content)));
    preview();
  };
  return previewing(part(page("insertion"), body), show, (refusal) => say(refusal.message, "problem"));
}

// Another attacker or target has other weapons and abilities to choose from.
function redrawAmendment(form, changed) {
  const show = (content) => {
    const [region, fresh] = [find(".options", form), find(".options", content)];
    keepFolds(region, fresh);
    keepingFocus(form, () => region.replaceWith(fresh));
    preview();
  };
  const body = { action: form.dataset.action, options: optionsOf(form), changed };
  return redrawing(part(page("correction"), body), show, (refusal) => say(refusal.message, "problem"));
}

export const review = ({ dispute }) => openDialog(part(page(`disputes/${dispute}`)));

// What is asked for, less the reason, which changes no result.
function asked(form) {
  const terms = { keep_later: form.keep_later.checked, accept_new_rules: form.accept_new_rules.checked };
  const { action, beside, side, line, dispute } = form.dataset;
  const { die = {} } = optionsOf(form);
  if (dispute) return { ...terms, die };
  const faces = Object.entries(die).map((pair) => ` --die "${pair.join("=").replaceAll('"', '""')}"`);
  if (line) return { ...terms, changes: [{ how: "line", line: line + faces.join("") }] };
  if (beside) {
    const isFilled = all("[required]", form).every((each) => each.value) && all("[data-needed]", form).every((each) => find(":checked", each));
    return isFilled ? { ...terms, changes: [{ how: "insert", [side]: beside, verb: form.verb.value, options: optionsOf(form) }] } : null;
  }
  const now = optionsOf(form);
  const { options, unset } = differences(original, now);
  // Someone else's item is another item, even if it has the same name.
  for (const { dataset: { option, owner } } of all("[data-owner]", form)) if (owner in options && option in now) options[option] = now[option];
  const flags = unset.filter((name) => name !== "describe").map((name) => (name === "weapon" ? "with" : name));
  if (!Object.keys(options).length && !flags.length) return null;
  return { ...terms, changes: [{ how: "amend", action, options, unset: flags }] };
}

// A description stands outside the story, so rewording one alone is no change to the past.
function reworded(body) {
  const [{ how, action, options, unset }] = body.changes ?? [{}];
  const isAlone = how === "amend" && !unset.length && Object.keys(options).join() === "describe";
  return isAlone ? { ref: action, text: options.describe } : null;
}

function say(message, className) {
  find("#preview").replaceChildren(Object.assign(document.createElement("p"), { className, textContent: message }));
}

function withdraw() {
  previewed = null;
  previewing(null, () => {});
  find("[data-confirm]", dialog).disabled = true;
}

export function preview({ following = false } = {}) {
  if (!dialog.open || !find("#preview") || confirming) return;
  const form = current();
  const body = asked(form);
  // The digest still holds while others play, so Confirm stays at hand as the preview follows them.
  if (!following) withdraw();
  if (!body) return say(form.dataset.beside ? "Fill it in, and everything that would follow appears here." : UNCHANGED, "empty");
  if (reworded(body)) {
    offer(body);
    return say("Only the description changes. It stands outside the story, so Undo will leave it alone.", "empty");
  }
  const show = (content) => {
    if (confirming) return;
    const { digest, waivable, die } = content.firstElementChild.dataset;
    const stakes = digest === previewed?.shown && find(".stakes", form);
    if (stakes) find(".stakes", content)?.replaceWith(stakes);
    find("#preview").replaceChildren(content);
    if (die) return askFor(die);
    find("[data-term=keep]", form).hidden = waivable === undefined && !body.keep_later;
    return offer({ ...body, shown: digest });
  };
  const fail = (refusal) => {
    withdraw();
    if (refusal.code === "rules-changed") find("[data-term=rules]", form).hidden = false;
    say(refusal.message, "problem");
  };
  return previewing(part(previewUrl(form), body), show, fail);
}

const previewUrl = ({ dataset: { dispute } }) => page(dispute ? `disputes/${dispute}/preview` : "previews");

function offer(change) {
  previewed = change;
  find("[data-confirm]", dialog).disabled = false;
}

function askFor(die) {
  withdraw();
  const field = find(".missing template", dialog).content;
  if (!all(".faces input", dialog).some((each) => each.dataset.key === die)) find(".faces", dialog)?.append(field);
}

export async function stakes(_, button) {
  button.textContent = "Playing the fight out both ways…";
  const { shown, ...body } = previewed;
  const answer = await part(previewUrl(current()), { ...body, forecast: true }).finally(() => (button.textContent = "What is at stake?"));
  const found = find(".stakes ul", answer)?.parentNode.childNodes ?? all(".preview > .warning", answer).slice(-1);
  keepingFocus(dialog, () => button.replaceWith(...found));
}

const previewSoon = afterPause(preview);

dialog.addEventListener("input", ({ target }) => {
  if (target.name === "reason") return;
  confirming = null;
  if (!find("#preview")) return;
  withdraw();
  if (!("leads" in target.dataset)) previewSoon();
  else if (current().dataset.beside) redrawInsertion(current(), target.dataset.option);
  else redrawAmendment(current(), target.dataset.option);
});

// Why a dispute is ruled on does not say which way.
dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.name !== "reason" || !current().dataset.dispute) return;
  event.preventDefault();
  find("[data-do=decline]").focus();
});

const reason = (form) => form.reason.value.trim() || null;

async function settle(route, body, message) {
  // Sent again, it is the same request, whatever has been typed for a reason meanwhile.
  confirming = confirming?.route === route ? confirming : { route, body };
  const answer = await ask(api(route), confirming.body).catch(async (refusal) => {
    if (refusal.code !== "unreachable") confirming = null;
    if (refusal.code === "stale-preview") await preview();
    throw refusal;
  });
  closeDialog();
  const left = answer.conflicts?.length;
  if (left) find("#conflicts")?.scrollIntoView({ block: "end" });
  const warning = left ? ` It leaves ${left === 1 ? "a conflict" : `${left} conflicts`} to settle, above the log.` : "";
  toast((typeof message === "string" ? message : message(answer)) + warning);
}

export function sendRewind(form) {
  if (!previewed) return null;
  if (reworded(previewed)) return settle("describe", reworded(previewed), "The description is changed.");
  return settle("rewinds", { ...previewed, reason: reason(form) }, "The story is changed. Undo takes it back.");
}

export const describe = ({ action }) => openDialog(part(page(`description?action=${action}`)));

export const sendDescription = (form) => settle("describe", { ref: form.dataset.action, text: form.text.value }, "It is in the log.");

export async function reveal({ action }) {
  if (confirm("Show this to the players? That cannot be undone.")) toast((await ask(api("reveal"), { ref: action })).message);
}

export async function step({ verb, move, what }) {
  const { warnings } = await ask(api(verb), { force: true, move: Number(move) });
  toast([`${verb === "undo" ? "Undone" : "Redone"}: ${what}.`, ...warnings].join(" "));
}

export const accept = (form) =>
  previewed && settle(`disputes/${form.dataset.dispute}/accept`, { ...previewed, reason: reason(form) }, "Accepted.");

export const decline = () =>
  settle(`disputes/${current().dataset.dispute}/decline`, { reason: reason(current()) }, "Declined.");

function rerolled({ new_dice: dice, edits: [{ action }], changed }) {
  const faces = dice.filter((each) => each.action === action).map((each) => `${each.die} ${each.faces.join(", ")}`);
  return `Rerolled #${action}: ${faces.join("; ")}. ${changed.length === 1 ? "1 result changes" : `${changed.length} results change`}.`;
}

export const reroll = ({ die }) =>
  confirm("A reroll has no preview: the new die is on the record at once. Roll it?") &&
  settle("reroll", { ref: current().dataset.action, die, reason: reason(current()) }, rerolled);

export function sendDispute(form) {
  const { options, unset } = differences(original, optionsOf(form));
  for (const name of unset) options[name] = original[name] === true ? false : 0;
  const proposal = form.strike.checked ? { strike: true } : { options };
  return settle("disputes", { action: form.dataset.action, ...proposal, reason: reason(form) }, "Sent to the GM.");
}
