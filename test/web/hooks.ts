import assert from "node:assert/strict";
import { closePages, start, stop } from "./browser.ts";

before(start);
after(stop);
afterEach(async () => assert.deepEqual(await closePages(), []));
