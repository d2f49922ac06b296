import axe from "axe-core";
import assert from "node:assert/strict";
import { openPage } from "./browser.ts";
import { everyLook, everyState } from "./states.ts";

describe("accessibility", () => {
  it("passes axe, and needs no sideways scrolling, in every state, size and theme", async () => {
    const found = [];
    for await (const { name, page } of everyState()) {
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
      for await (const look of everyLook(page)) {
        const { violations } = await page.evaluate(
          "axe.run({ resultTypes: ['violations'], preload: false })",
        );
        for (const { id, nodes } of violations)
          found.push(`${name} ${look}: ${id} ${nodes[0].html}`);
        if (await page.evaluate("document.documentElement.scrollWidth > innerWidth"))
          found.push(`${name} ${look}: too wide`);
      }
    }
    assert.deepEqual(found, []);
  }).timeout(900_000);

  it("lets the keyboard alone do the job, keeps the focus, and tells what happened", async () => {
    const user = await openPage();
    const { page } = user;
    const { keyboard } = page;
    const hasFocus = (locator) => locator.evaluate((it) => it === document.activeElement);
    const told = (text) => page.getByRole("status").getByText(text).waitFor({ state: "attached" });
    async function tabTo(locator, key) {
      for (let presses = 0; !(await hasFocus(locator)); presses++) {
        assert.ok(presses < 80, `The Tab key does not reach ${locator}`);
        await keyboard.press("Tab");
      }
      await keyboard.press(key);
      await user.idle();
    }

    await tabTo(user.button("Try a sample"), "Enter");
    await told(/\d+ suggestions/);
    await tabTo(page.getByRole("tab", { name: "Suggested" }), "ArrowRight");
    await tabTo(user.button("Theory of computation"), "Enter");
    const logic = page.getByRole("checkbox", { name: "Logic", exact: true });
    await tabTo(logic, "Space");
    assert.ok(await hasFocus(logic));

    await tabTo(page.getByLabel("Relevance of Logic").getByLabel("medium"), "ArrowLeft");
    for (const [move, side] of [
      ["up", "above"],
      ["down", "below"],
    ]) {
      const button = user.button(`Move Logic ${move}`);
      await tabTo(button, "Enter");
      await told(`Logic is now ${side}`);
      await page.evaluate("new Promise(requestAnimationFrame)");
      assert.ok(await hasFocus(button));
    }
    const copied = await user.copyWith(() => tabTo(user.button("Copy for LaTeX"), "Enter"));
    assert.match(copied["text/plain"], /\[500\]\{Theory of computation~Logic\}$/);

    await tabTo(user.button("Remove Logic"), "Enter");
    assert.ok(await hasFocus(page.getByRole("heading", { name: "Copy the result" })));
  });
});
