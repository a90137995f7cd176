const pages = [...document.querySelectorAll("section")];
const [back, next, place, count, skip] = ["back", "next", "place", "count", "skip"].map((id) => document.getElementById(id));
let current = 0;

const isSingle = (page) => page.hasAttribute("data-single");
const listed = () => [...pages.keys()].filter((index) => !skip.checked || !isSingle(pages[index]));

function nameOf(index) {
  const [title, heading] = ["h1", "h2"].map((tag) => pages[index].querySelector(tag)?.textContent);
  const startsPuzzle = title !== pages[index - 1]?.querySelector("h1")?.textContent;
  return [(startsPuzzle || !heading) && title, heading].filter(Boolean).join(": ") || `Page ${index + 1}`;
}

/** Shows this page or, if it is left out, the next one. The address keeps the place, for a reload or a link. */
function show(index) {
  const shown = listed();
  current = shown.find((other) => other >= index) ?? shown.at(-1);
  pages.forEach((page, at) => page.classList.toggle("current", at === current));
  place.value = current;
  count.value = `${shown.indexOf(current) + 1} / ${shown.length}`;
  back.disabled = current === shown[0];
  next.disabled = current === shown.at(-1);
  // A page that is embedded, as in a notebook, has no address of its own.
  if (window === window.top) history.replaceState(null, "", `#page=${current + 1}${skip.checked ? "&singles=no" : ""}`);
}

function list(index) {
  document.body.classList.toggle("without-singles", skip.checked);
  place.replaceChildren(...listed().map((other) => new Option(nameOf(other), other)));
  show(index);
}

function followAddress() {
  const wishes = new URLSearchParams(location.hash.slice(1));
  skip.checked = wishes.get("singles") === "no" && !pages.every(isSingle);
  list(Number(wishes.get("page")) - 1 || 0);
}

const keys = {
  ArrowLeft: () => show(listed().findLast((index) => index < current) ?? 0),
  ArrowRight: () => show(current + 1),
  Home: () => show(0),
  End: () => show(pages.length - 1),
};
document.addEventListener("keydown", (event) => {
  if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
back.addEventListener("click", keys.ArrowLeft);
next.addEventListener("click", keys.ArrowRight);
place.addEventListener("input", () => show(Number(place.value)));
skip.addEventListener("change", () => list(current));
window.addEventListener("hashchange", followAddress);

// Without scripts, all pages show one below another.
skip.parentElement.hidden = !pages.some(isSingle) || pages.every(isSingle);
document.querySelector("nav").hidden = pages.length < 2;
document.body.classList.add("stepping");
followAddress();
