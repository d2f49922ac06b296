/** Retakes docs/images/web.png. Given a folder, it saves every state there, at both sizes in both themes. */
import { join } from "node:path";
import { openPage, start, stop } from "../../test/web/browser.ts";
import { everyLook, everyState } from "../../test/web/states.ts";

const [folder] = process.argv.slice(2);

await start();
if (folder) {
  for await (const { name, page } of everyState()) {
    for await (const look of everyLook(page)) {
      await page.evaluate("scrollTo(0, 0)");
      await page.screenshot({ path: join(folder, `${name}-${look}.png`), fullPage: true });
    }
  }
} else {
  const viewport = { width: 1440, height: 940 };
  const { page, button, list, idle } = await openPage({ viewport, deviceScaleFactor: 1.5 });
  await button("Try a sample").click();
  await list("Suggestions").waitFor();
  await idle();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "docs/images/web.png" });
}
await stop();
