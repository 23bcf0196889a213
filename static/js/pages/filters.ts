// The filters of History and the ranking apply as soon as one is changed.

const filters = document.querySelector<HTMLFormElement>(".filters");

filters?.addEventListener("change", () => filters.submit());
// Back would otherwise show the changed filter above the games of the one before.
addEventListener("pageshow", () => filters?.reset());

export {};
