"""axe at WCAG 2.2 AA. Only colours differ in the dark, so only they are checked again."""

from axe_playwright_python.base import AXE_SCRIPT

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOURS = ["color-contrast", "link-in-text-block"]
# axe takes whatever has scrolled half under a sticky button for a small target.
RUN = """async (runOnly) => {
  const sticky = document.querySelectorAll(".start, .main-tabs");
  for (const { style } of sticky) style.setProperty("position", "static");
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  for (const { style } of sticky) style.removeProperty("position");
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def violations(phone):
    page, found = phone.page, []
    if page.evaluate("!window.axe"):
        page.evaluate(AXE_SCRIPT)
    for scheme, rules in (("dark", COLOURS), ("light", WCAG)):
        page.emulate_media(color_scheme=scheme)
        found += page.evaluate(RUN, rules)
    return found
