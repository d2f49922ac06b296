import { CCSCAT, CCSCAT_LIST, CCSCAT_TWELVE, CRCAT } from "./category-lists.ts";
import { CATEGORY } from "./category.ts";
import { CCSDESC } from "./ccsdesc.ts";
import { TERMS } from "./terms.ts";
import { XML } from "./xml.ts";

/** Authors copy these from one class to another, so they are read under every class. */
export const COMMON_FORMS = [
  XML,
  CCSDESC,
  CATEGORY,
  CCSCAT,
  CCSCAT_LIST,
  CCSCAT_TWELVE,
  CRCAT,
  TERMS,
];
