/** What a language model does with a paper. Each use case takes the host first. */
export { readAnswer } from "./answer.ts";
export { questionAt, questionOfText } from "./ask.ts";
export { declareAt, formsOfNamed } from "./declare.ts";
export { questionFor } from "./question.ts";
