const pages = [...document.querySelectorAll("section")];
const [back, next, place, count, skip] = ["back", "next", "place", "count", "skip"].map((id) => document.getElementById(id));
let current = 0;

function show(index) {
  current = Math.max(0, Math.min(pages.length - 1, index));
  pages.forEach((page, at) => page.classList.toggle("current", at === current));
  place.value = current;
  count.value = `${current + 1} / ${pages.length}`;
  back.disabled = current === 0;
  next.disabled = current === pages.length - 1;
}

function move(direction) {
  let index = current + direction;
  while (skip.checked && pages[index]?.hasAttribute("data-single")) index += direction;
  show(index);
}

const keys = {
  ArrowLeft: () => move(-1),
  ArrowRight: () => move(1),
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
place.addEventListener("input", () => show(place.valueAsNumber));

// Without scripts, all pages show one below another.
place.max = pages.length - 1;
skip.parentElement.hidden = !pages.some((page) => page.hasAttribute("data-single"));
document.querySelector("nav").hidden = pages.length < 2;
document.body.classList.add("stepping");
show(0);
