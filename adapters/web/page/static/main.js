// Loading a view, keeping up with the story, and giving each click and key to its handler.

import * as bar from "./bar.js";
import * as desk from "./desk.js";
import { linkActions } from "./markup.js";
import { go, onNavigation, redrawRegions, replaceView, viewUrl } from "./navigation.js";
import * as news from "./news.js";
import * as past from "./past.js";
import { all, find, latestOnly, toast, untell } from "./screen.js";
import { changeSeat, follow, hasUnanswered, isPassing, part, rememberSeat, settleUnanswered, sit, stand, token } from "./server.js";
import * as views from "./views.js";

const loading = latestOnly();
let following = new AbortController();
let refreshing = false;
let heard = 0;
let lost = false;

function display(content) {
  past.closeDialog();
  replaceView(content);
  const { campaign, player } = find("#view").dataset;
  if (campaign) rememberSeat(campaign, player !== undefined);
  news.announce();
  heard = 0;
  listen();
  desk.openDesk();
  views.shown(true);
}

function showDoor(problem = "") {
  stand();
  display(find("#door").content.cloneNode(true));
  find(".problem").textContent = problem;
}

const isSeated = () => find("#view").dataset.campaign === new URLSearchParams(location.search).get("campaign");

function load() {
  past.closeDialog();
  const fromLink = new URLSearchParams(location.hash.slice(1)).get("token");
  if (fromLink) {
    sit(fromLink);
    history.replaceState(null, "", location.pathname + location.search);
  }
  if (!token()) return showDoor();
  return loading(part(viewUrl()), display, (refusal) => {
    if (refusal.code === "no-token") return showDoor("That link is unknown or has been revoked; ask for a new one.");
    if (refusal.code === "forbidden" && !isSeated() && changeSeat()) return load();
    toast(refusal.message);
    if (isPassing(refusal)) return setTimeout(load, 3000);
    if (!location.search) return null;
    // A view that is refused gives way to its campaign's Table, and that to the lobby.
    const query = new URLSearchParams(location.search);
    const table = query.size > 1 && query.has("campaign") ? `?${new URLSearchParams({ campaign: query.get("campaign") })}` : "/";
    history.replaceState(null, "", table);
    return load();
  });
}

// A browser has few connections for one server, so a tab that is out of sight gives up its stream.
function listen() {
  following.abort();
  following = new AbortController();
  recover();
  const { revision } = find("#view").dataset;
  if (!revision || document.hidden) return;
  follow(revision, following.signal, moved, troubled);
}

// The stream and an action's own answer both tell of a revision. Whichever comes first has it drawn.
function moved(latest) {
  heard = Math.max(heard, latest);
  if (heard > Number(find("#view").dataset.revision)) refresh();
}

document.addEventListener("played", ({ detail }) => moved(detail.revision));

function troubled(problem) {
  if (problem?.code === "no-token") return load();
  return problem ? outOfTouch() : recover();
}

// This is said outside the view, whose forms and buttons may be redrawn at any time. A dialog would cover it.
function outOfTouch() {
  const fate = lost ? " What you last sent has had no answer." : "";
  for (const notice of all("#offline, dialog .offline")) notice.textContent = `The server cannot be reached.${fate} Trying again…`;
}

// Once the server answers again, says what became of whatever it had not answered.
async function recover() {
  if (!find("#offline").textContent && !hasUnanswered()) return;
  const stored = await settleUnanswered().catch((refusal) => (isPassing(refusal) ? null : false));
  if (stored === null) return;
  for (const notice of all("#offline, dialog .offline")) notice.replaceChildren();
  if (stored) {
    past.closeIfConfirmed();
    desk.startAfresh();
    toast("That got through after all; it is in the log.");
  } else if (lost) toast("In touch again. That did not get through, so try it again.");
  lost = false;
}

async function refresh() {
  if (refreshing) return;
  refreshing = true;
  let pause = 50;
  try {
    const revision = await redrawRegions();
    if (revision) {
      find("#view").dataset.revision = revision;
      news.announce();
      recover();
      desk.followStory();
      past.preview({ following: true });
      views.shown(false);
    }
  } catch (refusal) {
    if (refusal.code === "unreachable") outOfTouch();
    else if (!isPassing(refusal)) load(); // What the view was about may have left the story.
    pause = 1500;
  }
  setTimeout(() => {
    refreshing = false;
    moved(heard);
  }, pause);
}

