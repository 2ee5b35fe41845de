// Finishing the server's markup: times in the reader's own terms, and a link on each action's number.

const UNITS = { day: 86_400, hour: 3600, minute: 60 };
// People's own words and names are left as they are, and so is whatever does something else when it is pressed.
const NO_LINKS = "a, button, label, legend, option, pre, q, summary, svg, textarea, h1, h2, .name, .prose";

function ago(moment) {
  const seconds = (Date.now() - new Date(moment)) / 1000;
  const [unit, length] = Object.entries(UNITS).find(([, length]) => seconds >= length) ?? [];
  return unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / length), unit) : "just now";
}

function showAges(within) {
  for (const time of within.querySelectorAll("time[data-ago]")) time.textContent = ago(time.dateTime);
}

setInterval(() => showAges(document), 60_000);

function linkTo(campaign, number, { parentElement }) {
  const link = Object.assign(document.createElement("a"), { className: "action", textContent: number });
  link.setAttribute("href", `?${new URLSearchParams({ campaign, view: "replay", at: number.slice(1) })}`);
  // A form would be lost by following it. An entry's own number is not worth a stop of the Tab key.
  if (parentElement?.closest("form")) link.target = "_blank";
  else link.dataset.go = "";
  if (parentElement?.matches(".number")) link.tabIndex = -1;
  return link;
}

export function linkActions(within) {
  const { campaign } = (within.querySelector("#view") ?? document.getElementById("view")).dataset;
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (campaign && walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => /#\d/.test(each.data) && !each.parentElement?.closest(NO_LINKS))) {
    const pieces = text.data.split(/(?<!\w)(#[1-9]\d{0,8})\b/);
    text.replaceWith(...pieces.map((piece, place) => (place % 2 ? linkTo(campaign, piece, text) : piece)));
  }
}

export function parsed(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  showAges(content);
  for (const time of content.querySelectorAll("time:empty")) {
    time.textContent = new Date(time.dateTime).toLocaleDateString(undefined, { dateStyle: "full" });
  }
  linkActions(content);
  return content;
}
