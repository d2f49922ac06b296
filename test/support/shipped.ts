export { schemes, shipped } from "../../server/src/node/shipped.ts";
