// Every screen: its picture for a person to look at, what axe-core says of it, and whether it fits.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { GOLD, expect, puzzlesOf, test } from "./learner.js";
import { ROOT } from "./server.js";

const first = (pack) => puzzlesOf(pack)[0];
const THREE = puzzlesOf("04-mate-in-3").find((it) => it.themes?.length);
const GAME = "position startpos moves 7g7f 3c3d 2g2f 8c8d 8h3c+ 2b3c 2f2e 3c9i+ 2e2d 2c2d 2h2d 9i8i";
const PACK = `title = "Week 1"\n[[puzzle]]\nsfen = "${GOLD}"\n[[puzzle]]\nsfen = "8k/9/8P/9/9/9/9/9/9 b G"\n[[puzzle]]\nsfen = "9/9 b"\n`;

// The quiz and the computer then do the same on every run.
test.beforeEach(({ page }) => page.addInitScript(() => {
  let state = 21;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}));

const TOURS = {
  async home(it, look) {
    await it.visits();
    await look("first-run");
    for (const place of ["Learn", "Solve", "Play", "You"]) await it.chooses(place).then(() => look(place.toLowerCase()));
    for (const address of ["course", "drills", "calendar", "run", "new-game", "settings", "language", "files", "hand-in"]) await it.visits(address).then(() => look(address));
    await it.visits("puzzles").then(() => it.sees("path")).then(() => look("sets"));
    await it.does("list them").then(() => look("listing"));
    await it.visits("reference").then(() => look("reference"));
    await it.does("the rules").then(() => look("rules"));
    await it.does("help").then(() => look("help"));
    await it.visits("pack/eJwL").then(() => look("broken-link"));
  },
  async homework(it, look) {
    await it.visits();
    await it.opens("club.toml", readFileSync(join(ROOT, "tests/samples/format-1-class/club.toml"), "utf8"));
    await it.sees("under Today").then(() => look("homework"));
    await it.plays("G*5b").then(() => it.sees("1 of 3")).then(() => it.goesBack());
    await it.sees("Homework: Week 1").then(() => look("today-with-homework"));
  },
  async lessons(it, look) {
    for (const id of ["board", "placement", "knight", "kanji", "tsume", "second-game"]) await it.visits(`lesson/${id}`).then(() => look(id));
    await it.visits("lesson/zone/enter").then(() => it.does("hint")).then(() => look("hint"));
    await it.visits("lesson/placement");
    await it.presses("#square-5d").then(() => it.presses("#square-1a")).then(() => look("marking"));
    await it.does("done").then(() => look("marked"));
    await it.visits("quiz/two-pawns").then(() => it.page.locator("#grid").waitFor()).then(() => look("quiz"));
  },
  async puzzles(it, look) {
    await it.visits("daily/2027-01-05/intermediate").then(() => look("daily"));
    await it.presses(".hand.near .held >> nth=0").catch(() => {});
    await look("held");
    await it.presses("header > [aria-expanded]").then(() => look("menu"));
    await it.page.keyboard.press("Escape");
    await it.does("solution").then(() => look("question"));
    await it.visits(`position/${GOLD}`).then(() => look("position"));
    await it.chooses("Solve it").then(() => it.plays("G*4b")).then(() => it.sees("Try another")).then(() => look("wrong"));
    await it.does("try again").then(() => it.presses("#square-5c")).then(() => it.presses("#square-5b")).then(() => look("promotion"));
    await it.page.keyboard.press("Escape");
    await it.page.keyboard.press("Escape");
    await it.plays("G*5b").then(() => it.sees("Solved")).then(() => look("solved"));
    await it.does("why").then(() => look("why"));
    await it.visits(`puzzle/${THREE.id}`).then(() => it.plays(THREE.solution[0], THREE.solution[2])).then(() => it.sees("Solved")).then(() => look("three"));
    await it.does("variations").then(() => it.page.locator(".row").first().waitFor()).then(() => look("tree"));
    await it.goesBack().then(() => it.does("themes")).then(() => look("themes"));
    await it.goesBack().then(() => it.does("defend")).then(() => look("defend"));
    for (const page of [1, 2, 3]) await it.visits(`progress/${page}`).then(() => look(`progress-${page}`));
    await it.visits().then(() => look("today"));
  },
  async kinds(it, look) {
    for (const pack of ["21-brinkmate-in-1", "24-defences-from-games", "25-mate-or-not", "26-tactics"]) {
      await it.visits(`puzzle/${first(pack).id}`).then(() => it.does("hint")).then(() => it.sees("★")).then(() => look(pack.slice(3)));
    }
    for (const faces of ["kanji", "moves", "letters"]) await it.does("pieces").then(() => look(faces));
    await it.visits("run").then(() => it.chooses("Start")).then(() => look("timed-run"));
  },
  async games(it, look) {
    await it.visits("play").then(() => it.chooses("Play the computer")).then(() => it.plays("7g7f", "2g2f"));
    await it.does("hint").then(() => it.page.locator(".arrow").waitFor()).then(() => look("game"));
    await it.opens("game.usi", GAME).then(() => it.sees("Analyse the game")).then(() => look("opened-game"));
    await it.chooses("Analyse the game").then(() => it.page.locator(".row").first().waitFor());
    await expect(it.page.locator(".standing")).not.toContainText("Analys", { timeout: 120_000 });
    await look("review");
    await it.presses(".row >> nth=0").then(() => look("mistake"));
    await it.does("analysis board").then(() => it.page.locator(".arrow").waitFor()).then(() => look("analysis"));
    await it.visits(`editor/${GOLD}`).then(() => it.sees("Mate in 1")).then(() => look("editor"));
    await it.does("solution").then(() => look("answer"));
    await it.goesBack().then(() => it.does("save")).then(() => look("save"));
    await it.opens("week.toml", PACK).then(() => it.sees("Week 1")).then(() => look("opened-pack"));
    await it.opens("progress.jsonl", readFileSync(join(ROOT, "tests/samples/format-1-tactics/progress.jsonl")));
    await it.visits("progress/5").then(() => look("progress-games"));
  },
};

