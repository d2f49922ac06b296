/** The build lists each asset's scripts here, with its compressed size. */
declare const ASSETS: Record<
  import("./host/assets.ts").AssetName,
  { readonly parts: readonly string[]; readonly bytes: number }
>;

declare module "*.css";
