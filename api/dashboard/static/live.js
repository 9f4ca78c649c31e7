// Keeps a page current. It is fetched again, and each [data-live] part that changed is replaced.
// A part with data-load gets its content from that address instead.

import { call, complain } from "./requests.js";

const POLL_MILLISECONDS = 1000;
const served = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.outerHTML]));
const loading = new Set();
let turn = 0;

export async function refresh() {
  const mine = ++turn;
  const banner = document.getElementById("connection");
  try {
    const text = await (await call(location.href)).text();
    if (mine !== turn) return; // A later answer may already be on show.
    new DOMParser().parseFromString(text, "text/html").querySelectorAll("[data-live]").forEach(update);
    complain(banner, null);
  } catch (error) {
    complain(banner, error);
  }
}

function update(fresh) {
  const old = document.getElementById(fresh.id);
  if (served.get(fresh.id) === fresh.outerHTML) return;
  served.set(fresh.id, fresh.outerHTML);
  if (fresh.dataset.load) {
    old.dataset.load = fresh.dataset.load;
    load(old);
    return;
  }
  const focused = old.contains(document.activeElement) ? document.activeElement.id : null;
  const scrolled = old.scrollLeft;
  const drawn = new Map([...old.querySelectorAll("img[src]")].map((image) => [image.alt, image]));
  for (const image of fresh.querySelectorAll("img")) {
    const kept = drawn.get(image.alt); // The old plot stays on show until the new one is there.
    if (!kept) continue;
    kept.dataset.src = image.dataset.src;
    image.replaceWith(kept);
  }
  old.replaceWith(fresh);
  loadPlots();
  fresh.scrollLeft = scrolled;
  localiseTimes(fresh);
  if (focused !== null) {
    // Pause gives way to Resume, and the keyboard should stay where it was.
    (document.getElementById(focused) ?? fresh.querySelector("button"))?.focus({ preventScroll: true });
  }
}

async function load(part) {
  if (loading.has(part)) return;
  loading.add(part);
  const address = part.dataset.load;
  try {
    part.innerHTML = await (await call(address)).text();
  } catch (error) {
    part.innerHTML = '<p class="notice"></p>';
    complain(part.firstChild, error);
  }
  loading.delete(part);
  if (part.dataset.load !== address) load(part);
}

// One at a time: a browser opens only six connections, and the controls need one too.
async function loadPlots() {
  if (loading.has(document)) return;
  loading.add(document);
  for (let image; (image = document.querySelector("img[data-src]")); ) {
    const next = new Image();
    next.src = image.dataset.src;
    delete image.dataset.src;
    await next.decode().then(
      () => (image.src = next.src),
      () => (image.nextElementSibling.textContent = "This plot could not be drawn. Reload to try again."),
    );
  }
  loading.delete(document);
}

function localiseTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
}

async function poll() {
  if (!document.hidden && document.querySelector("[data-poll]")) await refresh();
  setTimeout(poll, POLL_MILLISECONDS);
}

localiseTimes(document);
addEventListener("load", loadPlots); // Sooner, and the page would count as loading until they came.
document.querySelectorAll("[data-load]").forEach(load);
setTimeout(poll, POLL_MILLISECONDS);