function theme() {
  const isDark = (localStorage.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  document.documentElement.dataset.theme = localStorage.theme = isDark ? "light" : "dark";
}

const CLICKS = {
  ...desk.CLICKS,
  ...views.CLICKS,
  change: ({ line }) => bar.runLine(line),
  close: past.closeDialog,
  correct: past.correct,
  decline: past.decline,
  describe: past.describe,
  dismiss: () => (find("#answer").replaceChildren(), find("#line").focus()),
  insert: past.insert,
  leave: () => showDoor(),
  read: news.read,
  reroll: past.reroll,
  reveal: past.reveal,
  review: past.review,
  skip: () => find("#main").focus(),
  stakes: past.stakes,
  step: past.step,
  theme,
  untell,
};

const SUBMISSIONS = {
  ...desk.SUBMISSIONS,
  ...views.SUBMISSIONS,
  accept: past.accept,
  describe: past.sendDescription,
  dispute: past.sendDispute,
  line: bar.sendLine,
  rewind: past.sendRewind,
  token: (form) => (sit(form.token.value.trim().split("#token=").pop()), load()),
};

// The second half of a double click may fall on a button that the first has already replaced, so it is known by its place.
let pressed = null;

function ignoreSecondPress(event) {
  const button = event.target.closest("button");
  if (!button || button.matches(".sharing .pick")) return;
  const [x, y, at] = [event.clientX, event.clientY, event.timeStamp];
  const isSame = pressed && (event.detail ? Math.hypot(x - pressed.x, y - pressed.y) < 8 : button.id === pressed.id);
  if (isSame && at - pressed.at < 450) {
    event.preventDefault();
    event.stopPropagation();
  } else pressed = { x, y, at, id: button.id || null };
}

document.addEventListener("click", ignoreSecondPress, { capture: true });
document.addEventListener("input", () => (pressed = null));

// One thing at a time from each form or button.
async function attempt(source, work) {
  if (source.ariaBusy) return;
  const problem = find(":scope > .problem, footer .problem", source.closest("form") ?? source);
  source.ariaBusy = "true";
  problem?.replaceChildren();
  try {
    await work();
  } catch (refusal) {
    if (refusal.code === "unreachable") {
      lost = true;
      outOfTouch();
      recover();
    } else if (problem?.isConnected) {
      problem.textContent = refusal.message;
      linkActions(problem);
    } else toast(refusal.message);
  }
  source.ariaBusy = null;
}

document.addEventListener("click", (event) => {
  const source = event.target.closest("[data-do], a[data-go]");
  if (source?.dataset.do) attempt(source, () => CLICKS[source.dataset.do](source.dataset, source));
  else if (source && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    go(source.href);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  event.target.sentFrom = location.href;
  attempt(event.target, () => SUBMISSIONS[event.target.dataset.send](event.target, event.submitter));
});

document.addEventListener("input", (event) => {
  const { dataset, value } = event.target;
  if (!dataset.parameter) return desk.onDeskInput(event);
  const query = new URLSearchParams(location.search);
  value ? query.set(dataset.parameter, value) : query.delete(dataset.parameter);
  return go(`?${query}`);
});

const FOCUS_KEYS = { "/": "#line", n: "#next, #start", l: "#log", u: "#undo" };

// No key plays anything by itself: each opens a form, or goes to the button.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.id === "line") bar.recall(event);
  if (find("#dialog").open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") find("#main").focus({ preventScroll: true });
  if (target.matches("input:not([type=checkbox]), select, textarea")) return;
  const place = FOCUS_KEYS[key] && find(FOCUS_KEYS[key]);
  if (!place) return desk.onKey(event);
  event.preventDefault();
  place.focus();
});

document.addEventListener("visibilitychange", listen);
onNavigation(load);
document.documentElement.dataset.theme = localStorage.theme ?? "";
load();
