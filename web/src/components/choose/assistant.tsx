import type { VNode } from "preact";
import { answer, question, reply } from "../../state/assistant.ts";
import { settled } from "../../state/settled.ts";
import { CopyButton } from "../common/copy-button.tsx";
import { EmptyState } from "../common/empty-state.tsx";
import { Icon } from "../common/icon.tsx";
import { Notice } from "../common/notice.tsx";
import { PRIVATE_TEXT } from "../common/private-text.ts";
import { ConceptList } from "./concept-list.tsx";

export function Assistant(): VNode {
  const prompt = question.value.value;
  const { value, error } = answer.value;
  if (!prompt) {
    return (
      <EmptyState icon="chat" title="Get a second opinion">
        Once there are suggestions, your own AI assistant can choose among them.
      </EmptyState>
    );
  }
  return (
    <>
      <p>
        A large language model often chooses better. Copy this question into your own assistant.
      </p>
      <details>
        <summary>
          <Icon name="chevron" /> Read the question
        </summary>
        <div class="output prose" role="group" aria-label="The question" tabIndex={0}>
          {prompt}
        </div>
      </details>
      <CopyButton label="Copy the question" content={() => ({ "text/plain": latestQuestion() })} />
      <p class="hint">
        Its provider will see the title, abstract and keywords. Do not do this with a paper that you
        are reviewing.
      </p>
      <label for="reply" class="part">
        Paste its answer here. It is checked, and then ticked.
      </label>
      <textarea
        id="reply"
        rows={3}
        {...PRIVATE_TEXT}
        value={reply}
        onInput={({ currentTarget }) => (reply.value = currentTarget.value)}
      />
      {error && (
        <Notice kind="error" urgent>
          {error} Your ticks are as they were.
        </Notice>
      )}
      {value && <ConceptList label="The assistant’s choices" concepts={value.chosen} />}
      {value?.dropped.map((reason) => (
        <Notice key={reason} kind="information">
          Left out: {reason}
        </Notice>
      ))}
    </>
  );
}

const latestQuestion = (): Promise<string> => settled().then(() => question.value.value ?? "");
