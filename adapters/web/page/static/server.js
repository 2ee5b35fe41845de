// Talking to the server. The token goes in a header and never in a cookie, so no other site can make use of it.

import { parsed } from "./markup.js";

class Refusal extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const isPassing = (refusal) => /unreachable|too-fast|store-/.test(refusal.code);

// Each tab keeps its own seat, so a GM can try a player's link without losing theirs. A new tab takes the seat that
// was last had at its campaign, except that a GM's is never displaced.
const seat = () => `token:${new URLSearchParams(location.search).get("campaign")}`;
export const token = () => sessionStorage.token ?? localStorage[seat()] ?? localStorage.token ?? "";

export function sit(given) {
  sessionStorage.token = given;
  localStorage.token ??= given;
}

export function rememberSeat(campaign, isPlayer) {
  const query = new URLSearchParams(location.search);
  query.set("campaign", campaign);
  history.replaceState(null, "", `?${query}`);
  const held = token();
  for (const name of ["token", seat()]) {
    if ((localStorage[name] ?? held) !== held && !localStorage[`player:${name}`]) continue;
    Object.assign(localStorage, { [name]: held, [`player:${name}`]: isPlayer ? "yes" : "" });
  }
}

// The tab has gone to another campaign than its token's. Gives whether a seat is remembered there.
export function changeSeat() {
  const remembered = localStorage[seat()];
  if (!remembered || remembered === token()) return false;
  sessionStorage.token = remembered;
  return true;
}

export function stand() {
  const given = token();
  for (const name of Object.keys(localStorage)) if (localStorage[name] === given) delete localStorage[name];
  sessionStorage.token = "";
}

// A browser would take a name made of dots for a step in the path. Names match whatever their spacing.
export const segment = (name) => encodeURIComponent(/^\.+$/.test(name) ? `${name} ` : name);
const campaign = () => segment(document.getElementById("view").dataset.campaign);
export const api = (path) => `/api/v1/campaigns/${campaign()}/${path}`;
export const page = (path) => `/page/${campaign()}/${path}`;

// Refusals then name the controls here, and no flags.
const FROM_THE_PAGE = { "Mulligan-Page": "1" };

const SECONDS = 1000;
// A change to the distant past may be slow. The stream has a heartbeat every 15 seconds.
const SLOW = /\/(previews?|rewinds|accept|reroll|lines|undo|redo|upload|export|forecast)(\?|$)/;
const patience = (url) => (SLOW.test(url) ? 120 : 15) * SECONDS;
const SILENCE = 35 * SECONDS;

const unreachable = (message) => new Refusal({ code: "unreachable", message: `${message}; try again in a moment.` });

async function reach(url, { headers, ...options }) {
  let response;
  try {
    response = await fetch(url, { ...options, headers: { Authorization: `Bearer ${token()}`, ...FROM_THE_PAGE, ...headers } });
  } catch {
    throw unreachable("The server cannot be reached");
  }
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw error ? new Refusal(error) : unreachable(`The server answered ${response.status}`);
}

// An answer that is cut short is as lost as one that never began.
export async function request(url, options = {}) {
  const giving = new AbortController();
  const timer = setTimeout(() => giving.abort(), patience(url));
  try {
    const response = await reach(url, { ...options, signal: giving.signal });
    return await response.text().catch(() => Promise.reject(unreachable("The server cannot be reached")));
  } finally {
    clearTimeout(timer);
  }
}

const unanswered = new Map();
const JSON_BODY = { "Content-Type": "application/json" };

// A request that got no answer keeps its key, so that sending it again cannot play it twice.
async function send(url, body, method = "POST") {
  const text = JSON.stringify(body);
  const key = unanswered.get(url + text) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    const answer = await request(url, { method, body: text, headers: { ...JSON_BODY, "Idempotency-Key": key } });
    unanswered.delete(url + text);
    return answer;
  } catch (refusal) {
    if (/unreachable|store-/.test(refusal.code)) unanswered.set(url + text, key);
    throw refusal;
  }
}

export const hasUnanswered = () => unanswered.size > 0;

// Whether any of those was stored after all. Its key is then spent, and the same words would be a new request.
export async function settleUnanswered() {
  const body = JSON.stringify({ keys: [...unanswered.values()].slice(-20) });
  const { keys } = JSON.parse(await request(page("stored"), { method: "POST", body, headers: JSON_BODY }));
  const spent = [...unanswered].filter(([, key]) => keys.includes(key));
  for (const [words] of spent) unanswered.delete(words);
  return spent.length > 0;
}

export const ask = async (url, body, method) => JSON.parse(await send(url, body, method));

// A part of the page, for which nothing is stored.
export const part = async (url, body) =>
  parsed(await request(url, body ? { method: "POST", body: JSON.stringify(body), headers: JSON_BODY } : {}));

export const sendForPart = async (url, body) => parsed(await send(url, body));

// EventSource cannot send a header, so the stream is read by hand.
export async function follow(revision, signal, onRevision, onTrouble) {
  const url = api("stream");
  while (!signal.aborted) {
    const listening = new AbortController();
    const hangUp = () => listening.abort();
    let timer = setTimeout(hangUp, SILENCE);
    signal.addEventListener("abort", hangUp, { signal: listening.signal });
    try {
      const response = await reach(url, { signal: listening.signal, headers: { "Last-Event-ID": revision } });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let held = "";
      for (let chunk; !(chunk = await reader.read()).done; ) {
        clearTimeout(timer);
        timer = setTimeout(hangUp, SILENCE);
        const blocks = (held + chunk.value).split("\n\n");
        held = blocks.pop();
        for (const block of blocks) {
          const data = JSON.parse(block.match(/^data: (.*)$/m)?.[1] ?? "{}");
          onTrouble(data.error);
          if (data.revision) onRevision((revision = data.revision));
        }
      }
    } catch (problem) {
      if (!signal.aborted) onTrouble(problem);
    }
    clearTimeout(timer);
    hangUp();
    await new Promise((resume) => setTimeout(resume, 1500));
  }
}
