interface Remembered<Answer> {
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

/** Asks once for each object, and keeps the answer for as long as that object lives. */
export function oncePer<Key extends object, Answer>(
  ask: (key: Key) => Answer,
): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    const answer = answers.get(key) ?? ask(key);
    answers.set(key, answer);
    return answer;
  };
}
