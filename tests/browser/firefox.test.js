// 读、搜、运行演示，在 Firefox 里再走一遍。Playwright 只认它自己改过的 Firefox，所以这里用 Puppeteer。

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findFlaws } from "./flaws.js";
import { findBrowser, pages, PATIENCE, serve, source } from "./site.js";

const executablePath = findBrowser(["firefox-esr", "firefox"]);
const server = await serve();
after(server.close);
const port = Number(new URL(server.root).port);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  timeout: PATIENCE,
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: {
    // 没有显卡也要有 WebGL。
    "webgl.force-enabled": true,
    // Puppeteer 已经关掉了更新和遥测。剩下的后台请求都交给我们自己的服务器，出不了本机。
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
  },
});
after(() => browser.close());

const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE);
/** @type {string[]} */
const problems = [];
/** @param {string} text */
function report(text) {
  // Firefox 边读边排，会抱怨才读到一半的公式。读完以后全不全，由 `findFlaws` 来查。
  if (!text.includes("Incorrect number of children")) problems.push(text);
}
page.on("pageerror", (error) => report(String(error)));
page.on("console", (message) => {
  if (message.type() === "error") report(message.text());
});
afterEach(() => assert.deepEqual(problems.splice(0), []));

/**
 * 等到 `selector` 的文字里有 `words`。
 * @param {string} selector
 * @param {string} words
 */
function showing(selector, words) {
  const has = (/** @type {string} */ selector, /** @type {string} */ words) =>
    document.querySelector(selector)?.textContent?.includes(words);
  return page.waitForFunction(has, {}, selector, words);
}

test("公式、代码、表和图都排得出来，→ 翻到下一页", async () => {
  for (const name of ["appendix/glossary.html", "ch04/measurement.html", "ch03/derivation.html"]) {
    await page.goto(server.root + name);
    assert.deepEqual(await page.evaluate(findFlaws), [], name);
  }
  const fonts = await page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`));
  assert(fonts.some((font) => /KaTeX_Math.* loaded/.test(font)), String(fonts));
  await Promise.all([page.waitForNavigation(), page.keyboard.press("ArrowRight")]);
  assert.equal(page.url(), `${server.root}ch03/checks.html`);
});

test("搜索，点开，找的词标在屏幕上", async () => {
  await page.goto(`${server.root}setup.html`);
  await page.click("#search-button");
  await page.keyboard.type("龙格库塔");
  await showing("dialog li", "库塔");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  assert(page.url().includes("/ch04/"), page.url());
  await page.waitForFunction(() => {
    const top = document.querySelector("main strong mark")?.getBoundingClientRect().top ?? NaN;
    return top > 0 && top < innerHeight;
  });
});

test("运行演示，调滑块，冲量与公式一致", async () => {
  const attribute = 'data-args="--scene collide --stop-at-impact"';
  const demo = `figure[${attribute}]`;
  await page.goto(server.root + pages().find((name) => source(name).includes(attribute)));
  await page.click(`${demo} .demo-start`);
  await page.waitForSelector(`${demo} :is(.player, .demo-note)`);
  assert.deepEqual(await page.$$eval(".demo-note", (notes) => notes.map((note) => note.textContent)), []);
  // 两个 1 kg 的球以 2 m/s 的相对速度正碰：j = (1 + e)·2 / (1/1 + 1/1)
  await page.waitForSelector(`${demo} canvas[aria-label*="冲量 j 2.00"]`);
  const colours = await page.$eval(`${demo} canvas`, (canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy?.drawImage(canvas, 0, 0);
    return new Set(new Int32Array(copy?.getImageData(0, 0, canvas.width, canvas.height).data.buffer ?? [])).size;
  });
  assert(colours > 10, "画布是空白的");

  await page.focus(`${demo} input[aria-label*="恢复系数"]`);
  await page.keyboard.press("Home");
  await page.waitForSelector(`${demo} canvas[aria-label*="冲量 j 1.00"]`);
  await showing(`${demo} pre > code`, "--set e_a=0 ");
});
