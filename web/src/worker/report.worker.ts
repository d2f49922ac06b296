import { expose } from "comlink";
import { reviewCsv } from "../../../server/src/report/review-csv.ts";
import { reviewPage } from "../../../server/src/report/review-page.ts";

const api = { html: reviewPage, csv: reviewCsv };
export type ReportApi = typeof api;

expose(api);
