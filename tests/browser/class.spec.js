// A learner's part of a week in a class, from the teacher's link to the teacher's report.

import { join } from "node:path";
import { expect, native, test } from "./learner.js";
import { ROOT } from "./server.js";

test("homework comes as a link, and goes back as a file with the learner's name", async ({ learner, page, host, home }) => {
  const [{ link }] = native(home, "assign", join(ROOT, "tests/samples/format-1-class/club.toml"), "--link", host.url);
  await page.goto(link);
  await learner.chooses("Start this homework");
  await learner.plays("G*5b");
  await learner.sees("1 of 3 solved");

  await learner.visits();
  await page.reload();
  await learner.chooses("Homework: Week 1");
  await learner.does("hint");
  await learner.sees("Let the pawn help.");
  await learner.plays("G*5c", "G*5b");
  await learner.does("try again");
  await learner.plays("G*4b");
  await learner.sees("2 of 3 solved");
  await learner.does("next");
  await learner.plays("G*1b");
  await learner.sees("3 of 3 solved");
  await learner.does("next");

  await page.getByLabel("Name").fill("佐藤");
  const saving = page.waitForEvent("download");
  await learner.does("save");
  const download = await saving;
  expect(download.suggestedFilename()).toMatch(/^komadai-佐藤-.*\.jsonl$/);
  await download.saveAs(join(home, "in", download.suggestedFilename()));
  const report = native(home, "class", "--journals", join(home, "in"));
  expect(report.map((it) => [it.profile, it.outcome, it.hints, it.wrong])).toEqual([
    ["佐藤", "solved", 0, []],
    ["佐藤", "solved", 1, ["G*5c 5b4a G*5b"]],
    ["佐藤", "solved", 0, []],
  ]);
});
