export const LANGUAGES = ["en", "pt", "es", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];
