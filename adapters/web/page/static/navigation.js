// Going from view to view, and redrawing the parts of one that follow the story.

import { all, find, keepFolds, keepingFocus } from "./screen.js";
import { part, segment } from "./server.js";

// Each live region's markup, as the server last gave it.
export const served = new Map();
// What the regions are asked for with, beside the view's address. It lasts until the view is left.
export const asked = new Map();
let load;
let [redrawsBegun, redrawShown] = [0, 0];

// `loader` fetches and shows the view that the address now names.
export function onNavigation(loader) {
  load = loader;
  addEventListener("popstate", () => {
    const edited = unsaved();
    return mayLeave() ? loader() : history.pushState(null, "", edited.dataset.unsaved);
  });
}

const unsaved = () => find("form[data-unsaved]");
const mayLeave = () => !unsaved() || confirm("This sheet has changes that are not saved. Leave it anyway?");

// Until it is marked as saved, leaving the form asks first.
export const markUnsaved = (form) => (form.dataset.unsaved = location.href);
export const markSaved = (form) => delete form.dataset.unsaved;

addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());

export function viewUrl() {
  const query = new URLSearchParams(location.search);
  const [campaign, view] = [query.get("campaign"), encodeURIComponent(query.get("view") ?? "table")];
  return campaign ? `/page/${segment(campaign)}/${view}?${query}` : "/page/";
}

// Once a form's answer has come, it leads onward only if nobody has gone elsewhere meanwhile.
export function go(url, form) {
  if (form && form.sentFrom !== location.href) return null;
  if (!mayLeave()) return null;
  history.pushState(null, "", url);
  scrollTo(0, 0);
  return load();
}

export const goTo = (view, query, form) => go(`?${new URLSearchParams({ campaign: find("#view").dataset.campaign, view, ...query })}`, form);

export function replaceView(content) {
  keepingFocus(document.body, () => find("#view").replaceWith(content));
  served.clear();
  asked.clear();
  for (const region of all("[data-live]")) served.set(region.id, region.innerHTML);
}

// Gives the revision that the regions now show, or nothing if another view or a later drawing has come meanwhile.
export async function redrawRegions() {
  const [view, mine] = [find("#view"), ++redrawsBegun];
  const fresh = find("#view", await part([viewUrl(), ...(asked.size ? [new URLSearchParams([...asked])] : [])].join("&")));
  if (!view.isConnected || mine < redrawShown) return null;
  redrawShown = mine;
  for (const region of all("[data-live]", fresh)) swap(region);
  return fresh.dataset.revision;
}

function swap(fresh) {
  const region = document.getElementById(fresh.id);
  if (!region || served.get(fresh.id) === fresh.innerHTML) return;
  served.set(fresh.id, fresh.innerHTML);
  keepFolds(region, fresh);
  keepingFocus(region, () => region.replaceChildren(...fresh.childNodes));
}
