import { expose } from "comlink";
import { reviewPage } from "../../../server/src/report/review-page.ts";

const api = { html: reviewPage };
export type ReportApi = typeof api;

expose(api);
