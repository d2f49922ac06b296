import { createShipped } from "../../server/src/model/shipped.ts";
import { readShipped } from "../../server/src/node/shipped.ts";

/** Read once for all the tests of a process. Give it to `nodeHost` so that both share their concepts. */
export const shipped = createShipped(readShipped);
export const { schemes } = shipped;
