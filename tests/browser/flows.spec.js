// The main flows, by real taps, drags and keys.

import { readFileSync } from "node:fs";
import { GOLD, expect, native, puzzlesOf, test } from "./learner.js";

const first = (pack) => puzzlesOf(pack)[0];
const ownMoves = (line) => line.filter((_, ply) => ply % 2 === 0);

test("a newcomer starts the course, and comes back to the same step", async ({ learner, page }) => {
  await learner.visits();
  await learner.chooses("I am new");
  await learner.sees("Step 1 of");
  await learner.does("next");
  await learner.sees("Step 2 of");
  await page.reload();
  await learner.sees("Step 2 of");
  await page.goBack();
  await learner.sees("Next lesson");
  await page.goForward();
  await learner.sees("Step 2 of");
});

test("the daily is solved by a drag, announced, and shared without its answer", async ({ learner, page, context, home }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await learner.visits("daily");
  const date = page.url().match(/\d{4}-\d\d-\d\d/)[0];
  const [{ solution: [move] }] = native(home, "daily", "--date", date);
  await learner.drags(move, () => expect(page.locator(".piece[style*=translate]")).toHaveCount(1));
  await expect(page.locator(".promotion, #panel :text-matches('Solved', '')").first()).toBeVisible();
  if (await page.locator(".promotion").count()) await learner.chooses(move.endsWith("+") ? "promote" : "stay");
  await expect(page.locator("#announcement")).toContainText("Solved");
  await learner.does("share");
  await learner.sees("Copied");
  const line = await page.evaluate(() => navigator.clipboard.readText());
  expect(line).toMatch(new RegExp(`^komadai .*Solved.*#/daily/${date}/beginner$`));
  expect(line.split("http")[0]).not.toContain(move.slice(2, 4));
  await learner.does("next");
  await expect(page).toHaveURL(/#\/puzzle\//);
});

test("a wrong move is explained, and comes back as a review", async ({ learner, page }) => {
  await page.clock.setSystemTime("2027-03-10T09:00:00Z");
  await learner.visits("puzzles/mate-in-1");
  await learner.presses(".row >> nth=0");
  await learner.does("solution");
  await learner.sees("It counts as a miss");
  await learner.does("solution");
  await learner.sees("It comes back tomorrow");
  await page.clock.setSystemTime("2027-03-11T09:00:00Z");
  await learner.visits("solve");
  await learner.chooses("Today", "Reviews");
  await learner.sees("Mate in 1");
  await learner.visits(`position/${GOLD}`);
  await learner.chooses("Solve it");
  await learner.drags("G*4b");
  await learner.sees("the king takes your gold");
  await expect(page.locator(".square.lit").first()).toBeVisible();
});

test("the keyboard alone solves a puzzle, by arrows and by typing", async ({ learner, page }) => {
  await learner.visits(`position/${GOLD}`);
  await page.keyboard.press("Enter");
  await learner.types("g*4b");
  await learner.sees("Try another move");
  await page.keyboard.press("Enter");
  await page.locator(".held").waitFor();
  await expect(page.locator("#grid")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "your gold, 1 in hand" })).toBeFocused();
  for (const key of ["Enter", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator("#grid")).toHaveAttribute("aria-activedescendant", "square-5b");
  await expect(page.getByRole("gridcell", { name: "5b, empty, can be reached" })).toBeVisible();
  await page.keyboard.press("Enter");
  await learner.sees("Solved");
});

test("a move typed fast on a slow device arrives whole @once", async ({ learner, page, context }) => {
  await learner.visits(`position/${GOLD}`);
  await learner.chooses("Solve it");
  await page.locator(".table.live").waitFor();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 20 });
  await page.keyboard.type("G*5b\n");
  await learner.sees("Solved");
});

// A brinkmate is played on to its mate.
for (const [pack, ...mate] of [["06-mate-in-5"], ["21-brinkmate-in-1", "2a1b+"], ["23-defences"], ["26-tactics"]]) {
  test(`a puzzle of ${pack} is solved`, async ({ learner, page }) => {
    const { id, solution } = first(pack);
    await learner.visits(`puzzle/${id}`);
    for (const move of [...ownMoves(solution), ...mate]) {
      await expect(page.locator(".table.live, #panel :text-matches('Solved', '')").first()).toBeVisible();
      if (await page.locator(".table.live").count()) await learner.plays(move);
    }
    await learner.sees("Solved");
    expect(await learner.attempts()).toMatchObject([{ puzzle: id, outcome: "solved", misses: 0 }]);
  });
}

test("mate or not is decided and then shown", async ({ learner }) => {
  const { id, solution } = puzzlesOf("25-mate-or-not").find((it) => it.solution?.length === 3);
  await learner.visits(`puzzle/${id}`);
  await learner.presses(".choice >> nth=0");
  await learner.plays(...ownMoves(solution));
  await learner.sees("Solved");
});