/** What of the board, the hands and the text is out of view. */
function outOfView() {
  const hidden = [...document.querySelectorAll(".board, .hand, #panel, .actions button, .tabs button")].filter((element) => {
    const box = element.getBoundingClientRect();
    return element.scrollWidth > element.clientWidth + 2 && element.matches("button") || box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  });
  const [panel, text] = ["#panel", "#panel > .text:not(.aside)"].map((it) => document.querySelector(it)?.getBoundingClientRect());
  const isCut = text && text.bottom > panel.bottom + 1;
  return [...hidden.map((it) => it.className || it.id), ...(isCut ? ["text"] : [])];
}

/** By addresses and places alone, since the words differ. */
async function tourOfALanguage(it, look) {
  const action = (index) => it.presses(it.page.locator(".actions button:not(.step)").nth(index));
  const board = () => it.page.locator("#grid").waitFor();
  for (const address of ["", "learn", "solve", "play", "you", "language", "course", "drills", "calendar", "run", "new-game", "settings", "files", "hand-in", "reference", "progress/1"]) {
    await it.visits(address).then(() => look(address.replace("/", "-") || "first-run"));
  }
  for (const address of ["daily", "lesson/placement", "lesson/tsume", "lesson/second-game", "quiz/two-pawns", `editor/${GOLD}`]) {
    await it.visits(address).then(board).then(() => look(address.split("/").slice(0, address.startsWith("lesson") ? 2 : 1).join("-")));
  }
  for (const pack of ["21-brinkmate-in-1", "24-defences-from-games", "25-mate-or-not", "26-tactics"]) await it.visits(`puzzle/${first(pack).id}`).then(() => look(pack.slice(3)));
  await it.visits(`position/${GOLD}`).then(() => look("position")).then(() => it.presses(".choice >> nth=0"));
  await it.plays("G*4b").then(() => it.page.locator("#panel .bad").waitFor()).then(() => look("wrong"));
  await action(0).then(() => it.plays("G*5b")).then(() => it.page.locator("#panel .good").waitFor()).then(() => look("solved"));
  await it.presses("header > [aria-expanded]").then(() => look("menu")).then(() => it.presses("#menu button >> nth=-1")).then(() => look("help"));
  await it.visits("play").then(() => it.presses(".row >> nth=0")).then(() => it.plays("7g7f", "2g2f")).then(() => look("game"));
  await it.opens("game.usi", GAME).then(() => it.presses(".choice >> nth=0")).then(() => it.page.locator(".choice").waitFor({ timeout: 120_000 }));
  await it.page.locator(".row").first().waitFor({ timeout: 120_000 }).then(() => look("review"));
  await it.presses(".row >> nth=0").then(() => look("mistake"));
}

