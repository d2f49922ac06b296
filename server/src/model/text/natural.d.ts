// natural's entry point loads 9 MB, so its stemmers and stop lists are imported by path.
declare module "natural/lib/natural/stemmers/*" {
  const stemmer: { stem(word: string): string };
  export default stemmer;
}
declare module "natural/lib/natural/util/*" {
  const list: { words: string[] };
  export default list;
}