test("the second course's plans are judged in the worker", async ({ learner, page }) => {
  await learner.visits("lesson/second-game");
  while (!(await page.locator(".table.live").count())) await learner.does("next");
  await learner.does("hint");
  await learner.sees("★");
  await learner.does("solution");
  await learner.does("solution");
  await learner.sees("Step through it");
});

test("the quiz takes marks, by squares and by whole ranks", async ({ learner, page }) => {
  await learner.visits("quiz/dead-piece");
  for (;;) {
    await page.locator("#grid").waitFor();
    if (await page.locator(".ranks button").count()) break;
    await page.reload();
  }
  await learner.does("invert");
  await learner.presses(".ranks button >> nth=0");
  await expect(page.locator("#grid > :first-child .chosen")).toHaveCount(0);
  await expect(page.locator(".square.chosen").first()).toBeVisible();
  await learner.does("done");
  await expect(page.locator(".square.good").first()).toBeVisible();
  await learner.does("next");
  await learner.sees("2 of 10");
});

test("a game is played, survives a reload, is resigned and analysed", async ({ learner, page }) => {
  await learner.visits("play");
  await learner.chooses("Play the computer");
  await learner.drags("7g7f");
  await expect(page.locator(".record li")).toHaveCount(2);
  await page.reload();
  await learner.plays("1g1f");
  await expect(page.locator(".record li")).toHaveCount(4);
  await learner.does("resign");
  await learner.does("resign");
  await learner.does("analyse");
  await learner.sees("blunder");
  await expect(page).toHaveURL(/#\/review\//);
  await learner.visits("progress/5");
  await expect(page.locator(".choice")).toHaveCount(1);
});

test("a position is set up, saved, sent as a link and solved by someone else", async ({ learner, page, context, browser, hasTouch }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await learner.visits("editor");
  for (const [piece, place] of [["defender's king", "#square-5a"], ["attacker's pawn", "#square-5c"], ["attacker's gold", "#black-hand"]]) {
    await learner.presses(page.locator(".tray").getByRole("button", { name: piece }));
    await learner.presses(place);
  }
  await learner.sees("Mate in 1");
  await learner.does("save");
  await page.getByLabel("Title").fill("<b>Head</b> gold");
  await page.keyboard.press("Enter");
  await learner.sees("Saved");
  await learner.visits("puzzles");
  await learner.chooses("My puzzles");
  await learner.does("share");
  await learner.sees("Copied");
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split(" ").pop();
  const pupil = new learner.constructor(await (await browser.newContext({ hasTouch })).newPage(), learner.url, hasTouch);
  await pupil.page.goto(link);
  await pupil.chooses("Solve it");
  await pupil.sees("<b>Head</b> gold");
  await pupil.plays("G*5b");
  await pupil.sees("Solved");
});

test("files are opened as they were saved, their words stay text, and a broken one gets its cause", async ({ learner, page }) => {
  const trick = "<img src=x onerror=alert(1)>";
  const pack = `\ufefftitle = "${trick}"\r\n[[puzzle]]\r\nsfen = "${GOLD}"\r\nnote = "${trick}"\r\n[[puzzle]]\r\nsfen = "9/9"\r\n`;
  await learner.visits("files");
  const chooser = page.waitForEvent("filechooser");
  await learner.chooses("Open files");
  await (await chooser).setFiles({ name: "week.toml", mimeType: "text/plain", buffer: Buffer.from(pack, "utf16le") });
  await learner.sees("week.toml:6");
  await learner.chooses("Solve it");
  await learner.plays("G*5b");
  await expect(page.locator("#panel")).toContainText(trick);
  await expect(page.locator("#root img")).toHaveCount(0);
  await learner.opens("game.kif", readFileSync(new URL("../samples/format-1/games/2027-03-07-093000.kif", import.meta.url)));
  await learner.chooses("Analysis board");
  await page.locator(".arrow").waitFor();
  await learner.visits("pack/eJwLSS0u");
  await learner.sees("This link is damaged");
});

test("back and forward follow the screens, whichever of the two back buttons is used", async ({ learner, page }) => {
  await learner.visits("learn");
  await learner.chooses("Lessons", "The pawn");
  await learner.does("help");
  await learner.goesBack();
  await expect(page).toHaveURL(/#\/lesson\/pawn\//);
  await learner.goesBack();
  await expect(page).toHaveURL(/#\/course$/);
  await page.goForward();
  await learner.sees("Step 1 of");
  await page.reload();
  await learner.goesBack();
  await expect(page).toHaveURL(/#\/course$/);
  await page.goBack();
  await expect(page.locator(".tabs [aria-current]")).toHaveText("Learn");
});

test("settings change the page and are kept", async ({ learner, page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.hasClicked = true;
      start.call(this, when);
    };
  });
  await learner.solvesTheGold();
  await page.waitForFunction(() => window.hasClicked);
  await learner.visits("settings");
  await learner.chooses("Light or dark", "Light or dark", "Sound");
  await expect(page.getByRole("button", { name: "Sound off" })).toBeVisible();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await learner.solvesTheGold();
  expect(await page.evaluate(() => window.hasClicked)).toBeUndefined();
});
