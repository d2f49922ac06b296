export function percent(probability: number): string {
  return probability < 0.005 ? "<1%" : `${Math.round(probability * 100)}%`;
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
