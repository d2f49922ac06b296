export interface Remembered<Answer> {
  (key: string): Answer;
  forget(): void;
}

/** Asks once for each key, until it is told to forget. */
export function remembered<Answer>(ask: (key: string) => Answer): Remembered<Answer> {
  const answers = new Map<string, Answer>();
  const recall = (key: string): Answer => {
    const answer = answers.get(key) ?? ask(key);
    answers.set(key, answer);
    return answer;
  };
  return Object.assign(recall, { forget: answers.clear.bind(answers) });
}
