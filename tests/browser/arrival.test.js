// 后退、前进和迟到的字体，都不让读者丢了位置。

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Demo } from "./demo.js";
import { frames, openSite, PHONE, until } from "./site.js";

const site = await openSite();
after(site.close);

/** @param {import("playwright-core").Locator} element */
const top = async (element) => Number((await element.boundingBox())?.y);

/**
 * @param {import("playwright-core").Locator} element
 * @param {number} expected
 */
function returnsTo(element, expected) {
  return until(`回到 ${expected} px 处`, async () => Math.abs((await top(element)) - expected) < 2);
}

test("在开着的演示下面点页内的链接，再翻页；后退两次，每次都回到原处", async (t) => {
  const { page, visit } = await site.newTab(PHONE);
  t.after(() => page.close());
  await visit("ch03/pitfalls.html");
  const demos = (await page.locator("figure.demo").all()).slice(0, 2).map((figure) => new Demo(figure));
  for (const demo of demos) await (await demo.start()).press("单步");
  const [link, title] = [page.locator("main h2 a").last(), page.locator("main h2").last()];
  await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
  await frames(page, 2);
  const before = await top(title);
  await link.click();
  await frames(page, 2);
  const followed = await top(title);
  assert(Math.abs(followed - before) > 100);
  await visit("setup.html");
  await page.goBack();
  await returnsTo(title, followed);
  await page.goBack();
  await returnsTo(title, before);
  await page.goForward();
  await returnsTo(title, followed);
});

for (const readsOn of [false, true]) {
  test(`后退时字体迟到：${readsOn ? "读者已经往下读了，就不再拉他回来" : "字体来之前和之后都在原处"}`, async (t) => {
    const { page, visit } = await site.newTab({ viewport: PHONE.viewport });
    t.after(() => page.close());
    await visit("ch04/verlet.html");
    const heading = page.locator("#velocity-dependent");
    await heading.evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top - 10));
    await frames(page, 2);
    await visit("setup.html");

    /** @type {import("playwright-core").Route[]} */
    const late = [];
    await page.route(/\.(woff2|ttf)$/, (route) => void late.push(route));
    await page.goBack({ waitUntil: "domcontentloaded" });
    await returnsTo(heading, 10);
    if (readsOn) {
      await page.mouse.move(200, 400);
      await page.mouse.wheel(0, 700);
      await returnsTo(heading, -690);
    }
    assert(late.length > 0);
    await until("字体都到了", async () => {
      await Promise.all(late.splice(0).map((route) => route.continue()));
      return page.evaluate(() => document.readyState === "complete" && document.fonts.status === "loaded");
    });
    await frames(page, 3);
    if (readsOn) assert((await top(heading)) < -500);
    else await returnsTo(heading, 10);
  });
}