for (const locale of ["ja", "nl", "sv"]) {
  test.describe(() => {
    test.use({ locale });
    test(`the screens fit in ${locale} @once`, ({ learner }) => tourOfALanguage(learner, async (screen) => {
      await learner.page.waitForTimeout(250);
      await learner.page.screenshot({ path: join(ROOT, `target/screens/phone-${locale}/${screen}.png`), scale: "css" });
      expect.soft(await learner.page.evaluate(outOfView), screen).toEqual([]);
    }));

    test(`every step of every lesson fits in ${locale} @once`, ({ learner }) => everyStepFits(learner));
  });
}

async function everyStepFits(learner) {
  await learner.visits();
  const addresses = readdirSync(join(ROOT, "lessons")).flatMap((file) => {
    const [lesson, ...steps] = [...readFileSync(join(ROOT, "lessons", file), "utf8").matchAll(/^id = "(.*)"/gm)].map((it) => it[1]);
    return steps.map((step) => `lesson/${lesson}/${step}`);
  });
  for (const address of addresses) {
    await learner.page.evaluate((address) => new Promise((drawn) => {
      location.hash = `/${address}`;
      requestAnimationFrame(() => setTimeout(drawn));
    }), address);
    expect.soft(await learner.page.evaluate(outOfView), address).toEqual([]);
  }
}

test("a board fits from a phone on its side to a wide desktop @once", async ({ learner, page }) => {
  for (const [width, height] of [[640, 360], [412, 915], [768, 1024], [900, 900], [1024, 600], [1920, 1080], [2560, 1080]]) {
    await page.setViewportSize({ width, height });
    await learner.visits("settings");
    await learner.visits(`puzzle/${first("24-defences-from-games").id}`);
    await page.waitForTimeout(500);
    await page.screenshot({ path: join(ROOT, `target/screens/sizes/${width}x${height}.png`), scale: "css" });
    expect.soft(await page.evaluate(outOfView), `${width}x${height}`).toEqual([]);
  }
});

test("every step of every lesson fits @once", ({ learner }) => everyStepFits(learner));

for (const [name, tour] of Object.entries(TOURS)) {
  test(`the screens of ${name} fit, and axe-core finds nothing serious`, async ({ learner }, { project }) => {
    const { page } = learner;
    await page.addInitScript(axe.source);
    await tour(learner, async (screen) => {
      await page.waitForTimeout(250);
      const picture = (scheme) => page.screenshot({ path: join(ROOT, `target/screens/${project.name}-${scheme}/${name}-${screen}.png`), scale: "css" });
      expect.soft(await page.evaluate(outOfView), screen).toEqual([]);
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        await picture(colorScheme);
        const only = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
        const { violations } = await page.evaluate((only) => axe.run({ resultTypes: ["violations"], ...only }), only);
        const serious = violations.filter((it) => ["serious", "critical"].includes(it.impact));
        expect.soft(serious.map((it) => `${it.id}: ${it.nodes[0].html.slice(0, 120)}`), `${screen}, ${colorScheme}`).toEqual([]);
      }
    });
  });
}
